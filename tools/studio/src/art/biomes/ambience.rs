//! Each biome's wall lamp, and the particles of its weather.

use super::crypt::flickering_candle;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    // A lamp replaces the torch, so it uses the same cell size and clip.
    let lamp = |name, paint: fn(&Pen, f32)| {
        Sheet::boxed("biomes", name, [40, 63], [20, 45]).clip("idle", 6, 10, |pen, f| paint(&pen.weight(0.6), f.phase))
    };
    let weather = |name, paint: fn(&Pen, usize)| Sheet::centred("biomes", name, 32, 32).variants(3, paint);
    vec![
        lamp("mosswood_lamp", fungus),
        lamp("crypt_lamp", candles),
        lamp("cinder_lamp", brazier),
        weather("mosswood_weather", falling_leaf),
        weather("crypt_weather", dust),
        weather("cinder_weather", ash),
    ]
}

fn fungus(pen: &Pen, phase: f32) {
    const GLOW: Colour = 0x8cffb8;
    pen.alpha(0.65 + wave(phase) * 0.15).glow(0, -12, 19, GLOW);
    pen.solid("-10,6 -5,1 5,1 10,6 4,11 0,14! -4,10", 0x4a7a38);
    for (x, y, lean, size, lag) in [(0, 2, 2, 1.45, 0.0), (-4, 7, -28, 0.8, 0.3), (5, 8, 30, 0.7, 0.6)] {
        mushroom(&pen.at(x, y).turn(lean).scale(size), mix(0x4fe0a0, 0xd0ffc8, 0.35 + wave(phase + lag) * 0.25));
    }
    for (x, lag) in [(-7.0, 0.0), (6.0, 0.5)] {
        let age = (phase + lag).fract();
        pen.alpha(1.0 - age).spark(x + wave(age) * 2.0, -22.0 - age * 16.0, 1.3, GLOW);
    }
}

fn candles(pen: &Pen, phase: f32) {
    pen.alpha(0.55 + wave(phase) * 0.08).glow(0, -21, 19, 0x3fb0ff);
    pen.solid(poly("0,-1 5,5 0,14 -5,5"), IRON);
    pen.cord("-10,-4 -8,3 0,5 8,3 10,-4 | 0,5 0,-8", 2.2, 0x7884a0);
    for (x, y, height) in [(-10, -4, 9.0), (10, -4, 7.0), (0, -8, 13.0)] {
        let socket = pen.at(x, y);
        flickering_candle(&socket, height, 0.4, phase + height / 7.0);
        socket.cord("-3.6,0 3.6,0", 2, 0x7884a0);
    }
}

fn brazier(pen: &Pen, phase: f32) {
    pen.solid(poly("-4,-2 4,-2 6,7 0,14 -6,7"), 0x4a4660);
    flame(&pen.at(0, -12).stretch(0.8, 0.9), phase, 0xf5481e, 0xffc23c);
    [-7, 7].into_iter().for_each(|x| flame(&pen.at(x, -11).scale(0.48), phase + x as f32 * 0.05, 0xf5481e, 0xffc23c));
    let bowl = pen.solid("-15,-16! -11,-11! 11,-11! 15,-16! 13,-5 6,1! -6,1! -13,-5", 0x5a5470);
    bowl.line("-6,-7 -5,-3 | 0,-7 0,-2 | 6,-7 5,-3", 2, mix(EMBER, FLAME, 0.4 + wave(phase) * 0.4));
}

fn falling_leaf(pen: &Pen, variant: usize) {
    let pen = pen.weight(0.35).turn(variant * 50).scale(1.0 - variant as f32 * 0.1).at(-10, 0);
    leaf(&pen, [0x8cbc48, 0xe0a83c, 0xc8683a][variant]);
}

fn dust(pen: &Pen, variant: usize) {
    const PALE: Colour = 0xd0e8ff;
    let curl = ["-11,4 -5,-2 3,2 11,-4", "-10,5 0,5 6,0 3,-5 -2,-2", "-7,2 0,-1 7,1"][variant];
    pen.alpha(0.3).glow(0, 0, 14, PALE);
    [(6.0, 0.1), (3.6, 0.18), (1.4, 0.45)]
        .into_iter()
        .for_each(|(width, alpha)| pen.alpha(alpha).line(curl, width, PALE));
    pen.alpha(0.8).spark(variant as f32 * 2.0 - 3.0, -6, 1.1, PALE);
}

fn ash(pen: &Pen, variant: usize) {
    let flake = rock(&mut Dice::new(variant), 0, 0, 6, 3.8).sharp();
    match variant {
        0 => pen.spark(0, 0, 3.4, 0xff9a34),
        1 => {
            pen.alpha(0.6).glow(0, 0, 13, EMBER);
            pen.fill(&flake, 0x4a3438);
            pen.ring(flake, 1.5, 0xffa040);
        }
        _ => drop(pen.alpha(0.85).shaded(flake, 0xb8aeb0)),
    }
}
