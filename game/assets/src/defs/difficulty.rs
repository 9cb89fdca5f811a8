//! `DifficultyDef`: how hard a campaign is.

use crate::{kind::asset_type, table, values::DifficultyId, Assets};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.difficulty` file. The one called `normal` holds until a player picks another.
    pub struct DifficultyDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence that helps them choose.
            description: String,
            /// Multiplier on all damage that a raider takes. Difficulties are listed in the order of this.
            damage_taken: f32 [0.05, 20.0],
            /// Multiplier on the health of a floor's creatures and nests.
            creature_health: f32 [0.05, 20.0],
            /// Multiplier on the corruption's speed.
            corruption_speed: f32 [0.05, 20.0],
            /// Multiplier on the coins and blueprints that drop.
            loot_mul: f32 [0.05, 20.0],
        }
    }
}

asset_type! {
    DifficultyDef, uuid: "7d3a91c5-0b6e-4f28-a4d7-93e1c8b5f208",
    heading: "Difficulties", icon: "difficulty", texts: [name, description],
    template: r#"
name = "{name}"
description = ""
damage_taken = 1.0
creature_health = 1.0
corruption_speed = 1.0
loot_mul = 1.0
"#
}

impl DifficultyId {
    pub fn normal() -> Self {
        "normal".into()
    }
}

impl Assets {
    /// Falls back to `normal` if the file is missing, and to multipliers of 1 if `normal` is missing too.
    pub fn difficulty(&self, id: &DifficultyId) -> DifficultyDef {
        let def = self
            .difficulties
            .get(id)
            .or_else(|| self.difficulties.get(&DifficultyId::normal()));
        let neutral = || DifficultyDef {
            name: "Normal".to_owned(),
            description: String::new(),
            damage_taken: 1.0,
            creature_health: 1.0,
            corruption_speed: 1.0,
            loot_mul: 1.0,
        };
        def.map_or_else(neutral, |it| (**it).clone())
    }

    /// The difficulties that a player can choose, easiest first. `normal` is always included.
    pub fn difficulty_ids(&self) -> Vec<DifficultyId> {
        let normal = Some(DifficultyId::normal()).filter(|it| !self.difficulties.contains_key(it));
        let mut ids: Vec<_> = self.difficulties.keys().cloned().chain(normal).collect();
        ids.sort_by(|a, b| {
            self.difficulty(a)
                .damage_taken
                .total_cmp(&self.difficulty(b).damage_taken)
        });
        ids
    }
}
