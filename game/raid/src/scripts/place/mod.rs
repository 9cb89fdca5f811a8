//! Room features: cover, lamps, hazards, the bell of a survival room, and a lair's bars.

mod bars;
mod bell;
mod hazard;
mod lamp;
mod prop;
#[cfg(test)]
mod tests;

pub use bell::Bell;
pub use hazard::{Hazard, HazardDesign, HazardStage};
pub use lamp::{Lamp, LampDesign};
pub use prop::{Prop, PropDesign};

use super::shrine::Shrine;
use crate::actor::{some_actor, ActorList};
use crate::world::World;
use warren::Centrepiece;

/// The actors of the special rooms. Elites and cursed chests are created with the other enemies and containers.
pub(crate) fn centrepieces(world: &World) -> ActorList {
    let all = world.setup.warren.centrepieces.iter();
    all.filter_map(|it| match it {
        Centrepiece::Shrine { at } => some_actor(Shrine::at(*at)),
        Centrepiece::Bell { at, room, guards } => some_actor(Bell::new(*at, *room, guards, world)?),
        Centrepiece::Bars { at } => some_actor(bars::Bars::at(*at)),
        Centrepiece::Curse { .. } => None,
    })
    .map(Some)
    .collect()
}
