//! A table of deaths, sightings and time for each drawn room and each kind of room.

use crate::state::EditorState;
use crate::widgets::*;
use lab::{BotRun, RaidTime, RoomRecord};

const FIGURE_WIDTH: f32 = 52.0;

/// A click on a row calls `watch` with a death in that room or, if there was none, an arrival.
pub fn table<'a>(
    runs: impl IntoIterator<Item = &'a BotRun>,
    watch: fn(&mut EditorState, RaidTime),
) -> Node {
    let heads = ["died", "seen", "time"].map(|it| faint(it).fixed(FIGURE_WIDTH));
    let heading = row([faint("Rooms").grow()].into_iter().chain(heads));
    let line = |it: RoomRecord| {
        let deaths = text(format!("{}/{}", it.deaths, it.raids));
        let figures = [
            deaths.tone(if it.deaths > 0 {
                Tone::Bad
            } else {
                Tone::Plain
            }),
            text(format!("{:.1}", it.sightings)),
            text(format!("{:.0} s", it.seconds)),
        ];
        let tip = format!(
            "{} of the {} raids that entered it died there. Sightings and time are the means for one raid.\nClick to watch one.",
            it.deaths, it.raids
        );
        let cells = [text(&it.room).grow()]
            .into_iter()
            .chain(figures.map(|it| it.fixed(FIGURE_WIDTH)));
        let line = entry(row(cells)).named(format!("room record {}", it.room));
        line.tip(tip)
            .on_click(move |state| watch(state, it.example))
    };
    column(
        [gap(8.0), heading]
            .into_iter()
            .chain(RoomRecord::of(runs).into_iter().map(line)),
    )
}
