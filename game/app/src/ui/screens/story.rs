//! The story so far, to read again at the camp.

use crate::ui::theme::{BODY, GOLD, STRONG};
use crate::ui::{command::Browse, context::Context, kit::*, parts::*};
use assets::{say, StoryDef, StoryMoment};

const PER_PAGE: usize = 3;

pub(super) fn journal(context: &Context, page: Page) -> Element {
    let (assets, profile) = (context.assets, context.profile);
    // Its place in the campaign, if the campaign has come that far.
    let place = |story: &StoryDef| {
        let Some(floor) = &story.floor else {
            return profile.is_victorious(assets).then_some(u32::MAX);
        };
        if assets.tutorial().is_some_and(|it| it.id == floor) {
            return Some(0);
        }
        let rung = assets.ladder().find(|it| it.id == floor)?;
        let is_told = match story.when {
            StoryMoment::Arrival => profile.has_reached(assets, rung.number),
            _ => profile.has_cleared(rung.number),
        };
        is_told.then_some(rung.step + 1)
    };
    let mut told = Vec::from_iter(
        assets
            .stories
            .iter()
            .filter_map(|(id, it)| Some((place(it)?, it.when as u8, id))),
    );
    told.sort();
    let (shown, pager) = page.paged_from(told.len().saturating_sub(1), told.len(), PER_PAGE);
    let entries = told[shown].iter().map(|&(.., id)| {
        column(
            2.0,
            [
                text(STRONG, assets.name(id)).color(GOLD),
                text(BODY, assets.description(id)).wrap(),
            ],
        )
    });
    let foot = row(
        10.0,
        [
            button(say!("back"), Browse::Back).width(120.0).first(true),
            spacer(),
        ],
    )
    .with(pager);
    dialog(
        heading(say!("story-title")),
        (context.viewport.size.x - 20.0).min(640.0),
        entries.chain([foot]),
    )
}
