//! `LampDef`: a light that stands on the floor.

use crate::values::{SpriteId, Tint};
use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.lamp` file. A biome lists it under `lamps`, or a designer places it.
    pub struct LampDef {
        "At once." => {
            /// Its sheet, with an `idle` clip while it burns and a `die` clip once it is out.
            sprite: SpriteId,
            /// How far its light reaches, in pixels. Walls and cover block it.
            radius: f32 [20.0, 400.0],
            /// The colour of its light.
            colour: Tint,
            /// Seconds that a raider must stand still beside it to snuff it.
            snuff_time: f32 [0.05, 30.0] = 0.6,
            /// How far it is heard when it is shot out, in pixels.
            noise: f32 [0.0, 2000.0] = 200.0,
        }
    }
}

asset_type! {
    LampDef,
    uuid: "6c0a94e7-1f3b-4d82-b5e6-38a7d21c90f4",
    heading: "Lamps",
    icon: "lamp",
    texts: [],
    template: r##"
# Appears once a biome's `lamps` lists it, or a room has it.
sprite = "?"
radius = 110.0
colour = "#ffc070"
"##
}
