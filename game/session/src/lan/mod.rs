//! Raids over a local network. Every machine plays the whole raid, so only intents travel.
//!
//! A guest sends its intents to the host. The host settles which go with each tick, and sends that
//! turn to all. `renet` sees to connections, order and resending. `docs/co-op.md` has the reasons.

mod address;
mod discovery;
mod door;
mod guest;
mod host;
mod intents;
mod member;
mod message;
mod muster;
#[cfg(test)]
mod tests;

pub use address::{find_host, host_address, listening_address, DEFAULT_PORT};
pub use discovery::{Beacon, Finder};
pub use guest::{Cue, Guest, Parting, Summons};
pub use host::{Host, News};
pub use member::Member;

use shadow_raiders::{Intent, Seat};
use std::time::Duration;

/// What each seat does in one tick. The bot plays a seat that has `None`.
pub type Orders = [Option<Intent>; Seat::ALL.len()];

/// A machine that is silent for this long is gone.
const PATIENCE: Duration = Duration::from_secs(5);
/// Longer than this is a stall of our own, which must not count as the others' silence.
const LONGEST_STEP: Duration = Duration::from_millis(250);
