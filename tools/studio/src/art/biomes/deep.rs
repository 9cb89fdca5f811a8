//! The unseen rock beyond the rooms, drawn as if cut through so that it never looks like floor.

use super::Painter;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

const SIDE: usize = 480;
const SIZE: f32 = SIDE as f32;

pub fn sheets() -> Vec<Sheet> {
    let deep = |name, paint: Painter| Sheet::tiled("biomes", name, SIDE, SIDE).variants(4, paint);
    vec![deep("mosswood_deep", earth), deep("crypt_deep", catacomb), deep("cinder_deep", basalt)]
}

fn whole() -> Shape {
    rect(-2, -2, SIDE + 4, SIDE + 4)
}

fn inset(x: f32, y: f32) -> f32 {
    x.min(y).min(SIZE - x).min(SIZE - y)
}

/// Noise with `bumps` across the tile, which all variants share near the border.
fn grain(x: f32, y: f32, bumps: i32, variant: usize) -> f32 {
    let (u, v) = (x / SIZE * bumps as f32, y / SIZE * bumps as f32);
    let inside = ramp(inset(x, y), 50, 150);
    clouds(u, v, bumps, 77) * (1.0 - inside) + clouds(u, v, 99, variant) * inside
}

/// Calls `paint` at each point of a staggered grid with an even number of rows. Points within `reach` of the border get
/// the same dice in every variant, so that their drawing continues into any neighbouring tile.
fn grid(pen: &Pen, variant: usize, [columns, rows]: [i32; 2], reach: f32, paint: impl Fn(&Pen, &mut Dice, (f32, f32))) {
    for row in -2..rows + 2 {
        for column in -2..columns + 2 {
            let x = (column as f32 + row.rem_euclid(2) as f32 * 0.5) * SIZE / columns as f32;
            let y = row as f32 * SIZE / rows as f32;
            let own = if inset(x, y) > reach { variant + 1 } else { 0 };
            let cell = (row.rem_euclid(rows) * columns + column.rem_euclid(columns)) as usize;
            if inset(x, y) >= -reach {
                paint(&pen.at(x, y), &mut Dice::new((cell * 5 + own) * 1000 + reach as usize), (x, y));
            }
        }
    }
}

/// A forked root that tapers away to the right of the origin.
fn root(pen: &Pen, dice: &mut Dice, length: f32, thick: f32, colour: Colour) {
    let (mut spine, mut heading) = (vec![(0.0, 0.0)], 0.0);
    for i in 0..6 {
        heading = heading * 0.4 + dice.roll(-0.1, 0.1);
        let ((x, y), (dx, dy)) = (spine[i], polar(heading, length / 6.0));
        spine.push((x + dx, y + dy));
    }
    if thick > 2.0 {
        for (i, side) in [(1, -1.0), (2, 1.0), (4, -1.0)] {
            root(&pen.to(spine[i]).turn(side * dice.roll(30, 60)), dice, length * 0.42, thick * 0.42, colour);
        }
    }
    let edge = |side: f32| {
        spine
            .iter()
            .zip([0.1, 1.0, 1.0, 0.8, 0.55, 0.3, 0.03])
            .map(move |(&(x, y), width)| (x, y + side * thick * width))
    };
    pen.solid(Shape::through(edge(-1.0).chain(edge(1.0).rev())), colour);
}

fn earth(pen: &Pen, variant: usize) {
    const BEDS: [Colour; 6] = [0x3a3228, 0x302c26, 0x40362a, 0x2c2e26, 0x38302a, 0x2a2824];
    pen.field(whole(), |x, y| {
        let depth = y / 40.0 + grain(x, y, 3, variant) * 3.2;
        let bed = |below: f32| BEDS[(depth.floor() + below).rem_euclid(6.0) as usize];
        let soil = mix(bed(-1.0), bed(0.0), ramp(depth - depth.floor(), 0, 0.06));
        (dark(soil, ramp(grain(x, y, 30, variant), 0.5, 0.3) * 0.14), 1.0)
    });
    let pen = pen.weight(0.6);
    grid(&pen, variant, [10, 10], 30.0, |pen, dice, _| {
        let (x, y, size) = (dice.roll(-20, 20), dice.roll(-20, 20), dice.roll(2, 6));
        pen.shaded(rock(dice, x, y, size, size * 0.6), 0x48443a);
    });
    grid(&pen, variant, [4, 4], 75.0, |pen, dice, _| {
        let (x, y, size) = (dice.roll(-36, 36), dice.roll(-36, 36), dice.roll(9, 30));
        pen.solid(rock(dice, x, y, size, size * 0.7).sharp(), 0x464a42);
    });
    grid(&pen, variant, [4, 4], 118.0, |pen, dice, _| {
        let (length, thick) = (dice.roll(120, 180), dice.roll(4, 7));
        let pen = pen.at(dice.roll(-20, 20), dice.roll(-15, 15)).turn(dice.roll(15, 165)).at(length * -0.5, 0);
        root(&pen, dice, length, thick, 0x56402e);
    });
    grid(&pen, variant, [3, 4], 85.0, |pen, dice, _| {
        let clump = pen.at(dice.roll(-50, 50), dice.roll(-45, 45));
        if dice.roll(0, 1) < 0.55 {
            clump.alpha(0.16).glow(0, -6, 28, 0x7dffd0);
            for (x, size) in [(-9, 0.6), (9, 0.7), (0, 1.0)] {
                mushroom(&clump.wash(0x2c3830, 0.55).at(x, 0).turn(x * 2).scale(size), 0x9cd8b8);
            }
        }
    });
    pen.alpha(0.3).fill(whole(), 0x1e2822);
}

fn catacomb(pen: &Pen, variant: usize) {
    const BLOCK: Colour = 0x323c56;
    const OLD_BONE: Colour = 0x667084;
    const CLAY: Colour = 0x232638;
    let pen = pen.weight(0.6);
    pen.field(whole(), |x, y| (dark(CLAY, ramp(grain(x, y, 14, variant), 0.5, 0.42) * 0.16), 1.0));
    grid(&pen, variant, [10, 20], 34.0, |pen, dice, (x, y)| {
        let soundness = grain(x, y, 4, variant) + dice.roll(-0.04, 0.04);
        if soundness > 0.44 {
            pen.solid(slab(-23, -11, 46, 22, dice.roll(2, 5)), dark(BLOCK, dice.roll(0, 0.25)));
        } else if dice.roll(0, 1) < 0.22 {
            pen.turn(dice.roll(-40, 40)).solid(slab(-12, -7, 24, 14, 3), dark(BLOCK, 0.2));
        } else if dice.roll(0, 1) < 0.4 {
            bone(&pen.turn(dice.roll(-70, 70)).scale(dice.roll(0.8, 1.3)), dark(OLD_BONE, 0.2));
        }
    });
    grid(&pen, variant, [3, 4], 70.0, |pen, dice, _| {
        let (pen, kind) = (pen.at(dice.roll(-18, 18), 0), dice.roll(0, 1));
        if kind < 0.3 {
            let arch = "-22,34! -22,-6 -14,-24 0,-33! 14,-24 22,-6 22,34!";
            pen.cord(arch, 9, light(BLOCK, 0.08));
            pen.fill(arch, 0x141828);
            [(-10, 23), (9, 23), (-1, 6)].into_iter().for_each(|(x, y)| skull(&pen.at(x, y).scale(0.72), OLD_BONE));
            pen.solid(slab(-29, 33, 58, 8, 2), light(BLOCK, 0.08));
        } else if kind < 0.5 {
            pen.solid(slab(-46, -14, 92, 28, 8), 0x141828);
            pen.cord("-22,9 10,9 | 12,9 25,3 38,10", 2.6, OLD_BONE);
            (0..4).for_each(|i| {
                pen.at(i * 6 - 17, 9).cord(
                    Shape::through([(0.0, 0.0), (-1.0, -6.0), (2.0, i as f32 - 12.0)]),
                    2.2,
                    OLD_BONE,
                )
            });
            skull(&pen.at(-32, 3).turn(-60).scale(0.68), OLD_BONE);
            pen.solid(slab(-49, 13, 98, 6, 2), light(BLOCK, 0.08));
        }
    });
    pen.field(whole(), |x, y| (0x1c2236, 0.2 + ramp(grain(x, y, 3, variant + 8), 0.4, 0.7) * 0.35));
}

fn basalt(pen: &Pen, variant: usize) {
    const COLUMN: Colour = 0x3e3038;
    // Lava shows only in the joints that lie along a winding contour.
    let heat = |x: f32, y: f32, width: f32| ramp((grain(x, y, 2, variant) - 0.52).abs(), width, width * 0.2);
    pen.fill(whole(), 0x1c1218);
    grid(&pen.weight(0.6), variant, [12, 8], 118.0, |pen, dice, (left, top)| {
        let (rise, tone) = (dice.roll(-46, 4), dark(COLUMN, dice.roll(0, 0.3)));
        let column = pen.at(5, rise);
        let shaft = column.solid(poly("-20,0 -8,-7 10,-6 20,1 20,104 -20,104"), dark(tone, 0.12));
        shaft.alpha(0.3).fill(rect(7, 0, 14, 106), INK);
        shaft.alpha(0.12).fill(rect(-21, 0, 11, 106), light(tone, 0.8));
        shaft.at(0, dice.roll(20, 60)).line(poly("-20,0 -10,6 7,7 20,1"), 1.2, dark(tone, 0.6));
        shaft.field(rect(-21, 10, 42, 96), |_, y| (0x1c1218, ramp(y, 10, 104) * 0.7));
        shaft.fill(poly("-20,0 -8,-7 10,-6 20,1 7,8 -10,7"), light(tone, 0.12));
        let joint = poly("-21,104 -21,-1 -8,-8.6 10,-7.6 21,0 21,104 19,104 19,1 10,-5.8 -8,-6.8 -19,0 -19,104");
        column.field(joint, |x, y| (0xd85824, heat(left + x + 5.0, top + rise + y, 0.04) * 0.8));
    });
    pen.field(whole(), |x, y| (0xc03c1c, heat(x, y, 0.06) * 0.07));
}
