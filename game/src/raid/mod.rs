//! A raid: scripts on the nodes of one scene.
//!
//! Each actor is a child of the [`Director`]'s node, and its script owns its state and behaviour.
//! A tick is one engine update:
//!
//! 1. Every script reads the `World`: tuning, grid, intent, and what all published last tick.
//! 2. It changes only itself, and asks for everything else with an `Order`.
//! 3. The director carries the orders out by actor id, which yields [`RaidEvent`]s.
//! 4. Anyone may then read the result through [`Raid`].
//!
//! So nothing depends on the order in which Fyrox runs scripts.

mod actor;
mod board;
mod body;
mod corruption;
mod defense;
mod director;
mod enemy;
mod event;
mod loot;
mod nest;
mod noise;
mod order;
mod raider;
mod reader;
mod scene;
mod shots;
mod timer;
mod world;

pub use actor::{scene_position, ActorId};
pub use body::Body;
pub use corruption::Corruption;
pub use defense::*;
pub use director::{begin, Director, Prefabs, RaidError};
pub use enemy::{commit_arc, Charge, Enemy, EnemyState};
pub use event::{Happening, RaidEvent};
pub use loot::{Container, Pickup, Tables};
pub use nest::{Birth, Nest};
pub use noise::{NoiseKind, NoiseRing, Soundscape};
pub use raider::{Engagement, Raider, Target};
pub use reader::{Presence, Raid};
pub use scene::{load_scene, register};
pub use shots::{Hazard, HazardKind, Projectile};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
