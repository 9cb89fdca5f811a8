//! The shared palette, and small drawings that turn up all over the game.

use crate::paint::*;

pub const BONE: Colour = 0xe9dfc4;
pub const WOOD: Colour = 0x9c6238;
pub const PALE_WOOD: Colour = 0xd6a566;
pub const LEATHER: Colour = 0x74452f;
pub const IRON: Colour = 0x596279;
pub const STEEL: Colour = 0xb4c3d6;
pub const STONE: Colour = 0x8c8c9e;
pub const GOLD: Colour = 0xf5b83a;
pub const RED: Colour = 0xd83a3c;
pub const EMBER: Colour = 0xff7a24;
pub const FLAME: Colour = 0xffd85a;
/// The colour of the raider and allies.
pub const TEAL: Colour = 0x2aa3ad;
pub const AETHER: Colour = 0x74f0ff;
pub const SOUL: Colour = 0x6dffb0;
/// The corruption and its spawn.
pub const BLIGHT: Colour = 0x8a4cd4;
pub const BLIGHT_GLOW: Colour = 0xff6bf0;

/// A flame 30 tall standing on the origin.
pub fn flame(pen: &Pen, phase: f32, outer: Colour, inner: Colour) {
    let tongue = |lag: f32| {
        shape("0,2 -8,-2 -9,-10 -7,-19! -3,-15 -1,-22 2,-30! 5,-20 6,-15! 9,-19! 10,-9 8,-2")
            .warp(move |x, y| (x + wave(phase + lag + y / 34.0) * y * 0.11, y * (1.0 + wave(phase + x / 17.0) * 0.1)))
    };
    pen.alpha(0.55).glow(0, -9, 24, outer);
    pen.fill(tongue(0.0), outer);
    pen.scale(0.68).fill(tongue(0.2), inner);
    pen.scale(0.34).fill(tongue(0.4), mix(inner, WHITE, 0.8));
}

/// A skull of radius 13 that looks a little to the right.
pub fn skull(pen: &Pen, colour: Colour) {
    pen.solid("-12,-2 -9,-11 1,-14 11,-10 14,-1 12,6 9,8! 9,13! -4,13! -5,8! -10,5", colour);
    pen.fill("-6,-3! 1,-1! 0,4 -5,4 | 5,-1! 12,-3! 11,3 6,4 | 3,4! 5,8! 1,8!", INK);
    pen.line("-1,10 -1,13 | 2.5,10.5 2.5,13 | 6,10 6,13 | -3,-13 -1,-9! -4,-7", 1.1, dark(colour, 0.7));
}

pub fn bone(pen: &Pen, colour: Colour) {
    pen.solid("-8,-1.6! 8,-1.6! 10,-4 13,-3 12,0! 13,3 10,4 8,1.6! -8,1.6! -10,4 -13,3 -12,0! -13,-3 -10,-4", colour);
}

/// An arrow 40 long about the origin, pointing right.
pub fn arrow(pen: &Pen, shaft: Colour, head: Colour, feather: Colour) {
    pen.solid(poly("-21,-4.5 -14,-4.5 -9,0 -14,4.5 -21,4.5 -18,0"), feather);
    pen.cord("-16,0 12,0", 2.2, shaft);
    pen.solid(poly("9,-4.5 21,0 9,4.5 11.5,0"), head);
}

/// A bow gripped at the origin and aimed right, its string drawn back by `pull`.
pub fn bow(pen: &Pen, half_height: f32, pull: f32, colour: Colour) {
    let (tip, back) = (half_height * (1.0 - pull * 0.005), -8.0 - pull * 0.2);
    pen.line(Shape::through([(back, -tip), (back - pull, 0.0), (back, tip)]).sharp(), 1.2, BONE);
    let stave = shape("-0.75,-1.14 -1,-1 -0.3,-0.66 0.12,-0.28 0,0 0.12,0.28 -0.3,0.66 -1,1 -0.75,1.14");
    pen.cord(stave.warp(|x, y| (x * -back, y * tip)), 3.4, colour);
    pen.cord("0,-3 0,3", 4.2, LEATHER);
}

/// A blade gripped at the origin, pointing right.
pub fn dagger(pen: &Pen) {
    pen.cord("-5,0 3,0", 3.4, LEATHER);
    pen.solid("4,-3! 15,-4 25,-1! 16,3.4 4,3!", 0xdbe7f3).line("5,0 20,-0.6", 0.9, IRON);
    pen.cord("4,-5.5 3.4,0 4,5.5", 2.4, GOLD);
    pen.solid(oval(-6, 0, 2.3, 2.3), GOLD);
}

/// A bomb of radius 10 with a lit fuse.
pub fn bomb(pen: &Pen, phase: f32) {
    pen.cord("3,-10 5,-16 10,-17", 1.6, PALE_WOOD);
    pen.turn(16).solid(slab(-3.5, -13, 7, 6, 1), GOLD);
    let shell = pen.solid(oval(0, 0, 10, 10), 0x444860);
    shell.line("-11,1 0,5 11,1", 2.6, RED);
    shell.fill(oval(-4, -4.5, 2.4, 1.7), 0xc8d4f0);
    pen.glow(11, -17, 9, EMBER);
    pen.at(11, -17).turn(phase * 72.0).fill(star(5, 5.0 + wave(phase), 2), FLAME);
}

/// A flask of healing salve, 40 tall about the origin.
pub fn flask(pen: &Pen) {
    pen.solid(slab(-4.5, -22, 9, 8, 2), PALE_WOOD);
    let glass = pen.solid("-5,-15! 5,-15! 5,-8! 13,-2 15,8 9,18 -9,18 -15,8 -13,-2 -5,-8!", 0xbfe3e6);
    glass.shaded("-14,0! -6,-2 5,1 14,-1! 14,9 8,17.5 -8,17.5 -14,9", 0xf0435c);
    glass.fill(poly("-2,3 2,3 2,6 5,6 5,10 2,10 2,13 -2,13 -2,10 -5,10 -5,6 -2,6"), 0xffe9e4);
    glass.alpha(0.85).line("-7,-3 -10.5,2 -10.5,8", 2, WHITE);
    pen.cord("-6,-14 6,-14", 3, GOLD);
}

/// A faceted crystal 40 tall standing on the origin.
pub fn crystal(pen: &Pen, colour: Colour) {
    let body = pen.solid(poly("-5,0 -8,-26 0,-40 8,-27 5,0 0,2"), colour);
    body.alpha(0.7).fill(poly("-8,-26 0,-40 -1,-24 -1,2 -5,0"), light(colour, 0.6));
    body.alpha(0.7).line(poly("-7,-26 -1,-24 7,-27 | -1,-24 0,-38"), 0.9, WHITE);
}

/// A leaf 20 long that grows to the right of the origin.
pub fn leaf(pen: &Pen, colour: Colour) {
    pen.solid("0,0! 5,-4.6 12,-4.4 20,0! 12,4.4 5,4.6", colour).line("1,0 15,0", 0.9, dark(colour, 0.4));
}

pub fn mushroom(pen: &Pen, cap: Colour) {
    pen.solid("-3,0 -2,-9! 2,-9! 3.4,0 0,1.4", BONE);
    let top = pen.solid("-9,-8! -6,-14 0,-16 6,-14 9,-8! 0,-6.5", cap);
    for (x, y) in [(-4, -12), (2, -13), (5, -10)] {
        top.fill(oval(x, y, 1.4, 1.1), mix(cap, WHITE, 0.75));
    }
}

/// One of eight angular glyphs, 12 tall about the origin.
pub fn rune(index: usize) -> Shape {
    const GLYPHS: [&str; 8] = [
        "-5,-5 5,-5 5,5 -2,5 -2,-1 1,-1",
        "-5,5 0,-6 5,5 -5,5",
        "0,-6 4,0 0,6 -4,0 0,-6",
        "-5,-4 0,-1 5,-4 | -5,2 0,5 5,2",
        "-4,-6 4,-6 -4,6 4,6 -4,-6",
        "-5,-5 -5,2 5,2 5,-5 | -3,6 3,6",
        "-6,0 0,-4 6,0 0,4 -6,0 | 0,-0.5 0,0.5",
        "-4,-3 -4,3 | 0,-6 0,6 | 4,-3 4,3",
    ];
    poly(GLYPHS[index % GLYPHS.len()])
}

/// Rows of mortar joints and unevenly lit blocks, for a pen already confined to a wall.
pub fn masonry(pen: &Pen, [left, top, width, height]: [f32; 4], block: (f32, f32), colour: Colour) {
    let mut dice = Dice::new(width as usize);
    for row in 0..(height / block.1).ceil() as usize {
        for column in 0..=(width / block.0).ceil() as usize {
            let x = left + (column as f32 - (row % 2) as f32 * 0.5) * block.0;
            let brick = rect(x, top + row as f32 * block.1, block.0, block.1);
            pen.alpha(dice.roll(0, 0.22)).fill(&brick, light(colour, 0.6));
            pen.alpha(0.5).ring(brick, 1, dark(colour, 0.8));
        }
    }
}
