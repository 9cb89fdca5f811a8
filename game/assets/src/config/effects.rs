//! The config groups for poise, rules and boons.

use crate::table;
use crate::values::{SoundId, SpriteId};
use fyrox::core::reflect::prelude::*;

table! {
    /// How hits push and stagger creatures.
    pub struct Poise {
        "At once." => {
            /// The poise of a creature that has none of its own.
            usual: f32 [0.0, 10000.0] = 20.0,
            /// Impact of the raider's blade.
            blade_impact: f32 [0.0, 1000.0] = 0.0,
            /// How far a hit below a creature's poise moves it at most, in pixels.
            nudge: f32 [0.0, 200.0] = 0.0,
            /// How far a hit at or above its poise throws it, in pixels.
            throw: f32 [0.0, 400.0] = 0.0,
            /// Seconds for which it is then staggered, and can do nothing. At 0, nothing is staggered or thrown.
            stagger: f32 [0.0, 10.0] = 0.0,
            /// Seconds after a stagger or a stun in which it cannot be staggered or stunned; as long as that lasted if absent.
            respite: Option<f32> [0.1, 60.0],
            /// The sound of a stagger.
            sound: SoundId = "stagger".into(),
        }
    }
}

table! {
    /// The pace and the limits of all rules.
    pub struct Effects {
        "At once." => {
            /// Seconds between firings of `timer`.
            beat: f32 [0.05, 10.0] = 0.25,
            /// Pixels of a dash between firings of `dash_step`.
            dash_step: f32 [10.0, 200.0] = 36.0,
            /// Speed of a body that is pushed or thrown, in pixels a second.
            push_speed: f32 [50.0, 2000.0] = 380.0,
            /// How many rules may set each other off in a row.
            most_depth: u32 [1.0, 64.0] = 6,
            /// Blows, statuses, shots and patches that the rules of one raider, elite or hazard may cause in a tick.
            most_in_a_tick: u32 [1.0, 2000.0] = 96,
            /// Shots, patches and familiars of rules and boons that may exist at once.
            most_alive: u32 [1.0, 1000.0] = 80,
        }
    }
}

table! {
    /// Shrines and their offers. There is a shrine at the first door, and one where a nest has died.
    pub struct Boons {
        "Next floor." => {
            /// Further shrines, spread over the rooms that hold no nest and are not special.
            shrines: u32 [0.0, 30.0] = 0,
        }
        "At once." => {
            /// A raider whom nothing hunts gets an offer within this many pixels of a shrine.
            reach: f32 [10.0, 200.0] = 56.0,
            /// Cards in an offer. At 0, no shrine appears.
            cards: u32 [0.0, 4.0] = 0,
            /// What each tag that a boon shares with a held one adds to its weight, as a multiple of that weight.
            tag_lean: f32 [0.0, 100.0] = 0.5,
            /// The shrine's sheet: lit, then spent.
            sprite: SpriteId = "shrine".into(),
            /// The sound of an offer.
            sound: SoundId = "offer".into(),
        }
    }
}
