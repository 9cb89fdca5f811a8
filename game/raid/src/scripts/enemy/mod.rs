//! A creature of the warren. Its `EnemyDef` alone decides what it can do.

mod boss;
mod design;
mod errands;
mod fight;
mod habits;
mod mind;
mod notice;
mod reaction;
mod rules;
mod senses;
#[cfg(test)]
mod tests;
mod vigilance;
mod walk;

pub use boss::{Mark, MarkShape};
pub use design::EnemyDesign;
pub use fight::commit_arc;
pub use reaction::ReactionView;
pub use vigilance::Suspicion;

use super::loot::{spill, LootTables};
use super::{effect::CreatureRules, shots::Charge, shrine::Shrine};
use crate::actor::{Actor, Message, Tick};
use crate::director::actor;
use crate::model::{ActorId, Afflictable, Ailments, Blow, Body, Cause, Faction, Figure, NoiseKind};
use crate::model::{Item, Status, Timer, MAX_SPEED};
use crate::world::Light;
use crate::world::{Board, CreatureInfo, MapDraft, NodeContext, RoomContext, SceneError, World};
use assets::{Clue, EnemyDef, EnemyId, Notice, RoomItem, Stat};
use base::chance::{Dice, Stream};
use base::grid::Vec2;
use errands::Activity;
use fight::Fight;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use senses::Senses;
use serde::Serialize;
use std::sync::Arc;
use walk::Walk;
use warren::PlacedEnemy;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum EnemyState {
    Posted,
    Patrol,
    Investigate,
    Chase,
    Search,
    Dead,
}

actor! {
    /// A creature of the warren.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a06", design = EnemyDesign)]
    #[located(body.id, body.at)]
    pub struct Enemy {
        pub body: Body,
        pub kind: EnemyId,
        #[serde(skip)]
        pub def: Arc<EnemyDef>,
        /// The shot that it has committed to.
        pub charge: Option<Charge>,
        pub(crate) placed: PlacedEnemy,
        /// The index of the next stop on its route.
        next_stop: usize,
        pub ailments: Ailments,
        #[serde(rename = "elite")]
        rules: Option<Box<CreatureRules>>,
        boss: Option<Box<boss::Boss>>,
        /// A boss summoned it, so it drops no loot.
        is_summoned: bool,
        /// The corruption took it, so it leaves no body.
        is_swallowed: bool,
        mind: mind::Mind,
        habits: habits::Habits,
        senses: Senses,
        vigilance: vigilance::Vigilance,
        errand: Activity,
        walk: Walk,
        fight: Fight,
        next_footstep: Timer,
        dice: Dice,
    }
}

impl Enemy {
    pub fn new(placed: &PlacedEnemy, world: &World) -> Option<Self> {
        let def = world.assets.enemies.get(&placed.def)?.clone();
        let mut enemy = Self {
            body: Body {
                facing: placed.facing,
                ..Body::new(placed.at, def.radius, world.creature_hp(&def))
            },
            kind: placed.def.clone(),
            placed: placed.clone(),
            errand: if placed.posted || def.stationary {
                Activity::Post
            } else {
                Activity::default()
            },
            def,
            ..Default::default()
        };

        enemy.body.set_max_hp(enemy.full_health(world));
        enemy.move_out_of_walls(world);
        Some(enemy)
    }

    /// Moves the creature out of walls, which it can overlap after an edit to its def's radius.
    pub(crate) fn move_out_of_walls(&mut self, world: &World) {
        self.body.at = world
            .grid
            .nudge_to_fit(self.body.at, world.foe_footprint(self.body.radius));
    }

    pub fn state(&self) -> EnemyState {
        match self.errand {
            _ if !self.body.is_alive() => EnemyState::Dead,
            Activity::Post => EnemyState::Posted,
            Activity::Dwell(_) | Activity::Patrol(_) => EnemyState::Patrol,
            Activity::Investigate { .. } => EnemyState::Investigate,
            Activity::Chase(_) => EnemyState::Chase,
            Activity::Search(_) | Activity::Scan { .. } => EnemyState::Search,
        }
    }

    /// The remaining waypoints of its path.
    pub fn path(&self) -> impl Iterator<Item = Vec2> + '_ {
        self.walk.corners()
    }

    fn speed(&self, world: &World) -> f32 {
        if self.def.stationary {
            0.0
        } else {
            let speed = self.def.speed
                * world.config().enemy_scale.enemy_speed_mul
                * world.speed_mult_of(&self.body, &self.ailments)
                * self.scale(Stat::Speed, world);
            speed.min(MAX_SPEED)
        }
    }

    /// The nest that spawned it, if any.
    fn parent_nest(&self) -> Option<ActorId> {
        self.placed
            .nest
            .map(|index| ActorId::of_floor(index as usize))
    }

    /// Seconds for which its body lies where it fell.
    pub(crate) fn body_time(&self, world: &World) -> f32 {
        match self.is_swallowed || self.is_summoned {
            true => 0.0,
            false => world.config().mob.body_time,
        }
    }

    fn is_rooted(&self) -> bool {
        self.def.stationary || matches!(self.errand, Activity::Post)
    }

    /// A roused creature that moves in the dark can be heard through walls.
    fn emit_footsteps(&mut self, tick: &mut Tick) {
        let (world, at) = (tick.world, self.body.at);
        let is_hunting = self.alert() >= world.config().stealth.searching_from
            && self.body.velocity != Vec2::ZERO;
        let is_in_sight = || {
            world
                .board
                .raiders
                .iter()
                .any(|raider| world.is_visible(raider.eyes, at))
        };
        if self.next_footstep.tick() && is_hunting && !is_in_sight() {
            self.next_footstep = Timer(world.config().noise.hunter_step_cd);
            tick.noise(NoiseKind::HunterStep, at);
        }
    }

    fn die(&mut self, tick: &mut Tick) {
        let world = tick.world;
        if self.boss.is_some() {
            self.on_boss_death(tick);
        }
        if !self.affixes().is_empty() {
            Shrine::rare(self.body.at).spawn(tick);
        }
        if self.placed.nest.is_none() {
            tick.noise(
                if self.body.statuses.has(Status::Silenced) {
                    NoiseKind::Backstab
                } else {
                    NoiseKind::DeathMob
                },
                self.body.at,
            );
        }
        if !self.is_summoned {
            let mut dice = world.dice(Stream::Drops(self.body.id.0));
            spill(
                Self::drops(&self.placed, &mut dice, world),
                self.body.at,
                &mut dice,
                tick,
            );
        }
    }

    /// What a creature drops when it is killed. `dice` must be its own stream of drops.
    pub(crate) fn drops(placed: &PlacedEnemy, dice: &mut Dice, world: &World) -> Vec<Item> {
        let def_of = |it: &PlacedEnemy| world.assets.enemies.get(&it.def);
        let nest = placed.nest.and_then(|index| {
            def_of(world.setup.warren.enemies.get(index as usize)?)?
                .nest
                .as_ref()
        });
        let def = def_of(placed).filter(|_| nest.is_none_or(|nest| nest.spawn_drops));
        def.map_or(Vec::new(), |def| LootTables::of(world).kill(def.tier, dice))
    }

    /// The stops of the round that it walks while calm, from the next one on. Empty if it has no fixed round.
    pub fn round(&self) -> impl Iterator<Item = Vec2> + '_ {
        let (done, ahead) = self
            .placed
            .route
            .split_at(self.next_stop.min(self.placed.route.len()));
        ahead.iter().chain(done).copied()
    }
}

impl Actor for Enemy {
    fn apply_design(&mut self, world: &World) {
        let placed = self.design.apply_to(
            self.placed.clone(),
            &NodeContext::in_raid(self.body.at, world),
        );
        let changed = placed.ok().filter(|placed| *placed != self.placed);
        if let Some(changed) = changed.and_then(|placed| Self::new(&placed, world)) {
            *self = Self {
                design: self.design.clone(),
                ..changed
            };
        }
    }

    fn on_spawn(&mut self, world: &World) {
        self.dice = world.dice(Stream::Actor(self.body.id.0));
        self.provide_rules(world);
        self.fight = Fight::new(world.config(), &mut self.dice);
        self.sync_boss_state(world);
        self.randomize_sleep_phase();
        if matches!(self.errand, Activity::Dwell(_)) {
            self.dwell(world);
        }
    }

    fn on_restore(&mut self, world: &World) -> Option<()> {
        self.def = world.assets.enemies.get(&self.kind)?.clone();
        Some(())
    }

    fn act(&mut self, tick: &mut Tick) {
        if let Some(rules) = &mut self.rules {
            rules.begin_tick(&self.body, tick);
        }
        self.begin_boss_tick(tick.world);
        // A dead elite or boss stays as an invisible actor, because its bombs and patches still need its rules.
        let lives = if !self.affixes().is_empty() || self.boss.is_some() {
            self.body.tick_timers()
        } else {
            let stays = self
                .body_time(tick.world)
                .max(CreatureRules::afterlife(&self.def));
            tick.tick_timers_lasting(&mut self.body, stays)
        };
        if !lives {
            return;
        }

        self.fight.cool_down(self.alert() > 0.0);
        let can_act = self.ailments.advance(&mut self.body, tick);
        if self.run_boss_turn(can_act, tick) {
            return;
        }
        self.update_idle_habits();
        if self.is_distracted(can_act, tick) || !can_act {
            self.charge = None;
            return self.mind.cancel_wind_up();
        }
        self.advance_report(tick);
        let step = self.take_turn(tick);
        self.smash_through(step, tick);
        self.take_step(step, tick.world);
        self.emit_footsteps(tick);
    }

    fn receive(&mut self, from: ActorId, message: Message, tick: &mut Tick) {
        match message {
            Message::RuleEvent(occasion) => {
                self.run_rules(&occasion, tick);
                self.run_attack_rules(&occasion, tick);
            }
            Message::Stolen(_) | Message::DropLoot => {
                if let Some(rules) = &mut self.rules {
                    rules.receive(message, &self.body, tick);
                }
            }
            _ if !self.body.is_alive() => {}
            Message::GroundChanged => self.walk.stop(),
            Message::BossFightOver if self.summoner() == Some(from) => tick.hurt(
                self.body.id,
                Blow::fatal(from, self.body.at, Cause::Swallow),
            ),
            // A boss ignores other creatures' alarms.
            Message::Alarm(..) if self.boss.is_some() => {}
            Message::Lure(at) if self.is_in_a_boss_fight() => self.locate_by_noise(at),
            Message::Alarm(raider, at) => self.on_alarm(raider, at, tick),
            Message::Lure(at) => self.follow_sound(at, tick),
            Message::Warn => self.vigilance.is_wary = true,
            Message::ReportNow => self.finish_report(tick),
            _ => {}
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
        let damage = blow.damage * self.scale(Stat::DamageTaken, tick.world);
        self.before_boss_hit(Blow { damage, ..blow }, tick.world)
    }

    fn after_hit(&mut self, blow: &Blow, _: f32, tick: &mut Tick) {
        self.note_wound(blow);
        if self.body.is_alive() {
            self.locate_by_hit(blow, tick.world);
            if blow.side == Faction::Hazards {
                self.rouse_if_badly_hurt(tick.world);
            } else if tick.world.board.party_member(blow.by).is_some() {
                self.note_evidence(Notice::HurtFriend, self.body.id, self.body.at, tick.world);
            }
            return match blow.side {
                // Damage from a hazard does not reveal a raider's position.
                Faction::Hazards if self.alert() > 0.0 => {}
                Faction::Hazards => self.follow_sound(blow.from, tick),
                _ => self.on_alarm(blow.by, blow.from, tick),
            };
        }
        self.charge = None;
        self.is_swallowed = blow.cause == Cause::Swallow;
        if let Some(rules) = &mut self.rules {
            rules.drop_loot(&self.body, tick);
        }
        if !self.is_swallowed {
            self.die(tick);
            if self.is_a_guard() {
                tick.tell_party(Message::KilledBy(blow.by));
            }
        }
    }

    fn publish(&self, board: &mut Board, world: &World) {
        self.publish_boss(board, world);
        if self.rules.is_some() {
            board
                .rule_owners
                .push((self.body.id, self.rule_triggers(world)));
        }
        if !self.body.is_alive() {
            if self.body.dead_for < self.body_time(world) {
                board.clues.extend(self.as_a_clue(Clue::Body));
            }
            return;
        }
        if self.body.hp < self.body.max_hp && self.is_a_guard() {
            board.clues.extend(self.as_a_clue(Clue::HurtFriend));
        }
        board.lights.extend(
            self.def
                .light
                .map(|radius| Light::new(self.body.at, radius, self.def.glow.as_ref())),
        );
        board
            .creature_crowd
            .all
            .push(if self.is_rooted() || self.boss.is_some() {
                self.body.fixed_collider()
            } else {
                self.body.collider()
            });
        board.creatures.push(CreatureInfo {
            body: self.body,
            cone: self.cone(),
            thicket: world.thicket_at(self.body.at),
            alert: self.alert(),
            sees: matches!(self.errand, Activity::Chase(_))
                && !(self.boss.is_some() && self.hunts_by_ear()),
            has_eyes: self.has_eyes(),
            quarry: self.senses.quarry,
            is_stationary: self.def.stationary,
            pack: self.placed.pack,
            nest: self.parent_nest(),
            leash: self.placed.leash,
            investigating: match self.errand {
                Activity::Investigate { sound, .. } => Some(sound),
                _ => None,
            },
        });
    }

    fn retune(&mut self, world: &World) {
        if let Some(def) = world.assets.enemies.get(&self.kind) {
            if !def.behaviours().eq(self.def.behaviours()) {
                self.mind = Default::default();
            }
            (self.def, self.body.radius) = (def.clone(), def.radius);
            self.provide_rules(world);
            self.sync_boss_state(world);
            self.body.set_max_hp(self.full_health(world));
            self.move_out_of_walls(world);
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        self.design.lay_out(site, map)
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        self.design.to_room_item(spot)
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        self.design.preview(site)
    }
}
