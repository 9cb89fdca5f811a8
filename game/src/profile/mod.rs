//! What lasts from raid to raid: the ladder, the stash, the fort and the settings, and their files.

mod asset_ref;
mod campaign;
mod daily;
mod disk;
mod history;
mod lore;
mod migrate;
mod name;
mod notice;
mod progress;
mod readiness;
mod refit;
mod refusal;
mod save_file;
mod save_steps;
mod settings;
mod settings_file;
mod shelf;
mod slots;
mod stash;
mod store;
mod trader;
mod visit;

pub use asset_ref::AssetRef;
pub use campaign::{Banked, Profile};
pub use daily::Daily;
pub use history::{Figures, RaidRecord};
pub(crate) use name::{plain, Name};
pub use notice::{Notice, StoreError};
pub use readiness::{Readiness, Verdict};
pub use refit::AssetChange;
pub use refusal::Refusal;
pub use settings::{Hint, Level, Settings, Switch};
pub use settings_file::SettingsFile;
pub(crate) use shelf::Kept;
pub use stash::Piece;
pub use store::{Loaded, Store};
pub use trader::Sale;

pub use crate::raid::{
    Exit, FloorKey, Fort, GearItem, Haul, Item, Loadout, Misfit, Outcome, Phase, RaidMode,
    RaidReport, RaidSetup, SetupError, SlotId, Stats, Tally,
};
