//! A nest sleeps until it is hit or its pack raises the alarm, and then spawns creatures.

mod design;
#[cfg(test)]
mod tests;

pub use design::NestDesign;

use super::loot::{spill, LootTables};
use super::{enemy::Enemy, shrine::Shrine};
use crate::actor::{Actor, Message, Tick};
use crate::director::actor;
use crate::model::Timer;
use crate::model::{ActorId, Afflictable, Ailments, Blow, Body, Cause, EventKind, Faction, Figure};
use crate::world::{Board, MapDraft, NestInfo, NodeContext, RoomContext, SceneError, World};
use assets::{EnemyDef, NestSettings, RoomItem};
use base::chance::{Dice, Stream};
use base::grid::{Cell, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use warren::PlacedEnemy;

const SPAWN_TRIES: u32 = 12;
/// A nest without a room spawns its brood within this many tiles.
const DEFAULT_ROOM_REACH: i32 = 3;

/// A birth that is marked on the ground and has not happened yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Birth {
    pub at: Vec2,
    left: Timer,
}

impl Birth {
    pub fn seconds_left(&self) -> f32 {
        self.left.0
    }
}

actor! {
    /// A nest, which sleeps until it is disturbed and then breeds.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a07", design = NestDesign)]
    #[located(body.id, body.at)]
    pub struct Nest {
        pub body: Body,
        #[serde(skip)]
        pub def: Arc<EnemyDef>,
        pub is_woken: bool,
        pub births: Vec<Birth>,
        pub ailments: Ailments,
        settings: NestSettings,
        placed: PlacedEnemy,
        pub(crate) next_birth: Timer,
        dice: Dice,
    }
}

/// A calm creature that shares its nest's pack and leash. `index` is the nest's index among the floor's enemies.
pub(crate) fn newborn(nest: &PlacedEnemy, index: u32, at: Vec2) -> Option<PlacedEnemy> {
    let def = nest.brood.clone()?;
    Some(PlacedEnemy {
        def,
        at,
        pack: nest.pack,
        leash: nest.leash,
        nest: Some(index),
        ..Default::default()
    })
}

impl Nest {
    pub fn kind(&self) -> &assets::EnemyId {
        &self.placed.def
    }

    pub fn new(placed: &PlacedEnemy, world: &World) -> Option<Self> {
        let def = world.assets.enemies.get(&placed.def)?.clone();
        Some(Self {
            body: Body::new(placed.at, def.radius, world.creature_hp(&def)),
            settings: def.nest.clone()?,
            placed: placed.clone(),
            def,
            ..Default::default()
        })
    }

    fn wake(&mut self, tick: &mut Tick) {
        if !self.is_woken {
            self.is_woken = true;
            self.next_birth =
                Timer(self.dice.number(self.settings.interval) * self.settings.first_interval_mult);
            tick.report(self.body.at, EventKind::NestWoke);
        }
    }

    fn spawn_point(&mut self, world: &World) -> Vec2 {
        let room = self
            .placed
            .leash
            .unwrap_or(Cell::at(self.body.at).around(DEFAULT_ROOM_REACH));
        let brood = self
            .placed
            .brood
            .as_ref()
            .and_then(|id| world.assets.enemies.get(id));
        let feet = world.foe_footprint(brood.map_or(0.0, |def| def.radius));
        let mut tries = (0..SPAWN_TRIES).map(|_| {
            room.clamp(
                room.point_at(self.dice.unit(), self.dice.unit()),
                self.settings.birth_inset,
            )
        });
        tries
            .find(|&at| world.grid.fits(at, feet))
            .unwrap_or(self.body.at)
    }

    fn give_birth(&self, at: Vec2, tick: &mut Tick) -> Option<()> {
        let placed = newborn(&self.placed, self.body.id.floor_index()? as u32, at)?;
        tick.spawn(Enemy::new(&placed, tick.world)?);
        tick.report(at, EventKind::Born);
        Some(())
    }
}

impl Actor for Nest {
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
    }

    fn on_restore(&mut self, world: &World) -> Option<()> {
        self.def = world.assets.enemies.get(&self.placed.def)?.clone();
        Some(())
    }

    fn act(&mut self, tick: &mut Tick) {
        if !tick.tick_timers(&mut self.body)
            || !self.ailments.advance(&mut self.body, tick)
            || !self.is_woken
        {
            return;
        }
        let board = &tick.world.board;
        let live = board
            .creatures
            .iter()
            .filter(|creature| creature.nest == Some(self.body.id))
            .count();
        let has_room = live + self.births.len() < self.settings.live_cap as usize;

        for mut birth in std::mem::take(&mut self.births) {
            if birth.left.tick() {
                self.give_birth(birth.at, tick);
            } else {
                self.births.push(birth);
            }
        }

        let is_raider_near = board
            .raiders
            .iter()
            .any(|raider| raider.body.at.distance(self.body.at) <= self.settings.range);
        if is_raider_near && self.next_birth.tick() {
            self.next_birth = Timer(self.dice.number(self.settings.interval));
            if has_room {
                let at = self.spawn_point(tick.world);
                self.births.push(Birth {
                    at,
                    left: Timer(self.settings.tell),
                });
                tick.report(at, EventKind::BirthTold);
            }
        }
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        if matches!(message, Message::Alarm(..)) && self.body.is_alive() {
            self.wake(tick);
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
        if blow.side == Faction::Hazards {
            self.wake(tick);
        } else if blow.cause != Cause::Swallow {
            self.wake(tick);
            let kin = tick.world.board.creatures.iter();
            for creature in kin.filter(|it| {
                it.nest == Some(self.body.id) || (it.pack.is_some() && it.pack == self.placed.pack)
            }) {
                tick.tell(creature.body.id, Message::Alarm(blow.by, blow.from));
            }
        }
        Some(blow)
    }

    fn after_hit(&mut self, blow: &Blow, _: f32, tick: &mut Tick) {
        if self.body.is_alive() {
            return;
        }
        self.births.clear();
        if blow.cause != Cause::Swallow {
            tick.report(self.body.at, EventKind::NestDestroyed);
            tick.tell_party(Message::KilledBy(blow.by));
            let mut dice = tick.world.dice(Stream::Drops(self.body.id.0));
            let payout =
                LootTables::of(tick.world).nest(&self.settings, self.placed.rarity, &mut dice);
            spill(payout, self.body.at, &mut dice, tick);
            Shrine::at(self.body.at).spawn(tick);
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        if self.body.is_alive() {
            let war_zone = (self.is_woken && self.settings.war_zone).then_some(self.settings.range);
            board.nests.push(NestInfo {
                body: self.body,
                is_woken: self.is_woken,
                pack: self.placed.pack,
                war_zone,
            });
            board.creature_crowd.all.push(self.body.fixed_collider());
        }
    }

    fn retune(&mut self, world: &World) {
        let def = world.assets.enemies.get(&self.placed.def);
        if let Some((def, settings)) = def.and_then(|def| Some((def, def.nest.clone()?))) {
            (self.def, self.settings, self.body.radius) = (def.clone(), settings, def.radius);
            self.body.set_max_hp(world.creature_hp(def));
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
