//! `DefenseWaveSet`: which mobs make up a hold-out.

use crate::{choice, kind::asset_type, table, values::EnemyId};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// The contents of a `.waves` file.
    /// Costs are measured against its first trash entry, or else its first entry.
    pub struct DefenseWaveSet {
        "Next hold-out." => {
            /// The line-up. A stream with no entry sends nothing.
            entries: Vec<WaveEntry>,
        }
    }
}

asset_type! {
    DefenseWaveSet, uuid: "8e4a7b92-d05c-4361-b7f8-2a9c1e5d6043",
    heading: "Wave sets", icon: "waves", texts: [],
    template: r#"
# Marches once a floor, a biome or the config names it.
[[entries]]
enemy = "?"
stream = "trash"
weight = 1.0

[[entries]]
enemy = "?"
stream = "mid"
weight = 1.0
"#
}

table! {
    /// One kind of mob in a line-up.
    pub struct WaveEntry {
        "Next hold-out." => {
            /// The mob.
            enemy: EnemyId,
            /// The stream that sends it.
            stream: WaveStream,
            /// Its share of the stream's heads, against the stream's other entries.
            weight: f32 [0.001, 1000.0],
        }
    }
}

choice! {
    /// The three streams of a hold-out.
    pub enum WaveStream {
        Trash = "trash",
        Mid = "mid",
        Heavy = "heavy",
    }
}
