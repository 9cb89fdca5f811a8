//! The icons that float over a creature to show what it is doing. Each is one bold shape that reads at 20 pixels.

use super::Painter;
use crate::{art::motifs::*, paint::*, sheet::Sheet};

const TELLS: [(&str, Painter); 13] = [
    ("tell_heal", |pen| {
        pen.solid(poly("-9,-25 9,-25 9,-9 25,-9 25,9 9,9 9,25 -9,25 -9,9 -25,9 -25,-9 -9,-9"), 0x5cf090);
    }),
    ("tell_steal", purse),
    ("tell_flee", flee),
    ("tell_alarm", alarm),
    ("tell_body", |pen| skull(&pen.at(-2, 1).scale(1.85), 0xfff8e8)),
    ("tell_bush", bush),
    ("tell_follow", footprints),
    ("tell_help", shout),
    ("tell_door", door),
    ("tell_act", |pen| pen.solid(star(4, 27, 9.5), FLAME).fill(star(4, 14, 5), WHITE)),
    ("tell_lamp", snuffed_candle),
    ("tell_wary", open_eye),
    ("tell_hunter", crosshair),
];

pub fn sheets() -> Vec<Sheet> {
    let tell =
        |(name, paint): (&str, Painter)| Sheet::centred("icons", name, 64, 64).still(|pen| paint(&pen.weight(1.2)));
    TELLS.map(tell).into()
}

fn purse(pen: &Pen) {
    pen.solid("-6,-11! -14,-25! -5,-22! 0,-26! 5,-22! 14,-25! 6,-11!", 0xd89048);
    pen.solid("-7,-12! 7,-12! 20,1 23,16 13,26 -13,26 -23,16 -20,1", 0xd89048);
    pen.cord("-9,-12 9,-12", 4, RED);
    pen.weight(0.9).solid(oval(0, 9, 11, 11), 0xffe488).line("0,4 0,14", 3.4, dark(GOLD, 0.5));
}

fn flee(pen: &Pen) {
    const PALE: Colour = 0xb4e4ff;
    pen.cord(poly("-22,-5 -12,-12 4,-9 12,0 22,-3"), 6.5, PALE);
    pen.cord(poly("-23,19 -11,18 -4,6 9,12 7,23"), 7.5, PALE);
    pen.solid(limb((4.0, -8.0), (-4.0, 6.0), 6, 5.5), PALE);
    pen.solid(oval(11, -19, 7.5, 7.5), PALE);
}

pub fn alarm(pen: &Pen) {
    const BRASS: Colour = 0xff5a3c;
    pen.solid(oval(0, 20, 6, 6), FLAME);
    pen.solid(oval(0, -22, 4.4, 4.4), BRASS);
    pen.solid("0,-21 11,-15 15,2 23,17! -23,17! -15,2 -11,-15", BRASS).line("-20,10 20,10", 3, FLAME);
    pen.both_sides().iter().for_each(|side| side.weight(0.7).cord("18,-22 23,-15 25,-6", 3.6, FLAME));
}

fn bush(pen: &Pen) {
    const GREEN: Colour = 0x84cc3c;
    let outline = "-22,21! -27,10 -20,0! -20,-12 -10,-15! 0,-22 10,-15! 20,-12 20,0! 27,10 22,21!";
    let leaves = pen.solid(outline, GREEN);
    [(-12, 8), (0, -6), (12, 9)].into_iter().for_each(|(x, y)| leaves.fill(oval(x, y, 4.2, 4.2), RED));
}

fn footprints(pen: &Pen) {
    for (x, y, turn) in [(-13, 6, -10), (13, -5, 10)] {
        let print = pen.at(x, y).turn(turn);
        print.solid("0,-21 8,-14 8,-3 6,5! -6,5! -8,-3 -8,-14", 0xf4dcac);
        print.solid("-6,10! 6,10! 5,17 0,20 -5,17", 0xf4dcac);
    }
}

fn shout(pen: &Pen) {
    let bubble = pen.solid("0,-25 20,-20 26,-5 20,11 -2,16! -21,25! -16,13! -26,-4 -20,-20", WHITE);
    for x in [-8, 8] {
        bubble.at(x, 0).fill("-5,-19! 5,-19! 3,-1! -3,-1! | 0,2 4,6 0,10 -4,6", RED);
    }
}

fn door(pen: &Pen) {
    pen.solid("-22,26! -22,-8 -14,-22 0,-27 14,-22 22,-8 22,26!", 0xdfe6f0);
    let leaf = pen.solid("-14,26! -14,-7 -9,-16 0,-19 9,-16 14,-7 14,26!", 0xc87838);
    leaf.line("-4,-19 -4,26", 2, dark(WOOD, 0.6));
    pen.weight(0.7).solid(oval(6, 6, 3.8, 3.8), FLAME);
}

fn snuffed_candle(pen: &Pen) {
    pen.weight(0.8).cord("0,-9 -5,-14 -1,-19 8,-20 11,-26", 5.4, 0xd0d8ec);
    let wax = pen.solid("-12,21! -12,-4! -3,-1 4,0 12,-3! 12,21!", 0xfff0cc);
    wax.line("-4,1 -4,9 | 3,2 3,6", 3, WHITE);
    pen.line("0,0 0,-6", 3.4, INK);
    pen.solid("-21,18! 21,18! 14,26! -14,26!", GOLD);
}

fn open_eye(pen: &Pen) {
    pen.weight(0.8).cord("0,-18 0,-25 | -13,-15 -18,-22 | 13,-15 18,-22", 4, FLAME);
    let white = pen.solid("-27,5! -14,-9 0,-13 14,-9 27,5! 14,18 0,22 -14,18", WHITE);
    white.weight(0.7).solid(oval(0, 4.5, 11.5, 11.5), 0xffa428).fill(oval(0, 4.5, 6, 6), INK);
    white.fill(oval(-4, 0, 2.6, 2.6), WHITE);
}

fn crosshair(pen: &Pen) {
    const SCARLET: Colour = 0xff3c34;
    pen.cord(Shape::through((0..=24).map(|i| polar(i as f32 / 24.0, 18.0))), 5.5, SCARLET);
    [0, 90, 180, 270].into_iter().for_each(|turn| drop(pen.turn(turn).solid(poly("-5,-27 5,-27 0,-10"), SCARLET)));
    pen.solid(oval(0, 0, 4, 4), 0xffe0d0);
}
