//! The Ossuarch, the crypt's boss: a mitred king enthroned on a mortar that walks.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

const ROBE: Colour = 0x8c2850;
const OLD_BONE: Colour = 0xc8bc9c;

pub fn ossuarch(pen: &Pen, pose: Pose) {
    let height = -30.0 + pose.bob() + pose.blend(0, 4, 6) + pose.fall * 17.0;
    let hull = pen
        .at(pose.blend(0, 0, -6) - pose.hurt * 4.0, height)
        .turn(pose.blend(0, -7, -3) - pose.hurt * 5.0 + pose.fall * 6.0);
    let leg = |reach: f32, lag: f32, far: f32| {
        let (dx, dy) = pose.step(lag, 8.0);
        let foot = (reach * (1.0 + pose.fall * 0.2) + dx, dy + 2.0 - far * 7.0);
        let knee = (reach * 0.9 + dx * 0.5, -25.0 + dy - far * 8.0 + pose.fall * 17.0 + pose.strike * 3.0);
        let colour = dark(BONE, 0.08 + far * 0.35);
        pen.solid(limb((reach * 0.4, height + 8.0), knee, 4, 3), colour);
        pen.solid(limb(knee, foot, 4.2, 1.2), colour);
        pen.solid(oval(knee.0, knee.1, 5, 4.6), colour);
    };
    leg(-50.0, 0.5, 1.0);
    leg(48.0, 0.0, 1.0);
    let throne = hull.at(-17, -10).turn(pose.fall * -38.0).stretch(1, 1.0 - pose.fall * 0.3);
    for side in throne.at(0, -20).both_sides() {
        for (lean, size) in [(62, 0.66), (42, 0.8), (24, 0.92)] {
            side.turn(lean).scale(size).solid("-3,0! -1,-28 -3,-52! 6,-30 4,0!", OLD_BONE);
        }
    }
    throne
        .solid("-21,4! -23,-32 -16,-50 1,-58! 17,-50 24,-32 22,4!", OLD_BONE)
        .fill("-17,4! -19,-31 -13,-47 1,-53! 14,-47 20,-31 18,4!", 0x3a2048);
    king(&throne, pose);
    mortar(&hull.at(17, -3).turn(pose.blend(44, 20, 34) + pose.sway(0.3) * 1.5 + pose.fall * 42.0), pose);
    let cage = hull.solid("-39,-9! 0,-6 37,-9! 31,8 14,17 -14,17 -33,8", 0x1c2c34);
    cage.alpha(1.0 - pose.fall).glow(0, 6, 32.0 + pose.wind * 14.0, SOUL);
    for x in [-32.0, -22.0, -12.0, 10.0, 20.0, 30.0_f32] {
        hull.weight(0.8).cord(
            Shape::through([(x * 1.08, -7.0), (x, 5.0), (x * 0.68, 17.0 - x.abs() * 0.1)]),
            3.8,
            OLD_BONE,
        );
    }
    hull.cord("-39,-9 0,-5 37,-9", 5, GOLD);
    skull(&hull.at(-2, 3).scale(0.72), BONE);
    leg(-38.0, 0.0, 0.0);
    leg(35.0, 0.5, 0.0);
}

fn mortar(pen: &Pen, pose: Pose) {
    let pen = pen.stretch(pose.blend(1, 1.16, 0.95), pose.blend(1, 0.9, 1.08));
    let barrel = pen.rough(0.8).solid("-14,0 -14,-14 -12,-26 -17,-37! 17,-37! 12,-26 14,-14 14,0 0,8", BONE);
    barrel.line("-15,-12 0,-9 15,-12 | -14,-27 0,-24 14,-27", 3.4, IRON);
    barrel.at(0, -17).scale(0.6).line(rune(4), 2.2, 0x22a878);
    pen.solid(oval(0, -37, 17, 6.5), OLD_BONE).fill(oval(0, -37, 13.5, 4.4), 0x0e3a30);
    pen.alpha(1.0 - pose.fall).glow(0, -38, 13, SOUL);
    pen.weight(0.7)
        .solid(poly("-16,-35 -16,-44 -10,-33 | -7,-32 -4,-40 -1,-31 | 2,-31 5,-40 8,-32 | 11,-33 16,-44 16,-35"), BONE);
    if pose.wind > 0.0 {
        flame(&pen.at(0, -39).scale(pose.wind * 1.2), pose.phase, 0x22c98a, SOUL);
        skull(&pen.at(-1, -39.0 - pose.wind * 9.0).scale(0.62 * pose.wind), 0xc8ffd8);
    }
    Pose { wind: 0.0, ..pose }.charge(&pen.at(0, -47), 15.0, SOUL);
}

fn king(pen: &Pen, pose: Pose) {
    let pen = pen.turn(pose.blend(0, -6, 10) - pose.hurt * 10.0);
    let hand = pose.hand([(24, -27), (22, -50), (34, -34)], 1.0);
    arm(&pen, (9.0, -26.0), hand, 3.4, dark(ROBE, 0.25), BONE);
    let robe = pen.solid("-13,-32! 13,-32! 16,-14 22,6! -20,6! -17,-14", ROBE);
    robe.line("-5,-32 -4,6 | 8,-32 11,6", 4, GOLD);
    robe.line("-1,-21 5,-21 | -1,-16 5,-16 | 0,-11 5,-11", 2, BONE);
    pen.solid("-19,-24! -15,-33 1,-35 15,-33 19,-25! 10,-24 2,-27! -8,-23", 0xf0e8e0).line(
        "-12,-29 -12,-27 | 11,-30 11,-28",
        1.6,
        INK,
    );
    let grip = pose.hand([(-29, -14), (-27, -38), (-27, -22)], 1.0);
    let staff = pen.to(grip).turn(pose.blend(-6, -10, 6) - pose.fall * 20.0);
    crozier(&staff, 1.0 - pose.fall);
    arm(&pen, (-13.0, -25.0), grip, 3.4, ROBE, BONE);
    let head = pen
        .at(1, -43.0 + pose.sway(0.15) * 0.8 + pose.fall * 6.0)
        .turn(pose.blend(0, -10, 4) + pose.fall * 30.0)
        .scale(0.9);
    head.at(0, pose.blend(0, 4, 5) + pose.hurt * 3.0).solid("-5,9! 9,11! 8,16 -2,16", dark(BONE, 0.12));
    skull(&head, BONE);
    for x in [-2.4, 8.4] {
        head.alpha(1.0 - pose.fall).spark(x, 1, 2.0 + pose.wind, SOUL);
    }
    mitre(&head.at(1, -7).turn(-4));
}

/// A mitre 32 tall on the origin.
pub fn mitre(pen: &Pen) {
    pen.solid("-6,0! -2,-20 8,-30! 16,-16 12,0!", dark(ROBE, 0.2));
    let front = pen.solid("-13,0! -15,-14 -9,-25 -1,-32! 8,-25 14,-14 13,0!", 0xf0e8d8);
    front.line("-1,-32 0,0", 5, GOLD);
    pen.solid(slab(-14, -4, 28, 6, 2), GOLD);
    pen.weight(0.6).solid(poly("-0.5,-20 4,-14 -0.5,-8 -5,-14"), 0x3ce09c);
}

/// A hooked staff gripped at the origin. `lit` is the brightness of the glow in its crook.
pub fn crozier(pen: &Pen, lit: f32) {
    pen.cord("0,22 0,-24", 3, 0x54404a);
    pen.cord("0,-22 0,-30 4,-38 0,-46 -9,-46 -13,-38 -9,-32", 3.2, GOLD);
    pen.solid(oval(0, -24, 3.4, 2.4), GOLD);
    pen.alpha(lit).spark(-4.6, -39, 3, SOUL);
}
