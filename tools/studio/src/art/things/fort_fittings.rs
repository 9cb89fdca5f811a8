//! The icons of the fittings of a fort's buildings. They are also drawn small on a roof, so each has its own outline.

use crate::art::{motifs::*, powers::Icon};
use crate::{paint::*, sheet::Sheet};

const FITTINGS: [Icon; 8] = [
    ("fit_pitch", pitch_pot),
    ("fit_frost", icy_arrowhead),
    ("fit_ballista", heavy_bolt),
    ("fit_chime", wind_chime),
    ("fit_acid", acid_vat),
    ("fit_hawk", hawk),
    ("fit_water", water_butt),
    ("fit_spikes", spiked_plate),
];

pub fn sheets() -> Vec<Sheet> {
    FITTINGS.map(|(name, paint)| Sheet::centred("fittings", name, 64, 64).still(paint)).into()
}

fn pitch_pot(pen: &Pen) {
    pen.solid("-15,0! -18,-10 -14,-20! -8,-13! -5,-21 2,-27! 5,-19 8,-14! 14,-21! 18,-10 15,0!", 0xf5561c)
        .fill("-10,0! -10,-9! -5,-6! 1,-18! 5,-7! 11,-11! 10,0!", FLAME);
    for side in pen.both_sides() {
        side.cord("11,19 15,25", 4.4, IRON);
        side.cord("18,4 25,6 24,12 18,13", 2.6, STEEL);
    }
    let pot = pen.solid("-17,0! 17,0! 20,10 13,22 0,24 -13,22 -20,10", 0x646c88);
    pot.fill("-14,2! 13,2! 12,10 8,10 6,6 2,8 1,16 -3,16 -4,8 -8,7 -12,11", INK);
    pen.solid(slab(-21, -3, 42, 6, 3), 0x8a94b0);
}

fn icy_arrowhead(pen: &Pen) {
    const ICE: Colour = 0x62c4f4;
    let head = pen.at(-1, 1).turn(45);
    head.cord("0,8 0,27", 6, 0x4a84c8);
    let blade = head.solid(poly("0,-35 11,-13 16,-14 14,-5 20,17 8,10 0,14 -8,10 -20,17 -14,-5 -16,-14 -11,-13"), ICE);
    blade.fill(poly("0,-35 0,14 -8,10 -20,17 -7,-5"), 0xe4f8ff);
    blade.line(poly("0,-2 7,-9 | 0,7 10,-1"), 1.4, WHITE);
    pen.at(-18, -19).weight(0.6).solid(star(6, 8, 3), WHITE);
}

pub(crate) fn heavy_bolt(pen: &Pen) {
    let pen = pen.turn(-45);
    pen.solid(poly("-28,-10 -18,-10 -9,0 -18,10 -28,10 -24,0"), RED);
    pen.solid(slab(-29, -4, 42, 8, 2), PALE_WOOD).line("-8,-5 -8,5 | -2,-5 -2,5", 2.4, IRON);
    pen.solid(poly("7,-13 21,-9 36,0 21,9 7,13 12,0"), STEEL).fill(poly("12,0 36,0 21,9 7,13"), 0x7886a4);
    pen.solid(slab(6, -5.5, 6, 11, 1.5), GOLD);
}

fn wind_chime(pen: &Pen) {
    for (x, length, swing) in [(-16, 24, 9), (16, 20, -9), (0, 33, 0)] {
        let tube = pen.at(x, -10).turn(swing);
        tube.weight(0.6).cord("0,0 0,6", 1.4, BONE);
        tube.solid(slab(-3.5, 4, 7, length, 2), 0x9cecf0).line("-4,10 4,10", 2, TEAL);
    }
    pen.cord("-3,-19 -4,-24 0,-27 4,-24 3,-19", 2, GOLD);
    let roof = pen.solid("0,-22! 11,-16 25,-14! 21,-8! -21,-8! -25,-14! -11,-16", GOLD);
    roof.fill(poly("0,-19 4,-14 0,-9 -4,-14"), TEAL);
}

fn acid_vat(pen: &Pen) {
    const ACID: Colour = 0x94f030;
    let vat = pen.solid(poly("-24,-1 24,-1 18,26 -18,26"), 0x3c6c50);
    vat.line("-24,18 0,21 24,18", 3.4, STEEL);
    pen.solid(oval(0, -1, 26, 8), IRON);
    let brew = "-21,-2 -12,-7 0,-7 12,-7 21,-2 15,4 13,11 8,11 6,5 -4,6 -7,16 -12,16 -14,4";
    pen.weight(0.6).solid(brew, ACID);
    for (x, y, radius) in [(4, -7, 6.5), (-11, -16, 5.0), (13, -21, 4.0), (-1, -25, 2.4)] {
        pen.weight(0.8).solid(oval(x, y, radius, radius), ACID).at(x, y).fill(oval(-1.5, -1.5, 1.6, 1.6), WHITE);
    }
}

fn hawk(pen: &Pen) {
    const PLUMAGE: Colour = 0xb06a34;
    pen.cord("5,16 5,26", 5, WOOD);
    pen.cord("-17,16 22,16", 4.4, PALE_WOOD);
    pen.solid(poly("-7,1 1,8 -13,26 -21,21"), 0xc8502c);
    pen.weight(0.7).cord("2,8 3,15 | 8,6 9,15", 2.8, GOLD);
    let body = pen.solid("-3,-20 4,-27 13,-25 16,-17 15,-4 9,8 -2,10 -9,1 -7,-11", PLUMAGE);
    body.fill("8,-16 18,-17 17,-2 8,10 2,8 6,-4", 0xf8ecd0);
    body.line("9,-8 11,-6! 13,-8 | 7,-1 9,1! 11,-1", 1.3, PLUMAGE);
    let wing = pen.solid("-3,-14 5,-10 3,2 -8,9 -23,11! -14,-3", dark(PLUMAGE, 0.25));
    wing.line("-5,-3 -16,8 | 0,-1 -9,8", 1.3, PALE_WOOD);
    pen.weight(0.7).solid("14,-24! 21,-22 23,-14! 19,-17! 14,-16!", GOLD);
    pen.fill(oval(9, -20, 3, 2.8), FLAME);
    pen.fill(oval(9.5, -20, 1.6, 1.8), INK);
    pen.line("5,-24 13,-21.5", 1.6, INK);
}

fn water_butt(pen: &Pen) {
    const WATER: Colour = 0x48b4f8;
    let pen = pen.at(-4, 0);
    pen.cord("16,5 25,5 26,10", 4, GOLD);
    pen.weight(0.7).solid("26,15! 30,22 26,26 22,22", WATER);
    let staves = pen.solid("-17,-18! 17,-18! 20,2 16,23! 0,26 -16,23! -20,2", 0xb47844);
    staves.line("-9,-14 -11,4 -8,25 | 0,-12 0,26 | 9,-14 11,4 8,25", 1.2, LEATHER);
    staves.line("-21,-6 0,-2 21,-6 | -20,14 0,18 20,14", 3.6, STEEL);
    pen.solid(oval(0, -18, 18, 8.5), PALE_WOOD);
    pen.weight(0.6).solid(oval(0, -18, 15, 6), WATER).line("-8,-18 -3,-20 2,-17 7,-19", 1.6, WHITE);
}

fn spiked_plate(pen: &Pen) {
    for turn in [0, 90, 180, 270] {
        for x in [-8, 8] {
            let spike =
                pen.turn(turn).at(x, -14).solid(poly("-6,0 2,-14 6,0").warp(|a, b| (a * x as f32 / 8.0, b)), STEEL);
            spike.line("0,0 0,-8", 1.4, WHITE);
        }
    }
    let plate = pen.solid(slab(-17, -17, 34, 34, 3), IRON);
    [0, 90, 180, 270].into_iter().for_each(|turn| plate.turn(turn).fill(oval(12, 12, 2.2, 2.2), GOLD));
    pen.weight(0.7).solid(poly("0,-11 11,0 0,11 -11,0"), STEEL).fill(poly("0,-11 0,0 -11,0"), WHITE);
    pen.fill(poly("0,0 11,0 0,11"), 0x7886a4);
}
