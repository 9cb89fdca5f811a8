//! Angles, with trigonometry from `libm` so that every platform gets the same bits.

use super::Vec2;
use std::f32::consts::TAU;

/// The unit vector that points along `angle`.
pub fn heading(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// The angle that `offset` points along.
pub fn bearing(offset: Vec2) -> f32 {
    libm::atan2f(offset.y, offset.x)
}

/// The shorter turn from one angle to another, from -pi to pi.
pub fn angle_between(from: f32, to: f32) -> f32 {
    wrap(to - from)
}

/// Turns by at most `most` radians.
pub fn turn_toward(from: f32, to: f32, most: f32) -> f32 {
    wrap(from + angle_between(from, to).clamp(-most, most))
}

/// Turns by the fraction `share` of the remaining angle.
pub fn ease_angle(from: f32, to: f32, share: f32) -> f32 {
    wrap(from + angle_between(from, to) * share.min(1.0))
}

fn wrap(angle: f32) -> f32 {
    angle - TAU * libm::roundf(angle / TAU)
}
