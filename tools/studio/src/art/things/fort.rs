//! The fort. Every building grows from timber through stone to gilded stone as it levels up.

use super::containers::splinter;
use crate::art::motifs::*;
use crate::paint::*;
use crate::{art::actors::helmeted_head, art::actors::rig::Pose, sheet::Sheet};

const WALL: Colour = 0xa39c9a;

pub fn sheets() -> Vec<Sheet> {
    let building = |name, levels, paint: fn(&Pen, usize)| Sheet::fitted("fort", name).variants(levels, paint);
    vec![
        building("base", 5, base),
        building("tower", 3, tower),
        building("barracks", 3, barracks),
        building("gate_post", 3, gate_post),
        building("gate_rail_h", 3, rail_across),
        building("gate_rail_v", 3, rail_down),
        building("rubble", 1, rubble),
    ]
}

/// A wall of planks at level 0 and of dressed stone above.
fn wall(pen: &Pen, outline: impl Into<Shape>, level: usize) {
    if level == 0 {
        let planks = pen.rough(0.7).solid(outline, WOOD);
        (-6..=6).for_each(|i| planks.at(i * 9, 0).line("0,-130 0,40", 1.1, dark(WOOD, 0.6)));
    } else {
        masonry(&pen.rough(0.7).solid(outline, WALL), [-60.0, -130.0, 120.0, 170.0], (15.0, 9.0), WALL);
    }
}

/// Trodden earth ringed with kerbstones, for a building to stand on.
fn footing(pen: &Pen, radius: f32) {
    let mut dice = Dice::new(6);
    let ground = pen.at(0, -radius * 0.25).rough(1).weight(0.8);
    ground.solid(oval(0, 0, radius, radius * 0.42), 0x5e4c44);
    let count = (radius / 2.3) as usize;
    for i in 0..count {
        let (x, y) = polar(i as f32 / count as f32, radius - 1.0);
        ground.solid(rock(&mut dice, x, y * 0.42, 6.6, 4.6).sharp(), dark(WALL, dice.roll(0.12, 0.36)));
    }
}

fn door(pen: &Pen) {
    let arch = "-9,0! -9,-14 0,-23 9,-14 9,0!";
    pen.cord(arch, 3.6, light(WALL, 0.2));
    pen.fill(arch, 0x2a1820);
    pen.within(arch).glow(0, 0, 22, 0xffb04a);
}

fn window(pen: &Pen) {
    pen.alpha(0.5).glow(0, 0, 11, 0xffb04a);
    pen.weight(0.9).solid("-2.6,5! -2.6,-2 0,-5.5! 2.6,-2 2.6,5!", FLAME);
}

fn pennant(pen: &Pen) {
    pen.cord("0,0 0,-21", 1.8, PALE_WOOD);
    pen.weight(0.8).solid("1,-21! 9,-21 20,-16! 9,-14 1,-11!", 0xf04a3e);
}

/// A conical tiled roof 50 wide on the origin.
fn spire(pen: &Pen, gilded: bool) {
    let roof = pen.solid("-26,0! -12,-14 0,-36! 12,-14 26,0! 0,6", TEAL);
    roof.line("-20,-8 0,-3 20,-8 | -13,-16 0,-12 13,-16 | -8,-23 0,-21 8,-23", 1.1, dark(TEAL, 0.5));
    if gilded {
        pen.cord("-25,0 0,5 25,0", 3, GOLD);
    }
}

fn battlements(pen: &Pen, half_width: i32, level: usize) {
    let colour = if level == 0 { light(WOOD, 0.2) } else { light(WALL, 0.15) };
    let merlons = half_width / 7 + 1;
    for i in 0..merlons {
        pen.solid(slab(-half_width + i * (half_width * 2 - 9) / (merlons - 1), -9, 9, 12, 1), colour);
    }
    pen.rough(0.7).solid(slab(-half_width, -1, half_width * 2, 9, 1.5), colour);
}

fn base(pen: &Pen, level: usize) {
    let pen = pen.at(0, 24);
    footing(&pen, 50.0);
    let top = -54.0 - level as f32 * 7.0;
    wall(&pen, rect(-35, top, 70, -top - 3.0), level);
    pen.solid(rect(-35, top - 20.0, 70, 20), dark(if level == 0 { WOOD } else { WALL }, 0.5));
    battlements(&pen.at(0, top - 22.0).scale(0.92), 38, level);
    let heart = pen.at(0, top - 4.0).scale(0.85 + level as f32 * 0.11);
    heart.alpha(0.8).glow(0, -22, 38, AETHER);
    if level >= 3 {
        heart.both_sides().iter().for_each(|side| crystal(&side.at(7, 0).turn(30).scale(0.62), 0x3fb8e0));
    }
    crystal(&heart.stretch(1.3, 1), 0x5fdcf5);
    battlements(&pen.at(0, top), 38, level);
    if level == 4 {
        pen.at(0, top + 8.0).cord("-37,0 37,0", 3, GOLD);
    }
    for side in pen.both_sides() {
        if level >= 2 {
            let (turret, height) = (side.at(40, 0), 24.0 + level as f32 * 9.0);
            wall(&turret, slab(-12, -height, 24, height + 1.0, 3), level);
            window(&turret.at(0, 14.0 - height));
            match level {
                2 => battlements(&turret.at(0, -height - 3.0), 14, level),
                _ => spire(&turret.at(0, -height).stretch(0.64, 0.85), level == 4),
            }
        } else {
            window(&side.at(23, -26));
        }
    }
    if level >= 1 {
        let banner = pen.at(0, top + 9.0).scale(0.55 + level as f32 * 0.12);
        banner.solid(poly("-11,0 11,0 11,24 0,31 -11,24"), TEAL).at(0, 14).fill(star(4, 9, 3), GOLD);
    }
    door(&pen.at(0, -3).scale(1.15));
}

pub fn tower(pen: &Pen, level: usize) {
    let pen = pen.at(0, 16);
    let top = -50.0 - level as f32 * 8.0;
    footing(&pen, 29.0);
    if level == 0 {
        pen.cord("-19,-8 16,-42 | 19,-8 -16,-42", 3.6, dark(WOOD, 0.2));
        pen.cord("-21,-4 -17,-48 | 21,-4 17,-48", 6, WOOD);
    } else {
        wall(&pen, shape("-19,-1! 19,-1! 24,0! 0,0.08 -24,0!").warp(|x, y| (x, y * (-top - 4.0) - 4.0)), level);
        window(&pen.at(0, top + 22.0));
        door(&pen.at(0, -1).scale(0.72));
    }
    let deck = pen.at(0, top);
    deck.solid(slab(-24, -14, 48, 16, 3), dark(WOOD, 0.45));
    if level == 2 {
        deck.cord("-21,0 -21,-40 | 21,0 21,-40", 3.4, WOOD);
    }
    let archer = deck.at(-3, -22);
    archer.solid(slab(-8, 3, 16, 20, 4), TEAL);
    helmeted_head(&archer.scale(0.72).weight(0.75), Pose::default());
    bow(&archer.at(21, 5).scale(0.7).weight(0.7), 19.0, 2.0, PALE_WOOD);
    battlements(&deck.at(0, 2), 26, level);
    match level {
        1 => pennant(&deck.at(-23, -7).stretch(-1, 1.2)),
        2 => {
            pennant(&deck.at(0, -66).scale(0.8));
            spire(&deck.at(0, -41).stretch(1.15, 0.8), true);
        }
        _ => {}
    }
}

pub fn tent(pen: &Pen) {
    const CANVAS: Colour = 0xe0d2b0;
    let side = pen.solid("-14,-46! 18,-52! 27,-28 40,-8! 14,3! -2,-20", TEAL);
    side.line("-3,-48 8,-22 23,0 | 8,-50 18,-25 32,-4", 3, dark(CANVAS, 0.1));
    pen.solid("-39,0! -25,-20 -14,-46! -2,-20 14,3! -12,3", CANVAS).line("-14,-46 -14,-30", 1, LEATHER);
    pen.solid("-26,2! -18,-13 -14,-32! -9,-13 0,3!", 0x2a1820).glow(-13, 2, 20, 0xffb04a);
    pen.cord("-18,-53 -11,-42 | -10,-54 -17,-42", 2.2, WOOD);
}

fn barracks(pen: &Pen, level: usize) {
    let pen = pen.at(0, 17);
    footing(&pen, 38.0);
    if level == 0 {
        pennant(&pen.at(15, -50));
        return tent(&pen.at(0, -3).scale(0.95));
    }
    let eaves = -26.0 - level as f32 * 7.0;
    wall(&pen, rect(-32, eaves, 64, -eaves - 2.0), level - 1);
    let roof = pen.at(0, eaves);
    pennant(&roof.at(-20, -29));
    if level == 2 {
        wall(&roof, rect(14, -42, 12, 20), 1);
    }
    masonry(&roof.solid(poly("-39,2 -29,-30 29,-30 39,2"), TEAL), [-40.0, -30.0, 80.0, 32.0], (10.0, 8.0), TEAL);
    roof.cord("-30,-30 30,-30 | -39,2 39,2", 3.4, if level == 2 { GOLD } else { PALE_WOOD });
    for side in pen.both_sides() {
        window(&side.at(21, -17));
        side.at(-7, eaves - 5.0)
            .turn(-48)
            .scale(0.95)
            .weight(0.7)
            .solid(poly("-3,-1.8 22,-2.2 27,0 22,2.2 -3,1.8"), 0xdbe7f3);
    }
    roof.at(0, -12).solid("-7,-6! 7,-6! 6,3 0,9! -6,3", if level == 2 { GOLD } else { RED });
    door(&pen.at(0, -2));
}

fn gate_post(pen: &Pen, level: usize) {
    let pen = pen.at(0, 8).rough(0.8);
    if level == 2 {
        pen.solid(poly("-5,-48 0,-64 5,-48"), GOLD);
        wall(&pen, slab(-11, -44, 22, 46, 2), 1);
        pen.solid(slab(-13, -50, 26, 9, 2), light(WALL, 0.2));
        return pen.spark(0, -27, 3, AETHER);
    }
    let stake = pen.solid("-9,0! -9,-38! 0,-55! 9,-38! 9,0! 0,3", WOOD);
    stake.shaded("-10,-38! 0,-57! 10,-38! 0,-35", if level == 0 { 0xecc788 } else { STEEL });
    stake.line("-3,-32 -3,0 | 4,-22 4,0", 1, dark(WOOD, 0.6));
    pen.cord("-9,-27 0,-25 9,-27 | -9,-11 0,-9 9,-11", 3.0 + level as f32, [PALE_WOOD, 0x8a93a8][level]);
}

const RAILS: [Colour; 3] = [0xb07a46, 0x8a5a3a, 0x7d879e];

fn rail_across(pen: &Pen, level: usize) {
    let pen = pen.at(0, 6).rough(0.7);
    for i in 0..3 + level as i32 {
        let x = (i * 2 + 1) * 40 / (3 + level as i32) - 40;
        pen.at(x, 0).solid(poly("-4,0 -4,-32 0,-41 4,-32 4,0"), dark(RAILS[level], 0.2));
    }
    for y in [-29, -14] {
        let beam = pen.solid(rect(-40, y, 80, 7), RAILS[level]);
        (0..4).for_each(|i| beam.fill(oval(i * 20 - 30, y as f32 + 3.5, 1.6, 1.6), [LEATHER, STEEL, GOLD][level]));
    }
}

fn rail_down(pen: &Pen, level: usize) {
    let pen = pen.rough(0.7);
    for x in [-13, 7] {
        pen.solid(rect(x, -56, 6, 80), dark(RAILS[level], 0.15));
    }
    for i in 0..3 + level as i32 {
        let stake = pen.at(0, (i * 2 + 1) * 40 / (3 + level as i32) - 36);
        stake
            .solid(slab(-14, -19, 28, 6, 2), RAILS[level])
            .fill(oval(10, -16, 1.6, 1.6), [LEATHER, STEEL, GOLD][level]);
        stake
            .solid(poly("-5,0 -5,-28 0,-39 5,-28 5,0"), RAILS[level])
            .fill(poly("-5,-28 0,-39 5,-28"), light(RAILS[level], 0.6));
    }
}

fn rubble(pen: &Pen, _: usize) {
    let mut dice = Dice::new(9);
    pen.stretch(1, 0.6).glow(0, 6, 52, INK);
    wall(pen, poly("-27,0 -27,-26 -18,-30 -15,-19 -6,-17 -3,0"), 1);
    splinter(&pen.at(14, -15).turn(-52).scale(1.5), 0);
    for (x, y, size) in [(4, -4, 12), (23, 2, 9), (-16, 6, 10), (5, 12, 8), (-30, 10, 5), (22, 15, 4)] {
        pen.rough(1).solid(rock(&mut dice, x, y, size, size as f32 * 0.72).sharp(), dark(WALL, dice.roll(0.1, 0.4)));
    }
    splinter(&pen.at(-8, 16).turn(14), 1);
}
