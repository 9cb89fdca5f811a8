//! The icons that the editor shows for each kind of asset.

use super::{icons::map, Painter};
use crate::{
    art::{actors, actors::rig::Pose, biomes::green_bush, motifs::*, things::loot::armour},
    paint::*,
};

pub const ICONS: [(&str, Painter); 7] = [
    ("config", cog),
    ("enemy", |pen| actors::goblin_head(&pen.at(2, 4).scale(0.98), Pose::default())),
    ("waves", waves),
    ("shape", rooms),
    ("biome", |pen| green_bush(&pen.scale(0.53).weight(0.7), 1)),
    ("floor", map),
    ("gear", armour),
];

fn cog(pen: &Pen) {
    let teeth = (0..32).map(|i| polar(i as f32 / 32.0, if i % 4 < 2 { 27.0 } else { 20.0 }));
    pen.solid(Shape::through(teeth).sharp(), STEEL);
    pen.solid(oval(0, 0, 11, 11), GOLD).fill(oval(0, 0, 5.5, 5.5), INK);
}

fn waves(pen: &Pen) {
    pen.cord("-25,21 -16,16 -8,21 0,25 8,21 16,16 25,21", 4, BLIGHT_GLOW);
    actors::swarm(&pen.at(-1, 16).scale(0.92).weight(0.8), Pose::default());
}

fn rooms(pen: &Pen) {
    pen.cord(poly("-14,15 -14,-14 15,-14 15,15"), 6, STONE);
    for (room, colour) in [(slab(-26, 5, 24, 21, 3), TEAL), (slab(-24, -25, 20, 20, 3), PALE_WOOD)] {
        pen.solid(room, colour);
    }
    pen.solid(slab(4, -26, 22, 24, 3), PALE_WOOD);
    pen.solid(slab(6, 8, 19, 17, 3), RED);
}
