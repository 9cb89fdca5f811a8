//! One attack of a boss: aiming, the tell, the lunge, and the landing.

use super::{Boss, Stage};
use crate::model::{reached, ActorId, Blow, Cause, EventKind, RuleEvent, Timer};
use crate::{actor::Tick, scripts::effect::Holder, scripts::enemy::Enemy, world::World, DT};
use assets::{AttackDef, AttackId, Origin, Trigger};
use base::grid::{bearing, first_contact, heading, Vec2, TILE};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use warren::PlacedEnemy;

/// A lunge's path is checked for obstacles at steps of this many pixels.
const PROBE_STEP: f32 = 4.0;
/// Summons appear this far from the boss's edge, in pixels.
const SUMMONING_GAP: f32 = TILE;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BossAttack {
    pub attack: AttackId,
    /// Seconds since it was begun.
    pub age: f32,
    pub target: Vec2,
    pub aim: f32,
    /// Pixels of its lunge that are still to run.
    pub run: f32,
    /// Where its summons will appear.
    pub arrivals: Vec<Vec2>,
    /// The raiders that its lunge has already hit.
    met: Vec<ActorId>,
}

impl BossAttack {
    pub fn unaimed(attack: &AttackId) -> Self {
        Self {
            attack: attack.clone(),
            ..Default::default()
        }
    }

    fn origin(&self) -> Origin {
        Origin::Attack(self.attack.clone())
    }
}

impl Enemy {
    fn room_for_summons(&self, def: &AttackDef, world: &World) -> usize {
        let standing = world
            .board
            .creatures
            .iter()
            .filter(|it| it.pack == self.summons_pack())
            .count();
        def.summon.as_ref().map_or(0, |it| {
            (it.most as usize)
                .saturating_sub(standing)
                .min(it.count as usize)
        })
    }

    pub(super) fn is_obstructed(&self, attack: &AttackId, mark: Vec2, world: &World) -> bool {
        let needs_one = world
            .assets
            .attacks
            .get(attack)
            .is_some_and(|it| it.needs_a_line);
        needs_one && !world.grid.clear_line(self.body.at, mark)
    }

    pub(super) fn can_begin(&self, attack: &AttackId, mark: Vec2, world: &World) -> bool {
        world.assets.attacks.get(attack).is_some_and(|def| {
            def.range.contains(mark.distance(self.body.at))
                && !self.is_obstructed(attack, mark, world)
                && (def.summon.is_none() || self.room_for_summons(def, world) > 0)
                && (def.lunge.is_none()
                    || self.lunge_distance(def, mark, world) >= self.body.radius)
        })
    }

    pub(super) fn begin(&mut self, attack: &AttackId, mark: Vec2, tick: &mut Tick) -> Stage {
        let mut strike = BossAttack::unaimed(attack);
        self.walk.stop();
        if let Some(def) = tick.world.assets.attacks.get(attack) {
            self.take_aim(&mut strike, def, mark, tick.world);
        }
        Stage::Telling(strike)
    }

    /// How far a lunge would get: through frail cover, but not out of the lair.
    fn lunge_distance(&self, def: &AttackDef, mark: Vec2, world: &World) -> f32 {
        let Some(lunge) = &def.lunge else { return 0.0 };
        let at = self.body.at;
        let feet = world.foe_footprint(self.body.radius).ignoring_frail();
        let along = heading(bearing(mark - at));
        let wanted = (mark.distance(at) + lunge.beyond).min(lunge.distance);
        let is_open = |run: &f32| {
            let to = at + along * *run;
            world.grid.fits(to, feet) && self.placed.leash.is_none_or(|lair| lair.contains(to))
        };
        (1..=(wanted / PROBE_STEP) as u32)
            .map(|step| step as f32 * PROBE_STEP)
            .take_while(is_open)
            .last()
            .unwrap_or(0.0)
    }

    fn take_aim(&mut self, strike: &mut BossAttack, def: &AttackDef, mark: Vec2, world: &World) {
        let at = self.body.at;
        (strike.target, strike.aim) = (mark, bearing(mark - at));
        (strike.run, self.body.facing) = (self.lunge_distance(def, mark, world), strike.aim);
        let count = self.room_for_summons(def, world);
        let place = |index: usize| {
            let out = heading(strike.aim + TAU * (0.25 + index as f32 / count as f32));
            world.grid.nearest_floor(
                at + out * (self.body.radius + SUMMONING_GAP),
                at,
                world.foe_footprint(TILE),
            )
        };
        strike.arrivals = (0..count).map(place).collect();
    }

    pub(super) fn tell(
        &mut self,
        mut strike: BossAttack,
        boss: &mut Boss,
        tick: &mut Tick,
    ) -> Stage {
        let Some(def) = tick.world.assets.attacks.get(&strike.attack) else {
            return Stage::default();
        };
        if strike.age == 0.0 {
            tick.report_from(&strike.origin(), self.body.at, EventKind::Telling);
        }
        if strike.age == 0.0 || !reached(strike.age, def.track) {
            self.take_aim(&mut strike, def, boss.mark, tick.world);
        }
        strike.age += DT;
        if !reached(strike.age, def.track + def.tell) {
            return Stage::Telling(strike);
        }
        // A rule reports its own visual effect and sound when it fires, so report only for a lunge or if no rule fires.
        if def.lunge.is_some() || def.use_rules().next().is_none() {
            tick.report_from(
                &strike.origin(),
                self.body.at,
                EventKind::Invoked {
                    radius: None,
                    arc: None,
                    aim: strike.aim,
                },
            );
        }
        self.lunge(strike, boss, tick)
    }

    /// Advances the lunge by one tick, or lands the attack if no distance is left.
    pub(super) fn lunge(
        &mut self,
        mut strike: BossAttack,
        boss: &mut Boss,
        tick: &mut Tick,
    ) -> Stage {
        let world = tick.world;
        let Some(def) = world.assets.attacks.get(&strike.attack) else {
            return Stage::default();
        };
        self.body.since_attack = 0.0;
        let Some(lunge) = def.lunge.as_ref().filter(|_| strike.run > 0.0) else {
            self.land(&strike, def, boss, tick);
            return Stage::Recovering(Timer(def.recover));
        };
        let from = self.body.at;
        let along = heading(strike.aim);
        let stride = strike.run.min(lunge.speed * DT);
        let plain = self.blow(Cause::Melee, world);
        let blow = Blow {
            damage: plain.damage * lunge.power,
            lineage: plain.lineage.then(&strike.origin(), None),
            ..plain
        };
        for raider in world
            .board
            .raiders
            .iter()
            .map(|it| &it.body)
            .filter(|_| lunge.power > 0.0)
        {
            if !strike.met.contains(&raider.id)
                && first_contact(
                    from,
                    along,
                    stride,
                    raider.at,
                    self.body.radius + raider.radius,
                )
                .is_some()
            {
                strike.met.push(raider.id);
                tick.hurt(raider.id, blow.clone());
            }
        }
        self.smash_cover_at(from + along * stride, tick);
        self.body.move_to(from + along * stride);
        strike.run -= stride;
        Stage::Lunging(strike)
    }

    fn land(&mut self, strike: &BossAttack, def: &AttackDef, boss: &mut Boss, tick: &mut Tick) {
        let holder = Holder::new(self.blow(Cause::Melee, tick.world), Some(&self.body));
        holder.run(
            &strike.origin(),
            &RuleEvent::new(Trigger::Use, strike.target).aimed(strike.aim),
            &mut boss.memory,
            tick,
        );
        let Some(summon) = &def.summon else { return };
        for &at in &strike.arrivals {
            let placed = PlacedEnemy {
                def: summon.enemy.clone(),
                at,
                facing: strike.aim,
                pack: self.summons_pack(),
                leash: self.placed.leash,
                ..Default::default()
            };
            if let Some((mut called, quarry)) =
                Enemy::new(&placed, tick.world).zip(self.senses.quarry)
            {
                called.is_summoned = true;
                called.hunt(quarry, strike.target, 1.0);
                tick.spawn(called);
                tick.report(at, EventKind::Born);
            }
        }
    }
}
