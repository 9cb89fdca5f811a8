//! The restless dead: the skeleton archer and the warden.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn skeleton(pen: &Pen, pose: Pose) {
    const RAG: Colour = 0x7c3350;
    if pose.fall > 0.2 {
        return bone_heap(pen, pose.fall);
    }
    let legs = Legs { hip: 24.0, apart: 5.0, thick: 1.9, cloth: BONE, boot: BONE, lunge: -5.0 };
    let body = legs.stand(&pen.at(-3.0 * pose.hurt, 0), pose);
    let cape = pose.flutter("4,0! -8,0 -15,12 -19,27! -13,22! -11,30! -6,22! -2,27! 2,16");
    body.at(-2, -23).turn(pose.stride * 18.0).solid(cape, RAG);
    let raised = ramp(pose.wind + pose.strike, 0, 0.5);
    let grip = (21.0 + raised * 7.0, -6.0 - raised * 11.0 + pose.sway(0.2) - pose.hurt * 6.0);
    arm(&body, (6.0, -19.0), grip, 1.7, dark(BONE, 0.2), BONE);
    body.cord("0,0 -1,-12 0,-24", 3, BONE);
    body.solid("-8,-3! 0,-1 8,-3! 6,3 0,5! -6,3", BONE);
    let ribs = body.solid("-9,-22! 9,-22! 10,-14 6,-7! 1,-10! -6,-7! -10,-14", BONE);
    ribs.line("-10,-18 -2,-16.5 | 4,-16.5 10,-18 | -9,-13 -2,-12.6 | 4,-12.6 9,-13", 1.8, 0x33263c);
    body.solid("-11,-26! 10,-26! 8,-21 0,-19! -9,-20", RAG);
    let head = body.at(1, -38.0 + pose.sway(0.15)).turn(pose.sway(0.3) * 3.0 - pose.hurt * 16.0);
    head.at(0, pose.wind * 2.0 + pose.hurt * 3.0).solid("-5,9! 9,11! 8,16 -2,16", dark(BONE, 0.12));
    skull(&head, BONE);
    head.solid("-14,0! -12,-11 -2,-16! -1,-23! 3,-16! 12,-12 15,-5! -6,-6! -9,2!", 0x7a6a62).line(
        "-14,-6 15,-7",
        2,
        0xb4764a,
    );
    head.spark(-2, 1, 1.9 + pose.wind, AETHER);
    head.spark(8.4, 1, 1.6 + pose.wind, AETHER);
    let aimed = body.to(grip).turn(30.0 * (1.0 - raised) + pose.wind * 10.0);
    bow(&aimed, 25.0, pose.wind * 15.0, 0x9a7a9e);
    let mut hand = pose.hand([(-11, -2), (0, 0), (-13, -20)], 7.0);
    if pose.wind > 0.0 {
        arrow(&aimed.at(10.0 - pose.wind * 17.0, 0).weight(0.7), BONE, AETHER, RAG);
        hand = (grip.0 - 8.0 - pose.wind * 18.0, grip.1 - pose.wind * 3.0);
    }
    arm(&body, (-8.0, -19.0), hand, 1.8, BONE, BONE);
    pose.charge(&aimed.at(14, 0), 6.0, AETHER);
}

/// The skeleton comes apart, each bone dropping from where it stood.
fn bone_heap(pen: &Pen, fall: f32) {
    let dropped = |x: f32, from: f32, to: f32| pen.at(x * (0.4 + fall * 0.6), from + (to - from) * fall * fall);
    bow(&dropped(14.0, -32.0, 4.0).turn(85.0 * fall), 22.0, 0.0, 0x9a7a9e);
    dropped(-4.0, -34.0, -3.0).solid("-17,4! -12,-5 0,-8 12,-4 18,4! 9,2! 4,7! -5,3! -10,7!", 0x7c3350);
    for (x, from, spin) in [(-19.0, -14.0, 70.0), (16.0, -14.0, 115.0), (-8.0, -38.0, 255.0), (6.0, -30.0, -60.0)] {
        bone(&dropped(x, from, x * 0.1 - 2.0).turn(90.0 + spin * fall).scale(0.85), BONE);
    }
    skull(&dropped(-3.0, -68.0, -13.0).turn(-22.0 * fall).scale(0.92), BONE);
}

pub fn warden(pen: &Pen, pose: Pose) {
    const PLATE: Colour = 0x7c8aa6;
    const ROBE: Colour = 0x2a6e5e;
    let legs = Legs { hip: 28.0, apart: 8.0, thick: 5.2, cloth: 0x39415a, boot: PLATE, lunge: 10.0 };
    let body = legs.stand(&pose.topple(&pen.scale(1.0 - pose.fall * 0.12), 96.0), pose);
    let cape = pose.flutter("8,0! -12,0 -20,22 -25,52! -17,47! -12,55! -5,48! 2,53! 10,30");
    body.at(-3, -31).turn(pose.stride * 7.0 - pose.fall * 8.0).solid(cape, dark(ROBE, 0.3));
    let hand = pose.hand([(26, -14), (24, -28), (27, -18)], -3.0);
    let staff = body.to(hand).turn(pose.blend(2, 0, 34));
    staff.cord("0,38 0,-26", 3.6, 0x54404a);
    for side in staff.at(0, -26).both_sides() {
        side.solid("0,3! 8,-1 12,-10 8,-22! 8,-10 5,-5 0,-3!", GOLD);
    }
    flame(&staff.alpha(1.0 - pose.fall).at(0, -32).scale(0.62 + pose.wind * 0.2), pose.phase, 0x22c98a, SOUL);
    pose.charge(&staff.at(0, -38), 11.0, SOUL);
    arm(&body, (13.0, -26.0), hand, 4.2, dark(PLATE, 0.3), PLATE);
    let hem = pose.sway(0.3) * (1.0 + pose.stride * 2.0);
    let skirt = shape("-13,-6! 13,-6! 17,16! 9,14! 3,21! -4,14! -17,17!").warp(|x, y| (x + hem * y / 18.0, y));
    body.solid(skirt, ROBE).line("-3,-4 -3,13 | 9,-4 9,13", 1.5, GOLD);
    let chest = body.solid("-17,-33! 17,-33! 18,-19 12,-4! -12,-4! -18,-19", PLATE);
    chest.line("-13,-6 13,-6", 4.4, GOLD);
    chest.fill(poly("3,-27 9,-19 3,-11 -3,-19"), INK);
    chest.alpha(1.0 - pose.fall).spark(3, -19, 3, SOUL);
    arm(&body, (-15.0, -25.0), pose.hand([(-19, -5), (-24, -18), (-21, -9)], 5.0), 4.4, dark(PLATE, 0.15), PLATE);
    body.solid(poly("-23,-34 -29,-45 -16,-37"), BONE);
    body.solid("-27,-23! -25,-33 -16,-38 -8,-33 -8,-25! -17,-25", PLATE).line("-28,-24 -17,-26 -7,-25", 3, GOLD);
    let head = body.at(3, -44.0 + pose.sway(0.15) * 0.6).turn(pose.hurt * -10.0);
    for side in head.both_sides() {
        side.solid("8,-7! 15,-11 17,-17 14,-26! 22,-18 22,-7 10,1!", BONE);
    }
    let helm = head.solid("-11,11! -12,-4 -8,-11 1,-15! 9,-11 13,-4 12,11! 2,15!", light(PLATE, 0.12));
    helm.line("2,-15 2,-4", 2.6, GOLD);
    helm.fill(poly("-8,-4 2,-1 12,-4 12,2 4.5,4 4.5,13 0,13 0,4 -8,2"), INK);
    pose.eye(&head, -3, 0, 2.7, SOUL);
    pose.eye(&head, 7.6, 0, -2.4, SOUL);
}
