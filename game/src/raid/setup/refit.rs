//! Changes that a suspended raid needs when the ladder or the build slots have changed under it.

use super::{Fort, RaidSetup, Resumption, SlotId};
use crate::assets::FloorNumber;
use crate::raid::snapshot::Sealed;
use crate::raid::FloorKey;
use std::collections::BTreeMap;

impl RaidSetup {
    /// The map and all that has happened on it stay as they are.
    pub(crate) fn set_floor_number(&mut self, number: FloorNumber) {
        let snapshot = match self.resumption() {
            Ok(Resumption::Exact(snapshot)) => Some(snapshot),
            _ => None,
        };
        self.warren.floor = number;
        let key = FloorKey::of(&self.warren);
        if let Some(delta) = &mut self.delta {
            delta.key = key;
        }
        self.snapshot = snapshot.map(|mut snapshot| {
            snapshot.floor = key;
            Sealed::new(&snapshot)
        });
    }

    /// Whether it resumes with the buildings that it had. Otherwise it makes them from the config's slots.
    pub(crate) fn keeps_buildings(&self) -> bool {
        matches!(self.resumption(), Ok(Resumption::Exact(_)))
    }

    /// For a raid that does not keep its buildings. `moves` has the new index of each slot that is left.
    pub(crate) fn set_fort(&mut self, fort: Fort, moves: &BTreeMap<SlotId, SlotId>) {
        (self.fort, self.snapshot) = (fort, None);
        let follow = |slot: &mut SlotId| moves.get(slot).map(|&new| *slot = new).is_some();
        if let Some(defense) = self.delta.as_mut().map(|it| &mut it.defense) {
            defense.damaged.retain_mut(|(slot, _)| follow(slot));
            defense.cooldowns.retain_mut(|(slot, _)| follow(slot));
            defense.infantry.retain_mut(|it| follow(&mut it.barracks));
        }
    }
}
