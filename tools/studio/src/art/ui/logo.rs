//! The title lettering: letters cut like blades, with an arrow through the second word.

use crate::{art::motifs::*, paint::*};

/// A letter's width and outline, 100 tall.
fn letter(letter: char) -> (f32, &'static str) {
    match letter {
        'S' => (68.0, "20,0 66,0 62,32 50,19 29,19 23,26 28,35 54,43 67,58 67,80 48,100 -2,104 4,66 17,81 39,81 45,73 40,64 14,56 1,41 1,19"),
        'H' => (78.0, "-4,0 31,0 26,10 26,40 52,40 52,10 47,0 82,0 74,12 74,88 82,100 47,100 52,90 52,59 26,59 26,90 31,100 -4,100 4,88 4,12"),
        'A' => (84.0, "22,0 54,0 80,88 89,100 53,100 57,90 53,76 29,76 25,90 30,100 -5,100 4,88 28,11 | 41,30 48,59 34,59"),
        'D' => (76.0, "-4,0 52,0 76,24 76,76 52,100 -4,100 4,88 4,12 | 26,19 43,19 54,31 54,69 43,81 26,81"),
        'O' => (78.0, "23,0 55,0 78,24 78,76 55,100 23,100 0,76 0,24 | 39,15 56,32 56,68 39,85 22,68 22,32"),
        'W' => (112.0, "-6,0 29,0 25,10 36,60 49,14 63,14 76,60 87,10 83,0 118,0 109,12 87,100 68,100 56,58 44,100 25,100 3,12"),
        'R' => (78.0, "-4,0 55,0 73,17 73,42 58,56 75,88 88,108 54,98 36,62 26,62 26,90 31,100 -4,100 4,88 4,12 | 26,18 45,18 51,25 51,37 45,44 26,44"),
        'I' => (32.0, "-3,0 35,0 27,12 27,88 35,100 -3,100 5,88 5,12"),
        _ => (68.0, "-4,0 67,0 64,31 53,19 26,19 26,40 44,40 53,34 53,64 44,58 26,58 26,81 54,81 67,67 68,100 -4,100 4,88 4,12"),
    }
}

/// Paints a word centred on the origin's x, fading from the first colour to the second.
fn word(pen: &Pen, text: &str, [top, bottom]: [Colour; 2]) {
    const GAP: f32 = 11.0;
    let mut x = -(text.chars().map(|c| letter(c).0 + GAP).sum::<f32>() - GAP) / 2.0;
    for (width, outline) in text.chars().map(letter) {
        // The word swells towards its ends like a drawn bow.
        let cut = poly(outline).warp(|u, v| (u + x, 50.0 + (v - 50.0) * (0.94 + ((u + x) / 300.0).powi(2) * 0.16)));
        (1..=3).rev().for_each(|depth| drop(pen.at(depth, depth * 2).solid(&cut, dark(bottom, 0.6))));
        let face = pen.weight(1.4).rough(0.8).solid(&cut, top);
        face.field(&cut, |u, v| (bottom, ramp(v, 20, 100) * 0.7 + ramp(v + wave(u / 140.0) * 3.0, 52, 53) * 0.15));
        x += width + GAP;
    }
}

pub fn paint(pen: &Pen) {
    let pen = pen.at(450, 0).weight(2.2);
    pen.at(0, 150).stretch(3, 1).alpha(0.55).glow(0, 0, 148, 0x7b3fc0);
    word(&pen.at(0, 22).scale(1.3), "SHADOW", [0xeef4ff, 0x7a6fd8]);
    let shaft = pen.at(0, 228).weight(1.6);
    shaft.cord("-380,0 360,0", 7, PALE_WOOD);
    shaft.solid(poly("-412,-21 -366,-21 -338,0 -366,21 -412,21 -392,0"), 0xf04a3e).line(
        "-392,0 -338,0",
        3,
        dark(RED, 0.5),
    );
    shaft.solid(poly("340,-23 412,0 340,23 354,0"), STEEL).fill(poly("340,-23 412,0 354,0"), 0xeef6ff);
    word(&pen.at(0, 178).scale(0.98), "RAIDERS", [0xffe28a, 0xe8602a]);
}
