//! Loot: containers, what falls out of them and of creatures, and how it gets to the raider.

mod container;
mod pickup;
mod tables;

pub use container::Container;
pub(super) use pickup::spill;
pub use pickup::Pickup;
pub use tables::Tables;
