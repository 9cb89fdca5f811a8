//! Draws the banner that announces a change in the raid, and the lines of the story in its place.

use super::{party::CARD_WIDTH, Hud, CORNER_WIDTH, MARGIN};
use crate::ui::feed::{BANNER_SECONDS, STORY_SECONDS};
use crate::ui::kit::*;
use crate::ui::theme::{BODY, HEADING};
use shadow_raiders::RaidMode;

pub(crate) fn banner(hud: &Hud) -> Element {
    let Some(banner) = &hud.live.feed.banner else {
        return stack(story(hud));
    };
    let lines = [
        text(HEADING, &banner.title).color(banner.color).centre(),
        text(BODY.shadowed(), &banner.detail).wrap().centre_lines(),
    ];
    band(hud, column(0.0, lines)).opacity(banner.age.min(BANNER_SECONDS - banner.age) * 4.0)
}

/// The story is told in the tutorial, and on a floor that the campaign has not cleared.
fn story(hud: &Hud) -> Option<Element> {
    let (id, age) = hud.live.feed.story.as_ref()?;
    let setup = hud.live.raid.setup();
    let is_news = match setup.mode {
        RaidMode::Campaign => !hud.profile.has_cleared(setup.warren.floor),
        mode => mode == RaidMode::Tutorial,
    };
    let lines = text(BODY.shadowed(), hud.raid_assets().description(id))
        .wrap()
        .centre_lines();
    let has_room = !hud.is_narrow() || hud.live.raid.boss().is_none();
    (is_news && has_room && hud.live.is_played).then(|| {
        band(hud, stack([lines]).padding(24.0, 0.0)).opacity(age.min(STORY_SECONDS - age) * 2.0)
    })
}

fn band(hud: &Hud, content: Element) -> Element {
    let band = stack([content]).padding(0.0, 9.0).skin(Skin::Band);
    let corner = match hud.viewport.size.x {
        _ if hud.viewport.is_portrait => 0.0,
        ..super::NARROW => CARD_WIDTH + MARGIN,
        _ => CORNER_WIDTH + MARGIN,
    };
    stack([band.width((hud.viewport.size.x - 2.0 * corner).min(560.0))]).padding(0.0, 4.0)
}
