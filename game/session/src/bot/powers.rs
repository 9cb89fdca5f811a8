//! Chooses the bot's boon cards, and when and where to use its ability.

use super::{observation::Observation, sighting::Foe, Policy};
use assets::{Assets, BoonId, Purpose};
use base::chance::Dice;
use base::grid::{heading, Vec2, TILE};

/// Picks a card at random. Boons that share a tag with a held boon, or that suit the policy, are likelier.
pub(super) fn pick(
    known: &Observation,
    policy: Policy,
    assets: &Assets,
    dice: &mut Dice,
) -> Option<u8> {
    let raider = known.raider;
    let appeal = |(_, id): &(u8, &BoonId)| {
        assets.boons.get(id).map_or(0.0, |boon| {
            let is_akin = raider
                .boon_defs(assets)
                .any(|(_, held)| held.tags.iter().any(|it| boon.tags.contains(it)));
            1.0 + f32::from(is_akin) + f32::from(boon.is_stealthy(assets) == policy.is_stealthy())
        })
    };
    let cards = Vec::from_iter((0..).zip(raider.offer()));
    dice.pick_weighted(&cards, appeal).map(|it| it.0)
}

/// The point to use the ability on, if the situation suits the ability's `purpose`.
pub(super) fn aim(known: &Observation, policy: Policy, assets: &Assets) -> Option<Vec2> {
    let (raider, at) = (known.raider, known.at());
    let def = assets
        .abilities
        .get(raider.ability()?)
        .filter(|_| raider.ability_cooldown() == 0.0)?;
    let in_range = |it: &&Foe| {
        it.body.at.distance(at) <= def.range + it.body.radius
            && known.grid.clear_line(at, it.body.at)
    };
    let by_distance =
        |a: &&Foe, b: &&Foe| a.body.at.distance(at).total_cmp(&b.body.at.distance(at));
    let attackers = || known.attackers().chain(&known.seen.mobs).filter(in_range);
    match def.purpose {
        Purpose::Ambush => attackers()
            .max_by(|a, b| a.body.hp.total_cmp(&b.body.hp))
            .map(|it| it.body.at),
        Purpose::Crowd => attackers().min_by(by_distance).map(|it| it.body.at),
        Purpose::Escape => known
            .attackers()
            .any(|it| it.def.ranged.is_some() || raider.body.health() < 0.7)
            .then_some(at),
        Purpose::Distract if policy == Policy::Sneak && !known.seen.is_hunted => {
            let looks_this_way = |it: &&Foe| {
                !it.def.stationary && heading(it.body.facing).dot(at - it.body.at) > 0.0
            };
            let watcher = known
                .seen
                .creatures
                .iter()
                .filter(in_range)
                .filter(looks_this_way)
                .min_by(by_distance)?
                .body
                .at;
            // Aim past the watcher, so that it turns its back on the raider.
            let beyond = (watcher - at).normalize_or_zero();
            (known.grid.cast(watcher, beyond, 2.0 * TILE) >= 2.0 * TILE)
                .then_some(at + beyond * def.range)
        }
        Purpose::Distract => None,
    }
}
