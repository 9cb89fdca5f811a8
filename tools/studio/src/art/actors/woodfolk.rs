//! The forest's lookouts: the scout and the owl.

use super::{goblin_head, rig::*};
use crate::{art::motifs::*, paint::*};

pub fn scout(pen: &Pen, pose: Pose) {
    const SKIN: Colour = 0x93c63e;
    const CLOTH: Colour = 0xf0b830;
    let legs = Legs { hip: 15.0, apart: 4.0, thick: 2.1, cloth: SKIN, boot: LEATHER, lunge: -10.0 };
    let body = legs.stand(&pose.topple(pen, 50.0), pose);
    body.at(-3, -14).solid(pose.flutter("2,-2! -10,-2 -24,-5! -18,1! -23,6! -9,5 2,3!"), CLOTH);
    body.solid("-6,-15! 6,-15! 8,4! 3,2! 0,6! -3,2! -8,4!", CLOTH).line("-6,-13 8,-2", 2.4, LEATHER);
    let head = body.at(0, -22.0 + pose.sway(0.15)).turn(pose.blend(0, -8, -10)).scale(0.76);
    goblin_head(&head, pose);
    head.solid("-14,-5! -12,-16 -22,-27! -3,-25 9,-18 15,-8! 1,-9", CLOTH).line("-15,-6 1,-10 16,-9", 3, LEATHER);
    let raised = (pose.wind + pose.strike).min(1.0);
    let horn = body
        .at(4.0 + raised * 3.0, -5.0 - raised * 12.0 + pose.sway(0.25))
        .turn(14.0 - raised * 20.0 + pose.fall * 40.0)
        .scale(1.0 + pose.flash * 0.12);
    let tube = horn.solid("0,-1.5! 11,-1 19,-7 21,-19! 35,-12! 28,1 14,6 0,1.5!", BONE);
    tube.line("11,-2 12,7 | 18,-8 29,1", 2.2, RED);
    horn.at(28, -16).turn(27).solid(oval(0, 0, 9, 3.8), GOLD).fill(oval(0, 0, 6.6, 2.2), 0x3a2020);
    for radius in [8, 14] {
        horn.at(29, -18).turn(27).alpha(pose.strike).scale(radius).line(
            "-0.8,-0.6 0,-1 0.8,-0.6",
            2.0 / radius as f32,
            0xfff3c8,
        );
    }
    arm(&body, (-4.0, -11.0), (12.0 + raised * 3.0, -1.0 - raised * 12.0), 2.0, SKIN, SKIN);
}

pub fn owl(pen: &Pen, pose: Pose) {
    const PLUME: Colour = 0xb07c48;
    const DOWN: Colour = 0xf0e0bc;
    let stump = pen.rough(1).solid("-12,-17! 12,-17! 13,-5 20,2! 8,1 3,5! -4,1 -19,3! -13,-5", 0x70482e);
    stump.line("-6,-13 -7,-2 | 2,-12 3,1 | 8,-13 9,-5", 1.1, 0x3d2622);
    pen.solid(oval(0, -17, 12.5, 4.4), PALE_WOOD).ring(oval(0, -17, 7, 2.2), 0.9, WOOD);
    let perch = pen.at(pose.fall * -6.0, -18.0 + pose.fall * 12.0 - wave(pose.fall * 0.5) * 8.0);
    let body = perch.turn(pose.fall * -84.0 - pose.hurt * 12.0).at(0, pose.sway(0.0) * 0.6 - pose.strike * 5.0);
    let spread = pose.blend(0, 70, 115) + pose.hurt * 40.0;
    body.weight(0.7).cord("-5,-3 -6,1 | -3,-3 -2,1 | 3,-3 3,1 | 5,-3 7,1", 1.6, GOLD);
    let breast = body.solid("-12,-14 -8,-26 8,-26 13,-14 8,-3 -7,-3", PLUME);
    breast.shaded(oval(2, -12, 8, 11), DOWN).line(
        poly("-3,-14 -1,-12 1,-14 | 3,-14 5,-12 7,-14 | 0,-9 2,-7 4,-9"),
        1.1,
        PLUME,
    );
    for side in body.both_sides() {
        let wing = side.at(10, -23).turn(-spread).scale(1.0 + spread / 400.0);
        wing.solid("-2,-2 4,0 7,9 4,21! 2,16! -1,19! -2,13! -4,14! -4,5", dark(PLUME, 0.25)).line("1,5 3,14", 1, DOWN);
    }
    // The owl never walks, so the walk cycle turns its head instead.
    let look = 2.0 + pose.sway(0.25) * (1.2 + pose.stride * 2.6);
    let head = body.at(1, -34.0 - pose.wind * 2.0).turn(pose.sway(0.0) * (5.0 + pose.stride * 5.0));
    let crown = head.solid("-16,1 -14,-8! -17,-19! -6,-12! 0,-12.6 6,-12! 17,-19! 14,-8! 16,1 10,10 -10,10", PLUME);
    for side in crown.at(look, 0).both_sides() {
        side.fill(oval(6.6, 0, 8, 8.4), DOWN);
    }
    for side in head.at(look * 0.8, 0).both_sides() {
        if pose.fall > 0.5 {
            pose.eye(&side, 6.6, 0, 3.6, FLAME);
            continue;
        }
        let eye = side.at(6.6, 0).stretch(1, 1.0 - pose.hurt * 0.6).scale(1.0 + pose.wind * 0.15);
        eye.weight(0.7).solid(oval(0, 0, 5.2, 5.2), 0xffc824).fill(oval(0, 0, 2.8 - pose.wind, 2.8 - pose.wind), INK);
        eye.fill(oval(-1.4, -1.8, 1, 1), WHITE);
        side.line("1,-3.6 7,-6.6 13,-8", 1.8, dark(PLUME, 0.6));
    }
    head.at(look * 0.9, 3).weight(0.7).stretch(1, pose.blend(1, 1.1, 1.5)).solid(poly("-2.4,0 0,-2 2.4,0 0,6"), EMBER);
}
