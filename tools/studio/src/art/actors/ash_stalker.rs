//! The Ash Stalker, the cinder's boss: a gaunt, eyeless thing of charcoal that hunts by ear.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

const CHAR: Colour = 0x544a5c;
const ASH: Colour = 0xb8b0b4;

pub fn ash_stalker(pen: &Pen, pose: Pose) {
    let heat = mix(mix(EMBER, FLAME, pose.wind), CHAR, pose.fall);
    let crumpled = pen.at(pose.fall * -16.0, 0).stretch(1, 1.0 - pose.fall * 0.45);
    let hips = (pose.blend(-6, -9, 2) - pose.hurt * 3.0, -48.0 + pose.bob() + pose.blend(0, -2, 8) + pose.fall * 34.0);
    for (side, lag, shade) in [(1.0, 0.5, 0.3), (-1.0, 0.0, 0.0)] {
        let (dx, dy) = pose.step(lag, 15.0);
        let toe = (side * (9.0 + pose.strike * 8.0 + pose.fall * 8.0) + dx, dy - 2.0);
        let knee = ((hips.0 + toe.0) / 2.0 + 11.0, hips.1 * 0.66 + dy);
        let hock = (toe.0 - 9.0, hips.1 * 0.3 + dy);
        let colour = dark(CHAR, shade);
        crumpled.solid(limb(knee, hock, 3.2, 2), colour);
        crumpled.solid(limb(hock, toe, 2.6, 2), colour);
        let thigh = crumpled.solid(limb((hips.0 + side * 3.0, hips.1), knee, 5.4, 3.4), colour);
        thigh.to(knee).line(poly("0,0 -4,-4 -3,-7 -8,-11"), 1.1, dark(heat, shade));
        crumpled.to(toe).solid(poly("-5,3 -2,-3 4,-2 13,3"), dark(ASH, shade + 0.15));
    }
    let body =
        crumpled.to(hips).turn(pose.blend(6, -12, 22) + pose.stride * 10.0 - pose.hurt * 14.0 + pose.fall * 50.0);
    let reach = |shoulder: (f32, f32), hand: (f32, f32), turn: f32, shade: f32| {
        let (dx, dy) = (hand.0 - shoulder.0, hand.1 - shoulder.1);
        let elbow = (shoulder.0 + dx * 0.5 - dy * 0.25, shoulder.1 + dy * 0.5 + dx * 0.25);
        body.solid(limb(shoulder, elbow, 4.2, 2.2), dark(CHAR, shade));
        let forearm = body.solid(limb(elbow, hand, 3, 3.2), dark(CHAR, shade));
        forearm.line(Shape::through([elbow, hand]), 1, dark(heat, shade));
        claws(&body.to(hand).turn(turn), heat);
    };
    reach(
        (12.0, -33.0),
        pose.hand([(33, -6), (44, -38), (36, -26)], -5.0),
        pose.blend(-12, -125, -70) - pose.fall * 40.0,
        0.25,
    );
    body.solid(poly("-5,-6 -17,-10 -9,-15 -27,-23 -11,-27 -27,-43 -7,-35 -13,-54 3,-38"), dark(CHAR, 0.2));
    body.solid(pose.flutter("8,-2! -8,-3! -15,12! -9,8! -8,20! -3,10! 2,17! 4,8! 9,11!"), dark(ASH, 0.4));
    let trunk = body.rough(1).solid("-7,3 -4,-9 -12,-23 -9,-36 4,-41 16,-34 15,-20 5,-9 7,3 0,6", CHAR);
    trunk.alpha(1.0 - pose.fall).glow(5, -24, 14.0 + pose.wind * 8.0, EMBER);
    trunk.line(
        poly("5,-34 4,-26 6,-19 1,-11 1,0 | -5,-30 4,-27 14,-31 | -6,-23 5,-22 14,-25 | -3,-16 4,-16 11,-19"),
        1.4,
        heat,
    );
    body.solid(limb((7.0, -36.0), (14.0, -45.0), 4.4, 3), CHAR);
    head(
        &body.at(15, -48.0 + pose.sway(0.15)).turn(pose.blend(0, -6, -22) + pose.sway(0.3) * 5.0 - pose.stride * 8.0),
        pose,
        heat,
    );
    reach(
        (-7.0, -32.0),
        pose.hand([(-16, 4), (-33, -52), (24, -4)], 7.0),
        pose.blend(0, 165, -70) + pose.fall * 30.0,
        0.0,
    );
    for x in [38, 46, 54] {
        pose.smear(&crumpled.at(x, -36).stretch(0.6, 1).turn(25), 34.0, 0xffc070);
    }
    for (i, x) in [-22.0, -12.0, -17.0].into_iter().enumerate() {
        let age = (pose.phase + i as f32 / 3.0).fract();
        body.alpha((1.0 - age) * (1.0 - pose.fall)).spark(x - age * 5.0, -32.0 - age * 24.0, 1.1, EMBER);
    }
}

fn head(pen: &Pen, pose: Pose, heat: Colour) {
    let flare = pose.blend(1, 1.2, 1.1) - pose.fall * 0.25;
    for side in pen.both_sides() {
        let ear = side
            .at(5, -3)
            .turn(pose.blend(0, -12, 8) + pose.sway(0.1) * 4.0 + pose.fall * 30.0 + pose.hurt * 15.0)
            .scale(flare);
        let web = ear.solid(
            "0,-4! 4,-17 13,-30! 16,-20 28,-21! 23,-11 31,-4! 20,0 21,9! 10,5 0,5!",
            mix(0xd8482a, CHAR, pose.fall * 0.7),
        );
        web.glow(3, -2, 22, heat);
        web.line("0,0 5,-16 13,-30 | 0,0 28,-21 | 0,0 31,-4 | 0,2 21,9", 1.7, dark(CHAR, 0.3));
    }
    let gape = pose.blend(1, 9, 7) + pose.hurt * 4.0;
    let jaw = |outline: &str| shape(outline).warp(|x, y| (x, if y > 7.0 { y + gape } else { y }));
    let face = pen.rough(0.8).solid(jaw("-9,-3 -6,-12 2,-15 9,-10 11,0 9,10 3,17! -6,10"), ASH);
    face.line(poly("2,-15 0,-9 3,-6 1,-2"), 1.1, CHAR);
    let mouth = jaw("-6,1! 2,3 10,1! 8,8 3,12 -3,8");
    face.fill(&mouth, 0x3a0c14);
    face.within(&mouth).glow(2.5, 7.0 + gape * 0.5, 6.0 + gape * 0.6, heat);
    face.fill(poly("-5,1 -3,6.5 -1,2.6 1,7 3,2.6 5,7 6.6,2.4 8,6 9.6,1"), 0xfff4e0);
}

/// A hand that hangs from the origin, with three long claws whose tips glow with `heat`.
pub fn claws(pen: &Pen, heat: Colour) {
    for spread in [26, 2, -22] {
        let claw = pen.turn(spread).weight(0.8).solid("-2.2,2! 2.4,2! 4,13 -1,29! -0.4,14", ASH);
        claw.field(rect(-5, 8, 12, 24), |_, y| (heat, ramp(y, 9, 21)));
    }
    pen.solid(oval(0, 1, 5, 4.6), CHAR);
}
