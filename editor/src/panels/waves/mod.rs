//! The Waves panel: a wave set's mobs and their costs at one session, and a button to play it.

mod charts;

use super::{beside, count_field, framed};
use crate::state::EditorState;
use crate::widgets::*;
use assets::{AssetKind, Assets, DefenseWaveSet, WaveSetId, WaveStream};
use base::FloorNumber;
use serde_json::json;
use shadow_raiders::WavePlan;

const LAST_SESSION: u32 = 200;

struct Chosen<'a> {
    assets: &'a Assets,
    id: &'a WaveSetId,
    set: &'a DefenseWaveSet,
}

impl<'a> Chosen<'a> {
    fn of(state: &'a EditorState) -> Option<Self> {
        let assets = state.assets()?;
        let mut ids = state.waves.set.iter().chain([&assets.config.defense.waves]);
        let (id, set) = ids.find_map(|id| assets.waves.get_key_value(id))?;
        Some(Self { assets, id, set })
    }

    fn plan(&self, session: u32) -> WavePlan {
        WavePlan::new(self.assets, self.set, session)
    }

    /// The floors whose hold-out uses this wave set.
    fn floors(&self) -> Vec<FloorNumber> {
        let rungs = self
            .assets
            .ladder()
            .filter(|rung| std::ptr::eq(rung.waves, self.set));
        rungs.map(|rung| rung.number).collect()
    }
}

pub fn view(state: &EditorState) -> Node {
    let Some(chosen) = Chosen::of(state) else {
        return sketch_view(charts::sketch);
    };
    let sets = picker(text(chosen.id), |state| {
        let offer = |id: WaveSetId| {
            entry(text(&id)).on_click(move |state| state.waves.set = Some(id.clone()))
        };
        state
            .assets()
            .into_iter()
            .flat_map(|it| it.waves.keys().cloned())
            .map(offer)
            .collect()
    });
    let session = count_field(
        "session",
        state.waves.session,
        LAST_SESSION,
        |state, session| state.waves.session = session,
    );
    let session = stepper(session, |state, sign| {
        state.waves.session = state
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
        tools.extend(assign_button(state, &chosen));
    }
    framed(
        state,
        tools,
        beside(charts::sketch, line_up(state, &chosen)),
    )
}

/// The sandbox always uses its floor's wave set, so this starts it on a floor that uses the chosen set.
fn play(state: &mut EditorState) {
    let floors = Chosen::of(state)
        .map(|chosen| chosen.floors())
        .unwrap_or_default();
    let previewed = state
        .preview
        .playable()
        .filter(|floor| floors.contains(floor));
    match previewed.or(floors.first().copied()) {
        Some(floor) => state.play(&[
            "play",
            "--sandbox",
            "--floor",
            &floor.to_string(),
            "--session",
            &state.waves.session.to_string(),
        ]),
        None => {
            state.show_error("Name this set as a floor's or a biome's defense_waves to play it.")
        }
    }
}

fn assign_button(state: &EditorState, chosen: &Chosen) -> Option<Node> {
    let (file, id) = (state.preview.floor_file(chosen.assets)?, json!(chosen.id));
    let adopt = button(format!("Send it on floor {}", state.preview.subject))
        .tip("Sets that floor's defense_waves.");
    Some(adopt.on_click(move |state| state.edit(&file, "/defense_waves", id.clone())))
}

fn line_up(state: &EditorState, chosen: &Chosen) -> Node {
    let plan = chosen.plan(state.waves.session);
    let cells = |name: Node, cost: Node, heads: Node| {
        row([name.grow(), cost.fixed(56.0), heads.fixed(56.0)])
    };
    let total: u64 = plan.packets.iter().map(|packet| packet.heads).sum();
    let summary = format!(
        "Budget {}, {} heads",
        format_number(plan.budget as f32),
        format_number(total as f32)
    );
    let mut lines = vec![
        text(summary).tone(Tone::Title).named("budget"),
        gap(6.0),
        cells(faint("Mob"), faint("Cost"), faint("Heads")),
    ];
    for &stream in WaveStream::ALL {
        let heads = plan.heads(stream) as f32;
        let heading = cells(text(stream), gap(0.0), text(format_number(heads)));
        lines.push(
            button_with(heading)
                .face(Face::Band)
                .named(format!("stream {stream}")),
        );

        let members = || plan.costs.iter().filter(|(it, _)| it.stream == stream);
        let weights: f32 = members().map(|(it, _)| it.weight).sum();
        for (member, cost) in members() {
            let Some(document) = state.library.find(AssetKind::Enemy, member.enemy.as_str()) else {
                continue;
            };
            let name = row([
                icon(state.art.of(document), 28.0),
                text(&member.enemy).grow(),
            ]);
            let line = cells(
                name,
                text(format_number(*cost as f32)),
                faint(format_number(heads * member.weight / weights)),
            );
            let (path, tip) = (document.path.clone(), "Cost is health times damage a second, against the first trash mob. Heads are the mean: each is rolled by weight.");
            lines.push(
                entry(line)
                    .fixed(30.0)
                    .tip(tip)
                    .on_click(move |state| state.select(&path)),
            );
        }
    }
    let floors: Vec<_> = chosen.floors().iter().map(ToString::to_string).collect();
    let sent = (!floors.is_empty())
        .then(|| paragraph(format!("Sent on {}.", floors.join(", "))).tone(Tone::Faint));
    column([column(lines), gap(8.0)].into_iter().chain(sent))
}
