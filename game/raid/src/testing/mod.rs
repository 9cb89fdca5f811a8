//! What the scripts' unit tests are written with: set a raid up with [`RaidBuilder`], then drive
//! and read it with [`Play`].
//!
//! It runs on `tests/rulebook.toml`, so a test's figures hold however the game is retuned.

mod builder;
mod edit;
mod fixtures;
mod play;
mod rulebook;

pub use builder::*;
pub use fixtures::*;

pub use crate::is;
pub use crate::model::{ActorId, Happening, NoiseKind};
pub use crate::scripts::EnemyState;
pub use crate::DT;
pub use base::grid::Vec2;
pub use edit::RaidEdit;
pub use play::{about, on_time, Play};
pub use rulebook::{rulebook, values_in};
