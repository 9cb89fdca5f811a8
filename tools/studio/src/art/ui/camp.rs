//! The initial camp backdrop, with a fire and a bedroll. The top and middle have little detail, to suit menus.

use super::scenery::*;
use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::actors::raider::archer, art::actors::rig::Pose};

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
    bedroll(&at_night(&pen.at(540, 706), 1.5, 0.3));
    shadow(&pen.at(290, 690), 100.0);
    archer(&at_night(&pen.at(290, 690), 1.9, 0.08), Pose::default());
    fire(&pen.at(424, 674));
    fireflies(pen, [860, 400, 1260, 640], 16, 0xc8ff8a);
    vignette(pen);
}

/// A pen that enlarges a sprite's drawing for the backdrop, and darkens it by `gloom`.
pub fn at_night<'a>(pen: &Pen<'a>, size: f32, gloom: f32) -> Pen<'a> {
    pen.scale(size).weight(size * 0.7).wash(0x141c38, gloom)
}

pub fn shadow(pen: &Pen, radius: f32) {
    pen.stretch(1, 0.22).glow(0, 0, radius, NIGHT);
}

fn bedroll(pen: &Pen) {
    shadow(pen, 48.0);
    let blanket = pen.solid("-26,-12! 2,-13 24,-12! 33,3! 2,5 -24,4!", 0xa8483e);
    blanket.line("12,-14 19,6 | 18,-14 26,6", 2, PALE_WOOD);
    pen.solid(limb((-25.0, -14.0), (-23.0, -2.0), 6, 7.5), 0xd0bc94);
    pen.solid(oval(-23, -2, 7, 6.5), 0xe0d2b0).line("-23,-2 -21,-4 -19,-1 -23,2 -27,-2 -24,-6", 1, LEATHER);
}

fn clearing(pen: &Pen) {
    pen.field("-20,540! 300,520 700,526 1000,518 1300,536! 1300,730! -20,730!", |x, y| {
        let turf = mix(0x16302f, 0x1d3a34, ramp(clouds(x / 130.0, y / 24.0, 99, 1), 0.48, 0.52));
        let firelight = ramp((x - 424.0).hypot((y - 674.0) * 3.0), 430, 0);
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
    fireflies(pen, [-45, -200, 55, -80], 15, 0xffb04a);
}
