//! Checks that two machines have the same release and assets, and that a guest's kit is legal.

use crate::profile::sanitize_text;
use assets::{say, text::Phrase, Assets};
use base::chance::Digest;
use serde::{Deserialize, Serialize};
use shadow_raiders::{GearItem, Kit};
use std::collections::{BTreeMap, BTreeSet};

const MOST_NAMED: usize = 3;
const LONGEST_TEXT: usize = 60;

/// Do not change the fields: every release must be able to read this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Handshake {
    pub release: String,
    /// A digest of each asset's values, by file name. Comments, line ends and display text do not affect it.
    pub assets: BTreeMap<String, Digest>,
}

impl Handshake {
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
                .map(|it| {
                    (
                        name(&it.path),
                        Digest::of_tuning(
                            toml::from_str(&it.text).expect("it was just written as TOML"),
                        ),
                    )
                })
                .collect(),
        }
    }

    pub fn key(&self) -> Digest {
        Digest::of(self)
    }

    /// Describes how the host's handshake differs from this one. `None` if they match.
    pub fn difference(&self, hosts: &Self) -> Option<Phrase> {
        if self.release != hosts.release {
            let hosts = Phrase::verbatim(sanitize_text(&hosts.release, LONGEST_TEXT));
            return Some(say!(
                "refused-release",
                hosts = hosts,
                yours = Phrase::verbatim(&self.release)
            ));
        }
        let names = BTreeSet::from_iter(self.assets.keys().chain(hosts.assets.keys()));
        let differing = Vec::from_iter(
            names
                .into_iter()
                .filter(|&it| self.assets.get(it) != hosts.assets.get(it)),
        );
        let files = Phrase::list(
            differing
                .iter()
                .take(MOST_NAMED)
                .map(|it| Phrase::verbatim(sanitize_text(it, LONGEST_TEXT))),
        );
        match differing.len() {
            0 => None,
            1..=MOST_NAMED => Some(say!("refused-assets", files = files)),
            all => Some(say!(
                "refused-many-assets",
                files = files,
                more = all - MOST_NAMED
            )),
        }
    }
}

/// Whether a campaign on these assets could have given a raider this kit.
pub(super) fn is_valid_kit(kit: &Kit, assets: &Assets) -> bool {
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

/// Drops unknown gear and caps gear levels. Older assets can leave these in a kit, and the host would refuse it.
pub(super) fn sanitize_kit(mut kit: Kit, assets: &Assets) -> Kit {
    kit.loadout.0.retain(|it| it.def(assets).is_some());
    kit.loadout
        .0
        .iter_mut()
        .for_each(|it| it.level = it.level.min(assets.config.campaign.max_gear_level));
    kit
}

#[test]
fn assets_that_differ_only_in_their_wording_open_the_same_door() {
    use shadow_raiders::testing::{shipped, Draft};
    let handshake =
        |key, value| Handshake::of(&Draft::new().set("hush.boon", key, value).validated());
    let plain = Handshake::of(shipped());
    assert_eq!(
        [
            handshake("name", "'Тишь'"),
            handshake("description", "'Chitón.'")
        ],
        [plain.clone(), plain.clone()]
    );
    let difference = plain.difference(&handshake("colour", "'#010203'")).unwrap();
    assert_eq!(
        difference.to_string(),
        "The host has other assets than you: hush.boon."
    );
}
