//! A piece of cover. Its grid tile blocks movement, sight and shots; this script only lets it break.

use crate::actor::{Actor, Message, Order, Tick};
use crate::director::actor;
use crate::model::{ActorId, Blow, Body, EventKind, Figure, NoiseKind};
use crate::world::{Board, MapDraft, NodeContext, RoomContext, SceneError, World};
use assets::{Breakable, PropDef, PropId, RoomItem};
use base::grid::{Cell, TILE};
use fyrox::asset::Resource;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use warren::PlacedProp;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct PropDesign {
    /// What it is: a file from data/props. If empty, any of the biome's cover. It fills the tile that it stands on.
    pub def: InheritableVariable<Option<Resource<PropDef>>>,
}

actor! {
    /// A piece of cover.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a12", design = PropDesign)]
    #[located(body.id, body.at)]
    pub struct Prop {
        pub body: Body,
        pub kind: PropId,
        pub breaks: bool,
        /// The damage taken, as a share of its health.
        pub(crate) damage: f32,
        pub is_broken: bool,
    }
}

impl Prop {
    pub fn new(placed: &PlacedProp) -> Self {
        Self {
            body: Body::new(placed.at, TILE / 2.0, 1.0),
            kind: placed.def.clone(),
            breaks: placed.breaks,
            ..Default::default()
        }
    }

    fn breaking<'a>(&self, world: &'a World) -> Option<&'a Breakable> {
        world.assets.props.get(&self.kind)?.breaks.as_ref()
    }

    fn break_if_due(&mut self, tick: &mut Tick) {
        if self.damage < 1.0 || std::mem::replace(&mut self.is_broken, true) {
            return;
        }
        let (at, board) = (self.body.at, &tick.world.board);
        tick.order(Order::Clear(Cell::at(at)));
        tick.report(at, EventKind::Broke);
        if let Some(breaking) = self.breaking(tick.world).filter(|it| it.noise > 0.0) {
            tick.tell(
                ActorId::SOUNDSCAPE,
                Message::Noise(NoiseKind::Lure, at, breaking.noise),
            );
        }
        let creatures = board.creatures.iter().map(|it| it.body.id);
        for id in creatures.chain(board.raiders.iter().map(|it| it.body.id)) {
            tick.tell(id, Message::GroundChanged);
        }
    }

    fn def_id(&self, site: &NodeContext) -> Result<PropId, SceneError> {
        let of_biome = || site.biome()?.cover.first().cloned();
        site.catalog
            .name(&self.design.def)?
            .or_else(of_biome)
            .ok_or(SceneError::NoDef)
    }
}

impl Actor for Prop {
    fn act(&mut self, tick: &mut Tick) {
        self.break_if_due(tick);
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        (self.breaks && !self.is_broken).then_some(&mut self.body)
    }

    /// Absorbs every blow, because breaking cover must not count as a kill or trigger a boon.
    fn before_hit(&mut self, blow: Blow, tick: &mut Tick) -> Option<Blow> {
        let world = tick.world;
        let hp = self
            .breaking(world)
            .filter(|_| !blow.is_fatal)
            .map(|it| it.hp * world.rung.danger);
        self.damage += hp.map_or(1.0, |hp| {
            blow.damage * world.creature_damage_mult(&blow) / hp
        });
        tick.report_harm(self.body.at, EventKind::Chipped, &blow);
        self.break_if_due(tick);
        None
    }

    fn publish(&self, board: &mut Board, _: &World) {
        if self.breaks && !self.is_broken {
            board.frail_cover.push(self.body.fixed_collider());
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        let placed = PlacedProp::new(&self.def_id(site)?, site.at, site.assets);
        map.check_floor(site.at)?;
        map.warren.props.push(placed);
        Ok(())
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Prop(spot.catalog.name(&self.design.def)?))
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let def = site.assets.props.get(&self.def_id(site).ok()?)?;
        Some(Figure::new(def.sprite.as_str(), Cell::at(site.at).centre()))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        // The tile stays solid even if the def is removed, so fall back to a crate sprite.
        let sheet = world
            .assets
            .props
            .get(&self.kind)
            .map_or("crate", |it| it.sprite.as_str());
        let variant = match self.breaks {
            true => u32::from(self.damage > 0.0) + u32::from(self.is_broken),
            false => self.body.id.0,
        };
        Some(Figure {
            variant,
            lies_flat: self.is_broken,
            ..Figure::new(sheet, self.body.at)
        })
    }
}
