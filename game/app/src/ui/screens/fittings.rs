//! Choosing a fitting for the building in reach, with the line-up in view.

use crate::ui::command::{Browse, Command};
use crate::ui::context::Context;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{building, MIST, STRONG, TAG, TIMBER};
use assets::{say, Origin};
use shadow_raiders::Seat;
use std::cmp::Reverse;

const PER_PAGE: usize = 3;

pub(super) fn screen(context: &Context, seat: Seat, page: Page) -> Element {
    let back = button(say!("back"), Browse::Back).width(120.0);
    let raid = context.live.and_then(|it| it.raid.seen_by(seat));
    let Some((raid, slot)) = raid.and_then(|it| Some((it, it.slot_in_reach()?))) else {
        return dialog(heading(say!("fit-refused")), 460.0, [back.first(true)]);
    };
    let (assets, wave) = (raid.assets(), raid.coming_wave());
    let line_up = wave.line_up();
    let answered = |id| -> f64 {
        let is_meant = |mob| {
            assets
                .enemies
                .get(mob)
                .is_some_and(|it| assets.fittings[id].is_meant_for(it))
        };
        line_up
            .iter()
            .filter(|it| is_meant(it.0))
            .map(|it| it.1)
            .sum()
    };
    let mut offers = Vec::from_iter(raid.fittings_for(slot));
    offers.sort_by_key(|it| (it.2.is_some(), Reverse(answered(it.1).ceil() as u64)));
    let (shown, pager) = page.paged(offers.len(), PER_PAGE);
    let lines = offers[shown]
        .iter()
        .enumerate()
        .map(|(place, &(index, id, refusal))| {
            let def = &assets.fittings[id];
            let verdict = match answered(id) {
                0.0 => text(TAG, say!("fit-answers-none")).color(MIST),
                heads => text(TAG, say!("fit-answers", count = heads.round().max(1.0)))
                    .color(context.good_color()),
            };
            let tags = row(
                8.0,
                def.answers.iter().filter_map(|it| context.tag_label(it)),
            );
            let words = [
                text(STRONG, assets.name(id)),
                note(assets.description(id)),
                tags.with((!def.answers.is_empty()).then_some(verdict)),
            ];
            let icon = context.effect_icon(&Origin::Fitting(id.clone()), 48.0);
            row(
                10.0,
                [
                    icon,
                    column(0.0, words).grow(),
                    context.amount("timber", STRONG, def.cost, TIMBER),
                ],
            )
            .padding(10.0, 5.0)
            .skin(Skin::Button)
            .on(Command::Fit(index))
            .first(place == 0)
            .disable(refusal.map(|it| it.phrase()))
        });
    let coming = column(2.0, [context.line_up(&wave, 36.0, true)]).with(
        context
            .wave_warnings(&wave)
            .map(|it| note(it).centre_lines()),
    );
    let timber = context.chip("timber", raid.viewer().timber, TIMBER);
    let body = [
        coming,
        column(6.0, lines),
        note(say!("fit-note")).centre_lines(),
        row(10.0, [back, timber, spacer()]).with(pager),
    ];
    dialog(
        heading(say!("fit-title", building = building(slot.kind).0)),
        (context.viewport.size.x - 10.0).min(680.0),
        body,
    )
}
