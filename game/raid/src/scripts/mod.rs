//! The gameplay scripts, one module each.

mod corruption;
mod defense;
mod effect;
mod enemy;
mod goals;
mod logic;
mod loot;
mod nest;
mod noise;
mod place;
mod raider;
mod shots;
mod shrine;
mod way_out;

pub(crate) use corruption::Corruption;
pub use defense::{Building, Deal, Offer, WaveMob, WavePlan};
pub(crate) use defense::{Finale, Infantry, Packet};
pub use enemy::{commit_arc, Enemy, EnemyDesign, EnemyState, Mark, MarkShape, ReactionView};
pub(crate) use goals::GoalKeeper;
pub use goals::{GoalProgress, GoalState};
pub(crate) use logic::fixtures;
pub use logic::{Door, DoorDesign, Key, Lever, WireDesign, Zone, ZoneDesign};
pub use loot::{Container, ContainerDesign, Pickup, PickupDesign};
pub(crate) use nest::newborn;
pub use nest::{Nest, NestDesign};
pub(crate) use noise::{NoiseRing, Soundscape};
pub(crate) use place::centrepieces;
pub use place::{Bell, Hazard, HazardDesign, HazardStage, Prop, PropDesign};
pub use raider::{Engagement, Raider, RaiderDesign};
pub(crate) use shots::Projectile;
pub use shots::{GroundEffect, GroundEffectKind, Shooter};
pub use shrine::Shrine;
