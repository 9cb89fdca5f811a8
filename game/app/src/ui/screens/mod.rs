//! The menus. Each screen owns its state, and builds its elements from that and the game's state.

mod bestiary;
mod boons;
mod camp;
mod campaigns;
mod cheats;
mod daily;
mod dialogs;
mod files;
mod fittings;
mod floors;
mod fort;
mod gear;
mod grounds;
mod help;
mod history;
mod lore;
mod mods;
mod network;
mod party;
mod piece;
mod readiness;
mod result;
mod screen;
mod settings;
mod stack;
mod stats;
mod story;
mod title;
mod typing;

pub(crate) use camp::CampScreen;
pub(crate) use grounds::GroundsScreen;
pub(crate) use mods::brief;
pub(crate) use result::ResultScreen;
pub(crate) use stack::Screens;

use super::kit::*;
use super::theme::{fade, BLOOD, INK, SMALL, STRONG};
use super::{art::Painting, context::Context, parts::toast, screen_id::ScreenId};
use assets::{say, text::Phrase};
use base::files::{Problem, Problems};
use fyrox::core::math::Rect;

/// Seconds that a screen takes to fade in.
const FADE_IN: f32 = 0.15;

/// The menu layer: a backdrop or a dimmed raid, under the first alert or else the top screen.
pub(super) fn menu(context: &Context, screens: &Screens) -> Element {
    let content = match context.notices.alerts.front() {
        Some(alert) => dialogs::alert(context, alert),
        None if context.is_playing => return stack([stack([]), stack([]), notices(context)]),
        None => screens.top().view(context),
    };
    let behind = if context.live.is_some() {
        stack([]).skin(Skin::Flat(fade(INK, 0.62)))
    } else if screens.is_open(|screen| {
        matches!(
            screen,
            ScreenId::Camp(_) | ScreenId::Daily | ScreenId::Result | ScreenId::Victory
        )
    }) {
        let (picture, shown) = backdrop(context, Painting::Camp);
        stack([picture]).with(grounds::milestone_sprites(context, shown))
    } else {
        stack([backdrop(context, Painting::Title).0])
    };
    let content = stack([content]).opacity(0.3 + screens.age / FADE_IN);
    stack([behind, content, notices(context)])
}

/// Crops the picture to cover the window, mostly from the right because the raider stands on the left.
/// Also returns the visible UV rectangle.
fn backdrop(context: &Context, painting: Painting) -> (Element, Rect<f32>) {
    let picture = context.art.painting(painting);
    let size = context.viewport.size;
    let aspect = size.x / size.y;
    let width = (aspect / picture.aspect()).min(1.0);
    let height = (picture.aspect() / aspect).min(1.0);
    let uv = Rect::new((1.0 - width) * 0.12, (1.0 - height) * 0.8, width, height);
    let cropped = Picture {
        uv,
        size,
        ..picture
    };
    (image(cropped, size.y), uv)
}

fn notices(context: &Context) -> Element {
    let has_replay_bar = context.is_playing && context.live.is_some_and(|it| it.replay.is_some());
    // During a raid the HUD draws the toast, clear of its buttons.
    let toast = (context.screen != ScreenId::Raid || !context.is_playing).then(|| toast(context));
    (column(6.0, [asset_problems(context)])
        .with(toast)
        .align(0.5, 1.0))
    .padding(0.0, if has_replay_bar { 110.0 } else { 10.0 })
}

/// Shown for as long as the asset files have problems.
fn asset_problems(context: &Context) -> Element {
    let Some(Problems(problems)) = context.asset_problems else {
        return stack([]);
    };
    let title = say!("assets-wrong", count = problems.len());
    let lines = problems.iter().take(2).map(|problem| {
        let file = problem.file.file_name().unwrap_or_default().into();
        text(
            SMALL,
            Phrase::verbatim(Problem {
                file,
                ..problem.clone()
            }),
        )
        .wrap()
    });
    (column(3.0, [context.amount("icon_alert", STRONG, title, BLOOD)]).with(lines))
        .padding(14.0, 9.0)
        .skin(Skin::Chip(BLOOD))
        .width((context.viewport.size.x - 24.0).min(620.0))
}
