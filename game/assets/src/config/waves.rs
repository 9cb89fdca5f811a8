//! The config groups for how a wave's mobs are bought, and how they go after a raider.

use crate::{table, values::SpriteId};
use fyrox::core::reflect::prelude::*;

table! {
    /// How a wave keeps a raider from running rings round it.
    pub struct Pursuit {
        "At once." => {
            /// Mobs make for where the raider will be in up to this many seconds, each by a share of its own.
            cut_off: f32 [0.0, 10.0] = 0.0,
            /// Share of walking speed that each mob within swatting reach takes from the raider. A dash is never slowed.
            drag: f32 [0.0, 1.0] = 0.0,
            /// The share of walking speed that is always left.
            least_speed: f32 [0.05, 1.0] = 1.0,
            /// Whether a mob wades through smaller ones, instead of waiting behind them.
            shoving: bool = false,
        }
    }
}

table! {
    /// How a wave finds a raider who hides. A hunter goes for a raider and nothing else, and climbs over gates.
    pub struct Hunt {
        "Next hold-out." => {
            /// The share of a wave's ordinary mobs that are hunters. Above 0, so is every mob that `goes_for` the raider.
            share: f32 [0.0, 1.0] = 0.0,
        }
        "At once." => {
            /// Multiplier on a hunter's speed while it climbs a gate.
            climb_speed: f32 [0.05, 1.0] = 0.3,
            /// After this many seconds of being crowded away from a building, any other mob turns on a raider, and the other way round. If absent, it waits.
            patience: Option<f32> [0.1, 60.0],
            /// The mark over a hunter.
            sprite: SpriteId = "tell_hunter".into(),
        }
    }
}

table! {
    /// A budget that would buy too many mobs buys fewer and stronger ones. Each costs its usual price times the wave's strength.
    pub struct Veterans {
        "Next hold-out." => {
            /// The most mobs in a wave. If absent, there is no limit.
            most_heads: Option<u32> [3.0, 100000.0],
            /// A mob's health is multiplied by the strength to this power, and its attack by the rest of the strength.
            health_share: f32 [0.0, 1.0] = 0.5,
        }
    }
}
