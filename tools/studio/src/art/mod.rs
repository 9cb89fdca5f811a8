//! Every picture in the game. Drawings are measured in texels from the sprite's anchor, y downward.

mod actors;
mod biomes;
mod effects;
mod motifs;
mod places;
mod powers;
mod things;
mod ui;

use crate::sheet::Sheet;
pub use ui::pictures;

/// The sheets of the manifest.
pub fn sheets() -> Vec<Sheet> {
    let families =
        [actors::sheets, biomes::sheets, things::sheets, effects::sheets, powers::sheets, places::sheets, ui::sheets];
    families.into_iter().flat_map(|family| family().into_iter().map(Sheet::cropped)).collect()
}
