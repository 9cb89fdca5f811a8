//! Timers that count in ticks, with a tolerance so that rounding errors never add a tick.

use crate::DT;
use serde::{Deserialize, Serialize};

/// Much smaller than a tick, and much larger than the rounding error of a sum of ticks.
const SLACK: f32 = 1e-4;

/// Whether a sum of ticks or of fractions has reached `limit`, allowing for rounding errors.
pub(crate) fn reached(sum: f32, limit: f32) -> bool {
    sum + SLACK >= limit
}

/// Seconds left. It stops at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timer(pub f32);

impl Timer {
    /// Counts down one tick, and tells whether it has run out.
    pub fn tick(&mut self) -> bool {
        self.0 = if reached(DT, self.0) {
            0.0
        } else {
            self.0 - DT
        };
        !self.is_running()
    }

    pub fn is_running(self) -> bool {
        self.0 > 0.0
    }
}
