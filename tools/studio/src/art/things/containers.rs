//! Chests of the four rarities, and the crates and kegs that shatter.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

/// Panel, trim and gem, from common to legendary.
const RARITIES: [[Colour; 3]; 4] = [
    [WOOD, 0x8a93a8, 0xe8e4d8],
    [0x35609e, 0xcfdcec, 0x58c4ff],
    [0x62349a, GOLD, 0xe07aff],
    [0xb8322e, 0xffd24a, 0xffa52e],
];

pub fn sheets() -> Vec<Sheet> {
    let breakable = |name, whole: fn(&Pen), hooped| {
        Sheet::fitted("things", name).still(whole).clip("open", 6, 16, move |pen, f| shatter(pen, f.progress, hooped))
    };
    let chests = Sheet::fitted("things", "chest").variants(4, |pen, rarity| chest(pen, rarity, false)).clip(
        "open",
        4,
        0,
        |pen, f| chest(pen, f.index, true),
    );
    vec![chests, breakable("crate", wooden_crate, false), breakable("keg", keg, true)]
}

/// Rarity shows in the outline too: studs, then horns, then a crown.
pub fn chest(pen: &Pen, rarity: usize, open: bool) {
    let [panel, trim, gem] = RARITIES[rarity];
    let pen = pen.at(0, 12);
    if !open {
        pen.alpha(rarity as f32 * 0.25).glow(0, -22, 52, gem);
    }
    let lid = pen.at(0, if open { -43 } else { -22 }).stretch(1, if open { 0.75 } else { 1.0 });
    if rarity >= 2 {
        lid.both_sides().iter().for_each(|side| drop(side.solid("22,-20! 31,-24 33,-35! 38,-22 28,-9!", trim)));
    }
    if rarity == 3 {
        lid.solid(poly("-11,-24 -14,-37 -6,-31 0,-41 6,-31 14,-37 11,-24"), trim);
    }
    let top = lid.solid(
        "-29,0! -29,-14 -23,-25 0,-26 23,-25 29,-14 29,0!",
        if open { dark(panel, 0.5) } else { light(panel, 0.1) },
    );
    top.line("-30,-10 30,-10 | -30,-18 30,-18", 1.1, dark(panel, 0.55));
    if open {
        pen.solid(poly("-27,-43 27,-43 29,-21 -29,-21"), trim).fill(poly("-23,-40 23,-40 25,-23 -25,-23"), 0x1d1424);
    }
    pen.solid(slab(-28, -22, 56, 23, 2), dark(panel, 0.12)).line(
        "-28,-13 28,-13 | -28,-6 28,-6",
        1.1,
        dark(panel, 0.6),
    );
    for (side, lid) in pen.both_sides().iter().zip(lid.both_sides()) {
        if open {
            lid.solid("0,-23! 21,-22! 26,-13 26,0! 30,0! 30,-14 23,-26! 0,-27!", dark(trim, 0.15));
        } else {
            lid.solid("16,0! 16,-14 14,-26! 21,-26! 24,-14 24,0!", trim);
        }
        side.solid(poly("16,-22 24,-22 24,-6 30,-6 30,3 16,3"), dark(trim, 0.1))
            .fill(oval(20, -3, 1.4, 1.4), dark(trim, 0.6));
        if rarity >= 1 && !open {
            lid.weight(0.6).at(20, -13).solid(star(4, 4.6, 3), gem);
        }
    }
    pen.solid(slab(-30, -24.5, 60, 5, 1.5), trim);
    let lock = pen.solid("-7,-28! 7,-28! 7,-16 0,-10! -7,-16", trim);
    if open || rarity == 0 {
        lock.fill("0,-24 2.4,-21.5 1,-19! 2,-15! -2,-15! -1,-19! -2.4,-21.5", INK);
    } else {
        pen.spark(0, -20.5, 3.8, gem);
    }
}

pub fn wooden_crate(pen: &Pen) {
    let pen = pen.at(0, 13).rough(0.6);
    pen.solid(poly("-20,-48 20,-48 22,-33 -22,-33"), PALE_WOOD).line(
        "-10,-48 -11,-33 | 0,-48 0,-33 | 10,-48 11,-33",
        1.1,
        LEATHER,
    );
    pen.solid(rect(-22, -33, 44, 33), dark(WOOD, 0.15)).line("-22,-22 22,-22 | -22,-12 22,-12", 1.1, dark(WOOD, 0.7));
    pen.solid(poly("-19,-8 15,-31 19,-25 -15,-2"), light(WOOD, 0.2));
    pen.solid(poly("-22,-34 22,-34 22,0 -22,0 | -16,-28 16,-28 16,-6 -16,-6"), light(WOOD, 0.25));
    for (x, y) in [(-19, -31), (19, -31), (-19, -3), (19, -3)] {
        pen.fill(oval(x, y, 1.4, 1.4), 0x3a3040);
    }
}

pub fn keg(pen: &Pen) {
    let pen = pen.at(0, 11).rough(0.6);
    let staves = pen.solid("-16,-39! 16,-39! 21,-20 17,-3! 0,3 -17,-3! -21,-20", WOOD);
    staves.line("-9,-36 -12,-18 -9,2 | 0,-36 0,3 | 9,-36 12,-18 9,2", 1.1, dark(WOOD, 0.65));
    pen.cord("-19,-30 0,-25 19,-30 | -19,-11 0,-6 19,-11", 3.4, 0x7d879e);
    pen.solid(oval(0, -39, 16, 7), light(WOOD, 0.2));
    pen.weight(0.6).solid(oval(0, -39, 12.5, 4.6), PALE_WOOD).line("-5,-45 -5,-33 | 4,-45 4,-33", 1, LEATHER);
}

/// A splinter about 20 long.
pub fn splinter(pen: &Pen, variant: usize) {
    let outline = [
        "-11,-3 8,-3 5,-1 12,1 7,3 -11,3",
        "-10,-2 11,-3 2,3 -8,3",
        "-7,-4 6,-4 9,0 5,1 7,4 -8,4 -5,0",
        "-12,0 -2,-3 12,-1 0,2.5",
    ];
    pen.solid(poly(outline[variant % 4]), [PALE_WOOD, light(WOOD, 0.15)][variant % 2]).line("-7,0 4,0", 0.8, LEATHER);
}

fn shatter(pen: &Pen, progress: f32, hooped: bool) {
    let mut dice = Dice::new(4);
    let pen = pen.weight(0.75 - progress * 0.3).wash(0x40343a, progress * 0.3);
    if hooped {
        pen.at(3, 4.0 - (1.0 - progress * progress) * 24.0).cord("-18,0 0,-8 18,0 0,8 -17,1", 3, 0x7d879e);
    }
    pen.alpha(1.0 - progress * 1.5).glow(0, -10, 32.0 + progress * 20.0, 0xe8d2a8);
    for i in 0..8 {
        let (x, y) = polar(i as f32 / 8.0, dice.roll(14, 34));
        let spread = 0.45 + progress.sqrt() * 0.55;
        let height = (1.0 - progress) * dice.roll(4, 26) + wave(progress * 0.5) * dice.roll(6, 22);
        splinter(&pen.at(x * spread, y * spread * 0.55 + 3.0 - height).turn(dice.roll(0, 180) + progress * x * 9.0), i);
    }
}
