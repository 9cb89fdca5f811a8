//! `MilestoneDef`: a decoration that appears in the camp as the player progresses.

use crate::values::{SoundId, SpriteId};
use crate::{kind::asset_type, table};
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
