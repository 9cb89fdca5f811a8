//! The camp backdrop: a fire, a tent and the spoils in a clearing. The top and middle are left calm for menus.

use super::scenery::*;
use crate::{
    art::{
        actors::{raider::archer, rig::Pose},
        motifs::*,
        things::{containers, fort, loot},
    },
    paint::*,
};

pub fn paint(pen: &Pen) {
    sky(pen, 0x172848, 0x2f5670);
    moon(&pen.at(1090, 130), 46.0, 0xc8e4ff);
    ridge(pen, 440.0, 190.0, 0x1f3658, 0x2c4e6a);
    keep(&pen.at(800, 352).scale(0.36), 0x1b2c4e, 0xd070e8);
    forest(pen, 450.0, 0.8, 0x182e48);
    mist(pen, 470.0, 0x3a6880);
    forest(pen, 520.0, 1.5, 0x102034);
    clearing(pen);
    for (x, y, size) in [(20, 540, 5.2), (150, 545, 3.6), (1270, 540, 5.0), (1150, 545, 3.4)] {
        pine(&pen.at(x, y).scale(size), 0x0c1626);
    }
    let placed = |x: i32, y: i32, size: f32, gloom: f32| {
        pen.at(x, y + 6).stretch(size, size * 0.3).glow(0, 0, 52, NIGHT);
        pen.at(x, y).scale(size).weight(size * 0.7).wash(0x141c38, gloom)
    };
    fort::tent(&placed(150, 596, 3.2, 0.35));
    fort::tower(&placed(1170, 560, 2.0, 0.5), 0);
    containers::wooden_crate(&placed(1050, 610, 1.7, 0.45));
    containers::keg(&placed(1215, 650, 1.8, 0.45));
    containers::chest(&placed(1110, 664, 1.7, 0.25), 2, false);
    loot::timber(&placed(70, 664, 1.6, 0.35));
    archer(&placed(256, 674, 2.2, 0.08), Pose::default());
    fire(&pen.at(400, 662));
    fireflies(pen, [860, 400, 1260, 640], 16, 0xc8ff8a);
    vignette(pen);
}

fn clearing(pen: &Pen) {
    pen.field("-20,548! 300,528 700,540 1000,526 1300,544! 1300,730! -20,730!", |x, y| {
        let turf = mix(0x16302f, 0x1d3a34, ramp(clouds(x / 130.0, y / 24.0, 99, 1), 0.48, 0.52));
        let firelight = ramp((x - 400.0).hypot((y - 662.0) * 3.0), 430, 0);
        (mix(turf, 0xb8702e, firelight * firelight * 0.85), 1.0)
    });
    let mut dice = Dice::new(8);
    for _ in 0..70 {
        let y = dice.roll(550, 725);
        grass(&pen.at(dice.roll(0, 1280), y).scale((y - 470.0) / 330.0).alpha(0.55), 0x0f2226);
    }
}

fn fire(pen: &Pen) {
    let mut dice = Dice::new(3);
    let hearth = pen.weight(1.4).rough(1);
    let mut stones = |from: usize| {
        for i in from..from + 5 {
            let (x, y) = polar(i as f32 / 10.0 + 0.05, 56.0);
            hearth.solid(rock(&mut dice, x, y * 0.32, 16, 11), 0x8a6c60);
        }
    };
    stones(5);
    hearth.cord("-34,6 26,-16 | 34,6 -24,-16", 12, LEATHER);
    pen.alpha(0.45).glow(0, -40, 230, EMBER);
    flame(&pen.at(0, -4).scale(3.4), 0.15, 0xf5561c, 0xffc23c);
    stones(0);
    fireflies(pen, [-45, -220, 55, -80], 15, 0xffb04a);
}
