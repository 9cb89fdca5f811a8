//! The icons of special rooms, affixes, curses and oaths.

use crate::art::motifs::*;
use crate::art::powers::{eye, fire, Icon};
use crate::{paint::*, sheet::Sheet};

const HEX: Colour = 0xb060f0;
const ICE: Colour = 0x9ce0ff;

const SIGNS: &[Icon] = &[
    ("sign_shrine", |pen| crystal(&pen.at(0, 23).scale(1.15), 0x9cf0ff)),
    ("sign_elite", crown),
    ("sign_survive", |pen| small_bell(pen, GOLD)),
    ("sign_cursed", hex),
    ("sign_lair", lair),
];

const AFFIXES: &[Icon] = &[
    ("molten", |pen| {
        pen.solid(oval(0, 17, 24, 8), RED);
        fire(&pen.at(0, 14).scale(1.15));
    }),
    ("volatile", |pen| {
        pen.solid(star(8, 27, 16), FLAME);
        skull(&pen.scale(0.9), RED);
    }),
    ("herald", |pen| {
        pen.solid("-25,12! -4,6 12,-20! 26,4! 0,17 -24,18!", GOLD);
        pen.at(19, -8).turn(-30).solid(oval(0, 0, 4, 13), dark(GOLD, 0.6));
    }),
    ("mending", |pen| {
        pen.solid("0,24! -23,-2 -14,-21 0,-12! 14,-21 23,-2", 0x52c86c).line("0,-6 0,12 | -9,3 9,3", 5, BONE)
    }),
    ("chilling", |pen| {
        (0..3).for_each(|i| pen.turn(i * 60).cord(poly("0,-24 0,24 | -7,-20 0,-13 7,-20 | -7,20 0,13 7,20"), 3, ICE))
    }),
    ("swift", |pen| {
        [-22, -2]
            .into_iter()
            .for_each(|x| drop(pen.at(x, 0).solid(poly("0,-20 11,-20 26,0 11,20 0,20 14,0"), 0xfff07c)))
    }),
];

const CURSES: &[Icon] = &[
    ("clatter", |pen| {
        [(-11, 11), (0, 0), (11, -11)]
            .into_iter()
            .for_each(|(x, y)| pen.at(x, y).turn(-45).cord("-11,0 0,-6 11,0 0,6 -10,1", 4, HEX))
    }),
    ("corpse_light", |pen| {
        pen.solid(slab(-8, -2, 16, 27, 2), BONE);
        flame(&pen.at(0, -3).scale(0.75), 0.0, HEX, 0xf0d0ff);
    }),
    ("greed", |pen| {
        pen.solid(oval(0, 0, 23, 23), GOLD);
        skull(pen, HEX);
    }),
    ("leaden", |pen| {
        pen.cord("-7,-10 -7,-19 0,-23 7,-19 7,-10", 4, STEEL);
        pen.solid(poly("-14,-11 14,-11 23,22 -23,22"), IRON).at(0, 6).line(rune(1), 3, HEX);
    }),
    ("evil_eye", |pen| {
        pen.solid(poly("0,-25 25,19 -25,19"), HEX);
        eye(&pen.at(0, 4).scale(0.75), RED);
    }),
    ("knell", |pen| small_bell(&pen.turn(-14).scale(0.9), HEX)),
];

const OATHS: &[Icon] = &[
    ("oath_haste", |pen| {
        pen.cord("-27,-9 -19,-9 | -27,0 -13,0 | -27,9 -19,9", 3, BLIGHT_GLOW);
        let glass = pen.at(6, 0).turn(12);
        glass
            .solid(poly("-13,-20 13,-20 11,-9 3,0 11,9 13,20 -13,20 -11,9 -3,0 -11,-9"), 0xe4d8f8)
            .fill(poly("-9,-7 9,-7 1,1 1,7 15,16 15,21 -15,21 -15,16 -1,7 -1,1"), BLIGHT);
        glass.cord("-15,-21 15,-21 | -15,21 15,21", 4, GOLD);
    }),
    ("oath_champions", |pen| {
        pen.both_sides().iter().for_each(|side| skull(&side.at(15, 13).scale(0.8), 0xb8a8a0));
        skull(&pen.at(-1, 10).scale(1.1), BONE);
        crown(&pen.at(0, -13).scale(0.66));
    }),
    ("oath_frailty", |pen| {
        pen.at(-2, 0).turn(-7).solid("0,-12! -8,-21 -19,-19 -23,-7 -16,9 0,24! -3,12! 3,5! -5,-3!", 0xf0435c);
        pen.at(3, 1).turn(8).solid("0,-12! 8,-21 18,-19 22,-7 16,9 0,24! -3,12! 3,5! -5,-3!", 0xc83450);
    }),
    ("oath_iron", |pen| {
        let shield = pen.solid("0,-27! 11,-21 23,-20! 21,8 0,27! -21,8 -23,-20! -11,-21", STEEL);
        shield.shaded("0,-21! 9,-16 18,-15! 16,6 0,21! -16,6 -18,-15! -9,-16", IRON);
        skull(&pen.at(-1, -1).scale(0.85).weight(0.7), STEEL);
    }),
    ("oath_thirst", |pen| {
        flask(&pen.at(0, 2).scale(1.2).wash(0xa8a098, 0.7));
        pen.cord("-21,-19 21,22", 5, RED);
    }),
];

pub fn sheets() -> Vec<Sheet> {
    let families = [("signs", SIGNS), ("affixes", AFFIXES), ("curses", CURSES), ("oaths", OATHS)].into_iter();
    families
        .flat_map(|(folder, icons)| {
            icons.iter().map(move |(name, paint)| Sheet::centred(folder, name, 64, 64).still(paint))
        })
        .collect()
}

pub fn crown(pen: &Pen) {
    pen.solid(poly("-20,18 -25,-14 -11,-2 0,-22 11,-2 25,-14 20,18"), GOLD).line("-22,11 22,11", 2, dark(GOLD, 0.5));
    pen.solid(oval(0, 2, 4.5, 5.5), RED);
}

pub fn hex(pen: &Pen) {
    pen.solid(star(6, 27, 17), HEX);
    skull(pen, BONE);
}

fn lair(pen: &Pen) {
    for side in pen.both_sides() {
        side.solid("8,-9! 17,-12 19,-19 16,-27! 26,-18 25,-4 13,4!", BONE);
    }
    let face =
        pen.solid("-17,-3 -11,-14 0,-16 11,-14 17,-3 14,11 9,15! 8,26! 4,19! 0,26! -4,19! -8,26! -9,15! -14,11", RED);
    for side in face.both_sides() {
        side.fill("2,2! 14,-5! 12,5 6,7 | 0,8! 3,14! 0,14!", INK);
        side.spark(8, 2.6, 2, FLAME);
    }
}

fn small_bell(pen: &Pen, colour: Colour) {
    pen.solid(oval(0, 18, 5, 6), IRON);
    pen.solid("0,-23 11,-15 14,6 22,16! -22,16! -14,6 -11,-15", colour).line("-16,8 16,8", 2, dark(colour, 0.5));
}
