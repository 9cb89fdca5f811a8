//! Each boon's pick rate, and how picking it first changed the win rate and the damage taken.

use crate::widgets::{column, entry, faint, gap, row, text, Node, NodeExt};
use assets::AssetKind;
use lab::BoonRecord;

const FIGURE_WIDTH: f32 = 48.0;

pub fn table(records: Vec<BoonRecord>) -> Node {
    if records.is_empty() {
        return column([]);
    }
    let heads = ["pick", "wins", "hurt"].map(|it| faint(it).fixed(FIGURE_WIDTH));
    let heading = row([faint("Boons").grow()].into_iter().chain(heads));
    column(
        [gap(8.0), heading]
            .into_iter()
            .chain(records.into_iter().map(line)),
    )
}

fn line(it: BoonRecord) -> Node {
    let signed = |which: usize| {
        it.wins_and_damage
            .map_or("-".to_owned(), |both| format!("{:+.0}", both[which]))
    };
    let figures = [
        format!("{}%", 100 * it.picked / it.offered),
        signed(0),
        signed(1),
    ]
    .map(|it| text(it).fixed(FIGURE_WIDTH));
    let tip = format!(
        "Picked {} times of {}.\nWins and damage are those of the {} raids that took it first, against the mean of their floors.",
        it.picked, it.offered, it.raids
    );
    let line = entry(row([text(&it.boon).grow()].into_iter().chain(figures)))
        .named(format!("record {}", it.boon));
    line.tip(tip).on_click(move |state| {
        if let Some(path) = state
            .library
            .find(AssetKind::Boon, it.boon.as_str())
            .map(|it| it.path.clone())
        {
            state.select(&path);
        }
    })
}
