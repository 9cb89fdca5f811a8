//! The icons of the raider's stance, the light level and the grades of a raid. Each reads at 20 pixels.

use super::Painter;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

const ICONS: [(&str, Painter); 6] = [
    ("icon_lurk", crouching_figure),
    ("icon_light", sun),
    ("icon_shadow", |pen| {
        drop(pen.solid("7,-26! -12,-22 -24,-5 -20,15 -3,26 14,23 25,10! 10,12 -2,4 -3,-13", 0xa8b8ff))
    }),
    ("grade_ghost", ghost),
    ("grade_shade", hood),
    ("grade_merciful", feather),
];

pub fn sheets() -> Vec<Sheet> {
    let icon =
        |(name, paint): (&str, Painter)| Sheet::centred("icons", name, 64, 64).still(|pen| paint(&pen.weight(1.2)));
    ICONS.map(icon).into()
}

fn crouching_figure(pen: &Pen) {
    const CLOAK: Colour = 0x40c4cc;
    pen.cord(poly("-5,9 8,11 3,22 11,22"), 7, dark(CLOAK, 0.25));
    pen.solid("6,-8 -8,-9 -19,1 -23,14 -27,23! -16,20! -10,23! -4,12 8,4", CLOAK);
    pen.cord("5,2 15,12 22,21", 5.5, CLOAK);
    let head = pen.solid("-6,-21! 9,-23 21,-17 27,-8! 22,1 11,4 1,-3 0,-13", light(CLOAK, 0.15));
    head.fill("11,-11 18,-13 25,-8! 21,0 13,0", INK);
    head.fill("14,-9! 22,-7! 18,-4", 0xfff4c0);
}

fn sun(pen: &Pen) {
    pen.solid(star(8, 27, 16), 0xffb030);
    pen.weight(0.6).solid(oval(0, 0, 13.5, 13.5), 0xffec88).fill(oval(-1, -1, 8, 8), 0xfffce0);
}

fn ghost(pen: &Pen) {
    let outline = "0,-26 14,-20 19,-5 20,10 24,25! 14,19! 8,26! 0,19! -8,26! -14,19! -24,25! -20,10 -19,-5 -14,-20";
    let sheet = pen.solid(outline, 0xd4f4ff);
    [-7.5, 7.5].into_iter().for_each(|x| sheet.fill(oval(x, -7, 4.4, 6.2), INK));
    sheet.fill(oval(0, 7, 3.2, 4), INK);
}

fn hood(pen: &Pen) {
    let outline = shape("0,-27! 13,-16 20,0 19,12! 26,21! 0,27! -26,21! -19,12! -20,0 -13,-16");
    let cloth = pen.solid(&outline, 0x54448c);
    cloth.ring(outline, 7, 0xd0c0ff);
    cloth.fill("0,-13! 9,-5 13,5 8,14 0,19! -8,14 -13,5 -9,-5", INK);
    cloth.both_sides().iter().for_each(|side| side.fill("2,5! 11,0! 8,7", WHITE));
}

fn feather(pen: &Pen) {
    let pen = pen.turn(42);
    let vane = pen.solid("0,-34! 9,-23 13,-9! 7,-4! 13,-2! 10,11 0,21! -10,12 -12,4! -6,2! -13,-4! -10,-21", WHITE);
    vane.line("0,-8 7,-16 | 0,-11 -6,-18 | 0,11 7,4", 1.4, STEEL);
    pen.cord("0,20 -1,32", 3.6, BONE);
    pen.line("0,-22 0.5,0 0,20", 2.2, 0x8c9cc0);
}
