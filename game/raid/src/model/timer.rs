//! Time, counted a tick at a time without rounding errors costing a tick.

use crate::DT;
use serde::{Deserialize, Serialize};

/// Far less than a tick, and far more than summing ticks can be off by.
const SLACK: f32 = 1e-4;

/// Whether a sum of ticks, or of shares, has come to `limit`.
pub(crate) fn reached(sum: f32, limit: f32) -> bool {
    sum + SLACK >= limit
}

/// Seconds left. It rests at 0.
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
