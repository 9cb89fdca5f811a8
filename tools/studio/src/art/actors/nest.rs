//! The nest: a breathing mound of eggs round a toothed maw, shut until it is woken.

use super::rig::*;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

const FLESH: Colour = 0x94405e;
const YOLK: Colour = 0xd6f05a;

pub fn sheet() -> Sheet {
    // The nest never walks, so only its resting clips show it asleep.
    let posed = |pen: &Pen, pose: Pose| nest(pen, pose, (pose.wind + pose.strike + pose.hurt).ceil().min(1.0));
    actor("nest", posed).clip("awake", 6, 9, |pen, f| nest(pen, Pose { phase: f.phase, ..Pose::default() }, 1.0))
}

pub fn nest(pen: &Pen, pose: Pose, awake: f32) {
    let life = 1.0 - pose.fall;
    for side in pen.both_sides() {
        side.solid("14,-10! 36,-12 47,-4 57,-3! 47,2 30,2 14,6!", dark(FLESH, 0.4));
        side.solid("8,0! 26,2 34,10 42,14! 29,14 18,9 4,9!", dark(FLESH, 0.3));
    }
    let swell = pose.sway(0.0) * (0.025 + awake * 0.03) + pose.blend(0, 0.14, -0.12) - pose.hurt * 0.1;
    let mound = pen.stretch(1.0 - swell * 0.5 + pose.fall * 0.1, 1.0 + swell - pose.fall * 0.62);
    for side in mound.both_sides() {
        side.at(26, -28)
            .turn(awake * 12.0 + pose.fall * 30.0)
            .solid("-5,4! 6,-8 8,-20 3,-33! 15,-21 16,-6 6,10!", BONE);
    }
    let hide =
        mound.rough(1).solid("-39,-4 -34,-24 -23,-41 -17,-56! 0,-60 17,-56! 23,-41 34,-24 39,-4 22,7 -22,7", FLESH);
    for side in hide.both_sides() {
        side.line("10,-44 15,-28 24,-16 27,4 | 15,-28 9,-12 11,6", 1.8, dark(FLESH, 0.5));
    }
    let maw = mound.at(0, -53).stretch(1, 0.45 + awake * 0.5 + pose.wind * 0.3);
    maw.solid(oval(0, 0, 21, 12), 0xd0647a);
    maw.fill(oval(0, 0, 16, 8), 0x240a1c);
    maw.alpha(awake * life).glow(0, 0, 17.0 + pose.wind * 8.0, YOLK);
    for i in 0..9 {
        let (x, y) = polar(i as f32 / 9.0, 1.0);
        maw.at(x * 16.0, y * 8.0).stretch(1, 0.7).turn(i * 40).fill(poly("1,-3.4 -8,0 1,3.4"), BONE);
    }
    let socket = mound.at(0, -27);
    if awake > 0.5 && life > 0.5 {
        socket.solid("-15,0! 0,-10 15,0! 0,9", 0x3a1226);
        socket.spark(0, 0, 7.5, 0xffb52e);
        socket.fill(oval(0, 0, 1.8, 6.6), INK);
    } else {
        let silk = hide.alpha(life * 0.75);
        silk.line(
            "-24,-45 -4,-31 36,-22 | 24,-46 2,-27 -38,-17 | -32,-33 -2,-23 30,-36 | -2,-46 0,-27 -6,-6",
            1.3,
            BONE,
        );
        silk.line("-12,-36 -1,-35! 12,-36 | -14,-22 -3,-17! 16,-26", 1, BONE);
    }
    for (x, y, size) in [(-19, -37, 3.0), (-24, -29, 2.2), (20, -35, 3.4), (13, -42, 1.8)] {
        mound.weight(0.5).solid(oval(x, y, size, size), mix(0xc8788a, YOLK, awake * life));
    }
    for (i, (x, y, size)) in
        [(-33, -13, 9), (34, -12, 10), (-22, -1, 10), (21, 0, 9), (-3, 2, 8)].into_iter().enumerate()
    {
        let egg =
            pen.at(x, y).turn(x as f32 * 0.5).scale(size as f32 / 10.0 + pose.sway(i as f32 * 0.3) * 0.05 * awake);
        if pose.fall > 0.3 + i as f32 * 0.1 {
            egg.solid("-9,-1! -5,2! -2,-3! 2,2! 5,-2! 9,0! 6,8 -6,8", 0x9aa06a);
            continue;
        }
        let shell = egg.solid("0,-12 8,-5 9,4 0,10 -9,4 -8,-5", mix(0xa9b582, YOLK, awake * 0.7));
        shell.alpha(0.55).fill("-3,-2 2,-4 5,1 1,6 -3,4 0,1", 0x5a5a2c);
        shell.fill(oval(-3.5, -6, 1.6, 2.2), 0xfaffdc);
        egg.alpha(awake * 0.35).glow(0, 0, 17, YOLK);
    }
    pose.charge(&mound.at(0, -58), 9.0, YOLK);
}
