//! The crypt's guards: the listener and the sleeper.

use super::rig::*;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

pub fn listener(pen: &Pen, pose: Pose) {
    const SKIN: Colour = 0xd4dcd0;
    const RAG: Colour = 0xa82c44;
    let legs = Legs { hip: 18.0, apart: 6.0, thick: 2.3, cloth: dark(SKIN, 0.15), boot: SKIN, lunge: 24.0 };
    let body = legs.stand(&pose.topple(pen, 58.0), pose);
    let reach = |shoulder: (f32, f32), hand: (f32, f32), shade: f32| {
        let nails = body.to(hand).turn(pose.blend(0, -130, -70)).weight(0.7);
        nails.solid(poly("-3,1 -4,10 -1,3 1,12 2,3 6,9 3,0"), 0x5a5068);
        arm(&body, shoulder, hand, 2.0, dark(SKIN, shade), dark(SKIN, shade));
    };
    reach((7.0, -16.0), pose.hand([(20, -1), (27, -24), (31, -14)], -4.0), 0.25);
    body.solid("-7,2 -11,-11 -5,-22 7,-22 10,-12 6,2", SKIN).line("-4,-13 5,-11 | -4,-9 4,-7", 1.2, dark(SKIN, 0.5));
    body.solid(poly("-9,-2 8,-2 8,6 3,4 0,10 -4,4 -10,7"), 0x4a4060);
    let head = body.at(6, -28.0 + pose.sway(0.15)).turn(pose.sway(0.3) * 7.0);
    for side in head.both_sides() {
        let ear = side
            .at(8, -1)
            .turn(pose.blend(0, -14, 6) + pose.sway(0.0) * 5.0 + pose.fall * 20.0)
            .scale(1.0 - pose.fall * 0.25);
        let hollow = ear.solid("0,-4! 5,-15 19,-24! 22,-10 16,3 7,7 0,4!", SKIN);
        hollow.shaded("2,-1! 8,-12 17,-18! 18,-8 13,1 7,3", 0xd88c9c).line("5,0 11,-5 14,-12", 1.1, 0x8a4868);
    }
    head.at(-8, -2).solid(pose.flutter("0,-2! -6,5 -13,13! -7,13! -5,17! 1,3!"), RAG);
    let face = head.solid("-10,-3 -6,-12 5,-12 11,-4 10,7 3,14 -6,9", SKIN);
    face.shaded("-12,-6! 12,-6! 12,1! 2,0 -12,2!", RAG).line("-12,-3 12,-2", 0.9, dark(RAG, 0.5));
    face.fill(oval(3, 7.5, 5, pose.blend(2.4, 4.4, 5) + pose.hurt), 0x30142c);
    face.fill(poly("-1,4 0.4,8 2,4.6 4,4.6 5.6,8 7,4"), WHITE);
    reach((-6.0, -16.0), pose.hand([(-11, 2), (-19, -16), (18, -4)], 6.0), 0.0);
    pose.smear(&body.at(14, -14), 30.0, 0xe8f4ff);
}

pub fn sleeper_sheet() -> Sheet {
    actor("sleeper", |pen, pose| sleeper(pen, pose, 0.0)).clip("sleep", 6, 4, |pen, f| {
        sleeper(pen, Pose { phase: f.phase, ..Pose::default() }, 1.0);
        for lag in [0.0, 0.5] {
            let age = (f.phase + lag).fract();
            let snore = pen.at(26.0 + age * 10.0, -54.0 - age * 22.0).scale(0.6 + age * 0.6).alpha(ramp(age, 1.1, 0.6));
            snore.weight(0.6).cord(poly("-4,-4 4,-4 -4,4 4,4"), 2, 0xc8e4ff);
        }
    })
}

/// `slump` is 1 when it sits asleep.
fn sleeper(pen: &Pen, pose: Pose, slump: f32) {
    const LINEN: Colour = 0xd0bc8c;
    const LAPIS: Colour = 0x3450a8;
    let wrap = |part: &Pen| {
        (-8..4).for_each(|i| part.at(0, i * 6).turn(i % 2 * 16 + 7).line("-45,0 45,0", 1, dark(LINEN, 0.5)))
    };
    let legs = Legs {
        hip: 21.0 - slump * 15.0,
        apart: 9.0 + slump * 5.0,
        thick: 5.4,
        cloth: dark(LINEN, 0.15),
        boot: LINEN,
        lunge: 20.0,
    };
    let fallen = pen.at(pose.fall * -8.0, 0).stretch(1, 1.0 - pose.fall * 0.6).turn(pose.fall * 22.0);
    let body = legs.stand(&fallen, pose).turn(slump * 7.0).stretch(1, 1.0 - slump * (0.08 + pose.sway(0.0) * 0.025));
    let fist = |shoulder: (f32, f32), hand: (f32, f32), shade: f32| {
        arm(&body, shoulder, hand, 5.6, dark(LINEN, shade), LINEN);
        let knuckles = body.to(hand).solid(slab(-8, -7, 17, 16, 6), dark(LINEN, shade));
        knuckles.line("-9,0 9,3 | -9,5 9,7", 1, dark(LINEN, 0.55));
        knuckles.line("-9,-5 10,-5", 4, GOLD);
    };
    fist((14.0, -31.0), pose.hand([(26, -1), (22, -60), (36, -6)], -5.0), 0.25);
    body.at(-16, -22).solid(pose.flutter("0,-3! -9,1 -18,12! -13,13! -7,5 0,2!"), LINEN);
    wrap(&body.solid("-22,-28 -13,-41 8,-42 21,-31 19,-13 14,3 -14,3 -19,-12", LINEN));
    body.solid(poly("-15,-4 15,-4 15,1 7,2 6,13 -4,13 -5,2 -15,1"), LAPIS).line("-16,-2 16,-2 | 1,0 1,13", 2.6, GOLD);
    let head = body.at(6.0 + slump * 4.0, -42.0 + slump * 9.0 + pose.sway(0.15)).turn(slump * 16.0);
    let cowl = head.solid("-17,15! -17,0 -11,-13 1,-16 12,-13 17,0 16,15! 8,12! -8,12!", LAPIS);
    (-2..3).for_each(|i| cowl.at(0, i * 6).line("-20,2 0,-1 20,2", 2.2, GOLD));
    let face = head.solid("-8,-7! 11,-7! 11,5 6,12 -3,12 -8,5", LINEN);
    face.line("-9,5 12,7 | -9,10 12,8", 1, dark(LINEN, 0.55));
    if slump > 0.0 {
        face.line("-6,-1 -3,1.4 0,-1 | 4,-1 7,1.4 10,-1", 1.6, INK);
    } else {
        face.fill(poly("-9,-4 12,-4 12,3 -9,3"), 0x241828);
        pose.eye(&head, -2.6, -0.4, 2.6, 0xff5a3c);
        pose.eye(&head, 6.6, -0.4, -2.4, 0xff5a3c);
    }
    pose.smear(&body.at(8, -26), 42.0, 0xfff3c8);
    fist((-16.0, -29.0), pose.hand([(-22, 1), (-22, -58), (22, 0)], 6.0), 0.0);
}
