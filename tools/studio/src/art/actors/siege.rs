//! The siege mobs: the bone ram, the cinderling and the slag golem.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn bone_ram(pen: &Pen, pose: Pose) {
    const HORN: Colour = 0xc88c48;
    let body = pen.at(pose.blend(-4, -10, 6) - pose.hurt * 4.0, -38.0 + pose.bob() + pose.fall * 24.0);
    let body = body.turn(pose.blend(0, -12, 5) - pose.hurt * 6.0).stretch(1, 1.0 - pose.fall * 0.3);
    let leg = Haunch { length: 28.0, thick: 3.3, hide: BONE, foot: 0x4a4058 };
    leg.hang(&body.at(-17, 8), pose, -1.0, 0.5, 0.35);
    leg.hang(&body.at(20, 8), pose, 1.0, 0.0, 0.35);
    body.at(-31, -6).cord(pose.flutter("0,0 -7,1 -11,8"), 3, BONE);
    body.solid("-30,-5 -12,-14 12,-20 26,-8 22,12 4,16 -14,9 -27,7", 0x34283c).alpha(1.0 - pose.fall).glow(
        2,
        0,
        16,
        BLIGHT_GLOW,
    );
    for (x, top, length) in [(-17.0, -11.0, 19.0), (-9.0, -14.0, 26.0), (-1.0, -17.0, 32.0), (7.0, -19.0, 34.0)] {
        body.at(x, top).solid(poly("-3,0 -5,-10 4,-1"), BONE);
        body.at(x, top).weight(0.8).cord(Shape::through([(0.0, 0.0), (-3.0, length * 0.5), (1.0, length)]), 4.2, BONE);
    }
    body.cord("-31,-5 -13,-13 10,-19 26,-12", 5.4, BONE);
    leg.hang(&body.at(-26, 10), pose, -1.0, 0.0, 0.0);
    leg.hang(&body.at(13, 10), pose, 1.0, 0.5, 0.0);
    body.solid("-34,-3 -27,-10 -19,-4 -22,8 -30,9", BONE).fill(oval(-26, 0, 2.4, 3), 0x34283c);
    body.solid("8,-12! 23,-13! 21,2 14,11! 9,1", BONE);
    let head = body.at(31, -7.0 + pose.fall * 9.0).turn(pose.blend(6, -10, 34) + pose.sway(0.3) * 3.0);
    head.solid(oval(5, -11, 10, 9), dark(HORN, 0.3));
    let face = head.solid("-9,-4 -2,-13 10,-11 17,-1 25,10! 21,17! 8,13 -5,8", BONE);
    face.fill("5,-5! 14,0! 11,5 6,3 | 19,8! 23,11! 20,13!", INK);
    face.line("10,10 9,14 | 14,12 13,16 | 17,13 16,17", 1, INK);
    pose.eye(&head, 9.4, 0.4, 2.6, BLIGHT_GLOW);
    let horn = head.solid("5,-10! -2,-20 -15,-19 -22,-7 -18,7 -6,12 5,6! -5,5 -12,1 -12,-7 -6,-9 -1,-4!", HORN);
    (0..7).for_each(|i| horn.at(-7, -3).turn(20 - i * 34).line("0,-4 0,-22", 1.1, dark(HORN, 0.5)));
    Pose { wind: 0.0, ..pose }.charge(&head.at(18, -10), 9.0, 0xfff3c8);
}

pub fn cinderling(pen: &Pen, pose: Pose) {
    const CRUST: Colour = 0x40242c;
    let legs = Legs { hip: 9.0, apart: 5.0, thick: 2.0, cloth: CRUST, boot: CRUST, lunge: 8.0 };
    let swell = pose.blend(1, 1.25, 1.35) - pose.fall * 0.2;
    let body = legs.stand(&pen.stretch(1, 1.0 - pose.fall * 0.55), pose).scale(swell).at(0, -11);
    let heat = mix(mix(0xff7c1c, 0xfff0a0, (pose.wind + pose.strike) * 0.7), 0x6a4040, pose.fall);
    body.alpha(0.7 - pose.fall).glow(0, 0, 25, EMBER);
    body.cord("0,-13 -1,-19 -6,-22", 1.8, PALE_WOOD);
    body.solid(slab(-4, -16, 8, 6, 1), CRUST);
    let shell = body.solid(oval(0, 0, 13.5, 13), heat);
    shell.alpha(1.0 - pose.fall).glow(2, 3, 12, FLAME);
    shell.fill(poly("-15,-14 12,-14 8,-9 4,-10 1,-7 -3,-9 -7,-5 -10,-6 -14,0"), CRUST);
    shell.fill(poly("-3,-4 3,-1 -1,2 | 6,-1 12,-4 10,2 | -1,5 2,6 4,4.4 6,6 10,4.4 8,9 5,7.6 2,9"), 0x401018);
    let fuse = body.at(-7, -23).alpha(1.0 - pose.fall);
    fuse.glow(0, 0, 8, EMBER);
    fuse.turn(pose.phase * 72.0).fill(star(5, 5.0 + pose.sway(0.0), 2), 0xfff0a0);
    Pose { wind: 0.0, ..pose }.charge(&body, 13.0, EMBER);
}

pub fn slag_golem(pen: &Pen, pose: Pose) {
    const PLATE: Colour = 0x3c4668;
    const SLAG: Colour = 0x2e2630;
    let heat = mix(EMBER, SLAG, pose.fall);
    let legs = Legs { hip: 21.0, apart: 12.0, thick: 6.4, cloth: SLAG, boot: PLATE, lunge: 16.0 };
    let body = legs.stand(&pen.at(pose.fall * -8.0, 0).stretch(1, 1.0 - pose.fall * 0.6).turn(pose.fall * 14.0), pose);
    let plate = |pen: &Pen, [x, y, w, h]: [i32; 4], colour: Colour| {
        let face = pen.rough(0.8).solid(slab(x, y, w, h, 3), colour);
        for (x, y) in [(x + 4, y + 4), (x + w - 4, y + 4), (x + 4, y + h - 4), (x + w - 4, y + h - 4)] {
            face.fill(oval(x, y, 1.3, 1.3), STEEL);
        }
    };
    let fist = |shoulder: (f32, f32), hand: (f32, f32), shade: f32| {
        arm(&body, shoulder, hand, 5.0, dark(heat, 0.15 + shade), SLAG);
        plate(&body.to(hand).turn(pose.blend(0, 10, -50)), [-11, -14, 22, 26], dark(PLATE, shade));
        plate(&body.to(shoulder), [-12, -11, 23, 18], dark(light(PLATE, 0.2), shade));
    };
    fist((22.0, -42.0), pose.hand([(32, -4), (26, -66), (40, -10)], -5.0), 0.25);
    plate(&body, [-19, -68, 11, 22], SLAG);
    flame(&body.at(-13.5, -69).scale(0.45).alpha(1.0 - pose.fall), pose.phase, EMBER, FLAME);
    body.solid(poly("-22,-46 22,-46 17,2 -17,2"), heat);
    plate(&body, [-18, -8, 36, 14], PLATE);
    plate(&body, [-24, -51, 48, 40], PLATE);
    let grate = body.solid("-5,-16! -5,-28 5,-34 15,-28 15,-16!", heat);
    grate.alpha(1.0 - pose.fall).glow(5, -19, 13.0 + pose.wind * 8.0, 0xfff0a0);
    grate.line("0,-35 0,-15 | 5,-35 5,-15 | 10,-35 10,-15", 1.8, SLAG);
    let helm = body.at(7, -53.0 + pose.sway(0.15) * 0.6).solid(slab(-10, -10, 21, 19, 4), light(PLATE, 0.2));
    helm.fill(rect(-6, -3, 18, 6), INK);
    helm.line("-3,0 9,0", 2.4, mix(FLAME, SLAG, pose.fall));
    pose.smear(&body.at(10, -30), 46.0, 0xffb060);
    fist((-22.0, -41.0), pose.hand([(-28, -2), (-26, -66), (22, -2)], 6.0), 0.0);
}
