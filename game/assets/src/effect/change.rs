//! Passive modifiers, which apply for as long as a boon, a curse or an affix is held.

use crate::{choice, schema::tagged, values::AbilityId};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

tagged! {
    /// What is different.
    pub enum Change by "make" {
        /// Multiplies one of the raider's stats.
        Stat = "stat" {
            /// `visibility` is how far creatures see the raider; `shot_noise`, how far a shot is heard; `corruption_harm`, its bite and its drag.
            stat: Stat,
            /// The multiplier.
            times: f32 [0.0, 10.0],
        }
        /// Arrows pass through bodies.
        Pierce = "pierce" {
            /// How many more than the weapon's own.
            count: u32 [1.0, 20.0],
        }
        /// An arrow splits at its first hit. The new ones pierce and chain as it does.
        Fork = "fork" {
            /// New arrows.
            count: u32 [1.0, 8.0],
            /// Angle between neighbours, in degrees.
            spread: f32 [0.0, 180.0],
            /// Their damage, as a multiple of its own.
            power: f32 [0.0, 10.0],
        }
        /// Each hit sends an arrow on to the nearest other foe.
        Chain = "chain" {
            /// Jumps in a row.
            count: u32 [1.0, 8.0],
            /// The longest jump, in pixels.
            range: f32 [10.0, 600.0],
            /// Damage after a jump, as a multiple of that before it.
            power: f32 [0.0, 10.0],
        }
        /// Hits draw creatures in, where they would throw them back.
        Pull = "pull" {}
        /// Swaps the ability.
        Ability = "ability" {
            /// The new one.
            ability: AbilityId,
        }
    }
}

choice! {
    /// A stat of the raider that a boon can multiply.
    pub enum Stat {
        Speed = "speed",
        Damage = "damage",
        DamageTaken = "damage_taken",
        Impact = "impact",
        DrawTime = "draw_time",
        FireInterval = "fire_interval",
        DashCooldown = "dash_cooldown",
        AbilityCooldown = "ability_cooldown",
        Visibility = "visibility",
        ShotNoise = "shot_noise",
        CorruptionHarm = "corruption_harm",
    }
}
