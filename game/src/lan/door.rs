//! What two machines must agree on before they can play the same raid, and what a guest may bring in.

use crate::assets::Assets;
use crate::chance::Digest;
use crate::profile::plain;
use crate::raid::{GearItem, Kit};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MOST_NAMED: usize = 3;
const LONGEST_TEXT: usize = 60;

/// Every release must be able to read this, so its fields stay as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Door {
    pub release: String,
    /// Of each asset's values, so comments and line ends do not count.
    pub assets: BTreeMap<String, Digest>,
}

impl Door {
    pub fn of(assets: &Assets) -> Self {
        let files = assets.to_sources().files.into_iter();
        let name = |path: &std::path::Path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        Self {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            assets: files
                .map(|it| (name(&it.path), Digest::of(&it.text)))
                .collect(),
        }
    }

    pub fn key(&self) -> Digest {
        Digest::of(self)
    }

    /// How the host's differs from this one, if it does.
    pub fn difference(&self, hosts: &Self) -> Option<String> {
        if self.release != hosts.release {
            return Some(format!(
                "The host has release {}, and you have {}.",
                plain(&hosts.release, LONGEST_TEXT),
                self.release
            ));
        }
        let names = BTreeSet::from_iter(self.assets.keys().chain(hosts.assets.keys()));
        let differing = Vec::from_iter(
            names
                .into_iter()
                .filter(|&it| self.assets.get(it) != hosts.assets.get(it)),
        );
        let named = Vec::from_iter(
            differing
                .iter()
                .take(MOST_NAMED)
                .map(|it| plain(it, LONGEST_TEXT)),
        );
        let more = match differing.len() - named.len() {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        (!named.is_empty()).then(|| {
            format!(
                "The host has other assets than you: {}{more}.",
                named.join(", ")
            )
        })
    }
}

/// Whether a campaign on these assets could have given a raider this kit.
pub(super) fn is_honest(kit: &Kit, assets: &Assets) -> bool {
    let config = &assets.config;
    let is_the_one_in_its_slot = |item: &GearItem| {
        let in_slot = |slot| {
            kit.loadout
                .0
                .iter()
                .filter(|it| it.def(assets).is_some_and(|it| it.slot == slot))
                .count()
        };
        item.def(assets).is_some_and(|def| in_slot(def.slot) == 1)
    };
    kit.boons.is_empty()
        && kit.ability.is_none()
        && kit.salves <= config.player.potions_max
        && kit.loadout.0.iter().all(|it| {
            is_the_one_in_its_slot(it) && (1..=config.campaign.max_gear_level).contains(&it.level)
        })
}

/// Without what older assets have left in a kit, which the host would refuse.
pub(super) fn made_honest(mut kit: Kit, assets: &Assets) -> Kit {
    kit.loadout.0.retain(|it| it.def(assets).is_some());
    kit.loadout
        .0
        .iter_mut()
        .for_each(|it| it.level = it.level.min(assets.config.campaign.max_gear_level));
    kit
}
