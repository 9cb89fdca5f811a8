//! What the actors of a hand-made scene add to its map.

use super::mistake::SceneError;
use crate::setup::Start;
use base::grid::{Cell, Vec2};
use serde_json::Value;
use warren::Warren;

#[derive(Default)]
pub struct MapDraft {
    pub warren: Warren,
    pub starts: Vec<Start>,
    /// Actors of kinds that a floor has no list for, as a snapshot stores them.
    pub extras: Vec<Value>,
}

impl MapDraft {
    pub fn check_floor(&self, at: Vec2) -> Result<(), SceneError> {
        match at.is_finite() && !self.warren.grid.is_wall(Cell::at(at)) {
            true => Ok(()),
            false => Err(SceneError::InWall),
        }
    }

    pub fn check_route(&self, from: Vec2, stops: &[Vec2]) -> Result<(), SceneError> {
        let reached = std::cell::LazyCell::new(|| self.warren.grid.reachable(from));
        let is_out_of_reach = |stop: &Vec2| !stop.is_finite() || !reached.has(Cell::at(*stop));
        stops
            .iter()
            .position(is_out_of_reach)
            .map_or(Ok(()), |stop| Err(SceneError::StopOutOfReach(stop)))
    }
}
