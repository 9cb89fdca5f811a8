//! Pickups and gear. Each fills a 64-texel cell and doubles as an icon.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    let item = |name, paint: fn(&Pen)| Sheet::centred("things", name, 64, 64).still(paint);
    vec![
        item("timber", timber),
        item("coin", coin),
        item("blueprint", blueprint),
        item("salve", |pen| flask(&pen.at(0, 2).scale(1.22))),
        item("short_bow", |pen| strung(pen, 19.0, PALE_WOOD, &[0])),
        item("longbow", |pen| strung(pen, 27.0, 0xdfe6ea, &[0])),
        item("scatter_bow", |pen| strung(pen, 21.0, 0xc8503c, &[-22, 22, 0])),
        item("repeater", repeater),
        item("armour", armour),
        item("boots", boots),
        item("charm", charm),
        item("hide_jerkin", hide_jerkin),
        item("shade_cloak", shade_cloak),
        item("felt_boots", felt_boots),
        item("fang_charm", fang_charm),
        item("owl_charm", owl_charm),
    ]
}

pub fn timber(pen: &Pen) {
    for (x, y) in [(0.0, 14.0), (-17.0, 12.0), (-8.0, -2.0)] {
        let log = pen.at(x, y);
        log.rough(1).solid(limb((0.0, 0.0), (18.0, -13.0), 9, 8), WOOD).line(
            "4,-8 18,-18 | 9,-1 22,-11",
            1,
            dark(WOOD, 0.6),
        );
        let end = log.solid(oval(0, 0, 8.6, 9), 0xecc788);
        end.ring(oval(0, 0, 4.8, 5), 1.1, 0xb07c44);
        end.fill(oval(0, 0, 1.4, 1.4), 0xb07c44);
    }
}

fn coin(pen: &Pen) {
    pen.solid(oval(2, 1.5, 20, 21), dark(GOLD, 0.35));
    pen.solid(oval(-1, -0.5, 20, 21), GOLD).ring(oval(-1, -0.5, 15, 16), 1.6, dark(GOLD, 0.35));
    pen.weight(0.5).solid(poly("-10,7 -12,-6 -5,-1 -1,-10 3,-1 10,-6 8,7"), 0xffe488);
    pen.at(-14, -15).fill(star(4, 8, 1.8), WHITE);
}

fn blueprint(pen: &Pen) {
    let pen = pen.turn(-9);
    let page = pen.solid(poly("-18,-18 19,-18 19,6 16,8 19,10 19,19 -18,19"), 0x3576d0);
    page.alpha(0.25).line(
        "-6,-18 -6,19 | 2,-18 2,19 | 10,-18 10,19 | -18,-8 19,-8 | -18,1 19,1 | -18,10 19,10",
        0.8,
        WHITE,
    );
    page.line(
        poly("-3,13 -2,-3 -5,-6 -5,-12 -1,-12 -1,-9 6,-9 6,-12 10,-12 10,-6 7,-3 8,13 -3,13 | 2.5,13 2.5,6"),
        1.7,
        0xe4f4ff,
    );
    pen.solid(slab(-23, -22, 10, 44, 4), 0x8fc0f5);
    pen.cord("-23,2 -13,2", 3, RED);
}

fn strung(pen: &Pen, half_height: f32, colour: Colour, arrows: &[i32]) {
    let pen = pen.turn(-45).at(7, 0);
    bow(&pen.stretch(1.3, 1.08), half_height, 5.0, colour);
    for &spread in arrows {
        arrow(&pen.at(-20, 0).turn(spread).at(16, 0).weight(0.75), PALE_WOOD, STEEL, TEAL);
    }
}

fn repeater(pen: &Pen) {
    let pen = pen.turn(-45);
    pen.line(poly("5,-22 -9,0 5,22"), 1.3, BONE);
    pen.solid(poly("-28,-3 20,-3.5 20,3.5 -14,4 -26,8"), WOOD);
    pen.cord("5,-22 13,-12 16,0 13,12 5,22", 4.4, STEEL);
    pen.solid(poly("20,-4 30,0 20,4"), STEEL);
    pen.solid(slab(-10, -7, 20, 14, 3), GOLD).line("-6,-3 6,-3 | -6,0 6,0 | -6,3 6,3", 1.3, LEATHER);
}

pub fn armour(pen: &Pen) {
    let plate =
        pen.solid("-17,-20! -8,-22! 0,-17 8,-22! 17,-20! 17,0 13,11! 17,22! 0,26! -17,22! -13,11! -17,0", STEEL);
    plate.line("0,-16 0,10 | -14,-2 0,3! 14,-2 | -16,19 0,22! 16,19", 1.3, IRON);
    plate.line("-15,12 15,12", 5, LEATHER);
    pen.solid(slab(-3.5, 9, 7, 6, 1), GOLD);
    for side in pen.both_sides() {
        side.solid("11,-21! 21,-21 27,-13 27,-5! 15,-9!", 0x8a9ab4).line("14,-10 28,-6", 3.4, GOLD);
    }
    pen.weight(0.6).at(0, -7).solid(star(4, 6, 3.4), TEAL);
}

fn boots(pen: &Pen) {
    for (x, y, shade) in [(5, -3, 0.3), (-6, 3, 0.0)] {
        let boot = pen.at(x, y);
        let leather = boot.solid("-12,-16! 4,-16! 4,2 11,8 19,12 20,20! -13,20! -12,6", dark(0xa5683c, shade));
        leather.line("-14,19 21,19", 4, 0x3d2a2c);
        leather.line("-13,5 6,3", 3.4, dark(GOLD, shade));
        boot.solid(slab(-15, -22, 22, 10, 3), dark(TEAL, shade));
    }
    pen.weight(0.7).solid("-15,2! -24,-2 -28,-13! -22,-10! -22,-16! -15,-8", WHITE);
}

fn thong(pen: &Pen) {
    pen.cord("-3,-5 -14,-14 -11,-24 0,-26 11,-24 14,-14 3,-5", 2.4, LEATHER);
}

fn charm(pen: &Pen) {
    thong(pen);
    pen.at(0, 9).solid(star(8, 19, 13.5), GOLD);
    pen.solid(oval(0, 9, 9.5, 9.5), 0x22b888).fill(oval(-3, 5.5, 3, 2), 0xdcfff0);
    pen.alpha(0.5).glow(0, 9, 18, SOUL);
}

fn hide_jerkin(pen: &Pen) {
    let hide =
        pen.solid("-19,-21! -8,-23! 0,-12! 8,-23! 19,-21! 17,-6 20,22! 10,19! 0,25! -10,19! -20,22! -17,-6", 0xa5683c);
    hide.line("0,-12 0,24", 1.6, dark(LEATHER, 0.4));
    hide.line("-4,-7 4,-2 | 4,-7 -4,-2 | -4,1 4,6 | 4,1 -4,6", 1.5, BONE);
    hide.line("-20,12 20,12", 4.5, dark(LEATHER, 0.3));
    for side in pen.both_sides() {
        side.rough(1).solid(oval(17, -18, 10, 6.5), 0xe6d8bc);
    }
}

fn shade_cloak(pen: &Pen) {
    let cloth = pen.solid("0,-14 14,-7 25,22! 13,19! 6,26! -3,20! -12,26! -25,21! -14,-7", 0x4c4490);
    cloth.line("-6,0 -11,22 | 6,0 12,19", 1.4, dark(0x4c4490, 0.45));
    pen.solid("0,-28! 12,-18 13,-7 0,-1! -13,-7 -12,-18", 0x6258b0).fill(oval(0, -12, 7.5, 7), INK);
    pen.weight(0.6).solid(oval(0, 1, 3.6, 3.6), STEEL);
}

fn felt_boots(pen: &Pen) {
    for (x, y, shade) in [(3, -5, 0.3), (-7, 3, 0.0)] {
        let boot = pen.at(x, y);
        boot.solid("-12,-8! 4,-8! 6,6 16,10 23,3! 22,16 12,21 -12,20! -14,8", dark(0x7c9468, shade)).line(
            "-10,15 -6,15 | -2,16 2,16 | 6,16 10,16",
            1.3,
            BONE,
        );
        boot.rough(1).solid(slab(-16, -17, 24, 11, 5), dark(0xe6d8bc, shade));
    }
}

fn fang_charm(pen: &Pen) {
    thong(pen);
    pen.solid("-9,-3! 9,-3! 10,9 4,21 -7,28! -4,16 -8,6", BONE).fill("-3,18 4,20 -7,29!", RED);
    pen.solid(slab(-11, -8, 22, 8, 3), GOLD);
}

fn owl_charm(pen: &Pen) {
    thong(pen);
    pen.solid("-17,-10! -7,-4 7,-4 17,-10! 18,10 10,24 0,27 -10,24 -18,10", 0x9a7450);
    for side in pen.both_sides() {
        side.weight(0.5).solid(oval(8, 7, 7, 7), GOLD).fill(oval(8, 7, 3.2, 3.2), INK);
    }
    pen.weight(0.5).solid(poly("-3,13 3,13 0,21"), BONE);
}
