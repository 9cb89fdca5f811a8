//! The structures that are added as the camp grows, at the backdrop's scale and anchored at their base.

use super::camp::{at_night, shadow};
use crate::art::motifs::*;
use crate::art::things::{containers, fort, loot};
use crate::paint::*;
use crate::sheet::Sheet;

const LAMP: Colour = 0xffb04a;

pub fn sheets() -> Vec<Sheet> {
    let work = |name, paint: fn(&Pen)| Sheet::fitted_large("camp", name, 510, 300).still(paint);
    vec![
        work("camp_tent", |pen| {
            shadow(pen, 140.0);
            fort::tent(&at_night(pen, 3.0, 0.35));
        }),
        work("camp_tower", |pen| {
            shadow(pen, 90.0);
            fort::tower(&at_night(pen, 2.3, 0.45).at(0, -16), 0);
            lantern(&pen.at(-52, -96).scale(1.4));
        }),
        work("camp_stores", stores),
        work("camp_wagon", wagon),
        work("camp_forge", forge),
        work("camp_palisade", palisade),
        work("camp_banners", banners),
    ]
}

/// A lantern that hangs from the origin. It gives light, so the night does not tint it.
fn lantern(pen: &Pen) {
    let pen = pen.wash(INK, 0).weight(0.9);
    pen.alpha(0.6).glow(0, 12, 32, LAMP);
    pen.solid(poly("-4.5,6 4.5,6 4,17 -4,17"), 0xffc23c).spark(0, 12, 2.6, 0xfff0a0);
    pen.solid(poly("0,0 6.5,7 -6.5,7 | -5,16 5,16 4,19 -4,19"), 0x383c54);
}

fn stores(pen: &Pen) {
    shadow(pen, 110.0);
    let placed = |x: i32, y: i32, size: f32, gloom: f32| at_night(&pen.at(x, y), size, gloom);
    containers::wooden_crate(&placed(-52, -42, 1.3, 0.48));
    containers::keg(&placed(52, -42, 1.2, 0.4));
    containers::wooden_crate(&placed(2, -50, 1.1, 0.45));
    loot::timber(&placed(-52, -22, 1.2, 0.38));
    containers::chest(&placed(14, -17, 1.25, 0.25), 2, false);
}

fn wagon(pen: &Pen) {
    const CANVAS: Colour = 0xe0cca0;
    shadow(pen, 140.0);
    let pen = at_night(pen, 1.9, 0.36);
    let wheel = |x: i32, y: i32, shade: f32| {
        let hub = pen.at(x, y);
        (0..4).for_each(|i| hub.turn(i * 45 + x).weight(0.8).cord("-12,0 12,0", 1.8, dark(PALE_WOOD, shade + 0.15)));
        hub.solid(
            Shape::through(
                (0..=20).map(|i| polar(i as f32 / 20.0, 14.5)).chain((0..=20).map(|i| polar(i as f32 / -20.0, 11.0))),
            )
            .sharp(),
            dark(WOOD, shade),
        );
        hub.solid(oval(0, 0, 3.4, 3.4), IRON);
    };
    wheel(-18, -17, 0.5);
    wheel(36, -17, 0.5);
    pen.cord("-40,-22 -66,-2", 3, WOOD);
    let hood = pen.solid("-42,-36! -45,-58 -38,-74! -18,-72 2,-74! 22,-72 42,-74! 48,-58 45,-36!", CANVAS);
    hood.line("-30,-76 -33,-56 -31,-34 | -9,-76 -10,-34 | 13,-76 14,-34 | 34,-76 37,-56 35,-34", 8, 0xa83c50);
    let stall = pen.solid(rect(-22, -58, 48, 22), 0x2a1820);
    stall.wash(INK, 0).glow(2, -40, 32, LAMP);
    let wares = pen.wash(INK, 0.1).weight(0.7);
    [-13, -3].into_iter().for_each(|x| flask(&wares.at(x, -44).scale(0.32)));
    wares
        .solid("8,-37! 7,-43 11,-48! 9,-52! 18,-52! 16,-48! 21,-43 20,-37!", PALE_WOOD)
        .fill(oval(14, -43, 2.4, 2.4), GOLD);
    for i in 0..6 {
        pen.at(i * 9 - 25, -63).weight(0.9).solid("1,0! 9,0! 9,6 4.5,9 0,6", if i % 2 == 0 { GOLD } else { CANVAS });
    }
    pen.rough(0.7).solid(poly("-46,-38 49,-38 45,-19 -42,-19"), WOOD).line(
        "-46,-32 49,-32 | -46,-25 49,-25",
        0.8,
        dark(WOOD, 0.6),
    );
    wheel(-25, -14, 0.0);
    wheel(28, -14, 0.0);
    pen.cord("-42,-62 -52,-70 -58,-66", 1.6, IRON);
    lantern(&pen.at(-58, -66).scale(0.85));
}

fn forge(pen: &Pen) {
    const BRICK: Colour = 0x94807c;
    shadow(pen, 120.0);
    let pen = at_night(pen, 1.7, 0.34);
    let hearth = pen.at(20, -4);
    let stack = hearth.rough(0.8).solid(poly("-27,0 -26,-34 -11,-50 -10,-70 10,-70 11,-50 26,-34 27,0"), BRICK);
    masonry(&stack, [-30.0, -72.0, 60.0, 72.0], (12.0, 8.0), BRICK);
    hearth.solid(slab(-13, -74, 26, 6, 1), BRICK);
    let (mouth, lit) = ("-15,-11! -14,-26 0,-35 14,-26 15,-11!", hearth.wash(INK, 0));
    hearth.cord(mouth, 5, light(BRICK, 0.2));
    lit.fill(mouth, 0x5a1c18);
    [(-7, 0.5), (7, 0.55), (0, 0.75)]
        .into_iter()
        .for_each(|(x, size)| flame(&lit.within(mouth).at(x, -11).scale(size), size, 0xf5561c, 0xffc23c));
    hearth.solid(slab(-20, -12, 40, 5, 1), light(BRICK, 0.2));
    lit.alpha(0.4).glow(0, -18, 42, EMBER);
    [(-2, -80), (4, -87), (-4, -94)].into_iter().for_each(|(x, y)| lit.spark(x, y, 0.9, LAMP));
    let anvil = pen.at(-28, 0);
    anvil.rough(1).solid("-12,-13! 12,-13! 14,0! 0,2 -14,0!", WOOD);
    let iron = anvil.solid("-25,-30! 16,-31! 16,-25! 6,-22 6,-18 11,-13! -11,-13! -6,-18 -7,-22! -17,-25", 0x8490ac);
    iron.line("-24,-30 16,-30.4", 2, STEEL);
    anvil.wash(INK, 0).glow(0, -33, 13, EMBER);
    anvil.wash(INK, 0).weight(0.7).cord("-8,-33 9,-33", 2.2, 0xffa03c);
    anvil.cord("-22,0 -15,-15", 2, PALE_WOOD);
    anvil.at(-22, -1).turn(24).solid(slab(-6, -3, 12, 6, 1), STEEL);
}

fn palisade(pen: &Pen) {
    let mut dice = Dice::new(4);
    for i in -31..=31 {
        let x = i as f32 * 15.8;
        // The fire is a little left of the middle, and lights the stakes nearest to it.
        let stake = at_night(&pen.at(x, dice.roll(-2, 2)), 1.3, 0.72 - ramp((x + 150.0).abs(), 380, 0) * 0.2);
        let top = dice.roll(40, 48) * (0.6 + ramp(x.abs(), 500, 420) * 0.4) + if i % 8 == 0 { 9.0 } else { 0.0 };
        let outline = [(-6.0, 0.0), (-6.0, 10.0 - top), (0.0, -top), (6.0, 10.0 - top), (6.0, 0.0)];
        let wood =
            stake.turn(dice.roll(-2, 2)).rough(1).solid(Shape::through(outline).sharp(), dark(WOOD, dice.roll(0, 0.2)));
        wood.fill(rect(-7, -top, 14, 10), PALE_WOOD);
        wood.line("-7,-15 7,-14 | -7,-12 7,-11", 1.5, PALE_WOOD);
    }
    for _ in 0..90 {
        super::scenery::grass(&pen.at(dice.roll(-492, 492), dice.roll(2, 5)).scale(dice.roll(0.4, 0.7)), 0x16302f);
    }
}

fn banners(pen: &Pen) {
    for side in pen.both_sides() {
        lights(&side, (400.0, -168.0), (140.0, -112.0));
        let post = at_night(&side.at(140, 0), 1.5, 0.45);
        post.cord("0,0 0,-76", 3, WOOD);
        post.solid(oval(0, -78, 3, 3), GOLD);
        let pole = at_night(&side.at(400, 0), 1.7, 0.25);
        pole.cord("0,0 0,-128", 3.4, WOOD);
        pole.solid(poly("0,-141 4,-132 0,-126 -4,-132"), GOLD);
        let cloth = pole.solid("-15,-120! 15,-120! 16,-96 17,-68! 1,-78! -14,-68! -14,-96", TEAL);
        cloth.line("-15,-73 1,-83 18,-73 | -16,-115 16,-115", 2, GOLD);
        cloth.at(0.6, -99).fill(star(4, 11, 3.8), GOLD);
        pole.cord("-18,-121 18,-121", 2.6, PALE_WOOD);
    }
    lights(pen, (-140.0, -112.0), (140.0, -112.0));
}

/// A sagging string of lamps and pennants.
fn lights(pen: &Pen, from: (f32, f32), to: (f32, f32)) {
    let along = |t: f32| (from.0 + (to.0 - from.0) * t, from.1 + (to.1 - from.1) * t + t * (1.0 - t) * 110.0);
    pen.line(Shape::through((0..=12).map(|i| along(i as f32 / 12.0))), 1.6, 0x6a5a50);
    for i in 1..12 {
        let hook = pen.to(along(i as f32 / 12.0));
        if i % 2 == 1 {
            hook.alpha(0.4).glow(0, 5, 22, LAMP);
            hook.spark(0, 5, 3.6, 0xffd070);
        } else {
            at_night(&hook, 1.0, 0.3).solid(poly("-7,0 7,0 0,16"), [RED, TEAL, GOLD][i / 2 % 3]);
        }
    }
}
