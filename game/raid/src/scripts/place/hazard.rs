//! A room's hazard. When set off, it shows its area, then runs its rules against raiders and creatures alike.

use crate::actor::{Actor, Message, Tick};
use crate::director::actor;
use crate::model::{ActorId, Blow, Body, Cause, Culprit, EventKind, Faction, Figure, Guide};
use crate::model::{RuleEvent, Timer};
use crate::scripts::effect::{Holder, RuleState};
use crate::world::{Board, KegInfo, MapDraft, NodeContext, RoomContext, SceneError, World};
use assets::{HazardDef, HazardId, HazardTrigger, Origin, RoomItem, Trigger};
use base::chance::Stream;
use fyrox::asset::Resource;
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use warren::PlacedHazard;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct HazardDesign {
    /// What it is: a file from data/hazards. If empty, any of the biome's hazards.
    pub def: InheritableVariable<Option<Resource<HazardDef>>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum HazardStage {
    #[default]
    Ready,
    Telling,
    Resting,
    Spent,
}

actor! {
    /// A hazard that belongs to a room.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a13", design = HazardDesign)]
    #[located(body.id, body.at)]
    #[saved_as("Trap")]
    pub struct Hazard {
        pub body: Body,
        pub kind: HazardId,
        #[serde(skip)]
        pub def: Arc<HazardDef>,
        pub stage: HazardStage,
        /// Time left in the `Telling` or `Resting` stage.
        left: Timer,
        memory: RuleState,
    }
}

impl Hazard {
    /// `None` if its def has been removed since the floor was built.
    pub fn new(placed: &PlacedHazard, world: &World) -> Option<Self> {
        let def = world.assets.hazards.get(&placed.def)?.clone();
        Some(Self {
            body: Body::new(placed.at, def.radius, 1.0),
            kind: placed.def.clone(),
            def,
            ..Default::default()
        })
    }

    /// Seconds until it goes off, once it has been set off.
    pub fn goes_off_in(&self) -> Option<f32> {
        (self.stage == HazardStage::Telling).then_some(self.left.0)
    }

    fn origin(&self) -> Origin {
        Origin::Hazard(self.kind.clone())
    }

    fn waits_for_a_hit(&self) -> bool {
        self.stage == HazardStage::Ready && self.def.set_off_by == HazardTrigger::Hit
    }

    fn is_stepped_on(&self, world: &World) -> bool {
        let (board, at, radius) = (&world.board, self.body.at, self.def.radius);
        let raiders = board
            .raiders
            .iter()
            .filter(|it| world.invulnerability(it) <= 0.0)
            .map(|it| it.body.at);
        let creatures = [&board.creature_crowd, &board.wave_mobs]
            .into_iter()
            .flat_map(|it| it.touching(at, radius));
        raiders
            .chain(creatures.map(|it| it.at))
            .any(|it| it.distance(at) < radius)
    }

    fn set_off(&mut self, tick: &mut Tick) {
        (self.stage, self.left) = (HazardStage::Telling, Timer(self.def.tell));
        tick.report_from(&self.origin(), self.body.at, EventKind::Primed);
    }

    fn run_rules(&mut self, occasion: &RuleEvent, tick: &mut Tick) {
        let damage = tick.world.hazard_atk(&self.def);
        let attack = Blow {
            creature: Some(Culprit::Asset(self.origin())),
            side: Faction::Hazards,
            ..Blow::of(&self.body, Cause::Melee, damage)
        };
        Holder::new(attack, Some(&self.body)).run(&self.origin(), occasion, &mut self.memory, tick);
    }

    fn def_id(&self, site: &NodeContext) -> Result<HazardId, SceneError> {
        let of_biome = || site.biome()?.hazards.first().cloned();
        site.catalog
            .name(&self.design.def)?
            .or_else(of_biome)
            .ok_or(SceneError::NoDef)
    }
}

impl Actor for Hazard {
    fn on_spawn(&mut self, world: &World) {
        let mut dice = world.dice(Stream::Actor(self.body.id.0));
        // Start at a random point in the rest, so that neighbouring hazards do not fire together.
        if let Some(rest) = self
            .def
            .rest
            .filter(|_| self.def.set_off_by == HazardTrigger::Timer)
        {
            (self.stage, self.left) = (HazardStage::Resting, Timer(rest * dice.unit()));
        }
        self.memory = RuleState::new(dice);
    }

    fn on_restore(&mut self, world: &World) -> Option<()> {
        self.def = world.assets.hazards.get(&self.kind)?.clone();
        Some(())
    }

    fn retune(&mut self, world: &World) {
        self.on_restore(world);
        self.body.radius = self.def.radius;
    }

    fn act(&mut self, tick: &mut Tick) {
        let world = tick.world;
        self.memory.begin_tick(world);
        let is_due = self.left.tick();
        match (self.stage, self.def.set_off_by) {
            (HazardStage::Ready, HazardTrigger::Timer) => self.set_off(tick),
            (HazardStage::Ready, HazardTrigger::Weight) if self.is_stepped_on(world) => {
                self.set_off(tick)
            }
            (HazardStage::Telling, _) if is_due => {
                (self.stage, self.left) = self
                    .def
                    .rest
                    .map_or((HazardStage::Spent, self.left), |rest| {
                        (HazardStage::Resting, Timer(rest))
                    });
                self.run_rules(&RuleEvent::new(Trigger::Use, self.body.at), tick);
            }
            (HazardStage::Resting, _) if is_due => self.stage = HazardStage::Ready,
            _ => {}
        }
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        if let Message::RuleEvent(occasion) = message {
            self.run_rules(&occasion, tick);
        }
    }

    fn body_mut(&mut self) -> Option<&mut Body> {
        self.waits_for_a_hit().then_some(&mut self.body)
    }

    fn before_hit(&mut self, _: Blow, tick: &mut Tick) -> Option<Blow> {
        self.set_off(tick);
        None
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.rule_owners.push((
            self.body.id,
            self.def.rule.iter().map(|it| it.when).collect(),
        ));
        if self.waits_for_a_hit() {
            board.kegs.push(KegInfo {
                body: self.body.fixed_collider(),
                reach: self.def.reach(),
            });
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        let placed = PlacedHazard {
            def: self.def_id(site)?,
            at: site.at,
        };
        map.check_floor(site.at)?;
        map.warren.hazards.push(placed);
        Ok(())
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Hazard(spot.catalog.name(&self.design.def)?))
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let def = site.assets.hazards.get(&self.def_id(site).ok()?)?;
        Some(Figure::new(def.sprite.as_str(), site.at).with(Guide::Reach(def.reach())))
    }

    fn figure(&self, _: &World) -> Option<Figure> {
        let (def, at) = (&self.def, self.body.at);
        let is_upright = def.set_off_by == HazardTrigger::Hit;
        let variant = match self.stage {
            HazardStage::Telling => 1,
            HazardStage::Resting if def.set_off_by != HazardTrigger::Timer => 2,
            HazardStage::Spent => 2,
            HazardStage::Ready | HazardStage::Resting => 0,
        };
        let mut figure = Figure {
            variant,
            lies_flat: !is_upright || variant == 2,
            ..Figure::new(def.sprite.as_str(), at)
        };
        figure.guides.extend(match self.goes_off_in() {
            Some(left) => Some(Guide::Tell {
                at,
                radius: def.reach(),
                share: 1.0 - left / def.tell,
            }),
            None => (def.set_off_by == HazardTrigger::Timer).then(|| Guide::Caution(def.reach())),
        });
        Some(figure)
    }
}
