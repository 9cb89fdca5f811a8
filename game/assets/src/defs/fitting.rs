//! `FittingDef`: rules that are bought for one building, for one raid.

use crate::effect::{Look, Rule};
use crate::values::{SoundId, SpriteId, TagId, Tint};
use crate::{config::BuildingKind, kind::asset_type, table, EnemyDef};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.fitting` file. A standing building can hold one fitting, until the raid ends.
    pub struct FittingDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence on what it does.
            description: String,
            /// Its icon, which is also drawn on the building.
            sprite: SpriteId,
            /// The colour of all that it does.
            colour: Tint,
            /// The shape of the flourish when it acts.
            look: Look,
            /// The sound when it acts.
            sound: SoundId,
            /// The kinds of building that it can be put on.
            fits: Vec<BuildingKind>,
            /// Planks.
            cost: u32 [0.0, 1000.0],
            /// The tags of the mobs that it is meant for. Players see whether the line-up has any, and the bot chooses by them.
            answers: Vec<TagId> = Vec::new(),
            /// The damage that a `power` of 1 does, times the wave's multiplier on its mobs' health.
            atk: f32 [0.0, 100000.0],
            /// What it does. The building holds these rules. `timer` fires only during the fight, `shot` as a tower shoots, and `death` as the building falls.
            rule: Vec<Rule>,
        }
    }
}

asset_type! {
    FittingDef, uuid: "6b0e4d17-9a2c-4f85-b3d1-7c5e8a90f246",
    heading: "Fittings", icon: "fitting", texts: [name, description],
    template: r##"
name = "{name}"
description = "Say in one sentence what it does."
sprite = "?"
colour = "#ffd85a"
look = "ring"
sound = "?"
fits = ["tower"]
cost = 15
atk = 20.0

[[rule]]
when = "hit_dealt"

[[rule.then]]
do = "damage"
power = 1.0
radius = 50.0
"##
}

impl FittingDef {
    pub fn is_meant_for(&self, mob: &EnemyDef) -> bool {
        mob.tags.iter().any(|it| self.answers.contains(it))
    }
}
