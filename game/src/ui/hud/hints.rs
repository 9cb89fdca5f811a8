//! The one-time hints: when each first matters, and what it says.

use super::{buttons, slots, Hud};
use crate::grid::{Cell, Tile, TILE};
use crate::input::{Action, Device};
use crate::profile::{Hint, Phase};
use crate::raid::{Presence, Viewpoint};
use crate::text::{say, Phrase};
use crate::ui::kit::*;
use crate::ui::theme::{STRONG, TEAL};

pub(super) const BY_URGENCY: [Hint; 9] = [
    Hint::Dash,
    Hint::Salve,
    Hint::Move,
    Hint::Draw,
    Hint::Ability,
    Hint::Hide,
    Hint::Crack,
    Hint::Build,
    Hint::Pad,
];

/// Tiles within which a bush or a container is worth pointing out.
const NEAR: i32 = 3;

pub(super) fn matters(hint: Hint, raid: &Viewpoint) -> bool {
    let (raider, at) = (raid.viewer(), raid.viewer().body.at);
    let sees_a_creature =
        || (raid.enemies()).any(|it| it.body.is_alive() && raid.presence(it) == Presence::Seen);
    let is_preparing = slots::is_in_chamber(raid) && matches!(raid.phase(), Phase::Idle { .. });
    match hint {
        Hint::Move => !slots::is_in_chamber(raid),
        Hint::Dash => buttons::is_attack_coming(raid),
        Hint::Salve => raider.salves > 0 && raider.body.is_alive() && raider.body.health() < 0.5,
        Hint::Ability => raider.ability().is_some() && sees_a_creature(),
        Hint::Draw => !raider.is_hunted && sees_a_creature(),
        Hint::Hide => {
            let is_bush = |cell| raid.grid().tile(cell) == Tile::Bush;
            sees_a_creature() && Cell::at(at).around(NEAR).cells().any(is_bush)
        }
        Hint::Crack => raid.containers().any(|it| {
            it.open_for.is_none() && it.at.distance(at) < NEAR as f32 * TILE && raid.is_lit(it.at)
        }),
        Hint::Build => is_preparing && slots::can_buy_something(raid),
        Hint::Pad => is_preparing && !slots::can_buy_something(raid),
    }
}

pub(super) fn line(hud: &Hud) -> Element {
    // Notices lie in the same place, and matter more.
    let has_room = hud.notices.toast.is_none() && hud.asset_problems.is_none();
    let Some((hint, seconds_left)) = hud.live.feed.hint.filter(|_| has_room) else {
        return stack([]);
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

    let line = if hud.is_narrow() {
        row(
            10.0,
            [hud.art.icon(icon, 32.0), text(STRONG, words).wrap().grow()],
        )
        .width(440.0)
    } else {
        row(10.0, [hud.art.icon(icon, 32.0), text(STRONG, words)])
    };
    (line.padding(14.0, 6.0).skin(Skin::Chip(TEAL)))
        .centre()
        .opacity(seconds_left * 3.0)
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
