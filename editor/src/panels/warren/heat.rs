//! The map's heat layers: where the bot spent its time, was spotted and died.

use super::{lens::Symbol, things::MapPainter};
use crate::panels::{count_field, rooms, run_tools, Panel};
use crate::state::{EditorState, HeatResults};
use crate::widgets::{palette::*, *};
use base::grid::Cell;
use lab::{BotRun, RaidTime, Spot, Summary, Trail};
use std::collections::BTreeMap;

/// The button that lets the bot raid the map, and the table of rooms once it has.
pub fn controls(state: &EditorState) -> Node {
    let raids = count_field("heat raids", state.heat.raids, 10_000, |state, raids| {
        state.heat.raids = raids
    });
    let mut tools = run_tools(
        &state.heat.measurement.job,
        "Raid this map",
        EditorState::measure_heat,
    );
    if state.heat.measurement.job.is_none() {
        let settings = button("Bot...").tip("The bot plays as the Balance panel says.");
        tools.extend([
            raids.fixed(44.0),
            faint("times"),
            settings.on_click(|state| state.show(Panel::Balance)),
        ]);
    }
    let results = state.heat_results().map(|it| {
        let Summary { wins, raids, .. } = Summary::of(&it.runs);
        let is_outdated = state
            .assets()
            .is_some_and(|assets| *assets != *it.simulation.assets);
        let warning = is_outdated
            .then(|| paragraph("The assets have changed since these raids.").tone(Tone::Bad));
        column([
            paragraph(format!("Won {wins} of {raids}: {}.", it.settings)).tone(Tone::Faint),
            column(warning),
            rooms::table(&it.runs, watch),
        ])
    });
    column([toolbar(tools)].into_iter().chain(results))
}

fn watch(state: &mut EditorState, time: RaidTime) {
    if let Some(simulation) = state.heat_results().map(|it| it.simulation.clone()) {
        state.watch(simulation, time);
    }
}

/// For each tile, how many of the spots lie on it, and the time of the first.
fn tally<'a, Spots: IntoIterator<Item = &'a Spot>>(
    results: &'a HeatResults,
    spots: impl Fn(&'a BotRun) -> Spots,
) -> BTreeMap<Cell, (u32, RaidTime)> {
    let mut tiles = BTreeMap::new();
    for run in &results.runs {
        for spot in spots(run) {
            tiles
                .entry(Cell::at(spot.at))
                .or_insert((0, run.time(spot.seconds)))
                .0 += 1;
        }
    }
    tiles
}

impl MapPainter<'_> {
    pub fn time_spent(&mut self, results: &HeatResults) {
        let tiles = tally(results, |it| &it.trail.steps);
        let most = tiles.values().map(|it| it.0).max().unwrap_or(1) as f32;
        for (cell, (count, time)) in tiles {
            // The pad takes far more time than any other tile, so the scale is logarithmic.
            let strength = (count as f32).ln_1p() / most.ln_1p();
            let area = self.lens.tiles(cell.around(0));
            self.sketch
                .fill(area, with_alpha(TEAL, 0.1 + 0.8 * strength));
            let seconds = count as f32 * Trail::STEP_SECONDS / results.runs.len() as f32;
            self.link(
                area,
                format!("{} s in a raid", format_number(seconds)),
                time,
            );
        }
    }

    pub fn sightings(&mut self, results: &HeatResults) {
        for (cell, (count, time)) in tally(results, |it| &it.trail.sightings) {
            let (at, reach) = (self.lens.at(cell.centre()), mark_size(count));
            self.sketch.disc(at, reach, with_alpha(GOLD, 0.25));
            Symbol::Ring.draw(self.sketch, at, reach, GOLD);
            self.link(Area::around(at, reach), format!("Sightings: {count}"), time);
        }
    }

    pub fn deaths(&mut self, results: &HeatResults) {
        for (cell, (count, time)) in tally(results, |it| it.died_at.and(it.trail.fall.as_ref())) {
            let (at, reach) = (self.lens.at(cell.centre()), mark_size(count) + 2.0);
            self.sketch
                .disc(at, reach * 1.3, with_alpha(BACKGROUND, 0.8));
            Symbol::Cross.draw(self.sketch, at, reach * 0.8, RED);
            let killer = results
                .runs
                .iter()
                .find(|it| it.seed == time.seed)
                .and_then(|it| it.killer.as_deref());
            self.link(
                Area::around(at, reach),
                format!(
                    "Deaths: {count}, the first by {}",
                    killer.unwrap_or_default()
                ),
                time,
            );
        }
    }

    fn link(&mut self, area: Area, what: String, time: RaidTime) {
        (self.sketch).link(area, format!("{what}\nClick to watch."), move |state| {
            watch(state, time)
        });
    }
}

/// In the sketch's pixels. The area grows with the count.
fn mark_size(count: u32) -> f32 {
    (2.0 + 1.5 * (count as f32).sqrt()).min(12.0)
}
