//! The phases that the finale goes through.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The build window. `fill` is the share of the pad that is lit.
    Idle {
        fill: f32,
    },
    HoldOut {
        ticks: u32,
        duration: f32,
    },
    /// Time is up and mobs are still alive.
    Finale,
    Spikes {
        ticks: u32,
    },
    /// All mobs died without the spikes, and the portal is open. `boarding` is the progress, from 0 to 1.
    Open {
        boarding: f32,
    },
}

impl Phase {
    pub fn is_fight_on(self) -> bool {
        matches!(self, Self::HoldOut { .. } | Self::Finale)
    }

    /// Whether the raider's entrance is closed.
    pub fn is_sealed(self) -> bool {
        self.is_fight_on() || matches!(self, Self::Spikes { .. })
    }
}

impl Default for Phase {
    fn default() -> Self {
        Self::Idle { fill: 0.0 }
    }
}
