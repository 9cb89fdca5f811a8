//! A raid: scripts on the nodes of one scene.
//!
//! Each actor is a child of the [`Director`]'s node, and its script owns its state and behaviour.
//! A tick is one engine update:
//!
//! 1. Every script reads the `World`: tuning, grid, intents, and what actors published on the last tick.
//! 2. It changes only itself, and asks for everything else with an `Order`.
//! 3. The director carries out the orders, sorted by actor id, which yields [`RaidEvent`]s.
//! 4. Anyone may then read the result through [`Raid`].
//!
//! So nothing depends on the order in which Fyrox runs scripts. A raid takes a [`RaidSetup`] and
//! gives each raider a [`RaidReport`]; it knows nothing of profiles.

mod actor;
mod camera;
mod director;
mod engine;
mod folder;
mod foreign;
pub mod lab;
mod migrate;
mod model;
mod opening;
mod project;
mod reader;
mod scene;
mod scripts;
mod setup;
mod snapshot;
pub mod testing;
mod viewpoint;
mod world;

pub use actor::scene_position;
pub use camera::{smoothstep, Camera, Lens, DEFAULT_WINDOW};
pub use director::{Checkpoint, Director, Prefabs, RaidError};
pub use engine::{new_engine, register, update_engine};
pub use folder::{load_assets, read_sources};
pub use migrate::{FormatOne, OldRaid};
pub use model::{
    ActorId, Ailments, Assists, Body, Cause, Cheat, EventKind, Exit, Figure, GoalResult, Guide,
    Haul, Intent, Item, NoiseKind, Outcome, Phase, RaidEvent, RaidReport, Refusal, Tally,
};
pub use model::{StealthGrade, StealthResult};
pub use opening::begin;
pub use project::Project;
pub use reader::Raid;
pub use scene::{check_scenes, load_scene, raid_scene_files, read_layout, Layout, RoomTemplate};
pub use scripts::{
    commit_arc, Bell, Building, Container, ContainerDesign, Deal, Enemy, EnemyDesign, EnemyState,
    Engagement, GroundEffect, GroundEffectKind, Hazard, HazardDesign, HazardStage, Mark, MarkShape,
    Nest, NestDesign, Offer, Pickup, PickupDesign, Prop, PropDesign, Raider, RaiderDesign, Shooter,
    Shrine, Strength, WaveMob, WavePlan,
};
pub use scripts::{Alarm, Lamp, LampDesign, Suspicion};
pub use scripts::{
    Door, DoorDesign, GoalProgress, GoalState, Key, Lever, ReactionView, WireDesign, Zone,
    ZoneDesign,
};
pub use setup::{
    Fort, GearItem, InvalidSetup, Kit, Loadout, RaidMode, RaidSetup, Seat, SetupError, SlotId,
};
pub use snapshot::FloorKey;
pub use viewpoint::{Presence, Viewpoint};
pub use world::Catalog;
pub use world::{Eyes, Light, Peek};

// The crates whose types this one's API takes and returns.
pub use {assets, base, warren};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
