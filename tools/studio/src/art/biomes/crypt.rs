//! The crypt: cold flooded flagstones, burial niches and pale reeds.

use super::{tiles::*, Biome};
use crate::{art::motifs::*, paint::*};

pub(super) const BIOME: Biome = Biome { name: "crypt", floor, wall_top, wall_edge, wall_face, bush, prop };

const FLAG: Colour = 0x4f6482;
const ASHLAR: Colour = 0x7f93b4;
const WATER: Colour = 0x35708e;
const OLD_BONE: Colour = 0xc4ccd0;

fn floor(pen: &Pen, variant: usize) {
    flagstones(pen, variant, FLAG, 0x384a68);
    pen.field(whole(), |x, y| (WATER, ramp(patches(x, y, 2, variant + 30), 0.56, 0.64) * 0.3));
    if variant % 3 == 2 {
        crack(&pen.at(30 + variant * 3, 24 + variant * 5).turn(variant * 50).alpha(0.7), 0x33435f);
    }
}

fn wall_top(pen: &Pen, variant: usize) {
    flagstones(pen, variant * 2 + variant / 2, 0x1a2238, 0x121729);
    pen.alpha(0.35).fill(whole(), 0x141a2e);
}

fn wall_edge(pen: &Pen, side: usize) {
    rim(pen, side, 2.0, ASHLAR, |stone, dice| {
        crack(&stone.alpha(dice.roll(-0.4, 0.8)).turn(60).scale(0.4), INK);
    });
}

fn candle(pen: &Pen, height: f32) {
    flickering_candle(pen, height, 0.3, height / 7.0);
}

pub fn flickering_candle(pen: &Pen, height: f32, flame_size: f32, phase: f32) {
    pen.solid(slab(-2.6, -height, 5.2, height, 1.5), OLD_BONE);
    flame(&pen.at(0, -height - 1.5).scale(flame_size), phase, 0x3fb0ff, AETHER);
}

fn wall_face(pen: &Pen, variant: usize) {
    courses(pen, variant, 4, 1.5, 0x5c7096);
    let fine = pen.weight(0.6);
    let arch = "27,46! 27,24 32,15 40,11! 48,15 53,24 53,46!";
    match variant {
        1 => {
            fine.cord(arch, 5, ASHLAR);
            fine.fill(arch, 0x111628);
            skull(&fine.at(40, 36).scale(0.64), OLD_BONE);
            fine.solid(slab(22, 45, 36, 5, 1), ASHLAR);
        }
        2 => {
            fine.rough(1).solid(rect(31, -2, 18, 60), ASHLAR).line("36,8 36,48 | 43,8 43,48", 1.4, dark(ASHLAR, 0.4));
            fine.solid(slab(27, 3, 26, 7, 1), ASHLAR);
            fine.solid(slab(27, 46, 26, 10, 1), ASHLAR);
        }
        _ => {}
    }
    pen.field(whole(), |x, y| (0x2a7a78, ramp(y + patches(x, y, 6, variant) * 30.0, 54, 60) * 0.4));
    ground_face(pen);
    if variant == 3 {
        pen.alpha(0.4).glow(40, 22, 24, 0x3fb0ff);
        fine.solid(poly("31,33 49,33 43,39 40,46 37,39"), IRON);
        candle(&fine.at(40, 33), 10.0);
    }
}

fn bush(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant + 50);
    bush_shadow(pen);
    pen.solid(oval(0, 8, 38, 26), 0x14384a);
    for (x, y, lit) in CLUMPS {
        let clump = pen.at(x * 0.88 + dice.roll(-2, 2), y * 0.8 + 18.0).weight(0.75);
        let green = mix(0x1f6f7c, 0x58c2b0, lit);
        if y < 5.0 && dice.roll(0, 1) < 0.6 {
            let stalk = clump.turn(x * 0.5 + dice.roll(-8, 8));
            stalk.cord("0,0 0,-40", 1.6, green);
            stalk.solid(slab(-2.8, -49, 5.6, 13, 2.8), 0xd4ecff);
        }
        for lean in [-52.0, 52.0, -30.0, 30.0, -10.0, 10.0_f32] {
            let blade = clump
                .turn(lean * 0.8 + dice.roll(-5, 5))
                .stretch(lean.signum(), dice.roll(0.85, 1.1) - lean.abs() / 170.0);
            let tone = dark(green, lean.abs() / 170.0);
            blade.solid("-3,2! -5,-14 -2,-29 7,-41! 4,-27 4,-13 3,2!", tone).line(
                "0,0 -0.5,-15 1,-28",
                0.9,
                light(tone, 0.4),
            );
        }
    }
}

fn puddle(pen: &Pen, dice: &mut Dice) {
    let pool = rock(dice, 0, 0, 30, 19);
    pen.alpha(0.5).ring(&pool, 4, dark(FLAG, 0.4));
    pen.alpha(0.9).fill(&pool, WATER);
    pen.within(&pool).at(0, 3).alpha(0.5).ring(&pool, 4, dark(WATER, 0.4));
    pen.alpha(0.55).line("-15,-3 -4,-3 | 1,-3 4,-3 | -3,5 13,5", 1.4, 0xa8e4f5);
}

fn prop(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant);
    let pen = pen.weight(0.55).wash(FLAG, 0.18);
    match variant {
        0 => puddle(&pen, &mut dice),
        1 => {
            puddle(&pen, &mut dice);
            for (x, y, size) in [(-9, 2, 1.0), (10, -4, 0.7)] {
                pen.at(x, y).scale(size).solid("0,0! 8,-2! 4,-5 -5,-4 -8,1 -2,5 7,3!", 0x4fae8e);
            }
        }
        2 => {
            bone(&pen.at(8, 8).turn(-20), OLD_BONE);
            bone(&pen.at(10, 5).turn(50).scale(0.8), OLD_BONE);
            skull(&pen.at(-9, -2).turn(-12).scale(0.68), OLD_BONE);
        }
        3 => {
            pen.alpha(0.4).glow(0, -4, 30, 0x3fb0ff);
            pen.shaded(rock(&mut dice, 0, 8, 15, 6), dark(OLD_BONE, 0.25));
            [(0, 5, 16.0), (-8, 9, 9.0), (8, 10, 6.0)].into_iter().for_each(|(x, y, tall)| candle(&pen.at(x, y), tall));
        }
        4 => {
            let lid = pen.turn(8).rough(1).solid(poly("-9,-27 9,-27 16,-12 10,27 -10,27 -16,-12"), dark(ASHLAR, 0.2));
            lid.line("0,-17 0,14 | -7,-8 7,-8", 2.6, dark(ASHLAR, 0.55));
        }
        5 => {
            pen.solid(oval(0, 0, 18, 15), IRON).line(
                "-10,-15 -10,15 | -3,-15 -3,15 | 4,-15 4,15 | 11,-15 11,15",
                3.4,
                0x162238,
            );
            pen.ring(oval(0, 0, 16.5, 13.5), 3.4, 0x6d7a98);
        }
        6 => {
            for (x, y, turn, size) in [(-8, -3, 14, 1.0), (11, 5, -28, 0.75), (-4, 13, 60, 0.45)] {
                pen.at(x, y).turn(turn).scale(size).rough(1).solid(poly("-11,-6 8,-6 11,-1 9,6 -11,6"), ASHLAR);
            }
        }
        _ => {
            for i in -3..=3 {
                let link = pen.at(i * 7, wave(i as f32 / 7.0) * 6.0).turn(wave(i as f32 / 7.0 + 0.25) * 35.0);
                link.cord("-5,0 0,-2.6 5,0 0,2.6 -5,0", 1.8, 0x8a96b0);
            }
        }
    }
}
