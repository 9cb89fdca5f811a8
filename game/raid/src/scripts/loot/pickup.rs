//! An item on the ground: it spills in an arc, rests, is pulled to a raider and is grabbed.

mod design;
#[cfg(test)]
mod tests;

pub use design::PickupDesign;

use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{ActorId, Figure, Item, Timer};
use crate::world::{nearest, Board, MapDraft, NodeContext, RoomContext, SceneError, World};
use crate::{director::actor, DT};
use assets::{PickupKind, RoomItem};
use base::chance::Dice;
use base::grid::{heading, Cell, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use std::f32::consts::TAU;
use warren::PlacedPickup;

actor! {
    /// An item on the ground.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a09", design = PickupDesign)]
    #[located(id, at)]
    pub struct Pickup {
        pub id: ActorId,
        pub item: Item,
        pub at: Vec2,
        /// Height above the ground during the spill, in pixels.
        pub height: f32,
        thrown_from: Vec2,
        lands_at: Vec2,
        flight: Timer,
        magnet_grace: Timer,
        /// A raider refused it, so it is not offered again until the raider steps off it.
        is_disarmed: bool,
        /// A raider or a thief has asked for it on this tick, so no other gets it.
        #[serde(skip)]
        is_claimed: bool,
    }
}

/// Throws items out in a ring, each to land on floor that can be seen from `from`.
pub(crate) fn spill(items: Vec<Item>, from: Vec2, dice: &mut Dice, tick: &mut Tick) {
    let (world, rules) = (tick.world, &tick.world.config().loot);
    let (first, apart) = (dice.angle(), TAU / items.len().max(1) as f32);
    for (index, item) in items.into_iter().enumerate() {
        let direction = heading(first + apart * index as f32);
        let thrown = world.grid.cast(
            from,
            direction,
            rules.spill_radius * dice.number(rules.spill_jitter),
        );
        let lands_at = world.grid.nearest_floor(
            from + direction * thrown,
            from,
            world.friend_footprint(world.config().player.radius),
        );
        let (flight, magnet_grace) = (Timer(rules.spill_time), Timer(rules.magnet_delay));
        tick.spawn(Pickup {
            thrown_from: from,
            lands_at,
            flight,
            magnet_grace,
            ..Pickup::on_ground(from, item)
        });
    }
}

impl Pickup {
    pub(crate) fn on_ground(at: Vec2, item: Item) -> Self {
        Self {
            item,
            at,
            ..Default::default()
        }
    }

    pub(crate) fn placed(placed: &PlacedPickup) -> Self {
        let item = match placed.kind {
            PickupKind::Timber => Item::Timber(placed.amount),
            PickupKind::Coin => Item::Coins(placed.amount),
            PickupKind::Blueprint => Item::Blueprints(placed.amount),
            PickupKind::Salve => Item::Salve,
        };
        Self::on_ground(placed.at, item)
    }

    pub fn is_in_the_air(&self) -> bool {
        self.flight.is_running()
    }
}

impl Actor for Pickup {
    fn apply_design(&mut self, _: &World) {
        if self.design != PickupDesign::default() {
            self.item = Self::placed(&self.design.at(self.at)).item;
        }
    }

    fn act(&mut self, tick: &mut Tick) {
        let (world, rules) = (tick.world, &tick.world.config().loot);
        self.is_claimed = false;
        if self.is_in_the_air() {
            self.flight.tick();
            let flown = (1.0 - self.flight.0 / rules.spill_time).max(0.0);
            self.at = self.thrown_from.lerp(self.lands_at, flown);
            self.height = rules.spill_hop * 4.0 * flown * (1.0 - flown);
            return;
        }
        let cell = Cell::at(self.at);
        if world.grid.is_wall(cell) {
            // A door has shut on it.
            let beside = cell
                .beside()
                .into_iter()
                .filter(|&it| !world.grid.is_wall(it));
            self.at = nearest(beside.map(Cell::centre), self.at, f32::INFINITY, |it| *it)
                .unwrap_or(self.at);
        }
        let is_magnetic = self.magnet_grace.tick();
        let Some(raider) = nearest(&world.board.raiders, self.at, f32::INFINITY, |raider| {
            raider.body.at
        }) else {
            return;
        };
        let offset = raider.body.at - self.at;
        let is_wanted = !(self.item == Item::Salve && raider.salves_full);
        if offset.length() > raider.body.radius + rules.grab_reach {
            self.is_disarmed = false;
            if is_magnetic
                && is_wanted
                && world.is_in_view(raider.body.at, rules.magnet_radius, self.at)
            {
                self.at += offset.clamp_length_max(rules.magnet_pull * DT);
            }
        } else if !self.is_disarmed {
            self.is_claimed = true;
            tick.tell(raider.body.id, Message::Offer(self.item.clone()));
        }
    }

    fn receive(&mut self, from: ActorId, message: Message, tick: &mut Tick) {
        match message {
            Message::Taken => tick.order(Order::Leave),
            Message::Left => self.is_disarmed = true,
            Message::Snatch if !std::mem::replace(&mut self.is_claimed, true) => {
                tick.tell(from, Message::Stolen(self.item.clone()));
                tick.order(Order::Leave);
            }
            _ => {}
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        if !self.is_in_the_air() {
            board.pickups.push((self.id, self.at));
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        self.design.lay_out(site, map)
    }

    fn to_room_item(&self, _: &RoomContext) -> Result<RoomItem, SceneError> {
        self.design.to_room_item()
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        self.design.preview(site)
    }
}
