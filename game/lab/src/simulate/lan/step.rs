//! The state of a bot on a network after one step.

use std::time::Duration;

/// What a step has left to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Busy,
    /// It waits for the network, whose round trip takes this long.
    Waiting(Duration),
    Finished,
}
