//! A wave set at one session: who comes, what they cost, and a button to face them.

mod charts;

use super::{count_field, framed};
use crate::bench::Bench;
use crate::kit::*;
use serde_json::json;
use shadow_raiders::assets::{
    AssetKind, Assets, DefenseWaveSet, FloorNumber, WaveSetId, WaveStream,
};
use shadow_raiders::raid::WavePlan;

const LAST_SESSION: u32 = 200;

pub struct Waves {
    /// The config's own until another is picked.
    pub set: Option<WaveSetId>,
    pub session: u32,
}

impl Default for Waves {
    fn default() -> Self {
        Self {
            set: None,
            session: 1,
        }
    }
}

struct Chosen<'a> {
    assets: &'a Assets,
    id: &'a WaveSetId,
    set: &'a DefenseWaveSet,
}

impl<'a> Chosen<'a> {
    fn of(bench: &'a Bench) -> Option<Self> {
        let assets = bench.assets()?;
        let mut ids = bench.waves.set.iter().chain([&assets.config.defense.waves]);
        let (id, set) = ids.find_map(|id| assets.waves.get_key_value(id))?;
        Some(Self { assets, id, set })
    }

    fn plan(&self, session: u32) -> WavePlan {
        WavePlan::new(self.assets, self.set, session)
    }

    /// The floors whose hold-out this set is.
    fn floors(&self) -> Vec<FloorNumber> {
        let rungs = self
            .assets
            .ladder()
            .filter(|rung| std::ptr::eq(rung.waves, self.set));
        rungs.map(|rung| rung.number).collect()
    }
}

pub fn view(bench: &Bench) -> Node {
    let Some(chosen) = Chosen::of(bench) else {
        return easel(charts::sketch);
    };
    let sets = picker(text(chosen.id), |bench| {
        let offer = |id: WaveSetId| {
            entry(text(&id)).on_click(move |bench| bench.waves.set = Some(id.clone()))
        };
        bench
            .assets()
            .into_iter()
            .flat_map(|it| it.waves.keys().cloned())
            .map(offer)
            .collect()
    });
    let session = count_field(
        "session",
        bench.waves.session,
        LAST_SESSION,
        |bench, session| bench.waves.session = session,
    );
    let session = stepper(session, |bench, sign| {
        bench.waves.session = bench
            .waves
            .session
            .saturating_add_signed(sign as i32)
            .clamp(1, LAST_SESSION);
    });
    let play = button("Play this wave")
        .face(Face::Accent)
        .tip("Opens the sandbox at this session.")
        .on_click(play);
    let mut tools = vec![
        sets.fixed(200.0),
        faint("Session"),
        session.fixed(70.0),
        play,
    ];
    if chosen.floors().is_empty() {
        tools.push(text("No floor sends this set.").tone(Tone::Bad));
        tools.extend(adopt_button(bench, &chosen));
    }
    framed(
        bench,
        tools,
        row([
            easel(charts::sketch),
            line_up(bench, &chosen).padded(3.0).scrolling().fixed(290.0),
        ]),
    )
}

/// The sandbox faces a floor's own wave set, so this finds a floor that has the chosen one.
fn play(bench: &mut Bench) {
    let floors = Chosen::of(bench)
        .map(|chosen| chosen.floors())
        .unwrap_or_default();
    let previewed = bench
        .preview
        .playable()
        .filter(|floor| floors.contains(floor));
    match previewed.or(floors.first().copied()) {
        Some(floor) => bench.play(&[
            "play",
            "--sandbox",
            "--floor",
            &floor.to_string(),
            "--session",
            &bench.waves.session.to_string(),
        ]),
        None => bench.complain("Name this set as a floor's or a biome's defense_waves to play it."),
    }
}

fn adopt_button(bench: &Bench, chosen: &Chosen) -> Option<Node> {
    let (file, id) = (bench.preview.floor_file(chosen.assets)?, json!(chosen.id));
    let adopt = button(format!("Send it on floor {}", bench.preview.subject))
        .tip("Sets that floor's defense_waves.");
    Some(adopt.on_click(move |bench| bench.edit(&file, "/defense_waves", id.clone())))
}

fn line_up(bench: &Bench, chosen: &Chosen) -> Node {
    let plan = chosen.plan(bench.waves.session);
    let cells = |name: Node, cost: Node, heads: Node| {
        row([name.fill(), cost.fixed(56.0), heads.fixed(56.0)])
    };
    let total: u64 = plan.packets.iter().map(|packet| packet.heads).sum();
    let summary = format!(
        "Budget {}, {} heads",
        figure(plan.budget as f32),
        figure(total as f32)
    );
    let mut lines = vec![
        text(summary).tone(Tone::Title).named("budget"),
        gap(6.0),
        cells(faint("Mob"), faint("Cost"), faint("Heads")),
    ];
    for &stream in WaveStream::ALL {
        let heads = plan.heads(stream) as f32;
        let heading = cells(text(stream), gap(0.0), text(figure(heads)));
        lines.push(
            button_with(heading)
                .face(Face::Band)
                .named(format!("stream {stream}")),
        );

        let members = || plan.costs.iter().filter(|(it, _)| it.stream == stream);
        let weights: f32 = members().map(|(it, _)| it.weight).sum();
        for (member, cost) in members() {
            let Some(document) = bench.library.find(AssetKind::Enemy, member.enemy.as_str()) else {
                continue;
            };
            let name = row([
                icon(bench.art.of(document), 28.0),
                text(&member.enemy).fill(),
            ]);
            let line = cells(
                name,
                text(figure(*cost as f32)),
                faint(figure(heads * member.weight / weights)),
            );
            let (path, tip) = (document.path.clone(), "Cost is health times damage a second, against the first trash mob. Heads are the mean: each is rolled by weight.");
            lines.push(
                entry(line)
                    .fixed(30.0)
                    .tip(tip)
                    .on_click(move |bench| bench.select(&path)),
            );
        }
    }
    let floors: Vec<_> = chosen.floors().iter().map(ToString::to_string).collect();
    let sent = (!floors.is_empty())
        .then(|| paragraph(format!("Sent on {}.", floors.join(", "))).tone(Tone::Faint));
    column([column(lines), gap(8.0)].into_iter().chain(sent))
}
