//! A build slot and what stands on it: the Base, a tower, a gate or barracks.

#[cfg(test)]
mod tests;

use super::{deal::Deal, fitting::Fitting, infantry::Infantry};
use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{
    ActorId, Blow, Body, Cause, Collider, EventKind, Figure, Guide, RuleEvent, Timer,
};
use crate::scripts::shots::{Arrow, Flight, Projectile};
use crate::world::{Board, NodeContext, SlotInfo, World};
use crate::{director::actor, setup::SlotId};
use assets::{at_level, BuildingKind, Slot, Trigger};
use base::grid::{Vec2, TILE};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use warren::Doorway;

actor! {
    /// A build slot of the chamber, and what stands on it.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a0c")]
    #[located(body.id, body.at)]
    pub struct Building {
        pub body: Body,
        pub slot: SlotId,
        pub kind: BuildingKind,
        /// 0 while the slot is empty. A fallen building keeps its level.
        pub level: u32,
        /// Planks paid toward the next level.
        pub paid: u32,
        /// The Base level that the slot needs.
        pub unlock: u32,
        /// For a gate: the doorway that it closes.
        pub doorway: Option<Doorway>,
        is_fenced: bool,
        /// Time until a tower's next arrow or the barracks' next soldier.
        pub(crate) cooldown: Timer,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) fitting: Option<Box<Fitting>>,
    }
}

impl Building {
    pub(crate) fn on_every_slot(world: &World) -> impl Iterator<Item = Self> + '_ {
        let slots = (0..).map(SlotId).zip(&world.config().defense.slots);
        slots.filter_map(|(id, slot)| Self::new(id, slot, world))
    }

    /// Starts at its saved level and full health, at no cost. `None` on a floor without a chamber.
    fn new(id: SlotId, slot: &Slot, world: &World) -> Option<Self> {
        let (chamber, fort) = (world.chamber()?, &world.setup.fort);
        let mut building = Self {
            body: Body::new(chamber.place_of(slot), 0.0, 0.0),
            slot: id,
            kind: slot.kind,
            level: fort.level(id),
            paid: fort.paid(id),
            unlock: slot.unlock,
            doorway: chamber.gate_of(slot).copied(),
            ..Default::default()
        };
        building.retune(world);

        Some(building)
    }

    pub fn is_standing(&self) -> bool {
        self.body.is_alive()
    }

    pub fn has_fallen(&self) -> bool {
        self.level > 0 && !self.is_standing()
    }

    fn build_at_level(&mut self, level: u32, world: &World) {
        self.level = level;
        self.retune(world);
        self.body.set_health(1.0);
        self.body.dead_for = 0.0;
    }

    fn sell_to(&mut self, buyer: ActorId, timber: u32, tick: &mut Tick) {
        let (offer, at) = (self.offer(timber, tick.world), self.body.at);
        let (slot, kind, level) = (self.slot, self.kind, offer.level);
        match offer.deal {
            Err(why) => return tick.report(at, EventKind::Refused { why }),
            Ok(Deal::PartPay(planks)) => {
                let cost = self.paid + offer.cost;
                self.paid += planks;
                tick.report(
                    at,
                    EventKind::PartPaid {
                        slot,
                        paid: self.paid,
                        cost,
                    },
                );
            }
            Ok(Deal::Restore) => {
                self.build_at_level(level, tick.world);
                tick.report(at, EventKind::Restored { slot, kind });
            }
            Ok(Deal::Build) => {
                self.paid = 0;
                self.build_at_level(level, tick.world);
                tick.report(at, EventKind::Built { slot, kind, level });
                let all = (0..).map(SlotId).zip(&tick.world.config().defense.slots);
                let slots: Vec<_> = all
                    .filter(|(_, it)| it.unlock == level)
                    .map(|(id, _)| id)
                    .collect();
                if kind == BuildingKind::Base && !slots.is_empty() {
                    tick.report(at, EventKind::Unlocked { slots });
                }
            }
        }
        tick.tell(buyer, Message::Spend(offer.cost.min(timber)));
    }

    fn sync_gate_tiles(&mut self, tick: &mut Tick) {
        if let Some(doorway) = self
            .doorway
            .filter(|_| self.is_fenced != self.is_standing())
        {
            self.is_fenced = self.is_standing();
            tick.order(Order::Fence {
                tiles: doorway.gate,
                stands: self.is_fenced,
            });
        }
    }

    fn shoot(&mut self, tick: &mut Tick) {
        let (world, at) = (tick.world, self.body.at);
        let (tower, level) = (&world.config().defense.tower, self.level);
        let range = at_level(&tower.range, level);
        let Some(mob) = world
            .board
            .wave_mobs
            .nearest(at, range, |mob| world.grid.clear_line(at, mob.at))
        else {
            return;
        };
        let direction = (Flight::lead(at, mob, tower.proj_spd) - at).normalize_or(Vec2::X);
        let flight = Flight {
            direction,
            speed: tower.proj_spd,
            reach: range + TILE,
        };
        let blow = Blow::of(&self.body, Cause::Shot, at_level(&tower.dmg, level));
        tick.spawn(Projectile::friendly(
            blow,
            flight,
            Arrow::Tower,
            &world.config().combat,
        ));
        tick.report(at, EventKind::Shot { sound: None });
        tick.occur(
            self.body.id,
            RuleEvent::about(Trigger::Shot, mob.id, mob.at),
        );
        self.cooldown = Timer(at_level(&tower.rate, level));
        self.body.since_attack = 0.0;
    }

    fn spawn_soldier(&mut self, tick: &mut Tick) {
        let (world, barracks) = (tick.world, &tick.world.config().defense.barracks);
        let alive = world
            .board
            .infantry
            .iter()
            .filter(|(home, _)| *home == self.slot)
            .count();
        if world.board.phase.is_fight_on() && alive < at_level(&barracks.cap, self.level) as usize {
            let toward_pad = world.chamber().map_or(Vec2::ZERO, |chamber| {
                (chamber.pad - self.body.at).normalize_or_zero()
            });
            let at = self.body.at + toward_pad * (self.body.radius + barracks.unit_radius);
            tick.spawn(Infantry::new(self.slot, self.level, at, world));
            tick.report(at, EventKind::Mustered);
            self.cooldown = Timer(at_level(&barracks.interval, self.level));
        }
    }
}

impl Actor for Building {
    fn act(&mut self, tick: &mut Tick) {
        self.sync_gate_tiles(tick);
        self.advance_fitting(tick);
        if self.body.tick_timers() && self.cooldown.tick() {
            match self.kind {
                BuildingKind::Tower => self.shoot(tick),
                BuildingKind::Barracks => self.spawn_soldier(tick),
                BuildingKind::Base | BuildingKind::Gate => {}
            }
        }
    }

    fn receive(&mut self, from: ActorId, message: Message, tick: &mut Tick) {
        match message {
            Message::Buy(timber) => self.sell_to(from, timber, tick),
            Message::Fit(id, timber) => self.sell_fitting_to(from, id, timber, tick),
            Message::RuleEvent(occasion) => self.run_rules(&occasion, tick),
            _ => {}
        }
        self.sync_gate_tiles(tick);
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        Some(&mut self.body)
    }

    fn before_hit(&mut self, mut blow: Blow, tick: &mut Tick) -> Option<Blow> {
        if self.kind == BuildingKind::Gate {
            blow.damage *= at_level(&tick.world.config().defense.gate.armor, self.level);
        }
        Some(blow)
    }

    fn after_hit(&mut self, _: &Blow, _: f32, tick: &mut Tick) {
        if !self.is_standing() {
            let (slot, kind) = (self.slot, self.kind);
            tick.report(self.body.at, EventKind::BuildingFell { slot, kind });
        }
        self.sync_gate_tiles(tick);
    }

    fn publish(&self, board: &mut Board, world: &World) {
        board
            .rule_owners
            .extend(self.rule_triggers(world).map(|it| (self.body.id, it)));
        let standing_level = if self.is_standing() { self.level } else { 0 };
        board.slots.push(SlotInfo {
            id: self.body.id,
            at: self.body.at,
            kind: self.kind,
            standing_level,
        });
        match self.doorway {
            _ if !self.is_standing() => {}
            Some(doorway) => {
                board.gates.push((doorway.side, self.body.id));
                board
                    .gate_tiles
                    .extend(doorway.gate.cells().map(|cell| Collider {
                        at: cell.centre(),
                        ..self.body.fixed_collider()
                    }));
            }
            None => board.buildings.push(self.body.fixed_collider()),
        }
    }

    fn retune(&mut self, world: &World) {
        let rules = &world.config().defense;
        self.body.set_max_hp(rules.health(self.kind, self.level));
        self.body.radius = rules.radius(self.kind);
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let reach = site.assets.config.defense.build_reach;
        Some(Figure::new("tower", site.at).with(Guide::Reach(reach)))
    }
}
