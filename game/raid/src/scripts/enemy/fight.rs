//! A creature's combat while it sees a raider: weaving from side to side, the charged shot and the melee swat.

use super::walk::{Progress, MIN_PROGRESS};
use super::Enemy;
use crate::model::{Cause, EventKind, NoiseKind, Timer};
use crate::scripts::shots::{fire_volley, Charge, Shooter};
use crate::world::{RaiderInfo, World};
use crate::{actor::Tick, DT};
use assets::{Combat, GameConfig, RangedSettings};
use base::chance::Dice;
use base::grid::{angle_between, bearing, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fight {
    next_shot: Timer,
    next_swat: Timer,
    next_noise: Timer,
    weave_side: f32,
    next_flip: Timer,
    detour: Timer,
}

impl Fight {
    pub fn new(config: &GameConfig, dice: &mut Dice) -> Self {
        Self {
            next_shot: Timer(dice.number(config.combat.first_shot_delay)),
            weave_side: dice.sign(),
            ..Default::default()
        }
    }

    /// The shot timer pauses while the creature is calm, or a whole pack would fire its first shots together.
    pub fn cool_down(&mut self, is_roused: bool) {
        if is_roused {
            self.next_shot.tick();
        }
        for timer in [&mut self.next_swat, &mut self.next_noise, &mut self.detour] {
            timer.tick();
        }
    }
}

/// The widest aiming error, in radians, at which a charge starts. Beyond it the creature could not turn in time.
pub fn commit_arc(ranged: &RangedSettings, combat: &Combat) -> f32 {
    let aimable = combat.charge_turn
        * (ranged.charge_dur - combat.charge_lock_lead)
        * combat.charge_aim_margin;
    aimable.min(combat.charge_arc)
}

impl Enemy {
    pub fn shooter(&self) -> Option<Shooter<'_>> {
        Shooter::of(&self.body, &self.def, self.charge)
    }

    /// Seconds until it can swat again.
    pub fn next_swat(&self) -> f32 {
        self.fight.next_swat.0
    }

    pub(super) fn turn_rate(&self, toward: Vec2, world: &World) -> f32 {
        let combat = &world.config().combat;
        let rate = match self.def.ranged {
            _ if self.def.tier >= combat.heavy_tier => combat.turn_heavy,
            Some(_) => combat.turn_ranged,
            None => combat.turn_melee,
        };
        if toward.distance(self.body.at) < combat.turn_close_range {
            rate.max(combat.turn_close)
        } else {
            rate
        }
    }

    /// Fights, and returns the step that it wants.
    pub(super) fn chase(&mut self, quarry: &RaiderInfo, tick: &mut Tick) -> Vec2 {
        let target = quarry.body.at;
        if self.charge.is_none() {
            self.face(target - self.body.at, self.turn_rate(target, tick.world));
            self.swat(quarry, tick);
        }
        self.charge_shot(target, tick);
        self.weave(quarry, tick.world)
    }

    fn aiming_error(&self, target: Vec2) -> f32 {
        angle_between(self.body.facing, bearing(target - self.body.at)).abs()
    }

    fn swat(&mut self, quarry: &RaiderInfo, tick: &mut Tick) {
        let config = tick.world.config();
        let in_reach = self.body.gap_to(&quarry.body.collider()) <= config.combat.mob_melee_gap;
        let is_ready = self.def.melee && !self.fight.next_swat.is_running();
        if is_ready && in_reach && self.aiming_error(quarry.body.at) <= config.combat.mob_melee_arc
        {
            self.fight.next_swat =
                Timer(self.def.swat_interval(&config.combat) * config.enemy_scale.atk_cd_mul);
            self.body.since_attack = 0.0;
            tick.report(
                self.body.at,
                EventKind::Swung {
                    toward: quarry.body.at,
                },
            );
            tick.hurt(quarry.body.id, self.blow(Cause::Melee, tick.world));
            tick.noise(NoiseKind::MeleeClash, self.body.at);
        }
    }

    fn charge_shot(&mut self, target: Vec2, tick: &mut Tick) {
        let (config, def) = (tick.world.config(), self.def.clone());
        let Some(ranged) = def
            .ranged
            .as_ref()
            .filter(|ranged| target.distance(self.body.at) <= ranged.range)
        else {
            self.charge = None;
            return;
        };
        let Some(charge) = self.charge else {
            let has_just_swatted = self.body.since_attack == 0.0;
            if !self.fight.next_shot.is_running()
                && !has_just_swatted
                && self.aiming_error(target) <= commit_arc(ranged, &config.combat)
            {
                self.charge = Some(Charge::begin(ranged));
                tick.report(self.body.at, EventKind::Charging);
            }
            return;
        };

        self.charge = charge.advance(&mut self.body, target, ranged, &config.combat);
        if self.charge.is_none() {
            self.fight.next_shot = Timer(ranged.fire_cd * config.enemy_scale.atk_cd_mul);
            self.body.since_attack = 0.0;
            let blow = self.blow(Cause::Shot, tick.world);
            fire_volley(blow, &self.body, (&self.kind, &def), target, tick);
            if def.bomb.is_some() {
                tick.noise(NoiseKind::BombLob, self.body.at);
            } else if !self.fight.next_noise.is_running() {
                self.fight.next_noise = Timer(config.noise.gun_cd);
                tick.noise(NoiseKind::Gunshot, self.body.at);
            }
        }
    }

    /// How it wants to move, from 1 (toward the raider) to -1 (away).
    fn approach(&self, quarry: &RaiderInfo, config: &GameConfig) -> f32 {
        let rules = &config.mob;
        if self.def.ranged.is_none() {
            // It stops at half its reach, so that weaving does not take it out of reach again.
            let too_far =
                self.body.gap_to(&quarry.body.collider()) - config.combat.mob_melee_gap / 2.0;
            return (too_far / rules.melee_hold_band).clamp(-1.0, 1.0);
        }
        let standoff = (self.def.vis_r * rules.standoff_share).min(rules.standoff_max);
        let distance = quarry.body.at.distance(self.body.at);
        let out_of_range = self
            .def
            .ranged
            .as_ref()
            .is_some_and(|ranged| distance > ranged.range);
        match distance - standoff {
            too_far if too_far > rules.standoff_far || out_of_range => 1.0,
            too_far if too_far < -rules.standoff_near => -1.0,
            _ => 0.0,
        }
    }

    fn weave(&mut self, quarry: &RaiderInfo, world: &World) -> Vec2 {
        let (config, at) = (world.config(), self.body.at);
        if self.fight.next_flip.tick() {
            self.fight.next_flip = Timer(self.dice.number(config.mob.weave_flip));
            self.fight.weave_side = -self.fight.weave_side;
        }
        let (pace, sway) = if self.charge.is_some() {
            (config.combat.charge_speed, config.combat.charge_weave)
        } else {
            (1.0, 1.0)
        };
        let stride = self.speed(world) * pace * DT;
        let toward = (quarry.body.at - at).normalize_or_zero();
        let approach = self.approach(quarry, config);

        let is_wedged = || {
            let ahead =
                world
                    .grid
                    .slide(at, toward * stride, world.foe_footprint(self.body.radius));
            (ahead - at).dot(toward) < stride * MIN_PROGRESS
        };
        if approach > 0.0 && !self.fight.detour.is_running() && is_wedged() {
            self.fight.detour = Timer(config.mob.wedge_detour);
        }
        if approach > 0.0 && self.fight.detour.is_running() {
            if let Progress::Step(step) = self.follow_route(quarry.body.at, stride, world) {
                return step;
            }
        }
        self.walk.stop();
        let sideways = toward.perp() * self.fight.weave_side * config.mob.weave * sway;
        (toward * approach + sideways).clamp_length_max(1.0) * stride
    }
}
