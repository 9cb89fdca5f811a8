//! The trophy of each boss, displayed in the camp.

use super::camp::{at_night, shadow};
use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::actors, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    let trophy = |name, paint: fn(&Pen)| {
        Sheet::fitted("camp", name).still(|pen| {
            shadow(pen, 70.0);
            paint(&at_night(pen, 1.6, 0.26));
        })
    };
    vec![trophy("camp_tusks", tusks), trophy("camp_mitre", mitre), trophy("camp_claw", claw)]
}

fn tusks(pen: &Pen) {
    pen.rough(1).solid("-15,-24! 15,-24! 16,-7 23,1! 8,1 0,3! -8,1 -23,1! -16,-7", WOOD).line(
        "-8,-14 -9,-2 | 8,-14 9,-2",
        1,
        LEATHER,
    );
    let head = pen.at(0, -38);
    let face = head.rough(0.6).solid("-20,-8 -16,-21! 0,-24 16,-21! 20,-8 12,5! 10,20 0,24 -10,20 -12,5!", BONE);
    for side in face.both_sides() {
        side.fill("4,-3! 16,-10! 14,-1 8,1 | 1.4,13 5,12 6,18 2,19", INK);
    }
    head.rough(1).solid("-18,-17! -14,-24 0,-27 13,-24 15,-19! 8,-16 4,-19! -2,-13 -7,-18! -12,-13", 0x74ac3c);
    mushroom(&head.at(-6, -24).turn(-10).scale(0.6).weight(0.8), 0xe0583c);
    head.both_sides().iter().for_each(|side| actors::tusk(&side.at(10, 14).scale(0.85), BONE));
}

fn mitre(pen: &Pen) {
    let staff = pen.at(21, -24).turn(6).stretch(-1.05, 1.05);
    actors::crozier(&staff, 0.0);
    staff.wash(INK, 0).spark(-4.6, -39, 3, SOUL);
    let stone = pen.at(-5, 0).rough(1);
    stone.solid(slab(-19, -7, 38, 8, 2), STONE);
    stone.solid(rect(-14, -26, 28, 19), STONE);
    skull(&stone.at(-0.5, -15).scale(0.45).weight(0.6), BONE);
    stone.solid(slab(-18, -31, 36, 7, 3), 0x8c2850);
    actors::mitre(&pen.at(-5, -33));
}

fn claw(pen: &Pen) {
    let mut dice = Dice::new(2);
    pen.wash(INK, 0).alpha(0.4).glow(0, -54, 38, EMBER);
    for side in pen.both_sides() {
        let forearm = side.at(-5, -6).turn(24);
        let charred = forearm.rough(1).solid(limb((0.0, 0.0), (0.0, -34.0), 3.4, 4.2), 0x5a5064);
        charred.wash(INK, 0).line(poly("0,-4 -1,-13 1,-19 -1,-30"), 1.1, EMBER);
        actors::claws(&forearm.at(0, -34).turn(176).scale(1.15).wash(INK, 0.1), EMBER);
    }
    pen.cord("-4,-20 4,-18 | -4,-16 4,-14", 2, PALE_WOOD);
    for (x, y, size) in [(-13.0, -4.0, 9.0), (13.0, -4.0, 9.0), (0.0, -3.0, 10.0)] {
        pen.rough(1).solid(rock(&mut dice, x, y, size, size * 0.65).sharp(), 0x8a6e68);
    }
}
