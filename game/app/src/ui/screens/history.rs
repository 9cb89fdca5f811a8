//! The camp's History tab: past raids, each with its seed and, if the recording still exists, its replay.

use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{LEAD, MIST, SMALL, STRONG};
use crate::{ui::command::Start, ui::command::Transfer, ui::context::Context};
use assets::{say, text::Phrase};
use session::profile::RaidRecord;
use shadow_raiders::{Exit, Outcome, RaidMode};

pub(super) fn tab(context: &Context, page: Page) -> Element {
    let history = context.profile.history();
    if history.is_empty() {
        let advice = note(say!("history-empty"));
        let icon = context.art.icon("icon_map", 64.0);
        return well(10.0, [spacer(), icon, advice.centre_lines(), spacer()]);
    }
    let each = if context.viewport.is_portrait { 7 } else { 6 };
    let (shown, pager) = page.paged(history.len(), each);
    let lines = shown.map(|index| line(context, index, &history[index]));
    column(6.0, lines).with([spacer()]).with(pager)
}

fn line(context: &Context, index: usize, raid: &RaidRecord) -> Element {
    let (icon, outcome) = match &raid.outcome {
        Outcome::Extracted(Exit::Spikes) => ("icon_spikes", say!("history-spikes")),
        Outcome::Extracted(Exit::Portal) => ("icon_pad", say!("history-portal")),
        Outcome::Died { killer } => (
            "icon_skull",
            say!(
                "history-slain-by",
                killer = context.assets.killer_name(killer)
            ),
        ),
        Outcome::Abandoned => ("icon_skull", say!("result-abandoned")),
    };
    let oaths = (!raid.oaths.is_empty()).then(|| Phrase::signed("+", raid.oaths.len()));
    let terms = Phrase::spaced(
        [context.assets.name(&raid.difficulty)]
            .into_iter()
            .chain(oaths),
    );
    let outcome = Phrase::dotted([outcome, terms]);
    let facts = [
        say!("seed", seed = raid.seed),
        clock(raid.seconds),
        say!("history-slain", count = raid.kills),
        say!("haul-gold", count = raid.gold),
    ];
    let practice = (raid.mode != RaidMode::Campaign).then(|| say!("mode-practice"));
    let facts = Phrase::dotted(facts.into_iter().chain(practice));
    let story = column(0.0, [text(STRONG, outcome), text(SMALL, facts).color(MIST)]);
    let floor = text(LEAD, raid.floor).width(40.0);
    let story = row(10.0, [context.art.icon(icon, 32.0), floor, story.grow()]);
    let is_kept = (raid.recording.as_ref()).is_some_and(|name| context.recordings.contains(name));
    let gone = (!is_kept).then(|| say!("history-gone"));
    let removed = (!raid.floor_exists(context.assets)).then(|| say!("history-floor-removed"));
    let buttons = [
        button(say!("history-replay"), Start::Watch(index)).disable(gone.clone()),
        button(say!("history-export"), Transfer::ExportRecording(index)).disable(gone),
        button(say!("history-practise"), Start::Retry(index)).disable(removed),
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
