//! The corruption: a pulsing, veined mass, and the tendrils along its front.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

const SIZE: usize = 160;
const DEEP: Colour = 0x2c1050;

pub fn sheets() -> Vec<Sheet> {
    vec![
        Sheet::tiled("effects", "corruption", SIZE, SIZE).clip("idle", 8, 8, |pen, f| mass(pen, f.phase)),
        Sheet::tiled("effects", "corruption_edge", SIZE, 112).clip("idle", 8, 8, |pen, f| front(pen, f.phase)),
    ]
}

fn flesh(x: f32, y: f32, phase: f32) -> Colour {
    let (u, v) = (x / SIZE as f32, y / SIZE as f32);
    let (x, y) = (u * 4.0 + wave(v * 2.0 + phase) * 0.07, v * 4.0 + wave(u * 2.0 + phase + 0.25) * 0.07);
    let lumps = tiling_noise(x, y, 4, 8) * 0.72 + tiling_noise(x * 2.0 + 0.5, y * 2.0 + 0.5, 8, 9) * 0.28;
    let (vein, pulse) = ((lumps - 0.5).abs(), 0.6 + wave(phase + u + v) * 0.35);
    let body = mix(mix(0x5a2496, 0x421a78, ramp(vein, 0.07, 0.085)), DEEP, ramp(vein, 0.17, 0.19));
    mix(mix(body, 0xa03cd8, ramp(vein, 0.06, 0) * pulse), BLIGHT_GLOW, ramp(vein, 0.016, 0.004) * pulse)
}

fn mass(pen: &Pen, phase: f32) {
    pen.field(rect(-2, -2, SIZE + 4, SIZE + 4), |x, y| (flesh(x, y, phase), 1.0));
}

fn front(pen: &Pen, phase: f32) {
    let band = rect(-2, 0, SIZE + 4, 114);
    pen.field(&band, |_, y| (0xa03cd8, ramp(y, 10, 100) * 0.45));
    for shift in [-1, 0, 1] {
        for (i, height) in [0.7, 1.0, 0.55, 0.85, 0.62, 0.95].into_iter().enumerate() {
            let lag = i as f32 * 0.38;
            let bend = |x: f32, y: f32| (x + wave(phase + lag + y / 85.0) * y * -0.13, y * height);
            let root = pen.at(shift * SIZE as i32 + i as i32 * 27 + 10, 98);
            let tendril = shape("-15,4! -9,-20 -6,-42 -3.6,-64 0,-88! 3.6,-64 6,-42 9,-20 15,4!").warp(bend);
            let skin = root.solid(tendril, mix(0x4c1f88, 0x8a3cc8, height * 2.0 - 1.0));
            skin.line(shape("0,0 0,-20 0,-42 0,-64 0,-82").warp(bend), 1.6, BLIGHT_GLOW);
            let (x, y) = bend(0.0, -86.0);
            root.spark(x, y, 1.8, BLIGHT_GLOW);
        }
    }
    // The bottom rows continue the top of the mass, so that the front sits on it without a seam.
    pen.field(band, |x, y| {
        let below = y - 84.0 - wave(x / 80.0 + phase) * 3.0 - wave(x / 32.0 - phase) * 2.0;
        (mix(flesh(x, y - 112.0, phase), BLIGHT_GLOW, ramp(below, 5, 1)), ramp(below, -1, 0.5))
    });
}
