//! A key. It lies on the ground or hangs on a guard. Once one raider has it, it opens its doors for the whole party.

use super::{fixture, WireDesign};
use crate::actor::{Actor, Tick};
use crate::model::{reached, ActorId, EventKind, Figure, Guide};
use crate::world::{
    Board, CreatureInfo, KeyInfo, MapDraft, NodeContext, RaiderInfo, RoomContext, SceneError, World,
};
use crate::{director::actor, DT};
use assets::{FixtureKind, RoomItem, Wire};
use base::grid::{heading, Cell, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

const ON_THE_GROUND: FixtureKind = FixtureKind::Key { is_carried: false };
/// A key that somebody has is drawn this far to their right, and this high, in pixels.
const BELT: Vec2 = Vec2::new(15.0, 12.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Holder {
    #[default]
    Ground,
    Guard(ActorId),
    Raider(ActorId),
}

actor! {
    /// A key, which opens the doors of its wire.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a19", design = WireDesign)]
    #[located(id, at)]
    pub struct Key {
        pub id: ActorId,
        pub at: Vec2,
        wire: Wire,
        holder: Holder,
        /// The share of lifting it from its guard that is done.
        lifted: f32,
    }
}

impl Key {
    pub(super) fn new(at: Vec2, wire: Wire, guard: Option<ActorId>) -> Self {
        Self {
            at,
            wire,
            holder: guard.map_or(Holder::Ground, Holder::Guard),
            ..Default::default()
        }
    }

    pub fn is_on_the_ground(&self) -> bool {
        self.holder == Holder::Ground
    }

    pub fn guard(&self) -> Option<ActorId> {
        match self.holder {
            Holder::Guard(guard) => Some(guard),
            _ => None,
        }
    }

    fn give_to(&mut self, raider: &RaiderInfo, tick: &mut Tick) {
        let lifted = self.guard().is_some();
        self.holder = Holder::Raider(raider.body.id);
        tick.report_for(raider.body.id, self.at, EventKind::KeyTaken { lifted });
    }

    fn hang_on(&mut self, guard: &CreatureInfo, tick: &mut Tick) {
        let (world, rules, body) = (tick.world, &tick.world.config().doors, &guard.body);
        self.at = body.at;
        let thief = world.board.raiders.iter().find(|it| {
            it.is_lurking
                && guard.alert == 0.0
                && heading(body.facing).dot(it.body.at - body.at) < 0.0
                && world.is_in_view(body.at, body.radius + rules.lift_reach, it.body.at)
        });
        self.lifted = thief.map_or(0.0, |_| self.lifted + DT / rules.lift_time);
        if let Some(thief) = thief.filter(|_| reached(self.lifted, 1.0)) {
            self.give_to(thief, tick);
        }
    }
}

impl Actor for Key {
    fn act(&mut self, tick: &mut Tick) {
        let (world, board) = (tick.world, &tick.world.board);
        match self.holder {
            Holder::Guard(id) => match board.creature(id) {
                Some(guard) => self.hang_on(guard, tick),
                None => self.holder = Holder::Ground,
            },
            Holder::Ground => {
                let reach = world.config().doors.key_reach;
                if let Some(raider) = board
                    .raiders
                    .iter()
                    .find(|it| world.is_in_view(self.at, reach, it.body.at))
                {
                    self.give_to(raider, tick);
                }
            }
            Holder::Raider(id) => self.at = board.party_member(id).map_or(self.at, |it| it.body.at),
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.keys.push(KeyInfo {
            wire: self.wire.clone(),
            is_taken: matches!(self.holder, Holder::Raider(_)),
        });
    }

    fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        map.add_fixture(fixture(ON_THE_GROUND, site.at, &self.design.wire))
    }

    fn to_room_item(&self, spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Ok(RoomItem::Fixture(fixture(
            ON_THE_GROUND,
            spot.at,
            &self.design.wire,
        )))
    }

    fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let rules = &site.assets.config.doors;
        Some(Figure::new(
            rules.key_sprite.as_str(),
            Cell::at(site.at).centre(),
        ))
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let (board, rules) = (&world.board, &world.config().doors);
        let on_belt = Figure {
            height: BELT.y,
            ..Figure::new(rules.key_sprite.as_str(), self.at + Vec2::new(BELT.x, 1.0))
        };
        match self.holder {
            Holder::Ground => Some(Figure::new(rules.key_sprite.as_str(), self.at)),
            // It must not give away a guard that no raider sees.
            Holder::Guard(id) => {
                let guard = board.creature(id)?;
                let sees_it = |it: &RaiderInfo| {
                    world.is_visible(it.eyes, self.at) && !world.conceals(guard, it.body.at)
                };
                board.raiders.iter().any(sees_it).then(|| {
                    on_belt.with(Guide::Gauge {
                        radius: BELT.x,
                        share: self.lifted,
                    })
                })
            }
            Holder::Raider(_) => board
                .doors_of(&self.wire)
                .any(|it| !it.has_been_open)
                .then_some(on_belt),
        }
    }
}
