//! `PropDef`: a piece of cover, which fills one tile and stops feet, sight and shots.

use crate::values::{SoundId, SpriteId};
use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.prop` file. A biome lists it under `cover`, or a designer places it.
    pub struct PropDef {
        "At once." => {
            /// Its sheet. For one that breaks, the frames are whole, damaged and in pieces; otherwise they are variants.
            sprite: SpriteId,
        }
        "Next floor." => {
            /// Shots and blasts can break it, and a heavy creature that hunts walks straight through.
            breaks: Option<Breakable>,
        }
    }
}

asset_type! {
    PropDef, uuid: "2b6d8f41-c9e3-4a75-8d10-6e4f7a92c5b8",
    heading: "Cover", icon: "prop", texts: [],
    template: r#"
sprite = "?"

[breaks]
hp = 30.0
noise = 140.0
sound = "?"
"#
}

table! {
    /// How a prop breaks.
    pub struct Breakable {
        "At once." => {
            /// The damage that it withstands, before the floor's danger.
            hp: f32 [1.0, 100000.0],
            /// How far its fall is heard, in pixels.
            noise: f32 [0.0, 2000.0],
            /// The sound of that.
            sound: SoundId,
        }
    }
}
