//! Light and shadow, and what a raider can see by them.

use super::World;
use assets::{PatchKind, Tint};
use base::grid::{TileRect, Vec2};
use serde::{Deserialize, Serialize};

/// A circle of light. Walls and cover block it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    /// Red, green and blue. `None` for the colour of fire.
    pub colour: Option<[u8; 3]>,
}

impl Light {
    pub(crate) fn new(at: Vec2, radius: f32, colour: Option<&Tint>) -> Self {
        Self {
            at,
            radius,
            colour: colour.and_then(Tint::rgb),
        }
    }
}

/// Where a raider sees from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Eyes {
    pub at: Vec2,
    /// How far they see without any light, in pixels.
    pub sight: f32,
    pub peek: Option<Peek>,
}

/// What a raider sees by lurking at a doorway.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peek {
    /// The middle of the tile beyond the doorway.
    pub at: Vec2,
    /// The room there, all of which shows. A hand-made map has no rooms, so the raider sees from `at` instead.
    pub room: Option<TileRect>,
}

impl World {
    /// Whether a light reaches a point where it would otherwise be dark.
    pub fn is_lamplit(&self, at: Vec2) -> bool {
        self.setup.warren.is_dark_at(at) && self.has_light(at)
    }

    pub fn is_in_shadow(&self, at: Vec2) -> bool {
        self.setup.warren.is_dark_at(at) && !self.has_light(at)
    }

    fn has_light(&self, at: Vec2) -> bool {
        self.board
            .lights
            .iter()
            .any(|it| self.is_in_view(it.at, it.radius, at))
    }

    /// A raider sees what is near, what lies beyond the doorway that they lurk at, and what stands in light.
    pub fn is_visible(&self, eyes: Eyes, point: Vec2) -> bool {
        let config = self.config();
        self.is_in_view(eyes.at, eyes.sight, point)
            || eyes.peek.is_some_and(|it| match it.room {
                Some(room) => room.contains(point),
                None => self.is_in_view(it.at, config.lurk.door_sight, point),
            })
            || (self.setup.warren.is_dark
                && self.is_lamplit(point)
                && self.is_in_view(eyes.at, config.light.seen_from, point))
    }

    /// Works out what covers each raider. Patches and lights publish after raiders, so this needs the whole board.
    pub(crate) fn update_cover(&mut self) {
        for index in 0..self.board.raiders.len() {
            let at = self.board.raiders[index].body.at;
            let is_sheltered = self
                .board
                .patches_over(at, PatchKind::Bush)
                .next()
                .is_some();
            let is_in_shadow = self.is_in_shadow(at);
            let raider = &mut self.board.raiders[index];
            (raider.is_sheltered, raider.is_in_shadow) = (is_sheltered, is_in_shadow);
        }
    }
}
