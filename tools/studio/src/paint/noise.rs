//! Seeded random numbers and smooth noise.

use super::Num;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A seeded source of numbers, so that every run makes the same files.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: usize) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed as u64))
    }

    pub fn roll(&mut self, low: impl Num, high: impl Num) -> f32 {
        low.get() + (high.get() - low.get()) * self.0.gen::<f32>()
    }
}

/// Smoothstep: 0 at `from`, 1 at `to`, eased in between and clamped outside.
pub fn ramp(value: f32, from: impl Num, to: impl Num) -> f32 {
    let t = ((value - from.get()) / (to.get() - from.get())).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn lattice(x: i32, y: i32, seed: usize) -> f32 {
    let mut h = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    h = h.wrapping_add((seed as u32 + 1).wrapping_mul(0xc2b2_ae3d));
    h = (h ^ (h >> 15)).wrapping_mul(0x2c1b_3c6d);
    h = (h ^ (h >> 13)).wrapping_mul(0x297a_2d39);
    (h >> 8) as f32 / (1 << 24) as f32
}

/// Value noise in 0..1 with one lattice point per unit, repeating every `period` units.
fn tiling_noise(x: f32, y: f32, period: i32, seed: usize) -> f32 {
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let (u, v) = (ramp(x - x.floor(), 0, 1), ramp(y - y.floor(), 0, 1));
    let at = |dx: i32, dy: i32| lattice((column + dx).rem_euclid(period), (row + dy).rem_euclid(period), seed);
    (at(0, 0) * (1.0 - u) + at(1, 0) * u) * (1.0 - v) + (at(0, 1) * (1.0 - u) + at(1, 1) * u) * v
}

/// Three octaves of [`tiling_noise`].
pub fn clouds(x: f32, y: f32, period: i32, seed: usize) -> f32 {
    let octave = |k: i32| tiling_noise(x * k as f32, y * k as f32, period * k, seed + 31 * k as usize);
    octave(1) * 0.57 + octave(2) * 0.29 + octave(4) * 0.14
}
