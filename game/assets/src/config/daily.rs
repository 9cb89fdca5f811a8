//! The config group for the daily raid.

use crate::{table, values::FloorId};
use fyrox::core::reflect::prelude::*;

table! {
    /// The raid that everyone plays on one seed a day, with the starter gear, and its score. Only a raider who escapes scores.
    pub struct DailyRules {
        "Next raid." => {
            /// Its floor, which must be on the ladder. Without one it is the first.
            floor: Option<FloorId>,
            /// The defense session of its hold-out.
            session: u32 [1.0, 1000.0] = 1,
            /// Points for escaping.
            escape: u32 [0.0, 1000000.0] = 2000,
            /// Points for each piece of gold in the haul.
            gold: u32 [0.0, 10000.0] = 2,
            /// Points for each blueprint in the haul.
            blueprint: u32 [0.0, 10000.0] = 25,
            /// Points for the grade `ghost`.
            ghost: u32 [0.0, 1000000.0] = 500,
            /// Points for the grade `shade`.
            shade: u32 [0.0, 1000000.0] = 200,
            /// Points lost for each second that the raid takes.
            second: u32 [0.0, 10000.0] = 4,
        }
    }
}
