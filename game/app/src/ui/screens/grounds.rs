//! The camp's backdrop, with a decoration for each milestone that the campaign has reached.

use super::screen::Screen;
use crate::ui::kit::*;
use crate::ui::parts::{caption, note, primary};
use crate::ui::theme::{BODY, GOLD, LEAD};
use crate::{ui::command::Browse, ui::context::Context, ui::screen_id::ScreenId};
use assets::{say, text::Phrase, MilestoneDef, MilestoneId};
use base::grid::Vec2;
use fyrox::core::math::Rect;

/// The backdrop's size, in the units of a milestone's `at`.
const BACKDROP: Vec2 = Vec2::new(1280.0, 720.0);
/// Backdrop pixels per world pixel: a sheet has two texels per world pixel, and one per backdrop pixel.
const SHEET_SCALE: f32 = 2.0;
const MAX_NEW_MILESTONES: usize = 3;

/// The milestones' sprites. `shown` is the visible part of the backdrop, in UV coordinates (0 to 1).
pub(super) fn milestone_sprites(context: &Context, shown: Rect<f32>) -> Vec<Element> {
    let (assets, art) = (context.assets, context.art);
    let mut standing = Vec::from_iter(
        context
            .profile
            .milestones(assets)
            .map(|id| &assets.milestones[id]),
    );
    standing.sort_by(|a, b| a.at[1].total_cmp(&b.at[1]));
    let corner = Vec2::new(shown.x(), shown.y()) * BACKDROP;
    let zoom = context.viewport.size.y / (shown.h() * BACKDROP.y);
    let piece = |def: &&std::sync::Arc<MilestoneDef>| {
        let [min, max] = art.sheets.bounds_of(def.sprite.as_str());
        let middle = Vec2::from(def.at) + SHEET_SCALE * min.midpoint(max);
        image(
            art.sprite(def.sprite.as_str()),
            SHEET_SCALE * (max.y - min.y) * zoom,
        )
        .pin((middle - corner) * zoom)
    };
    standing.iter().map(piece).collect()
}

/// Describes what the nearest unreached milestone still requires.
pub(super) fn next_milestone(context: &Context) -> Phrase {
    let (assets, profile) = (context.assets, context.profile);
    let ahead = assets
        .milestones
        .iter()
        .filter(|(_, it)| !profile.has_milestone(it, assets));
    let lacks = |it: &MilestoneDef| {
        (
            it.floors.saturating_sub(profile.floors_cleared()),
            it.lore.saturating_sub(profile.lore(assets)),
        )
    };
    let way_left = |it: &MilestoneDef| {
        (100 * lacks(it).0 / it.floors.max(1)).max(100 * lacks(it).1 / it.lore.max(1))
    };
    let Some((id, next)) = ahead.min_by_key(|(_, it)| (way_left(it), it.floors + it.lore)) else {
        return say!("grounds-complete");
    };
    let floor = next
        .floors
        .checked_sub(1)
        .and_then(|step| assets.ladder().nth(step as usize));
    let name = assets.name(id);
    match (floor.filter(|_| lacks(next).0 > 0), lacks(next).1 > 0) {
        (Some(it), true) => say!(
            "grounds-next-both",
            name = name,
            floor = it.number,
            lore = next.lore
        ),
        (Some(it), false) => say!("grounds-next-floor", name = name, floor = it.number),
        (None, _) => say!("grounds-next-lore", name = name, lore = next.lore),
    }
}

/// A small card at the top of the screen, which leaves the camp visible.
#[derive(Default)]
pub(crate) struct GroundsScreen {
    /// The milestones that have just been reached.
    pub reached: Vec<MilestoneId>,
}

impl Screen for GroundsScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Grounds
    }

    fn view(&self, context: &Context) -> Element {
        card(context, &self.reached)
    }
}

fn card(context: &Context, reached: &[MilestoneId]) -> Element {
    let news = reached
        .iter()
        .filter(|id| context.assets.milestones.contains_key(id));
    let news = Vec::from_iter(news.take(MAX_NEW_MILESTONES).map(|it| {
        column(
            0.0,
            [
                text(LEAD, context.assets.name(it)).color(GOLD),
                text(BODY, context.assets.description(it)).wrap(),
            ],
        )
    }));
    let title = caption(if news.is_empty() {
        say!("grounds-title")
    } else {
        say!("grounds-grown")
    });
    let foot = row(
        12.0,
        [
            note(next_milestone(context)).grow(),
            primary(say!("continue"), Browse::Back).size(140.0, 42.0),
        ],
    );
    let card = column(8.0, [title])
        .with(news)
        .with([foot])
        .padding(20.0, 14.0)
        .skin(Skin::Card)
        .width(480.0);
    stack([card.align(0.5, 0.0)]).padding(0.0, 18.0)
}
