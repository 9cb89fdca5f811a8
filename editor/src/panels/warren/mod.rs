//! The warren preview: a floor's map, its seed, and the shape that it resolves to.

mod map;
mod state;
mod things;

pub use map::{draw_thumbnail, Lens};
pub use state::Preview;

use super::{framed, Panel};
use crate::bench::Bench;
use crate::kit::*;
use crate::library::{file_name, name_of, shape_origin, spell, Origin};
use map::Layer;
use serde_json::{json, Value};
use shadow_raiders::assets::{AssetKind, Assets, Kind, Rooms, Schema};
use shadow_raiders::{chance::Seed, lab::Subject};

const PIN_TIP: &str = "Saves this seed in the floor's file, so that every raid on the floor uses it. Click again to unpin.";

pub fn view(bench: &Bench) -> Node {
    let preview = &bench.preview;
    let step = |label, by| button(label).on_click(move |bench| bench.preview.step_seed(by));
    let seed = field(preview.seed)
        .named("preview seed")
        .tip("A code, a number or any text.");
    let tools = vec![
        subject_picker(bench),
        faint("Seed"),
        seed.fixed(84.0)
            .on_input(|bench, typed| bench.preview.seed = Seed::from_text(typed)),
        step("Previous", -1),
        step("Next", 1),
        button("Random").on_click(|bench| bench.preview.seed = Seed::fresh()),
        button("Pin")
            .selected(preview.is_pinned())
            .on_click(toggle_pin)
            .tip(PIN_TIP),
        gap(12.0),
        button("Fit")
            .tip("Shows the whole map. Drag to pan; turn the wheel to zoom.")
            .on_click(|bench| bench.preview.fit()),
        button("Contact sheet").on_click(|bench| bench.show(Panel::Seeds)),
        play_button(bench),
    ];
    let side = column([layers(bench), gap(8.0), resolved_shape(bench)])
        .padded(3.0)
        .scrolling();
    framed(bench, tools, row([easel(map::sketch), side.fixed(290.0)]))
}

pub fn preview_button() -> Node {
    button("Preview warren")
        .tip("Shows the map of the selected floor, biome, shape or config.")
        .on_click(preview_selection)
}

pub fn preview_selection(bench: &mut Bench) {
    bench.follow_selection();
    if let (Some(assets), Some(document)) = (bench.assets(), bench.document()) {
        let is_in_use = assets
            .ladder()
            .any(|rung| state::is_made_from(assets, &rung, document));
        match document.kind {
            AssetKind::Config => bench.preview.look_at(Subject::BaseShape),
            AssetKind::Floor if !is_in_use => {
                return bench.complain("Add this floor to a biome to preview it.")
            }
            AssetKind::Biome if !is_in_use => {
                return bench.complain("Add this biome to campaign.biomes to preview it.")
            }
            _ => {}
        }
    }
    bench.show(Panel::Warren);
}

pub fn play_button(bench: &Bench) -> Node {
    let tip = format!(
        "Starts the game on floor {} with seed {}.",
        bench.preview.subject, bench.preview.seed
    );
    button("Play this floor")
        .face(Face::Accent)
        .tip(tip)
        .on_click(play)
}

pub fn play(bench: &mut Bench) {
    let Some(floor) = bench.preview.playable() else {
        return bench.complain("No floor has this shape; pick a floor to play.");
    };
    bench.play(&[
        "play",
        "--floor",
        &floor.to_string(),
        "--seed",
        &bench.preview.seed.to_string(),
    ]);
}

fn toggle_pin(bench: &mut Bench) {
    let seed = if bench.preview.is_pinned() {
        Value::Null
    } else {
        json!(bench.preview.seed.to_string())
    };
    match bench
        .assets()
        .and_then(|assets| bench.preview.floor_file(assets))
    {
        Some(file) => bench.edit(&file, "/seed", seed),
        None => bench.complain("Only a floor can keep a seed; pick a floor first."),
    }
}

pub fn subject_name(assets: &Assets, subject: Subject) -> String {
    match (subject, subject.rung(assets)) {
        (Subject::Floor(number), Ok(rung)) => format!("{number}  {}", rung.floor.name),
        (Subject::Floor(number), Err(_)) => number.to_string(),
        (Subject::BaseShape, _) => "Base shape".to_owned(),
    }
}

/// Picks the floor that every panel looks at.
pub fn subject_picker(bench: &Bench) -> Node {
    let label = match &bench.preview.tried_shape {
        Some(shape) => format!("{shape}.shape on {}", bench.preview.subject),
        None => bench
            .assets()
            .map(|assets| subject_name(assets, bench.preview.subject))
            .unwrap_or_default(),
    };
    let picker = picker(text(label), |bench| {
        let Some(assets) = bench.assets() else {
            return Vec::new();
        };
        let offer = |subject| {
            let line = entry(text(subject_name(assets, subject)))
                .selected(subject == bench.preview.subject);
            line.named(format!("floor {subject}"))
                .on_click(move |bench| bench.preview.look_at(subject))
        };
        Subject::all(assets).into_iter().map(offer).collect()
    });
    picker.named("floor picker").fixed(200.0)
}

fn layers(bench: &Bench) -> Node {
    let preview = &bench.preview;
    let switch = |layer: Layer| {
        let tick = tick(!preview.hidden.contains(&layer)).named(format!("layer {}", layer.name()));
        let tick = tick.on_click(move |bench| {
            if !bench.preview.hidden.remove(&layer) {
                bench.preview.hidden.insert(layer);
            }
        });
        row([gap(4.0), tick, text(layer.name()).fill()]).fill()
    };
    let pairs = Layer::ALL
        .chunks(2)
        .map(|pair| row(pair.iter().copied().map(switch)).fixed(22.0));
    let seconds = bench
        .assets()
        .map_or(0.0, |assets| things::seconds_shown(assets, preview.climb));
    let clock = slider(preview.climb)
        .named("corruption time")
        .on_input(|bench, share| {
            bench.preview.climb = share.parse().unwrap_or_default();
            bench.preview.hidden.remove(&Layer::Corruption);
        });
    let clock = row([
        faint(format!("Front at {seconds:.0} s")).fixed(104.0),
        clock.fill(),
    ]);
    column(
        [faint("Layers")]
            .into_iter()
            .chain(pairs)
            .chain([clock.tip("Where the corruption stands, this long into the raid.")]),
    )
}

/// Each key of the shape, its value, and the file that has the last word on it.
fn resolved_shape(bench: &Bench) -> Node {
    let (Some(assets), Kind::Table(keys)) = (bench.assets(), Rooms::kind()) else {
        return column([]);
    };
    let shapes = bench
        .preview
        .rung(assets)
        .map(|rung| bench.preview.shapes(&rung))
        .unwrap_or_default();
    let cells = |key: Node, value: Node, source: Node| {
        row([key.fixed(104.0), value.fixed(66.0), source.fill()])
    };
    let lines = keys.iter().filter_map(|key| {
        let (name, Origin { value, file }) = (key.name, shape_origin(assets, &shapes, key.name)?);
        let is_base = AssetKind::of(&file) == Some(AssetKind::Config);
        let source = if is_base {
            faint("config")
        } else {
            text(name_of(&file)).tone(Tone::Good)
        };
        let line =
            entry(cells(text(name), text(spell(&value)), source)).named(format!("resolved {name}"));
        let line = line.tip(format!(
            "{}\n\nSet in {}. Click to open it.",
            key.doc,
            file_name(&file)
        ));
        Some(line.on_click(move |bench| {
            if is_base {
                bench.form.search = "rooms".to_owned();
            }
            bench.select(&file);
        }))
    });
    column(
        [cells(faint("Shape key"), faint("Value"), faint("From"))]
            .into_iter()
            .chain(lines),
    )
}
