//! The ground and walls of the three biomes and of the extraction chamber.

mod ambience;
mod chamber;
mod cinder;
mod crypt;
mod deep;
mod loud_ground;
mod mosswood;
mod tiles;

use crate::paint::{rect, Pen, INK};
use crate::sheet::Sheet;
use tiles::{FACE_HEIGHT, TILE};

/// Paints one numbered variant.
type Painter = fn(&Pen, usize);

struct Biome {
    name: &'static str,
    floor: Painter,
    wall_top: Painter,
    wall_edge: Painter,
    wall_face: Painter,
    bush: Painter,
    prop: Painter,
}

pub use mosswood::bush as green_bush;

/// The side of each of the three tiles that [`palette`] paints.
pub const PALETTE_TILE: usize = TILE;

/// Floor, wall and bush in a row, as the editor's tile map tools offer them.
pub fn palette(pen: &Pen) {
    let Biome { floor, wall_top, bush, .. } = mosswood::BIOME;
    let tile = |column: usize| pen.at(column * TILE, 0).within(rect(0, 0, TILE, TILE));
    floor(&tile(0), 0);
    wall_top(&tile(1), 0);
    tile(1).alpha(0.5).ring(rect(2, 2, TILE - 4, TILE - 4), 4, INK);
    floor(&tile(2), 0);
    bush(&tile(2).at(TILE / 2, TILE / 2).scale(0.7), 1);
}

pub fn sheets() -> Vec<Sheet> {
    let mut sheets: Vec<_> =
        [chamber::sheets(), deep::sheets(), ambience::sheets(), loud_ground::sheets()].into_iter().flatten().collect();
    for biome in [mosswood::BIOME, crypt::BIOME, cinder::BIOME] {
        let name = |part: &str| format!("{}_{part}", biome.name);
        sheets.extend([
            Sheet::tiled("biomes", &name("floor"), TILE, TILE).variants(8, biome.floor),
            Sheet::tiled("biomes", &name("wall_top"), TILE, TILE).variants(4, biome.wall_top),
            Sheet::tiled("biomes", &name("wall_edge"), TILE, TILE).variants(4, biome.wall_edge),
            Sheet::tiled("biomes", &name("wall_face"), TILE, FACE_HEIGHT).variants(8, biome.wall_face),
            Sheet::centred("biomes", &name("bush"), 120, 116).variants(4, biome.bush),
            Sheet::centred("biomes", &name("props"), 72, 72).variants(8, biome.prop),
        ]);
    }
    sheets
}
