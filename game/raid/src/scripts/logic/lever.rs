//! A lever. A raider pulls it once, by standing still beside it, and each door of its wire opens or shuts.

use super::{fixture, wires_to_doors, WireDesign};
use crate::actor::{Actor, Message, Tick};
use crate::model::{reached, ActorId, EventKind, Figure, Guide};
use crate::world::{MapDraft, NodeContext, RaiderInfo, RoomContext, SceneError, World};
use crate::{director::actor, DT};
use assets::{DoorMove, FixtureKind, RoomItem, Wire};
use base::grid::{Cell, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

actor! {
    /// A lever, which opens the shut doors of its wire and shuts the open ones.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a18", design = WireDesign)]
    #[located(id, at)]
    pub struct Lever {
        pub id: ActorId,
        pub at: Vec2,
        wire: Wire,
        /// The share of the pull that is done.
        pulled: f32,
    }
}

impl Lever {
    pub(super) fn new(at: Vec2, wire: Wire) -> Self {
        Self {
            at,
            wire,
            ..Default::default()
        }
    }

    pub fn is_pulled(&self) -> bool {
        reached(self.pulled, 1.0)
    }
}

impl Actor for Lever {
    fn act(&mut self, tick: &mut Tick) {
        let (world, rules) = (tick.world, &tick.world.config().doors);
        if self.is_pulled() {
            return;
        }
        let pulls = |it: &RaiderInfo| {
            it.body.velocity == Vec2::ZERO
                && world.is_in_view(self.at, rules.lever_reach, it.body.at)
        };
        self.pulled = match world.board.raiders.iter().any(pulls) {
            true => self.pulled + DT / rules.lever_time,
            false => 0.0,
        };
        if self.is_pulled() {
            tick.report(self.at, EventKind::LeverPulled);
            for door in world.board.doors_of(&self.wire) {
                tick.tell(door.id, Message::Switch(DoorMove::Toggle));
            }
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        map.add_fixture(fixture(FixtureKind::Lever, site.at, &self.design.wire))
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Fixture(fixture(
            FixtureKind::Lever,
            spot.at,
            &self.design.wire,
        )))
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let rules = &site.assets.config.doors;
        Some(Figure::new(
            rules.lever_sprite.as_str(),
            Cell::at(site.at).centre(),
        ))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let rules = &world.config().doors;
        let mut figure = Figure::new(rules.lever_sprite.as_str(), self.at);
        if self.is_pulled() {
            figure.variant = 1;
        } else {
            let (radius, share) = (rules.lever_reach, self.pulled);
            figure.guides = wires_to_doors(&self.wire, world);
            figure
                .guides
                .extend([Guide::Reach(radius), Guide::Gauge { radius, share }]);
        }
        Some(figure)
    }
}
