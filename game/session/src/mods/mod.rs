//! The mods that a player has installed, and how the game starts when some of them are broken.

mod list;
mod list_file;
mod loading;

pub use list::{InstalledMod, ModList, OpenedMod};
pub use loading::{check_floors, load_without_broken, LeftOff, Loaded};
