//! What a campaign earns beyond gear: `MilestoneDef`, a piece of the camp, and `OathDef`, a vow for after the victory.

use super::{asset_type, table, Assets, DifficultyDef, DifficultyId, OathId, SoundId, SpriteId};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.milestone` file: something that stands in the camp once both its marks are reached.
    pub struct MilestoneDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence, for when it appears.
            description: String,
            /// Its sheet, drawn a texel to a pixel of the backdrop.
            sprite: SpriteId,
            /// The sound when it is first seen.
            sound: SoundId,
            /// Where its anchor goes on the backdrop, taken as 1280 by 720. Lower ones stand in front.
            at: [f32; 2] [0.0, 1280.0],
            /// Floors that must have been cleared.
            floors: u32 [0.0, 1000.0],
            /// Lore that must have been earned.
            lore: u32 [0.0, 1000000.0],
        }
    }
}

asset_type! {
    MilestoneDef, uuid: "d82f6a05-1c7e-4b39-a6d4-e59b3f0c7a18",
    heading: "Milestones of the camp", icon: "milestone", texts: [name, description],
    template: r#"
name = "{name}"
description = "Something new stands in the camp."
sprite = "?"
sound = "?"
at = [640.0, 660.0]
floors = 1
lore = 0
"#
}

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
    /// Those of `sworn` that still have a file.
    pub(crate) fn oaths_of<'a>(&'a self, sworn: &'a [OathId]) -> impl Iterator<Item = &'a OathDef> {
        sworn.iter().filter_map(|id| Some(&**self.oaths.get(id)?))
    }

    /// One multiplier, over all the oaths that are sworn.
    pub(crate) fn under_oaths(&self, sworn: &[OathId], of: fn(&OathDef) -> f32) -> f32 {
        super::combined_multiplier(self.oaths_of(sworn).map(of))
    }

    /// A difficulty, with oaths on top.
    pub(crate) fn terms(&self, difficulty: &DifficultyId, sworn: &[OathId]) -> DifficultyDef {
        let mut terms = self.difficulty(difficulty);
        terms.damage_taken *= self.under_oaths(sworn, |it| it.damage_taken);
        terms.creature_health *= self.under_oaths(sworn, |it| it.creature_health);
        terms.corruption_speed *= self.under_oaths(sworn, |it| it.corruption_speed);
        terms.loot_mul *= self.under_oaths(sworn, |it| it.reward);
        terms
    }
}
