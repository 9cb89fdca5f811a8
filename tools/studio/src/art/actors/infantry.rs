//! The barracks' soldier, in the raider's colours.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn infantry(pen: &Pen, pose: Pose) {
    let legs = Legs { hip: 16.0, apart: 4.5, thick: 3.2, cloth: 0x3d4a70, boot: LEATHER, lunge: 16.0 };
    let body = legs.stand(&pose.topple(pen, 62.0), pose);
    let hand = pose.hand([(16, -9), (4, -15), (19, -14)], -2.0);
    let spear = body.to(hand).turn(pose.blend(8, 88, 72));
    spear.cord("0,19 0,-24", 2.6, PALE_WOOD);
    spear.solid("0,-39! 4.5,-28 0,-22! -4.5,-28", 0xdbe7f3);
    spear.alpha(pose.flash).line("-8,-38 -8,-22 | 8,-38 8,-22", 1.5, WHITE);
    arm(&body, (6.0, -14.0), hand, 2.7, IRON, STEEL);
    let tabard = body.solid("-8,-19! 8,-19! 10,-6 11,6! -11,6! -10,-6", TEAL);
    tabard.line("3,-19 3,6", 4, BONE);
    tabard.line("-11,-2 11,-2", 3, LEATHER);
    let head = body.at(1, -28.0 + pose.sway(0.15) * 0.7);
    helmeted_head(&head, pose);
    let shield = body.at(pose.blend(-7, -3, -10), -8.0 + pose.sway(0.2)).turn(pose.sway(0.25) * pose.stride * 8.0);
    shield.solid("-10,-10! 0,-12 10,-10! 9,3 0,13! -9,3", GOLD);
    shield.scale(0.74).shaded("-10,-10! 0,-12 10,-10! 9,3 0,13! -9,3", dark(TEAL, 0.15));
    shield.at(0, -1).fill(star(4, 6, 2), BONE);
}

pub fn helmeted_head(head: &Pen, pose: Pose) {
    head.at(0, -13).solid(pose.flutter("3,1! 2,-7 -6,-10 -15,-6 -19,3! -11,-1 -4,1"), 0xf04a3e);
    head.solid(oval(1, 1, 10.5, 10), 0xf0b78c).fill("-11,-2! -4,-2! -3,7 2,12! -11,12!", IRON);
    let open = 2.0 * (1.0 - pose.hurt.max(pose.fall) * 0.75);
    head.fill(oval(2.5, 3, 1.4, open), INK);
    head.fill(oval(8.4, 3, 1.2, open), INK);
    head.solid("-16,1! -10,-4! -8,-11 1,-14 9,-11 11,-4! 17,0! 1,-1.4", STEEL).line("-10,-5 11,-5", 2.2, GOLD);
}
