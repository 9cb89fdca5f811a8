//! The raiding tribes: the goblin, the rocketeer and the bombardier.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

const GOBLIN_SKIN: Colour = 0x93c63e;

pub fn goblin_head(pen: &Pen, pose: Pose) {
    let flap = pose.sway(0.2) * 5.0 + pose.hurt * 18.0 - pose.fall * 50.0;
    pen.at(10, -3).turn(-flap).solid("0,-4! 8,-9 17,-12! 12,-1 2,5!", dark(GOBLIN_SKIN, 0.25));
    pen.solid(poly("-7,-10 -9,-20 -3,-15 0,-23 3,-15 8,-19 7,-10"), RED);
    pen.solid("-14,-2 -9,-11 2,-13 12,-9 16,1 13,10 3,14 -9,10", GOBLIN_SKIN);
    let ear = pen.at(-10, -1).turn(flap);
    ear.solid("1,-5! -9,-9 -21,-11! -15,1 -7,6 1,5!", GOBLIN_SKIN).fill("-2,-2! -16,-8! -10,1 -3,3", 0xc9705c);
    ear.ring(oval(-9, 7, 2.4, 3), 1.5, GOLD);
    let gape = pose.blend(0, 1, 3) + pose.hurt * 2.0;
    let mouth = shape("-4,5! 4,7 13,5! 10,10 3,11").warp(|x, y| (x, if y > 8.0 { y + gape } else { y }));
    pen.fill(mouth, 0x3a1020);
    pen.fill(poly("-2,5.5 0,9.5 2,6.5 4,9.5 6,6.8 8,9.5 11,5.5"), 0xfff6d8);
    pen.fill("-5,-7! 5,-3! 3,2 -3,1 | 7,-3! 15,-7! 14,1 9,2", dark(GOBLIN_SKIN, 0.85));
    pose.eye(pen, 0, -1.6, 3.2, 0xffdf3c);
    pose.eye(pen, 11, -1.6, -2.6, 0xffdf3c);
    pen.weight(0.7).solid("5,0! 11,1 18,5! 7,5", light(GOBLIN_SKIN, 0.1));
}

pub fn goblin(pen: &Pen, pose: Pose) {
    let legs = Legs { hip: 16.0, apart: 5.0, thick: 2.8, cloth: GOBLIN_SKIN, boot: LEATHER, lunge: 20.0 };
    let body = legs.stand(&pose.topple(pen, 62.0), pose);
    let hand = pose.hand([(19, -3), (-4, -45), (24, -10)], -4.0);
    pose.smear(&body.at(8, -20), 38.0, 0xfff3c8);
    let cleaver = body.to(hand).turn(pose.blend(40, -34, 82) + pose.sway(0.3) * 4.0 - pose.fall * 25.0);
    cleaver.cord("0,5 0,-9", 3, WOOD);
    let blade = cleaver.solid(poly("-3,-7 -4,-27 9,-30 10,-21 7,-19 10,-17 8,-7"), STEEL);
    blade.fill("-4,-14 1,-15 2,-10 -4,-6", 0xa85c3a);
    blade.fill(oval(0, -23, 1.4, 1.4), INK);
    arm(&body, (6.0, -14.0), hand, 2.6, dark(GOBLIN_SKIN, 0.15), GOBLIN_SKIN);
    let vest = body.solid("-8,-18! 8,-18! 11,-6 11,6! 6,3! 2,8! -3,3! -10,6! -11,-6", 0xa5653a);
    vest.line("-12,-2 12,-2", 3.6, 0x4a2c26);
    vest.fill(oval(3, -2, 2.4, 2.4), BONE);
    arm(&body, (-7.0, -13.0), pose.hand([(-12, -2), (-16, -8), (-15, -8)], 6.0), 2.6, GOBLIN_SKIN, GOBLIN_SKIN);
    goblin_head(&body.at(2, -27.0 + pose.sway(0.15)), pose);
}

pub fn rocketeer(pen: &Pen, pose: Pose) {
    const SCALES: Colour = 0xe08a3c;
    const COAT: Colour = 0x4f7a60;
    let legs = Legs { hip: 19.0, apart: 6.0, thick: 3.6, cloth: 0x4d4048, boot: IRON, lunge: -14.0 };
    let body = legs.stand(&pose.topple(pen, 72.0), pose);
    body.at(-7, 1).turn(pose.fall * -60.0).solid(pose.flutter("0,-5! -11,-1 -19,-3 -25,-10! -22,2 -12,7 0,4!"), SCALES);
    let aim = pose.blend(-22, 10, 4) + pose.sway(0.2) * 2.0 - pose.fall * 55.0;
    let tube = body.at(pose.blend(0, 2, -5), -45.0 + pose.fall * 14.0).turn(aim);
    if pose.strike == 0.0 {
        tube.solid("22,-6.5! 32,-6 43,0! 32,6 22,6.5!", RED).line("30,-7 30,7", 2.4, BONE);
    }
    tube.solid(poly("-20,-5 -32,-10 -32,10 -20,5"), IRON);
    tube.solid(slab(-23, -7, 46, 14, 2), 0xc9973f).line("-12,-8 -12,8 | 6,-8 6,8", 3, LEATHER);
    tube.solid(slab(19, -9, 7, 18, 2), IRON);
    pose.charge(&tube.at(-34, 0), 7.0, EMBER);
    Pose { wind: 0.0, ..pose }.charge(&tube.at(35, 0), 11.0, EMBER);
    arm(&body, (7.0, -16.0), (20.0, -40.0 + aim * 0.25 + pose.fall * 25.0), 3.0, dark(COAT, 0.2), LEATHER);
    let coat = body.solid("-9,-21! 9,-21! 13,-8 13,6! 3,3! -13,7! -13,-8", COAT);
    coat.line("-11,-18 12,-2", 5, LEATHER);
    coat.line("-5,-17 -7,-11 | 0,-14 -2,-8 | 5,-10 3,-4", 2.6, RED);
    let head = body.at(2, -28.0 + pose.sway(0.15) * 0.7);
    head.solid("-7,-5! -16,-7 -23,-4! -16,0 -8,3!", BONE);
    let face = head.solid("-11,0 -7,-10 4,-11 11,-4! 21,-1 22,6 12,10 -4,10", SCALES);
    face.line("2,5 10,6.5 22,4.5", 1.3, INK);
    face.fill(poly("8,6 9.5,10 11,6 | 14,6 15.5,9.4 17,5.5"), WHITE);
    face.fill(oval(18, 1, 1.2, 1), INK);
    head.solid("-12,5! -12,-5 -6,-12 4,-13 11,-7! -2,-4! -6,6!", LEATHER);
    for (x, radius) in [(11.0, 3.8), (2.5, 5.0)] {
        head.solid(oval(x, -3, radius, radius), GOLD).fill(oval(x, -3, radius - 1.2, radius - 1.2), 0x173744);
        head.alpha(1.0 - pose.fall).spark(x, -3, radius - 2.0, AETHER);
    }
    arm(&body, (-8.0, -15.0), pose.hand([(-10, -3), (4, -10), (-16, -10)], 6.0), 3.2, COAT, LEATHER);
}

pub fn bombardier(pen: &Pen, pose: Pose) {
    const HIDE: Colour = 0xe8a094;
    let legs = Legs { hip: 15.0, apart: 8.0, thick: 4.8, cloth: 0x574256, boot: 0x3c3340, lunge: 14.0 };
    let body = legs.stand(&pose.topple(pen, 70.0), pose);
    let pack = body.at(-19.0 + pose.fall * 8.0, -24.0 + pose.sway(0.2)).turn(-14);
    for (x, y) in [(-5, -18), (6, -21)] {
        pack.solid(oval(x, y, 7, 7), 0x444860).fill(oval(x - 2, y - 3, 2, 1.4), STEEL);
        pack.at(x, y).cord("0,-7 -1,-11 -4,-12", 1.4, PALE_WOOD);
    }
    let keg = pack.solid("-11,-15! 11,-15! 13,0 10,15! -10,15! -13,0", WOOD);
    keg.line("-5,-15 -6,15 | 2,-15 2,15", 1, dark(WOOD, 0.6));
    keg.line("-14,-9 14,-9 | -14,9 14,9", 3, IRON);
    let hand = pose.hand([(31, -6), (-2, -52), (31, -30)], -3.0);
    arm(&body, (10.0, -23.0), hand, 4.2, dark(HIDE, 0.2), LEATHER);
    if pose.strike == 0.0 && pose.fall < 0.5 {
        bomb(&body.at(hand.0 + 2.0, hand.1 - 9.0).scale(0.85), pose.phase);
    }
    pose.smear(&body.at(8, -30), 30.0, 0xffd9b0);
    let belly = body.solid("-14,-27 2,-31 15,-24 20,-8 14,4 -2,7 -16,2 -19,-12", HIDE);
    belly.shaded("-4,-22! 14,-22! 21,-8 17,8! -9,8! -8,-10", 0x46587a);
    belly.line("-20,-3 0,0 21,-3", 4.4, LEATHER);
    belly.at(6, -12).scale(0.36).weight(0.3).fill(star(8, 15, 8), EMBER);
    arm(&body, (-12.0, -21.0), pose.hand([(-14, -5), (-8, -10), (-20, -12)], 5.0), 4.4, HIDE, LEATHER);
    let head = body.at(5, -35.0 + pose.sway(0.15) * 0.8);
    head.solid("-8,-6! -16,-10 -21,-5! -15,1 -9,1!", HIDE);
    head.solid("-12,0 -8,-10 3,-12 12,-6 14,5 6,12 -7,10", HIDE).fill("-4,-6! 15,-6! 14,1 -2,1", dark(HIDE, 0.75));
    head.solid("-12,-5! -9,-13 1,-16 10,-13 14,-5! 1,-6", IRON).line("1,-16 1,-6", 2.6, GOLD);
    pose.eye(&head, 1.5, -2, 2.6, 0xffb43c);
    pose.eye(&head, 10, -2, -2.2, 0xffb43c);
    head.solid(oval(11, 4.5, 6.4, 4.6), 0xf2aaa0).line("9,3.6 9,5.4 | 13.4,3.6 13.4,5.4", 1.8, 0x6a2a3a);
    head.weight(0.8).solid("4,11! -1,8 -2,0! 2,5 6,7! | 14,10! 19,7 21,0! 21.5,8 17,12", BONE);
}
