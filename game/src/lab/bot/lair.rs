//! The bot in a lair: it stalks the boss while that is unaware, and then keeps it in range and in line.

use super::{Aim, Observation};
use crate::grid::{Vec2, TILE};

/// It closes to this share of its bow's range.
const FIRING_RANGE: f32 = 0.85;

/// `None` unless a boss's fight is on.
pub(super) fn aim(known: &Observation) -> Option<Aim> {
    let (boss, at) = (known.boss()?, known.at());
    let place = known
        .seen
        .creatures
        .iter()
        .find(|it| it.body.id == boss.body.id)
        .map_or(boss.body.at, |it| it.body.at);
    let has_a_shot = place.distance(at) < FIRING_RANGE * known.raider.weapon.range
        && known.grid.clear_line(at, place);
    let is_straying = known
        .lair()
        .is_some_and(|it| !it.contains_inset(at, TILE / 2.0));
    let toward = (!has_a_shot || is_straying).then(|| way_to(place, known));
    Some(Aim {
        toward,
        falls_back: true,
        shoots: true,
        ..Default::default()
    })
}

fn way_to(goal: Vec2, known: &Observation) -> Vec2 {
    let corners = known
        .grid
        .route(known.at(), goal, known.feet())
        .unwrap_or_default();
    corners
        .into_iter()
        .find(|it| it.distance(known.at()) > TILE / 4.0)
        .unwrap_or(goal)
}
