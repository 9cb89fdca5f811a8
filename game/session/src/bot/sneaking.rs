//! How a bot that wants to stay unseen picks its next step. It tries a few moves against where each watcher may
//! look in the next two seconds: go on, wait, step aside, or dash away.

use super::{aim::StepPlan, observation::Observation, watcher::Gaze};
use base::grid::{angle_between, bearing, heading, Cell, Tile, Vec2, TILE};
use shadow_raiders::Intent;
use std::f32::consts::TAU;

/// The moments at which a move is judged, in seconds, each with its weight.
const MOMENTS: [(f32, f32); 7] = [
    (0.15, 1.0),
    (0.35, 1.0),
    (0.6, 0.9),
    (0.9, 0.7),
    (1.2, 0.5),
    (1.6, 0.3),
    (2.1, 0.15),
];
const DIRECTIONS: u32 = 12;
/// Seconds for which a step aside lasts.
const SIDESTEPS: [f32; 2] = [0.4, 1.1];
/// The risk fades over this many pixels beyond a cone, which allows for imprecise steering.
const MARGIN: f32 = 34.0;
/// A spot that a slip of this many pixels would bring out of cover has this share of the risk.
const SLIP: f32 = 14.0;
const AT_A_CORNER: f32 = 0.3;
/// What a player assumes of a stranger's hearing, in pixels.
const USUAL_EARSHOT: f32 = 80.0;
/// Score weights. Going on toward the goal scores 1.
const SEEN: f32 = 20.0;
const STEADINESS: f32 = 0.06;
const DASH: f32 = 0.8;
const BLOCKED: f32 = 1.5;
/// Watchers further than this many pixels beyond their range do not matter yet.
const FAR: f32 = 5.0 * TILE;

type Track = [Vec2; MOMENTS.len()];

struct Forecast<'a> {
    known: &'a Observation<'a>,
    /// By moment.
    gazes: [Vec<Gaze>; MOMENTS.len()],
}

impl<'a> Forecast<'a> {
    fn of(known: &'a Observation<'a>) -> Self {
        let (config, at) = (known.config, known.at());
        let least_rest = config.combat.patrol_hold * config.mob.dwell_jitter.min;
        let near = || {
            known
                .watchers()
                .filter(|it| it.cone.at.distance(at) < it.cone.range + FAR)
        };
        let gazes = MOMENTS.map(|(seconds, _)| {
            near()
                .flat_map(|it| it.gazes(seconds, least_rest))
                .collect()
        });
        Self { known, gazes }
    }

    /// From 0 well outside the gaze to its chance inside it.
    fn risk_from(&self, gaze: &Gaze, at: Vec2) -> f32 {
        let (offset, cone) = (at - gaze.cone.at, gaze.cone);
        if offset.length_squared() > (cone.range + MARGIN).powi(2) || cone.range == 0.0 {
            return 0.0;
        }
        let distance = offset.length();
        let beside =
            (angle_between(cone.facing, bearing(offset)).abs() - cone.half_angle) * distance;
        if beside > MARGIN {
            return 0.0;
        }
        let gap = (distance
            - self
                .known
                .sight_at(at, cone.range, gaze.shadow_range, gaze.sees_into_bushes))
        .max(beside);
        if gap >= MARGIN {
            return 0.0;
        }
        let aside = offset.perp().normalize_or_zero() * SLIP;
        let has_a_line =
            |at: Vec2| !self.known.grid.is_wall(Cell::at(at)) && self.known.has_a_line(cone.at, at);
        let in_the_open = match has_a_line(at) {
            true => 1.0,
            false if has_a_line(at + aside) || has_a_line(at - aside) => AT_A_CORNER,
            false => 0.0,
        };
        in_the_open * gaze.chance * (1.0 - gap / MARGIN).min(1.0).powi(2)
    }

    fn risk(&self, track: &Track) -> f32 {
        let at_moment = |((gazes, &at), (_, weight)): ((&Vec<Gaze>, &Vec2), (f32, f32))| {
            weight
                * gazes.iter().fold(0.0, |most, it| match it.chance > most {
                    true => self.risk_from(it, at).max(most),
                    false => most,
                })
        };
        self.gazes
            .iter()
            .zip(track)
            .zip(MOMENTS)
            .map(at_moment)
            .sum()
    }
}

/// Where a raider is at each moment who follows `corners` at `speed`.
fn along(mut at: Vec2, corners: impl Iterator<Item = Vec2>, speed: f32) -> Track {
    let (mut corners, mut now) = (corners.peekable(), 0.0);
    MOMENTS.map(|(seconds, _)| {
        let mut left = speed * (seconds - std::mem::replace(&mut now, seconds));
        while let Some(corner) = corners.next_if(|it| it.distance(at) <= left) {
            (left, at) = (left - corner.distance(at), corner);
        }
        at += corners
            .peek()
            .map_or(Vec2::ZERO, |it| (*it - at).clamp_length_max(left));
        at
    })
}

/// Whether walking on would be heard, or would stab a creature that the bot means to spare.
fn must_lurk(known: &Observation, aim: &StepPlan) -> bool {
    let (at, combat) = (known.at(), &known.config.combat);
    let is_loud = [Vec2::ZERO, known.raider.body.velocity * 0.3]
        .into_iter()
        .any(|it| known.grid.tile_at(at + it) == Tile::Loud);
    let is_heard = known.watchers().any(|it| {
        it.earshot
            .or(it.is_a_stranger.then_some(USUAL_EARSHOT))
            .is_some_and(|range| it.cone.at.distance(at) < range + 1.5 * TILE)
    });
    let stab_reach = combat.melee_reach + known.raider.body.radius + TILE / 2.0;
    let would_stab = (known.seen.creatures.iter())
        .any(|it| it.body.at.distance(at) < stab_reach + it.body.radius);
    match would_stab {
        true => !aim.stabs,
        false => is_heard || is_loud,
    }
}

/// Whether lurking would show something: the rounds of creatures in sight, or what a nearby stranger is.
fn wants_a_look(known: &Observation) -> bool {
    let (at, reach) = (known.at(), known.config.lurk.door_reach);
    let is_ahead = |it: Vec2| {
        it.distance(at) < reach && (it - at).dot(heading(known.raider.body.facing)) > 0.0
    };
    let mut strangers = known.seen.sensed.iter().filter(|it| it.is_a_stranger);
    known.seen.has_unscouted
        || strangers
            .any(|it| it.cone.at.distance(at) < it.cone.range || known.doorways().any(is_ahead))
}

pub(super) fn step(known: &Observation, aim: &StepPlan, last_steer: Vec2) -> Intent {
    let (at, config, feet) = (known.at(), known.config, known.footprint());
    let (forecast, must_lurk) = (Forecast::of(known), must_lurk(known, aim));
    let is_slow = must_lurk || known.grid.tile_at(at) == Tile::Crawlway;
    let speed = known.walking_speed() * if is_slow { config.lurk.speed } else { 1.0 };
    let toward = aim
        .toward
        .map_or(Vec2::ZERO, |it| (it - at).normalize_or_zero());
    let caution = SEEN * aim.caution;
    let hindrance = |steer: Vec2, end: Vec2| {
        let meets_a_body = known.bodies().any(|(centre, radius)| {
            centre.distance(at + steer * TILE / 2.0)
                < (radius + known.raider.body.radius).min(centre.distance(at))
        });
        BLOCKED * f32::from(meets_a_body || known.crosses_a_hazard(at, end))
    };

    let corners = || aim.toward.into_iter().chain(aim.onward.iter().copied());
    let going_on = forecast.risk(&along(at, corners(), speed));
    let mut best = (
        1.0 - caution * going_on - hindrance(toward, at + toward * TILE / 4.0),
        toward,
        false,
    );
    let is_clear = best.0 == 1.0;
    let mut consider = |steer: Vec2, is_a_dash: bool, score: f32| {
        let score = score + STEADINESS * steer.dot(last_steer);
        best = if score > best.0 {
            (score, steer, is_a_dash)
        } else {
            best
        };
    };
    let waiting = if is_clear {
        0.0
    } else {
        forecast.risk(&[at; MOMENTS.len()])
    };
    if !is_clear {
        consider(Vec2::ZERO, false, -caution * waiting);
        let dash_length = config.movement.dodge_speed * config.movement.dodge_time / 2.0;
        let may_dash = known.raider.can_dash() && waiting > 0.5 && going_on > 0.5;
        for steer in (0..DIRECTIONS).map(|it| heading(it as f32 * TAU / DIRECTIONS as f32)) {
            let walks = SIDESTEPS.map(|seconds| (speed * seconds, speed, false));
            let dash = may_dash.then_some((
                dash_length,
                2.0 * dash_length / config.movement.dodge_time,
                true,
            ));
            for (length, speed, is_a_dash) in walks.into_iter().chain(dash) {
                let end = known.grid.nearest_floor(
                    at + steer * known.grid.cast(at, steer, length),
                    at,
                    feet,
                );
                let progress = 0.6 * toward.dot(end - at) / length
                    - 0.1
                    - hindrance(steer, end)
                    - DASH * f32::from(is_a_dash);
                if end.distance(at) > TILE / 4.0 {
                    consider(
                        steer,
                        is_a_dash,
                        progress - caution * forecast.risk(&along(at, [end].into_iter(), speed)),
                    );
                }
            }
        }
    }
    let (_, steer, dash) = best;
    let has_time_to_look = || {
        let slowly = along(at, corners(), known.walking_speed() * config.lurk.speed);
        steer == toward && !aim.stabs && wants_a_look(known) && forecast.risk(&slowly) <= going_on
    };
    let lurk =
        !aim.shoots && (must_lurk || (steer == Vec2::ZERO && !aim.stabs) || has_time_to_look());
    Intent {
        dash,
        lurk,
        stick_held: !aim.shoots,
        ..Intent::steering(steer)
    }
}
