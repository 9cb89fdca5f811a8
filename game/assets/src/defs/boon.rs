//! `BoonDef`: a power that lasts one raid.

use crate::effect::{Change, Look, Rule};
use crate::values::{AbilityId, BoonId, SoundId, SpriteId, TagId, Tint};
use crate::{kind::asset_type, table, Assets};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.boon` file.
    pub struct BoonDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence on how it plays. Leave figures out: the game writes those from the rules.
            description: String,
            /// Its icon.
            sprite: SpriteId,
            /// The colour of all that it does.
            colour: Tint,
            /// The shape of the flourish when it acts.
            look: Look,
            /// The sound when it acts.
            sound: SoundId,
        }
        "Next offer." => {
            /// How often it is offered, against the others. At 0 it never is.
            weight: f32 [0.0, 1000.0],
            /// Whether it is among those that an elite's offer deals first.
            rare: bool = false,
            /// Its families. Offers lean toward those of the boons that are held.
            tags: Vec<TagId> = Vec::new(),
            /// It is offered only to one who holds boons with all of these tags.
            needs_tags: Vec<TagId> = Vec::new(),
            /// Two tags, which make it a duo boon: it is offered only to one who holds a boon with either, while a friend holds one with the other.
            duo: Option<Vec<TagId>>,
            /// It is offered only to one who has one of these abilities.
            needs_ability: Option<Vec<AbilityId>>,
            /// Plainly weaker boons. None is offered beside it, or to one who holds it.
            better_than: Vec<BoonId> = Vec::new(),
            /// The lore from which a campaign is offered it.
            lore: u32 [0.0, 1000000.0] = 0,
        }
        "At once." => {
            /// What it does, and when.
            rule: Vec<Rule> = Vec::new(),
            /// What is different for as long as it is held.
            change: Vec<Change> = Vec::new(),
        }
    }
}

asset_type! {
    BoonDef, uuid: "3c8e15a7-62d4-4b9f-8f30-d71a5e9c24b6",
    heading: "Boons", icon: "boon", texts: [name, description],
    template: r##"
name = "{name}"
description = "Say in one sentence how it plays."
sprite = "?"
colour = "#ffd85a"
look = "ring"
sound = "?"
weight = 1.0

[[rule]]
when = "kill"

[[rule.then]]
do = "damage"
power = 1.0
radius = 80.0
"##
}

impl BoonDef {
    pub fn is_stealthy(&self, assets: &Assets) -> bool {
        self.tags
            .iter()
            .filter_map(|id| assets.tags.get(id))
            .any(|tag| tag.is_stealthy)
    }

    /// Whether `lore` unlocks the boon. `None` means a raid outside a campaign, where all boons are unlocked.
    pub fn is_unlocked_at(&self, lore: Option<u32>) -> bool {
        lore.is_none_or(|earned| earned >= self.lore)
    }

    pub fn is_better_than(&self, other: &BoonId) -> bool {
        self.better_than.contains(other)
    }
}
