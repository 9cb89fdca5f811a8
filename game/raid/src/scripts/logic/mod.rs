//! Level logic: doors, and the levers, keys and zones that are wired to them by name.

mod door;
mod key;
mod lever;
#[cfg(test)]
mod tests;
mod zone;

pub use door::{Door, DoorDesign};
pub use key::Key;
pub use lever::Lever;
pub use zone::{Zone, ZoneDesign};

use crate::actor::{some_actor, ActorList};
use crate::model::{ActorId, Guide};
use crate::world::{MapDraft, SceneError, World};
use assets::{Fixture, FixtureKind, Wire};
use base::grid::{Cell, Vec2};
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct WireDesign {
    /// It works every door of this room or map that has the same name as its Wire.
    pub wire: InheritableVariable<String>,
}

fn fixture(kind: FixtureKind, at: Vec2, wire: &str) -> Fixture {
    Fixture {
        kind,
        cell: Cell::at(at),
        wire: Wire::named(wire),
    }
}

impl MapDraft {
    fn add_fixture(&mut self, fixture: Fixture) -> Result<(), SceneError> {
        self.check_floor(fixture.cell.centre())?;
        self.warren.fixtures.push(fixture);
        Ok(())
    }
}

fn wires_to_doors(wire: &Wire, world: &World) -> Vec<Guide> {
    world
        .board
        .doors_of(wire)
        .map(|it| Guide::Wire(it.at))
        .collect()
}

/// An actor for each fixture of the floor.
pub(crate) fn fixtures(world: &World) -> ActorList {
    let warren = &world.setup.warren;
    let creatures = || (0..).map(ActorId::of_floor).zip(&warren.enemies);
    let actor = |fixture: &Fixture| {
        let (at, wire) = (fixture.cell.centre(), fixture.wire.clone());
        match fixture.kind {
            FixtureKind::Door {
                starts_open,
                opens_for_guards,
            } => some_actor(Door::new(at, wire, starts_open, opens_for_guards)),
            FixtureKind::Lever => some_actor(Lever::new(at, wire)),
            FixtureKind::Key { is_carried } => {
                let carrier =
                    creatures().find(|it| is_carried && Cell::at(it.1.at) == fixture.cell);
                some_actor(Key::new(at, wire, carrier.map(|it| it.0)))
            }
            FixtureKind::Zone { ref def, area } => {
                let inside = creatures()
                    .filter(|it| area.contains(it.1.at))
                    .map(|it| it.0);
                some_actor(Zone::new(def, at, area, wire, inside.collect()))
            }
        }
    };
    warren.fixtures.iter().map(actor).collect()
}
