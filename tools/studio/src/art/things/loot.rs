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
        item("mourning_veil", mourning_veil),
        item("smoke_mantle", smoke_mantle),
        item("thorn_mail", thorn_mail),
        item("hare_boots", hare_boots),
        item("echo_soles", echo_soles),
        item("ember_treads", ember_treads),
        item("moth_charm", moth_charm),
        item("widow_bow", widow_bow),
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

fn mourning_veil(pen: &Pen) {
    const GAUZE: Colour = 0x34504c;
    let outline = "0,-25 13,-19 18,-2 25,21! 17,18! 13,27! 6,20! 0,27! -6,20! -13,27! -17,18! -25,21! -18,-2 -13,-19";
    let veil = pen.solid(outline, GAUZE);
    veil.fill("0,-13 9,-8 9,4 0,13! -9,4 -9,-8", INK);
    veil.alpha(0.6).line("-4,-12 -6,20 | 4,-12 6,20 | -12,-2 -16,18 | 12,-2 16,18", 1.1, 0x8cb0a0);
    for side in pen.both_sides() {
        side.line("2,-2 4.5,-0.5 7,-2", 1.6, BONE);
        for (x, y, turn) in [(14, 3, 65), (11, -14, 50), (1, -19, 8)] {
            leaf(&side.at(x, y).turn(turn).scale(0.85).weight(0.7), 0x54905c);
        }
    }
    pen.weight(0.6).solid(oval(0, -19, 3.6, 3.6), 0xe4dcf4);
}

fn smoke_mantle(pen: &Pen) {
    const ASH: Colour = 0x7c8090;
    const SMOKE: Colour = 0xd0d4e0;
    pen.both_sides().iter().for_each(|side| side.weight(0.7).cord("19,-5 24,-12 19,-19 23,-26", 3.4, SMOKE));
    let cloth = pen.solid("-8,-18! 8,-18! 17,-10 22,18! -22,18! -17,-10", ASH);
    cloth.fill(poly("0,-12 7,20 -7,20"), dark(ASH, 0.7));
    pen.solid("-12,-25! 0,-21 12,-25! 12,-15 0,-9! -12,-15", light(ASH, 0.25));
    pen.weight(0.6).solid(oval(0, -10, 3.4, 3.4), EMBER);
    for (x, y, radius) in [(-20, 15, 7), (20, 14, 7), (-10, 19, 8), (11, 19, 8), (0, 22, 6)] {
        pen.weight(0.7).solid(oval(x, y, radius, radius), SMOKE);
    }
}

fn thorn_mail(pen: &Pen) {
    const BARK: Colour = 0x5c8440;
    let thorn = |pen: Pen| drop(pen.weight(0.7).solid(poly("-3.4,0 0,-11 3.4,0"), BONE));
    for side in pen.both_sides() {
        for (x, y, turn) in [(15, -17, 10), (21, -13, 45), (15, 5, 85), (16, 18, 105)] {
            thorn(side.at(x, y).turn(turn));
        }
    }
    let mail = pen.solid("-16,-17! -7,-19! 0,-13 7,-19! 16,-17! 16,1 13,11! 17,23! 0,27! -17,23! -13,11! -16,1", BARK);
    mail.line("-16,-8 0,3 15,17 | 16,-8 0,3 -15,17", 4, dark(LEATHER, 0.3));
    for side in pen.both_sides() {
        side.solid("10,-18! 19,-18 24,-11 24,-4! 13,-7!", WOOD);
        thorn(side.at(7, -2).turn(25).scale(0.7));
        thorn(side.at(7, 11).turn(140).scale(0.7));
    }
    pen.weight(0.6).solid(oval(0, 3, 3.4, 3.4), RED);
}

fn hare_boots(pen: &Pen) {
    const FUR: Colour = 0xdcb884;
    for (x, y, shade) in [(6, -3, 0.3), (-8, 2, 0.0)] {
        let boot = pen.at(x, y);
        for (x, turn) in [(-8, -16), (0, 10)] {
            let ear = boot.at(x, -3).turn(turn).solid("-2,0! -4.5,-12 0,-22! 4.5,-12 2,0!", dark(0xf4ead8, shade));
            ear.fill(oval(0, -11, 1.9, 6.5), dark(0xf08ca0, shade));
        }
        let foot = boot.solid("-12,0! 4,0! 6,11 17,14 20,23! -12,24! -13,14", dark(FUR, shade));
        foot.line("10,19 11,24 | 15,18 16,24", 1.3, LEATHER);
        boot.rough(1).solid(slab(-15, -4, 22, 9, 4), dark(WHITE, shade));
    }
    pen.solid(oval(-22, 18, 5, 5), WHITE);
}

fn echo_soles(pen: &Pen) {
    const BLUE: Colour = 0x5c78c8;
    for (x, y, shade) in [(-3, -4, 0.3), (-12, 4, 0.0)] {
        let boot = pen.at(x, y);
        boot.solid("-11,-16! 3,-16! 3,3 10,9 17,12 18,20! -12,20! -11,6", dark(BLUE, shade)).line(
            "-13,19 19,19",
            5,
            dark(AETHER, shade),
        );
        boot.solid(slab(-14, -21, 20, 8, 3), dark(STEEL, shade));
    }
    pen.weight(0.7).cord("8,-9 13,-5 15,1 | 10,-17 19,-10 22,1 | 13,-25 24,-16 28,-4", 2.6, AETHER);
    pen.weight(0.7).cord("19,13 18,20 13,24 | 26,11 25,21 20,27", 2.6, AETHER);
}

fn ember_treads(pen: &Pen) {
    const CHAR: Colour = 0x583840;
    for (x, y, shade) in [(6, -3, 0.3), (-4, 4, 0.0)] {
        let boot = pen.at(x, y);
        let hide = boot.solid("-12,-16! 4,-16! 4,2 11,8 19,12 20,20! -13,20! -12,6", dark(CHAR, shade));
        hide.glow(2, 20, 22, EMBER);
        hide.line(poly("-4,18 -6,9 -1,3 -4,-5 | 8,18 9,13 5,9"), 1.8, FLAME);
        boot.solid(slab(-14, 17, 35, 5, 2), dark(0xffb030, shade));
        boot.solid(poly("-14,-12 -15,-24 -9,-19 -4,-25 1,-19 7,-24 6,-12"), dark(EMBER, shade));
    }
    flame(&pen.at(-19, 17).turn(-12).scale(0.62), 0.0, 0xf5561c, FLAME);
    pen.spark(21, -7, 2, EMBER);
}

fn moth_charm(pen: &Pen) {
    const WING: Colour = 0xe4f0d8;
    thong(pen);
    for side in pen.both_sides() {
        side.solid("1,8! 14,9 18,17 14,27! 5,20", dark(WING, 0.12));
        let wing = side.solid("1,2! 13,-6 27,-7! 24,6 15,12 1,10!", WING);
        wing.fill(oval(16, 2, 4, 4), 0x9c8cd0);
        wing.fill(oval(16, 2, 1.6, 1.6), INK);
        side.weight(0.5).cord("1,-2 3,-9 7,-13", 1.6, BONE);
    }
    pen.solid(oval(0, 9, 3.8, 11), BONE).line("-4,9 4,9 | -4,13 4,13", 1.1, STONE);
    pen.weight(0.7).solid(oval(0, -2, 3.6, 3.4), STEEL);
}

fn widow_bow(pen: &Pen) {
    const BLACK: Colour = 0x38324c;
    let pen = pen.turn(-45).at(9, 0);
    pen.line(poly("-14,-26 -18,0 -14,26"), 1.4, 0xff8c90);
    for side in pen.turn(90).both_sides() {
        side.solid(poly("12,0 21,-4 19,7"), BLACK);
        side.cord("0,0 10,0 19,6 26,14 30,11", 4.6, BLACK);
        side.line("9,-1 18,4 24,11", 1, 0x9890bc);
    }
    arrow(&pen.at(-4, 0).scale(1.15).weight(0.75), 0x6c6488, STEEL, RED);
    pen.solid(oval(-1, 0, 8, 10), BLACK).fill(poly("-6,-7 4,-7 0,0 4,7 -6,7 -2,0"), 0xff3040);
}
