//! The config group for raids of more than one raider.

use crate::table;
use fyrox::core::reflect::prelude::*;

table! {
    /// What changes with more than one raider. Nothing here touches a raider who goes alone.
    pub struct Party {
        "At once." => {
            /// Seconds for which a friend must stand by one who is downed.
            revive_time: f32 [0.1, 60.0] = 3.0,
            /// How near, in pixels.
            revive_reach: f32 [20.0, 400.0] = 56.0,
            /// The share of full health that a raider gets up with, or returns with.
            revive_health: f32 [0.01, 1.0] = 0.3,
            /// Seconds until one who is downed bleeds out. They do not run while a friend stands by. At 0, whoever falls is dead.
            bleed_time: f32 [0.0, 600.0] = 0.0,
            /// The speed of a crawl, in pixels a second.
            crawl_speed: f32 [0.0, 400.0] = 35.0,
        }
        "Next floor." => {
            /// The share of a floor's guards that is added for each raider after the first.
            guards_per_ally: f32 [0.0, 1.0] = 0.0,
        }
        "Next hold-out." => {
            /// The share of a hold-out's budget that is added for each raider after the first.
            waves_per_ally: f32 [0.0, 10.0] = 0.0,
        }
    }
}
