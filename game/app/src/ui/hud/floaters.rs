//! Draws the floaters: numbers and words that rise from where an event happened.

use super::Hud;
use crate::ui::feed::FLOATER_SECONDS;
use crate::ui::kit::*;
use assets::text::Phrase;

pub(crate) fn all(hud: &Hud) -> Element {
    stack(hud.live.feed.floaters.0.iter().map(|it| {
        let face = match it.count {
            Some((icon, count)) => hud.amount(icon, it.style, Phrase::signed("+", count), it.color),
            None => stack([text(it.style, &it.words).color(it.color)]),
        };
        let at = hud.project(it.place(hud.live.raider_at));
        face.pin(at).opacity((FLOATER_SECONDS - it.age) * 4.0)
    }))
}
