//! `AffixDef`: a modifier that makes a creature an elite.

use crate::effect::{Change, Look, Rule};
use crate::values::{SoundId, SpriteId, Tint};
use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of an `.affix` file. Any elite can have any of them.
    pub struct AffixDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence, which the room's door shows beforehand.
            description: String,
            /// Its icon.
            sprite: SpriteId,
            /// The colour of all that it does.
            colour: Tint,
            /// The shape of the flourish when it acts.
            look: Look,
            /// The sound when it acts.
            sound: SoundId,
            /// What the elite does, and when. Here `spotted` is when it spots a raider, and `seen` while it has eyes on one.
            rule: Vec<Rule> = Vec::new(),
            /// What is different about it: its `speed`, `damage` or `damage_taken`.
            change: Vec<Change> = Vec::new(),
        }
    }
}

asset_type! {
    AffixDef, uuid: "6c94e0b5-7a21-4d3f-b58e-d2f16a8c4093",
    heading: "Affixes", icon: "affix", texts: [name, description],
    template: r##"
name = "{name}"
description = "Say in one sentence what it does."
sprite = "?"
colour = "#ff5a8c"
look = "ring"
sound = "?"

[[rule]]
when = "spotted"

[[rule.then]]
do = "noise"
radius = 200.0
"##
}
