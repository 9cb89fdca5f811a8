//! What makes a creature a boss: its phases, and the attacks of each.

use crate::values::{AttackId, SoundId};
use crate::{defs::attack::AttackDef, table, Assets};
use fyrox::core::reflect::prelude::*;

table! {
    /// A boss starts unaware. Once roused it fights until it falls, or until its lair is empty. Nothing pushes it.
    pub struct BossSettings {
        "At once." => {
            /// The music of the fight.
            music: SoundId,
            /// The sound when it wakes, and when a phase begins.
            roar: SoundId,
            /// The sound when it falls.
            fall: SoundId,
            /// The share of its health that is added for each living raider after the first.
            health_per_ally: f32 [0.0, 10.0],
            /// The largest share of its health that one hit takes, a backstab too.
            most_from_a_hit: f32 [0.01, 1.0],
            /// Multiplier on how long a stun holds it.
            stun_share: f32 [0.0, 1.0],
            /// Its phases, from full health down.
            phase: Vec<BossPhase>,
        }
    }
}

table! {
    /// One stretch of a boss fight.
    pub struct BossPhase {
        "At once." => {
            /// It begins at this share of the boss's health; 1 for the first.
            from: f32 [0.01, 1.0],
            /// Its attacks, made in turn, round and round. One can be listed twice.
            attacks: Vec<AttackId>,
            /// Seconds of walking between one attack and the next.
            pause: f32 [0.0, 30.0],
            /// It walks no nearer to a raider than this many pixels, while it has an attack to make.
            keep: f32 [0.0, 1000.0],
            /// How far raiders see meanwhile, in pixels.
            sight: f32 [60.0, 600.0],
        }
    }
}

impl BossSettings {
    /// The index of the phase that is active at `health`, a share of full health.
    pub fn phase_at(&self, health: f32) -> usize {
        self.phase
            .iter()
            .rposition(|it| health <= it.from)
            .unwrap_or(0)
    }

    /// The attacks of all phases, including repeats.
    pub fn attacks<'a>(&'a self, assets: &'a Assets) -> impl Iterator<Item = &'a AttackDef> {
        let ids = self.phase.iter().flat_map(|it| &it.attacks);
        ids.filter_map(|id| Some(&**assets.attacks.get(id)?))
    }
}
