//! The daily board: what the game and the server say to each other, and the game's end of that.
//!
//! `docs/server.md` describes the requests.

mod client;
mod identity;
mod messages;
mod outbox;
mod refusal;

pub use client::{Client, Failure, Pending};
pub use identity::{Identity, PlayerKey, Posting, Removal};
pub use messages::{BoardPage, BoardQuery, Entry, EntryId, Receipt, RefusalBody};
pub use outbox::Outbox;
pub use refusal::Refusal;
