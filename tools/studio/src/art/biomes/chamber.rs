//! The extraction chamber's floors and the rune pad at its centre.

use super::{tiles::*, Painter};
use crate::{art::motifs::*, paint::*, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    let pad = Sheet::centred("biomes", "pad", 252, 252)
        .still(|pen| dais(pen, |_| 0.3))
        .clip("active", 4, 6, |pen, f| dais(pen, |turn| 0.75 + wave(turn * 2.0 - f.phase) * 0.25))
        .clip("open", 6, 10, |pen, f| {
            dais(pen, |_| 1.0);
            portal(pen, f.phase);
        });
    let tiles = |name, paint: Painter| Sheet::tiled("biomes", name, TILE, TILE).variants(4, paint);
    vec![
        tiles("chamber_floor", floor),
        tiles("mosswood_chamber", mossy_floor),
        tiles("crypt_chamber", tomb_floor),
        tiles("cinder_chamber", foundry_floor),
        pad,
    ]
}

/// Old cobbles with moss in their joints.
fn mossy_floor(pen: &Pen, variant: usize) {
    const COBBLE: Colour = 0x727560;
    const MOSS: Colour = 0x566c48;
    paving(pen, variant, COBBLE, |_, _| dark(MOSS, 0.15));
    pen.field(whole(), |x, y| (MOSS, ramp(patches(x, y, 2, variant + 12), 0.56, 0.64) * 0.45));
    pen.alpha(0.3).fill(whole(), COBBLE);
}

/// A chequer of grave slabs set on the diagonal, a few of them carved.
fn tomb_floor(pen: &Pen, variant: usize) {
    const SLATE: Colour = 0x5c6a86;
    let slab = poly("40,0 80,40 40,80 0,40");
    pen.fill(whole(), SLATE);
    pen.fill(&slab, light(SLATE, 0.05 + variant as f32 * 0.012));
    pen.field(whole(), |x, y| (0x44587a, ramp(patches(x, y, 3, variant + 4), 0.52, 0.62) * 0.18));
    wrapped(pen, |pen| pen.ring(&slab, 1.8, dark(SLATE, 0.18)));
    let carving = pen.at(40, 40).alpha(0.5);
    match variant {
        1 => carving.line("0,-13 0,14 | -8,-4 8,-4", 2.6, dark(SLATE, 0.2)),
        3 => crack(&carving.turn(30), dark(SLATE, 0.3)),
        _ => {}
    }
}

/// Warm basalt flags, with a dull glow here and there.
fn foundry_floor(pen: &Pen, variant: usize) {
    const FLAG: Colour = 0x76625e;
    flagstones(pen, [1, 2, 4, 7][variant], FLAG, 0x564040);
    pen.field(whole(), |x, y| (0x54464c, ramp(patches(x, y, 2, variant + 21), 0.55, 0.7) * 0.3));
    if variant == 2 {
        crack(&pen.at(54, 28).scale(0.8).alpha(0.6), 0xc0643c);
    }
    pen.alpha(0.3).fill(whole(), FLAG);
}

fn floor(pen: &Pen, variant: usize) {
    const MARBLE: Colour = 0x6c7286;
    flagstones(pen, [0, 3, 5, 6][variant], MARBLE, 0x565a70);
    // The fort and the wave mobs crowd this floor, so it has less detail than the others.
    pen.alpha(0.35).fill(whole(), MARBLE);
    // A quarter of a brass stud in each corner: four tiles make it whole.
    wrapped(pen, |pen| {
        pen.fill(poly("0,-9 9,0 0,9 -9,0"), 0x565a70);
        pen.shaded(poly("0,-6.5 6.5,0 0,6.5 -6.5,0"), 0x8a8474);
    });
}

/// `power` gives the runes' brightness at each angle around the pad, in turns.
fn dais(pen: &Pen, power: impl Fn(f32) -> f32) {
    let stone = pen.rough(1).weight(0.8);
    let disc = |radius: f32| oval(0, 0, radius, radius);
    let arc = |from: f32, to: f32, r: f32| (0..=6).map(move |i| polar(from + (to - from) * i as f32 / 6.0, r));
    stone.solid(disc(118.0), 0x343450);
    for i in 0..12 {
        let (from, to) = (i as f32 / 12.0 + 0.002, (i + 1) as f32 / 12.0 - 0.002);
        let block = Shape::through(arc(from, to, 118.0).chain(arc(to, from, 90.0))).sharp();
        stone.solid(block, dark(0x7e819c, (i % 3) as f32 * 0.08));
        let (glyph, lit) = (pen.turn(i * 30 + 105).at(0, -104).scale(1.25), power(from));
        glyph.alpha(lit * lit * 0.7).glow(0, 0, 13, AETHER);
        glyph.line(rune(i), 3.2, 0x2a3050);
        glyph.alpha(lit + 0.2).line(rune(i), 1.7, AETHER);
    }
    stone.solid(disc(84.0), 0x454a6a);
    pen.ring(disc(86.0), 3.6, dark(GOLD, 0.2));
    let lit = power(0.125);
    for (width, colour, alpha) in [(5.0, 0x262a46, 1.0), (9.0, AETHER, lit * lit * 0.2), (2.0, AETHER, lit)] {
        pen.alpha(alpha).ring(disc(73.0), width, colour);
        pen.alpha(alpha).ring(star(8, 71, 40), width, colour);
    }
    stone.solid(disc(27.0), 0x6a6e8e).ring(disc(26.0), 4, dark(GOLD, 0.2));
    pen.solid(star(4, 20, 7), mix(0x2a5068, AETHER, lit));
    pen.alpha(lit * lit * 0.5).glow(0, 0, 84, AETHER);
}

fn portal(pen: &Pen, phase: f32) {
    pen.field(oval(0, 0, 104, 104), |x, y| {
        let (radius, turn) = (x.hypot(y), y.atan2(x) / std::f32::consts::TAU);
        let arms = wave(turn * 3.0 + radius / 42.0 + phase);
        let swirl = mix(mix(0x1c4fb0, 0x2fb4e8, ramp(arms, -0.35, -0.15)), 0xb4faff, ramp(arms, 0.65, 0.8));
        (
            mix(swirl, WHITE, ramp(radius, 48, 6).max(ramp(radius, 76, 85))),
            ramp(radius, 87, 84).max(ramp(radius, 104, 70) * 0.7),
        )
    });
}
