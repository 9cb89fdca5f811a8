//! When each hint is worth showing.

use crate::ui::hud::{can_buy_something, is_attack_coming, is_in_chamber, NEAR};
use base::grid::{Cell, Tile, TILE};
use session::profile::Hint;
use shadow_raiders::{Phase, Presence, Viewpoint};

pub(crate) const BY_URGENCY: [Hint; 9] = [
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

pub(crate) fn matters(hint: Hint, raid: &Viewpoint) -> bool {
    let (raider, at) = (raid.viewer(), raid.viewer().body.at);
    let sees_a_creature =
        || (raid.enemies()).any(|it| it.body.is_alive() && raid.presence(it) == Presence::Seen);
    let is_preparing = is_in_chamber(raid) && matches!(raid.phase(), Phase::Idle { .. });
    match hint {
        Hint::Move => !is_in_chamber(raid),
        Hint::Dash => is_attack_coming(raid),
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
        Hint::Build => is_preparing && can_buy_something(raid),
        Hint::Pad => is_preparing && !can_buy_something(raid),
    }
}
