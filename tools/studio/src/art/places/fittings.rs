//! The working parts of a level: the door, its lever and key, and the marker of a zone.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

const OPEN: usize = 1;
const LOCKED: usize = 2;

pub fn sheets() -> Vec<Sheet> {
    vec![
        Sheet::fitted("props", "door").variants(6, |pen, index| [door_across, door_along][index / 3](pen, index % 3)),
        Sheet::fitted("props", "lever").variants(2, |pen, index| lever(pen, index == 1)),
        Sheet::centred("things", "key", 64, 64).clip("idle", 6, 8, |pen, f| key(pen, f.phase)),
        Sheet::fitted("props", "zone").still(zone),
    ]
}

/// A door in a wall that runs east-west, seen from the front. It opens by sinking into its sill.
fn door_across(pen: &Pen, state: usize) {
    let stone = pen.rough(0.7);
    if state == OPEN {
        stone.weight(0.6).solid(slab(-39, 12, 78, 25, 3), dark(STONE, 0.3));
        pen.fill(slab(-32, 19, 64, 11, 2), INK);
        pen.shaded(rect(-30, 22, 60, 6), dark(WOOD, 0.15)).line("-18,20 -18,30 | 18,20 18,30", 4, IRON);
        return;
    }
    stone.solid(slab(-39, 24, 78, 13, 3), dark(STONE, 0.3));
    let leaf = pen.rough(0.5).solid(rect(-31, -46, 62, 76), WOOD);
    leaf.line("-18,-46 -18,30 | -6,-46 -6,30 | 6,-46 6,30 | 18,-46 18,30", 1.3, dark(WOOD, 0.65));
    for y in [-27, 15] {
        let strap = pen.weight(0.6).solid(rect(-31, y - 4, 62, 8), IRON);
        [-23, -12, 0, 12, 23].into_iter().for_each(|x| strap.fill(oval(x, y, 1.5, 1.5), STEEL));
    }
    for side in stone.both_sides() {
        side.solid(slab(29, -46, 10, 82, 2), STONE).line("28,-18 40,-18 | 28,8 40,8", 1.2, dark(STONE, 0.6));
    }
    stone.solid(slab(-39, -60, 78, 17, 3), light(STONE, 0.1));
    if state == LOCKED {
        padlock(&pen.at(0, -4));
    } else {
        pull_ring(&pen.at(16, -9));
    }
}

/// A door in a wall that runs north-south, seen from above between its two posts.
fn door_along(pen: &Pen, state: usize) {
    let stone = pen.rough(0.7);
    if state == OPEN {
        stone.weight(0.6).solid(slab(-15, -39, 30, 78, 3), dark(STONE, 0.3));
        pen.fill(slab(-7, -32, 14, 64, 2), INK);
        pen.shaded(rect(-4, -30, 8, 60), dark(WOOD, 0.15)).line("-5,-18 5,-18 | -5,18 5,18", 4, IRON);
        return;
    }
    pen.alpha(0.4).fill(slab(-39, -39, 78, 78, 8), INK);
    stone.solid(slab(-27, -50, 54, 18, 3), dark(STONE, 0.25));
    stone.solid(slab(-27, -60, 54, 16, 3), light(STONE, 0.1));
    let leaf = pen.rough(0.5).solid(rect(-18, -44, 36, 66), WOOD);
    leaf.line("-6,-44 -6,22 | 6,-44 6,22", 1.3, dark(WOOD, 0.65));
    for y in [-33, 5] {
        let strap = pen.weight(0.6).solid(rect(-20, y - 4, 40, 8), IRON);
        [-12, 0, 12].into_iter().for_each(|x| strap.fill(oval(x, y, 1.5, 1.5), STEEL));
    }
    stone.solid(slab(-27, 22, 54, 16, 3), dark(STONE, 0.25));
    stone.solid(slab(-27, 15, 54, 15, 3), light(STONE, 0.1));
    if state == LOCKED {
        padlock(&pen.at(0, -11));
    } else {
        pen.both_sides().iter().for_each(|side| pull_ring(&side.at(23, -19)));
    }
}

fn pull_ring(pen: &Pen) {
    pen.weight(0.7).cord("0,0 5,3 5,9 0,12 -5,9 -5,3 0,0", 2.4, STEEL);
    pen.weight(0.7).solid(oval(0, 0, 3.2, 3.2), IRON);
}

fn padlock(pen: &Pen) {
    pen.alpha(0.5).glow(0, 2, 32, GOLD);
    pen.cord("-10,-4 -10,-14 0,-22 10,-14 10,-4", 5.5, FLAME);
    pen.solid(slab(-17, -8, 34, 28, 6), GOLD).fill("0,-2 4.5,2 2,6! 4,14! -4,14! -2,6! -4.5,2", INK);
}

/// Off, the handle leans left. On, it lies to the right, and a lit peg stands up from the plate.
fn lever(pen: &Pen, on: bool) {
    pen.rough(0.7).solid(slab(-25, 2, 50, 20, 4), dark(STONE, 0.25));
    pen.rough(0.7).solid(slab(-25, -5, 50, 20, 4), STONE).fill(slab(-17, 2, 34, 6, 3), INK);
    if on {
        pen.glow(-17, -14, 17, SOUL);
        pen.solid(poly("-21,0 -22,-16 -17,-23 -12,-16 -13,0"), SOUL);
    }
    let handle = pen.at(0, 4).turn(if on { 62 } else { -24 });
    handle.cord("0,0 0,-32", 4.6, PALE_WOOD);
    handle.solid(oval(0, -35, 7, 7), if on { 0x6fdc64 } else { RED });
    pen.solid("-11,8! -8,-2 0,-6 8,-2 11,8!", IRON).fill(oval(0, 2, 2.6, 2.6), GOLD);
}

/// The glint runs from the bow to the bit once in each loop.
fn key(pen: &Pen, phase: f32) {
    pen.alpha(0.35).glow(0, 0, 28, GOLD);
    let key = pen.turn(-35);
    key.solid(poly("11,0 25,0 25,13 20,13 20,8 16,8 16,13 11,13"), GOLD);
    key.cord("-6,0 24,0", 5.5, GOLD);
    key.solid(oval(-15, 0, 11, 11.5), GOLD).fill(oval(-15, 0, 5, 5.4), INK);
    key.weight(0.7).solid(slab(-4, -5.5, 4.5, 11, 2), FLAME);
    let size = 3.0 + wave(phase * 0.5) * 6.0;
    key.at(-20.0 + phase * 48.0, -7.0 + phase * 5.0).turn(35).fill(star(4, size, size * 0.24), WHITE);
}

fn zone(pen: &Pen) {
    const CHALK: Colour = 0xe4ecf4;
    let floor = pen.stretch(1, 0.72);
    floor.alpha(0.35).fill(oval(0, 0, 24, 24), INK);
    floor.ring(oval(0, 0, 21, 21), 2.6, CHALK);
    floor.scale(2).line(rune(2), 1.3, CHALK);
    floor.fill(oval(0, 0, 2.4, 2.4), CHALK);
    (0..4).for_each(|i| floor.turn(i * 90).fill(poly("-4,-21 0,-29 4,-21"), CHALK));
}
