//! Reads a raid that was suspended in format 1, and turns it into a snapshot.
//!
//! That format stored a [`Delta`]: what had changed since the floor was generated, without shots,
//! timers or dice. Only the loaders of saves and recordings use this module.

mod actors;
mod delta;
mod vet;

use crate::setup::{InvalidSetup, RaidSetup, SlotId};
use crate::{snapshot::State, world::World};
use assets::Assets;
use delta::Delta;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The part of a stored [`RaidSetup`] that only format 1 has. Read it from the same JSON.
#[derive(Debug, Default, Deserialize)]
pub struct FormatOne {
    delta: Option<Delta>,
}

/// A format 1 raid that fits its floor and is safe to play.
#[derive(Debug)]
pub struct OldRaid(Delta);

impl FormatOne {
    /// `None` where `setup` needs no migration. Recordings of format 2 hold a delta beside their snapshot.
    pub fn check(self, setup: &RaidSetup) -> Result<Option<OldRaid>, InvalidSetup> {
        let Some(delta) = self.delta.filter(|_| !setup.is_suspended()) else {
            return Ok(None);
        };
        delta.fits(&setup.warren)?;
        vet::validate(&delta)?;
        Ok(Some(OldRaid(delta)))
    }
}

impl OldRaid {
    /// `moves` has the new index of each build slot that still exists.
    pub fn move_slots(&mut self, moves: &BTreeMap<SlotId, SlotId>) {
        let follow = |slot: &mut SlotId| moves.get(slot).map(|&new| *slot = new).is_some();
        let defense = &mut self.0.defense;
        defense.damaged.retain_mut(|(slot, _)| follow(slot));
        defense.cooldowns.retain_mut(|(slot, _)| follow(slot));
        defense.infantry.retain_mut(|it| follow(&mut it.barracks));
    }

    /// Gives `setup` the snapshot that it resumes from.
    pub fn migrate(self, setup: &mut RaidSetup, assets: &Assets) {
        let world = World::new(Arc::new(assets.clone()), setup.clone(), Arc::default());
        let mut state = State::empty(self.0.ticks, &world);
        for actor in actors::from_delta(&self.0, &world) {
            state.add(actor, &world);
        }
        setup.set_state(state, assets);
    }
}
