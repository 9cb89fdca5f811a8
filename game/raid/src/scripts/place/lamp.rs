//! A lamp. A raider snuffs it by standing still beside it, or shoots it out. A rule can light it again.
//!
//! Its tests are the scenarios in `tests/scenarios/stealth`.

use crate::actor::{Actor, Message, Tick};
use crate::model::{reached, ActorId, Blow, Body, EventKind, Figure, Guide, NoiseKind};
use crate::world::{Board, ClueInfo, LampInfo, Light, MapDraft, NodeContext, RaiderInfo};
use crate::world::{RoomContext, SceneError, World};
use crate::{director::actor, DT};
use assets::{Clue, LampDef, LampId, RoomItem};
use base::grid::{Cell, Vec2};
use fyrox::asset::Resource;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use warren::PlacedLamp;

/// What an arrow must hit, in pixels. Nobody's way is blocked by it.
const RADIUS: f32 = 10.0;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct LampDesign {
    /// What it is: a file from data/lamps. If empty, any of the biome's lamps. A map that has a lamp is dark wherever no light reaches.
    pub def: InheritableVariable<Option<Resource<LampDef>>>,
}

actor! {
    /// A lamp.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a1c", design = LampDesign)]
    #[located(body.id, body.at)]
    pub struct Lamp {
        pub body: Body,
        pub kind: LampId,
        pub is_out: bool,
        /// The share of snuffing it that is done.
        pub snuffed: f32,
    }
}

impl Lamp {
    pub fn new(placed: &PlacedLamp) -> Self {
        Self {
            body: Body::new(placed.at, RADIUS, 1.0),
            kind: placed.def.clone(),
            ..Default::default()
        }
    }

    fn go_out(&mut self, shot: bool, tick: &mut Tick) {
        (self.is_out, self.snuffed) = (true, 0.0);
        tick.report(self.body.at, EventKind::Snuffed { shot });
    }

    fn def_id(&self, site: &NodeContext) -> Result<LampId, SceneError> {
        let of_biome = || site.biome()?.lamps.first().cloned();
        site.catalog
            .name(&self.design.def)?
            .or_else(of_biome)
            .ok_or(SceneError::NoDef)
    }
}

impl Actor for Lamp {
    fn act(&mut self, tick: &mut Tick) {
        let (world, at) = (tick.world, self.body.at);
        let reach = world.config().light.snuff_reach;
        let snuffs = |it: &RaiderInfo| {
            it.body.velocity == Vec2::ZERO && world.is_in_view(at, reach, it.body.at)
        };
        if self.is_out || !world.board.raiders.iter().any(snuffs) {
            self.snuffed = 0.0;
        } else if let Some(def) = world.assets.lamps.get(&self.kind) {
            self.snuffed += DT / def.snuff_time;
            if reached(self.snuffed, 1.0) {
                self.go_out(false, tick);
            }
        }
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        if matches!(message, Message::Relight) && std::mem::take(&mut self.is_out) {
            tick.report(self.body.at, EventKind::Relit);
        }
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        (!self.is_out).then_some(&mut self.body)
    }

    /// Absorbs the blow, because shooting a lamp must not count as a kill or trigger a boon.
    fn before_hit(&mut self, _: Blow, tick: &mut Tick) -> Option<Blow> {
        self.go_out(true, tick);
        let noise = tick.world.assets.lamps.get(&self.kind)?.noise;
        if noise > 0.0 {
            tick.tell(
                ActorId::SOUNDSCAPE,
                Message::Noise(NoiseKind::Lure, self.body.at, noise),
            );
        }
        None
    }

    fn publish(&self, board: &mut Board, world: &World) {
        let Some(def) = world.assets.lamps.get(&self.kind) else {
            return;
        };
        let Body { id, at, .. } = self.body;
        board.lamps.push(LampInfo {
            body: self.body.fixed_collider(),
            is_lit: !self.is_out,
        });
        match self.is_out {
            true => board.clues.push(ClueInfo {
                id,
                at,
                clue: Clue::Lamp,
                age: None,
            }),
            false => board
                .lights
                .push(Light::new(at, def.radius, Some(&def.colour))),
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        let def = self.def_id(site)?;
        map.check_floor(site.at)?;
        map.warren.lamps.push(PlacedLamp {
            def,
            at: Cell::at(site.at).centre(),
        });
        map.warren.is_dark = true;
        Ok(())
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Lamp(spot.catalog.name(&self.design.def)?))
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let def = site.assets.lamps.get(&self.def_id(site).ok()?)?;
        Some(
            Figure::new(def.sprite.as_str(), Cell::at(site.at).centre())
                .with(Guide::Reach(def.radius)),
        )
    }
}
