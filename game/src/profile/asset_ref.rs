//! The assets that a save names.

use super::{Item, Profile, RaidSetup};
use crate::assets::{
    AbilityId, AffixId, AssetKind, Assets, BoonId, CurseId, DifficultyId, EnemyId, FloorId, GearId,
    HazardId, OathId, PropId,
};
use crate::warren::Centrepiece;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt;

/// One asset. It prints as the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AssetRef {
    Gear(GearId),
    Difficulty(DifficultyId),
    Oath(OathId),
    Boon(BoonId),
    Ability(AbilityId),
    Floor(FloorId),
    Enemy(EnemyId),
    Affix(AffixId),
    Curse(CurseId),
    Hazard(HazardId),
    Prop(PropId),
}

impl AssetRef {
    /// A floor exists only while it is on the ladder.
    pub(super) fn exists_in(&self, assets: &Assets) -> bool {
        match self {
            Self::Gear(id) => assets.gear.contains_key(id),
            Self::Difficulty(id) => assets.difficulty_ids().contains(id),
            Self::Oath(id) => assets.oaths.contains_key(id),
            Self::Boon(id) => assets.boons.contains_key(id),
            Self::Ability(id) => assets.abilities.contains_key(id),
            Self::Floor(id) => assets.ladder().any(|rung| rung.id == id),
            Self::Enemy(id) => assets.enemies.contains_key(id),
            Self::Affix(id) => assets.affixes.contains_key(id),
            Self::Curse(id) => assets.curses.contains_key(id),
            Self::Hazard(id) => assets.hazards.contains_key(id),
            Self::Prop(id) => assets.props.contains_key(id),
        }
    }
}

impl fmt::Display for AssetRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (id, kind) = match self {
            Self::Gear(id) => (id.as_str(), AssetKind::Gear),
            Self::Difficulty(id) => (id.as_str(), AssetKind::Difficulty),
            Self::Oath(id) => (id.as_str(), AssetKind::Oath),
            Self::Boon(id) => (id.as_str(), AssetKind::Boon),
            Self::Ability(id) => (id.as_str(), AssetKind::Ability),
            Self::Floor(id) => (id.as_str(), AssetKind::Floor),
            Self::Enemy(id) => (id.as_str(), AssetKind::Enemy),
            Self::Affix(id) => (id.as_str(), AssetKind::Affix),
            Self::Curse(id) => (id.as_str(), AssetKind::Curse),
            Self::Hazard(id) => (id.as_str(), AssetKind::Hazard),
            Self::Prop(id) => (id.as_str(), AssetKind::Prop),
        };
        write!(f, "{id}.{}", kind.extension())
    }
}

impl Profile {
    /// Those that decide what the player owns or how the campaign plays. The history only shows names.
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

/// Its floor is a copy, so the biome, shapes and drawn rooms that it was made from are not among them.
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
