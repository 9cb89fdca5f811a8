//! The fort's building levels. They carry over to every later raid at no cost.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A slot's index in `defense.slots`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct SlotId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fort {
    levels: BTreeMap<SlotId, u32>,
    /// Planks already paid toward a level that costs more than one floor holds.
    paid: BTreeMap<SlotId, u32>,
}

impl Fort {
    /// 0 where nothing is built.
    pub fn level(&self, slot: SlotId) -> u32 {
        self.levels.get(&slot).copied().unwrap_or(0)
    }

    pub fn paid(&self, slot: SlotId) -> u32 {
        self.paid.get(&slot).copied().unwrap_or(0)
    }

    /// Whether its levels and payments are within what any tuning could produce.
    pub fn is_plausible(&self) -> bool {
        const MAX_LEVELS: u32 = 1_000;
        const MAX_PLANKS: u32 = 1_000_000;
        self.levels.values().all(|&level| level <= MAX_LEVELS)
            && self.paid.values().all(|&paid| paid <= MAX_PLANKS)
    }

    pub fn set(&mut self, slot: SlotId, level: u32, paid: u32) {
        for (map, value) in [(&mut self.levels, level), (&mut self.paid, paid)] {
            if value == 0 {
                map.remove(&slot);
            } else {
                map.insert(slot, value);
            }
        }
    }
}
