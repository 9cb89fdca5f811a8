//! The conditions under which each hint is shown.

use base::grid::{Cell, Tile, TILE};
use session::profile::Hint;
use shadow_raiders::{Building, Offer, Phase, Presence, Viewpoint};

/// A bush or a container within this many tiles triggers its hint.
const NEAR: i32 = 3;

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

pub(crate) fn is_relevant(hint: Hint, raid: &Viewpoint) -> bool {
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

/// Whether a creature near the raider is winding up a shot.
pub(crate) fn is_attack_coming(raid: &Viewpoint) -> bool {
    let at = raid.viewer().body.at;
    let range = raid.assets().config.action_input.dash_cue_range;
    raid.shooters().any(|it| it.body.at.distance(at) <= range)
}

pub(crate) fn is_in_chamber(raid: &Viewpoint) -> bool {
    (raid.warren().chamber).is_some_and(|it| it.rect.contains(raid.viewer().body.at))
}

pub(crate) fn offers<'a>(raid: &'a Viewpoint) -> impl Iterator<Item = (&'a Building, Offer)> {
    (raid.buildings()).map(|building| (building, raid.offer_off_pad(building)))
}

/// Whether the raider's timber would buy anything.
pub(crate) fn can_buy_something(raid: &Viewpoint) -> bool {
    raid.viewer().timber > 0 && offers(raid).any(|(_, offer)| offer.deal.is_ok())
}
