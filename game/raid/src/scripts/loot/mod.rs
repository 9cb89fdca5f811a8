//! Loot: containers, drop tables, and items on the ground.

mod container;
mod pickup;
mod tables;

pub use container::{Container, ContainerDesign};
pub(crate) use pickup::spill;
pub use pickup::{Pickup, PickupDesign};
pub(crate) use tables::LootTables;
