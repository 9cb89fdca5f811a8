//! The bars between a lair and the chamber, one actor per tile. They open when no boss is alive in a lair.
//!
//! Their tests are in `enemy/tests/lairs.rs`.

use crate::actor::{Actor, Message, Order, Tick};
use crate::model::{ActorId, Figure};
use crate::{director::actor, world::World};
use base::grid::{Cell, Tile, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

actor! {
    /// Bars the way out of a lair.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a16")]
    #[located(id, at)]
    pub struct Bars {
        id: ActorId,
        at: Vec2,
        is_shut: bool,
        has_begun: bool,
    }
}

impl Bars {
    pub(super) fn at(at: Vec2) -> Self {
        Self {
            at,
            ..Default::default()
        }
    }
}

impl Actor for Bars {
    fn act(&mut self, tick: &mut Tick) {
        let (board, cell) = (&tick.world.board, Cell::at(self.at));
        let is_guarded = board.bosses.iter().any(|it| it.lair.is_some());
        if !std::mem::replace(&mut self.has_begun, true) && is_guarded {
            self.is_shut = true;
            tick.order(Order::Block(cell, Tile::Cover));
        } else if self.is_shut && !is_guarded {
            self.is_shut = false;
            tick.order(Order::Clear(cell));
            for raider in &board.raiders {
                tick.tell(raider.body.id, Message::GroundChanged);
            }
        }
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let sheet = world.config().lairs.bars.as_str();
        Some(Figure {
            variant: u32::from(!self.is_shut),
            lies_flat: !self.is_shut,
            ..Figure::new(sheet, self.at)
        })
    }
}
