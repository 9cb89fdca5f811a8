//! The light troops of each biome's waves: the slinger, the hurler, the wolf and the wraith.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn slinger(pen: &Pen, pose: Pose) {
    const FUR: Colour = 0xf07c28;
    const SKIN: Colour = 0x5a3c48;
    let legs = Legs { hip: 13.0, apart: 6.0, thick: 2.9, cloth: dark(FUR, 0.15), boot: SKIN, lunge: 18.0 };
    let body = legs.stand(&pose.topple(pen, 54.0), pose);
    let hand = pose.hand([(27, -43), (-16, -48), (32, -22)], -3.0);
    let sling = body.to(hand).turn(pose.blend(-34, 95, -100) + pose.sway(0.3) * 16.0).weight(0.7);
    sling.cord("0,0 -2,14 | 0,0 2,14", 1, PALE_WOOD);
    sling.solid(oval(0, 16, 4.6, 3), LEATHER);
    if pose.strike == 0.0 {
        sling.solid(oval(0, 15, 4.4, 4.2), 0xd0c8bc);
    }
    arm(&body, (7.0, -18.0), hand, 2.9, dark(FUR, 0.12), SKIN);
    pose.smear(&body.at(10, -26), 30.0, 0xffe0b8);
    let coat = body.solid("-13,-14 -6,-25 6,-25 12,-13 11,3! 6,1! 3,6! -2,2! -6,6! -8,1! -13,2!", FUR);
    coat.line("-9,-21 11,-3", 2.6, LEATHER);
    let head = body.at(3, -27.0 + pose.sway(0.15));
    head.solid(poly("-13,3 -11,-3 -14,-8 -8,-9 -7,-16 -2,-12 2,-18 5,-11 11,-12 10,-6 14,-1 11,7 3,14 -8,9"), FUR);
    head.solid("-5,-3 -1,-7 3,-5! 8,-7 11,-2 11,6 4,9 -3,6", SKIN).fill(poly("0,4 2,7 4,4.6 7,4.6 8.6,7 10,4"), WHITE);
    pose.eye(&head, 0, -1.6, 2.3, BLIGHT_GLOW);
    pose.eye(&head, 7.4, -1.6, -2.1, BLIGHT_GLOW);
    arm(&body, (-9.0, -18.0), pose.hand([(-20, 10), (12, -10), (-22, -2)], 7.0), 3.2, FUR, SKIN);
}

pub fn wolf(pen: &Pen, pose: Pose) {
    const FUR: Colour = 0xe4ecf8;
    const SADDLE: Colour = 0x9cb0d8;
    let body =
        pen.at(pose.blend(0, -5, 8) - pose.hurt * 4.0, -22.0 + pose.blend(0, 3, -4) + pose.bob() + pose.fall * 15.0);
    let body = body.turn(pose.blend(0, 7, -8) + pose.sway(0.1) * pose.stride * 6.0 - pose.hurt * 9.0);
    let leg = Haunch { length: 21.0, thick: 2.6, hide: FUR, foot: SADDLE };
    leg.hang(&body.at(-11, 0), pose, -1.0, 0.12, 0.35);
    leg.hang(&body.at(14, 0), pose, 1.0, 0.62, 0.35);
    body.at(-18, -3)
        .turn(pose.fall * -20.0)
        .solid(pose.flutter("2,-2! -8,-5 -17,-4 -24,1! -17,2! -19,5! -8,4 2,2!"), FUR);
    let flank = body.solid("-21,-1 -15,-7 -2,-6 11,-9 19,-3 15,7 5,7 -7,2 -17,4", FUR);
    flank.fill(poly("-22,-10 14,-12 8,-1 4,-4 0,0 -4,-3 -9,-1 -22,-3"), SADDLE);
    leg.hang(&body.at(-16, 1), pose, -1.0, 0.0, 0.0);
    leg.hang(&body.at(8, 1), pose, 1.0, 0.5, 0.0);
    body.solid(poly("18,-12 8,-14 10,-10 3,-9 8,-5 5,-1 11,1 11,7 16,4 19,9 23,0"), FUR);
    let head = body.at(21, -6.0 + pose.fall * 6.0).turn(pose.blend(6, 0, -6) + pose.sway(0.3) * 2.0 - pose.hurt * 16.0);
    head.at(1, 3).turn(pose.blend(4, 22, 38)).solid(poly("-2,-1 11,0 12,-3 14,0 12,3 0,4"), SADDLE);
    head.solid(poly("0,-6 0,-16 6,-5"), SADDLE);
    head.solid("-6,-1 -3,-7 4,-7 9,-3! 18,-1! 17,3! 12,3! 11,6! 9,3! -3,5", FUR).fill("0,-5! 9,-2! 6,1 1,0", 0x38305c);
    head.solid(poly("-6,-3 -8,-16 1,-6"), FUR);
    head.fill(oval(17.5, -0.5, 2, 1.8), INK);
    pose.eye(&head, 4, -1.8, 2.3, BLIGHT_GLOW);
}

pub fn wraith(pen: &Pen, pose: Pose) {
    const SHROUD: Colour = 0xc8e8ff;
    let height = -34.0 + pose.sway(0.0) * 2.5 + pose.fall * 27.0;
    let body =
        pen.at(pose.blend(0, -5, 9) - pose.hurt * 4.0, height).stretch(1.0 + pose.fall * 0.2, 1.0 - pose.fall * 0.72);
    let body = body.turn(pose.blend(4, -12, 18) + pose.stride * 10.0 - pose.hurt * 16.0).alpha(1.0 - pose.fall * 0.4);
    // Inked parts are opaque, so the shroud has only a thin line and fades towards its hem.
    let veil = |outline: Shape| {
        body.alpha(0.75).ring(&outline, 2.8, 0x202858);
        body.field(outline, |x, y| {
            (mix(light(SHROUD, 0.6), 0x84b8f8, ramp(y + x * 0.6, -14, 26)), 0.9 - ramp(y, -6, 32) * 0.5)
        });
    };
    let sleeve = |(x, y): (f32, f32), from: f32| {
        let outline = [
            (from, -9.0),
            (x, y - 2.0),
            (x + 8.0, y - 1.0),
            (x + 3.0, y + 1.0),
            (x + 7.0, y + 5.0),
            (x, y + 3.0),
            (x - 4.0, y + 11.0),
            (from, 3.0),
        ];
        veil(Shape::through(outline).sharp());
    };
    body.alpha(0.35).glow(0, -4, 30, SHROUD);
    sleeve(pose.hand([(20, -5), (18, -24), (27, -6)], 0.0), 5.0);
    let shroud =
        shape("-11,-12 -8,-24 -12,-33! 2,-29 11,-21 12,-8 9,6 5,22! 1,14! -7,29! -8,17! -22,26! -16,14! -24,13! -14,3");
    veil(shroud.warp(|x, y| (x + pose.sway(y / 50.0) * y.max(0.0) * 0.14, y)));
    body.fill("-4,-17 1,-23 8,-20 10,-12 5,-3 -1,-8", 0x1c2450);
    pose.eye(&body, 0.4, -15, 2.2, BLIGHT_GLOW);
    pose.eye(&body, 6.6, -15, -2, BLIGHT_GLOW);
    sleeve(pose.hand([(8, 4), (-20, -22), (20, 4)], 0.0), -7.0);
    pose.smear(&body.at(12, -2), 26.0, SHROUD);
}

pub fn hurler(pen: &Pen, pose: Pose) {
    const HIDE: Colour = 0x5874e8;
    const PALE: Colour = 0xb8c4f0;
    const BOMB: Colour = 0xb458ff;
    let legs = Legs { hip: 23.0, apart: 5.0, thick: 2.0, cloth: dark(HIDE, 0.15), boot: PALE, lunge: 12.0 };
    let body = legs.stand(&pose.topple(pen, 56.0), pose);
    let hand = pose.hand([(-17, -39), (-19, -36), (27, -27)], -2.0);
    let hand = (hand.0 + pose.fall * 12.0, hand.1);
    arm(&body, (2.0, -20.0), hand, 2.0, dark(HIDE, 0.15), PALE);
    let swing = pose.blend(22, 62, -95) + pose.sway(0.3) * 10.0 - pose.fall * 20.0;
    let sling = body.to(hand).turn(swing).weight(0.7);
    sling.cord("0,2 -4,12 | 0,2 4,12", 1, BONE);
    if pose.strike == 0.0 && pose.fall < 0.5 {
        sling.glow(0, 15, 15.0 + pose.wind * 3.0, BLIGHT_GLOW);
        sling.solid(oval(0, 15, 7.5, 7.5), BOMB).spark(0, 14, 3.0 + pose.wind * 1.5, BLIGHT_GLOW);
        sling.cord("-7,18 0,22.5 7,18", 2, LEATHER);
    } else {
        sling.solid(oval(0, 13, 5, 2.6), LEATHER);
    }
    pose.smear(&body.at(10, -20), 27.0, 0xe0b0ff);
    body.weight(0.7).solid(poly("-7,-9 -13,-15 -6,-16 | -5,-19 -7,-28 1,-24 | 3,-25 6,-33 10,-25"), BONE);
    let back = body.solid("-5,3! -8,-10 -3,-22 7,-26 16,-20 14,-12 6,-8 5,3!", HIDE);
    back.line("1,-17 7,-12 | -1,-13 4,-9", 1.2, PALE);
    body.solid(poly("-7,-2 6,-2 6,6 2,4 -1,10 -4,4 -8,6"), LEATHER);
    let head = body.at(20, -17.0 + pose.sway(0.15)).turn(-pose.wind * 14.0 - pose.fall * 45.0);
    head.solid(poly("-4,-4 -11,-14 1,-8"), PALE);
    let face = head.solid("-7,-2 -2,-8 6,-7 10,-2 15,6! 8,5! 3,10 -4,6", PALE);
    face.fill("-3,-5! 9,-3! 8,1 -1,1", 0x24103a);
    face.line("-1,5 7,6", 1.2, INK);
    pose.eye(&head, 3, -1.6, 2.5, BLIGHT_GLOW);
    arm(&body, (7.0, -16.0), pose.hand([(13, 12), (24, 0), (-6, 6)], 6.0), 2.1, HIDE, PALE);
}
