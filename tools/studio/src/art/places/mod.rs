//! Room contents: cover, fittings, hazards, critters, and the icons of special rooms.

mod cover;
mod critters;
mod fittings;
mod hazards;
mod signs;

use crate::sheet::Sheet;
pub use cover::barricade;
pub use signs::{crown, hex};

pub fn sheets() -> Vec<Sheet> {
    [cover::sheets(), fittings::sheets(), hazards::sheets(), critters::sheets(), signs::sheets()]
        .into_iter()
        .flatten()
        .collect()
}
