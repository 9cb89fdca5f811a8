//! The free-standing lamps, each burning and put out.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

const DARK_IRON: Colour = 0x4a4660;
const CHARCOAL: Colour = 0x3a3038;

/// Paints a lamp at a phase of its burning loop, or put out when given `None`.
type Lamp = fn(&Pen, Option<f32>);

pub fn sheets() -> Vec<Sheet> {
    let lamps: [(&str, Lamp); 4] =
        [("lamp_torch", torch), ("lamp_glowcap", glowcap), ("lamp_candles", candelabrum), ("lamp_brazier", brazier)];
    let sheet = |(name, paint): (&str, Lamp)| {
        Sheet::fitted("props", name).clip("idle", 5, 9, |pen, f| paint(&pen.weight(0.7), Some(f.phase))).clip(
            "die",
            1,
            1,
            |pen, _| paint(&pen.weight(0.7).wash(0x1c1a2c, 0.3), None),
        )
    };
    lamps.map(sheet).into()
}

fn torch(pen: &Pen, burning: Option<f32>) {
    ground_shadow(pen, 14);
    pen.rough(0.6).solid(poly("-2.6,0 -3.4,-42 3.4,-42 2.6,0"), WOOD).line("0,-6 0.6,-20", 0.9, dark(WOOD, 0.5));
    let mut dice = Dice::new(3);
    for (x, y, size) in [(-7, -2, 5.0), (7, -2, 4.6), (0, 1, 5.2)] {
        pen.solid(rock(&mut dice, x, y, size, size * 0.75), STONE);
    }
    pen.cord("-3.6,-29 3.6,-31 | -3.6,-33 3.6,-35", 2, PALE_WOOD);
    match burning {
        Some(phase) => flame(&pen.at(0, -51).stretch(1.05, 0.95), phase, EMBER, FLAME),
        None => {
            smoke(&pen.at(0, -54));
            pen.solid(poly("-6,-48 -6,-53 -3,-52 0,-56 3,-52 6,-54 6,-48"), CHARCOAL);
        }
    }
    let head = pen.solid(poly("-8,-50 8,-50 4.5,-39 -4.5,-39"), burning.map_or(CHARCOAL, |_| PALE_WOOD));
    head.line("-8,-47 8,-45 | -7,-43 7,-41", 1.1, dark(WOOD, 0.4));
    pen.cord("-8,-50 0,-49 8,-50", 2.4, IRON);
}

fn glowcap(pen: &Pen, burning: Option<f32>) {
    const GLOW: Colour = 0xdcf850;
    const BARK: Colour = 0x86603c;
    ground_shadow(pen, 13);
    pen.rough(0.7).cord("0,-1 -3,-15! 1,-28! -11,-43 -13,-59 -6,-71 3,-72 9,-68", 4.2, BARK);
    pen.solid("-10,1 -7,-4 0,-6 7,-4 10,1 0,4", 0x5c9440);
    leaf(&pen.at(2, -27).turn(5).scale(0.5), 0x84b848);
    let Some(phase) = burning else {
        let lantern = pen.at(5, -70);
        lantern.cord("0,0 0,14", 1.2, PALE_WOOD);
        lantern.solid("0,12 5,17 6,27 7,34! 3,31! 0,35! -3,31! -7,33! -5,26 -4,17", 0x586044).line(
            "-1,16 -2,30 | 2,17 3,29",
            0.9,
            INK,
        );
        return smoke(&lantern.at(10, 20));
    };
    let lantern = pen.at(5, -70).turn(wave(phase) * 3.0);
    let pulse = wave(phase + 0.2);
    lantern.alpha(0.9 + pulse * 0.1).glow(0, 20, 24, GLOW);
    lantern.cord("0,0 0,8", 1.2, PALE_WOOD);
    let bulb = lantern.weight(0.45).solid(oval(0, 24, 8.5, 9.5), 0xf4f880);
    bulb.fill(oval(0, 24, 7.5, 8.5), 0xf8ff9c);
    bulb.fill(oval(0, 25, 4.6 + pulse * 0.7, 5.2 + pulse * 0.7), 0xfffff0);
    let cap = lantern
        .weight(0.5)
        .solid("-14,21! -10,11 0,6 10,11 14,21! 7,19 0,20 -7,19", mix(0xb0e038, GLOW, 0.5 + pulse * 0.4));
    for (x, y, size) in [(-6, 14, 2.2), (1, 11, 1.9), (7, 15, 1.8)] {
        cap.fill(oval(x, y, size, size * 0.8), 0xffffdc);
    }
    for (x, lag) in [(13.0, 0.0), (-6.0, 0.35), (7.0, 0.7)] {
        let age = (phase + lag).fract();
        pen.alpha(1.0 - age * 0.8).spark(x + wave(age) * 2.0, -38.0 + age * 16.0, 1.3, GLOW);
    }
}

fn candelabrum(pen: &Pen, burning: Option<f32>) {
    const WROUGHT: Colour = 0x6c7894;
    ground_shadow(pen, 14);
    if let Some(phase) = burning {
        pen.alpha(0.6 + wave(phase) * 0.08).glow(0, -61, 24, 0xffd890);
    }
    pen.cord("-11,0 -8,-6 0,-10 8,-6 11,0 | 0,3 0,-47", 2.8, WROUGHT);
    pen.cord("-13,-43 -10,-35 0,-32 10,-35 13,-43", 2.4, WROUGHT);
    [-11, -22, -32].into_iter().for_each(|y| drop(pen.solid(oval(0, y, 3.2, 2.4), WROUGHT)));
    for (x, y, height) in [(-13, -43, 11.0), (13, -43, 9.0), (0, -47, 11.0)] {
        let socket = pen.at(x, y);
        socket.solid(slab(-2.8, -height, 5.6, height, 1.5), burning.map_or(0xa8a4a0, |_| 0xfff0cc));
        socket.cord("-4.2,0 4.2,0", 2, WROUGHT);
        let wick = socket.at(0, -height - 1.5);
        match burning {
            Some(phase) => flame(&wick.stretch(0.5, 0.56), phase + height / 7.0, 0xffc060, 0xfff4c0),
            None => wick.line("0,1 0.6,-2", 1.4, INK),
        }
    }
    if burning.is_none() {
        smoke(&pen.at(0, -61).scale(0.75));
    }
}

fn brazier(pen: &Pen, burning: Option<f32>) {
    ground_shadow(pen, 16);
    pen.cord("0,-32 0,-5", 2.6, dark(DARK_IRON, 0.2));
    pen.cord("-6,-17 0,-15 6,-17", 2, DARK_IRON);
    pen.both_sides().iter().for_each(|side| side.cord("8,-34 6,-20 9,-7 13,1", 3, 0x6c6684));
    match burning {
        Some(phase) => {
            flame(&pen.at(0, -45).stretch(1.05, 1.05), phase, 0xf5581e, 0xffd04c);
            for x in [-8.0, 8.0] {
                flame(&pen.at(x, -44).scale(0.62), phase + x * 0.04, 0xf5581e, 0xffd04c);
            }
        }
        None => {
            smoke(&pen.at(0, -50));
            let mut dice = Dice::new(5);
            for (x, y) in [(0, -47), (-7, -44), (7, -44)] {
                pen.solid(rock(&mut dice, x, y, 5, 4).sharp(), 0x58505c);
            }
        }
    }
    let bowl = pen.solid("-16,-48! -12,-43! 12,-43! 16,-48! 14,-36 7,-29! -7,-29! -14,-36", 0x6c6684);
    let vents = burning.map_or(INK, |phase| mix(EMBER, FLAME, 0.5 + wave(phase) * 0.4));
    bowl.line("-7,-39 -6,-34 | 0,-39 0,-33 | 7,-39 6,-34", 2.4, vents);
}

fn ground_shadow(pen: &Pen, radius: i32) {
    pen.alpha(0.35).fill(oval(0, 1, radius, 5), INK);
}

/// A wisp 26 tall that rises from the origin.
fn smoke(pen: &Pen) {
    const GREY: Colour = 0xc4c8d8;
    let (pen, wisp) = (pen.wash(INK, 0), "0,0 -2,-6 2.5,-12 3,-17 -1,-22 0,-26");
    pen.alpha(0.16).line(wisp, 4.4, GREY);
    pen.alpha(0.65).line(wisp, 1.6, GREY);
}
