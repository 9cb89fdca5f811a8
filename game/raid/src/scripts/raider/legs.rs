//! A raider's movement: steering, the dash and collisions.

use super::Raider;
use crate::model::{
    reached, Collider, EventKind, Intent, NoiseKind, RuleEvent, Status, Timer, MAX_SPEED,
};
use crate::{actor::Tick, world::World, DT};
use assets::{Movement, Stat, Trigger};
use base::grid::{bearing, heading, Cell, Tile, Vec2, TILE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Motion {
    pub invulnerable: Timer,

    dash: Option<Dash>,
    pub next_dash: Timer,
    next_loud_step: Timer,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Dash {
    direction: Vec2,
    elapsed: f32,
}

impl Motion {
    pub fn tick_while_down(&mut self) {
        self.dash = None;
        self.next_dash.tick();
        self.invulnerable.tick();
    }
}

/// How far a dash has come after `seconds`: its easing speed, integrated exactly.
fn dash_distance(seconds: f32, rules: &Movement) -> f32 {
    let seconds = seconds.min(rules.dodge_time);
    rules.dodge_speed * seconds * (1.0 - rules.dodge_ease * seconds / (2.0 * rules.dodge_time))
}

/// An occasion that carries the dash's direction, because the raider has moved on by the time the rules run.
fn dash_occasion(when: Trigger, at: Vec2, direction: Vec2) -> RuleEvent {
    RuleEvent::new(when, at).aimed(bearing(direction))
}

impl Raider {
    pub fn is_dashing(&self) -> bool {
        self.legs.dash.is_some()
    }

    pub fn can_dash(&self) -> bool {
        !self.is_dashing() && !self.legs.next_dash.is_running()
    }

    /// Seconds until the next dash.
    pub fn dash_cooldown(&self) -> f32 {
        self.legs.next_dash.0
    }

    pub fn is_invulnerable(&self) -> bool {
        self.legs.invulnerable.is_running()
    }

    pub fn is_webbed(&self) -> bool {
        self.body.statuses.has(Status::Webbed)
    }

    fn speed(&self, world: &World) -> f32 {
        let (config, rules) = (world.config(), &world.config().movement);
        let slowings = [
            (
                world.grid.tile_at(self.body.at) == Tile::Bush,
                rules.bush_speed,
            ),
            (self.is_webbed(), rules.web_speed),
            (self.is_lurking, config.lurk.speed),
            (
                world.board.is_corrupted(self.body.at),
                config.corruption.slow_mult
                    + (1.0 - config.corruption.slow_mult)
                        * (1.0 - self.scale(Stat::CorruptionHarm)).max(0.0),
            ),
        ];
        let base = rules.base_move
            * (1.0 + rules.speed_gain * self.stats.speed)
            * self.weapon.pace
            * self.crowd_drag(world)
            * self.scale(Stat::Speed)
            * self.ailments.scale(world, |it| it.speed);
        slowings
            .into_iter()
            .filter(|(applies, _)| *applies)
            .fold(base, |speed, (_, mult)| speed * mult)
            .min(MAX_SPEED)
    }

    /// The speed multiplier due to the wave mobs in melee reach.
    fn crowd_drag(&self, world: &World) -> f32 {
        let pursuit = &world.config().defense.pursuit;
        let (body, reach) = (&self.body, world.config().combat.mob_melee_gap);
        let near = world.board.wave_mobs.touching(body.at, body.radius + reach);
        let clinging = near.filter(|mob| body.gap_to(mob) <= reach).count();
        (1.0 - pursuit.drag * clinging as f32).max(pursuit.least_speed)
    }

    /// Moves the raider. Returns whether the raider is standing still by choice.
    pub(super) fn walk(&mut self, intent: Intent, tick: &mut Tick) -> bool {
        let (world, rules) = (tick.world, &tick.world.config().movement);
        self.is_lurking = intent.lurk || world.grid.tile_at(self.body.at) == Tile::Crawlway;
        if intent.steer != Vec2::ZERO && !self.is_dashing() {
            self.body.facing = bearing(intent.steer);
        }
        if intent.dash && self.can_dash() {
            let direction = intent.steer.normalize_or(heading(self.body.facing));
            self.legs.dash = Some(Dash {
                direction,
                elapsed: 0.0,
            });
            self.legs.next_dash =
                Timer(world.config().action_input.dash_cd * self.scale(Stat::DashCooldown));
            self.legs.invulnerable = Timer(rules.dodge_invuln);
            tick.report(self.body.at, EventKind::Dashed);
            tick.occur(
                self.body.id,
                dash_occasion(Trigger::Dash, self.body.at, direction),
            );
        }

        let is_still = !self.is_dashing() && intent.steer == Vec2::ZERO && !intent.stick_held;
        let step = match &mut self.legs.dash {
            Some(dash) => {
                let before = dash_distance(dash.elapsed, rules);
                dash.elapsed += DT;
                let after = dash_distance(dash.elapsed, rules);
                let step = world.config().effects.dash_step;
                if (before / step).ceil() < (after / step).ceil() {
                    tick.occur(
                        self.body.id,
                        dash_occasion(Trigger::DashStep, self.body.at, dash.direction),
                    );
                }
                dash.direction * (after - before)
            }
            None => intent.steer * self.speed(world) * DT,
        };
        self.legs
            .dash
            .take_if(|dash| reached(dash.elapsed, rules.dodge_time));
        for timer in [&mut self.legs.next_dash, &mut self.legs.invulnerable] {
            timer.tick();
        }
        self.body.move_to(self.advance(step, world));
        self.body.at = self.resolve_in_chamber(world);
        self.sound_steps(tick);
        is_still
    }

    fn sound_steps(&mut self, tick: &mut Tick) {
        let is_loud = !self.is_lurking
            && self.body.velocity != Vec2::ZERO
            && tick.world.grid.tile_at(self.body.at) == Tile::Loud;
        if self.legs.next_loud_step.tick() && is_loud {
            self.legs.next_loud_step = Timer(tick.world.config().noise.loud_step_cd);
            tick.noise(NoiseKind::LoudStep, self.body.at);
        }
    }

    /// The position after `step`. Moves one axis at a time, in pieces too short to tunnel through a body.
    pub(super) fn advance(&self, step: Vec2, world: &World) -> Vec2 {
        let (radius, feet) = (self.body.radius, world.friend_footprint(self.body.radius));
        let pieces = (step.length() / (radius / 2.0)).ceil();
        let mut at = self.body.at;
        for _ in 0..pieces as u32 {
            let past = (self.slide_round_building(at, step / pieces, world))
                .or_else(|| self.slide_past_door_frame(at, step / pieces, world));
            if let Some(past) = past {
                at = past;
                continue;
            }
            for axis in [Vec2::X, Vec2::Y] {
                let to = world.grid.slide(at, axis * step / pieces, feet);
                // Moving out of an overlap is always allowed, so the raider cannot get stuck.
                let blocks = |body: &Collider| {
                    to.distance(body.at) < (radius + body.radius).min(at.distance(body.at))
                };
                let meets_creature = world.config().combat.body_block
                    && world.board.creature_crowd.touching(to, radius).any(blocks);
                if !meets_creature && !world.board.buildings.iter().any(blocks) {
                    at = to;
                }
            }
        }
        at
    }

    /// If `stride` hits a building, the position after sliding along its side at full speed.
    fn slide_round_building(&self, at: Vec2, stride: Vec2, world: &World) -> Option<Vec2> {
        let (radius, buildings) = (self.body.radius, &world.board.buildings);
        let blocks = |to: Vec2, it: &Collider| {
            to.distance(it.at) < (radius + it.radius).min(at.distance(it.at))
        };
        let met = buildings.iter().find(|it| blocks(at + stride, it))?;
        let along = (at - met.at).perp().normalize_or_zero();
        let to = world.grid.slide(
            at,
            along * stride.length().copysign(along.dot(stride)),
            world.friend_footprint(radius),
        );
        let mut others = buildings
            .iter()
            .chain(world.board.creature_crowd.touching(to, radius));
        (!others.any(|it| blocks(to, it))).then_some(to)
    }

    /// If `stride` catches on a corner of a door or a crawlway, the position after a sidestep toward the middle of the gap.
    /// Either is one tile wide, which is too narrow to aim for with keys.
    fn slide_past_door_frame(&self, at: Vec2, stride: Vec2, world: &World) -> Option<Vec2> {
        let (grid, feet) = (&world.grid, world.friend_footprint(self.body.radius));
        let (reach, warren) = (world.config().doors.reach, &world.setup.warren);
        let doors = world
            .board
            .doors
            .iter()
            .map(|it| it.at)
            .chain(warren.side_doors.iter().map(|it| it.centre()));
        let crawlways = Cell::at(at)
            .around(1)
            .cells()
            .filter(|&it| grid.tile(it) == Tile::Crawlway);
        doors
            .chain(crawlways.map(Cell::centre))
            .find(|it| it.distance(at) < reach)?;
        let forward = match stride.x.abs() > stride.y.abs() {
            true => Vec2::X * stride.x.signum(),
            false => Vec2::Y * stride.y.signum(),
        };
        let is_caught = (grid.slide(at, stride, feet) - at).length() < stride.length() / 4.0;
        let ahead = Cell::at(at + forward * TILE);
        // A crawlway's mouth is easy to miss in the dark, so it also draws in a raider who walks into the wall beside it.
        let is_a_mouth = |it: &Cell| {
            grid.is_wall(ahead)
                && grid.tile(*it) == Tile::Crawlway
                && (it.centre() - at).reject_from_normalized(forward).length() < TILE
        };
        let beside =
            [forward.perp(), -forward.perp()].map(|side| Cell::at(ahead.centre() + side * TILE));
        let gap = beside
            .into_iter()
            .find(is_a_mouth)
            .unwrap_or(ahead)
            .centre();
        let sidestep = (gap - at).reject_from_normalized(forward);
        let to = grid.slide(at, sidestep.clamp_length_max(stride.length()), feet);
        let mut creatures = world.board.creature_crowd.touching(to, self.body.radius);
        (is_caught && grid.fits(gap, feet) && creatures.next().is_none()).then_some(to)
    }

    /// Keeps the raider out of the mob doors and the sealed shaft, and off a slot that has been
    /// built on. Every correction moves the raider toward the pad.
    pub(super) fn resolve_in_chamber(&self, world: &World) -> Vec2 {
        const EJECT_STRIDE: f32 = 2.0;
        let (mut at, radius) = (self.body.at, self.body.radius);
        let Some(chamber) = world.chamber() else {
            return at;
        };
        let inside = chamber
            .rect
            .clamp(at, world.friend_footprint(radius).half() + 0.01);
        if world.board.phase.is_sealed() {
            at = inside;
        } else if at.y < chamber.rect.max().y {
            at = Vec2::new(inside.x, inside.y.max(at.y));
        }
        let is_built_over = |at: Vec2| {
            world
                .board
                .buildings
                .iter()
                .any(|it| it.at.distance(at) < radius + it.radius)
        };
        while is_built_over(at) && at.distance(chamber.pad) > EJECT_STRIDE {
            at += (chamber.pad - at).clamp_length_max(EJECT_STRIDE);
        }
        at
    }
}
