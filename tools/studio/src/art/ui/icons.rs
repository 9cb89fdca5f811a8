//! The icons of the HUD and menus.

use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::actors, art::actors::rig::Pose, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    let icon = |name, paint: fn(&Pen)| Sheet::centred("icons", name, 64, 64).still(paint);
    let glyph = |name, outline: &str, colour| {
        Sheet::centred("icons", name, 64, 64).still(|pen| drop(pen.weight(1.15).solid(outline, colour)))
    };
    vec![
        glyph("icon_power", "3,-27! 14,-27! 6,-7! 18,-7! -9,27! -2,4! -16,4!", 0xffd23c),
        glyph("icon_heart", "0,-12! 8,-21 20,-20 25,-8 18,8 0,24! -18,8 -25,-8 -20,-20 -8,-21", 0xf0435c),
        glyph("icon_pause", "-17,-20! -5,-20! -5,20! -17,20! | 5,-20! 17,-20! 17,20! 5,20!", BONE),
        glyph("icon_alert", "-9,-26! 9,-26! 4.5,8! -4.5,8! | 0,14 6,20 0,26 -6,20", 0xff4a3a),
        glyph("icon_check", "-24,2! -16,-6! -7,4! 17,-21! 25,-13! -7,21!", 0x6fdc64),
        icon("icon_arrow", |pen| {
            let head = poly("-19,-22 25,0 -19,22 -9,0");
            pen.solid(&head, WHITE).fill(head, WHITE);
        }),
        icon("icon_search", |pen| {
            pen.cord("-11,-13 -6,-21 5,-22 11,-14 7,-5 0,1 0,7", 8.5, 0xffd23c);
            pen.solid(oval(0, 21, 5.4, 5.4), 0xffd23c);
        }),
        icon("icon_skull", |pen| skull(&pen.at(-2, 1).scale(1.75), BONE)),
        icon("icon_dagger", |pen| dagger(&pen.turn(-45).scale(1.9).at(-8.5, 0))),
        icon("icon_nest", |pen| actors::nest(&pen.at(0, 15).scale(0.49).weight(0.6), Pose::default(), 1.0)),
        icon("icon_ammo", |pen| {
            [-11, 11, 0]
                .into_iter()
                .for_each(|y| arrow(&pen.turn(-45).at(0, y).scale(1.15), PALE_WOOD, STEEL, 0xf04a3e));
        }),
        icon("icon_dash", dash),
        icon("icon_spikes", spikes),
        icon("icon_map", map),
        icon("icon_build", hammer),
        icon("icon_lock", lock),
        icon("icon_pad", pad),
        icon("icon_goal", pennant),
        icon("icon_scroll", scroll),
        icon("icon_time", hourglass),
        icon("lore", book),
    ]
}

/// The raider's hood on a dark shield.
pub fn emblem(pen: &Pen) {
    pen.solid(slab(-28, -28, 56, 56, 12), 0x2c2148).glow(4, 2, 34, 0xa03cd8);
    pen.solid("-16,14! 0,14 19,13! 17,21 5,26! -14,21", 0xf04a3e);
    actors::raider::head(&pen.at(2, -1).scale(1.2), Pose::default());
}

fn dash(pen: &Pen) {
    pen.cord("-26,-11 -19,-11 | -27,0 -13,0 | -26,11 -19,11", 3, 0xd8fbff);
    for (x, colour) in [(-7, 0x3fb8e0), (9, 0xb4f6ff)] {
        pen.at(x, 0).solid(poly("-9,-20 2,-20 18,0 2,20 -9,20 6,0"), colour);
    }
}

fn spikes(pen: &Pen) {
    for (x, size) in [(-14, 0.7), (14, 0.7), (0, 1.0)] {
        let blade = pen.at(x, 20).turn(x).scale(size).solid(poly("-10,0 0,-47 10,0"), 0x6fc4ec);
        blade.fill(poly("-10,0 0,-47 0,0"), 0xe4f6ff);
    }
    pen.solid(slab(-25, 18, 50, 8, 3), STONE);
}

pub fn map(pen: &Pen) {
    let paper = pen.solid(poly("-25,-17 -9,-22 8,-17 25,-22 25,17 8,22 -9,17 -25,22"), 0xe8d4a0);
    paper.alpha(0.25).fill(poly("-9,-22 8,-17 8,22 -9,17"), LEATHER);
    paper.line("-19,12 -15,7 | -11,4 -6,4 | -1,6 4,5 | 8,2 10,-1", 2.2, LEATHER);
    paper.line("10,-13 19,-4 | 19,-13 10,-4", 3.2, RED);
}

fn pennant(pen: &Pen) {
    pen.solid("-15,-21! -2,-20 10,-14 27,-8! 10,-2 -2,3 -15,5!", FLAME);
    pen.cord("-16,-22 -16,25", 5, PALE_WOOD);
    pen.solid(oval(-16, -23, 4.4, 4.4), GOLD);
}

fn book(pen: &Pen) {
    pen.solid(slab(-28, -14, 56, 35, 3), 0x9c3a44);
    for side in pen.both_sides() {
        let page = side.solid("0,-14! 10,-20 24,-18! 24,15! 10,13 0,18!", 0xf0e2b8);
        page.line("5,-9 11,-12 19,-11 | 5,-2 11,-5 19,-4 | 5,5 11,2 19,3", 1.7, LEATHER);
    }
    pen.weight(0.7).solid(poly("-3,16 3,16 3,27 0,24 -3,27"), GOLD);
}

pub(super) fn scroll(pen: &Pen) {
    const PAPER: Colour = 0xf0e2b8;
    let pen = pen.turn(-8);
    let page = pen.solid("-17,-19! 17,-19! 15,0 17,19! -17,19! -15,0", PAPER);
    page.line("-9,-9 9,-9 | -9,-2 9,-2 | -9,5 0,5", 2.2, LEATHER);
    for y in [-20, 20] {
        pen.at(0, y).cord("-23,0 23,0", 4, WOOD);
        pen.solid(slab(-19, y - 4, 38, 9, 3), 0xe0c890);
    }
    pen.weight(0.7).solid(oval(10, 10, 6, 6), RED);
}

fn hourglass(pen: &Pen) {
    let glass = pen.solid("-14,-21! 14,-21! 12,-9 3,0! 12,9 14,21! -14,21! -12,9 -3,0! -12,-9", 0xbfe3f0);
    glass.fill(poly("-13,-11 13,-11 0,2 | 0,9 16,21 -16,21"), 0xf5a82a);
    glass.line("0,0 0,12", 1.8, 0xf5a82a);
    pen.cord("-19,-22 -19,22 | 19,-22 19,22", 2.6, WOOD);
    [-27, 20].into_iter().for_each(|y| drop(pen.solid(slab(-23, y, 46, 7, 3), GOLD)));
}

fn hammer(pen: &Pen) {
    let pen = pen.turn(40);
    pen.cord("0,-22 0,26", 6.5, PALE_WOOD);
    pen.cord("0,14 0,26", 7.5, LEATHER);
    pen.solid(poly("-17,-22 -9,-20 13,-21 18,-18 18,-7 13,-4 -9,-5 -17,-3"), STEEL).line(
        "-5,-21 -5,-4 | 5,-21 5,-4",
        1.6,
        IRON,
    );
}

fn lock(pen: &Pen) {
    pen.cord("-11,0 -11,-13 0,-23 11,-13 11,0", 6, STEEL);
    pen.solid(slab(-19, -5, 38, 30, 6), GOLD).fill("0,2 4.5,6 2,10! 4,18! -4,18! -2,10! -4.5,6", INK);
}

fn pad(pen: &Pen) {
    pen.solid(oval(0, 12, 26, 14), STONE);
    pen.solid(oval(0, 11, 18, 8.5), 0x2fb4e8).glow(0, 11, 16, WHITE);
    pen.solid(poly("0,-27 15,-9 6,-9 6,10 -6,10 -6,-9 -15,-9"), 0xb4f6ff);
}
