//! `FloorDef`: one floor of a biome.

use crate::values::{EnemyId, GoalId, MapId, ShapeId, WaveSetId};
use crate::{kind::asset_type, roster_entry::RosterEntry, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.floor` file: only what differs from floor to floor.
    pub struct FloorDef {
        "Next floor." => {
            /// What players call it.
            name: String,
            /// Changes to its biome's shape.
            shape: Option<ShapeId>,
            /// A number, seed code or text that fixes its layout; otherwise each raid rolls one.
            seed: Option<String>,
            /// Its creatures. Any guard or heavy here replaces all of its biome's, and so does any brood.
            roster: Option<Vec<RosterEntry>>,
            /// The boss that waits in a lair before its chamber, and bars the way until it falls.
            boss: Option<EnemyId>,
            /// A hand-made map, in place of a generated warren. The chamber is joined to it above its way out.
            map: Option<MapId>,
            /// Its goals. Each raid is dealt `goals.dealt` of those that its warren allows.
            goals: Vec<GoalId> = Vec::new(),
            /// Whether the corruption stays away until a `corrupt` deed calls it.
            corruption_waits: bool = false,
        }
        "Next hold-out." => {
            /// Its line-up, in place of the biome's.
            defense_waves: Option<WaveSetId>,
        }
        "At once." => {
            /// The power from which the camp calls a raider ready for it. If absent, the camp gives figures alone.
            ready_power: Option<u32> [0.0, 1000000.0],
        }
    }
}

asset_type! {
    FloorDef, uuid: "14b9f8c6-8d27-4e53-a1c0-5f6e2d3b9786",
    heading: "Outside the campaign", icon: "floor", texts: [name],
    template: r#"
name = "{name}"
shape = "?"
"#
}
