//! Mosswood: an overgrown burrow of mossy earth, boulders and roots.

use super::{tiles::*, Biome};
use crate::{art::motifs::*, paint::*};

pub(super) const BIOME: Biome = Biome { name: "mosswood", floor, wall_top, wall_edge, wall_face, bush, prop };

const TURF: Colour = 0x526a42;
const EARTH: Colour = 0x4a5e3e;
const MOSS: Colour = 0x6f9a3e;
const BOULDER: Colour = 0x8a8468;

fn tuft(pen: &Pen, colour: Colour) {
    pen.fill("-3,0! -6,-6! -1.4,-2! 0,-9! 1.6,-2! 6,-7! 3.4,0!", colour);
}

fn floor(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant);
    pen.field(whole(), |x, y| {
        let growth = patches(x, y, 2, variant);
        let ground = mix(TURF, EARTH, ramp(growth, 0.5, 0.2) * 0.7);
        let ground = mix(ground, MOSS, ramp(growth, 0.58, 0.64) * 0.12);
        (dark(ground, ramp(patches(x, y, 9, variant + 9), 0.5, 0.3) * 0.07), 1.0)
    });
    for i in 0..14 {
        let spot = pen.at(dice.roll(6, 74), dice.roll(10, 79)).scale(dice.roll(0.55, 0.95));
        tuft(&spot.alpha(0.85), if i % 2 == 0 { dark(TURF, 0.28) } else { light(TURF, 0.2) });
    }
    if variant % 4 == 1 {
        let clover = pen.at(dice.roll(20, 60), dice.roll(20, 60)).alpha(0.55);
        for _ in 0..4 {
            let sprig = clover.at(dice.roll(-12, 12), dice.roll(-9, 9));
            (0..3).for_each(|i| sprig.turn(i * 120).fill(oval(0, -2.2, 1.8, 2.1), light(MOSS, 0.05)));
        }
    }
    for _ in 0..[0, 0, 1, 0, 0, 0, 2, 0][variant] {
        let (spot, size) = (pen.at(dice.roll(14, 66), dice.roll(12, 68)), dice.roll(3, 9));
        let stone = rock(&mut dice, 0, 0, size, size * 0.65);
        spot.at(0.5, 1.6).alpha(0.4).fill(&stone, dark(TURF, 0.7));
        spot.alpha(0.7).shaded(stone, mix(TURF, BOULDER, 0.55));
    }
}

fn wall_top(pen: &Pen, variant: usize) {
    const CANOPY: Colour = 0x1b2e26;
    pen.fill(whole(), dark(CANOPY, 0.35));
    let spray = |pen: &Pen, dice: &mut Dice| {
        let (start, tone) = (dice.roll(0, 72), dark(CANOPY, dice.roll(0, 0.3)));
        for i in 0..5 {
            pen.turn(start + i as f32 * 72.0).weight(0.4).alpha(0.6).shaded("0,0! 6,-6 14,-5 20,0! 14,5 6,6", tone);
        }
    };
    wrapped(pen, |pen| {
        let mut dice = Dice::new(1);
        [(4, 2), (42, -3), (-2, 43)].into_iter().for_each(|(x, y)| spray(&pen.at(x, y), &mut dice));
    });
    let mut dice = Dice::new(variant + 2);
    for (x, y) in [(28.0, 28.0), (53.0, 34.0), (36.0, 53.0)] {
        spray(&pen.at(x + dice.roll(-6, 6), y + dice.roll(-6, 6)), &mut dice);
    }
}

fn wall_edge(pen: &Pen, side: usize) {
    rim(pen, side, 5.0, dark(BOULDER, 0.08), |_, _| {});
    // Ivy spills from the canopy over the inner side of the stones.
    let mut dice = Dice::new(side + 30);
    let along = pen.at(40, 40).turn(side * 90).at(-40, -40).weight(0.5);
    for x in [12, 21, 31, 44, 57, 68] {
        let sprig = along.at(x, dice.roll(16, 21));
        let (green, size) = (mix(0x24503a, 0x4f8a3e, dice.roll(0, 1)), dice.roll(0.4, 0.62));
        for turn in [-150.0, -30.0, 90.0, -90.0] {
            leaf(&sprig.turn(turn + dice.roll(-22, 22)).stretch(size, size * 1.35), dark(green, dice.roll(0, 0.2)));
        }
    }
}

fn wall_face(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant);
    courses(pen, variant, 3, 7.5, 0x756a54);
    let fine = pen.weight(0.6);
    match variant {
        1 => {
            fine.solid("26,-4! 42,-4! 38,16 46,34 60,54! 42,42 35,34! 30,46 20,55! 27,32 27,14", 0x70482e);
            fine.line("33,0 32,16 35,28", 1, 0x3d2622);
        }
        2 => {
            for (x, length) in [(20, 4), (56, 3)] {
                fine.at(x, 0).cord("0,0 2,12 -1,24 1,34", 1.4, dark(MOSS, 0.3));
                (0..length).for_each(|i| leaf(&fine.at(x, 8 + i * 8).turn(40 + i % 2 * 100).scale(0.55), MOSS));
            }
        }
        _ => {}
    }
    let drips = (0..=10).map(|i| (i as f32 * 8.0, if i % 2 == 0 { 5.0 } else { dice.roll(7, 17) }));
    pen.shaded(Shape::through(drips.chain([(88.0, 8.0), (88.0, -9.0), (-8.0, -9.0), (-8.0, 8.0)])), dark(MOSS, 0.2));
    ground_face(pen);
    if variant == 3 {
        pen.alpha(0.45).glow(42, 40, 20, 0x7dffd0);
        mushroom(&fine.at(37, 54).turn(-10), 0x4fd6b0);
        mushroom(&fine.at(49, 55).turn(14).scale(0.7), 0x4fd6b0);
    }
}

pub fn bush(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant + 20);
    bush_shadow(pen);
    pen.solid(oval(0, 0, 40, 33), 0x173a2c);
    for (x, y, lit) in CLUMPS {
        let clump = pen.at(x + dice.roll(-2, 2), y + dice.roll(-2, 2)).stretch(1, 0.9);
        let (green, start) = (mix(0x1f6a44, 0x4fae48, lit), dice.roll(0, 40));
        for i in 0..9 {
            let angle = start + i as f32 * 40.0;
            let tone = dark(green, 0.18 + wave(angle / 360.0) * 0.16);
            leaf(&clump.weight(0.8).turn(angle).at(3, 0).stretch(1, 1.35), tone);
        }
        for i in 0..5 {
            leaf(&clump.weight(0.45).at(-1, -3).turn(start + i as f32 * 72.0).stretch(0.68, 1), light(green, 0.12));
        }
    }
    for _ in 0..[0, 4, 0, 3][variant % 4] {
        let bloom = pen.at(dice.roll(-32, 32), dice.roll(-26, 20)).weight(0.5);
        bloom.solid(star(5, 4.4, 2.8), if variant == 1 { 0xfff0d0 } else { 0xf58ab0 }).fill(oval(0, 0, 1.4, 1.4), GOLD);
    }
}

fn prop(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant);
    let pen = pen.weight(0.55).wash(TURF, 0.2);
    match variant {
        0 | 1 => {
            let cap = [0xd8583c, 0x4fd6b0][variant];
            pen.alpha(variant as f32 * 0.4).glow(0, -2, 28, cap);
            for (x, y, size) in [(-9, 4, 0.75), (3, 6, 1.1), (13, 11, 0.6)] {
                mushroom(&pen.at(x, y).turn(x).scale(size), cap);
            }
        }
        2 => (0..7)
            .for_each(|i| leaf(&pen.at(0, 8).turn(-180 + i * 30).stretch(1.1, 0.7), dark(MOSS, (i % 2) as f32 * 0.25))),
        3 => {
            for (x, y, size) in [(-5.0, 0.0, 13.0), (12.0, 7.0, 7.0), (-16.0, 10.0, 4.0)] {
                let stone = pen.rough(1).solid(rock(&mut dice, x, y, size, size * 0.7), BOULDER);
                stone.shaded(rock(&mut dice, x - 3.0, y - size * 0.6, size * 0.8, size * 0.45), MOSS);
            }
        }
        4 => {
            pen.cord("-27,8 -12,1 2,3 14,-4 27,-3 | 2,3 10,11 19,13", 4, 0x70482e);
            leaf(&pen.at(-10, 0).turn(-70).scale(0.6), MOSS);
        }
        5 => {
            for (x, y) in [(-14, 0), (0, -9), (12, 3), (-2, 12)] {
                tuft(&pen.at(x, y + 7), MOSS);
                pen.at(x, y).solid(star(5, 4, 2.4), 0xe8e2f5).fill(oval(0, 0, 1.3, 1.3), GOLD);
            }
        }
        6 => {
            for i in 0..6 {
                let spot = pen.at(dice.roll(-18, 18), dice.roll(-14, 14)).turn(dice.roll(0, 360));
                leaf(&spot.scale(0.6), [0xb8823a, 0x9a5632][i % 2]);
            }
        }
        _ => {
            bone(&pen.at(9, 8).turn(-24).scale(0.9), 0xc9c2a0);
            skull(&pen.at(-7, -1).turn(-16).scale(0.62), 0xc9c2a0);
            tuft(&pen.at(-14, 9), MOSS);
        }
    }
}
