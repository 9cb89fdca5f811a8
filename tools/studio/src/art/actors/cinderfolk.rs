//! The cinder's watchers: the lamplighter and the salamander.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn lamplighter(pen: &Pen, pose: Pose) {
    const SKIN: Colour = 0xe8503c;
    const CLOAK: Colour = 0xc89a54;
    let legs = Legs { hip: 14.0, apart: 4.5, thick: 2.3, cloth: SKIN, boot: 0x3c3340, lunge: 14.0 };
    let body = legs.stand(&pose.topple(pen, 60.0), pose);
    let tail = body.at(-7, -1).turn(pose.sway(0.2) * 8.0 - pose.fall * 50.0);
    tail.cord("0,0 -10,3 -17,-3 -17,-11", 2, SKIN);
    tail.solid(poly("-21,-10 -16,-19 -12,-9"), SKIN);
    let hand = pose.hand([(15, -9), (12, -15), (19, -12)], -2.0);
    let tilt = pose.blend(8, -14, 34) + pose.fall * 10.0;
    let pole = body.to(hand).turn(tilt);
    pole.cord("0,19 0,-38 4,-46 12,-46 15,-42", 2.4, 0x6a4a3c);
    let lantern = pole.at(15, -42).turn(pose.sway(0.3) * 10.0 - tilt - pose.strike * 30.0).weight(0.8);
    lantern.alpha(0.8 - pose.fall).glow(0, 12, 20.0 + pose.wind * 5.0, FLAME);
    let pane = lantern.solid(poly("-6,5 6,5 5,18 -5,18"), mix(0xffc23c, IRON, pose.fall));
    pane.alpha(1.0 - pose.fall).spark(0, 12, 3.4, 0xfff0a0);
    lantern.solid(poly("0,0 8,6 -8,6 | -6,17 6,17 5,20 -5,20"), IRON);
    pose.charge(&lantern.at(0, 12), 9.0, FLAME);
    arm(&body, (5.0, -14.0), hand, 2.3, dark(CLOAK, 0.25), SKIN);
    body.solid("-7,-19! 7,-19! 10,-6 12,6! 6,3! 2,7! -3,3! -12,7! -10,-7", CLOAK).line("-11,-4 11,-4", 2, LEATHER);
    arm(&body, (-6.0, -14.0), pose.hand([(-9, -3), (-14, -9), (-13, -7)], 5.0), 2.4, CLOAK, SKIN);
    let head = body.at(0, -27.0 + pose.sway(0.15));
    head.solid("6,-9! 11,-13 11,-21! 15,-12 11,-4!", 0x3c3340);
    head.solid("-12,4 -13,-5! -22,-9! -10,-13 2,-14 12,-7 14,4 7,11 -5,11", CLOAK);
    head.solid("-6,-9! -8,-15 -5,-23! -2,-15 0,-10!", 0x3c3340);
    let face = head.solid("-6,0 -2,-7 7,-7 12,0 9,8 0,9", SKIN);
    face.fill("-8,-9! 14,-9! 14,2! 4,3 -8,1!", 0x401420);
    face.fill("-1,4.4! 4,5.4 10,4! 7,7.6 2,7.6", 0xfff6d8);
    pose.eye(&head, 0, -1, 2.6, FLAME);
    pose.eye(&head, 8, -1, -2.3, FLAME);
}

pub fn salamander(pen: &Pen, pose: Pose) {
    const SKIN: Colour = 0xf06a28;
    const SPOT: Colour = 0x48242c;
    let body = pen.at(pose.blend(0, -4, 5) - pose.hurt * 4.0, -13.0 + pose.bob() * 0.4 + pose.fall * 6.0);
    let body = body.turn(pose.blend(0, -9, 2)).stretch(1, 1.0 - pose.fall * 0.2);
    let leg = Haunch { length: 11.0, thick: 3.0, hide: SKIN, foot: FLAME };
    leg.hang(&body.at(-7, 1), pose, -1.0, 0.5, 0.35);
    leg.hang(&body.at(15, 1).turn(pose.wind * 10.0), pose, 1.0, 0.0, 0.35);
    for (x, y, size) in [(-10, -6, 0.4), (-1, -7, 0.55), (8, -7, 0.45), (-36, -14, 0.45)] {
        flame(
            &body.at(x, y).alpha(1.0 - pose.fall).scale(size + pose.wind * 0.15),
            pose.phase + x as f32 * 0.07,
            0xff4a1c,
            FLAME,
        );
    }
    let back = body.solid(pose.flutter("20,-2 12,-9 -4,-9 -18,-4 -29,-5 -36,-15! -37,-3 -28,4 -14,6 2,8 15,6"), SKIN);
    back.fill("-30,5! -10,3 8,4 22,1! 20,10! -30,10!", 0xffc860);
    for (x, y, size) in [(-27, -1, 1.8), (-18, -1, 2.2), (-7, -4, 2.8), (2, -3, 2.2), (10, -5, 2.4)] {
        back.fill(oval(x, y, size * 1.2, size), SPOT);
    }
    leg.hang(&body.at(-13, 2), pose, -1.0, 0.0, 0.0);
    leg.hang(&body.at(8, 2), pose, 1.0, 0.5, 0.0);
    let head =
        body.at(21, -4.0 + pose.fall * 3.0).turn(pose.blend(0, -16, -4) + pose.sway(0.3) * 3.0 - pose.hurt * 14.0);
    let jaw = head.at(-3, 3).turn(pose.blend(0, 14, 32));
    jaw.fill(poly("0,-4 17,-4 18,1 0,2"), 0x8e1f35);
    jaw.solid(shape("-4,-1! 20,0! 15,4 2,6").warp(|x, y| (x, y * (1.0 + pose.wind * 0.8))), 0xffc860);
    let eye = |x: i32, y: i32, size: f32| {
        let ball = head.solid(oval(x, y, size, size), if pose.fall > 0.5 { SKIN } else { 0xfff4a8 });
        if pose.fall > 0.5 {
            return pose.eye(&head, x, y, 3, FLAME);
        }
        ball.fill(oval(x + 1, y, 1.3, size * 0.75 - pose.hurt * 2.4), INK);
    };
    eye(10, -9, 5.0);
    head.solid("-8,-1 -3,-8 8,-7 17,-3 18,3! 4,4 -6,5", SKIN).fill(oval(14, -1, 1, 0.9), INK);
    eye(1, -8, 6.2);
    pose.charge(&head.at(20, 5), 7.0, EMBER);
}
