//! Projectiles, flying right. Each has its own outline and colour, so that a glance tells who fired.

use crate::{art::motifs::*, paint::*, sheet::Sheet};

pub fn sheets() -> Vec<Sheet> {
    let shot = |name, frames, paint: fn(&Pen, f32)| {
        let fps = if frames > 1 { 14 } else { 0 };
        Sheet::centred("effects", name, 96, 56).clip("idle", frames, fps, |pen, f| paint(&pen.weight(0.75), f.phase))
    };
    vec![
        shot("arrow", 1, |pen, _| fletched(pen, 0xfff0c0, [PALE_WOOD, 0xeef6ff, 0xf04a3e])),
        shot("tower_arrow", 1, |pen, _| fletched(pen, FLAME, [PALE_WOOD, GOLD, TEAL])),
        shot("bone_arrow", 1, bone_arrow),
        shot("web_shot", 4, web_shot),
        shot("fire_bolt", 4, fire_bolt),
        shot("warden_bolt", 4, warden_bolt),
        shot("rocket", 4, rocket),
        shot("heavy_bolt", 4, heavy_bolt),
        shot("bomb", 4, bomb),
        shot("skull_shell", 4, skull_shell),
        shot("sling_stone", 4, sling_stone),
        shot("ember_shard", 4, ember_shard),
    ]
}

fn trail(pen: &Pen, half_width: f32, colour: Colour) {
    pen.stretch(1, half_width).field("-46,0! 0,-1! 8,0 0,1!", |x, _| (colour, ramp(x, -50, 0) * 0.6));
}

fn fletched(pen: &Pen, streak: Colour, [shaft, head, feather]: [Colour; 3]) {
    trail(pen, 4.5, streak);
    arrow(pen, shaft, head, feather);
}

fn bone_arrow(pen: &Pen, _: f32) {
    trail(pen, 5.0, AETHER);
    pen.glow(14, 0, 15, AETHER);
    bone(&pen.at(-6, 0).stretch(1.3, 0.95), BONE);
    pen.solid(poly("4,-6 13,-3 12,-5.5 25,0 12,5.5 13,3 4,6 8,0"), 0xc8f6ff);
}

fn web_shot(pen: &Pen, phase: f32) {
    const SILK: Colour = 0xe8f7ea;
    let strands = shape("0,-5 -14,-7 -30,-3 | 0,0 -18,1 -38,0 | 0,5 -13,7 -27,5");
    pen.alpha(0.75).line(strands.warp(|x, y| (x, y + wave(phase + x / 40.0) * x * 0.07)), 1.3, SILK);
    let ball = pen.turn(phase * 45.0);
    ball.solid(star(8, 13, 8), SILK).ring(star(8, 6.5, 5), 1, 0x7fa398);
    (0..4).for_each(|i| ball.turn(i * 45).line("-10,0 10,0", 0.8, 0x7fa398));
}

fn fire_bolt(pen: &Pen, phase: f32) {
    flame(&pen.at(11, 0).turn(-90).stretch(1.05, 1.4), phase, 0xf5481e, 0xffb52e);
    pen.spark(4, 0, 6, FLAME);
}

fn warden_bolt(pen: &Pen, phase: f32) {
    trail(pen, 8.0, 0x22c98a);
    pen.glow(2, 0, 22.0 + wave(phase) * 3.0, SOUL);
    pen.solid("-9,-13! 6,-9 15,0! 6,9 -9,13! -1,5 -10,0! -1,-5", 0x4ff0a4).fill("1,-5! 11,0! 1,5! 3,0", WHITE);
    pen.spark(-16.0 - phase * 16.0, wave(phase) * 4.0, 2.0 - phase, SOUL);
}

fn rocket(pen: &Pen, phase: f32) {
    flame(&pen.at(-13, 0).turn(-90).stretch(0.7, 0.9), phase, EMBER, FLAME);
    pen.solid(poly("-18,-12 -8,-10 -2,0 -8,10 -18,12 -14,0"), GOLD);
    pen.solid("-13,-6! 8,-7 16,-5 25,0! 16,5 8,7 -13,6!", RED).line("9,-8 9,8 | 0,-8 0,8", 3, BONE);
}

fn heavy_bolt(pen: &Pen, phase: f32) {
    const GAZE: Colour = 0xff3d5e;
    trail(pen, 10.0, GAZE);
    pen.glow(4, 0, 26, GAZE);
    pen.alpha(1.0 - phase).ring(oval(-6.0 - phase * 24.0, 0, 3, 11.0 + phase * 5.0), 2, 0xffa8b8);
    pen.solid(poly("-24,0 -4,-4 -1,-10 28,0 -1,10 -4,4"), GAZE).fill(poly("-14,0 3,-3.4 22,0 3,3.4"), 0xfff0f2);
}

fn skull_shell(pen: &Pen, phase: f32) {
    pen.glow(0, 0, 26, SOUL);
    flame(&pen.at(8, 0).turn(-90).stretch(1.1, 1.5).alpha(0.85), phase, 0x22c98a, SOUL);
    let head = pen.turn(wave(phase) * 14.0);
    skull(&head, 0xc8ffd8);
    [-2.4, 8.4].into_iter().for_each(|x| head.spark(x, 1, 1.6, SOUL));
}

fn sling_stone(pen: &Pen, phase: f32) {
    trail(pen, 6.0, 0xffe0b8);
    pen.turn(phase * 360.0).rough(1).solid(rock(&mut Dice::new(5), 0, 0, 9.5, 7.5).sharp(), 0xd0bc9c);
}

fn ember_shard(pen: &Pen, phase: f32) {
    trail(pen, 6.0, EMBER);
    pen.glow(4, 0, 20.0 + wave(phase) * 3.0, EMBER);
    let shard = pen.solid(poly("-16,-6 -6,-4 -2,-8 23,0 0,7 -4,4 -14,6 -9,0"), 0xff6a24);
    shard.fill(poly("-7,0 1,-3.4 19,0 1,3"), 0xfff0a0);
    shard.fill(poly("-18,-8 -6,-5 -4,0 -6,6 -18,8"), 0x4a2c34);
    pen.spark(-18.0 - phase * 18.0, wave(phase) * 5.0, 2.0 - phase, FLAME);
}
