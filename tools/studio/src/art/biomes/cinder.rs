//! Cinder: basalt columns over a bed of embers, and rust-red thorn thickets.

use super::{tiles::*, Biome};
use crate::{art::motifs::*, paint::*};

pub(super) const BIOME: Biome = Biome { name: "cinder", floor, wall_top, wall_edge, wall_face, bush, prop };

const ASH: Colour = 0x584850;
const BASALT: Colour = 0x8a6e68;
const LAVA: Colour = 0xf5561c;

fn floor(pen: &Pen, variant: usize) {
    let warmth = [0.0, 0.5, 0.0, 0.3, 0.75, 0.0, 0.0, 0.4][variant];
    paving(pen, variant, ASH, |x, y| {
        let inside = ramp((x - 40.0).hypot(y - 40.0), 40, 18);
        mix(0x402c36, LAVA, warmth * inside * ramp(patches(x, y, 3, variant + 5), 0.35, 0.6))
    });
    let mut dice = Dice::new(variant);
    for _ in 0..5 {
        pen.alpha(0.3).fill(oval(dice.roll(4, 76), dice.roll(4, 76), dice.roll(1, 2), 1), 0x352832);
    }
}

fn wall_top(pen: &Pen, variant: usize) {
    paving(pen, variant + 1, 0x251a22, |_, _| 0x160f19);
}

fn wall_edge(pen: &Pen, side: usize) {
    rim(pen, side, 3.5, BASALT, |stone, dice| {
        let x = dice.roll(-5, 5);
        stone.weight(0.5).solid(rock(dice, x, 0, 8, 6).sharp(), light(BASALT, 0.1));
    });
}

fn lava_line(pen: &Pen, line: &str) {
    pen.alpha(0.18).line(poly(line), 9, LAVA);
    pen.line(poly(line), 3.2, LAVA);
    pen.line(poly(line), 1.2, FLAME);
}

fn wall_face(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant + 60);
    let stone = pen.rough(1).weight(0.7);
    pen.fill(whole(), 0x22141c);
    let joints = [0.0, dice.roll(20, 32), dice.roll(48, 60), 80.0];
    for ends in joints.windows(2) {
        for top in [-8.0, dice.roll(14, 26), dice.roll(34, 46)] {
            let column = stone.at(ends[0] + 0.6, top).stretch((ends[1] - ends[0] - 1.2) / 24.0, 1);
            let (tone, ridge) = (dark(0x54404c, dice.roll(0, 0.3)), dice.roll(8, 16));
            let prism = poly("0,0 10,-4 24,-1 24,70 0,70").warp(|x, y| (if x == 10.0 { ridge } else { x }, y));
            let face = column.solid(prism, tone);
            face.alpha(0.35).fill(rect(ridge, 0, 24, 70), INK);
            face.fill(
                Shape::through([(0.0, 0.0), (ridge, -4.0), (24.0, -1.0), (ridge, 4.0)]).sharp(),
                light(tone, 0.4),
            );
        }
    }
    ground_face(pen);
    pen.field(whole(), |_, y| (LAVA, ramp(y, 38, 56) * ramp(y, 55, 53) * 0.26));
    match variant {
        1 => lava_line(pen, "32,8 32,20 37,25 33,34 40,41 39,52 | 37,25 47,29 48,38"),
        3 => {
            pen.alpha(0.6).glow(40, 36, 28, LAVA);
            let vent = stone.solid("28,50! 29,33 40,25! 51,33 52,50!", 0x3a1418);
            flame(&vent.at(40, 51).scale(0.8), 0.3, LAVA, FLAME);
            stone.cord("35,29 35,50 | 45,29 45,50", 2, 0x3a3040);
        }
        _ => {}
    }
}

fn bush(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant + 70);
    bush_shadow(pen);
    for side in pen.both_sides() {
        side.turn(dice.roll(-8, 8)).solid(poly("14,-20 26,-34 25,-44 31,-36 39,-37 31,-30 22,-14"), 0x46303a);
    }
    pen.solid(oval(0, 0, 40, 33), 0x3a1622);
    for (x, y, lit) in CLUMPS {
        let clump = pen.at(x + dice.roll(-2, 2), y + dice.roll(-2, 2)).stretch(1, 0.9);
        let (rust, start) = (mix(0x7c2a30, 0xc8603a, lit), dice.roll(0, 45));
        let blade = poly("0,0 7,-7 9,-4 14,-6 15,-3 23,0 15,3 14,6 9,4 7,7");
        for i in 0..8 {
            let angle = start + i as f32 * 45.0;
            let tone = dark(rust, 0.18 + wave(angle / 360.0) * 0.16);
            clump.weight(0.8).turn(angle).solid(&blade, tone).line("2,0 17,0", 0.9, dark(tone, 0.4));
        }
        for i in 0..5 {
            clump.weight(0.45).at(-1, -3).turn(start + i as f32 * 72.0).scale(0.6).solid(&blade, light(rust, 0.12));
        }
        if dice.roll(0, 1) < 0.4 {
            clump.spark(-1, -3, 2, 0xffb52e);
        }
    }
}

fn prop(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant);
    let (bright, pen) = (pen.alpha(0.85), pen.weight(0.55).wash(ASH, 0.18));
    match variant {
        0 => lava_line(&bright, "-25,-8 -13,-6 -7,2 5,1 12,9 24,10 | -7,2 -12,12 | 5,1 12,-8"),
        1 => {
            pen.shaded(rock(&mut dice, 0, 2, 23, 13), 0x3d3038);
            bright.alpha(0.6).glow(0, 0, 22, LAVA);
            for _ in 0..7 {
                let (x, y) = (dice.roll(-13, 13), dice.roll(-5, 7));
                bright.spark(x + 2.0, y + 2.0, 1.4, EMBER);
                pen.solid(rock(&mut dice, x, y, 4.4, 3.2).sharp(), 0x44323a);
            }
        }
        2 => [(-8, -32, 0.42), (9, 36, 0.36), (0, 4, 0.62)].into_iter().for_each(|(x, lean, size)| {
            crystal(&pen.at(x, 11).turn(lean).scale(size), 0x4a3a58);
        }),
        3 => {
            for (x, y, size) in [(-6.0, -2.0, 13.0), (12.0, 6.0, 8.0), (-12.0, 12.0, 4.0)] {
                pen.rough(1).solid(rock(&mut dice, x, y, size, size * 0.75).sharp(), BASALT);
            }
        }
        4 => {
            pen.cord("-22,6 0,3 22,6", 2.6, 0xb8a694);
            (0..4).for_each(|i| {
                pen.at(i * 9 - 14, 4).scale(1.0 - i as f32 * 0.13).cord("3,-17 -3,-10 0,0 -2,7 2,12", 2.4, 0xb8a694)
            });
        }
        5 => {
            pen.at(-2, 9).turn(20).solid(poly("-2.6,0 -2.6,-20 2.6,-20 2.6,0"), 0x9a9098);
            pen.at(-2, 9).turn(20).cord("-7,-20 7,-20 | 0,-21 0,-29", 2.8, 0x8a5a3a);
            pen.shaded(rock(&mut dice, -2, 11, 12, 4.5), light(ASH, 0.15));
        }
        6 => skull(&pen.turn(14).scale(0.7), 0x9c8a80),
        _ => {
            pen.field(oval(0, 0, 33, 33), |x, y| {
                (0x241a22, ramp(x.hypot(y * 1.4) + clouds(x / 7.0, y / 7.0, 99, 2) * 20.0, 38, 20) * 0.55)
            });
            crack(&bright.alpha(0.7), LAVA);
        }
    }
}
