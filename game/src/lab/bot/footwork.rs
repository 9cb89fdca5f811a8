//! Picks the bot's next step: of a ring of directions, the one with the best trade of headway for risk.

use super::{Aim, Glance, Policy};
use crate::grid::{first_contact, heading, Vec2, TILE};
use crate::input::Intent;
use crate::raid::{Body, HazardKind};
use std::f32::consts::TAU;

const DIRECTIONS: u32 = 16;
/// How far ahead a step is judged, in seconds.
const HORIZON: f32 = 0.3;

// Weights, against 1 for a full step toward the goal.
const BLADE: f32 = 3.0;
const SHOT: f32 = 3.0;
const HAZARD: f32 = 5.0;
const CONE: f32 = 2.5;
const CORNERED: f32 = 0.9;
const BLOCKED: f32 = 1.5;
const STEADINESS: f32 = 0.08;

pub(super) fn step(glance: &Glance, aim: &Aim, policy: Policy, last_steer: Vec2) -> Intent {
    let (at, raider) = (glance.at(), glance.raider);
    let is_fighting = glance.is_fighting();
    let minds_cones = policy == Policy::Sneak && !raider.is_hunted && !aim.presses_on;
    let scene = Scene::around(glance);
    let stride = glance.config.movement.base_move * HORIZON;
    let toward = aim.toward.map(|goal| (goal - at).normalize_or_zero());
    let eagerness = if is_fighting && !aim.presses_on {
        0.15
    } else {
        1.0
    };

    let score = |direction: Vec2| {
        let end = glance.grid.slide(at, direction * stride, glance.feet());
        let headway = toward.map_or(-0.3 * direction.length(), |toward| {
            // A wall beyond the goal is no reason not to walk to the goal.
            let is_near = aim.toward.is_some_and(|goal| goal.distance(at) < stride);
            toward.dot(if is_near {
                direction
            } else {
                (end - at) / stride
            })
        });
        let mut score = eagerness * headway + STEADINESS * direction.dot(last_steer)
            - scene.risk(glance, end, HORIZON);
        if direction != Vec2::ZERO && scene.is_blocked(glance, direction, stride / 2.0) {
            score -= BLOCKED;
        }
        if is_fighting {
            score -= CORNERED * crampedness(glance, end);
        }
        if minds_cones && glance.is_exposed(end, raider.body.radius) {
            score -= CONE;
        }
        score
    };
    let ring = || (0..DIRECTIONS).map(|index| heading(index as f32 * TAU / DIRECTIONS as f32));
    let best = |choices: &mut dyn Iterator<Item = Vec2>, score: &dyn Fn(Vec2) -> f32| {
        choices
            .map(|direction| (direction, score(direction)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Vec2::ZERO, |(direction, _)| direction)
    };
    let is_calm = scene.is_empty() && !is_fighting && !(minds_cones && !glance.cones.is_empty());
    let steer = if is_calm {
        toward.unwrap_or_default()
    } else {
        best(&mut ring().chain(toward).chain([Vec2::ZERO]), &score)
    };

    let mut intent = Intent::steering(steer);
    // A finger resting on the stick keeps the bow down, so that waiting starts no fight.
    intent.stick_held = !aim.shoots && policy != Policy::Brawl;
    let dash_length = glance.config.movement.dodge_speed * glance.config.movement.dodge_time / 2.0;
    if raider.can_dash() && scene.is_about_to_hurt(glance, steer) {
        let escape = |direction: Vec2| {
            let end = glance
                .grid
                .slide(at, direction * dash_length, glance.feet());
            let blocked = if scene.is_blocked(glance, direction, dash_length) {
                BLADE
            } else {
                0.0
            };
            eagerness * toward.unwrap_or_default().dot(direction)
                - scene.risk(glance, end, HORIZON)
                - CORNERED * crampedness(glance, end)
                - blocked
        };
        (intent.steer, intent.dash) = (best(&mut ring(), &escape), true);
    } else if aim.presses_on || (glance.cones.is_empty() && !is_fighting) {
        // A dash is also the quickest way along a straight.
        intent.dash = aim
            .toward
            .is_some_and(|goal| goal.distance(at) > dash_length * 1.2)
            && toward == Some(steer);
    }
    intent
}

/// From 0 in the open to 1 in a corner.
fn crampedness(glance: &Glance, at: Vec2) -> f32 {
    const ROOMY: f32 = 3.0 * TILE;
    let shortfall = |direction: Vec2| 1.0 - glance.grid.cast(at, direction, ROOMY) / ROOMY;
    [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
        .map(shortfall)
        .iter()
        .map(|it| it * it)
        .sum::<f32>()
        / 2.0
}

/// Something that swats.
struct Blade {
    at: Vec2,
    speed: f32,
    /// Between centres.
    reach: f32,
    ready_in: f32,
    /// Its damage, against a tenth of the raider's health.
    weight: f32,
}

/// A shot in flight or about to be.
struct Line {
    from: Vec2,
    direction: Vec2,
    width: f32,
    speed: f32,
    is_in_flight: bool,
}

/// The dangers near enough to matter.
struct Scene {
    blades: Vec<Blade>,
    lines: Vec<Line>,
    solids: Vec<(Vec2, f32)>,
    has_hazards: bool,
}

impl Scene {
    fn around(glance: &Glance) -> Self {
        const NEAR: f32 = 5.0 * TILE;
        let (at, me) = (glance.at(), &glance.raider.body);
        let blade = |body: &Body, speed: f32, atk: f32, ready_in: f32| Blade {
            at: body.at,
            speed,
            reach: body.radius + me.radius + glance.config.combat.mob_melee_gap,
            ready_in,
            weight: (atk / (me.max_hp / 10.0)).clamp(0.4, 1.0),
        };
        let creatures = glance
            .attackers()
            .filter(|it| it.def.melee)
            .map(|it| blade(&it.body, it.def.speed, me.max_hp, it.next_swat()));
        let mobs = glance
            .mobs
            .iter()
            .map(|it| blade(&it.body, it.def.speed, it.def.atk, it.next_swat()));

        let shots = glance.shots.iter().map(|it| Line {
            from: it.at,
            direction: it.direction,
            width: it.radius + me.radius,
            speed: it.speed,
            is_in_flight: true,
        });
        let frozen = glance
            .creatures
            .iter()
            .filter(|it| it.charge.is_some_and(|charge| charge.is_frozen));
        let charges = frozen
            .filter_map(|it| Some((it, it.def.ranged.as_ref()?)))
            .flat_map(|(it, ranged)| {
                it.charge_lines().map(|angle| Line {
                    from: it.body.at,
                    direction: heading(angle),
                    width: ranged.shot_radius + me.radius,
                    speed: ranged.shot_speed,
                    is_in_flight: false,
                })
            });
        let solids = glance.fixtures().chain(
            glance
                .creatures
                .iter()
                .map(|it| (it.body.at, it.body.radius)),
        );
        Self {
            blades: creatures
                .chain(mobs)
                .filter(|blade| blade.at.distance(at) < NEAR)
                .collect(),
            lines: shots.chain(charges).collect(),
            solids: solids
                .filter(|(centre, _)| centre.distance(at) < NEAR)
                .collect(),
            has_hazards: !glance.hazards.is_empty(),
        }
    }

    fn is_empty(&self) -> bool {
        self.blades.is_empty()
            && self.lines.is_empty()
            && self.solids.is_empty()
            && !self.has_hazards
    }

    fn is_blocked(&self, glance: &Glance, direction: Vec2, distance: f32) -> bool {
        let (at, radius) = (glance.at(), glance.raider.body.radius);
        let ahead = self
            .solids
            .iter()
            .filter(|(centre, _)| (*centre - at).dot(direction) > 0.0);
        ahead.into_iter().any(|&(centre, size)| {
            first_contact(at, direction, distance, centre, size + radius).is_some()
        })
    }

    /// How bad it is to be at `end` in `seconds`.
    fn risk(&self, glance: &Glance, end: Vec2, seconds: f32) -> f32 {
        const WARY: f32 = 70.0;
        let closeness = |gap: f32, wary: f32| (1.0 - gap / wary).max(0.0);
        let blades = self.blades.iter().map(|it| {
            let near = closeness(it.at.distance(end) - it.reach - it.speed * seconds, WARY);
            BLADE * it.weight * near * near / 2.0
        });
        let lines = self.lines.iter().map(|it| {
            let (offset, margin) = (end - it.from, it.width + TILE / 4.0);
            let is_ahead = offset.dot(it.direction) > -it.width;
            if is_ahead {
                SHOT * closeness(offset.perp_dot(it.direction).abs(), margin).sqrt()
            } else {
                0.0
            }
        });
        let hazards = glance
            .hazards
            .iter()
            .map(|it| HAZARD * closeness(it.at.distance(end), it.radius + TILE / 4.0).sqrt());
        blades.chain(lines).chain(hazards).sum()
    }

    /// Whether something will land before walking along `steer` can avoid it.
    fn is_about_to_hurt(&self, glance: &Glance, steer: Vec2) -> bool {
        const SOON: f32 = 0.15;
        let at = glance.at();
        let soon = glance.grid.slide(
            at,
            steer * glance.config.movement.base_move * SOON,
            glance.feet(),
        );
        let swats =
            |it: &Blade| it.ready_in <= SOON && it.at.distance(soon) < it.reach + it.speed * SOON;
        let strikes = |it: &Line| {
            it.is_in_flight
                && first_contact(
                    it.from,
                    it.direction,
                    it.speed * SOON,
                    at.midpoint(soon),
                    it.width,
                )
                .is_some()
        };
        let mut bombs = glance
            .hazards
            .iter()
            .filter(|it| it.kind != HazardKind::Fire && it.lifetime - it.age < 2.0 * SOON);
        self.blades.iter().any(swats)
            || self.lines.iter().any(strikes)
            || bombs.any(|it| it.at.distance(soon) < it.radius)
    }
}
