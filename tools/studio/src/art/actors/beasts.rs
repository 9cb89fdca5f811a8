//! The many-legged hunters: the spider and the hound.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn spider(pen: &Pen, pose: Pose) {
    const SHELL: Colour = 0x745478;
    const BELLY: Colour = 0xcc3e42;
    // A dead spider rolls onto its back and curls its legs.
    let roll = if pose.fall > 0.5 { -0.85 * pose.fall } else { 1.0 - pose.fall };
    let height = -19.0 + pose.fall * 10.0 - wave(pose.fall * 0.5) * 12.0;
    let root = pen.at(pose.blend(0, -4, 8) - pose.hurt * 4.0, height - ramp(pose.fall, 0.5, 1) * 8.0).stretch(1, roll);
    let body = root.at(0, pose.bob() * 0.6).turn(pose.blend(0, -20, 8) - pose.hurt * 12.0);
    let legs = |far: bool| {
        for (i, reach) in [-38.0, -21.0, 35.0, 9.0].into_iter().enumerate() {
            let (dx, dy) = pose.step([0.0, 0.5, 0.5, 0.0][i] + f32::from(far) * 0.5, 6.0);
            let rear = if reach > 20.0 { pose.wind * 30.0 } else { 0.0 };
            let x = (reach + f32::from(far) * 6.0) * (1.0 - pose.fall * 0.65) + dx;
            let foot = (x, if far { 14.0 } else { 21.0 } + dy - rear + pose.fall * 4.0);
            let knee_height = if far { -17.0 } else { -7.0 + (38.0 - reach.abs()) * 0.36 };
            let knee =
                (reach * 0.66 + f32::from(far) * 6.0 + dx * 0.5, knee_height + dy - rear * 0.4 + pose.fall * 20.0);
            let colour = if far { dark(SHELL, 0.25) } else { light(SHELL, 0.2) };
            root.solid(limb((reach * 0.15 + 2.0, 5.0), knee, 2, 2.4), colour);
            root.solid(limb(knee, foot, 2.7, 0.7), colour).fill(oval(knee.0, knee.1, 4, 4), 0xe59a54);
        }
    };
    legs(true);
    let abdomen = body.at(-12, -15).turn(22.0 + pose.sway(0.2) * 3.0 + pose.wind * 25.0);
    abdomen.solid(poly("-13,-8 -15,-18 -7,-13 -4,-22 2,-14 8,-19 10,-9"), SHELL);
    let marks = abdomen.solid("-21,1! -14,-11 0,-15 13,-9 16,2 9,12 -4,14 -15,10", BELLY);
    marks.fill(poly("-12,-9 -6,-4 -12,2 -9,-4 | -5,-13 3,-5 -5,4 -1,-5 | 3,-13 11,-5 4,4 7,-5"), BONE);
    body.solid(oval(4, 2, 11, 9), SHELL);
    legs(false);
    let head = body.at(16, 0);
    for (x, side) in [(7, 1.0), (-1, -1.0)] {
        let fang = head.at(x, 6).turn(side * pose.blend(0, -30, 16)).stretch(side, 1);
        fang.solid("-2.5,0! 3,0! 3.4,6 -1.5,12! -0.6,5", BONE);
    }
    head.solid("-10,-2 -5,-10 5,-10 12,-3 11,6 2,9 -7,7", SHELL);
    pose.eye(&head, -0.5, 0, 3.3, 0xffd23c);
    pose.eye(&head, 8, 0, -2.8, 0xffd23c);
    for (x, y) in [(-3, -6), (2, -6), (7, -6)] {
        head.alpha(1.0 - pose.fall).spark(x, y, 1.1, EMBER);
    }
    pose.charge(&head.at(13, 8), 7.0, 0xe4ffe9);
}

pub fn hound(pen: &Pen, pose: Pose) {
    const FUR: Colour = 0xa898a0;
    const MANE: Colour = 0x54446a;
    let ground = pen.at(pose.blend(0, -5, 9) - pose.hurt * 4.0, 0);
    let height = -26.0 + pose.blend(0, 6, -3) + pose.bob() + pose.fall * 18.0;
    let pitch = pose.blend(0, 9, -9) + pose.sway(0.1) * pose.stride * 6.0 - pose.hurt * 9.0;
    let body = ground.at(0, height).turn(pitch).stretch(1, 1.0 - pose.fall * 0.2);
    let leg = |x: f32, lag: f32, shade: f32| {
        let (dx, dy) = pose.step(lag, 11.0);
        let spread = x.signum() * (pose.strike * 11.0 + pose.fall * 17.0);
        let paw = (x + dx + spread, dy - 2.5 - pose.strike * (x + 16.0).max(0.0) * 0.35);
        let knee = ((x + paw.0) / 2.0 - 3.5, (height + paw.1) / 2.0 + 4.0);
        let (top, (kx, ky), (px, py)) = (height - 1.0, knee, paw);
        let front = [(x + 5.5, top + 4.0), (kx + 3.4, ky), (px + 2.6, py)];
        let back = [(px - 2.6, py), (kx - 3.4, ky + 1.0), (x - 6.5, top + 5.0), (x - 1.0, top - 1.0)];
        ground.solid(Shape::through(front.into_iter().chain(back)), dark(FUR, shade));
        ground.to(paw).solid("-3,-2 3,-2.5 7,2.5! -3,2.5!", dark(MANE, shade));
    };
    leg(-11.0, 0.12, 0.35);
    leg(15.0, 0.62, 0.35);
    let tail = pose.flutter("2,-3! -7,-7 -13,-14 -15,-22! -19,-13! -22,-15! -18,-4 -9,3 2,4!");
    body.at(-21, -3).turn(pose.stride * -25.0 - pose.fall * 55.0).solid(tail, MANE);
    let flank = body.solid("-24,-2 -17,-9 -3,-9 12,-13 21,-4 17,10 5,11 -8,5 -19,7", FUR);
    flank.fill(poly("-26,-12 14,-14 8,-2 4,-6 0,1 -3,-5 -8,0 -10,-5 -24,-3"), dark(FUR, 0.4));
    leg(-17.0, 0.0, 0.0);
    leg(9.0, 0.5, 0.0);
    let hackles = poly("-12,-8 -11,-16 -5,-12 -3,-22 3,-16 7,-26 12,-18 20,-16 24,2 19,14 15,8 10,12 8,4 2,4 3,-3");
    body.solid(hackles.warp(|x, y| (x, y + y.min(0.0) * pose.wind * 0.3)), MANE);
    body.cord("14,-14 14,-4 20,6", 4, RED);
    body.solid(poly("12,-9 7,-7 12,-5 | 14,0 10,5 16,4"), STEEL);
    let head =
        body.at(22, -9.0 + pose.fall * 10.0).turn(pose.blend(4, -4, -6) + pose.sway(0.3) * 2.0 - pose.hurt * 16.0);
    let jaw = head.at(2, 4).turn(pose.blend(8, 26, 40) + pose.hurt * 20.0 - pose.fall * 8.0);
    jaw.fill(poly("0,-6 13,-3 15,1 0,2"), 0x8e1f35);
    jaw.solid(poly("12,0 14,-4.5 16,0"), WHITE);
    jaw.solid("-4,-1! 17,0! 15,4 2,6", dark(FUR, 0.2));
    head.solid(poly("1,-8 4,-21 9,-7"), MANE);
    head.weight(0.7).solid(poly("8,3 10,8.5 12,3 | 14,3 16.5,9 18.5,2"), WHITE);
    head.solid("-9,-2 -4,-10 6,-10 12,-5! 21,-3 21,3! 6,4 -2,8! -5,4! -11,6!", FUR)
        .fill("9,-1 22,-1! 22,5! 6,5!", 0xcdbfb6);
    head.solid(poly("-7,-5 -8,-22 2,-9"), FUR).fill(poly("-5,-7 -6.4,-17 -1,-9"), 0xb0485a);
    head.solid(oval(21, -2, 2.6, 2.2), MANE);
    head.fill("1,-7! 11,-3! 8,0 3,-1", MANE);
    pose.eye(&head, 6, -3, 3, 0xff4a2e);
}
