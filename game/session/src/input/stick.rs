//! The floating stick: it appears under the first finger, or the mouse, and stays there.

use super::signal::Finger;
use assets::ActionInput;
use base::grid::Vec2;

/// Positions are interface pixels.
#[derive(Clone, Copy, Debug)]
pub struct FloatingStick {
    pub finger: Finger,
    pub anchor: Vec2,
    at: Vec2,
    /// The farthest that the finger has been from the anchor.
    travel: f32,
    seconds: f32,
}

impl FloatingStick {
    pub fn new(finger: Finger, at: Vec2) -> Self {
        Self {
            finger,
            anchor: at,
            at,
            travel: 0.0,
            seconds: 0.0,
        }
    }

    pub fn drag(&mut self, to: Vec2) {
        self.at = to;
        self.travel = self.travel.max(to.distance(self.anchor));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// A vector of length at most 1. The dead zone is not applied.
    pub fn tilt(&self, rules: &ActionInput) -> Vec2 {
        ((self.at - self.anchor) / rules.stick_radius).clamp_length_max(1.0)
    }

    /// Whether lifting the finger now would be a short, still press.
    pub fn is_tap(&self, rules: &ActionInput) -> bool {
        self.seconds < rules.tap_time && self.travel < rules.tap_travel
    }
}
