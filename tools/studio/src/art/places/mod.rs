//! Room contents: cover, fittings, lamps, crawlways, hazards, critters, and the icons of special rooms.

mod cover;
mod crawlway;
mod critters;
mod fittings;
mod hazards;
mod lamps;
mod signs;

use crate::sheet::Sheet;
pub use cover::barricade;
pub use signs::{crown, hex};

pub fn sheets() -> Vec<Sheet> {
    [
        cover::sheets(),
        fittings::sheets(),
        hazards::sheets(),
        critters::sheets(),
        signs::sheets(),
        lamps::sheets(),
        crawlway::sheets(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
