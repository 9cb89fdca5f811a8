//! Draws the current one-time hint. `feed::hints` decides when each is shown.

use super::Hud;
use crate::ui::kit::*;
use crate::ui::theme::{STRONG, TEAL};
use assets::{say, text::Phrase};
use session::input::{Action, Device};
use session::profile::Hint;

pub(crate) fn line(hud: &Hud) -> Element {
    // Notices use the same place on screen, and take priority.
    let has_room = hud.notices.toast.is_none() && hud.asset_problems.is_none();
    let Some((hint, seconds_left)) = hud.live.feed.hint.filter(|_| has_room) else {
        let prompt = super::prompts::current(hud).filter(|_| has_room);
        return prompt.map_or(stack([]), |words| chip(hud, "icon_scroll", words));
    };
    let (icon, words) = match hint {
        Hint::Move => (
            "icon_map",
            Phrase::sentences([how_to_move(hud), say!("hint-north")]),
        ),
        Hint::Draw => ("short_bow", say!("hint-draw")),
        Hint::Hide => ("mosswood_bush", say!("hint-hide")),
        Hint::Dash => (
            "icon_dash",
            hud.cap(Action::Dash)
                .map_or(say!("hint-dash-touch"), |key| say!("hint-dash", key = key)),
        ),
        Hint::Ability => {
            let (assets, id) = (hud.raid_assets(), hud.live.raid.viewer().ability());
            let Some((id, def)) = id.and_then(|id| assets.abilities.get_key_value(id)) else {
                return stack([]);
            };
            let words = match hud.cap(Action::Ability) {
                Some(key) => say!("hint-ability", ability = assets.name(id), key = key),
                None => say!("hint-ability-touch", ability = assets.name(id)),
            };
            (def.sprite.as_str(), words)
        }
        Hint::Shadow => ("icon_shadow", say!("hint-shadow")),
        Hint::Lamp => ("lamp_torch", say!("hint-lamp")),
        Hint::Crawlway => ("crawlway", say!("hint-crawlway")),
        Hint::LoudGround => ("icon_lurk", say!("hint-loud")),
        Hint::Lurk => (
            "icon_lurk",
            hud.cap(Action::Lurk)
                .map_or(say!("hint-lurk-touch"), |key| say!("hint-lurk", key = key)),
        ),
        Hint::AskToShoot => (
            "short_bow",
            hud.cap(Action::Build)
                .map_or(say!("hint-ask-touch"), |key| say!("hint-ask", key = key)),
        ),
        Hint::Crack => ("crate", say!("hint-crack")),
        Hint::Salve => (
            "salve",
            hud.cap(Action::Salve)
                .map_or(say!("hint-salve-touch"), |key| {
                    say!("hint-salve", key = key)
                }),
        ),
        Hint::Build => ("icon_build", say!("hint-build")),
        Hint::Pad => ("icon_pad", say!("hint-pad")),
    };

    chip(hud, icon, words).opacity(seconds_left * 3.0)
}

fn chip(hud: &Hud, icon: &str, words: Phrase) -> Element {
    let line = row(
        10.0,
        [hud.art.icon(icon, 32.0), text(STRONG, words).wrap().grow()],
    );
    let line = line.width(if hud.is_narrow() { 440.0 } else { 560.0 });
    line.padding(14.0, 6.0).skin(Skin::Chip(TEAL)).centre()
}

fn how_to_move(hud: &Hud) -> Phrase {
    match hud.controls.device {
        Device::Keyboard => {
            let steering = [Action::Up, Action::Left, Action::Down, Action::Right];
            say!(
                "hint-move-keys",
                keys = Phrase::spaced(steering.into_iter().filter_map(|it| hud.cap(it)))
            )
        }
        Device::Pad => say!("hint-move-pad"),
        Device::Mouse | Device::Touch => say!("hint-move-touch"),
    }
}
