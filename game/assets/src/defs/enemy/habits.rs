//! Optional enemy behaviours: hearing, raising the alarm, dozing, and attacking the fort.

use crate::values::{SoundId, SpriteId};
use crate::{choice, table};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// Ears. They work all round but not through walls, and miss a dash, a lurking raider or a step in a bush.
    pub struct Hearing {
        "At once." => {
            /// While calm, it notices a raider who walks within this many pixels.
            radius: f32 [0.0, 1000.0],
            /// The same, once it is roused.
            roused: f32 [0.0, 2000.0],
            /// Once roused, it also finds a raider who stands still within this many pixels.
            close: f32 [0.0, 1000.0],
        }
    }
}

table! {
    /// On first spotting a raider it calls nobody, but runs for help.
    pub struct Alarm {
        "At once." => {
            /// It runs to the nearest calm creature beyond its own call, if one is within this many pixels.
            range: f32 [0.0, 3000.0],
            /// There it rouses all within this many pixels.
            radius: f32 [0.0, 2000.0],
            /// The sound of that.
            sound: SoundId,
        }
    }
}

table! {
    /// While calm it sleeps and wakes by turns. A noise or a hit wakes it at once.
    pub struct Doze {
        "At once." => {
            /// Seconds for which it stands blind.
            asleep: f32 [0.1, 600.0],
            /// Seconds over which its cone then grows back.
            stirring: f32 [0.1, 30.0],
            /// Seconds for which it is wide awake.
            awake: f32 [0.1, 600.0],
        }
    }
}

table! {
    /// How a wave mob behaves in the hold-out.
    pub struct Siege {
        "At once." => {
            /// Whom it picks: the `nearest` foe, the `raider` past all else, or the `fort`'s buildings while any stand.
            goes_for: SiegeTarget,
            /// Whether it walks through gates.
            passes_gates: bool = false,
            /// Multiplier on the damage that towers do to it.
            tower_damage: f32 [0.0, 10.0] = 1.0,
            /// It aims its shot this many seconds ahead of a foe that moves.
            lead: f32 [0.0, 10.0] = 0.0,
            /// In place of a swat it dies, and leaves a bomb.
            burst: Option<Burst>,
        }
    }
}

choice! {
    /// A wave mob's preferred target.
    pub enum SiegeTarget {
        Nearest = "nearest",
        Raider = "raider",
        Fort = "fort",
    }
}

table! {
    /// The bomb that a mob becomes.
    pub struct Burst {
        "At once." => {
            /// Seconds until the blast.
            fuse: f32 [0.05, 30.0],
            /// Radius of the blast, in pixels.
            radius: f32 [1.0, 400.0],
            /// Its sheet.
            sprite: SpriteId,
        }
    }
}
