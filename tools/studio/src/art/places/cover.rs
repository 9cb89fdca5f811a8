//! Cover. Each prop fills its 80-texel tile, so that the drawing matches the area that it blocks.

use crate::{art::motifs::*, art::things::containers::splinter, paint::*, sheet::Sheet};

const MOSS: Colour = 0x5c9c48;
const BASALT: Colour = 0x4e4658;
const WHOLE: usize = 0;
const IN_PIECES: usize = 2;

/// A name, and a painter of three variants or of the three stages of breaking.
type Prop = (&'static str, fn(&Pen, usize));

pub fn sheets() -> Vec<Sheet> {
    let props: [Prop; 7] = [
        ("pillar", pillar),
        ("boulder", boulder),
        ("basalt", basalt),
        ("barricade", barricade),
        ("stump", stump),
        ("tombstone", tombstone),
        ("slag", slag),
    ];
    let props = props.into_iter().map(|(name, paint)| Sheet::fitted("props", name).variants(3, paint));
    props.chain([Sheet::fitted("props", "lair_bars").variants(2, bars)]).collect()
}

/// Bars: first shut, then lowered into their sill.
fn bars(pen: &Pen, stage: usize) {
    const IRON: Colour = 0x6a6678;
    pen.solid(slab(-40, 16, 80, 20, 3), dark(STONE, 0.3));
    for x in [-30, -10, 10, 30] {
        pen.fill(oval(x, 25, 6, 4), INK);
        if stage == 0 {
            pen.solid(slab(x - 4, -52, 8, 78, 2), IRON);
            pen.at(x, -52).solid(poly("-7,2 0,-16 7,2"), STEEL);
        }
    }
    for y in [-36, -2].into_iter().filter(|_| stage == 0) {
        pen.solid(slab(-40, y, 80, 8, 2), dark(IRON, 0.2));
    }
}

fn shade(pen: &Pen) {
    pen.alpha(0.4).fill(slab(-42, -14, 86, 56, 22), INK);
}

fn rubble(pen: &Pen, colour: Colour) {
    let mut dice = Dice::new(7);
    for i in 0..8 {
        let ((x, y), size) = (polar(i as f32 * 0.382, 11.0 * (i as f32).sqrt()), dice.roll(4, 8));
        pen.weight(0.5).solid(rock(&mut dice, x, y, size * 1.3, size).sharp(), dark(colour, 0.25));
    }
}

fn pillar(pen: &Pen, variant: usize) {
    shade(pen);
    let pen = pen.rough(0.7);
    pen.solid(slab(-37, -6, 74, 42, 6), dark(STONE, 0.2));
    pen.solid(slab(-37, -26, 74, 48, 6), STONE);
    let top = [-66, -52, -60][variant];
    pen.solid(slab(-26, top, 52, 10 - top, 9), light(STONE, 0.1)).line(
        "-13,-70 -13,12 | 0,-70 0,12 | 13,-70 13,12",
        1.4,
        dark(STONE, 0.45),
    );
    match variant {
        0 => drop(pen.solid(slab(-33, top - 14, 66, 24, 5), light(STONE, 0.2))),
        _ => drop(pen.solid(rock(&mut Dice::new(variant as _), 0, top, 27, 12).sharp(), light(STONE, 0.3))),
    }
}

fn boulder(pen: &Pen, variant: usize) {
    shade(pen);
    let (mut dice, pen) = (Dice::new((11 + variant) as _), pen.rough(1));
    let stone = pen.solid(rock(&mut dice, 0, -6, 41, 44), mix(STONE, MOSS, 0.12));
    stone.shaded(rock(&mut dice, -10, -42, 34, 20), MOSS);
    stone.line(poly("16,-14 9,0 15,10 11,24"), 1.4, dark(STONE, 0.6));
    pen.solid(rock(&mut dice, 26, 27, 13, 9), STONE);
    mushroom(&pen.at(-28, 34).scale(0.7), RED);
}

fn basalt(pen: &Pen, variant: usize) {
    shade(pen);
    for (index, (x, foot)) in [(-14, 4), (16, 8), (-24, 30), (24, 32), (0, 36)].into_iter().enumerate() {
        let (pen, tall) = (pen.at(x, foot).rough(0.6), [66, 56, 44, 34, 38][index] + [0, 8, -6][(variant + index) % 3]);
        pen.solid(rect(-15, -tall, 30, tall), BASALT).line(poly("5,-70 5,0"), 1.2, dark(BASALT, 0.5));
        pen.at(0, -tall).solid(poly("-15,0 -7,-8 8,-8 15,0 5,8 -8,7"), light(BASALT, 0.35));
    }
    pen.line(poly("-14,34 -12,20 -16,8"), 2, EMBER);
}

pub fn barricade(pen: &Pen, stage: usize) {
    if stage == IN_PIECES {
        return (0..7).for_each(|i| {
            splinter(
                &pen.to(polar(i as f32 * 0.382, 12.0 * (i as f32).sqrt())).turn(i * 53).weight(0.5).wash(INK, 0.25),
                i,
            )
        });
    }
    shade(pen);
    let pen = pen.rough(0.7);
    for (index, x) in [-30, -15, 0, 15, 30].into_iter().enumerate() {
        let stake = if stage != WHOLE && index % 2 == 1 {
            "-8,34 -8,-8 -2,-2 3,-14 8,-6 8,34"
        } else {
            "-8,34 -8,-34 0,-50 8,-34 8,34"
        };
        pen.at(x, index as i32 % 2 * 3).solid(poly(stake), [WOOD, light(WOOD, 0.15)][index % 2]);
    }
    for (y, turn) in [(-14, -4), (16, 5)].into_iter().skip(stage) {
        let plank = pen.at(0, y).turn(turn).solid(slab(-40, -6, 80, 12, 2), PALE_WOOD);
        [-30, 0, 30].into_iter().for_each(|x| plank.fill(oval(x, 0, 1.8, 1.8), INK));
    }
}

fn stump(pen: &Pen, stage: usize) {
    if stage == IN_PIECES {
        pen.weight(0.5).solid(oval(0, 4, 24, 15), dark(WOOD, 0.35));
        return barricade(pen, stage);
    }
    shade(pen);
    let (pen, bark) = (pen.rough(1), dark(WOOD, 0.2));
    let trunk = pen.solid("-31,-34! 31,-34! 31,8 41,32! 22,28 10,38! -4,30 -24,37! -28,26 -41,28! -31,6", bark);
    trunk.line("-18,-30 -20,0 -24,30 | 0,-24 2,4 -2,28 | 18,-28 18,0 22,26", 1.5, dark(WOOD, 0.7));
    let cut = pen.solid(oval(0, -34, 31, 16), PALE_WOOD);
    [8, 16, 24].into_iter().for_each(|r| cut.ring(oval(0, -34, r, r / 2), 1, WOOD));
    mushroom(&pen.at(-30, 8).scale(0.7), GOLD);
    if stage != WHOLE {
        pen.fill(poly("-6,-48 9,-46 3,-24 8,-10 1,14 -1,-10 -7,-22"), INK);
    }
}

fn tombstone(pen: &Pen, stage: usize) {
    let colour = mix(STONE, 0x7c94c8, 0.3);
    if stage == IN_PIECES {
        return rubble(pen, colour);
    }
    shade(pen);
    let pen = pen.rough(0.8);
    pen.solid(slab(-38, -4, 76, 40, 5), dark(colour, 0.25));
    let face = pen.solid(
        if stage == WHOLE {
            "-31,22! -31,-34 0,-60 31,-34 31,22!"
        } else {
            "-31,22! -31,-34 -12,-56! -2,-38! 12,-36! 31,-14! 31,22!"
        },
        colour,
    );
    skull(&face.at(0, -20).wash(colour, 0.5), BONE);
    face.line("-18,3 18,3 | -13,11 13,11", 2, dark(colour, 0.55));
}

fn slag(pen: &Pen, stage: usize) {
    if stage == IN_PIECES {
        return rubble(pen, BASALT);
    }
    shade(pen);
    let (mut dice, pen) = (Dice::new(5), pen.rough(1));
    for (x, y, size) in [(0, -26, 27), (-19, 12, 23), (19, 14, 23)] {
        let size = if stage != WHOLE && x == 0 { 16 } else { size };
        let lump = pen.solid(rock(&mut dice, x, y + 27 - size.max(23), size, size).sharp(), mix(BASALT, 0x9c5030, 0.4));
        lump.at(x, y).line(poly("-14,-6 -4,-2 0,8 10,12 | -4,-2 4,-12"), 2.4, EMBER);
    }
    pen.alpha(0.35).glow(0, 0, 40, EMBER);
}
