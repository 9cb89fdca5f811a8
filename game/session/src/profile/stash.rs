//! The gear that a profile owns: wearing it, comparing it and upgrading it.

use super::{campaign::Profile, refusal::Refusal};
use assets::{Assets, GearSlot};
use shadow_raiders::{GearItem, Loadout};

/// Where an owned piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Worn(GearSlot),
    /// Its place in [`Profile::stash`].
    Stashed(usize),
}

impl Profile {
    pub fn loadout(&self) -> &Loadout {
        &self.worn
    }

    /// Gear that is owned and not worn, including pieces whose def has been removed.
    pub fn stash(&self) -> &[GearItem] {
        &self.stash
    }

    pub fn piece(&self, assets: &Assets, piece: Piece) -> Option<&GearItem> {
        match piece {
            Piece::Worn(slot) => self.worn.worn(slot, assets),
            Piece::Stashed(index) => self.stash.get(index),
        }
    }

    /// Wears a stashed piece. The one that it replaces takes its place in the stash.
    pub fn equip(&mut self, assets: &Assets, stashed: usize) -> Result<(), Refusal> {
        self.usable(assets, Piece::Stashed(stashed))?;
        let item = self.stash.remove(stashed);
        if let Some(replaced) = self.worn.put_on(item, assets) {
            self.stash.insert(stashed, replaced);
        }
        Ok(())
    }

    pub fn unequip(&mut self, assets: &Assets, slot: GearSlot) -> Result<(), Refusal> {
        if slot == GearSlot::Weapon {
            return Err(Refusal::NeedsWeapon);
        }
        let item = self.worn.take_off(slot, assets);
        self.stash.push(item.ok_or(Refusal::NoSuchPiece)?);
        Ok(())
    }

    pub fn upgrade(&mut self, assets: &Assets, piece: Piece) -> Result<(), Refusal> {
        let cost = self.usable(assets, piece)?.upgrade_cost(assets);
        let cost = cost.ok_or(Refusal::HighestLevel)?;
        let item = match piece {
            Piece::Worn(slot) => (self.worn.place_of(slot, assets)).map(|at| &mut self.worn.0[at]),
            Piece::Stashed(index) => self.stash.get_mut(index),
        };
        let item = item.ok_or(Refusal::NoSuchPiece)?;
        if cost > self.blueprints {
            return Err(Refusal::ShortOfBlueprints(cost - self.blueprints));
        }
        self.blueprints -= cost;
        item.level += 1;
        Ok(())
    }

    /// Stashes whatever can no longer be worn. A piece whose def has returned is worn again, if its slot is free.
    pub(super) fn refit_gear(&mut self, assets: &Assets) {
        for item in std::mem::take(&mut self.worn.0) {
            if item.def(assets).is_none() {
                self.taken_off.push(item.clone());
            }
            self.wear_or_stash(assets, item);
        }
        let has_def = |item: &mut GearItem| item.def(assets).is_some();
        for item in Vec::from_iter(self.taken_off.extract_if(.., has_def)) {
            if let Some(stashed) = self.stash.iter().position(|it| *it == item) {
                self.stash.remove(stashed);
                self.wear_or_stash(assets, item);
            }
        }
    }

    /// Adds new gear. The best piece for each empty slot is worn, and returned.
    pub(super) fn add_gear(&mut self, assets: &Assets, mut gear: Vec<GearItem>) -> Vec<GearItem> {
        gear.sort_by(|a, b| b.stats(assets).score.total_cmp(&a.stats(assets).score));
        gear.retain(|item| self.wear_or_stash(assets, item.clone()));
        gear
    }

    /// Returns whether it is worn.
    fn wear_or_stash(&mut self, assets: &Assets, item: GearItem) -> bool {
        let is_free = |slot| self.worn.worn(slot, assets).is_none();
        let fits = item.slot(assets).is_some_and(is_free);
        if fits {
            self.worn.0.push(item);
        } else {
            self.stash.push(item);
        }
        fits
    }

    pub(super) fn usable(&self, assets: &Assets, piece: Piece) -> Result<&GearItem, Refusal> {
        let item = self.piece(assets, piece).ok_or(Refusal::NoSuchPiece)?;
        item.def(assets).map(|_| item).ok_or(Refusal::Retired)
    }
}
