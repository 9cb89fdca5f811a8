//! Mossback, the forest's boss: a boar so old that a hillside grows on it.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

const HIDE: Colour = 0x7c5040;
const BRISTLE: Colour = 0x4a3038;
const MOSS: Colour = 0x74ac3c;
const RAGE: Colour = 0xffb02e;

pub fn mossback(pen: &Pen, pose: Pose) {
    let hips = pen.at(pose.blend(-34, -30, -27) - pose.hurt * 4.0, -27.0 + pose.bob() + pose.fall * 16.0);
    // It rears about its hips, so its hind legs stay on the ground.
    let pitch = pose.blend(0, -33, 5) + pose.sway(0.1) * pose.stride * 3.0 - pose.hurt * 4.0;
    let body = hips.turn(pitch).stretch(1, 1.0 - pose.fall * 0.18).at(28, -11);
    let leg = Haunch { length: 27.0, thick: 7.0, hide: HIDE, foot: 0x3a3040 };
    leg.hang(&hips.at(11, -2), pose, -1.0, 0.5, 0.4);
    leg.hang(&body.at(27, 10).turn(pose.wind * -35.0), pose, 1.0, 0.0, 0.4);
    body.at(-44, -4).cord(pose.flutter("2,0 -6,-1 -9,6 -8,12"), 2.6, BRISTLE);
    hillside(&body, pose);
    body.solid(poly("-38,14 -33,27 -26,21 -19,30 -12,23 -4,31 2,24 10,31 16,23 26,28 34,12"), BRISTLE);
    let flank = body.rough(0.8).solid("-46,2 -40,-18 -18,-30 8,-38 30,-30 42,-8 36,17 12,23 -16,21 -38,18", HIDE);
    flank.line("-12,4 -15,12 | -5,6 -8,15 | 2,5 0,12", 1.3, BRISTLE);
    leg.hang(&hips.at(-2, 0), pose, -1.0, 0.0, 0.0);
    leg.hang(&body.at(14, 11).turn(pose.wind * -12.0), pose, 1.0, 0.5, 0.0);
    let cape = "-48,-3! -42,-21 -18,-33 8,-41 31,-33 38,-19! 30,-13 25,-19! 19,-6 12,-15! 4,-2 -3,-13! -11,-3 -18,-12! -27,0 -33,-9! -41,2";
    let moss = body.rough(1.4).solid(cape, MOSS);
    for (x, y) in [(-32, -18), (-9, -22), (3, -31), (17, -24)] {
        moss.at(x, y).fill("-3,0! -4,-4! -1,-1! 0,-6! 1,-1! 4,-4! 3,0!", light(MOSS, 0.45));
    }
    body.rough(1).weight(0.8).solid(poly("-26,-20 -24,-28 -16,-31 -10,-25 -13,-19"), STONE);
    mushroom(&body.at(-36, -19).turn(-30).scale(0.7).weight(0.7), 0xe0583c);
    mushroom(&body.at(8, -20).turn(8).scale(0.55).weight(0.7), 0xe0583c);
    let nod = pose.blend(6, -4, 10) + pose.sway(0.3) * 2.0 - pose.hurt * 12.0;
    head(&body.at(33, -2.0 + pose.fall * 5.0).turn(nod), pose);
    for side in pen.at(22, 2).alpha(pose.flash).both_sides() {
        side.fill(poly("8,3 50,2 38,-2 47,-10 32,-6 34,-14 22,-3"), 0xfff0c8);
    }
}

/// The standing stones and saplings on its back.
fn hillside(body: &Pen, pose: Pose) {
    for (x, y, lean, size) in [(-29, -24, -22.0, 0.85), (21, -33, 14.0, 0.7)] {
        let sapling = body.at(x, y).turn(lean + pose.sway(0.3) * 4.0 - pose.fall * 30.0).scale(size).weight(0.8);
        sapling.cord("0,2 -1,-10 1,-22 | -1,-10 7,-16", 3, WOOD);
        for (x, y, turn) in [(7, -16, -15), (0, -14, -165), (1, -21, -145), (1, -21, -40), (1, -22, -92)] {
            leaf(&sapling.at(x, y).turn(turn).stretch(0.7, 0.95), 0xa4d44c);
        }
    }
    for (x, y, lean, size, glyph) in [(-13, -29, -15, 0.75, 3), (3, -35, -2, 1.0, 2)] {
        let stone =
            body.at(x, y).turn(lean).scale(size).rough(1).solid(poly("-9,4 -10,-17 -4,-26 6,-24 10,-14 9,4"), 0xa0a0a8);
        let carving = stone.at(0, -14).scale(0.85).alpha(1.0 - pose.fall);
        carving.alpha(0.4 + pose.wind * 0.6).glow(0, 0, 13, RAGE);
        carving.line(rune(glyph), 1.9, FLAME);
    }
}

fn head(pen: &Pen, pose: Pose) {
    pen.solid(poly("2,-22 -6,-27 -9,-20 -19,-21 -16,-12 -24,-7 -17,-1 -22,8 -14,10 -15,20 -6,18 -2,27 6,18"), BRISTLE);
    pen.solid("3,-18! 8,-27 16,-31! 15,-14!", dark(HIDE, 0.3));
    tusk(&pen.at(15, 3).turn(-14).scale(0.8), dark(BONE, 0.2));
    let jaw = pen.at(4, 13).turn(pose.blend(0, 24, 6) + pose.hurt * 14.0);
    jaw.fill(poly("0,-6 24,-8 25,2 0,3"), 0x8e1f35);
    jaw.solid("-6,-1! 27,1! 22,8 4,9", dark(HIDE, 0.25));
    let face = pen.rough(0.6).solid("-13,-9 -3,-21 11,-18 21,-7! 33,-3! 34,13! 20,14 2,17 -11,9", light(HIDE, 0.12));
    face.line("21,-6 19,-1 | 26,-4 24,1", 1.3, BRISTLE);
    face.fill("1,-14! 18,-6! 13,0 4,-2", BRISTLE);
    face.line("2,-19 5,-13 | 10,1 12,6", 1.3, 0xe0a090);
    pen.solid(oval(33, 5, 5.5, 9), 0xd08880).line("31.5,3 31.5,7 | 35.5,3 35.5,7", 1.9, 0x4a2030);
    pen.at(-4, -13)
        .turn(pose.sway(0.2) * 4.0 - pose.fall * 40.0)
        .solid("5,0! 0,-11 -12,-17! -11,-4 -3,4!", HIDE)
        .fill("0,-1! -9,-12! -7,-2", 0xc07870);
    pose.eye(pen, 9.5, -6, 4, mix(RAGE, 0xff3c24, pose.wind + pose.strike));
    tusk(&pen.at(13, 13).turn(8), BONE);
}

/// A tusk that sweeps right and up from the origin.
pub fn tusk(pen: &Pen, colour: Colour) {
    let ivory = pen.solid("-2,-4! 10,-1 22,-5 28,-15 27,-30! 35,-16 32,0 18,9 5,8 -3,3!", colour);
    ivory.line("4,-3 2,7 | 9,-1 8,9", 1, dark(colour, 0.45));
}
