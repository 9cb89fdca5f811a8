//! Things that stand or lie in the world: containers, loot and the fort.

pub mod containers;
pub mod fort;
pub(crate) mod fort_fittings;
pub mod loot;

use crate::sheet::Sheet;

pub fn sheets() -> Vec<Sheet> {
    [containers::sheets(), loot::sheets(), fort::sheets(), fort_fittings::sheets()].into_iter().flatten().collect()
}
