//! Recognises a copy of a raid by the raider's route, so that changing inputs that do nothing does not hide it.

use base::{chance::Digest, grid::Vec2};
use std::collections::BTreeSet;

const TICKS_A_SAMPLE: u32 = 30;
const SAMPLES_A_MARK: usize = 10;
/// Places are rounded to this many pixels.
const GRID: f32 = 8.0;
/// Two players may well stand in the same place, so only a stretch with this many places makes a mark.
const LEAST_PLACES: usize = 6;
const MAX_MARKS: usize = 12;
/// Two raids that have this many marks in common, or all of them, are the same raid.
pub const MARKS_OF_A_COPY: usize = 3;

/// A digest of five seconds of a route, with their place in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark(pub Digest);

#[derive(Default)]
pub struct Route {
    start: Option<Vec2>,
    /// Since the raider first moved, so that waiting longer at the start changes nothing.
    ticks: u32,
    samples: Vec<[i32; 2]>,
}

impl Route {
    /// Call after each tick.
    pub fn visit(&mut self, at: Vec2) {
        if self.ticks > 0 || *self.start.get_or_insert(at) != at {
            self.ticks += 1;
            if self.ticks.is_multiple_of(TICKS_A_SAMPLE) {
                self.samples.push((at / GRID).round().as_ivec2().into());
            }
        }
    }

    /// There is at least one.
    pub fn marks(&self) -> Vec<Mark> {
        let stretches = self.samples.chunks(SAMPLES_A_MARK).enumerate();
        let moving = stretches.filter(|it| BTreeSet::from_iter(it.1).len() >= LEAST_PLACES);
        let marks = Vec::from_iter(moving.take(MAX_MARKS).map(|it| Mark(Digest::of(&it))));
        match marks.is_empty() {
            true => vec![Mark(Digest::of(&self.samples))],
            false => marks,
        }
    }
}
