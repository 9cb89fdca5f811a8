//! The warren preview: a floor's map, its seed, and its shape settings after all overrides.

mod heat;
mod lens;
mod map;
mod places;

mod stealth;
mod things;

pub use lens::MapTransform;
pub use map::draw_thumbnail;

use super::{beside, framed, Panel};
use crate::library::{file_name, format_value, name_of, shape_origin, Origin};
use crate::state::{EditorState, Layer};
use crate::widgets::*;
use assets::{AssetKind, Assets, Kind, Rooms, Schema};
use base::chance::Seed;
use lab::SweepTarget;
use serde_json::{json, Value};
use strum::IntoEnumIterator;

const PIN_TIP: &str = "Saves this seed in the floor's file, so that every raid on the floor uses it. Click again to unpin.";

pub fn view(state: &EditorState) -> Node {
    let preview = &state.preview;
    let step = |label, by| button(label).on_click(move |state| state.preview.step_seed(by));
    let seed = field(preview.seed)
        .named("preview seed")
        .tip("A code, a number or any text.");
    let tools = vec![
        subject_picker(state),
        faint("Seed"),
        seed.fixed(84.0)
            .on_input(|state, typed| state.preview.seed = Seed::from_text(typed)),
        step("Previous", -1),
        step("Next", 1),
        button("Random").on_click(|state| state.preview.seed = Seed::fresh()),
        button("Pin")
            .selected(preview.is_pinned())
            .on_click(toggle_pin)
            .tip(PIN_TIP),
        gap(12.0),
        button("Fit")
            .tip("Shows the whole map. Drag to pan; turn the wheel to zoom.")
            .on_click(|state| state.preview.fit()),
        button("Contact sheet").on_click(|state| state.show(Panel::Seeds)),
        play_button(state),
    ];
    let side = column([
        layers(state),
        heat::controls(state),
        gap(8.0),
        resolved_shape(state),
    ]);
    framed(state, tools, beside(map::sketch, side))
}

pub fn preview_button() -> Node {
    button("Preview warren")
        .tip("Shows the map of the selected floor, biome, shape or config.")
        .on_click(preview_selection)
}

pub fn preview_selection(state: &mut EditorState) {
    state.follow_selection();
    if state
        .document()
        .is_some_and(|it| it.kind == AssetKind::Config)
    {
        state.preview.look_at(SweepTarget::BaseShape);
    }
    state.show(Panel::Warren);
}

pub fn play_button(state: &EditorState) -> Node {
    let tip = format!(
        "Starts the game on floor {} with seed {}.",
        state.preview.subject, state.preview.seed
    );
    button("Play this floor")
        .face(Face::Accent)
        .tip(tip)
        .on_click(play)
}

pub fn play(state: &mut EditorState) {
    match arguments(state) {
        Ok(flags) => state.play(&Vec::from_iter(
            ["play"].into_iter().chain(flags.iter().map(String::as_str)),
        )),
        Err(why) => state.show_error(why),
    }
}

/// The flags that start the game on the previewed floor.
pub fn arguments(state: &EditorState) -> Result<Vec<String>, &'static str> {
    let floor = state
        .preview
        .playable()
        .ok_or("No floor has this shape; pick a floor to play.")?;
    let file = |assets| state.preview.floor_file(assets);
    if state.library.assets.as_deref().and_then(file) != state.assets().and_then(file) {
        return Err("Add it to the campaign first, with the green button in the Inspector.");
    }
    let values = [
        ("--floor", floor.to_string()),
        ("--seed", state.preview.seed.to_string()),
        ("--gear", state.gear.clone()),
    ];
    Ok(values
        .into_iter()
        .flat_map(|(flag, value)| [flag.to_owned(), value])
        .collect())
}

/// A drop-down for the gear that "Play this floor" starts with.
pub fn gear_picker(state: &EditorState) -> Node {
    let label = |gear: &str| match gear.split_once(',') {
        Some((_, piece)) => format!("Campaign gear + {piece}"),
        None if gear == "starter" => "Starter gear".to_owned(),
        None => "Campaign gear".to_owned(),
    };
    let picker = picker(text(label(&state.gear)), move |state| {
        let offer = |gear: String, picture| {
            let line = entry(row([icon(picture, 20.0), text(label(&gear)).grow()]))
                .selected(gear == state.gear);
            line.named(format!("gear {gear}"))
                .on_click(move |state| state.gear = gear.clone())
        };
        let pieces = state
            .library
            .of_kind(AssetKind::Gear)
            .map(|it| offer(format!("campaign,{}", it.name), state.art.of(it)));
        ["campaign", "starter"]
            .map(|it| offer(it.to_owned(), None))
            .into_iter()
            .chain(pieces)
            .collect()
    });
    picker.named("gear picker").tip("What Play this floor wears. Campaign gear comes with the fort and the session that a player has by then.").fixed(150.0)
}

fn toggle_pin(state: &mut EditorState) {
    let seed = if state.preview.is_pinned() {
        Value::Null
    } else {
        json!(state.preview.seed.to_string())
    };
    match state
        .assets()
        .and_then(|assets| state.preview.floor_file(assets))
    {
        Some(file) => state.edit(&file, "/seed", seed),
        None => state.show_error("Only a floor can keep a seed; pick a floor first."),
    }
}

pub fn subject_name(assets: &Assets, subject: SweepTarget) -> String {
    match (subject, subject.rung(assets)) {
        (SweepTarget::Floor(number), Ok(rung)) => format!("{number}  {}", rung.floor.name),
        (SweepTarget::Floor(number), Err(_)) => number.to_string(),
        (SweepTarget::BaseShape, _) => "Base shape".to_owned(),
    }
}

/// A drop-down for the previewed floor, which all panels share.
pub fn subject_picker(state: &EditorState) -> Node {
    let label = match &state.preview.tried_shape {
        Some(shape) => format!("{shape}.shape on {}", state.preview.subject),
        None => state
            .assets()
            .map(|assets| subject_name(assets, state.preview.subject))
            .unwrap_or_default(),
    };
    let picker = picker(text(label), |state| {
        let Some(assets) = state.assets() else {
            return Vec::new();
        };
        let offer = |subject| {
            let line = entry(text(subject_name(assets, subject)))
                .selected(subject == state.preview.subject);
            line.named(format!("floor {subject}"))
                .on_click(move |state| state.preview.look_at(subject))
        };
        SweepTarget::all(assets).into_iter().map(offer).collect()
    });
    picker.named("floor picker").fixed(200.0)
}

fn layers(state: &EditorState) -> Node {
    let preview = &state.preview;
    let switch = |layer: Layer| {
        let tick = checkbox(!preview.hidden.contains(&layer)).named(format!("layer {layer}"));
        let tick = tick.on_click(move |state| {
            if !state.preview.hidden.remove(&layer) {
                state.preview.hidden.insert(layer);
            }
        });
        row([gap(4.0), tick, text(layer.to_string()).grow()]).grow()
    };
    let layers = Vec::from_iter(Layer::iter());
    let pairs = layers
        .chunks(2)
        .map(|pair| row(pair.iter().copied().map(switch)).fixed(22.0));
    let seconds = state
        .assets()
        .map_or(0.0, |assets| things::seconds_shown(assets, preview.climb));
    let clock = slider(preview.climb)
        .named("corruption time")
        .on_input(|state, share| {
            state.preview.climb = share.parse().unwrap_or_default();
            state.preview.hidden.remove(&Layer::Corruption);
        });
    let clock = row([
        faint(format!("Front at {seconds:.0} s")).fixed(104.0),
        clock.grow(),
    ]);
    column(
        [faint("Layers")]
            .into_iter()
            .chain(pairs)
            .chain([clock.tip("Where the corruption stands, this long into the raid.")]),
    )
}

/// A table of the shape's keys, their final values, and the file that sets each value.
fn resolved_shape(state: &EditorState) -> Node {
    let (Some(assets), Kind::Table(keys)) = (state.assets(), Rooms::kind()) else {
        return column([]);
    };
    let shapes = state
        .preview
        .rung(assets)
        .map(|rung| state.preview.shapes(&rung))
        .unwrap_or_default();
    let cells = |key: Node, value: Node, source: Node| {
        row([key.fixed(104.0), value.fixed(66.0), source.grow()])
    };
    let lines = keys.iter().filter_map(|key| {
        let (name, Origin { value, file }) = (key.name, shape_origin(assets, &shapes, key.name)?);
        let is_base = AssetKind::of(&file) == Some(AssetKind::Config);
        let source = if is_base {
            faint("config")
        } else {
            text(name_of(&file)).tone(Tone::Good)
        };
        let line = entry(cells(text(name), text(format_value(&value)), source))
            .named(format!("resolved {name}"));
        let line = line.tip(format!(
            "{}\n\nSet in {}. Click to open it.",
            key.doc,
            file_name(&file)
        ));
        Some(line.on_click(move |state| {
            if is_base {
                state.form.search = "rooms".to_owned();
            }
            state.select(&file);
        }))
    });
    column(
        [cells(faint("Shape key"), faint("Value"), faint("From"))]
            .into_iter()
            .chain(lines),
    )
}
