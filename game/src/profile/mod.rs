//! What lasts from raid to raid: the ladder, the stash, the fort and the settings, and their files.

mod delta;
mod fort;
mod gear;
mod haul;
mod setup;

pub use delta::*;
pub use fort::{Fort, SlotId};
pub use gear::{GearItem, Loadout, Stats};
pub use haul::{Exit, Haul, Item, Outcome, RaidReport, Tally};
pub use setup::{RaidMode, RaidSetup, SetupError};
