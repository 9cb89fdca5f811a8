//! Loot: containers, what falls out of them and of creatures, and how it gets to the raider.

mod container;
mod pickup;
mod tables;

pub use container::{Container, ContainerDesign};
pub(crate) use pickup::spill;
pub use pickup::{Pickup, PickupDesign};
pub(crate) use tables::Tables;
