//! Things that float: the emberball and the sentinel.

use super::rig::*;
use crate::{art::motifs::*, paint::*};

pub fn emberball(pen: &Pen, pose: Pose) {
    const COAL: Colour = 0x54343c;
    let life = 1.0 - pose.fall;
    let size = pose.blend(1, 1.18, 0.92) - pose.fall * 0.2;
    let height = -7.0 - life * 19.0 + pose.sway(0.0) * 2.4;
    let body = pen.at(pose.blend(0, -4, 6) - pose.hurt * 5.0, height).scale(size);
    let body = body.stretch(1.0 + pose.strike * 0.15, 1.0 - pose.fall * 0.25 - pose.hurt * 0.12);
    if life > 0.1 {
        let mane = body.turn(-10.0 - pose.stride * 28.0 - pose.strike * 25.0).scale(life.sqrt());
        flame(&mane.at(-1, 17).stretch(2.4, 1.95), pose.phase, 0xf5481e, 0xffa72e);
        for (x, lean, size) in [(-9, -28, 1.0), (8, 20, 0.95), (0, 0, 1.2)] {
            flame(&mane.at(x, -4).turn(lean).scale(size), pose.phase + x as f32 * 0.04 + 0.4, 0xff8a24, FLAME);
        }
        for i in 0..3 {
            let rise = (pose.phase + i as f32 / 3.0).fract();
            mane.spark(i as f32 * 13.0 - 14.0, -22.0 - rise * 20.0, 1.9 - rise * 1.2, FLAME);
        }
    }
    let heat = mix(0x3a2630, mix(0xffb52e, 0xfff6c0, pose.wind), life);
    let head = body.turn(pose.fall * -30.0);

    let crust = head.solid(poly("-16,-3 -11,-12 -1,-16 10,-13 16,-4 15,7 7,15 -4,16 -13,10"), COAL);
    crust.alpha(life * 0.8).glow(3, 12, 19, 0xf5481e);
    crust.line(poly("-16,0 -11,1 -8,7 -10,12 | -2,-16 0,-11 -3,-8 | 0,-11 5,-10"), 1.4, heat);
    let gape = 1.0 + pose.blend(0, 0.4, 0.8);
    let grin = poly("-4,0 -1,2 2,0 5,2.5 8,0 11,2 14,-1 11,6 8,4.5 5,7.5 2,5 -1,6").warp(|x, y| (x, 4.0 + y * gape));
    crust.fill(grin, heat);
    pose.eye(&head, -1, -3, 4, FLAME);
    pose.eye(&head, 10, -3, -3.3, FLAME);
    pose.charge(&head.at(19, 7), 8.0, EMBER);
}

pub fn sentinel(pen: &Pen, pose: Pose) {
    const GRANITE: Colour = 0x9a927f;
    const GAZE: Colour = 0xff3d5e;
    let (pen, life) = (pen.rough(1), 1.0 - pose.fall);
    let drop = pose.fall * pose.fall;
    pen.solid(poly("-27,3 -24,-9 -13,-13 14,-13 25,-9 28,3 14,8 -13,8"), dark(GRANITE, 0.25));
    let plinth = pen.solid(poly("-17,-5 -13,-22 13,-22 17,-5 0,-1"), GRANITE);
    plinth.at(0, -11).line(rune(6), 1.8, mix(INK, GAZE, life));
    pen.alpha(life).stretch(1, 0.6).glow(0, -42, 18, GAZE);
    let hover = pose.sway(0.0) * 2.0 - 58.0 - pose.wind * 3.0;
    let head = pen.at(pose.blend(0, 0, -6) - pose.hurt * 4.0 + drop * 6.0, hover + drop * 41.0);
    for (i, side) in head.both_sides().iter().enumerate() {
        let spread = pose.blend(27, 35, 30) + drop * 6.0;
        let wing = side.at(spread, pose.sway(0.25 + i as f32 * 0.3) * 2.5 + drop * 14.0);
        let wing = wing.turn(pose.blend(6, 26, -6) + drop * 60.0);
        wing.solid(poly("-3,-12 3,-25 8,-6 4,13 -1,19 -4,4"), GRANITE).line("2,-11 2,7", 1.8, mix(INK, GAZE, life));
    }
    let head = head.turn(pose.hurt * -12.0 + drop * 68.0).scale(1.0 - drop * 0.15);
    head.solid(poly("-13,-20 -15,-33 -7,-27 0,-40 7,-27 15,-33 13,-20"), GOLD);
    let face = head.solid(poly("-14,-24 14,-24 21,-6 17,14 0,29 -17,14 -21,-6"), GRANITE);
    face.line(
        poly("-20,-10 -8,-17 8,-17 20,-10 | -12,14 0,20 12,14 | 0,20 0,29 | -9,-24 -7,-17"),
        1.4,
        dark(GRANITE, 0.65),
    );
    face.alpha(0.85).fill("-21,-6! -16,-21! -10,-22 -13,-14 -16,-10", 0x5f8a4a);
    let open = (pose.blend(0.85, 1.15, 1) - pose.hurt * 0.5) * life.max(0.25);
    let lids = shape("-15,0! -7,-9 2,-11 10,-8 17,0! 10,8 2,10 -7,8").warp(|x, y| (x, y * open - 1.0));
    head.ring(&lids, 3.6, GOLD);
    head.fill(&lids, 0x240d1c);
    let look = 2.0 + pose.sway(0.0) * 3.0 * (1.0 - pose.wind) + pose.wind * 2.0;
    let iris = head.within(lids).alpha(life);
    iris.spark(look, -1, 8, GAZE);
    iris.fill(oval(look + 0.5, -1, 1.7, 6.4), INK);
    head.alpha(life * 0.35).glow(look, -1, 24, GAZE);
    pose.charge(&head.at(9, -1), 12.0, GAZE);
}
