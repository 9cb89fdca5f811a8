//! How much stronger than their defs the mobs of a wave are.

use assets::Veterans;
use serde::{Deserialize, Serialize};

/// Multipliers on a mob's def. Their product is the multiplier on its cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength {
    pub health: f32,
    pub attack: f32,
}

impl Default for Strength {
    fn default() -> Self {
        Self {
            health: 1.0,
            attack: 1.0,
        }
    }
}

impl Strength {
    /// Far beyond what a raider could survive, and small enough to keep health and damage finite.
    pub(crate) const MOST: f64 = 1000.0;

    pub(super) fn costing(cost: f64, rules: &Veterans) -> Self {
        let part = |share: f32| libm::pow(cost, share.into()).min(Self::MOST) as f32;
        Self {
            health: part(rules.health_share),
            attack: part(1.0 - rules.health_share),
        }
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}
