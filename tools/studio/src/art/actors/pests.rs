//! Wild things that give a raider away or rob one: the magpie and the shrieker.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn magpie(pen: &Pen, pose: Pose) {
    const BLACK: Colour = 0x464858;
    const SHEEN: Colour = 0x38549c;
    const DOWN: Colour = 0xf4f4f8;
    // Both feet leave the ground together, once in each cycle.
    let hop = wave(pose.phase * 0.5) * pose.stride * 10.0 + wave(pose.fall * 0.5) * 7.0;
    let ground = pen.at(pose.hurt * -3.0, -hop);
    let pitch = pose.blend(0, -16, 38) + pose.sway(0.0) * pose.stride * 7.0 - pose.hurt * 14.0 + pose.fall * 24.0;
    let body = ground.at(0, -24.0 + pose.fall * 16.0 + pose.sway(0.0) * 0.8).turn(pitch);
    for (x, shade) in [(5.0, 0.3), (-3.0, 0.0)] {
        let leg = ground.at(x, -15.0 + pose.fall * 3.0).turn(hop * 3.0 + pose.fall * 150.0).weight(0.8);
        leg.cord(poly("0,0 -2,7 0,14 6,15 | 0,14 -4,15"), 2, dark(0xc89858, shade));
    }
    let tail = body.at(-11, 1).turn(14.0 + pose.sway(0.25) * 6.0 - pose.strike * 14.0 - pose.fall * 42.0);
    tail.solid("2,-5! -14,-5 -29,-4! -26,0! -30,3! -14,4 2,5!", SHEEN).line("0,0 -24,0", 1.2, dark(SHEEN, 0.6));
    let breast = body.solid("-17,0 -7,-11 7,-15 16,-6 13,7 1,13 -10,9", BLACK);
    breast.shaded("-12,5 0,-1 11,-2 15,3 6,14 -8,13", DOWN);
    let wing = body.at(5, -8).turn(pose.blend(0, 42, 14) + hop * 3.0 + pose.hurt * 40.0 - pose.fall * 30.0);
    let feathers = wing.solid("3,0 -4,-4 -15,0 -27,10! -20,10! -21,13! -8,11 0,7", BLACK);
    feathers.fill("-13,2! -8,12! -30,16! -28,6!", SHEEN);
    feathers.fill("2,-1 -5,-3 -14,1! -6,4 0,4", DOWN);
    body.line("5,-13 10,-4 12,3", 2, LEATHER);
    let pouch = body.at(12, 2).turn(pose.sway(0.2) * 10.0 - pitch).weight(0.8);
    pouch.solid(oval(1, -1, 3, 3), GOLD);
    pouch.solid("-4,0! 4,0! 3,3! 7,8 4,13 -4,13 -7,8 -3,3!", 0xb8743c).line("-4,3 4,3", 1.6, RED);
    let head = body.at(pose.blend(13, 10, 19) + pose.fall * 7.0, pose.blend(-19, -21, -13) + pose.fall * 11.0);
    let head = head.turn(pose.sway(0.3) * 5.0 + pose.blend(0, -8, 22));
    let gape = pose.blend(0, 20, 4) + pose.hurt * 22.0;
    head.at(7, 2).turn(gape).solid(poly("0,-1 13,0 0,4"), dark(STEEL, 0.3));
    head.solid("6,-4! 15,-2 22,2! 6,3!", STEEL);
    head.solid("-10,2 -9,-5! -14,-9! -7,-8! -8,-13! -1,-10 7,-7 10,1 4,9 -5,9", BLACK);
    head.fill(oval(2.4, -1.4, 4.8, 4.4), DOWN);
    if pose.fall > 0.5 {
        pose.eye(&head, 2.4, -1.4, 3, INK);
    } else {
        head.fill(oval(3.6, -1, 2.2, 2.4 - pose.hurt * 1.6), INK);
        head.line("-3,-6.4 8,-3.4", 2.4, BLACK);
    }
    head.at(22, 3).alpha(pose.flash).fill(star(4, 8, 2), FLAME);
}

pub fn shrieker(pen: &Pen, pose: Pose) {
    const FLESH: Colour = 0xe8e2c8;
    const CAP: Colour = 0xb4dcc8;
    for side in pen.both_sides() {
        side.solid("4,-9! 14,-5 25,1! 15,1! 16,5! 4,2!", dark(FLESH, 0.3));
    }
    mushroom(&pen.at(-22, 0).scale(0.6).weight(0.7), CAP);
    // It is rooted, so the walk cycle sways it instead.
    let lean = pose.sway(0.0) * (2.0 + pose.stride * 7.0) + pose.blend(0, -5, 4) - pose.hurt * 11.0;
    let swell = pose.blend(1, 1.3, 0.98) + pose.sway(0.25) * 0.025;
    let tall = pose.blend(1, 0.96, 1.16) - pose.fall * 0.62;
    let body = pen.stretch(swell + pose.fall * 0.1, tall).turn(lean + pose.fall * 14.0);
    let stalk = body.solid("-11,-46! 11,-46! 15,-28 17,-11 11,1 0,3 -11,1 -16,-11 -14,-28", FLESH);
    stalk.line("-11,-26 -12,-14 -9,-3", 1.1, dark(FLESH, 0.4));
    let gape = pose.blend(5.5, 1.8, 11) + pose.hurt * 2.0;
    let lips = oval(3, -14, pose.blend(11, 7, 11.5), gape);
    let mouth = body.weight(0.8).solid(lips, 0x4a1428);
    mouth.fill(oval(3, -14.0 + gape, 6.5, gape * 0.55), 0xe0587c);
    mouth.at(3, -14.0 - gape).fill(poly("-9,0 -7,6 -4,1 -2,4.6 0,0 2,4.6 4,1 7,6 9,0"), WHITE);
    if pose.fall > 0.5 {
        pose.eye(&body, 3, -31, 5, INK);
    } else {
        let eye = body.at(3, -32).stretch(1, 1.0 - pose.hurt * 0.6);
        let white = eye.weight(0.8).solid(oval(0, 0, 7, 6.4), WHITE);
        let iris = white.at(1.0 + pose.sway(0.25) * 1.8, 0.4).scale(pose.blend(1, 0.75, 0.6));
        iris.fill(oval(0, 0, 4.4, 4.4), RED);
        iris.fill(oval(0, 0, 2.2, 2.2), INK);
    }
    let crown = body.at(0, -44.0 - pose.strike * 2.0).turn(pose.sway(0.2) * 3.0 + pose.fall * 8.0);
    let gills = crown.solid(oval(0, 0, 24, 4.6), 0x9c8498);
    gills.line("-18,4 -13,-2 | -8,5 -6,-2 | 8,5 6,-2 | 18,4 13,-2", 1, INK);
    let cap = crown.solid("-28,1! -22,-11 -9,-19 7,-19 21,-12 28,1! 14,-3 -14,-3", CAP);
    for (x, y, size) in [(-15, -9, 3.6), (-2, -14, 4.4), (12, -10, 3.8), (21, -4, 2.0)] {
        cap.fill(oval(x, y, size, size * 0.7), 0x58988c);
    }
    for radius in [24, 32, 40] {
        let scream = pen.at(4, -20).alpha(pose.strike).scale(radius as f32 - pose.flash * 3.0);
        scream.line("0.9,-0.4 1,0 0.9,0.4", 2.2 / radius as f32, 0xfff3c8);
    }
}
