//! Checks that two machines have the same release and assets, and that a guest's kit is legal.

use crate::profile::sanitize_text;
use assets::{mods::ModLabel, say, text::Phrase, Assets, ROOMS_FOLDER};
use base::chance::Digest;
use base::files::{self, name_of, FileKind};
use serde::{Deserialize, Serialize};
use shadow_raiders::{raid_scene_files, GearItem, Kit, Project};
use std::collections::{BTreeMap, BTreeSet};
use std::{path::PathBuf, sync::Arc};

const MOST_NAMED: usize = 8;
const LONGEST_TEXT: usize = 60;

/// Only add fields that have a default: every release must be able to read this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Handshake {
    pub release: String,
    /// A digest of the values of each asset and drawn room, by file name. Comments, line ends and display text do not affect it.
    pub assets: BTreeMap<String, Digest>,
    /// The same for the text of the raid's scenes and of the prefabs that they use.
    pub scenes: BTreeMap<String, Digest>,
    /// Only to tell the other player. Mods that change no values, such as new art, may differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<ModLabel>,
}

/// This machine's assets, with the handshake that they and its scenes give.
pub(super) struct OwnFiles {
    pub assets: Arc<Assets>,
    project: Project,
    handshake: Handshake,
}

impl OwnFiles {
    pub fn new(project: &Project, assets: &Arc<Assets>) -> Self {
        let mut files = Self {
            assets: assets.clone(),
            project: project.clone(),
            handshake: Handshake::of(assets),
        };
        files.reread_scenes();
        files
    }

    pub fn handshake(&self) -> &Handshake {
        &self.handshake
    }

    pub fn retune(&mut self, assets: &Arc<Assets>) {
        *self = Self::new(&self.project, assets);
    }

    /// A raid loads its scene and prefabs from disk as it begins, so call this then.
    pub fn reread_scenes(&mut self) {
        let digest = |file: PathBuf| {
            let mut bytes = files::read(&file, FileKind::Scene).ok()?;
            bytes.retain(|it| !it.is_ascii_whitespace());
            let folder = file.parent()?.file_name()?.to_string_lossy();
            let name = format!("{folder}/{}.rgs", name_of(&file));
            Some((
                name.to_lowercase(),
                Digest::of_words(bytes.into_iter().map(u32::from)),
            ))
        };
        self.handshake.scenes = raid_scene_files(&self.project)
            .into_iter()
            .filter_map(digest)
            .collect();
    }
}

impl Handshake {
    fn of(assets: &Assets) -> Self {
        let files = assets.to_sources().files.into_iter().map(|it| {
            let name = it.path.file_name().unwrap_or_default().to_string_lossy();
            let values = toml::from_str(&it.text).expect("it was just written as TOML");
            (name.into_owned(), Digest::of_tuning(values))
        });
        let rooms = assets
            .rooms
            .iter()
            .map(|(id, room)| (format!("{ROOMS_FOLDER}/{id}.rgs"), Digest::of(room)));
        Self {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            assets: files.chain(rooms).collect(),
            scenes: BTreeMap::new(),
            mods: assets.mods.clone(),
        }
    }

    pub fn key(&self) -> Digest {
        Digest::of(&(&self.release, &self.assets, &self.scenes))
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
        let both = [(&self.assets, &hosts.assets), (&self.scenes, &hosts.scenes)];
        let differing = BTreeSet::from_iter(both.into_iter().flat_map(|(own, hosts)| {
            let names = own.keys().chain(hosts.keys());
            names.filter(|&it| own.get(it) != hosts.get(it))
        }));
        let files = Phrase::list(
            differing
                .iter()
                .take(MOST_NAMED)
                .map(|it| Phrase::verbatim(sanitize_text(it, LONGEST_TEXT))),
        );
        let files = match differing.len() {
            0 => return None,
            1..=MOST_NAMED => say!("refused-assets", files = files),
            all => say!(
                "refused-many-assets",
                files = files,
                more = all - MOST_NAMED
            ),
        };
        let mods = match &hosts.mods[..] {
            mods if mods == self.mods => None,
            [] => Some(say!("host-has-no-mods")),
            mods => Some(say!("host-has-mods", mods = ModLabel::list(mods))),
        };
        Some(Phrase::sentences(mods.into_iter().chain([files])))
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
