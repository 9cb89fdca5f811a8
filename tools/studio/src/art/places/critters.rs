//! Each biome's critters: one that runs and one that flies.

use crate::{paint::*, sheet::Sheet};

/// A name, and a painter that takes the animation phase and the critter's pace, from 0 to 1.
type Critter = (&'static str, fn(&Pen, f32, f32));

pub fn sheets() -> Vec<Sheet> {
    let all: [Critter; 6] = [
        ("frog", frog),
        ("rat", |pen, phase, pace| runner(pen, phase, pace, 0x8c8498, 0xe8a0a8)),
        ("newt", |pen, phase, pace| runner(&pen.stretch(1.1, 0.7), phase, pace, 0xf07a2c, 0xffd04a)),
        ("moth", |pen, phase, _| flier(pen, phase, "0,0 8,-12 16,-9 12,0 12,7 5,6", 0xe8f0c0)),
        ("bat", |pen, phase, _| flier(pen, phase, "0,-2! 9,-10! 22,-5! 16,-1! 14,5! 8,1! 3,5!", 0x6c6090)),
        ("ashfly", |pen, phase, _| {
            pen.alpha(0.6).glow(0, 2, 16, 0xff8a2a);
            flier(&pen.scale(0.8), phase, "0,0 10,-10 15,-6 6,2", 0xffc060)
        }),
    ];
    let sheet = |(name, paint): Critter| {
        let clip = |pace| move |pen: &Pen, frame: crate::sheet::Frame| paint(&pen.weight(0.5), frame.phase + 0.1, pace);
        Sheet::fitted("critters", name).clip("idle", 4, 4, clip(0.2)).clip("move", 4, 14, clip(1.0))
    };
    all.into_iter().map(sheet).collect()
}

fn frog(pen: &Pen, phase: f32, pace: f32) {
    const SKIN: Colour = 0x8cc850;
    let hop = (0.5 + 0.5 * wave(phase)) * pace;
    let pen = pen.at(0, -10.0 * hop * pace).turn(-20.0 * hop);
    pen.solid(limb((-5.0, -3.0), (-9.0 - 7.0 * hop, 0.0), 3.5, 2), dark(SKIN, 0.2));
    pen.solid(oval(0, -6, 9, 6), SKIN).fill(oval(4, -2, 6, 3), 0xf0f0c0);
    pen.solid(oval(5, -12, 3, 3), SKIN).fill(oval(6, -12, 1.3, 1.3), INK);
}

fn runner(pen: &Pen, phase: f32, pace: f32, coat: Colour, skin: Colour) {
    let sway = wave(phase) * (1.0 + 4.0 * pace);
    pen.cord(Shape::through([(-8.0, -4.0), (-16.0, -4.0 + sway), (-25.0, -5.0 - sway)]), 2, skin);
    [-5.0 + sway * pace, 6.0 - sway * pace].into_iter().for_each(|x| drop(pen.solid(oval(x, 0, 2.5, 1.5), skin)));
    pen.solid("-11,-3 -6,-11 5,-10 16,-3! 4,0", coat).fill(oval(9, -6, 1.2, 1.2), INK);
    pen.solid(oval(3, -11, 2.6, 2.6), skin);
}

fn flier(pen: &Pen, phase: f32, wing: &str, colour: Colour) {
    for side in pen.both_sides() {
        side.turn(38.0 * wave(phase)).solid(wing, colour);
    }
    pen.solid(oval(0, 0, 2.6, 5), dark(colour, 0.3));
}
