//! Those who look after a lair and its guards: the shaman, the beater, the mourner and the rearguard.

use super::{goblin_head, rig::*};
use crate::{art::motifs::*, paint::*};

pub fn shaman(pen: &Pen, pose: Pose) {
    const SKIN: Colour = 0x8a5a48;
    const JADE: Colour = 0x22c080;
    const STRAW: Colour = 0xd8c078;
    let legs = Legs { hip: 14.0, apart: 4.5, thick: 2.3, cloth: SKIN, boot: SKIN, lunge: -4.0 };
    let body = legs.stand(&pose.topple(pen, 62.0), pose);
    let hand = pose.hand([(22, -9), (25, -27), (24, -26)], -2.0);
    let staff = body.to(hand).turn(pose.blend(5, 8, 8) + pose.hurt * 8.0 - pose.fall * 14.0);
    staff.cord("0,20 1,0 0,-20", 2.8, WOOD);
    for (x, lag) in [(-6.0, 0.2), (7.0, 0.45)] {
        let charm = staff.at(x, -22).turn(pose.sway(lag) * 16.0 - x * pose.strike * 6.0).weight(0.6);
        charm.line("0,0 0,7", 1.2, BONE);
        charm.solid(poly("0,5 3,9 0,14 -3,9"), JADE);
    }
    let crook = staff.at(0, -28);
    crook.cord("-5,-7 -8,0 -5,6 0,8 5,6 8,0 5,-7", 2.6, WOOD);
    crook.alpha(1.0 - pose.fall).spark(0, -1, 4, SOUL);
    pose.charge(&crook.at(0, -1), 8.0, SOUL);
    arm(&body, (6.0, -13.0), hand, 2.2, dark(SKIN, 0.15), SKIN);
    let skirt = body.solid(poly("-7,-18 7,-18 13,6 8,3 5,8 1,4 -3,8 -6,3 -13,6"), STRAW);
    skirt.line("-5,-4 -7,4 | 0,-4 1,5 | 5,-4 8,4", 1, dark(STRAW, 0.5));
    for (x, y) in [(-7, -5), (0, -3), (7, -5)] {
        body.weight(0.5).solid(oval(x, y, 2.6, 2.6), JADE);
    }
    arm(&body, (-7.0, -13.0), pose.hand([(-14, -4), (-19, -18), (-20, -22)], 5.0), 2.2, SKIN, SKIN);
    let head = body.at(0, -28.0 + pose.sway(0.15)).turn(pose.sway(0.3) * 3.0);
    for (index, angle) in [-190, -160, -60, -128, -94].into_iter().enumerate() {
        let plume = head.at(0, -5).turn(angle as f32 + pose.sway(index as f32 * 0.1) * 4.0).at(6, 0);
        leaf(&plume.scale(1.05 - pose.fall * 0.2), [JADE, dark(JADE, 0.25)][index % 2]);
    }
    let mask = head.solid("1,-17 10,-12 13,0 9,12 2,19! -6,12 -10,0 -8,-12", 0xf4ecd4);
    mask.fill(poly("-2,-18 5,-18 2,-6"), RED);
    mask.line("-10,4 -4,6 | -9,8 -4,10 | 13,4 8,6 | 12,8 8,10", 1.8, JADE);
    mask.fill("-8,-7! 0,-3! -1,2 -6,1 | 4,-3! 12,-7! 11,1 6,2", INK);
    mask.fill(oval(2, 10, 2.4, pose.blend(2, 3.4, 4.2)), 0x8a2030);
    pose.eye(&head, -3.4, -1.6, 2.4, SOUL);
    pose.eye(&head, 7.6, -1.6, -2.2, SOUL);
}

pub fn beater(pen: &Pen, pose: Pose) {
    const SKIN: Colour = 0x93c63e;
    const SMOCK: Colour = 0x3c68d0;
    const FELT: Colour = 0x9a6a40;
    let legs = Legs { hip: 12.0, apart: 7.5, thick: 4.0, cloth: 0x5a4838, boot: 0x3c3340, lunge: 10.0 };
    let body = legs.stand(&pose.topple(pen, 56.0), pose);
    let hand = pose.hand([(25, -12), (22, -25), (17, -10)], -2.0);
    pose.smear(&body.at(12, -20), 36.0, 0xe4f4b8);
    let pole = body.to(hand).turn(pose.blend(6, -12, 38) + pose.hurt * 8.0 - pose.fall * 16.0);
    pole.cord("0,19 0,-37", 3.2, PALE_WOOD);
    let swing = pose.blend(150, -72, 112) + pose.sway(0.3) * 7.0 - pose.flash * 14.0 + pose.fall * 10.0;
    let swingle = pole.at(0, -38).turn(swing);
    swingle.cord("0,0 0,-6", 1.6, STEEL);
    swingle.solid(limb((0.0, -8.0), (0.0, -25.0), 2.8, 4), WOOD).line("-5,-11 5,-11 | -5,-23 5,-23", 2.2, STEEL);
    for (x, y, angle) in [(36, -2, -50), (42, 6, 10), (28, 6, -130)].into_iter().filter(|_| pose.strike > 0.0) {
        let flung = body.at(x, y as f32 - (1.0 - pose.strike) * 14.0).turn(angle as f32 - pose.flash * 40.0);
        leaf(&flung.scale(0.45).weight(0.4), 0x5cb848);
    }
    arm(&body, (10.0, -17.0), hand, 3.6, dark(SMOCK, 0.2), SKIN);
    let smock = body.solid("-11,-23 10,-23 17,-10 16,4! 0,6 -17,4! -18,-10", SMOCK);
    smock.alpha(0.4).line("-9,-24 -11,6 | 0,-24 0,6 | 9,-24 11,6 | -19,-13 19,-13", 1.6, light(SMOCK, 0.8));
    smock.line("-19,-3 0,-1 19,-3", 4.4, LEATHER);
    smock.ring(rect(2, -4, 6, 5), 1.5, GOLD);
    arm(&body, (-13.0, -16.0), pose.hand([(-18, -3), (-20, -10), (-20, -8)], 5.0), 3.6, SMOCK, SKIN);
    let head = body.at(2, -28.0 + pose.sway(0.15) * 0.8).scale(0.88);
    goblin_head(&head, pose);
    for (x, flip) in [(-8, 1), (13, -1)] {
        head.at(x, 4).stretch(flip, 1).weight(0.7).solid("0,-2! -5,3 -4,10! 0,9! 3,13! 4,5", 0xd8702c);
    }
    let hat = head.at(0, -9).turn(-4.0 - pose.hurt * 8.0);
    hat.solid("-13,0! -11,-12 0,-16 10,-12 13,0!", FELT).line("-14,-4 14,-4", 3.6, RED);
    hat.solid("-23,1! -10,-3 10,-3 22,0! 10,3 -10,3", light(FELT, 0.15));
}

pub fn mourner(pen: &Pen, pose: Pose) {
    const ROBE: Colour = 0x742c4c;
    const VEIL: Colour = 0xcfc8d8;
    const HAND: Colour = 0xb8c8c4;
    // It dies by sinking into its robe.
    let heap = pen.at(pose.hurt * -3.0, 0).stretch(1.0 + pose.fall * 0.25, 1.0 - pose.fall * 0.62);
    let hem = shape("-8,-38! 9,-38! 13,-20 19,1! 11,-1! 6,3! -1,0! -8,3! -14,0! -25,2! -15,-18");
    let drag = |x: f32, y: f32| (x + pose.sway(x / 50.0) * ramp(y, -22, 0) * (0.8 + pose.stride * 2.6), y);
    let robe = heap.solid(hem.warp(drag), ROBE);
    robe.line("-6,-24 -11,0 | 6,-22 9,0", 1.2, dark(ROBE, 0.6));
    robe.line("-25,-6 0,-4 20,-6", 2, VEIL);
    let lean = pose.blend(7, -6, -12) + pose.stride * 5.0 - pose.hurt * 16.0 + pose.fall * 24.0;
    let body = heap.at(0, -22.0 + pose.bob() * 0.6).turn(lean);
    let hand = pose.hand([(24, -9), (24, -32), (29, -30)], -2.0);
    arm(&body, (6.0, -10.0), hand, 3.0, dark(ROBE, 0.15), HAND);
    let swing = pose.blend(0, -70, -20) - pose.flash * 50.0 + pose.sway(0.3) * 10.0;
    let bell = body.to(hand).turn(swing - lean);
    bell.solid(oval(pose.sway(0.45) * 2.0, 17, 2.4, 2.4), IRON);
    bell.solid("0,2 5,5 6,11 9,16! -9,16! -6,11 -5,5", GOLD).line("-8,12.6 8,12.6", 1.2, dark(GOLD, 0.5));
    body.solid("-9,-16! 9,-16! 13,-1! 5,-4! 0,2! -6,-3! -15,1!", light(ROBE, 0.1));
    let head = body.at(2, -23.0 + pose.sway(0.15) * 0.8).turn(pose.blend(6, -6, -14));
    head.at(-7, -8).solid(pose.flutter("4,-5! -6,0 -12,14 -18,28! -11,25! -7,30! 0,14"), 0x40344c);
    let hood = head.solid("-3,-20! 8,-14 14,-3 12,9 0,12 -11,8 -13,-4 -10,-13", ROBE);
    hood.fill(oval(4, -1, 8.6, 10.5), INK);
    let billow = pose.blend(0, 1, 5) + pose.sway(0.3);
    let lace = shape("-4,-6! 4,-9 12,-6! 13,6 13,19! 9,16! 5,22! 1,16! -4,19! -5,6");
    let veil = head.weight(0.7).solid(lace.warp(|x, y| (x + billow * ramp(y, 0, 20), y)), VEIL);
    veil.line("-3,-3 -1,-1 2,-2.4 | 6,-2.4 9,-1 11,-3", 1.8, INK);
    veil.line("-1,1 -1.4,9 | 9.4,1 10,9", 1.5, 0x4c8ce0);
    veil.fill(oval(4.4, 7, pose.blend(1.4, 2.2, 3), pose.blend(1.2, 3.4, 5.4)), 0x30142c);
    arm(&body, (-7.0, -10.0), pose.hand([(-3, 1), (-16, -10), (-19, -16)], 1.0), 2.8, ROBE, HAND);
    for radius in [15, 22] {
        let peal = body.at(hand.0 + 1.0, hand.1 + 5.0).alpha(pose.strike).scale(radius);
        peal.line("0.75,-0.55 1,0.05 0.8,0.6", 2.0 / radius as f32, 0xfff3c8);
    }
}

pub fn rearguard(pen: &Pen, pose: Pose) {
    const ASH: Colour = 0x9c9894;
    const SOOT: Colour = 0x57535a;
    let legs = Legs { hip: 22.0, apart: 4.0, thick: 2.3, cloth: SOOT, boot: ASH, lunge: 12.0 };
    let body = legs.stand(&pose.topple(pen, 72.0), pose);
    body.at(-4, -19).solid(pose.flutter("2,-1! -7,2 -13,14 -17,28! -11,25! -7,29! 0,18"), SOOT);
    let coat = body.solid("-7,-20! 7,-20! 6,-5 8,6! -8,6! -6,-5", ASH);
    coat.line("-8,-14 8,-14 | -8,-9 8,-9", 1, dark(ASH, 0.5));
    coat.line("-9,-3 9,-3", 3, 0x3a3038);
    let head = body.at(0, -27.0 + pose.sway(0.15) * 0.7);
    head.solid("-8,-4! 9,-4! 9,4 4,10! -8,7!", ASH).fill(poly("-4,-4 10,-4 10,2 5,2 4,8 2,2 -4,2"), INK);
    pose.eye(&head, 0, -0.6, 2.1, EMBER);
    pose.eye(&head, 6.6, -0.6, -1.9, EMBER);
    let helm = head.solid("-12,-1! -8,-8 -3,-15 -1,-26! 3,-15 8,-8 13,-3! 0,-4.4", light(ASH, 0.2));
    helm.line("-1,-24 1,-4", 1.1, dark(ASH, 0.5));
    let hand = pose.hand([(-10, -3), (-15, -12), (4, -10)], 4.0);
    dagger(&body.to(hand).turn(pose.blend(105, -8, -12) - pose.fall * 15.0).scale(0.8).weight(0.8));
    arm(&body, (-5.0, -16.0), hand, 2.2, SOOT, ASH);
    let guard = body.at(pose.blend(17, 13, 24) - pose.fall * 12.0, -4.0 - pose.wind * 4.0 + pose.sway(0.2));
    let shield = guard.turn(pose.blend(0, 6, -12) + pose.stride * (pose.sway(0.25) * 3.0 - 5.0));
    let outline = "-9,-19! 0,-24! 9,-19! 9,17! 0,23! -9,17!";
    shield.solid(outline, light(ASH, 0.3));
    let field = shield.stretch(0.7, 0.87).shaded(outline, SOOT);
    field.line(poly("-9,-4 0,-12 9,-4 | -9,8 0,0 9,8"), 4, EMBER);
    shield.alpha(pose.flash).line("13,-14 18,-18 | 14,0 20,0 | 13,14 18,18", 2, WHITE);
}
