//! The exit of a hand-made map, which has no chamber and so no hold-out.

use crate::actor::{Actor, ActorMeta, Order, Tick};
use crate::model::{reached, ActorId, Exit, Figure, Guide, Outcome};
use crate::world::{MapDraft, NodeContext, RoomContext, SceneError, World};
use crate::{director::actor, DT};
use assets::{GameConfig, RoomItem};
use base::grid::Vec2;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

actor! {
    /// Ends the raid with a win once the whole party has stood on it for a moment.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a0f")]
    #[located(id, at)]
    pub struct WayOut {
        id: ActorId,
        at: Vec2,
        /// The share of the wait that is done.
        boarding: f32,
    }
}

impl WayOut {
    fn figure_at(&self, at: Vec2, config: &GameConfig) -> Figure {
        let gauge = Guide::Gauge {
            radius: config.defense.pad_radius,
            share: self.boarding,
        };
        Figure {
            lies_flat: true,
            ..Figure::new("pad", at)
        }
        .with(gauge)
    }
}

impl Actor for WayOut {
    fn act(&mut self, tick: &mut Tick) {
        let (raiders, config) = (&tick.world.board.raiders, tick.world.config());
        let is_occupied = !raiders.is_empty()
            && raiders
                .iter()
                .all(|it| it.body.at.distance(self.at) <= config.defense.pad_radius);
        self.boarding = match is_occupied {
            true => self.boarding + DT / config.extraction.board_passive,
            false => (self.boarding - config.defense.deactivate * DT).max(0.0),
        };
        if reached(self.boarding, 1.0) {
            tick.order(Order::End(Outcome::Extracted(Exit::Portal)));
        }
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        map.check_floor(site.at)?;
        let placed = Self {
            at: site.at,
            ..self.clone()
        };
        map.extras.push(placed.to_saved());
        Ok(())
    }

    fn to_room_item(&self, _: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Exit)
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        Some(self.figure_at(site.at, &site.assets.config))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        Some(self.figure_at(self.at, world.config()))
    }
}
