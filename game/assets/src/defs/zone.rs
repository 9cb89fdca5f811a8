//! `ZoneDef`: the rules of an area of a drawn room or a map.

use crate::effect::{Look, Rule};
use crate::values::{SoundId, SpriteId, Tint};
use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.zone` file. A zone prefab in a room or a map picks one, and gives it an area and a wire.
    pub struct ZoneDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// A prompt, shown while a raider is in it. `[move]`, `[lurk]`, `[dash]`, `[build]` and `[salve]` become the player's own controls.
            description: String = String::new(),
            /// Whether its mark and its edge are drawn in a raid.
            is_marked: bool = true,
            /// The mark on the ground in its middle.
            sprite: SpriteId,
            /// The colour of its edge, and of all that it does.
            colour: Tint,
            /// The shape of the flourish when it acts.
            look: Look,
            /// The sound when it acts.
            sound: SoundId,
            /// The damage that a `power` of 1 does to a raider, before the floor's danger.
            atk: f32 [0.0, 100000.0] = 10.0,
            /// Whether `entered` and `left` fire every time, and not only the first.
            repeats: bool = false,
            /// What it does. `entered` fires as the first raider comes in, and `left` as the last goes out. `cleared` fires once,
            /// after it has been entered, when every creature that began in it is dead.
            rule: Vec<Rule> = Vec::new(),
        }
    }
}

asset_type! {
    ZoneDef, uuid: "d41f7a90-3c58-4e26-b7a1-92e5c8f0634b",
    heading: "Zones", icon: "zone", texts: [name, description],
    template: r##"
name = "{name}"
sprite = "?"
colour = "#ffb020"
look = "ring"
sound = "?"

[[rule]]
when = "entered"

[[rule.then]]
do = "switch"
to = "open"
"##
}
