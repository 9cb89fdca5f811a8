//! The bot in a boss fight: it stays inside the lair and keeps the boss in range and in line of sight.

use super::{aim::StepPlan, observation::Observation};
use base::grid::TILE;

/// The bot approaches to this fraction of its bow's range.
const FIRING_RANGE: f32 = 0.85;

/// `None` unless a boss fight is under way.
pub(super) fn aim(known: &Observation) -> Option<StepPlan> {
    let (boss, at) = (known.boss()?, known.at());
    let place = known
        .seen
        .creature_by_id(boss.body.id)
        .map_or(boss.body.at, |it| it.body.at);
    let has_a_shot = place.distance(at) < FIRING_RANGE * known.raider.weapon.range
        && known.grid.clear_line(at, place);
    let is_straying = known
        .lair()
        .is_some_and(|it| !it.contains_inset(at, TILE / 2.0));
    let toward = (!has_a_shot || is_straying).then(|| known.next_corner(place));
    Some(StepPlan {
        toward,
        falls_back: true,
        // A doorway is cramped, and a fight from outside it never ends, since the boss calms and heals.
        presses_on: is_straying,
        shoots: true,
        ..Default::default()
    })
}
