//! The list of games on the local network.

#[cfg(target_family = "wasm")]
mod absent;
#[cfg(not(target_family = "wasm"))]
mod mdns;

#[cfg(target_family = "wasm")]
pub use absent::{Announcer, GameFinder};
#[cfg(not(target_family = "wasm"))]
pub use mdns::{Announcer, GameFinder};

use crate::{invitation::HostAddress, profile::Name};

#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    pub host: Name,
    pub at: HostAddress,
}
