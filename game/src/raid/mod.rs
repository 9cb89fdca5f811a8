//! A raid: scripts on the nodes of one scene.
//!
//! Each actor is a child of the [`Director`]'s node, and its script owns its state and behaviour.
//! A tick is one engine update:
//!
//! 1. Every script reads the `World`: tuning, grid, intents, and what all published last tick.
//! 2. It changes only itself, and asks for everything else with an `Order`.
//! 3. The director carries the orders out by actor id, which yields [`RaidEvent`]s.
//! 4. Anyone may then read the result through [`Raid`].
//!
//! So nothing depends on the order in which Fyrox runs scripts. A raid takes a [`RaidSetup`] and
//! gives each raider a [`RaidReport`]; it knows nothing of profiles.

mod actor;
mod board;
mod body;
mod corruption;
mod defense;
mod director;
mod edit;
mod effect;
mod enemy;
mod event;
mod harm;
mod kind;
mod limits;
mod loot;
mod migrate;
mod nest;
mod noise;
mod order;
mod place;
mod raider;
mod reader;
mod report;
mod scene;
mod setup;
mod shots;
mod shrine;
mod snapshot;
mod status;
mod timer;
mod viewpoint;
mod way_out;
mod world;

pub use actor::{scene_position, ActorId};
pub use body::Body;
pub use corruption::Corruption;
pub use defense::*;
pub use director::{begin, Director, Prefabs, RaidError};
pub use edit::RaidEdit;
pub(crate) use effect::Ailments;
pub use enemy::{commit_arc, Enemy, EnemyDesign, EnemyState};
pub(crate) use enemy::{Mark, MarkShape};
pub use event::{Happening, RaidEvent};
pub use harm::Cause;
pub use loot::{Container, ContainerDesign, Pickup, PickupDesign, Tables};
pub use migrate::{FormatOne, OldRaid};
pub use nest::{Birth, Nest, NestDesign};
pub use noise::{NoiseKind, NoiseRing, Soundscape};
pub(crate) use place::{Bell, Stage};
pub use place::{Prop, PropDesign, Trap, TrapDesign};
pub use raider::{Engagement, Raider, RaiderDesign, Target};
pub use reader::Raid;
pub use report::{Exit, Haul, Item, Outcome, RaidReport, Tally};
pub use scene::{check_scenes, load_scene, register, Catalog, Layout, RoomTemplate};
pub(crate) use scene::{radians, read_layout, read_rooms, Figure, Guide};
pub(crate) use setup::Start;
pub use setup::{
    Fort, GearItem, Kit, Loadout, Misfit, RaidMode, RaidSetup, Seat, SetupError, SlotId, Stats,
};
pub(crate) use shots::Shooter;
pub use shots::{Charge, Hazard, HazardKind, Projectile};
pub use shrine::Shrine;
pub use snapshot::FloorKey;
pub use viewpoint::{Presence, Viewpoint};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
