//! Helpers for the scripts' unit tests: set up a raid with [`RaidBuilder`], then drive
//! and read it with [`Play`].
//!
//! They use the values in `tests/rulebook.toml`, so retuning the game does not break tests.

mod builder;
mod edit;
mod fixtures;
mod play;
mod rulebook;

pub use builder::*;
pub use fixtures::*;

pub use crate::is;
pub use crate::model::{ActorId, EventKind, NoiseKind};
pub use crate::scripts::EnemyState;
pub use crate::DT;
pub use base::grid::Vec2;
pub use edit::RaidEdit;
pub use play::{about, on_time, Play};
pub use rulebook::{rulebook, values_in};
