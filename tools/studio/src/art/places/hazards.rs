//! Hazards, each at rest, about to go off, and spent; and the bell.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

const TELLING: usize = 1;
const SPENT: usize = 2;

type Hazard = (&'static str, fn(&Pen, usize));

pub fn sheets() -> Vec<Sheet> {
    let all: [Hazard; 7] = [
        ("powder_keg", powder_keg),
        ("geyser", |pen, stage| vent(pen, stage, STONE, 0x6cd4ff)),
        ("ember_vent", |pen, stage| vent(pen, stage, 0x4e4658, EMBER)),
        ("spike_plate", spike_plate),
        ("spore_pod", spore_pod),
        ("bone_snare", bone_snare),
        ("bell", bell),
    ];
    all.into_iter().map(|(name, paint)| Sheet::fitted("hazards", name).variants(3, paint)).collect()
}

/// Red and marked with a skull, so that it is never taken for a keg of loot.
fn powder_keg(pen: &Pen, stage: usize) {
    if stage == SPENT {
        pen.alpha(0.55).fill(star(9, 40, 22), INK);
        return pen.weight(0.5).cord("-16,2 0,-7 16,2 0,10 -14,4", 3, IRON);
    }
    pen.alpha(0.4).fill(oval(0, 14, 30, 12), INK);
    let pen = pen.at(0, 16).scale(1.15).wash(FLAME, 0.45 * stage as f32);
    pen.solid("-16,-39! 16,-39! 22,-20 17,-3! 0,3 -17,-3! -22,-20", RED);
    pen.cord("-19,-33 0,-29 19,-33 | -18,-6 0,-1 18,-6", 3, 0x3a3444);
    pen.solid(oval(0, -39, 16, 7), 0x3a3444);
    skull(&pen.at(0, -17).scale(0.62).weight(0.5), BONE);
    pen.weight(0.6).cord("0,-40 3,-50 10,-53", 2, PALE_WOOD);
    if stage == TELLING {
        pen.spark(11, -54, 5, FLAME);
    }
}

fn vent(pen: &Pen, stage: usize, rim: Colour, inside: Colour) {
    let mut dice = Dice::new(9);
    pen.solid(oval(0, 0, 30, 23), dark(rim, 0.5)).fill(oval(0, 1, 21, 15), dark(inside, [0.35, 0.0, 0.8][stage]));
    for i in 0..9 {
        let (x, y) = polar(i as f32 / 9.0, 30.0);
        pen.rough(0.8).weight(0.6).solid(rock(&mut dice, x, y * 0.76, 9, 7).sharp(), rim);
    }
    pen.alpha([0.4, 1.0, 0.0][stage]).glow(0, 0, 44, inside);
    for (x, y, size) in
        [(-7, 2, 3.0), (8, -3, 2.5), (1, -14, 4.0), (-10, -20, 3.0), (9, -27, 3.0)].into_iter().take([2, 5, 0][stage])
    {
        pen.spark(x, y, size, light(inside, 0.4));
    }
}

fn spike_plate(pen: &Pen, stage: usize) {
    pen.solid(slab(-35, -33, 70, 68, 5), dark(IRON, 0.3)).ring(slab(-32, -30, 64, 62, 4), 3, dark(FLAME, 0.15));
    pen.weight(0.5).solid(slab(-27, -25, 54, 52, 3), mix(IRON, RED, if stage == TELLING { 0.6 } else { 0.1 }));
    for (x, y) in [-15, 2, 19].into_iter().flat_map(|y| [-17, 0, 17].map(|x| (x, y))) {
        let pen = pen.at(x, y).weight(0.5);
        pen.fill(oval(0, 0, 5.5, 4), INK);
        pen.stretch(1, [0.25, 0.45, 1.0][stage]).solid(poly("-4,1 0,-24 4,1"), STEEL);
    }
}

fn spore_pod(pen: &Pen, stage: usize) {
    const SPORE: Colour = 0xd8e858;
    [-170, -10, 140, 40]
        .into_iter()
        .for_each(|turn| leaf(&pen.at(0, 12).turn(turn).at(10, 0).scale(1.1).weight(0.6), 0x3c8444));
    if stage == SPENT {
        return drop(pen.at(0, 8).stretch(1, 0.6).weight(0.6).solid(star(7, 22, 11), dark(SPORE, 0.45)));
    }
    let pen = pen.at(0, 14).scale(1.0 + 0.2 * stage as f32);
    pen.alpha(0.5).glow(0, -22, 44, SPORE);
    let pod = pen.solid("0,-50! 20,-34 23,-12 0,2 -23,-12 -20,-34", SPORE);
    [(-9, -30, 5), (10, -22, 6), (-6, -10, 4), (5, -38, 3)]
        .into_iter()
        .for_each(|(x, y, r)| pod.fill(oval(x, y, r, r), 0x9c48b0));
}

fn bone_snare(pen: &Pen, stage: usize) {
    const CHILL: Colour = 0x7cd0ff;
    pen.alpha(0.6).fill(oval(0, 0, 33, 28), INK);
    pen.alpha([0.5, 1.0, 0.15][stage]).glow(0, 0, 42, CHILL);
    for i in 0..8 {
        pen.stretch(1, 0.85)
            .turn(i * 45)
            .at(0, [-36, -32, -24][stage])
            .weight(0.6)
            .solid("-7,0! 7,0! 3,10 0,20! -4,10", BONE);
    }
    pen.line(rune(4), 2.4, CHILL);
}

fn bell(pen: &Pen, stage: usize) {
    pen.alpha(0.4).fill(oval(0, 8, 40, 11), INK);
    pen.both_sides().iter().for_each(|side| drop(side.rough(0.7).solid(slab(26, -84, 10, 94, 2), WOOD)));
    pen.rough(0.7).solid(poly("-44,-94 44,-94 40,-80 -40,-80"), dark(WOOD, 0.2));
    let pen = pen.at(0, -80).turn(if stage == TELLING { 18 } else { 0 });
    let brass = if stage == SPENT { dark(IRON, 0.1) } else { GOLD };
    pen.weight(0.6).cord("0,40 1,60 -1,76", 2.5, PALE_WOOD);
    pen.solid("0,2 12,9 15,30 22,42! -22,42! -15,30 -12,9", brass).line("-17,33 17,33", 2, dark(brass, 0.5));
    pen.alpha([0.25, 0.7, 0.0][stage]).glow(0, 26, 48, GOLD);
}
