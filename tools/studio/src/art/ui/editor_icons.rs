//! The icons that the editor shows for each kind of asset.

use super::{icons::map, Painter};
use crate::{
    art::{actors, actors::rig::Pose, biomes::green_bush, motifs::*, things::loot::armour},
    paint::*,
};

pub const ICONS: [(&str, Painter); 26] = [
    ("config", cog),
    ("enemy", |pen| actors::goblin_head(&pen.at(2, 4).scale(0.98), Pose::default())),
    ("waves", waves),
    ("shape", rooms),
    ("biome", |pen| green_bush(&pen.scale(0.53).weight(0.7), 1)),
    ("floor", map),
    ("gear", armour),
    ("difficulty", steps),
    ("skill", stopwatch),
    ("boon", |pen| crate::art::powers::shrine(&pen.at(0, 21).scale(0.5).weight(0.6), true)),
    ("ability", |pen| pen.solid(oval(0, 0, 25, 25), TEAL).fill(star(4, 20, 6), BONE)),
    ("prop", |pen| crate::art::places::barricade(&pen.at(0, 2).scale(0.55).weight(0.7), 0)),
    ("hazard", |pen| pen.solid(poly("0,-25 27,22 -27,22"), FLAME).line("0,-9 0,7 | 0,13 0,16", 5, INK)),
    ("zone", |pen| {
        pen.solid(rect(-24, -24, 48, 48), TEAL).line(
            "-17,-7 -17,-17 -7,-17 | 7,-17 17,-17 17,-7 | 17,7 17,17 7,17 | -7,17 -17,17 -17,7",
            3,
            BONE,
        );
        pen.fill(star(4, 11, 5), BONE);
    }),
    ("affix", crate::art::places::crown),
    ("curse", crate::art::places::hex),
    ("attack", |pen| {
        pen.solid(star(8, 27, 15), RED).fill(star(8, 17, 9), FLAME);
        dagger(&pen.turn(-45).scale(1.6).at(-9, 0));
    }),
    ("milestone", |pen| {
        pen.cord("-11,-25 -11,16", 4, PALE_WOOD);
        pen.solid(poly("-9,-24 25,-24 17,-12 25,0 -9,0"), TEAL).at(4, -12).fill(star(5, 8, 3.6), GOLD);
        pen.solid("-26,26! -21,16 -11,12 0,16 6,26!", STONE);
    }),
    ("goal", |pen| {
        let target = pen.solid(oval(0, 14, 26, 13), RED);
        target.fill(oval(0, 14, 18, 8.6), BONE);
        target.fill(oval(0, 14, 9, 4.4), RED);
        pen.solid(poly("1,-26 26,-15 1,-4"), FLAME);
        pen.cord("0,-25 0,13", 4, PALE_WOOD);
    }),
    ("oath", |pen| {
        pen.solid(rect(-17, -21, 34, 42), 0xf0e2b8).line("-10,-11 10,-11 | -10,-4 10,-4 | -10,3 0,3", 2, LEATHER);
        pen.cord("-19,-22 19,-22 | -19,21 19,21", 7, PALE_WOOD);
        pen.solid(star(9, 12, 10).warp(|x, y| (x + 11.0, y + 13.0)), RED).ring(oval(11, 13, 5, 5), 1.6, dark(RED, 0.5));
    }),
    ("status", |pen| drop(pen.solid("0,-26! 17,4 12,21 -12,21 -17,4", SOUL))),
    ("tag", |pen| pen.turn(-30).solid(poly("-26,0 -12,-14 22,-14 22,14 -12,14"), GOLD).fill(oval(-12, 0, 4, 4), INK)),
    ("lamp", lantern),
    ("alarm", super::tells::alarm),
    ("fitting", crate::art::things::fort_fittings::heavy_bolt),
    ("story", super::icons::scroll),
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

fn steps(pen: &Pen) {
    for (x, height, colour) in [(-26, 18, TEAL), (-8, 34, GOLD), (10, 50, RED)] {
        pen.solid(slab(x, 25 - height, 16, height, 3), colour);
    }
}

fn stopwatch(pen: &Pen) {
    pen.solid(slab(-6, -28, 12, 10, 2), GOLD);
    pen.solid(oval(0, 4, 23, 23), STEEL).fill(oval(0, 4, 17, 17), BONE);
    pen.line(poly("0,-9 0,4 9,10"), 3, INK);
}

fn lantern(pen: &Pen) {
    pen.cord("-6,-18 -5,-25 0,-27 5,-25 6,-18", 2.6, STEEL);
    let glass = pen.solid(poly("-16,-10 16,-10 13,21 -13,21"), 0xffe9a0);
    flame(&glass.at(0, 17).scale(0.82), 0.0, 0xf5581e, FLAME);
    pen.solid(poly("-6,-20 6,-20 20,-9 -20,-9"), IRON);
    pen.solid(slab(-17, 20, 34, 7, 2), IRON);
}
