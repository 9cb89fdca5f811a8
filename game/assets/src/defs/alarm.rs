//! `AlarmDef`: one level of a floor's alarm.

use crate::{effect::Rule, kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of an `.alarm` file. The config's `alarm.levels` lists up to three.
    pub struct AlarmDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// A few words on what it changes.
            description: String,
            /// The points that reports must add up to.
            points: f32 [0.01, 1000.0],
            /// Multiplier on the hold-out's budget, if this is the highest level reached.
            hold_out: f32 [0.1, 10.0] = 1.0,
            /// What it does. `raised` fires as the level is reached. From then on, `reported` fires on each further
            /// report, and `timer` on each beat. Deeds are done at the place of the last report.
            rule: Vec<Rule> = Vec::new(),
        }
    }
}

asset_type! {
    AlarmDef,
    uuid: "b93e51d8-7a26-4c0f-8e94-05d6f3a1c7b2",
    heading: "Alarm levels",
    icon: "alarm",
    texts: [name, description],
    template: r#"
# Takes effect once `alarm.levels` in game.config lists it.
name = "{name}"
description = "Another guard walks the rooms ahead."
points = 1.0

[[rule]]
when = "raised"

[[rule.then]]
do = "reinforce"
count = 1
"#
}
