//! Keeps each building on its own slot when `defense.slots` changes.
//!
//! A [`Fort`] refers to slots by index, and slots have no ids. So the save lists the kind and the
//! position of every slot that it has seen, and matches slots by those.

use assets::{Assets, BuildingKind};
use base::grid::Vec2;
use serde::{Deserialize, Serialize};
use shadow_raiders::{Fort, SlotId};
use std::collections::BTreeMap;

/// The properties that identify a slot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SlotPlace {
    pub kind: BuildingKind,
    /// As shares of the chamber's width and height.
    pub at: Vec2,
}

impl SlotPlace {
    pub fn all(assets: &Assets) -> Vec<Self> {
        let places = assets.config.defense.slots.iter().map(|slot| Self {
            kind: slot.kind,
            at: Vec2::new(slot.fx, slot.fy),
        });
        places.collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KnownSlot {
    place: SlotPlace,
    /// The slot's index in the config. `None` while the config lacks the slot.
    index: Option<SlotId>,
    /// Its index when the suspended raid made its buildings.
    index_in_raid: Option<SlotId>,
    /// The building's level and paid timber, kept here while `index` is `None`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stored: Option<(u32, u32)>,
}

impl KnownSlot {
    fn new(index: SlotId, place: SlotPlace) -> Self {
        Self {
            place,
            index: Some(index),
            index_in_raid: None,
            stored: None,
        }
    }

    /// Writes a level and its paid timber to `fort`, or to `stored` if the slot has no index.
    fn set(&mut self, built: (u32, u32), fort: &mut Fort) {
        self.stored = Some(built).filter(|&it| self.index.is_none() && it != (0, 0));
        if let Some(index) = self.index {
            fort.set(index, built.0, built.1);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct KnownSlots(Vec<KnownSlot>);

impl KnownSlots {
    pub fn new(places: Vec<SlotPlace>) -> Self {
        let slots = (0..).map(SlotId).zip(places);
        Self(slots.map(|(index, it)| KnownSlot::new(index, it)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether its size and its stored levels are ones that play could give.
    pub fn is_plausible(&self) -> bool {
        const MOST_SLOTS: usize = 10_000;
        let mut stored = Fort::default();
        for (index, (level, paid)) in (0..).zip(self.0.iter().filter_map(|it| it.stored)) {
            stored.set(SlotId(index), level, paid);
        }
        self.0.len() <= MOST_SLOTS && stored.is_plausible()
    }

    /// Buildings that have no slot in the config.
    pub fn stored_count(&self) -> usize {
        self.0.iter().filter(|it| it.stored.is_some()).count()
    }

    /// Call when a raid takes a copy of the fort. Maps each slot's index in the previous raid to its new index.
    pub fn index_for_raid(&mut self) -> BTreeMap<SlotId, SlotId> {
        let moves = self.0.iter_mut().filter_map(|slot| {
            std::mem::replace(&mut slot.index_in_raid, slot.index).zip(slot.index)
        });
        moves.collect()
    }

    /// Copies what the suspended raid has built into `fort`.
    pub fn copy_from_raid(&mut self, in_raid: &Fort, fort: &mut Fort) {
        if self.0.iter().all(|it| it.index == it.index_in_raid) {
            return fort.clone_from(in_raid);
        }
        for slot in &mut self.0 {
            if let Some(index) = slot.index_in_raid {
                slot.set(built_on(index, in_raid), fort);
            }
        }
    }

    /// Moves the buildings of `fort` to their slots among `places`. Each known slot takes the
    /// nearest of its kind, the closest pairs first.
    pub fn refit(&mut self, places: &[SlotPlace], fort: &mut Fort) {
        let old_fort = fort.clone();
        let mut built = Vec::new();
        for slot in &mut self.0 {
            let index = slot.index.take();
            let standing = index.map(|it| built_on(it, &old_fort));
            built.push(standing.or(slot.stored).unwrap_or_default());
            index.into_iter().for_each(|it| fort.set(it, 0, 0));
        }

        let mut free = BTreeMap::from_iter((0..).map(SlotId).zip(places.iter().copied()));
        let mut pairs = Vec::new();
        for (known, slot) in self.0.iter().enumerate() {
            let alike = free.iter().filter(|(_, it)| it.kind == slot.place.kind);
            pairs.extend(alike.map(|(&index, it)| (it.at.distance(slot.place.at), known, index)));
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, known, index) in pairs {
            let slot = &mut self.0[known];
            if slot.index.is_none() {
                if let Some(place) = free.remove(&index) {
                    (slot.index, slot.place) = (Some(index), place);
                }
            }
        }

        for (slot, built) in self.0.iter_mut().zip(built) {
            // An old save can have a building at an index whose slot was never seen.
            let unseen = slot.index.map(|it| built_on(it, fort)).unwrap_or_default();
            slot.set(built.max(unseen), fort);
        }
        let new = free.into_iter().map(|(at, it)| KnownSlot::new(at, it));
        self.0.extend(new);
    }
}

fn built_on(slot: SlotId, fort: &Fort) -> (u32, u32) {
    (fort.level(slot), fort.paid(slot))
}
