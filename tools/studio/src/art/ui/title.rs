//! The title backdrop: the raider on a crag, looking across the valley at the corrupted keep.
//! The middle has little detail, because the logo and the menu go there.

use super::scenery::*;
use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::actors::raider::archer, art::actors::rig::Pose};

pub fn paint(pen: &Pen) {
    sky(pen, 0x27204e, 0x64397e);
    moon(&pen.at(1085, 262), 104.0, 0xd9b8ff);
    ridge(pen, 500.0, 210.0, 0x342a62, 0x583678);
    ridge(pen, 540.0, 140.0, 0x282252, 0x4a2f6e);
    pen.alpha(0.6).glow(1070, 500, 300, 0xc040d8);
    keep(&pen.at(1070, 490).scale(0.95), 0x1a1436, BLIGHT_GLOW);
    tendrils(pen);
    mist(pen, 580.0, 0x8a48b8);
    forest(pen, 620.0, 0.7, 0x201a44);
    mist(pen, 660.0, 0x4a3a88);
    forest(pen, 715.0, 1.15, 0x141230);
    for (x, y) in [(905, 672), (1010, 690), (1190, 664)] {
        let watcher = pen.at(x, y);
        watcher.both_sides().iter().for_each(|side| Pose::default().eye(side, -6, 0, 3.4, 0xff5a3a));
    }
    crag(pen);
    fireflies(pen, [860, 300, 1270, 640], 36, BLIGHT_GLOW);
    fireflies(pen, [20, 380, 400, 660], 14, FLAME);
    vignette(pen);
}

fn tendrils(pen: &Pen) {
    for (x, lean, size) in [(880, -24, 0.8), (940, -12, 1.15), (1200, 14, 1.25), (1258, 20, 0.9)] {
        let root = pen.at(x, 600).turn(lean).stretch(size * (lean as f32).signum(), size);
        let curl = "-16,0! -4,-44 -10,-92 2,-136 24,-146 32,-128! 21,-136 9,-128 5,-92 14,-44 16,0!";
        root.at(-2, -2).fill(curl, 0xb04ad8);
        root.fill(curl, 0x241648);
    }
}

fn crag(pen: &Pen) {
    let stone = pen.rough(0.8).weight(1.8);
    pine(&pen.at(20, 600).scale(5), 0x110f26);
    let cliff = stone.solid(poly("-20,572 90,560 250,566 372,584 340,622 300,640 310,684 262,740 -20,740"), 0x2a2a48);
    cliff.line(poly("250,600 226,650 244,690 | 120,610 140,660 110,720 | 226,650 180,664"), 3, 0x17162c);
    stone.solid("-20,566! 90,553 250,559 378,582! 330,596 290,590 250,604 190,594 130,606 60,596 -20,606!", 0x27504c);
    pen.alpha(0.4).glow(215, 500, 230, 0xffa850);
    pen.at(212, 578).stretch(1, 0.18).glow(0, 0, 110, NIGHT);
    archer(
        &pen.at(212, 578).scale(3.1).weight(2.1).wash(0x2a1c50, 0.06),
        Pose { phase: 0.3, wind: 0.8, ..Pose::default() },
    );
    for (x, y) in [(50, 580), (104, 592), (300, 584), (346, 586)] {
        grass(&pen.at(x, y), 0x3a7060);
    }
}
