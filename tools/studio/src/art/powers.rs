//! The icons of boons, abilities and statuses, and the things that they leave on the ground.

use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::actors, art::actors::rig::Pose, sheet::Sheet};

const VIOLET: Colour = 0x8c6cdc;
const MIST: Colour = 0xc8cce0;

pub type Icon = (&'static str, fn(&Pen));

const BOONS: &[Icon] = &[
    ("dash_trail", |pen| {
        [(-18, 0.6), (-5, 0.9)].into_iter().for_each(|(x, size)| fire(&pen.at(x, 14).scale(size)));
        pen.at(14, 0).solid(poly("-9,-18 0,-18 13,0 0,18 -9,18 4,0"), 0xb4f6ff);
    }),
    ("finisher_blast", |pen| {
        pen.solid(star(8, 27, 14), EMBER).fill(star(8, 17, 9), FLAME);
        dagger(&pen.turn(-45).scale(1.3).at(-9, 0));
    }),
    ("pierce", |pen| {
        [-9, 6].into_iter().for_each(|x| pen.turn(-25).solid(oval(x, 0, 5, 17), RED).fill(oval(x, 0, 2, 8), BONE));
        shaft(&pen.turn(-25).scale(1.25), 0xd8f4ff);
    }),
    ("fork", |pen| [-38, 38, 0].into_iter().for_each(|turn| shaft(&pen.at(0, 20).turn(turn - 90).at(21, 0), SOUL))),
    ("chain", |pen| {
        pen.cord(poly("-20,16 -12,-8 -4,-2 0,-18 8,4 13,-2 20,14"), 4, 0x58b4ff);
        [(-20, 16), (0, -18), (20, 14)].into_iter().for_each(|(x, y)| drop(pen.solid(oval(x, y, 6, 6), 0xe0f4ff)));
    }),
    ("pull", |pen| {
        pen.cord("8,-24 8,4 2,18 -11,19 -18,8 -16,-4", 6, 0x3cdcc8);
        pen.solid(poly("-24,0 -15,-16 -7,2"), STEEL);
    }),
    ("ember_arrows", |pen| {
        shaft(&pen.at(-4, 6).turn(-35).scale(1.1), EMBER);
        fire(&pen.at(12, 3).scale(0.85));
    }),
    ("thunderclap", |pen| {
        pen.solid("0,-25! 21,-18! 19,8 0,26! -19,8 -21,-18!", IRON);
        pen.solid(poly("1,-19 10,-19 4,-4 12,-4 -6,19 -1,3 -11,3"), 0xfff07c);
    }),
    ("grave_wisp", |pen| wisp(&pen.at(0, 14).scale(1.15), 0.0)),
    ("caltrops", |pen| [(-12, 12), (13, 10), (0, -11)].into_iter().for_each(|(x, y)| caltrop(&pen.at(x, y).turn(x)))),
    ("wildfire", |pen| {
        (0..5).for_each(|i| flame(&pen.turn(i * 72).at(0, -8).scale(0.62), i as f32 * 0.3, 0xff3c5a, FLAME));
        skull(&pen.scale(0.7), BONE);
    }),
    ("firepot", |pen| {
        fire(&pen.at(0, -4).scale(0.75));
        pen.solid("-10,-6! 10,-6! 9,-1! 18,10 11,24! -11,24! -18,10 -9,-1!", 0xb8603a).line(
            "-18,10 0,13 18,10",
            3,
            GOLD,
        );
    }),
    ("grave_moss", |pen| {
        [-160, -125, -90, -55, -20]
            .into_iter()
            .for_each(|turn| leaf(&pen.at(0, 4).turn(turn).at(4, 0).scale(1.1), 0x62b84c));
        skull(&pen.at(0, 12), BONE);
    }),
    ("false_step", |pen| {
        hood(&pen.at(-7, 0).wash(0x8cf0e0, 0.8));
        hood(&pen.at(7, 3));
    }),
    ("echo_arrow", |pen| {
        [8, 16].into_iter().for_each(|r| pen.ring(oval(9, -9, r, r), 2.6, 0xff8cc0));
        shaft(&pen.at(-6, 6).turn(-45), STEEL);
    }),
    ("hush", |pen| {
        pen.solid(oval(0, 17, 5, 6), IRON);
        pen.solid("0,-22 11,-14 14,6 21,15! -21,15! -14,6 -11,-14", 0x9ca8ff);
        pen.cord("-21,-21 21,21", 5, RED);
    }),
    ("carrion_call", |pen| {
        [-40, 40].into_iter().for_each(|turn| bone(&pen.at(0, 8).turn(turn).scale(1.7), BONE));
        eye(&pen.at(0, -10).scale(0.8), 0xb8e040);
    }),
    ("cutthroat", |pen| {
        pen.solid("8,-24! -12,-19 -23,0 -12,20 8,24! -4,13 -8,0 -4,-13", 0xe04a6c);
        dagger(&pen.at(6, 0).turn(-60).scale(1.5).at(-9, 0));
    }),
    ("blight_walker", |pen| {
        pen.solid(star(9, 27, 19), BLIGHT);
        hood(&pen.wash(BLIGHT_GLOW, 0.35));
    }),
    ("vanish", |pen| {
        hood(&pen.at(0, -9).scale(0.9));
        cloud(&pen.at(0, 13).scale(0.9), MIST);
    }),
    ("still_shade", |pen| {
        let glass = pen.solid(poly("-15,-21 15,-21 3,0 15,21 -15,21 -3,0"), 0xd8d0f8);
        glass.fill(poly("-9,-10 9,-10 0,2 | 0,7 15,21 -15,21"), VIOLET);
        pen.cord("-18,-22 18,-22 | -18,22 18,22", 4, WOOD);
    }),
    ("sleep_dart", |pen| {
        shaft(&pen.at(0, 14).turn(-12).scale(1.15), 0xa8e0ff);
        pen.cord(poly("-16,-12 -7,-12 -16,-2 -7,-2 | 1,-23 15,-23 1,-8 15,-8"), 3, 0xa8e0ff);
    }),
    ("thiefs_dust", |pen| {
        pen.solid("-7,-2! 7,-2! 18,12 12,25 -12,25 -18,12", LEATHER);
        pen.cord("-8,-1 8,-1", 3, GOLD);
        [(-14, -14), (1, -18), (15, -12)]
            .into_iter()
            .for_each(|(x, y)| drop(pen.at(x, y).weight(0.6).solid(star(4, 8, 3), 0xf6e0a0)));
    }),
    ("powder_step", |pen| {
        pen.solid(oval(-3, 8, 17, 17), IRON).fill(oval(-9, 2, 4, 4), STEEL);
        pen.cord("4,-7 9,-14 15,-14", 3.5, WOOD);
        pen.at(17, -16).solid(star(6, 10, 5), FLAME);
    }),
    ("silent_thunder", |pen| {
        dagger(&pen.at(-11, 0).turn(90).scale(1.5).at(-9, 0));
        pen.at(9, 0).scale(1.15).solid(poly("1,-19 10,-19 4,-4 12,-4 -6,19 -1,3 -11,3"), 0xb49cff);
    }),
    ("marsh_light", |pen| {
        flame(&pen.at(0, 22).scale(1.45), 0.4, 0x3cc878, 0xd8ff6c);
        eye(&pen.at(0, 7).scale(0.6), EMBER);
    }),
    ("lifeline", |pen| {
        pen.solid("0,-9! 10,-21 23,-12 19,5 0,24! -19,5 -23,-12 -10,-21", 0xff6a9c);
        pen.cord(poly("-17,0 -7,0 -3,-7 3,9 7,0 17,0"), 3, BONE);
    }),
    ("second_wind", |pen| {
        pen.cord("-24,-6 4,-6 11,-14 3,-20 -2,-15 | -20,4 14,4 22,12 14,19 9,14 | -24,14 -4,14", 4.5, 0xa0f0b8)
    }),
];

const ABILITIES: &[Icon] = &[
    ("lure", |pen| {
        pen.cord("-23,16 -17,-8 -4,-18", 2.5, BONE);
        stone(&pen.at(9, 3).scale(2.1));
    }),
    ("smoke", |pen| cloud(pen, MIST)),
    ("snare", |pen| {
        pen.cord("-23,8 -16,-12 0,-18 16,-12 23,8 0,19 -23,8", 4, IRON);
        (0..8).for_each(|i| drop(pen.turn(i * 45).weight(0.6).solid(poly("-4,-18 4,-18 0,-7"), STEEL)));
        pen.solid(oval(0, 1, 4, 4), GOLD);
    }),
    ("shove", |pen| {
        pen.cord("14,-20 23,0 14,20", 4, FLAME);
        pen.solid(slab(-25, -8, 12, 18, 2), TEAL);
        pen.solid(slab(-15, -14, 27, 28, 7), 0xe8b890).line("2,-7 12,-7 | 2,0 12,0 | 2,7 12,7", 1.5, LEATHER);
    }),
    ("firebomb", |pen| bomb(&pen.at(-4, 9).scale(1.35), 0.0)),
];

const STATUSES: &[Icon] = &[
    ("burning", |pen| fire(&pen.at(0, 13).scale(1.25))),
    ("slowed", |pen| {
        [-12, 6].into_iter().for_each(|y| drop(pen.at(0, y).solid(poly("-18,-8 0,2 18,-8 18,2 0,14 -18,2"), 0x7cd0ff)))
    }),
    ("stunned", |pen| drop(pen.solid(star(5, 24, 11), 0xffe066))),
    ("blinded", |pen| {
        eye(pen, IRON);
        pen.cord("-18,18 18,-18", 5, RED);
    }),
    ("marked", |pen| {
        pen.cord("-17,0 0,-17 17,0 0,17 -17,0 | -25,0 -9,0 | 9,0 25,0 | 0,-25 0,-9 | 0,9 0,25", 4, 0xff5a8c)
    }),
    ("veiled", |pen| hood(&pen.scale(1.3).wash(VIOLET, 0.75))),
];

pub fn sheets() -> Vec<Sheet> {
    let families = [("boons", BOONS), ("abilities", ABILITIES), ("statuses", STATUSES)].into_iter();
    let icons = families.flat_map(|(folder, icons)| {
        icons.iter().map(move |(name, paint)| Sheet::centred(folder, name, 64, 64).still(paint))
    });
    let things = [
        Sheet::centred("effects", "stone", 32, 32).still(stone),
        Sheet::fitted("effects", "wisp").still(|pen| wisp(&pen.at(0, -24), 0.3)),
        Sheet::centred("effects", "strewn_caltrops", 128, 128).still(|pen| {
            (0..14).for_each(|i| {
                caltrop(&pen.to(polar(i as f32 * 0.382, 14.0 * (i as f32).sqrt())).turn(i * 31).scale(0.5).weight(0.5))
            })
        }),
        Sheet::fitted("things", "shrine").variants(2, |pen, variant| shrine(pen, variant == 0)),
    ];
    icons.chain(things).collect()
}

pub fn shrine(pen: &Pen, is_lit: bool) {
    let rock = pen.rough(0.6);
    rock.solid(slab(-26, -8, 52, 18, 5), dark(STONE, 0.15));
    rock.solid(poly("-15,-4 -11,-32 11,-32 15,-4"), STONE).at(0, -17).line(
        rune(2),
        2,
        if is_lit { AETHER } else { IRON },
    );
    rock.solid(slab(-20, -40, 40, 10, 3), STONE);
    if is_lit {
        pen.glow(0, -64, 44, AETHER);
        crystal(&pen.at(0, -46), 0x9cf0ff);
    }
}

pub fn fire(pen: &Pen) {
    flame(pen, 0.0, 0xf5561c, 0xffc23c);
}

fn shaft(pen: &Pen, head: Colour) {
    arrow(pen, PALE_WOOD, head, head);
}

fn hood(pen: &Pen) {
    actors::raider::head(&pen.scale(0.85), Pose::default());
}

fn stone(pen: &Pen) {
    pen.solid(rock(&mut Dice::new(3), 0, 0, 8, 7), 0xb8b0a0);
}

fn caltrop(pen: &Pen) {
    pen.solid(star(3, 14, 4), STEEL);
}

pub fn cloud(pen: &Pen, colour: Colour) {
    for (x, y, radius) in [(-15, 4, 10), (15, 4, 10), (-4, -5, 12), (6, 0, 11), (-3, 6, 9)] {
        pen.solid(oval(x, y, radius, radius), colour);
    }
}

pub fn eye(pen: &Pen, iris: Colour) {
    let white = pen.solid("-25,0! 0,-13 25,0! 0,13", BONE);
    white.fill(oval(0, 0, 10, 10), iris);
    white.fill(oval(0, 0, 4, 6), INK);
}

fn wisp(pen: &Pen, phase: f32) {
    flame(pen, phase, 0x2fb4e8, AETHER);
    [-3.5, 3.5].into_iter().for_each(|x| pen.fill(oval(x, -7, 1.8, 2.6), INK));
}
