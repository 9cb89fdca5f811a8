//! The camp's tab of past raids, each with its seed and, while it is kept, its replay.

use crate::profile::{Exit, Outcome, RaidMode, RaidRecord};
use crate::ui::elements::{column, row, spring, text, Element, Skin};
use crate::ui::parts::*;
use crate::ui::theme::{LEAD, MIST, SMALL, STRONG};
use crate::ui::{Context, Start};

pub(super) fn tab(context: &Context) -> Element {
    let history = context.profile.history();
    if history.is_empty() {
        let advice = note("No raids yet. Each one is listed here, with its seed and a replay.");
        let icon = context.art.icon("icon_map", 64.0);
        return well(10.0, [spring(), icon, advice.centre_lines(), spring()]);
    }
    let each = if context.viewport.is_portrait { 7 } else { 6 };
    let (shown, pager) = context.paged(history.len(), each);
    let lines = shown.map(|index| line(context, index, &history[index]));
    column(6.0, lines).with([spring()]).with(pager)
}

fn line(context: &Context, index: usize, raid: &RaidRecord) -> Element {
    let (icon, outcome) = match &raid.outcome {
        Outcome::Extracted(Exit::Spikes) => ("icon_spikes", "Extracted by the spikes".to_owned()),
        Outcome::Extracted(Exit::Portal) => ("icon_pad", "Extracted by the portal".to_owned()),
        Outcome::Died { killer } => ("icon_skull", slain_by(killer)),
        Outcome::Abandoned => ("icon_skull", "Abandoned".to_owned()),
    };
    let practice = if raid.mode == RaidMode::Campaign {
        ""
    } else {
        " · practice"
    };
    let (
        time,
        RaidRecord {
            seed, kills, gold, ..
        },
    ) = (clock(raid.seconds), raid);
    let difficulty = context.assets.difficulties.get(&raid.difficulty);
    let difficulty = difficulty.map_or_else(|| raid.difficulty.to_string(), |it| it.name.clone());
    let oaths = match raid.oaths.len() {
        0 => String::new(),
        count => format!(" +{count}"),
    };
    let outcome = format!("{outcome} · {difficulty}{oaths}");
    let facts = format!("Seed {seed} · {time} · {kills} slain · {gold} gold{practice}");
    let story = column(0.0, [text(STRONG, outcome), text(SMALL, facts).color(MIST)]);
    let floor = text(LEAD, raid.floor).width(40.0);
    let story = row(10.0, [context.art.icon(icon, 32.0), floor, story.grow()]);
    let is_kept = (raid.recording.as_ref()).is_some_and(|name| context.recordings.contains(name));
    let gone = (!is_kept).then(|| "Only the latest raids keep their replays.".to_owned());
    let buttons = [
        button("Replay", Start::Watch(index)).refuse(gone),
        button("Practise seed", Start::Retry(index)),
    ];
    let buttons = row(8.0, [context.boon_row(&raid.boons, 26.0, 5)])
        .with(buttons.map(|button| button.height(34.0)));
    let line = if context.viewport.is_portrait {
        column(8.0, [story, buttons.align(1.0, 0.5)])
    } else {
        row(8.0, [story.grow(), buttons])
    };
    line.padding(12.0, 7.0).skin(Skin::Well)
}
