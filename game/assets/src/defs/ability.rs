//! `AbilityDef`: an active power that the raider uses with the ability button.

use crate::effect::{Area, Look, Rule, Trigger};
use crate::values::{SoundId, SpriteId, Tint};
use crate::{choice, kind::asset_type, table};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// The contents of an `.ability` file. A weapon or a boon gives it.
    pub struct AbilityDef {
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
            /// Seconds from one use to the next.
            cooldown: f32 [0.1, 600.0],
            /// How far from the raider it can be aimed, in pixels. Walls cut that short.
            range: f32 [0.0, 1000.0],
            /// What the bot uses it for: to `distract` a calm watcher, to `escape` a fight, to `ambush` one attacker, or against a `crowd`.
            purpose: Purpose,
            /// What it does. One rule must have `when = "use"`.
            rule: Vec<Rule>,
        }
    }
}

asset_type! {
    AbilityDef, uuid: "91f4b2d8-0e57-4a63-b1c9-46d8e7a3f520",
    heading: "Abilities", icon: "ability", texts: [name, description],
    template: r##"
name = "{name}"
description = "Say in one sentence how it plays."
sprite = "?"
colour = "#ffd85a"
look = "ring"
sound = "?"
cooldown = 8.0
range = 200.0
purpose = "crowd"

[[rule]]
when = "use"

[[rule.then]]
do = "damage"
power = 1.0
radius = 60.0
"##
}

choice! {
    /// What an ability is good for.
    pub enum Purpose {
        Crowd = "crowd",
        Distract = "distract",
        Escape = "escape",
        Ambush = "ambush",
    }
}

impl AbilityDef {
    /// The area that the ability affects, which the aiming mark shows.
    pub fn area(&self) -> Option<Area> {
        self.rule
            .iter()
            .filter(|it| it.when == Trigger::Use)
            .find_map(Rule::area)
    }
}
