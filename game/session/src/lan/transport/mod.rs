//! Encrypted, ordered messages between two machines: QUIC by `iroh`, with a key for each end.
//!
//! There is no thread: the game loop drives the network with [`Endpoint::poll`]. QUIC repeats packets by the system's
//! clock. Silence is measured by the game's, so a stall on this machine never counts as the other's silence.

mod congestion;
mod connection;
mod endpoint;
mod socket;

pub(super) use connection::{Connection, SILENCE_LIMIT};
pub(super) use endpoint::Endpoint;
pub use endpoint::Source;
