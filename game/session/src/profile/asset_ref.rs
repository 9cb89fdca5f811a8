//! The assets that a save names.

use assets::{AbilityId, AffixId, AssetKind, Assets, BoonId, CurseId, DifficultyId, EnemyId};
use assets::{FloorId, GearId, HazardId, OathId, PropId};
use serde::{Deserialize, Serialize};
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
    /// A floor counts as existing only while it is on the ladder.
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
