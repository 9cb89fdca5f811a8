//! The conditions under which each hint is shown.

use base::grid::{Cell, Tile, TILE};
use session::profile::Hint;
use shadow_raiders::{Building, Offer, Phase, Presence, Viewpoint};

/// A thing within this many tiles triggers its hint.
const NEAR: i32 = 3;

pub(crate) const BY_URGENCY: [Hint; 15] = [
    Hint::Dash,
    Hint::Salve,
    Hint::Move,
    Hint::Shadow,
    Hint::Lurk,
    Hint::AskToShoot,
    Hint::Draw,
    Hint::Crawlway,
    Hint::LoudGround,
    Hint::Lamp,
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
    let is_near = |tile| {
        Cell::at(at)
            .around(NEAR)
            .cells()
            .any(|it| raid.grid().tile(it) == tile && raider.explored.has(it))
    };
    match hint {
        Hint::Move => !is_in_chamber(raid),
        Hint::Dash => is_attack_coming(raid),
        Hint::Salve => raider.salves > 0 && raider.body.is_alive() && raider.body.health() < 0.5,
        Hint::Ability => raider.ability().is_some() && sees_a_creature(),
        Hint::Draw => !raider.is_hunted && !raid.bow_waits() && sees_a_creature(),
        Hint::AskToShoot => raid.bow_waits() && !raider.is_lurking && sees_a_creature(),
        Hint::Shadow => raid.warren().is_dark_at(at) && !raider.is_hunted && sees_a_creature(),
        Hint::Lurk => {
            !raider.is_hunted && raid.enemies().any(|it| raid.presence(it) == Presence::Echo)
        }
        Hint::Lamp => {
            !raider.is_hunted
                && raid
                    .lamps()
                    .any(|it| !it.is_out && it.body.at.distance(at) < NEAR as f32 * TILE / 2.0)
        }
        Hint::Crawlway => is_near(Tile::Crawlway),
        Hint::LoudGround => is_near(Tile::Loud),
        Hint::Hide => sees_a_creature() && is_near(Tile::Bush),
        Hint::Crack => raid.containers().any(|it| {
            it.open_for.is_none() && it.at.distance(at) < NEAR as f32 * TILE && raid.sees(it.at)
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
    let timber = raid.viewer().timber;
    let can_be_fitted = |building| {
        raid.fittings_for(building)
            .any(|it| raid.assets().fittings[it.1].cost <= timber)
    };
    timber > 0
        && offers(raid).any(|(building, offer)| offer.deal.is_ok() || can_be_fitted(building))
}
