//! A mob of the hold-out. It takes no part in stealth, noise or loot, and searches for no path:
//! the shared flow field leads it in, and the chamber is open ground.

#[cfg(test)]
mod hunt_tests;
#[cfg(test)]
mod siege_tests;
mod targets;
#[cfg(test)]
mod tests;

use super::strength::Strength;
use crate::actor::{Actor, Message, Tick};
use crate::model::{ActorId, Afflictable, Ailments, Blow, Body, Cause, Collider, EventKind};
use crate::model::{Faction, Figure, Guide, Timer, MAX_SPEED};
use crate::scripts::effect::{CreatureRules, Holder};
use crate::scripts::shots::{fire_volley, Charge, GroundEffect, Shooter};
use crate::world::{Board, NodeContext, World};
use crate::{director::actor, DT};
use assets::{EnemyDef, EnemyId, Origin, WaveStream};
use base::grid::{bearing, Footprint, Tile, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use std::sync::Arc;
use targets::Frustration;
use warren::{Chamber, Side};

actor! {
    /// A mob of the hold-out, whose def comes from the wave set.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a0d")]
    #[located(body.id, body.at)]
    pub struct WaveMob {
        /// It has no vision cone, so `facing` is updated only while it charges. See [`Self::heading`].
        pub body: Body,
        pub kind: EnemyId,
        #[serde(skip)]
        pub def: Arc<EnemyDef>,
        pub door: Side,
        pub stream: WaveStream,
        /// The unit vector toward its target.
        pub heading: Vec2,
        pub charge: Option<Charge>,
        pub ailments: Ailments,
        has_entered: bool,
        next_shot: Timer,
        next_swat: Timer,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<Box<CreatureRules>>,
        #[serde(skip_serializing_if = "Strength::is_usual")]
        pub strength: Strength,
        /// It goes for a raider and nothing else, and climbs over gates.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        pub is_hunter: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        frustration: Option<Frustration>,
    }
}

impl WaveMob {
    pub fn new(
        kind: &EnemyId,
        at: Vec2,
        door: Side,
        stream: WaveStream,
        world: &World,
    ) -> Option<Self> {
        let def = world.assets.enemies.get(kind)?.clone();
        let at = world.grid.nudge_to_fit(at, world.foe_footprint(def.radius));
        Some(Self {
            body: Body::new(at, def.radius, def.hp),
            kind: kind.clone(),
            def,
            door,
            stream,
            heading: door.inward(),
            ..Default::default()
        })
    }

    pub(super) fn strengthen(&mut self, strength: Strength) {
        self.strength = strength;
        self.body.set_max_hp(self.def.hp * strength.health);
    }

    fn blow(&self, cause: Cause) -> Blow {
        Blow::of_creature(
            &self.body,
            &self.kind,
            cause,
            self.def.atk * self.strength.attack,
        )
    }

    /// Seconds until it can strike again.
    pub fn next_swat(&self) -> f32 {
        self.next_swat.0
    }

    fn walks_through_gates(&self) -> bool {
        self.def.siege.as_ref().is_some_and(|it| it.passes_gates)
    }

    fn passes_gates(&self) -> bool {
        self.is_hunter || self.walks_through_gates()
    }

    /// The multiplier on its speed for climbing a gate.
    fn climbing_pace(&self, world: &World) -> f32 {
        let is_climbing = self.is_hunter
            && !self.walks_through_gates()
            && world.grid.tile_at(self.body.at) == Tile::Fence;
        if is_climbing {
            world.config().defense.hunt.climb_speed
        } else {
            1.0
        }
    }

    /// Moves the mob back outside if a gate is restored on top of it.
    fn eject_from_gates(&mut self, chamber: &Chamber, feet: Footprint, world: &World) {
        for doorway in world
            .board
            .gates
            .iter()
            .map(|&(side, _)| chamber.doorway(side))
        {
            if doorway.gate.contains_inset(self.body.at, -feet.half())
                && !world.grid.fits(self.body.at, feet)
            {
                self.body.at = doorway.door.clamp(self.body.at, feet.half() + 0.1);
                self.door = doorway.side;
            }
        }
    }

    pub fn shooter(&self) -> Option<Shooter<'_>> {
        Shooter::of(&self.body, &self.def, self.charge)
    }

    /// Charges and fires its def's shot. Returns the multiplier on its speed for this tick.
    fn shoot(&mut self, foe: Option<Collider>, tick: &mut Tick) -> f32 {
        /// It stops at this share of its range, so that a foe cannot leave the range with one step back.
        const STANDOFF: f32 = 0.75;
        let (def, combat) = (self.def.clone(), &tick.world.config().combat);
        let is_ready = self.next_shot.tick();
        let can_hit =
            |range: f32, foe: &Collider| tick.world.is_in_view(self.body.at, range, foe.at);
        let Some((ranged, foe)) = def
            .ranged
            .as_ref()
            .zip(foe)
            .filter(|(ranged, foe)| can_hit(ranged.range, foe))
        else {
            self.charge = None;
            return 1.0;
        };
        let holds_off = !def.melee && can_hit(ranged.range * STANDOFF, &foe);
        let aim = foe.at + foe.velocity * def.siege.as_ref().map_or(0.0, |it| it.lead);
        if let Some(charge) = self.charge {
            self.charge = charge.advance(&mut self.body, aim, ranged, combat);
            if self.charge.is_none() {
                (self.next_shot, self.body.since_attack) = (Timer(ranged.fire_cd), 0.0);
                let blow = Blow {
                    side: Faction::Waves,
                    ..self.blow(Cause::Shot)
                };
                fire_volley(blow, &self.body, (&self.kind, &def), aim, tick);
            }
        } else if is_ready {
            (self.charge, self.body.facing) =
                (Some(Charge::begin(ranged)), bearing(foe.at - self.body.at));
            tick.report(self.body.at, EventKind::Charging);
        }
        match self.charge {
            _ if holds_off => 0.0,
            Some(_) => combat.charge_speed,
            None => 1.0,
        }
    }

    fn swat(&mut self, foe: &Collider, tick: &mut Tick) {
        self.next_swat = Timer(self.def.swat_interval(&tick.world.config().combat));
        self.body.since_attack = 0.0;
        tick.report(self.body.at, EventKind::Swung { toward: foe.at });
        let blow = self.blow(Cause::Melee);
        let Some(burst) = self.def.siege.as_ref().and_then(|it| it.burst.as_ref()) else {
            return tick.hurt(foe.id, blow);
        };
        let lineage = blow
            .lineage
            .then(&Origin::Creature(self.kind.clone()), None);
        let bomb = Blow {
            side: Faction::Waves,
            lineage,
            ..blow
        };
        tick.spawn(GroundEffect::lobbed(
            bomb,
            self.body.at,
            burst.radius,
            (1.0, burst.fuse),
            burst.sprite.clone(),
        ));
        tick.hurt(
            self.body.id,
            Blow::fatal(self.body.id, self.body.at, Cause::Swallow),
        );
    }
}

impl Actor for WaveMob {
    fn on_spawn(&mut self, world: &World) {
        // Hunters that arrive together would otherwise land all their shots at once.
        if let Some(ranged) = self.def.ranged.as_ref().filter(|_| self.is_hunter) {
            self.next_shot = Timer(ranged.fire_cd * (self.body.id.0 % 4) as f32 / 4.0);
        }
        CreatureRules::provide(
            &mut self.rules,
            !self.def.rule.is_empty(),
            &self.body,
            world,
        );
    }

    fn on_restore(&mut self, world: &World) -> Option<()> {
        self.def = world.assets.enemies.get(&self.kind)?.clone();
        Some(())
    }

    fn act(&mut self, tick: &mut Tick) {
        let (world, board) = (tick.world, &tick.world.board);
        let afterlife = self.rules.as_mut().map_or(0.0, |rules| {
            rules.begin_tick(&self.body, tick);
            CreatureRules::afterlife(&self.def)
        });
        let Some(chamber) = world
            .chamber()
            .filter(|_| tick.tick_timers_lasting(&mut self.body, afterlife))
        else {
            return;
        };
        if !self.ailments.advance(&mut self.body, tick) {
            self.charge = None;
            return;
        }
        let feet = if self.passes_gates() {
            world.friend_footprint(self.body.radius)
        } else {
            world.foe_footprint(self.body.radius)
        };
        let reach = world.config().combat.mob_melee_gap;
        let may_swat = self.next_swat.tick();
        self.eject_from_gates(chamber, feet, world);

        let foe = self.choose_foe(chamber, world);
        let foe = foe.map(|foe| self.gate_sheltering(&foe, chamber, world).unwrap_or(foe));
        self.heading = match &foe {
            Some(foe) => {
                (self.intercept_point(foe, chamber, world) - self.body.at).normalize_or_zero()
            }
            None => world.flow.direction(&world.grid, self.body.at),
        };
        let gap = foe
            .as_ref()
            .map_or(f32::INFINITY, |foe| self.body.gap_to(foe));
        if let Some(foe) =
            foe.filter(|_| may_swat && gap <= reach && self.def.melee && self.charge.is_none())
        {
            self.swat(&foe, tick);
        }
        let pace = match self.def.ranged.is_some() || self.charge.is_some() {
            true => self.shoot(foe, tick),
            false => 1.0,
        };

        let body = &self.body;
        let speed = self.def.speed
            * pace
            * self.climbing_pace(world)
            * world.speed_mult_of(body, &self.ailments);
        let stride = (speed.min(MAX_SPEED) * DT).min(gap - reach / 2.0).max(0.0);
        let shoves = world.config().defense.pursuit.shoving;
        let smallest = if shoves { body.radius } else { 0.0 };
        let step = body.keep_apart(
            self.heading * stride,
            &board.wave_mobs,
            smallest,
            &board.obstacles,
        );
        self.body.move_to(world.grid.slide(body.at, step, feet));
        self.note_progress(foe, stride, world);
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        let attack = Blow {
            side: Faction::Waves,
            ..self.blow(Cause::Melee)
        };
        let Some(rules) = &mut self.rules else { return };
        let Message::RuleEvent(occasion) = message else {
            return rules.receive(message, &self.body, tick);
        };
        let holder = Holder {
            carried: rules.loot.len(),
            ..Holder::new(attack, Some(&self.body))
        };
        holder.run(
            &Origin::Mind(self.kind.clone()),
            &occasion,
            &mut rules.memory,
            tick,
        );
    }

    fn after_hit(&mut self, _: &Blow, _: f32, tick: &mut Tick) {
        if let Some(rules) = self.rules.as_mut().filter(|_| !self.body.is_alive()) {
            rules.drop_loot(&self.body, tick);
        }
    }

    fn afflictable(&mut self) -> Option<Afflictable<'_>> {
        Some(Afflictable {
            body: &mut self.body,
            ailments: &mut self.ailments,
            def: Some(&self.def),
        })
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        Some(&mut self.body)
    }

    fn before_hit(&mut self, blow: Blow, tick: &mut Tick) -> Option<Blow> {
        let armour = self.def.siege.as_ref().map(|it| it.tower_damage);
        let share = armour.filter(|_| {
            blow.lineage.origin().is_none()
                && tick.world.board.slots.iter().any(|it| it.id == blow.by)
        });
        Some(Blow {
            damage: blow.damage * share.unwrap_or(1.0),
            ..blow
        })
    }

    fn publish(&self, board: &mut Board, _: &World) {
        if self.rules.is_some() {
            let triggers = self.def.rule.iter().map(|it| it.when);
            board.rule_owners.push((self.body.id, triggers.collect()));
        }
        if self.body.is_alive() {
            board.wave_mobs.all.push(self.body.collider());
            board.mobs_by_stream[self.stream as usize] += 1;
        }
    }

    fn retune(&mut self, world: &World) {
        if let Some(def) = world.assets.enemies.get(&self.kind) {
            (self.def, self.body.radius) = (def.clone(), def.radius);
            self.strengthen(self.strength);
            self.on_spawn(world);
            self.body.at = world
                .grid
                .nudge_to_fit(self.body.at, world.foe_footprint(def.radius));
        }
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let (assets, rules) = (site.assets, &site.assets.config.defense);
        let first = assets.waves.get(&rules.waves)?.entries.first()?;
        let sheet = assets.enemies.get(&first.enemy)?.sprite.as_str();
        Some(Figure::new(sheet, site.at).with(Guide::Reach(rules.engage_player)))
    }
}
