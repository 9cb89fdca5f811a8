//! Checks the chamber's slots: with every slot built on, a raider must still be able to walk
//! to the pad, and to a position from which the build key buys each slot.

use crate::chamber::Chamber;
use assets::{Assets, BuildingKind, GameConfig, Slot};
use base::grid::Vec2;
use glam::IVec2;
use pathfinding::prelude::bfs_reach;

/// Pixels between the sampled positions.
const STEP: f32 = 4.0;
/// A raider moves about this far in a tick, so a position that is only just in reach does not count.
const MARGIN: f32 = 2.0;
/// The longest that building may stay locked after a raider crosses the pad, in seconds.
const LONGEST_LOCK: f32 = 30.0;

/// Each config key that makes building impossible, with an error message.
pub(crate) fn config_errors(chamber: &Chamber, assets: &Assets) -> Vec<(String, String)> {
    let (config, mut found) = (&assets.config, Vec::new());
    let rules = &config.defense;
    let least_drain = (1.0 - rules.build_lock) / LONGEST_LOCK;
    if rules.deactivate < least_drain {
        let message = format!(
            "found {}, so a step on the pad locks building; allowed: at least {least_drain:.3}",
            rules.deactivate
        );
        found.push(("defense.deactivate".to_owned(), message));
    }
    let places = standing_places(chamber, config);
    if !places
        .iter()
        .any(|at| at.distance(chamber.pad) <= rules.pad_radius - MARGIN)
    {
        found.push((
            "defense.slots".to_owned(),
            "once built on, they keep the raider off the pad; move them apart".to_owned(),
        ));
        return found;
    }
    let middles: Vec<_> = rules
        .slots
        .iter()
        .map(|slot| chamber.place_of(slot))
        .collect();
    for (index, slot) in rules.slots.iter().enumerate() {
        let contact = radius_of(slot, config).map(|radius| radius + config.player.radius);
        if let Some(contact) = contact.filter(|contact| contact + MARGIN >= rules.build_reach) {
            let message = format!("keeps the raider {contact} pixels from its middle, out of reach for ever; allowed: under defense.build_reach less {MARGIN} and player.radius, which is {}", rules.build_reach - MARGIN - config.player.radius);
            found.push((format!("defense.{}.radius", slot.kind), message));
            continue;
        }
        let buys_it = |at: &Vec2| {
            let distance = at.distance(middles[index]);
            let is_nearest = || {
                middles
                    .iter()
                    .enumerate()
                    .all(|(other, it)| other == index || at.distance(*it) > distance + MARGIN)
            };
            distance <= rules.build_reach - MARGIN
                && at.distance(chamber.pad) > rules.pad_radius
                && is_nearest()
        };
        if !places.iter().any(buys_it) {
            let message = format!("this {} cannot be bought: wherever the raider can stand within defense.build_reach, another slot is nearer or the pad locks building; move it", slot.kind);
            found.push((format!("defense.slots[{index}]"), message));
        }
    }
    found.dedup();
    found
}

/// `None` for a gate, which friends walk through.
fn radius_of(slot: &Slot, config: &GameConfig) -> Option<f32> {
    (slot.kind != BuildingKind::Gate).then(|| config.defense.radius(slot.kind))
}

/// The sampled positions that a raider can walk to from the shaft.
fn standing_places(chamber: &Chamber, config: &GameConfig) -> Vec<Vec2> {
    let radius = config.player.radius;
    let slots = config.defense.slots.iter();
    let bodies: Vec<_> = slots
        .filter_map(|slot| Some((chamber.place_of(slot), radius_of(slot, config)? + radius)))
        .collect();
    let inset = radius * config.movement.wall_clearance;
    let entrance = chamber.rect.clamp(chamber.shaft.centre(), inset + MARGIN);
    let point = |place: IVec2| entrance + place.as_vec2() * STEP;
    let is_free = |place: &IVec2| {
        let at = point(*place);
        chamber.rect.contains_inset(at, inset)
            && bodies
                .iter()
                .all(|(middle, apart)| at.distance(*middle) >= *apart)
    };
    let onward = |&place: &IVec2| {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .map(|step| place + step)
            .into_iter()
            .filter(is_free)
    };
    let across = (chamber.shaft.max().x - entrance.x - inset) / STEP;
    let way_in = (-across as i32..=across as i32)
        .map(|x| IVec2::new(x, 0))
        .find(is_free);
    way_in.map_or(Vec::new(), |start| {
        bfs_reach(start, onward).map(point).collect()
    })
}
