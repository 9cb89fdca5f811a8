//! A zone: an area that runs the rules of its def when raiders enter it, leave it, or have killed its creatures.

use super::fixture;
use crate::actor::{Actor, Message, Tick};
use crate::director::actor;
use crate::model::{
    ActorId, Blow, Body, Cause, Culprit, EventKind, Faction, Figure, Guide, RuleEvent,
};
use crate::scripts::effect::{Holder, RuleState};
use crate::world::{Board, Catalog, MapDraft, NodeContext, RoomContext, SceneError, World};
use assets::{Fixture, FixtureKind, Origin, RoomItem, Trigger, Wire, ZoneDef, ZoneId};
use base::chance::Stream;
use base::grid::{Cell, TileRect, Vec2, MAX_MAP_TILES};
use fyrox::asset::Resource;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct ZoneDesign {
    /// Its rules: a file from data/zones.
    pub def: InheritableVariable<Option<Resource<ZoneDef>>>,
    /// The Wire of the doors that its `switch` deeds work.
    pub wire: InheritableVariable<String>,
    /// In tiles, with the node in the middle.
    #[reflect(min_value = 1.0, max_value = 120.0)]
    pub width: InheritableVariable<u32>,
    /// In tiles, with the node in the middle.
    #[reflect(min_value = 1.0, max_value = 120.0)]
    pub height: InheritableVariable<u32>,
}

impl Default for ZoneDesign {
    fn default() -> Self {
        Self {
            def: Default::default(),
            wire: Default::default(),
            width: 3.into(),
            height: 3.into(),
        }
    }
}

impl ZoneDesign {
    fn area(&self, at: Vec2) -> Result<TileRect, SceneError> {
        SceneError::check_range("Width", *self.width, 1..=MAX_MAP_TILES)?;
        SceneError::check_range("Height", *self.height, 1..=MAX_MAP_TILES)?;
        let (cell, w, h) = (Cell::at(at), *self.width as i32, *self.height as i32);
        Ok(TileRect::new(
            cell.x - (w - 1) / 2,
            cell.y - (h - 1) / 2,
            w,
            h,
        ))
    }

    fn fixture(&self, at: Vec2, catalog: &Catalog) -> Result<Fixture, SceneError> {
        let def = catalog.name(&self.def)?.ok_or(SceneError::NoDef)?;
        Ok(fixture(
            FixtureKind::Zone {
                def,
                area: self.area(at)?,
            },
            at,
            &self.wire,
        ))
    }
}

actor! {
    /// An area with rules.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a1a", design = ZoneDesign)]
    #[located(body.id, body.at)]
    pub struct Zone {
        /// Where its deeds come from. Nothing can hit it.
        pub body: Body,
        pub kind: ZoneId,
        pub area: TileRect,
        wire: Wire,
        /// The creatures and nests that began in it, and still live.
        pub creatures: Vec<ActorId>,
        /// The raider who last stood in it, while any does.
        visitor: Option<ActorId>,
        pub has_been_entered: bool,
        has_been_left: bool,
        is_cleared: bool,
        memory: RuleState,
    }
}

fn figure_of(def: &ZoneDef, at: Vec2, area: TileRect) -> Figure {
    let figure = Figure {
        lies_flat: true,
        ..Figure::new(def.sprite.as_str(), Cell::at(at).centre())
    };
    figure.with(Guide::Area(area, def.colour.clone()))
}

impl Zone {
    pub(super) fn new(
        kind: &ZoneId,
        at: Vec2,
        area: TileRect,
        wire: Wire,
        creatures: Vec<ActorId>,
    ) -> Self {
        Self {
            body: Body::new(at, 0.0, 1.0),
            kind: kind.clone(),
            area,
            wire,
            creatures,
            ..Default::default()
        }
    }

    /// Whether its def has a prompt that still applies. One that waits to be cleared ends when it has been.
    pub(crate) fn prompts(&self, def: &ZoneDef) -> bool {
        let is_done = self.is_cleared && def.rule.iter().any(|it| it.when == Trigger::Cleared);
        !def.description.is_empty() && !is_done
    }

    fn fire(&self, event: EventKind, occasion: RuleEvent, tick: &mut Tick) {
        tick.report(self.body.at, event);
        tick.occur(self.body.id, occasion);
    }
}

impl Actor for Zone {
    fn on_spawn(&mut self, world: &World) {
        self.memory = RuleState::new(world.dice(Stream::Affixes(self.body.id.0)));
    }

    fn act(&mut self, tick: &mut Tick) {
        let (world, board) = (tick.world, &tick.world.board);
        let Some(def) = world.assets.zones.get(&self.kind) else {
            return;
        };
        self.memory.begin_tick(world);
        let inside = board
            .raiders
            .iter()
            .find(|it| self.area.contains(it.body.at));
        let before = std::mem::replace(&mut self.visitor, inside.map(|it| it.body.id));
        match (before.and_then(|id| board.party_member(id)), inside) {
            (None, Some(raider))
                if !std::mem::replace(&mut self.has_been_entered, true) || def.repeats =>
            {
                self.fire(
                    EventKind::ZoneEntered,
                    RuleEvent::about(Trigger::Entered, raider.body.id, raider.body.at),
                    tick,
                )
            }
            (Some(raider), None)
                if !std::mem::replace(&mut self.has_been_left, true) || def.repeats =>
            {
                self.fire(
                    EventKind::ZoneLeft,
                    RuleEvent::about(Trigger::Left, raider.body.id, raider.body.at),
                    tick,
                )
            }
            _ => {}
        }
        self.creatures
            .retain(|&id| board.creature_crowd.get(id).is_some());
        if self.has_been_entered
            && self.creatures.is_empty()
            && !std::mem::replace(&mut self.is_cleared, true)
        {
            self.fire(
                EventKind::ZoneCleared,
                RuleEvent::new(Trigger::Cleared, self.body.at),
                tick,
            );
        }
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        let world = tick.world;
        let (Message::RuleEvent(mut occasion), Some(def)) =
            (message, world.assets.zones.get(&self.kind))
        else {
            return;
        };
        let origin = Origin::Zone(self.kind.clone());
        let damage = world
            .config()
            .enemy_scale
            .scaled_attack(def.atk, world.rung.danger);
        let attack = Blow {
            creature: Some(Culprit::Asset(origin.clone())),
            side: Faction::Warren,
            ..Blow::of(&self.body, Cause::Melee, damage)
        };
        occasion.doors = world.board.doors_of(&self.wire).map(|it| it.id).collect();
        Holder::new(attack, Some(&self.body)).run(&origin, &occasion, &mut self.memory, tick);
    }

    fn publish(&self, board: &mut Board, world: &World) {
        let rules = world
            .assets
            .zones
            .get(&self.kind)
            .into_iter()
            .flat_map(|it| &it.rule);
        board
            .rule_owners
            .push((self.body.id, rules.map(|it| it.when).collect()));
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        map.check_floor(site.at)?;
        map.add_fixture(self.design.fixture(site.at, site.catalog)?)
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        self.design
            .fixture(spot.at, spot.catalog)
            .map(RoomItem::Fixture)
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let (zones, own) = (
            &site.assets.zones,
            site.catalog.name(&self.design.def).ok().flatten(),
        );
        let def = own
            .and_then(|id| zones.get(&id))
            .or(zones.values().next())?;
        let area = self
            .design
            .area(site.at.clamp_length_max(crate::model::MAX_RANGE))
            .ok()?;
        Some(figure_of(def, site.at, area))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let def = world
            .assets
            .zones
            .get(&self.kind)
            .filter(|it| it.is_marked)?;
        let mut figure = figure_of(def, self.body.at, self.area);
        if self.is_cleared && !def.repeats {
            figure.guides.clear();
        }
        Some(figure)
    }
}
