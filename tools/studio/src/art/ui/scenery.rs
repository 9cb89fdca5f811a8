//! The parts that the backdrops share: night sky, ridges, pines, mist and vignette.

use crate::paint::*;

pub const NIGHT: Colour = 0x0e0c20;

fn frame() -> Shape {
    rect(-2, -2, 1284, 724)
}

pub fn sky(pen: &Pen, middle: Colour, horizon: Colour) {
    pen.field(frame(), |_, y| (mix(mix(NIGHT, middle, ramp(y, -80, 300)), horizon, ramp(y, 220, 520)), 1.0));
    let mut dice = Dice::new(1);
    for _ in 0..170 {
        let (x, y, size) = (dice.roll(0, 1280), dice.roll(0, 380), dice.roll(0.5, 1.3));
        pen.alpha(ramp(y, 400, 60) * dice.roll(0.2, 0.9)).fill(oval(x, y, size, size), 0xdfe4ff);
    }
    pen.field(rect(0, 0, 1280, 460), |x, y| {
        let cloud = clouds(x / 330.0, y / 48.0, 99, 4) * ramp(y, 470, 380);
        (mix(middle, horizon, 0.55), ramp(cloud, 0.56, 0.58) * 0.2 + ramp(cloud, 0.65, 0.67) * 0.16)
    });
}

pub fn moon(pen: &Pen, radius: f32, colour: Colour) {
    pen.alpha(0.55).glow(0, 0, radius * 3.0, colour);
    pen.field(oval(0, 0, radius, radius), |x, y| {
        let seas = ramp(clouds(x / radius * 2.4, y / radius * 2.4, 99, 6), 0.52, 0.55);
        (
            dark(
                mix(colour, WHITE, 0.6),
                seas * 0.11 + ramp((x + radius * 0.3).hypot(y + radius * 0.2) / radius, 1, 1.04) * 0.12,
            ),
            1.0,
        )
    });
}

/// A line of hills that sinks into mist.
pub fn ridge(pen: &Pen, level: f32, height: f32, colour: Colour, mist: Colour) {
    let crest = (0..=64).map(|i| (i as f32 * 20.0, level - clouds(i as f32 / 9.0, level, 999, 2) * height));
    let hills = Shape::through(crest.chain([(1280.0, 722.0), (0.0, 722.0)])).sharp();
    pen.field(hills, |_, y| (mix(colour, mist, ramp(y, level - height * 0.6, level + 70.0)), 1.0));
}

/// A fir 100 tall standing on the origin.
pub fn pine(pen: &Pen, colour: Colour) {
    pen.fill(poly("-3,12 -1,-80 1,-80 3,12"), colour);
    for tier in (0..8).rev() {
        let width = 5.0 + tier as f32 * 3.0;
        let bough = pen
            .at(0, -100.0 + tier as f32 * 10.0)
            .stretch(width * wave(tier as f32 * 0.5 + 0.25) / 10.0, 1.0 + tier as f32 * 0.08);
        let needles = "0,0! 3.6,9 10,16! 6.4,15.4! 6.6,18! 3,16! 1,19! -2,16! -5.6,18.6! -5.6,15.6! -10.6,17! -4,9";
        bough.at(0.25, -0.35).fill(needles, mix(colour, 0x8090d0, 0.09));
        bough.fill(needles, colour);
    }
}

pub fn forest(pen: &Pen, level: f32, size: f32, colour: Colour) {
    let mut dice = Dice::new(level as usize);
    let mut x = 0.0;
    while x < 1300.0 {
        pine(&pen.at(x, level + dice.roll(0, 16)).scale(size * dice.roll(0.6, 1.2)), colour);
        x += size * dice.roll(10, 30);
    }
    pen.fill(rect(-2, level - size * 12.0, 1284, 300), colour);
}

pub fn mist(pen: &Pen, level: f32, colour: Colour) {
    pen.field(rect(0, level - 110.0, 1280, 220), |x, y| {
        (colour, ramp((y - level).abs(), 110, 0) * clouds(x / 240.0, y / 40.0, 99, 3) * 0.65)
    });
}

/// A ruined keep about 300 tall, in silhouette with lit windows.
pub fn keep(pen: &Pen, colour: Colour, lamp: Colour) {
    pen.fill(poly("-400,300 -230,120 -170,30 -130,0 120,0 160,40 240,120 400,300"), colour);
    for (x, width, height) in [(-104, 17, 110), (-60, 22, 170), (0, 30, 235), (56, 19, 150), (100, 16, 92)] {
        let tower = pen.at(x, -height).stretch(width as f32 / 20.0, 1);
        tower.fill(rect(-20, 0, 40, height + 4), colour);
        tower.fill(poly("-20,14 -27,4 -27,-8 -21,-8 -9,-34 0,-76 9,-34 21,-8 27,-8 27,4 20,14"), colour);
        for y in [26, 74].into_iter().filter(|y| y + 50 < height) {
            tower.alpha(0.5).glow(0, y, 18, lamp);
            tower.at(0, y).fill("-3,8! -3,-3 0,-9! 3,-3 3,8!", lamp);
        }
    }
    (0..13).for_each(|i| pen.fill(rect(i * 17 - 108, -66 + i % 2 * 9, 17.5, 70), colour));
    pen.glow(0, -12, 60, lamp);
    pen.fill("-13,2! -13,-22 0,-40! 13,-22 13,2!", lamp);
}

pub fn fireflies(pen: &Pen, [left, top, right, bottom]: [i32; 4], count: usize, colour: Colour) {
    let mut dice = Dice::new(count);
    for _ in 0..count {
        pen.alpha(dice.roll(0.3, 1)).spark(dice.roll(left, right), dice.roll(top, bottom), dice.roll(0.8, 2.2), colour);
    }
}

pub fn grass(pen: &Pen, colour: Colour) {
    pen.fill("-9,3! -17,-15! -5,-4! -4,-26! 1,-5! 9,-21! 6,-3! 18,-11! 10,3!", colour);
}

pub fn vignette(pen: &Pen) {
    pen.field(frame(), |x, y| (NIGHT, ramp(((x - 640.0) / 640.0).hypot((y - 340.0) / 400.0), 0.75, 1.5) * 0.7));
}
