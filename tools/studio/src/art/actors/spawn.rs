//! The corruption's spawn, which come in waves: each has a hue of its own, and all share the pink light.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

const SHARD: Colour = 0x40304e;

pub fn swarm(pen: &Pen, pose: Pose) {
    let height = -5.0 - (1.0 - pose.fall) * 19.0 + pose.sway(0.0) * 2.5;
    let body = pen.at(pose.blend(0, -5, 9) - pose.hurt * 4.0, height).stretch(1, 1.0 - pose.fall * 0.35);
    let body = body.turn(pose.blend(0, -18, 22) + pose.stride * 10.0 - pose.hurt * 20.0);
    for side in body.both_sides() {
        let wing = side.at(6, -2).turn(pose.sway(0.25) * 32.0 - 8.0 - pose.wind * 25.0 + pose.fall * 35.0);
        let web = wing.solid("0,-3! 9,-13! 16,-10 23,-1! 17,-2 14,4! 9,2 5,7! 0,4!", 0xa650d2);
        web.line("9,-13 14,4 | 9,-13 5,7", 1, dark(BLIGHT, 0.5));
        side.solid(poly("2,-8 8,-17 8,-5"), BONE);
    }
    body.solid(pose.flutter("-2,6! -6,12 -13,14! -7,16 0,13 4,7!"), BLIGHT);
    body.weight(0.7).solid(poly("-2,8 0,14 2,8 | 4,8 6,13 8,6"), WHITE);
    body.solid("-10,0 -7,-8 1,-10 9,-7 11,1 7,8 -5,9", BLIGHT).fill(oval(2, -1, 6.5, 6), 0x24103a);
    if pose.fall < 0.5 {
        body.spark(2, -1, 4.6 - pose.hurt * 1.5, BLIGHT_GLOW);
        body.fill(oval(3, -1, 1, 3.4), INK);
    }
}

pub fn elder_swarm(pen: &Pen, pose: Pose) {
    const HIDE: Colour = 0xff74b8;
    let height = -8.0 - (1.0 - pose.fall) * 26.0 + pose.sway(0.0) * 3.0;
    let body = pen.at(pose.blend(0, -5, 9) - pose.hurt * 4.0, height).stretch(1, 1.0 - pose.fall * 0.4);
    let body = body.turn(pose.blend(0, -16, 20) + pose.stride * 8.0 - pose.hurt * 18.0);
    for side in body.both_sides() {
        let wing = side.at(9, -3).turn(pose.sway(0.25) * 24.0 - 8.0 - pose.wind * 22.0 + pose.fall * 35.0);
        let web = wing.solid(poly("0,-4 10,-17 11,-25 16,-17 31,-11 22,-7 29,3 18,1 18,12 9,5 0,7"), light(HIDE, 0.3));
        web.line("12,-17 27,2 | 12,-17 17,10 | 12,-17 6,5", 1.2, dark(HIDE, 0.5));
    }
    body.solid(pose.flutter("-4,9! -8,17 -15,19! -14,15! -24,20! -15,26! -14,22! -3,20 5,10!"), dark(HIDE, 0.2));
    body.solid(star(11, 21.0 + pose.wind * 4.0, 11), dark(HIDE, 0.3));
    body.weight(0.7).solid(poly("-4,10 -1,20 2,11 | 5,11 8,19 10,8"), WHITE);
    body.solid(oval(0, 0, 14, 13), HIDE).fill("-8,-5! 2,-2! 12,-6! 10,4 2,8 -6,4", 0x3a0c2c);
    pose.eye(&body, -2.4, 1, 3.2, 0xfff0fa);
    pose.eye(&body, 7, 1, -2.8, 0xfff0fa);
}

pub fn grunt(pen: &Pen, pose: Pose) {
    const HIDE: Colour = 0x48a83c;
    let legs = Legs { hip: 17.0, apart: 6.0, thick: 3.8, cloth: dark(HIDE, 0.3), boot: 0x24502e, lunge: 20.0 };
    let body = legs.stand(&pose.topple(pen, 62.0), pose);
    let hand = pose.hand([(20, -6), (2, -47), (25, -10)], -4.0);
    pose.smear(&body.at(8, -20), 38.0, BLIGHT_GLOW);
    let club = body.to(hand).turn(pose.blend(28, -36, 80) - pose.fall * 25.0);
    club.solid(poly("-4,-14 -10,-19 -4,-21 -7,-29 0,-26 5,-33 6,-24 12,-22 5,-15"), 0x9ad85a);
    club.solid(limb((0.0, 5.0), (0.5, -21.0), 2, 5), 0x3c5a30);
    arm(&body, (8.0, -18.0), hand, 3.4, dark(HIDE, 0.2), HIDE);
    for (x, y, lean) in [(-9, -14, -62), (-5, -21, -32)] {
        crystal(&body.at(x, y).turn(lean).stretch(0.55, 0.48), 0x9ad85a);
    }
    let trunk = body.solid("-13,-17 -4,-27 9,-25 14,-13 10,3 -9,3", HIDE);
    trunk.line(poly("2,-15 -1,-10 3,-7"), 1.4, BLIGHT_GLOW);
    body.solid(poly("-11,-2 11,-2 10,6 5,4 1,10 -4,4 -10,7"), 0x24502e);
    arm(&body, (-8.0, -17.0), pose.hand([(-12, 0), (-17, -8), (-16, -8)], 6.0), 3.6, HIDE, light(HIDE, 0.15));
    let head = body.at(6, -30.0 + pose.sway(0.15));
    for side in head.both_sides() {
        side.solid("5,-8! 11,-11 12,-19! 16,-10 10,-2!", 0x24502e);
    }
    let mask = head.solid("-11,-4 -6,-11 6,-11 12,-4 10,6 7,13! 4,8! 1,14! -2,8! -5,12! -9,5", 0xb4dc8a);
    mask.fill("-8,-5! 0,-1! -2,3 -7,2 | 3,-1! 11,-5! 10,2 5,3", INK);
    pose.eye(&head, -3.6, -0.4, 2.6, BLIGHT_GLOW);
    pose.eye(&head, 6.6, -0.4, -2.4, BLIGHT_GLOW);
}

pub fn runner(pen: &Pen, pose: Pose) {
    const HIDE: Colour = 0xffdc30;
    let (hip, apart) = (23.0 - pose.fall * 19.0, 4.0 + pose.fall * 9.0);
    let legs = Legs { hip, apart, thick: 2.4, cloth: HIDE, boot: SHARD, lunge: 18.0 };

    let crumpled = pen.stretch(1, 1.0 - pose.fall * 0.25).turn(pose.fall * 16.0);
    let body = legs.stand(&crumpled, pose);
    body.at(-6, -4).solid(pose.flutter("0,-6! -12,-6 -22,-10 -33,-17! -25,-4 -13,3 0,5!"), HIDE);
    body.solid(poly("-12,-8 -14,-17 -6,-12 -5,-22 1,-14 4,-24 8,-14"), SHARD);
    body.solid("-11,-4 -3,-13 8,-16 14,-24 20,-19 14,-5 3,4 -7,4", HIDE).line("-4,-10 -2,-4 | 2,-12 4,-6", 1.6, SHARD);
    let head = body.at(18, -24.0 + pose.sway(0.2) + pose.fall * 12.0).turn(pose.blend(6, -16, 6) + pose.fall * 30.0);
    head.at(0, 3).turn(pose.blend(6, 28, 34)).solid(poly("-3,-1 15,0 11,4 -2,5"), SHARD);
    head.solid("-7,2 -7,-5! -17,-14! -2,-9 7,-7 21,2! 13,3! 11,6! 8,3! 5,6! 2,4", light(HIDE, 0.4))
        .fill("-2,-5! 8,-2! 5,2 0,1", INK);
    pose.eye(&head, 3, -1.4, 2.6, BLIGHT_GLOW);
    let claw = pose.hand([(15, -3), (8, -14), (27, -7)], 3.0);
    body.to(claw).turn(pose.blend(10, -70, -20)).solid("-1,-3! 8,-1 12,6 10,14! 7,6 -1,3!", BONE);
    arm(&body, (6.0, -9.0), claw, 1.9, HIDE, HIDE);
    pose.smear(&body.at(18, -12), 25.0, BLIGHT_GLOW);
}

pub fn brute(pen: &Pen, pose: Pose) {
    const HIDE: Colour = 0xa82432;
    let legs = Legs { hip: 22.0, apart: 11.0, thick: 6.6, cloth: dark(HIDE, 0.25), boot: 0x481826, lunge: 20.0 };
    let slumped = pen.at(pose.fall * -10.0, pose.fall * 2.0).stretch(1, 1.0 - pose.fall * 0.58).turn(pose.fall * 22.0);
    let body = legs.stand(&slumped, pose);
    let fist = |shoulder: (f32, f32), hand: (f32, f32), shade: f32| {
        arm(&body, shoulder, hand, 7.5, dark(HIDE, shade), HIDE);
        let knuckles =
            body.to(hand).rough(1).solid(poly("-11,-6 -3,-11 9,-9 13,2 8,11 -7,11 -12,4"), dark(0x7a2a34, shade));
        knuckles.line("-4,4 -4,11 | 2,4 2,11 | 7,3 7,10", 1.3, INK);
    };
    fist((17.0, -38.0), pose.hand([(31, 3), (24, -68), (40, -4)], -6.0), 0.25);
    for (x, y, lean, size) in [(-19, -34, -55, 0.62), (4, -48, 6, 0.6), (-10, -44, -24, 0.88)] {
        crystal(&body.at(x, y).turn(lean).scale(size), SHARD);
    }
    let trunk = body.rough(0.7).solid("-26,-32 -15,-49 6,-53 23,-43 26,-24 16,2 0,6 -16,2", HIDE);
    trunk.alpha(1.0 - pose.fall).glow(6, -16, 15, BLIGHT_GLOW);
    trunk.line(poly("6,-26 3,-18 8,-14 4,-6 | 3,-18 -4,-17 | 8,-14 15,-17"), 1.8, mix(0xffc8fa, INK, pose.fall));
    body.solid(poly("-17,-3 17,-3 15,8 8,5 2,13 -5,5 -15,9"), 0x481826);
    let head = body.at(14, -39.0 + pose.sway(0.15));
    for side in head.both_sides() {
        side.solid("6,-8! 15,-8 19,-13 18,-21! 24,-12 20,-2 9,2!", BONE);
    }
    let mask = head.solid("-11,-5 -6,-11 6,-11 12,-5 11,8 6,13! -5,13! -10,8", 0xd8584c);
    mask.fill("-8,-5! 0,-1! -2,2 -7,1 | 2,-1! 10,-5! 9,1 4,2 | -6,6! -3,8! 0,6! 3,8! 7,6! 5,11! -4,11!", INK);
    pose.eye(&head, -4, -1, 2.5, BLIGHT_GLOW);
    pose.eye(&head, 6, -1, -2.4, BLIGHT_GLOW);
    pose.smear(&body.at(10, -28), 46.0, BLIGHT_GLOW);
    fist((-17.0, -35.0), pose.hand([(-24, 3), (-26, -66), (24, 2)], 7.0), 0.0);
}
