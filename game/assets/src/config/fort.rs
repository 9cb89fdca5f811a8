//! The fort's building stats and slots.

use crate::{choice, table};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// The Base. Each list has an entry a level.
    pub struct BaseStats {
        "At once." => {
            /// Planks for each level.
            cost: Vec<u32> [1.0, 10000.0],
            /// Health at each level.
            hp: Vec<f32> [1.0, 1000000.0],
            /// Radius of its body, in pixels.
            radius: f32 [4.0, 40.0],
        }
    }
}

table! {
    /// Archer towers. Each list has an entry a level.
    pub struct TowerStats {
        "At once." => {
            /// Planks for each level.
            cost: Vec<u32> [1.0, 10000.0],
            /// Health at each level.
            hp: Vec<f32> [1.0, 1000000.0],
            /// Health that an arrow takes, at each level.
            dmg: Vec<f32> [0.0, 100000.0],
            /// Seconds between arrows at each level.
            rate: Vec<f32> [0.05, 60.0],
            /// Range at each level, in pixels.
            range: Vec<f32> [0.0, 2000.0],
            /// Speed of an arrow, in pixels a second.
            proj_spd: f32 [50.0, 5000.0],
            /// Radius of its body, in pixels.
            radius: f32 [4.0, 40.0],
        }
    }
}

table! {
    /// Gates. Each list has an entry a level.
    pub struct GateStats {
        "At once." => {
            /// Planks for each level.
            cost: Vec<u32> [1.0, 10000.0],
            /// Health at each level.
            hp: Vec<f32> [1.0, 1000000.0],
            /// Multiplier on damage taken at each level.
            armor: Vec<f32> [0.0, 10.0],
        }
    }
}

table! {
    /// Barracks. Each list has an entry a level.
    pub struct BarracksStats {
        "At once." => {
            /// Planks for each level.
            cost: Vec<u32> [1.0, 10000.0],
            /// Health at each level.
            hp: Vec<f32> [1.0, 1000000.0],
            /// Seconds between musters at each level.
            interval: Vec<f32> [0.1, 600.0],
            /// Infantry in the field at each level.
            cap: Vec<u32> [0.0, 50.0],
            /// A soldier's health at each level.
            unit_hp: Vec<f32> [1.0, 1000000.0],
            /// Health that a soldier's blow takes, at each level.
            unit_dmg: Vec<f32> [0.0, 100000.0],
            /// A soldier's speed, in pixels a second.
            unit_speed: f32 [0.0, 1000.0],
            /// A soldier goes for mobs within this many pixels.
            unit_seek: f32 [0.0, 2000.0],
            /// Seconds between a soldier's blows.
            unit_atk_cd: f32 [0.05, 60.0],
            /// Radius of a soldier's body, in pixels.
            unit_radius: f32 [4.0, 19.0],
            /// Radius of its body, in pixels.
            radius: f32 [4.0, 40.0],
        }
    }
}

choice! {
    /// What can stand on a slot.
    pub enum BuildingKind {
        Base = "base",
        Tower = "tower",
        Gate = "gate",
        Barracks = "barracks",
    }
}

table! {
    /// A place to build.
    pub struct Slot {
        "Next floor." => {
            /// What stands here. A gate closes the mob doorway nearest to its place.
            kind: BuildingKind,
            /// Its place, as a share of the chamber's width.
            fx: f32 [0.0, 1.0],
            /// Its place, as a share of the chamber's height.
            fy: f32 [0.0, 1.0],
            /// The Base level that unlocks it.
            unlock: u32 [0.0, 100.0],
        }
    }
}
