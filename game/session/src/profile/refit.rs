//! Adapts a campaign to assets that have changed since it was saved. Nothing is erased: data whose
//! asset is missing stays in the save until the asset returns.

use super::progress::{LadderEntry, RemovedFloor, Renames};
use super::{asset_ref::AssetRef, campaign::Profile, slots::SlotPlace};
use assets::{display_in_english, mods::ModLabel, say, text::Phrase, Assets, FloorId};
use base::FloorNumber;
use shadow_raiders::{Item, RaidSetup};
use std::collections::BTreeSet;
use warren::Centrepiece;

/// A notice names at most this many assets, and counts the rest.
const MOST_NAMED: usize = 6;

/// An effect that changed assets had on a campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssetChange {
    /// Floors were added, removed, renamed or reordered.
    Ladder {
        cleared: u32,
        floors: u32,
        next: FloorNumber,
    },
    /// The suspended raid's floor has another number.
    RaidRenumbered(FloorNumber),
    /// The suspended raid's floor was removed, so the raid uses the rules of the floor with this number.
    RaidFloorRemoved(FloorNumber),
    /// Buildings moved with their slots. `stored` buildings have no slot.
    Fort {
        stored: usize,
    },
    /// Mods that the campaign was played with are no longer on.
    ModsMissing(Vec<ModLabel>),
    Missing(Vec<AssetRef>),
    Returned(Vec<AssetRef>),
}

impl AssetChange {
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Ladder {
                cleared,
                floors,
                next,
            } => say!(
                "refit-ladder",
                cleared = cleared,
                floors = floors,
                floor = next
            ),
            Self::RaidRenumbered(floor) => say!("refit-raid-renumbered", floor = floor),
            Self::RaidFloorRemoved(floor) => say!("refit-raid-floor-removed", floor = floor),
            Self::Fort { stored: 0 } => say!("refit-fort"),
            Self::Fort { stored } => say!("refit-fort-stored", count = stored),
            Self::ModsMissing(ref mods) => say!("refit-mods-missing", mods = ModLabel::list(mods)),
            Self::Missing(ref assets) => say!("refit-missing", assets = list(assets)),
            Self::Returned(ref assets) => say!("refit-returned", assets = list(assets)),
        }
    }
}

display_in_english!(AssetChange);

fn list(assets: &[AssetRef]) -> Phrase {
    Phrase::short_list(assets, MOST_NAMED)
}

impl Profile {
    /// Call after the assets change; loading a save calls it too. Returns the changes not yet reported to the player.
    pub fn refit(&mut self, assets: &Assets) -> Vec<AssetChange> {
        // A floor that one mod puts in the place of another's is a different floor, and not a renamed one.
        let guesses_renames = self.mods.has_same(&assets.mods);
        let gone = self.mods.refit(&assets.mods);
        let mut changes =
            Vec::from_iter((!gone.is_empty()).then_some(AssetChange::ModsMissing(gone)));
        changes.extend(self.refit_ladder(assets, guesses_renames));
        changes.extend(self.refit_fort(assets));
        self.refit_gear(assets);

        let mut missing = self.assets_in_use();
        missing.retain(|it| !it.exists_in(assets));
        let before = std::mem::replace(&mut self.missing, missing);
        let gone = Vec::from_iter(self.missing.difference(&before).cloned());
        let back = Vec::from_iter(before.into_iter().filter(|it| it.exists_in(assets)));
        changes.extend((!gone.is_empty()).then_some(AssetChange::Missing(gone)));
        changes.extend((!back.is_empty()).then_some(AssetChange::Returned(back)));
        changes
    }

    /// What the campaign uses and the assets lack.
    pub fn missing_assets(&self) -> impl Iterator<Item = &AssetRef> {
        self.missing.iter()
    }

    /// The mods that the campaign was played with, and that are not on now.
    pub fn missing_mods(&self) -> Vec<ModLabel> {
        self.mods.missing()
    }

    /// Buildings whose slots the config lacks. They are not in [`Self::fort`].
    pub fn stored_buildings(&self) -> usize {
        self.slots.stored_count()
    }

    fn refit_ladder(&mut self, assets: &Assets, guesses_renames: bool) -> Vec<AssetChange> {
        let old = self.progress.ladder().to_vec();
        let renames = self
            .progress
            .refit(LadderEntry::all(assets), guesses_renames);
        if self.progress.count() != self.floors_cleared {
            // If the save stores no lore, it is computed from `floors_cleared`, so store it before that changes.
            self.lore = self.lore_for_offers(assets).or(self.lore);
            self.floors_cleared = self.progress.count();
        }
        for record in &mut self.history {
            let id = record.floor_id.take().map(|id| renamed(id, &renames));
            let number = id.as_ref().and_then(|id| self.progress.number_of(id));
            record.floor = number.unwrap_or(record.floor);
            record.floor_id = id.or_else(|| self.progress.id_of(record.floor).cloned());
        }

        let ladder = self.progress.ladder();
        let is_same = (old.iter().map(|it| (&it.id, it.number)))
            .eq(ladder.iter().map(|it| (&it.id, it.number)));
        let has_begun = self.figures.raids > 0 || self.suspended.is_some();
        let change = (has_begun && !is_same).then(|| AssetChange::Ladder {
            cleared: self.floors_cleared,
            floors: ladder.len() as u32,
            next: self.next_floor(assets),
        });
        Vec::from_iter(change.into_iter().chain(self.move_raid(&old, &renames)))
    }

    /// Gives the suspended raid its floor's current number, or that of the nearest remaining floor.
    fn move_raid(&mut self, old: &[LadderEntry], renames: &Renames) -> Option<AssetChange> {
        let played_as = self.suspended.as_ref()?.warren.floor;
        let step = old.iter().position(|it| it.number == played_as);
        let was_removed = self.raid_floor.is_some();
        let own = self.raid_floor.take().unwrap_or_else(|| RemovedFloor {
            id: step.map(|step| old[step].id.clone()),
            number: played_as,
        });
        let number_of = |id: &FloorId| self.progress.number_of(&renamed(id.clone(), renames));
        let own_number = match &own.id {
            Some(id) => number_of(id),
            None => self.progress.id_of(own.number).map(|_| own.number),
        };
        let nearest = || {
            let left = (old.iter().enumerate())
                .filter_map(|(at, it)| Some((at.abs_diff(step?), number_of(&it.id)?)));
            let nearest = left.min_by_key(|(distance, _)| *distance).map(|it| it.1);
            let last = self.progress.ladder().last().map(|it| it.number);
            nearest.or(self.progress.next()).or(last)
        };
        let number = own_number.or_else(nearest)?;
        if number != played_as {
            self.suspended.as_mut()?.set_floor_number(number);
        }
        let is_removed = own_number.is_none();
        self.raid_floor = is_removed.then_some(own);
        (number != played_as || is_removed != was_removed).then_some(match is_removed {
            true => AssetChange::RaidFloorRemoved(number),
            false => AssetChange::RaidRenumbered(number),
        })
    }

    fn refit_fort(&mut self, assets: &Assets) -> Option<AssetChange> {
        let (fort, slots) = (self.fort.clone(), self.slots.clone());
        self.slots.refit(&SlotPlace::all(assets), &mut self.fort);
        if self.slots == slots {
            return None;
        }
        // A raid with a snapshot keeps its buildings. A raid without one builds them from the config's slots.
        if let Some(raid) = self.suspended.as_mut().filter(|it| !it.is_suspended()) {
            raid.fort = self.fort.clone();
            self.slots.index_for_raid();
        }
        let stored = self.slots.stored_count();
        (self.fort != fort || stored != slots.stored_count())
            .then_some(AssetChange::Fort { stored })
    }
}

fn renamed(id: FloorId, renames: &Renames) -> FloorId {
    renames.get(&id).cloned().unwrap_or(id)
}

impl Profile {
    /// The assets that affect what the player owns or how the campaign plays. Those only in the history do not count.
    pub(super) fn assets_in_use(&self) -> BTreeSet<AssetRef> {
        let owned = self.worn.0.iter().chain(&self.stash);
        let gear = owned.chain(self.sold.iter().map(|sale| &sale.item));
        let raid_floor = self.raid_floor.iter().filter_map(|it| it.id.as_ref());
        let floors = self.progress.removed().chain(raid_floor);
        (gear.map(|it| AssetRef::Gear(it.def.clone())))
            .chain([AssetRef::Difficulty(self.difficulty.clone())])
            .chain(self.oaths.iter().cloned().map(AssetRef::Oath))
            .chain(floors.cloned().map(AssetRef::Floor))
            .chain(self.suspended.iter().flat_map(assets_in_raid))
            .collect()
    }
}

/// A raid stores its generated map, so it does not need the biome, shapes or drawn rooms that made the map.
fn assets_in_raid(raid: &RaidSetup) -> Vec<AssetRef> {
    use AssetRef::*;
    let mut found = vec![Difficulty(raid.difficulty.clone())];
    found.extend(raid.oaths.iter().cloned().map(Oath));
    for (_, kit) in raid.party() {
        found.extend(kit.loadout.0.into_iter().map(|it| Gear(it.def)));
        found.extend(kit.boons.into_iter().map(Boon));
        found.extend(kit.ability.map(Ability));
    }
    let warren = &raid.warren;
    for enemy in &warren.enemies {
        found.push(Enemy(enemy.def.clone()));
        found.extend(enemy.brood.clone().map(Enemy));
        found.extend(enemy.affixes.iter().cloned().map(Affix));
    }
    found.extend(warren.props.iter().map(|it| Prop(it.def.clone())));
    found.extend(warren.hazards.iter().map(|it| Hazard(it.def.clone())));
    for centrepiece in &warren.centrepieces {
        match centrepiece {
            Centrepiece::Bell { guards, .. } => found.extend(guards.iter().cloned().map(Enemy)),
            Centrepiece::Curse { curse, .. } => found.push(Curse(curse.clone())),
            Centrepiece::Shrine { .. } | Centrepiece::Bars { .. } => {}
        }
    }
    let host = raid.saved_host().unwrap_or_default();
    let dropped = raid.saved_pickups().filter_map(|it| match it.item {
        Item::Gear(piece) => Some(piece),
        _ => None,
    });
    let gear = host.haul.gear.into_iter().chain(dropped);
    found.extend(gear.map(|it| Gear(it.def)));
    found.extend(host.tally.boons.into_iter().map(Boon));
    found.extend(raid.saved_wave_mobs().map(|it| Enemy(it.kind)));
    found
}
