//! The bow. At peace the raider must stand still and draw before shooting; at war it fires on the move.

use super::targets::{Candidate, Target, TargetKind};
use super::Raider;
use crate::model::{reached, ActorId, Blow, Cause, EventKind, NoiseKind, RuleEvent, Timer};
use crate::scripts::shots::{fan, Arrow, Flight, Projectile};
use crate::{actor::Tick, DT};
use assets::{Stat, Trigger};
use base::grid::{bearing, heading};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Engagement {
    #[default]
    Peace,
    /// The share of the draw that is done.
    Drawing(f32),
    War,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bow {
    /// The bow has a target and is allowed to shoot, whether or not an arrow is ready.
    pub is_firing: bool,
    /// What the player has asked the bow to shoot.
    pub mark: Option<ActorId>,
    still_for: f32,
    drawn_for: f32,
    next_shot: Timer,
    next_noise: Timer,
    reload: Option<Timer>,
}

impl Raider {
    /// The share of a reload that is done.
    pub fn reloading(&self) -> Option<f32> {
        self.bow
            .reload
            .map(|left| 1.0 - left.0 / self.weapon.reload)
    }

    pub(super) fn use_bow(&mut self, is_still: bool, is_at_war: bool, tick: &mut Tick) {
        let combat = &tick.world.config().combat;
        let is_planted = is_still && reached(self.bow.still_for, combat.plant_time);
        self.bow.still_for = if is_still {
            self.bow.still_for + DT
        } else {
            0.0
        };
        self.bow.next_shot.tick();
        self.bow.next_noise.tick();

        // A raider who is cracking a container does not also draw the bow.
        let is_asked = self
            .marked(tick.world)
            .is_some_and(|it| it.quarry == TargetKind::Thing || is_planted);
        let is_raised = !self.is_in_melee()
            && !self.is_lurking
            && (is_at_war || is_asked || (is_planted && self.cracking.is_none()));
        let chosen = if is_raised {
            self.choose_target(is_at_war, tick.world)
        } else {
            None
        };
        let needs_draw =
            !is_at_war && chosen.is_some_and(|it| it.quarry == TargetKind::BlindCreature);
        let is_same_target = chosen.map(|it| it.body.id) == self.target.map(|target| target.id);
        if !needs_draw || !is_same_target {
            self.bow.drawn_for = 0.0;
        }
        if needs_draw {
            if self.bow.drawn_for == 0.0 {
                tick.report(self.body.at, EventKind::Drawing);
            }
            self.bow.drawn_for += DT;
        }

        self.target = chosen.map(|it| Target {
            id: it.body.id,
            at: it.body.at,
            is_woken_nest: it.quarry == TargetKind::WokenNest,
        });
        let aim_time = combat.aim_time * self.scale(Stat::DrawTime);
        self.bow.is_firing =
            chosen.is_some() && (!needs_draw || reached(self.bow.drawn_for, aim_time));
        self.engagement = match needs_draw {
            _ if is_at_war || self.bow.is_firing => Engagement::War,
            true => Engagement::Drawing(self.bow.drawn_for / aim_time),
            false => Engagement::Peace,
        };
        if let Some(target) = self.target.filter(|_| is_still) {
            self.body.facing = bearing(target.at - self.body.at);
        }

        self.reload(tick);
        let is_ready = self.bow.is_firing
            && self.ammo > 0
            && !self.bow.next_shot.is_running()
            && !self.is_dashing();
        if let Some(target) = chosen.filter(|_| is_ready) {
            self.shoot(target, tick);
        }
    }

    /// The draw and the aim are lost. A reload that has begun runs to its end.
    pub(super) fn tick_bow_while_down(&mut self) {
        let bow = &mut self.bow;
        (bow.is_firing, bow.still_for, bow.drawn_for) = (false, 0.0, 0.0);
        self.engagement = Engagement::Peace;
        bow.next_shot.tick();
        bow.next_noise.tick();
        if bow.reload.take_if(Timer::tick).is_some() {
            self.ammo = self.weapon.mag;
        }
    }

    /// An empty magazine must be reloaded; a part-spent one is topped up while there is nothing to shoot.
    fn reload(&mut self, tick: &mut Tick) {
        let wants_reload = self.ammo == 0 || (self.ammo < self.weapon.mag && self.target.is_none());
        match &mut self.bow.reload {
            _ if !wants_reload => self.bow.reload = None,
            Some(left) => {
                if left.tick() {
                    (self.ammo, self.bow.reload) = (self.weapon.mag, None);
                }
            }
            None => {
                self.bow.reload = Some(Timer(self.weapon.reload - DT));
                tick.report(self.body.at, EventKind::Reloading);
            }
        }
    }

    fn shoot(&mut self, target: Candidate, tick: &mut Tick) {
        let (world, weapon, at) = (tick.world, &self.weapon, self.body.at);
        let ahead = Flight::lead(at, &target.body, weapon.shot_speed);
        let aim = bearing(
            if world.grid.clear_line(at, ahead) {
                ahead
            } else {
                target.body.at
            } - at,
        );
        let arrow = Arrow::Raider {
            crit_mult: self.crit_mult(world),
        };
        let blow = Blow {
            impact: weapon.impact * self.scale(Stat::Impact),
            ..Blow::of(
                &self.body,
                Cause::Shot,
                self.stats.damage * weapon.shot_mult * self.scale(Stat::Damage),
            )
        };
        // Only the middle arrow of a volley fires this trigger.
        let ending = if self.ammo == 1 {
            Trigger::LastArrow
        } else {
            Trigger::ArrowLanded
        };
        for (pellet, direction) in (0..).zip(fan(aim, weapon.pellets, weapon.spread).map(heading)) {
            let flight = Flight {
                direction,
                speed: weapon.shot_speed,
                reach: weapon.range,
            };
            let shot = Projectile::friendly(blow.clone(), flight, arrow, &world.config().combat);
            tick.spawn(shot.with(
                weapon.pierce,
                self.powers.sum.tricks.clone(),
                (pellet == weapon.pellets / 2).then_some(ending),
            ));
        }
        self.ammo -= 1;
        self.bow.next_shot = Timer(weapon.fire_cd * self.scale(Stat::FireInterval));
        self.body.since_attack = 0.0;
        tick.report(at, EventKind::Shot { sound: None });
        tick.occur(
            self.body.id,
            RuleEvent {
                at,
                ..RuleEvent::about(Trigger::Shot, target.body.id, target.body.at)
            }
            .aimed(aim),
        );
        if target.quarry != TargetKind::WaveMob && !self.bow.next_noise.is_running() {
            self.bow.next_noise = Timer(world.config().noise.gun_cd);
            tick.scaled_noise(NoiseKind::Gunshot, at, self.scale(Stat::ShotNoise));
        }
    }
}
