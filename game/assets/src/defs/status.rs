//! `StatusDef`: a temporary condition that a rule applies to a creature or a raider.

use crate::values::{SpriteId, Tint};
use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.status` file. The multipliers of several statuses multiply.
    pub struct StatusDef {
        "At once." => {
            /// What players call one who has it, such as "Blinded".
            name: String,
            /// The icon over its head.
            sprite: SpriteId,
            /// The colour of the glow at its feet.
            colour: Tint,
            /// Multiplier on its speed.
            speed: f32 [0.0, 5.0] = 1.0,
            /// Multiplier on a creature's sight. At 0 it loses track at once, and is open to a backstab.
            sight: f32 [0.0, 5.0] = 1.0,
            /// Multiplier on how far creatures see a raider who has it.
            visibility: f32 [0.0, 5.0] = 1.0,
            /// Multiplier on the damage that it takes.
            damage_taken: f32 [0.0, 10.0] = 1.0,
            /// Whether a creature can do nothing. A stun is never lengthened, and `poise.respite` follows it.
            stuns: bool = false,
            /// Damage over time.
            burn: Option<Burn>,
        }
    }
}

asset_type! {
    StatusDef, uuid: "5ad06c93-7f18-4e2b-9d74-c2b1f8e06a39",
    heading: "Statuses", icon: "status", texts: [name],
    template: r##"
name = "{name}"
sprite = "?"
colour = "#7cbcff"
speed = 0.7
"##
}

table! {
    /// Damage over time.
    pub struct Burn {
        "At once." => {
            /// Damage of each burn, as a multiple of that of whoever applied it.
            power: f32 [0.0, 100.0],
            /// Seconds between burns.
            every: f32 [0.1, 60.0],
        }
    }
}
