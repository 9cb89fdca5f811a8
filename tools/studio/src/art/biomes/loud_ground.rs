//! Ground that is noisy underfoot. Each decal is a little larger than a tile, so that neighbours merge into a patch.

use super::Painter;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

const SIDE: usize = 92;

pub fn sheets() -> Vec<Sheet> {
    let decals: [(&str, Painter); 3] = [("loud_puddle", puddle), ("loud_bones", bones), ("loud_gravel", gravel)];
    decals.map(|(name, paint)| Sheet::centred("biomes", name, SIDE, SIDE).variants(2, paint)).into()
}

/// Covers the tile with the colours from `shader`, fading out at an uneven edge.
fn bed(pen: &Pen, seed: usize, opacity: f32, shader: impl Fn(f32, f32) -> Colour) {
    pen.field(rect(-45, -45, 90, 90), |x, y| {
        let distance = (x.abs().powi(5) + y.abs().powi(5)).powf(0.2);
        let inset = ramp(clouds(x / 15.0, y / 15.0, 999, seed), 0.35, 0.8) * 5.0;
        (shader(x, y), ramp(distance + inset, 46, 40) * opacity)
    });
}

/// One point near the centre of each cell of a square grid that reaches `reach` from the origin, from back to front.
fn jittered_grid(dice: &mut Dice, count: usize, reach: f32, jitter: f32) -> Vec<(f32, f32)> {
    let mut place = |i: usize| (i as f32 / (count - 1) as f32 * 2.0 - 1.0) * reach + dice.roll(-jitter, jitter);
    (0..count * count).map(|i| (place(i % count), place(i / count))).collect()
}

fn puddle(pen: &Pen, variant: usize) {
    const FOAM: Colour = 0xdcf6ff;
    bed(pen, variant, 0.92, |x, y| {
        mix(0x306c90, 0x4890b0, ramp(clouds(x / 34.0, y / 11.0, 999, variant + 7), 0.4, 0.7))
    });
    let ripples =
        [[(-12, -15, 22.0), (17, 16, 17.0), (-22, 24, 10.0)], [(13, -19, 19.0), (-11, 15, 23.0), (-25, -22, 9.0)]];
    for (x, y, radius) in ripples[variant] {
        let centre = pen.at(x, y);
        for (share, alpha) in [(1.0, 0.5), (0.64, 0.8), (0.28, 1.0)] {
            let ring = oval(0, 0, radius * share, radius * share * 0.58);
            centre.at(0, 1.5).alpha(alpha * 0.6).ring(&ring, 1.8, 0x205078);
            centre.alpha(alpha).ring(ring, 1.6, FOAM);
        }
    }
    let glints =
        ["18,-26 30,-26 | 23,-21 33,-21 | -33,5 -23,5 | 2,33 11,33", "20,12 32,12 | 17,28 28,28 | -32,-7 -21,-7"];
    pen.alpha(0.65).line(glints[variant], 1.5, FOAM);
}

fn bones(pen: &Pen, variant: usize) {
    let (pen, mut dice) = (pen.weight(0.42), Dice::new(variant + 20));
    bed(&pen, variant + 2, 0.5, |_, _| 0x2c2a38);
    for point in jittered_grid(&mut dice, 6, 34.0, 5.5) {
        let chip = rock(&mut dice, 0, 0, 3.6, 1.6).sharp();
        pen.to(point).turn(dice.roll(0, 180)).shaded(chip, dark(BONE, 0.2));
    }
    for (index, point) in jittered_grid(&mut dice, 4, 28.0, 4.0).into_iter().enumerate() {
        let (place, colour) = (pen.to(point), dark(BONE, dice.roll(0, 0.16)));
        if index == [5, 10][variant] {
            skull(&place.turn(dice.roll(-30, 30)).scale(0.66), BONE);
        } else if index == [11, 4][variant] {
            let ribs = "-7,-3 0,-7 7,-3 | -8,3 0,-2 8,3 | -6,8 0,3 6,8 | 0,-9 0,7";
            place.turn(dice.roll(-50, 50)).cord(ribs, 2, colour);
        } else {
            bone(&place.turn(dice.roll(0, 180)).scale(dice.roll(0.68, 0.92)), colour);
        }
    }
}

fn gravel(pen: &Pen, variant: usize) {
    let (pen, mut dice) = (pen.weight(0.4), Dice::new(variant + 40));
    bed(&pen, variant + 4, 0.75, |_, _| 0x261c28);
    for (x, y) in jittered_grid(&mut dice, 9, 36.0, 4.5) {
        let colour = if dice.roll(0, 1) < 0.14 { EMBER } else { 0x908898 };
        pen.fill(rock(&mut dice, x, y, 2, 1.5).sharp(), colour);
    }
    for point in jittered_grid(&mut dice, 5, 31.0, 4.5) {
        let shard = pen.to(point).turn(dice.roll(-70, 70)).scale(dice.roll(0.65, 1.1));
        let outline = poly("-7,3 -4,-3 1,-8 3,-2 8,1 2,6").warp(|x, y| (x + wave(point.0 + y * 0.3) * 1.3, y));
        let face = shard.solid(outline, mix(0x504860, 0x8c849c, dice.roll(0, 1)));
        face.alpha(0.85).fill(poly("-7,3 -4,-3 1,-8 0,1"), 0xc8c0d0);
    }
}
