//! The corruption: a pulsing, veined mass, and the tendrils along its front.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

const SIZE: usize = 160;
const DEEP: Colour = 0x200a3c;

pub fn sheets() -> Vec<Sheet> {
    vec![
        Sheet::tiled("effects", "corruption", SIZE, SIZE).clip("idle", 8, 8, |pen, f| mass(pen, f.phase)),
        Sheet::tiled("effects", "corruption_edge", SIZE, 112).clip("idle", 8, 8, |pen, f| front(pen, f.phase)),
    ]
}

/// Swollen cells that heave in turn, with light pulsing along the veins between them.
fn flesh(x: f32, y: f32, phase: f32) -> Colour {
    /// Each cell's place in the tile and how far it pushes its neighbours back.
    const CELLS: [(f32, f32, f32); 13] = [
        (0.14, 0.12, 9.0),
        (0.43, 0.06, 0.0),
        (0.7, 0.18, 13.0),
        (0.93, 0.33, 0.0),
        (0.38, 0.33, 5.0),
        (0.12, 0.46, 3.0),
        (0.6, 0.5, 0.0),
        (0.84, 0.62, 8.0),
        (0.34, 0.67, 14.0),
        (0.06, 0.8, 0.0),
        (0.62, 0.82, 4.0),
        (0.88, 0.93, 2.0),
        (0.3, 0.92, 0.0),
    ];
    let size = SIZE as f32;
    let (u, v) = (x / size, y / size);
    let (u, v) = (u + wave(v * 3.0 + phase) * 0.012, v + wave(u * 3.0 + phase + 0.25) * 0.012);
    let wrap = |offset: f32| (offset - offset.round()) * size;
    let mut cells = CELLS.map(|(cell_u, cell_v, push)| {
        let (dx, dy) = (wrap(u - cell_u), wrap(v - cell_v));
        (dx.hypot(dy) - push - wave(phase + cell_u * 3.0 + cell_v * 5.0) * 2.0, dx, dy, push)
    });
    cells.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (nearest, dx, dy, push) = cells[0];
    // Counting every near neighbour, and not only the nearest, rounds the cells' corners.
    let inset = -5.0 * cells[1..5].iter().map(|cell| ((nearest - cell.0) / 5.0).exp()).sum::<f32>().ln();
    let pulse = 0.55 + wave(phase + u + v) * 0.4;
    let vein = mix(0x7424b0, BLIGHT_GLOW, ramp(inset, 3, -3) * pulse);
    let skin = mix(0x3a1668, 0x54229a, push / 14.0);
    let skin = mix(dark(skin, 0.35), skin, ramp(inset - (dx * 0.5 + dy) * 0.45, 7, 9));
    let gloss = ramp(((dx + 4.0 + push * 0.4) * 0.65).hypot(dy + 6.0 + push * 0.6) - push * 0.2, 2.4, 1.2);
    mix(mix(vein, DEEP, ramp(inset, 1.5, 4)), mix(skin, 0x9a5ce0, gloss * 0.6), ramp(inset, 4.5, 6))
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
