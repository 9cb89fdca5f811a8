//! A chest, crate or keg. It opens once a raider has cracked it for long enough, and makes no noise.

mod design;
#[cfg(test)]
mod tests;

pub use design::ContainerDesign;

use super::{pickup::spill, tables::LootTables};
use crate::actor::{Actor, Message, Tick};
use crate::model::{reached, ActorId, EventKind, Figure, RuleEvent};
use crate::world::{Board, ContainerInfo, MapDraft, NodeContext, RoomContext, SceneError, World};
use crate::{director::actor, DT};
use assets::{ContainerKind, CurseId, Rarity, RoomItem, Trigger};
use base::{chance::Stream, grid::Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use warren::PlacedContainer;

actor! {
    /// A chest, crate or keg.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a08", design = ContainerDesign)]
    #[located(id, at)]
    pub struct Container {
        pub id: ActorId,
        pub kind: ContainerKind,
        pub at: Vec2,
        pub rarity: Rarity,
        /// Share of the crack that is done.
        pub progress: f32,
        /// Seconds since it was opened.
        pub open_for: Option<f32>,
        /// The curse that the raider who opens it receives.
        pub curse: Option<CurseId>,
        placed: PlacedContainer,
        pub(crate) was_cracked: bool,
    }
}

impl Container {
    pub fn new(placed: PlacedContainer) -> Self {
        let PlacedContainer {
            kind, at, rarity, ..
        } = placed;
        Self {
            kind,
            at,
            rarity,
            placed,
            ..Default::default()
        }
    }
}

impl Actor for Container {
    fn apply_design(&mut self, world: &World) {
        self.placed = self.design.apply_to(self.placed, world.config());
        (self.kind, self.rarity) = (self.placed.kind, self.placed.rarity);
    }

    fn on_spawn(&mut self, world: &World) {
        self.curse = world.setup.warren.curse_at(self.at).cloned();
    }

    fn act(&mut self, tick: &mut Tick) {
        if let Some(open_for) = &mut self.open_for {
            *open_for += DT;
        } else if !std::mem::take(&mut self.was_cracked) {
            self.progress = (self.progress - tick.world.config().loot.crack_decay * DT).max(0.0);
        }
    }

    fn receive(&mut self, raider: ActorId, message: Message, tick: &mut Tick) {
        if !matches!(message, Message::Crack) || self.open_for.is_some() {
            return;
        }
        self.was_cracked = true;
        self.progress += DT / (tick.world.config().loot.chest_time * self.placed.time_mult);
        if reached(self.progress, 1.0) {
            (self.progress, self.open_for) = (1.0, Some(0.0));
            tick.report(self.at, EventKind::Opened { kind: self.kind });
            tick.occur(raider, RuleEvent::new(Trigger::ContainerOpened, self.at));
            let mut dice = tick.world.dice(Stream::Drops(self.id.0));
            let tables = LootTables::of(tick.world);
            let mut contents = tables.container(&self.placed, &mut dice);
            if let Some(curse) = self.curse.clone() {
                let rarity = tick.world.config().features.cursed_gear;
                contents.extend(tables.gear(rarity, &mut dice));
                tick.tell(raider, Message::Curse(curse));
            }
            spill(contents, self.at, &mut dice, tick);
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        if self.open_for.is_none() {
            board.containers.push(ContainerInfo {
                id: self.id,
                at: self.at,
                kind: self.kind,
            });
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        self.design.lay_out(site, map)
    }

    fn to_room_item(&self, _: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(self.design.to_room_item())
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        self.design.preview(site)
    }
}
