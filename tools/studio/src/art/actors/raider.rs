//! The raider: a teal hood, a long red scarf, a bow and a dagger.

use super::rig::*;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

const SCARF: Colour = 0xf04a3e;
const TUNIC: Colour = 0x4a6492;
const GLOVE: Colour = 0xb9794a;
const NEAR_SHOULDER: (f32, f32) = (-7.0, -13.0);
const FAR_SHOULDER: (f32, f32) = (6.0, -17.0);

pub fn sheet() -> Sheet {
    let rest = Pose::default();
    actor("raider", archer)
        .clip("draw", 5, 8, |pen, f| archer(pen, Pose { wind: 0.2 + f.progress * 0.8, phase: f.phase, ..rest }))
        .clip("dash", 3, 16, |pen, f| dash(pen, f.progress))
        .clip("stab", 4, 16, |pen, f| {
            stab(pen, f.index.checked_sub(1).map_or(Pose { wind: 1.0, ..rest }, Pose::blow));
        })
        .clip("swig", 4, 8, |pen, f| swig(pen, [0.3, 0.85, 1.0, 0.7][f.index]))
        .clip("crack", 4, 8, |pen, f| crack(pen, f.phase))
}

/// The hood and face, about the middle of the head.
pub fn head(pen: &Pen, pose: Pose) {
    let hood = pen.solid("-24,-9! -15,-14 -4,-18 8,-16 16,-8 20,-1! 16,7 10,13 -4,14 -14,9 -16,-2!", TEAL);
    hood.line("-15,-3 -11,-8 -5,-11", 1.2, dark(TEAL, 0.45));
    let opening = "-4,3 0,-5 9,-8 18,-2! 15,7 9,12 0,11";
    pen.ring(opening, 3, light(TEAL, 0.55));
    pen.fill(opening, 0x120f24);
    pose.eye(pen, 3.5, 1.5, 3.1, 0xffe9a0);
    pose.eye(pen, 12.5, 1.5, -2.6, 0xffe9a0);
}

/// Everything but the arms. Returns the pen at the hips.
fn figure<'a>(pen: &Pen<'a>, pose: Pose, lunge: f32, nod: f32) -> Pen<'a> {
    let legs = Legs { hip: 21.0, apart: 5.0, thick: 3.8, cloth: 0x424a70, boot: 0x8d5636, lunge };
    let pen = pose.topple(pen, 76.0);
    let back = pen.at(pose.blend(0, -5, lunge * 0.6) + pose.stride * 2.0 - pose.hurt * 5.0, pose.bob() - 43.0);
    let lift = pose.stride * 24.0 + pose.hurt * 12.0 - pose.fall * 20.0;
    let cloak = pose.flutter("4,-2! -10,0 -19,14 -26,33! -18,30! -13,36! -6,31! 1,35! 8,24");
    back.turn(lift).solid(cloak, dark(TEAL, 0.33));
    let body = legs.stand(&pen, pose);
    let quiver = body.at(-11, -16).turn(-32);
    quiver.solid(poly("-4,-10 -6,-19 -2,-16 0,-21 2,-16 6,-19 4,-10"), BONE);
    quiver.solid(slab(-4, -11, 8, 22, 2), LEATHER).line("-4,-8 4,-8", 2, GOLD);
    let tunic = body.solid("-9,-22! 9,-22! 11,-10 10,-3 12,5! 2,3! -1,6! -12,5! -10,-4 -11,-12", TUNIC);
    tunic.line("-9,-20 10,-5", 3.4, GLOVE);
    tunic.line("-12,-3 12,-3", 4.4, LEATHER);
    body.solid(slab(2, -5.5, 5.5, 5, 1), GOLD);
    let tail = pose.flutter("0,-3! -12,-5 -23,-3 -35,-5! -30,0! -34,4! -22,4 -11,2 0,4!");
    body.at(-5, -22).turn(lift * 1.3 - 28.0 - pose.fall * 20.0).solid(tail, SCARF);
    body.solid("-14,-24! 12,-24! 13,-16 6,-13! -2,-16! -8,-10! -15,-14", TEAL);
    head(&body.at(1, -36.0 + pose.sway(0.15) * 0.7).turn(nod - pose.hurt * 10.0), pose);
    body.solid("-12,-26! 0,-24 14,-26! 13,-21 4,-16! -10,-20", SCARF).line("-8,-23 2,-20.5 9,-22", 1, dark(SCARF, 0.5));
    body
}

pub fn archer(pen: &Pen, pose: Pose) {
    let body = figure(pen, pose, -4.0, 0.0);
    let raised = ramp(pose.wind + pose.strike, 0, 0.5);
    let grip = (20.0 + raised * 8.0 + pose.sway(0.75) * pose.stride * 3.0, -4.0 - raised * 10.0 - pose.hurt * 6.0);
    arm(&body, FAR_SHOULDER, grip, 3.0, dark(TUNIC, 0.2), GLOVE);
    let aimed = body.to(grip).turn(42.0 * (1.0 - raised) + pose.wind * 10.0);
    bow(&aimed, 19.0, pose.wind * 15.0, PALE_WOOD);
    let mut hand = pose.hand([(-10, -1), (0, 0), (-12, -18)], 7.0);
    if pose.wind > 0.0 {
        arrow(&aimed.at(10.0 - pose.wind * 17.0, 0).weight(0.7), PALE_WOOD, STEEL, SCARF);
        hand = (grip.0 - 8.0 - pose.wind * 18.0, grip.1 - pose.wind * 3.0);
    }
    arm(&body, NEAR_SHOULDER, hand, 3.2, TUNIC, GLOVE);
    aimed.alpha(pose.flash).line("8,-6 16,-9 | 9,0 20,0 | 8,6 16,9", 1.6, WHITE);
}

fn dash(pen: &Pen, progress: f32) {
    let pose = Pose { stride: 1.5, phase: 0.42 + progress * 0.12, ..Pose::default() };
    pen.alpha(0.7 - progress * 0.4).fill("-46,-40! -8,-44! -8,-38! | -50,-22! -8,-26! -8,-20!", AETHER);
    let body = figure(&pen.at(-14, -2).turn(26.0 - progress * 10.0).stretch(1.05, 0.94), pose, 0.0, -20.0);
    arm(&body, NEAR_SHOULDER, (-19.0, -6.0), 3.2, TUNIC, GLOVE);
}

fn stab(pen: &Pen, pose: Pose) {
    let body = figure(pen, pose, 16.0, 0.0);
    let hand = pose.hand([(4, -8), (-18, -16), (21, -17)], 0.0);
    pose.smear(&body.at(10, -16), 34.0, 0xd8fbff);
    dagger(&body.to(hand).turn(pose.blend(0, -30, -14)).scale(0.9));
    arm(&body, NEAR_SHOULDER, hand, 3.2, TUNIC, GLOVE);
}

fn swig(pen: &Pen, tilt: f32) {
    let body = figure(&pen.turn(-5.0 * tilt), Pose::default(), 0.0, -22.0 * tilt);
    let hand = (19.0 + tilt * 3.0, -14.0 - tilt * 19.0);
    arm(&body, FAR_SHOULDER, hand, 3.0, TUNIC, GLOVE);
    flask(&body.at(hand.0 + 1.0, hand.1 - 4.0).turn(-115.0 * tilt).scale(0.5));
    arm(&body, NEAR_SHOULDER, (-11.0, -4.0), 3.2, TUNIC, GLOVE);
}

fn crack(pen: &Pen, phase: f32) {
    let pose = Pose { strike: 0.8 + wave(phase) * 0.2, phase, ..Pose::default() };
    let body = figure(&pen.stretch(1.03, 0.9), pose, 18.0, 6.0);
    let hand = (17.0, -11.0 + wave(phase) * 4.0);
    body.to(hand).turn(wave(phase) * -16.0).cord("-5,-2 15,3 19,-1", 2.8, STEEL);
    arm(&body, NEAR_SHOULDER, hand, 3.2, TUNIC, GLOVE);
    body.alpha(wave(phase)).at(36, -9).fill(star(4, 7, 1.6), FLAME);
}
