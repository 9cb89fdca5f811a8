//! `GoalDef`: something optional to do on a floor, for a reward.

use crate::values::{EnemyId, TagId};
use crate::{choice, kind::asset_type, schema::tagged, table, Assets, EnemyDef};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// The contents of a `.goal` file. It counts what the whole party does before the hold-out.
    pub struct GoalDef {
        "At once." => {
            /// A few words that say what to do. They must fit on the HUD's line beside another goal.
            name: String,
            /// All of these must hold.
            need: Vec<Need>,
            /// Every `at_least` must be reached within this many seconds of the raid's start.
            seconds: Option<f32> [1.0, 3600.0],
            /// The gold that each raider gets, before the biome's `loot_mul`.
            gold: u32 [0.0, 100000.0] = 0,
            /// The blueprints that each raider gets, before the biome's `loot_mul`.
            blueprints: u32 [0.0, 100000.0] = 0,
        }
    }
}

asset_type! {
    GoalDef, uuid: "8e27c5b3-60d4-4f19-a3c8-5b71e9d02f46",
    heading: "Goals", icon: "goal", texts: [name],
    template: r#"
# Dealt once a floor's `goals` lists it.
name = "{name}"
gold = 20

[[need]]
is = "at_least"
count = 2
event = "chest_opened"
"#
}

tagged! {
    /// How often the event must happen.
    pub enum Need by "is" {
        /// This many times, or more.
        AtLeast = "at_least" {
            /// How many.
            count: u32 [1.0, 100000.0],
            /// What is counted.
            event: Feat,
            /// For `kill`, `backstab` and `spotted`: only this kind of creature counts.
            enemy: Option<EnemyId>,
            /// For those events: only creatures with this tag count.
            tag: Option<TagId>,
        }
        /// This many times, or fewer.
        AtMost = "at_most" {
            /// How many.
            count: u32 [1.0, 100000.0],
            /// What is counted.
            event: Feat,
            /// For `kill`, `backstab` and `spotted`: only this kind of creature counts.
            enemy: Option<EnemyId>,
            /// For those events: only creatures with this tag count.
            tag: Option<TagId>,
        }
        /// Not once.
        Never = "never" {
            /// What is counted.
            event: Feat,
            /// For `kill`, `backstab` and `spotted`: only this kind of creature counts.
            enemy: Option<EnemyId>,
            /// For those events: only creatures with this tag count.
            tag: Option<TagId>,
        }
    }
}

choice! {
    /// An event of a raid that a goal can count. `gold_taken` and `timber_taken` count each coin and each plank.
    pub enum Feat {
        ChestOpened = "chest_opened",
        ContainerOpened = "container_opened",
        GoldTaken = "gold_taken",
        TimberTaken = "timber_taken",
        Kill = "kill",
        Backstab = "backstab",
        NestDestroyed = "nest_destroyed",
        Spotted = "spotted",
        Alarm = "alarm",
        Theft = "theft",
        HitTaken = "hit_taken",
        Shot = "shot",
        Dash = "dash",
        Salve = "salve",
        BoonChosen = "boon_chosen",
        KeyTaken = "key_taken",
        DoorOpened = "door_opened",
        LeverPulled = "lever_pulled",
        ZoneEntered = "zone_entered",
        ChamberReached = "chamber_reached",
    }
}

impl Feat {
    pub fn is_about_a_creature(self) -> bool {
        matches!(self, Self::Kill | Self::Backstab | Self::Spotted)
    }
}

impl Need {
    /// The event that it counts, and the kind and the tag that a creature must have to count.
    pub fn subject(&self) -> (Feat, Option<&EnemyId>, Option<&TagId>) {
        let (Self::AtLeast {
            event, enemy, tag, ..
        }
        | Self::AtMost {
            event, enemy, tag, ..
        }
        | Self::Never { event, enemy, tag }) = self;
        (*event, enemy.as_ref(), tag.as_ref())
    }

    /// Whether an event that concerns this creature, or none, passes the `enemy` and `tag` filters.
    pub fn accepts(&self, creature: Option<&EnemyDef>, assets: &Assets) -> bool {
        let (_, enemy, tag) = self.subject();
        let is_kind = |id| {
            let both = creature.zip(assets.enemies.get(id));
            both.is_some_and(|(found, wanted)| std::ptr::eq(found, &**wanted))
        };
        enemy.is_none_or(is_kind)
            && tag.is_none_or(|tag| creature.is_some_and(|it| it.tags.contains(tag)))
    }

    /// Whether meeting `other` would break this need.
    pub fn forbids(&self, other: &Self) -> bool {
        let ((event, enemy, tag), theirs) = (self.subject(), other.subject());
        let counts_it =
            event == theirs.0 || (event, theirs.0) == (Feat::ContainerOpened, Feat::ChestOpened);
        counts_it
            && (enemy.is_none() || enemy == theirs.1)
            && (tag.is_none() || tag == theirs.2)
            && self.most().is_some_and(|most| most < other.least())
    }

    /// The count that must be reached.
    pub fn least(&self) -> u32 {
        match *self {
            Self::AtLeast { count, .. } => count,
            Self::AtMost { .. } | Self::Never { .. } => 0,
        }
    }

    /// The count that must not be passed.
    pub fn most(&self) -> Option<u32> {
        match *self {
            Self::AtLeast { .. } => None,
            Self::AtMost { count, .. } => Some(count),
            Self::Never { .. } => Some(0),
        }
    }
}

impl GoalDef {
    /// Its gold and its blueprints where loot is multiplied by `loot_mul`.
    pub fn reward(&self, loot_mul: f32) -> (u32, u32) {
        let scaled = |amount: u32| (amount as f32 * loot_mul).round() as u32;
        (scaled(self.gold), scaled(self.blueprints))
    }
}
