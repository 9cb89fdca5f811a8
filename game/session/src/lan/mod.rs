//! Raids over a local network. Every machine simulates the whole raid, so only intents are sent.
//!
//! A guest sends its intents to the host. The host decides each tick's intents, and sends them to all guests
//! as a turn. `renet` handles connections, ordering and resending. `docs/co-op.md` explains the design.

mod address;
mod discovery;
mod guest;
mod handshake;
mod host;
mod intents;
mod member;
mod message;
mod start_raid;
#[cfg(test)]
mod tests;

pub use address::{find_host, host_address, listening_address, DEFAULT_PORT};
pub use discovery::{Announcer, GameFinder};
pub use guest::{Disconnect, Guest, GuestEvent, RaidInvite};
pub use host::{Host, HostEvent};
pub use member::Member;

use shadow_raiders::{Intent, Seat};
use std::time::Duration;

/// What each seat does in one tick. The bot plays a seat that has `None`.
pub type SeatIntents = [Option<Intent>; Seat::ALL.len()];

/// A machine that is silent for this long is disconnected.
const TIMEOUT: Duration = Duration::from_secs(5);
/// Caps the time that one poll counts, so that a local stall does not time out the other machines.
const LONGEST_STEP: Duration = Duration::from_millis(250);
