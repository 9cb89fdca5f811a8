//! Short-lived effects, particles, and the white shapes that the game tints.

use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::things::containers::splinter, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    let square = |name, size| Sheet::centred("effects", name, size, size);
    let soft = |name, width: usize, height: usize, falloff: fn(f32) -> f32| {
        Sheet::centred("effects", name, width, height).still(|pen| {
            pen.stretch(width / 2 - 2, height / 2 - 2).field(oval(0, 0, 1, 1), |x, y| (WHITE, falloff(x.hypot(y))));
        })
    };
    vec![
        square("fire_patch", 128).clip("idle", 6, 12, |pen, f| fire_patch(pen, f.phase)),
        Sheet::fitted("effects", "torch").clip("idle", 6, 10, |pen, f| torch(pen, f.phase)),
        square("web_splat", 96).still(|pen| web(&pen.stretch(1, 0.85))),
        square("explosion", 248).clip("idle", 7, 16, |pen, f| explosion(pen, f.progress)),
        square("slash", 104).clip("idle", 4, 22, |pen, f| slash(pen, f.phase)),
        square("hit_spark", 64).clip("idle", 4, 22, |pen, f| hit_spark(pen, f.phase)),
        square("puff", 72).clip("idle", 5, 14, |pen, f| puff(pen, f.phase)),
        square("birth_tell", 96).clip("idle", 6, 10, |pen, f| birth_tell(pen, f.phase)),
        Sheet::fitted("effects", "spike").variants(3, spikes),
        square("shard", 32).variants(4, |pen, i| splinter(&pen.weight(0.6).scale(0.85), i)),
        square("leaf", 28).variants(3, |pen, i| {
            leaf(&pen.weight(0.5).turn(i * 25).scale(0.85).at(-10, 0), [0x62b84c, 0x3f9450, 0x9ac24e][i])
        }),
        soft("shadow", 64, 32, |r| ramp(r, 1, 0.45)),
        soft("glow", 128, 128, |r| ramp(r, 1, 0).powf(1.5)),
        soft("mote", 16, 16, |r| ramp(r, 1, 0.2)),
    ]
}

fn fire_patch(pen: &Pen, phase: f32) {
    pen.field(oval(0, 0, 61, 61), |x, y| {
        let (radius, crust) = (x.hypot(y), clouds(x / 11.0, y / 9.0, 99, 3));
        let heat = ramp((crust - 0.5).abs(), 0.07, 0.01) * (0.8 + wave(phase + x / 90.0) * 0.2);
        (mix(mix(0x4a1a1c, 0xc8381c, ramp(radius, 50, 0)), 0xffa52e, heat), ramp(radius + crust * 12.0, 66, 57) * 0.8)
    });
    let flames =
        [(-14, -24, 0.8), (20, -20, 0.9), (-37, 2, 0.8), (38, 10, 0.75), (0, 8, 1.35), (-20, 34, 0.9), (17, 39, 0.8)];
    for (i, (x, y, size)) in flames.into_iter().enumerate() {
        flame(&pen.at(x, y).scale(size), phase + i as f32 * 0.37, 0xf5561c, 0xffc23c);
    }
}

/// A sconce, anchored where it is fixed to a wall.
fn torch(pen: &Pen, phase: f32) {
    let iron = pen.weight(0.6);
    iron.solid(poly("0,-6 7,2 0,14 -7,2"), 0x4a4660);
    iron.solid(poly("-3.5,-12 3.5,-12 2,9 -2,9"), 0x8a5a34);
    flame(&pen.at(0, -15).scale(0.85), phase, 0xff7a24, 0xffe27a);
    iron.solid(poly("-8,-16 8,-16 5,-8 -5,-8"), 0x6a6684);
}

fn web(pen: &Pen) {
    for (width, colour, alpha) in [(3.6, INK, 0.3), (1.6, 0xe8f7ea, 0.95)] {
        let pen = pen.alpha(alpha);
        for spoke in 0..8 {
            let sector = pen.turn(spoke * 45 + 10);
            sector.line(Shape::through([(0.0, 0.0), (43.0 - (spoke % 3) as f32 * 3.0, 0.0)]), width, colour);
            for r in [12.0, 23.0, 34.0] {
                sector.line(Shape::through([(r, 0.0), polar(0.0625, r * 0.84), polar(0.125, r)]), width * 0.8, colour);
            }
        }
    }
}

/// A billowing cloud of `radius` that frays to nothing as `age` nears 1. `tone` colours it by how deep
/// a point lies, from 0 at the edge to about 1, and by whether it faces the light.
fn billow(pen: &Pen, radius: f32, age: f32, tone: impl Fn(f32, bool) -> Colour) {
    let mut dice = Dice::new(2);
    let lobes: Vec<_> = (0..22)
        .map(|i| (polar(i as f32 * 0.382, (i as f32 / 21.0).sqrt() * dice.roll(0.58, 0.72)), dice.roll(0.22, 0.34)))
        .collect();
    let depth = |x: f32, y: f32| {
        let nearest = lobes.iter().map(|((u, v), size)| size - (x - u).hypot(y - v)).fold(-1.0, f32::max);
        let core = (0.7 - x.hypot(y)).max(0.0);
        nearest + core * (1.0 - age * 1.9) - age.powi(3) * (0.02 + clouds(x * 3.0, y * 3.0, 99, 4) * 0.26)
    };
    pen.scale(radius).field(oval(0, 0, 1.1, 1.1), |x, y| {
        let here = depth(x, y);
        // Depth is sampled slightly away from the light, which turns each lobe's bands into crescents.
        let inner = depth(x + 0.05, y + 0.08);
        (tone((here + inner) / 2.0 + (0.6 - x.hypot(y)) * 0.16, inner > 0.03), ramp(here * radius, 0, 1.2))
    });
}

fn explosion(pen: &Pen, t: f32) {
    let mut dice = Dice::new(2);
    let reach = 0.45 + t.sqrt() * 0.55;
    pen.alpha(1.1 - t).glow(0, 0, 120, EMBER);
    let shock = (reach * 140.0).min(119.0);
    pen.field(oval(0, 0, shock, shock), |x, y| (0xffe0a8, ramp(x.hypot(y), shock - 26.0, shock) * (0.6 - t)));
    billow(&pen.alpha(1.7 - t * 1.2), 112.0 * reach, t, |depth, lit| {
        let heat = depth + 0.26 - t * 0.72;
        let smoke = if lit { 0x6e5c64 } else { 0x403440 };
        let bands = [(0.0, 0xc8301c), (0.1, 0xff7a24), (0.24, 0xffc23c), (0.45, 0xfff6d0)];
        bands.into_iter().fold(smoke, |under, (from, fire)| mix(under, fire, ramp(heat, from, from + 0.02)))
    });
    for i in 0..12 {
        let streak = pen.turn(i as f32 * 30.0 + dice.roll(0, 20)).at(dice.roll(85, 110) * reach, 0);
        streak.scale(1.1 - t).fill(poly("-18,0 4,-3 12,0 4,3"), FLAME);
    }
    pen.alpha(1.0 - t * 6.0).fill(star(7, 96, 22), 0xfffbe8);
}

fn slash(pen: &Pen, t: f32) {
    let sweep = pen.turn(-24.0 + t * 64.0).alpha(1.2 - t);
    let crescent = shape("-2,-45! 30,-33 45,-2 37,27 12,44! 27,22 28,-2 20,-27");
    let thinned = crescent.warp(|x, y| (if x > 15.0 && x < 29.0 { x + t * 13.0 } else { x }, y));
    sweep.alpha(0.3).ring(&thinned, 4, AETHER);
    sweep.field(thinned, |x, y| (mix(0x9fe8ff, WHITE, ramp(x.hypot(y), 31, 37)), ramp(y, -52, -8)));
    sweep.alpha(0.6).line("4,-28 18,-12 19,10", 1.4, WHITE);
}

fn hit_spark(pen: &Pen, t: f32) {
    pen.alpha(1.0 - t).glow(0, 0, 26, FLAME);
    pen.turn(12).scale(1.0 - t * 1.2).fill(star(4, 26, 6), WHITE);
    for i in 0..7 {
        let ray = pen.turn(i * 51 + 20).at(12.0 + t * 17.0 - (i % 2) as f32 * 3.0, 0).scale(1.0 - t * 0.7);
        ray.fill(poly("-7,0 3,-2.4 9,0 3,2.4"), mix(0xfff6c8, EMBER, t));
    }
}

fn puff(pen: &Pen, t: f32) {
    let cloud = pen.at(0, -t * 3.0).alpha(1.0 - t * 0.55);
    billow(&cloud, 16.0 + t.sqrt() * 16.0, t * 1.1, |_, lit| if lit { 0xf0ebe8 } else { 0xaaa2b4 });
}

fn birth_tell(pen: &Pen, phase: f32) {
    const OOZE: Colour = 0xc4e84a;
    let ground = pen.stretch(1, 0.72);
    ground.alpha(1.0 - phase).ring(oval(0, 0, 28.0 + phase * 16.0, 28.0 + phase * 16.0), 3, OOZE);
    ground.solid(star(9, 33, 23), 0x6a2c48);
    ground.shaded(rock(&mut Dice::new(1), 0, 0, 21, 21), dark(OOZE, 0.3));
    pen.alpha(0.6).glow(0, 0, 34, OOZE);
    for (i, (x, y)) in [(-9, -3), (10, 0), (0, 7)].into_iter().enumerate() {
        let size = 2.0 + (phase + i as f32 / 3.0).fract() * 7.0;
        pen.weight(0.5).solid(oval(x, y as f32 - size * 0.6, size, size), OOZE);
    }
}

fn spikes(pen: &Pen, variant: usize) {
    let mut dice = Dice::new(variant + 3);
    pen.alpha(0.6).stretch(1, 0.6).glow(0, 0, 48, AETHER);
    for (x, y, size) in
        [(-12.0, -4.0, 0.72), (13.0, -3.0, 0.78), (0.0, 0.0, 1.0), (-20.0, 5.0, 0.42), (19.0, 6.0, 0.46)]
    {
        let blade =
            pen.at(x, y).turn(x * 1.1 + dice.roll(-7, 7)).stretch(size * 0.5 + 0.5, size * dice.roll(0.92, 1.04));
        let steel = blade.solid(poly("-9,0 -7,-34 0,-84 7,-34 9,0 0,4"), 0x8fb4d8);
        steel.fill(poly("-9,0 -7,-34 0,-84 0,4"), 0xe4f6ff);
        steel.field(rect(-10, -50, 20, 56), |_, y| (0x2fc4f0, ramp(y, -48, 4) * 0.85));
    }
    for x in [-24, 25, -11, 12, 0_i32] {
        pen.solid(rock(&mut dice, x, 10 - x.abs() / 6, 7, 5).sharp(), dark(STONE, 0.25));
    }
}
