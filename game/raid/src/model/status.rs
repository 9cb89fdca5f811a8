//! Conditions that a blow leaves on a body for a while.

use super::timer::Timer;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Walks slowly.
    Webbed,
    /// Dies quietly.
    Silenced,
}

/// The time that each status has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statuses {
    webbed: Timer,
    silenced: Timer,
}

impl Statuses {
    fn timer(&mut self, status: Status) -> &mut Timer {
        match status {
            Status::Webbed => &mut self.webbed,
            Status::Silenced => &mut self.silenced,
        }
    }

    pub fn has(mut self, status: Status) -> bool {
        self.timer(status).is_running()
    }

    /// Applying a status again restarts its timer. Durations do not stack.
    pub fn apply(&mut self, status: Status, seconds: f32) {
        *self.timer(status) = Timer(seconds);
    }

    /// Called at the end of the body's every turn.
    pub fn wear_off(&mut self) {
        self.webbed.tick();
        self.silenced.tick();
    }
}
