//! The timber frames of a low tunnel. They leave most of the tile clear, so that the raider shows beneath.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

const TIMBER: Colour = 0xb07c48;

pub fn sheets() -> Vec<Sheet> {
    vec![Sheet::centred("props", "crawlway", 84, 84)
        .variants(2, |pen, index| [north_south, east_west][index](&pen.weight(0.7).rough(0.6)))]
}

/// The frame seen from the front: a prop against each wall and a beam across them.
fn north_south(pen: &Pen) {
    pen.alpha(0.3).fill(slab(-36, 14, 72, 11, 5), INK);
    for side in pen.both_sides() {
        side.field(rect(20, -40, 20, 80), |x, _| (INK, ramp(x, 20, 40) * 0.45));
        side.cord("31,6 18,-9", 4.4, dark(TIMBER, 0.2));
        side.solid(slab(26, 17, 12, 8, 2), STONE);
        side.solid(poly("28,-12 36,-12 36,20 28,20"), WOOD).line("32,-4 32,14", 0.9, dark(WOOD, 0.5));
    }
    let lintel = pen.at(0, -13);
    beam(&lintel, 38, 5.5);
    lintel.both_sides().iter().for_each(|side| lashing(&side.at(31, 0)));
    sign(&lintel);
}

/// The frame seen from the side: props along each wall carry a rail, and two cross beams lie on the rails.
fn east_west(pen: &Pen) {
    for side in [pen.clone(), pen.stretch(1, -1)] {
        side.field(rect(-40, 20, 80, 20), |_, y| (INK, ramp(y, 20, 40) * 0.45));
    }
    for x in [-25, 25] {
        pen.alpha(0.3).fill(slab(x + 4, -14, 7, 48, 3), INK);
    }
    for y in [-31, 23] {
        for side in pen.at(0, y).both_sides() {
            side.cord("24,11 13,1", 3.4, dark(TIMBER, 0.25));
            side.solid(slab(21, 0, 8, 15, 1), dark(WOOD, 0.15));
        }
        beam(&pen.at(0, y), 39, 3.2);
    }
    for x in [-25, 25] {
        let across = pen.at(x, -6).turn(90);
        beam(&across, 32, 3.6);
        across.both_sides().iter().for_each(|side| lashing(&side.at(26, 0).scale(0.75)));
    }
    sign(&pen.at(0, -29).scale(0.9));
}

fn beam(pen: &Pen, half_length: i32, half_width: f32) {
    let wood = pen.solid(slab(-half_length, -half_width, half_length * 2, half_width * 2.0, 2), TIMBER);
    wood.line("-36,0 -24,-1 -12,0.5 | 12,0 25,1 36,0", 0.9, dark(TIMBER, 0.5));
}

fn lashing(pen: &Pen) {
    pen.weight(0.45).cord("-2,-6 -1,6 | 1.4,-6 2.4,6", 1.8, BONE);
}

/// A board with an arrow that points down.
fn sign(pen: &Pen) {
    let board = pen.solid(slab(-10, -9, 20, 18, 2), dark(WOOD, 0.45));
    board.fill(poly("-2.6,-6 2.6,-6 2.6,-1 7,-1 0,7 -7,-1 -2.6,-1"), FLAME);
}
