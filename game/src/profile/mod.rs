//! What lasts from raid to raid: the ladder, the stash, the fort and the settings, and their files.

mod campaign;
mod daily;
mod delta;
mod disk;
mod fort;
mod gear;
mod haul;
mod history;
mod notice;
mod refusal;
mod save_file;
mod settings;
mod settings_file;
mod setup;
mod stash;
mod store;
mod trader;
mod vet;

pub use campaign::{Banked, Profile};
pub use daily::Daily;
pub use delta::*;
pub use disk::write_atomically;
pub use fort::{Fort, SlotId};
pub use gear::{GearItem, Loadout, Stats};
pub use haul::{Exit, Haul, Item, Outcome, RaidReport, Tally};
pub use history::{Figures, RaidRecord};
pub use notice::{Notice, StoreError};
pub use refusal::Refusal;
pub use settings::{Hint, Level, Settings, Switch};
pub use settings_file::SettingsFile;
pub use setup::{RaidMode, RaidSetup, SetupError};
pub use stash::Piece;
pub use store::{Loaded, Store};
