//! Ways to paint a tile so that any variant meets any other without a seam.

use crate::paint::*;

pub const TILE: usize = 80;
pub const FACE_HEIGHT: usize = 56;
const SIZE: f32 = TILE as f32;

/// A shape that covers the tile and a little more.
pub fn whole() -> Shape {
    rect(-2, -2, TILE + 4, TILE + 4)
}

/// Noise with `bumps` across the tile. All variants match at the border and differ inside.
pub fn patches(x: f32, y: f32, bumps: i32, variant: usize) -> f32 {
    let (u, v) = (x / SIZE * bumps as f32, y / SIZE * bumps as f32);
    let inside = ramp(x.min(y).min(SIZE - x).min(SIZE - y), 0, 16);
    let shared = 0.5 + (clouds(u * 2.0, v * 2.0, bumps * 2, 77) - 0.5) * 0.6;
    shared * (1.0 - inside) + clouds(u + 0.4, v + 0.3, 99, variant) * inside
}

/// Calls `paint` for a tile and its eight neighbours, so that whatever crosses a border wraps to the opposite side.
pub fn wrapped(pen: &Pen, paint: impl Fn(&Pen)) {
    for i in 0..9 {
        paint(&pen.at((i % 3 - 1) * TILE as i32, (i / 3 - 1) * TILE as i32));
    }
}

/// Bevelled polygonal stones. Those on the border are the same in every variant.
pub fn paving(pen: &Pen, variant: usize, stone: Colour, joint: impl Fn(f32, f32) -> Colour) {
    let mut dice = Dice::new(variant + 40);
    let mut centres = Vec::new();
    for (x, y) in [(2.0, -3.0), (43.0, 4.0), (-4.0, 38.0)] {
        centres.extend((0..4).map(|i| (x + (i % 2) as f32 * SIZE, y + (i / 2) as f32 * SIZE, 0.0)));
    }
    let (count, start) = (1 + variant % 3, dice.roll(0, 1));
    for i in 0..count {
        let (x, y) = polar(start + i as f32 / count as f32, if count == 1 { 7.0 } else { dice.roll(11, 15) });
        centres.push((39.0 + x, 41.0 + y, dice.roll(-0.1, 0.1)));
    }
    pen.field(whole(), |x, y| {
        let distance = |c: &(f32, f32, f32)| (c.0 - x).powi(2) + (c.1 - y).powi(2);
        let own = centres.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&centres[0]);
        let edges = centres.iter().filter(|other| *other != own).map(|other| {
            let apart = (other.0 - own.0).hypot(other.1 - own.1);
            ((distance(other) - distance(own)) / (2.0 * apart), (other.1 - own.1 + (other.0 - own.0) * 0.5) / apart)
        });
        let (gap, facing_down) = edges.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let grain = patches(x, y, 4, variant) - 0.5;
        let shade = own.2 + grain * 0.3 + ramp(gap, 4.2, 2.8) * facing_down * 0.13;
        let face = if shade > 0.0 { dark(stone, shade) } else { light(stone, -shade * 0.7) };
        (mix(face, joint(x, y), ramp(gap + grain * 2.0, 1.6, 0.6)), 1.0)
    });
}

/// Squared stones with joints on the tile's border, laid in one of several patterns.
pub fn flagstones(pen: &Pen, variant: usize, stone: Colour, joint: Colour) {
    const BONDS: [&[[i32; 4]]; 4] = [
        &[[0, 0, 50, 40], [50, 0, 30, 40], [0, 40, 30, 40], [30, 40, 50, 40]],
        &[[0, 0, 80, 46], [0, 46, 44, 34], [44, 46, 36, 34]],
        &[[0, 0, 34, 52], [34, 0, 46, 28], [34, 28, 46, 52], [0, 52, 34, 28]],
        &[[0, 0, 48, 80], [48, 0, 32, 36], [48, 36, 32, 44]],
    ];
    let mut dice = Dice::new(variant + 7);
    pen.fill(whole(), joint);
    for &[x, y, w, h] in BONDS[variant % 4] {
        let [x, y, w, h] = if variant < 4 { [x, y, w, h] } else { [y, 80 - x - w, h, w] };
        let tone = mix(dark(stone, 0.1), light(stone, 0.05), dice.roll(0, 1));
        let top = slab(x + 1, y + 1, w - 2, h - 2, dice.roll(3, 7));
        let face = pen.within(&top);
        face.field(&top, |x, y| {
            let wear = patches(x, y, 3, variant);
            (light(dark(tone, ramp(wear, 0.43, 0.39) * 0.07), ramp(wear, 0.58, 0.62) * 0.04), 1.0)
        });
        face.at(1, 1.4).alpha(0.16).ring(&top, 2.4, light(stone, 0.8));
        face.at(-0.6, -1).alpha(0.2).ring(&top, 2.4, dark(stone, 0.9));
        face.alpha(0.25).fill(rock(&mut dice, x + w / 3, y + h * 2 / 3, 2, 1.3), joint);
    }
}

/// A hairline crack about the origin.
pub fn crack(pen: &Pen, colour: Colour) {
    pen.line(poly("-15,-8 -7,-5 -4,1 4,2 8,8 15,9 | -4,1 -8,7 | 4,2 9,-3"), 1.2, colour);
}

/// Capstones along one side of a wall top: north, east, south or west. `trim` decorates each stone.
pub fn rim(pen: &Pen, side: usize, round: f32, stone: Colour, trim: impl Fn(&Pen, &mut Dice)) {
    let mut dice = Dice::new(side + 3);
    let depth_at = |x: f32, y: f32| [y, SIZE - x, SIZE - y, x][side];
    pen.field(whole(), |x, y| (INK, ramp(depth_at(x, y), 30, 10) * 0.5 + ramp(depth_at(x, y), 13, 12)));
    for (start, length) in [(0.0, 29.0), (29.0, 23.0), (52.0, 28.0)] {
        let depth = dice.roll(13, 17);
        let across = if side == 1 || side == 2 { SIZE - depth - 1.2 } else { 1.2 };
        let (x, y, w, h) = match side % 2 {
            0 => (start + 0.6, across, length - 1.2, depth),
            _ => (across, start + 0.6, depth, length - 1.2),
        };
        pen.rough(1).weight(0.8).solid(slab(x, y, w, h, round), dark(stone, dice.roll(0, 0.16)));
        trim(&pen.at(x + w / 2.0, y + h / 2.0).turn(side % 2 * 90), &mut dice);
    }
}

/// Courses of stone for a wall face, with joints that run through to the next tile.
pub fn courses(pen: &Pen, variant: usize, rows: usize, round: f32, stone: Colour) {
    let mut dice = Dice::new(variant + 11);
    let (pen, height) = (pen.rough(1).weight(0.7), FACE_HEIGHT as f32 / rows as f32);
    pen.fill(whole(), dark(stone, 0.85));
    for row in 0..rows {
        let joints = match row % 2 {
            0 => vec![0.0, dice.roll(22, 32), dice.roll(50, 58), SIZE],
            _ => vec![-14.0, 14.0, dice.roll(34, 46), 66.0, 94.0],
        };
        for ends in joints.windows(2) {
            let crosses = ends[0] < 0.0 || ends[1] > SIZE;
            let tone = dark(stone, if crosses { 0.1 } else { dice.roll(0, 0.24) });
            pen.solid(
                slab(ends[0] + 0.8, row as f32 * height + 0.8, ends[1] - ends[0] - 1.6, height - 1.6, round),
                tone,
            );
        }
    }
}

/// Darkens a wall face under its capstones and where it meets the floor.
pub fn ground_face(pen: &Pen) {
    pen.field(whole(), |_, y| (INK, ramp(y, 9, -2) * 0.55 + ramp(y, 26, 60) * 0.5 + ramp(y, 53.5, 55) * 0.5));
}

/// The dark hollow under a bush.
pub fn bush_shadow(pen: &Pen) {
    pen.at(0, 26).stretch(1, 0.5).field(oval(0, 0, 56, 56), |x, y| (INK, ramp(x.hypot(y), 56, 36) * 0.45));
}

/// Where a bush's clumps sit, back to front, and how much light each gets.
pub const CLUMPS: [(f32, f32, f32); 7] = [
    (-17.0, -20.0, 0.3),
    (17.0, -22.0, 0.2),
    (-30.0, 3.0, 0.3),
    (30.0, 2.0, 0.15),
    (-1.0, -7.0, 1.0),
    (-17.0, 18.0, 0.65),
    (17.0, 19.0, 0.5),
];
