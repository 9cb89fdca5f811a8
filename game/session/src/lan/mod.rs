//! Raids over a network. Every machine simulates the whole raid, so only intents are sent.
//!
//! A guest sends its intents to the host. The host decides each tick's intents, and sends them to all guests
//! as a turn. `docs/co-op.md` explains the design and lists the limits.

mod address;
mod discovery;
mod events;
mod gate;
mod guest;
mod handshake;
mod host;
mod intents;
mod member;
mod message;
mod peer;
mod play_on;
mod start_raid;
#[cfg(test)]
mod tests;
mod transport;
mod uplink;

pub use address::listening_address;
pub use discovery::{Announcer, GameFinder};
pub use events::{Desync, Disconnect, GuestEvent, HostEvent};
pub use gate::Knock;
pub use guest::Guest;
pub use host::Host;
pub use intents::{sanitize_intent, SeatIntents};
pub use iroh::PublicKey;
pub use member::{Delay, Member};
pub use play_on::play_on_alone;
pub use start_raid::RaidInvite;
pub use uplink::Ticket;
