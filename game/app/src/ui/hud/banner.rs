//! Draws the banner that announces a change in the raid.

use super::{party::CARD_WIDTH, Hud, CORNER_WIDTH, MARGIN};
use crate::ui::feed::BANNER_SECONDS;
use crate::ui::kit::*;
use crate::ui::theme::{BODY, HEADING};

pub(crate) fn banner(hud: &Hud) -> Element {
    let Some(banner) = &hud.live.feed.banner else {
        return stack([]);
    };
    let lines = [
        text(HEADING, &banner.title).color(banner.color).centre(),
        text(BODY.shadowed(), &banner.detail).wrap().centre_lines(),
    ];
    let band = column(0.0, lines).padding(0.0, 9.0).skin(Skin::Band);
    let corner = match hud.viewport.size.x {
        _ if hud.viewport.is_portrait => 0.0,
        ..super::NARROW => CARD_WIDTH + MARGIN,
        _ => CORNER_WIDTH + MARGIN,
    };
    (stack([band.width((hud.viewport.size.x - 2.0 * corner).min(560.0))]).padding(0.0, 4.0))
        .opacity(banner.age.min(BANNER_SECONDS - banner.age) * 4.0)
}
