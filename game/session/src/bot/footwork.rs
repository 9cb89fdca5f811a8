//! Picks the bot's next step: scores a ring of directions by progress minus risk, and takes the best.
//! A bot that can still stay unseen leaves the step to `sneaking`.

use super::dangers::{Dangers, MELEE};
use super::{aim::StepPlan, observation::Observation, sneaking, Policy};
use base::grid::{heading, Vec2, TILE};
use shadow_raiders::Intent;
use std::f32::consts::TAU;

const DIRECTIONS: u32 = 16;
/// How far ahead a step is judged, in seconds.
const HORIZON: f32 = 0.3;

// Score weights. A full step toward the goal scores 1.

const CORNERED: f32 = 0.9;
const BLOCKED: f32 = 1.5;
const ON_A_HAZARD: f32 = 2.5;
const IN_COVER: f32 = 0.6;
const STEADINESS: f32 = 0.08;
// The score of a full step toward the goal during a fight.
const IN_A_FIGHT: f32 = 0.15;
const FALLING_BACK: f32 = 0.6;

pub(super) fn step(
    known: &Observation,
    aim: &StepPlan,
    policy: Policy,
    last_steer: Vec2,
) -> Intent {
    let (at, raider) = (known.at(), known.raider);
    let is_fighting = known.is_fighting();
    let dangers = Dangers::around(known);
    let is_alone = known.watchers().next().is_none();
    if policy.is_stealthy()
        && aim.caution > 0.0
        && !is_alone
        && !is_fighting
        && !known.seen.is_hunted
    {
        let intent = sneaking::step(known, aim, last_steer);
        if !dangers.is_about_to_hurt(known, intent.steer) {
            return intent;
        }
    }
    let stride = known.config.movement.base_move * HORIZON;
    let toward = aim.toward.map(|goal| (goal - at).normalize_or_zero());
    let eagerness = match is_fighting && !aim.presses_on {
        true if aim.falls_back => FALLING_BACK,
        true => IN_A_FIGHT,
        false => 1.0,
    };

    let score = |direction: Vec2| {
        let end = known.grid.slide(at, direction * stride, known.footprint());
        let progress = toward.map_or(-0.3 * direction.length(), |toward| {
            // A wall beyond the goal is no reason not to walk to the goal.
            let is_near = aim.toward.is_some_and(|goal| goal.distance(at) < stride);
            toward.dot(if is_near {
                direction
            } else {
                (end - at) / stride
            })
        });
        let mut score = eagerness * progress + STEADINESS * direction.dot(last_steer)
            - dangers.risk(known, end, HORIZON);
        if direction != Vec2::ZERO && dangers.is_blocked(known, direction, stride / 2.0) {
            score -= BLOCKED;
        }
        if known.is_hazardous(end) || known.is_hazardous(at.midpoint(end)) {
            score -= ON_A_HAZARD;
        }
        // While reloading, prefer a spot that a ranged attacker cannot see.
        if raider.reloading().is_some()
            && known
                .attackers()
                .any(|it| it.def.ranged.is_some() && !known.grid.clear_line(it.body.at, end))
        {
            score += IN_COVER;
        }
        if is_fighting {
            score -= CORNERED * crampedness(known, end);
        }

        score
    };
    let ring = || (0..DIRECTIONS).map(|index| heading(index as f32 * TAU / DIRECTIONS as f32));

    let is_calm = dangers.is_empty()
        && !known.is_hazardous(at + toward.unwrap_or_default() * stride / 2.0)
        && !is_fighting;
    let steer = if is_calm {
        toward.unwrap_or_default()
    } else {
        best(ring().chain(toward).chain([Vec2::ZERO]), score)
    };

    let mut intent = Intent::steering(steer);
    // Holding the stick keeps the bow lowered, so the bot does not start a fight while it waits.
    intent.stick_held = !aim.shoots && policy != Policy::Brawl;
    let dash_length = known.config.movement.dodge_speed * known.config.movement.dodge_time / 2.0;
    if raider.can_dash() && dangers.is_about_to_hurt(known, steer) {
        let escape = |direction: Vec2| {
            let end = known
                .grid
                .slide(at, direction * dash_length, known.footprint());
            let blocked =
                if dangers.is_blocked(known, direction, dash_length) || known.is_hazardous(end) {
                    MELEE
                } else {
                    0.0
                };
            eagerness * toward.unwrap_or_default().dot(direction)
                - dangers.risk(known, end, HORIZON)
                - CORNERED * crampedness(known, end)
                - blocked
        };
        (intent.steer, intent.dash) = (best(ring(), escape), true);
    } else if aim.presses_on || (is_alone && !is_fighting) {
        // A dash is also the fastest way to cover a straight stretch.
        intent.dash = raider.can_dash()
            && aim
                .toward
                .is_some_and(|goal| goal.distance(at) > dash_length * 1.2)
            && toward == Some(steer)
            && !known.is_hazardous(at + steer * dash_length);
    }
    intent
}

fn best(directions: impl Iterator<Item = Vec2>, score: impl Fn(Vec2) -> f32) -> Vec2 {
    let scored = directions.map(|direction| (direction, score(direction)));
    scored
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(Vec2::ZERO, |(direction, _)| direction)
}

/// From 0 in the open to 1 in a corner.
fn crampedness(known: &Observation, at: Vec2) -> f32 {
    const ROOMY: f32 = 3.0 * TILE;
    let shortfall = |direction: Vec2| 1.0 - known.grid.cast(at, direction, ROOMY) / ROOMY;
    [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
        .map(shortfall)
        .iter()
        .map(|it| it * it)
        .sum::<f32>()
        / 2.0
}
