//! A creature that has not seen the raider, as the screen shows it, and where it may look in the next seconds.

use base::grid::{angle_between, bearing, first_contact, Cone, Vec2};
use shadow_raiders::{ActorId, Enemy, EnemyState, Presence, Viewpoint};
use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::PI;

/// What a player assumes of a creature that is only sensed.
const USUAL_SIGHT: f32 = 170.0;
const USUAL_HALF_ANGLE: f32 = 1.1;
/// The weights given to a resting creature setting off toward its next stop, and to one with no known round turning any way.
const SETS_OFF: f32 = 0.7;
const TURNS_ANYWHERE: f32 = 0.8;
/// Seconds that a creature needs to turn round.
const TURN_TIME: f32 = 0.5;
/// Pixels a second by which the cone of a waking creature grows.
const WAKING: f32 = 90.0;

/// What the bot remembers of the creatures that it has seen.
#[derive(Default)]
pub(super) struct Scouted {
    /// Those that it has watched while lurking, when their rounds are drawn.
    pub rounds: BTreeSet<ActorId>,
    /// Each as it was last seen.
    last_seen: BTreeMap<ActorId, Watcher>,
}

#[derive(Clone)]
pub(super) struct Watcher {
    pub id: ActorId,
    /// Where it sees a raider who stands in light.
    pub cone: Cone,
    pub shadow_range: f32,
    pub sees_into_bushes: bool,
    pub earshot: Option<f32>,
    pub velocity: Vec2,
    /// Radians a second.
    pub spin: f32,
    /// It is known to stay where it is.
    pub keeps_its_place: bool,
    /// It has only ever been sensed, so its kind is unknown.
    pub is_a_stranger: bool,
    is_waking: bool,
    /// The corners that it is known to be walking to.
    path: Vec<Vec2>,
    /// Its round from the next stop on, if that is known.
    pub round: Vec<Vec2>,
    patrol_speed: f32,
}

/// One way in which a watcher may be looking at some moment.
#[derive(Clone, Copy)]
pub(super) struct Gaze {
    pub cone: Cone,
    pub shadow_range: f32,
    pub sees_into_bushes: bool,
    pub chance: f32,
}

impl Watcher {
    pub fn seen(enemy: &Enemy, raid: &Viewpoint, scouted: &mut Scouted) -> Self {
        let (def, state, is_lurking) = (&enemy.def, enemy.state(), raid.viewer().is_lurking);
        if is_lurking && raid.presence(enemy) == Presence::Seen {
            scouted.rounds.insert(enemy.body.id);
        }
        let is_scouted = scouted.rounds.contains(&enemy.body.id);
        let round = Vec::from_iter(
            enemy
                .round()
                .filter(|_| is_scouted && state == EnemyState::Patrol),
        );
        let knows_its_way =
            state == EnemyState::Patrol && is_scouted && (is_lurking || !round.is_empty());
        let cone = raid.cone_of(enemy);
        let search_spin = raid.assets().config.mob.search_spin;
        let watcher = Self {
            id: enemy.body.id,
            cone: match state {
                // Which way it will look around cannot be told at a glance.
                EnemyState::Search => Cone {
                    half_angle: cone.half_angle + search_spin / 2.0,
                    ..cone
                },
                _ => cone,
            },
            shadow_range: raid
                .shadow_range_of(enemy)
                .max(def.light.unwrap_or(0.0).min(cone.range)),
            sees_into_bushes: def.sees_into_bushes || enemy.alert() > 0.0,
            earshot: enemy.earshot(),
            velocity: enemy.body.velocity,
            spin: if state == EnemyState::Posted {
                def.sweep.to_radians()
            } else {
                0.0
            },
            keeps_its_place: state == EnemyState::Posted && (def.stationary || is_scouted),
            is_waking: enemy.wakefulness() > 0.0 && enemy.wakefulness() < 1.0,
            path: Vec::from_iter(enemy.path().filter(|_| knows_its_way)),
            round,
            patrol_speed: def.speed * raid.assets().config.mob.patrol_speed,
            is_a_stranger: false,
        };
        scouted.last_seen.insert(watcher.id, watcher.clone());
        watcher
    }

    /// Assumes that a moving creature looks where it is going, and that a standing one may look anywhere.
    /// One that was seen before keeps the senses that it showed then, and its facing if it has not moved.
    pub fn sensed(enemy: &Enemy, raid: &Viewpoint, scouted: &Scouted) -> Self {
        let (body, config) = (&enemy.body, &raid.assets().config);
        if let Some(before) = scouted
            .last_seen
            .get(&body.id)
            .filter(|it| enemy.alert() == 0.0 && !it.is_waking)
        {
            let has_stayed = before.cone.at == body.at && before.spin == 0.0;
            let (facing, half_angle) = match body.velocity {
                Vec2::ZERO if has_stayed => (before.cone.facing, before.cone.half_angle),
                Vec2::ZERO => (0.0, PI),
                velocity => (bearing(velocity), before.cone.half_angle),
            };
            let cone = Cone {
                at: body.at,
                facing,
                half_angle,
                range: before.cone.range,
            };
            return Self {
                cone,
                velocity: body.velocity,
                spin: 0.0,
                path: Vec::new(),
                round: Vec::new(),
                ..*before
            };
        }
        let half_angle = if body.velocity == Vec2::ZERO {
            PI
        } else {
            USUAL_HALF_ANGLE
        };
        // A roused creature's blip is red.
        let shadow_share = if enemy.alert() > 0.0 {
            1.0
        } else {
            config.light.shadow_sight
        };
        Self {
            id: body.id,
            cone: Cone {
                at: body.at,
                facing: bearing(body.velocity),
                half_angle,
                range: USUAL_SIGHT,
            },
            shadow_range: USUAL_SIGHT * shadow_share,
            sees_into_bushes: false,
            earshot: None,
            velocity: body.velocity,
            spin: 0.0,
            keeps_its_place: false,
            is_a_stranger: true,
            is_waking: false,
            path: Vec::new(),
            round: Vec::new(),
            patrol_speed: 0.0,
        }
    }

    /// Where it is after `seconds`, the way that it then walks, and for how long it has rested by then.
    fn after(&self, seconds: f32) -> (Vec2, f32, Option<f32>) {
        let (mut at, mut facing, speed) = (self.cone.at, self.cone.facing, self.velocity.length());
        if speed == 0.0 {
            return (at, facing + self.spin * seconds, Some(f32::INFINITY));
        } else if self.path.is_empty() {
            return (at + self.velocity * seconds, bearing(self.velocity), None);
        }
        let mut left = speed * seconds;
        for &corner in &self.path {
            let leg = corner.distance(at);
            facing = if leg > 1.0 {
                bearing(corner - at)
            } else {
                facing
            };
            if leg >= left {
                return (at + (corner - at).clamp_length_max(left), facing, None);
            }
            (at, left) = (corner, left - leg);
        }
        (at, facing, Some(left / speed))
    }

    /// Whether it stands within `distance` of a point, or its round leads it there.
    pub fn passes_within(&self, distance: f32, point: Vec2) -> bool {
        let corners = || {
            [self.cone.at]
                .into_iter()
                .chain(self.path.iter().chain(&self.round).copied())
        };
        let mut legs = corners().zip(
            corners()
                .skip(1)
                .chain([self.round.first().copied().unwrap_or(self.cone.at)]),
        );
        legs.any(|(from, to)| {
            first_contact(
                from,
                (to - from).normalize_or_zero(),
                from.distance(to),
                point,
                distance,
            )
            .is_some()
        })
    }

    /// Moves it on by `seconds`, as far as its way is known.
    pub fn advance(&mut self, seconds: f32) {
        let from = self.cone.at;
        self.cone.at = self.after(seconds).0;
        self.cone.facing += self.spin * seconds;
        let walked = self.cone.at.distance(from);
        let passed = self
            .path
            .iter()
            .take_while(|it| it.distance(from) < walked)
            .count();
        self.path
            .drain(..passed.min(self.path.len().saturating_sub(1)));
    }

    /// How it may be looking in `seconds`. `least_rest` is the shortest time for which a creature rests at a stop.
    pub fn gazes(&self, seconds: f32, least_rest: f32) -> impl Iterator<Item = Gaze> {
        let (at, facing, rested) = self.after(seconds);
        let growth = if self.is_waking {
            WAKING * seconds
        } else {
            0.0
        };
        let gaze = |at, facing, half_angle: f32, chance| Gaze {
            cone: Cone {
                at,
                facing,
                half_angle,
                range: self.cone.range + growth,
            },
            shadow_range: self.shadow_range + growth / 2.0,
            sees_into_bushes: self.sees_into_bushes,
            chance,
        };
        // A creature that turns sweeps its cone over all that lies between.
        let turning = |at, from: f32, to: f32, seconds: f32, chance| match seconds < TURN_TIME {
            true => {
                let turn = angle_between(from, to) * (2.0 * seconds / TURN_TIME).min(1.0);
                gaze(
                    at,
                    from + turn / 2.0,
                    self.cone.half_angle + turn.abs() / 2.0,
                    chance,
                )
            }
            false => gaze(at, to, self.cone.half_angle, chance),
        };
        let may_leave_for = rested
            .map(|it| (it - least_rest).min(seconds))
            .filter(|it| *it > 0.0);
        let other = match (may_leave_for, self.round.first()) {
            _ if self.keeps_its_place => None,
            (Some(time), Some(&stop)) => {
                // It may set off at any time in this span, so the middle of the span stands for all of it.
                let walked = (stop - at).clamp_length_max(self.patrol_speed * time * 0.7);
                Some(turning(
                    at + walked,
                    facing,
                    bearing(stop - at),
                    time / 2.0,
                    SETS_OFF,
                ))
            }
            (Some(time), None) => Some(gaze(at, facing, PI, TURNS_ANYWHERE * time.min(1.0))),
            (None, _) if self.path.is_empty() => Some(gaze(
                at,
                facing,
                PI,
                TURNS_ANYWHERE * seconds.min(1.0) / 4.0,
            )),
            (None, _) => None,
        };
        [turning(at, self.cone.facing, facing, seconds, 1.0)]
            .into_iter()
            .chain(other)
    }
}
