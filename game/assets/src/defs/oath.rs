//! `OathDef`: an optional handicap that increases rewards, available once the campaign is won.

use super::difficulty::DifficultyDef;
use crate::values::{DifficultyId, OathId, SpriteId};
use crate::{effect::combined_multiplier, kind::asset_type, table, Assets};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of an `.oath` file. After the victory a player may swear any number, and their multipliers multiply.
    pub struct OathDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence on what it asks. The game adds what it pays.
            description: String,
            /// Its icon.
            sprite: SpriteId,
            /// Multiplier on the coins and blueprints that drop, and on the lore of a raid.
            reward: f32 [1.0, 20.0],
            /// Multiplier on all damage that a raider takes.
            damage_taken: f32 [0.05, 20.0] = 1.0,
            /// Multiplier on the health of a floor's creatures and nests.
            creature_health: f32 [0.05, 20.0] = 1.0,
            /// Multiplier on the corruption's speed.
            corruption_speed: f32 [0.05, 20.0] = 1.0,
            /// Multiplier on what a salve heals.
            salve_heal: f32 [0.0, 20.0] = 1.0,
        }
        "Next floor." => {
            /// So many of a floor's guards become elites.
            elites: u32 [0.0, 30.0] = 0,
        }
    }
}

asset_type! {
    OathDef, uuid: "79c3e4d1-b560-4a8f-92b7-0f6d1a4e8c25",
    heading: "Oaths", icon: "oath", texts: [name, description],
    template: r#"
name = "{name}"
description = "Creatures are tougher."
sprite = "?"
reward = 1.2
creature_health = 1.3
"#
}

impl Assets {
    /// The definitions of the `sworn` oaths, skipping any whose file is missing.
    pub fn oaths_of<'a>(&'a self, sworn: &'a [OathId]) -> impl Iterator<Item = &'a OathDef> {
        sworn.iter().filter_map(|id| Some(&**self.oaths.get(id)?))
    }

    /// The product of one multiplier, selected by `of`, over all the `sworn` oaths.
    pub fn oath_multiplier(&self, sworn: &[OathId], of: fn(&OathDef) -> f32) -> f32 {
        combined_multiplier(self.oaths_of(sworn).map(of))
    }

    /// The multipliers of `difficulty`, combined with those of the `sworn` oaths.
    pub fn difficulty_with_oaths(
        &self,
        difficulty: &DifficultyId,
        sworn: &[OathId],
    ) -> DifficultyDef {
        let mut terms = self.difficulty(difficulty);
        terms.damage_taken *= self.oath_multiplier(sworn, |it| it.damage_taken);
        terms.creature_health *= self.oath_multiplier(sworn, |it| it.creature_health);
        terms.corruption_speed *= self.oath_multiplier(sworn, |it| it.corruption_speed);
        terms.loot_mul *= self.oath_multiplier(sworn, |it| it.reward);
        terms
    }
}
