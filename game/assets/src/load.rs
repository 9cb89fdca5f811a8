//! Loads a folder of files into validated [`Assets`].

use crate::kind::{for_each_asset_type, AssetKind};
use crate::mods::ModLabel;
use crate::read::{parse, Mention, Reading};
use crate::resolve::{resolve, AssetName, Resolution};
use crate::{room::RoomDef, schema::Kind, validate, values::RoomId, Assets};
use base::files::{disk, files_under, is_sound, name_of, Layers, Problem, Problems, Source};
use base::{normalize_name, suggest};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const CONFIG_FILE: &str = "game.config";
pub const SPRITE_MANIFEST: &str = "art/sprites.toml";

/// Assets as unvalidated text, read from a folder or stored in a recording.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AssetSources {
    /// A hand-drawn room is stored here as JSON, under the path of its scene.
    pub files: Vec<Source>,
    pub sprites: BTreeSet<String>,
    pub sounds: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<ModLabel>,
    /// The asset files of each mod. A recording has none: it stores the values that result.
    #[serde(skip)]
    pub mod_files: Vec<Vec<Source>>,
    #[serde(skip)]
    pub layers: Option<Layers>,
}

impl AssetSources {
    /// Reads every text asset of every layer. The raid crate adds the rooms, which are scenes.
    pub fn read_texts(layers: &Layers) -> Result<Self, Problems> {
        if !disk::is_folder(&layers.base) {
            return Err(Problem::in_file(&layers.base, "there is no such assets folder").into());
        }
        let (mut sources, mut problems) = (Self::default(), Vec::new());
        let sound_folders = layers.each("sound");
        for folder in layers.folders() {
            let mut files = Vec::new();
            for path in files_under(folder)? {
                if AssetKind::of(&path).is_some() {
                    files.extend(Source::read(&path).map_err(|it| problems.push(it)));
                } else if is_sound(&path) && sound_folders.iter().any(|it| path.starts_with(it)) {
                    sources.sounds.insert(name_of(&path));
                }
            }
            sources.mod_files.push(files);
        }
        sources.files = sources.mod_files.remove(0);
        if problems.is_empty() && !sources.files.iter().any(is_game_config) {
            problems.push(Problem::in_file(
                &layers.base.join(CONFIG_FILE),
                "is missing; an assets folder must have it",
            ));
        }
        for manifest in layers.each(SPRITE_MANIFEST) {
            let names = sprite_names(&manifest).map_err(|it| problems.push(it));
            sources.sprites.extend(names.unwrap_or_default());
        }
        sources.layers = Some(layers.clone());
        Problems::check_empty(problems).map(|()| sources)
    }

    /// Reads each asset's files over each other.
    pub fn resolve(&self) -> Resolution {
        resolve(
            [&self.files]
                .into_iter()
                .chain(&self.mod_files)
                .map(Vec::as_slice),
        )
    }

    /// Parses the assets and validates types, limits, unknown keys, references and the rules between keys.
    pub fn check(&self) -> Result<Assets, Problems> {
        if !self.files.iter().any(is_game_config) {
            return Err(Problem::in_file(Path::new(CONFIG_FILE), "is missing").into());
        }
        let mut assets = Assets {
            sprites: self.sprites.clone(),
            sounds: self.sounds.clone(),
            mods: self.mods.clone(),
            layers: self.layers.clone(),
            ..Default::default()
        };
        let Resolution {
            assets: mut all,
            mut problems,
        } = self.resolve();
        let mut has_unread_files = false;
        for (name, it) in &mut all {
            has_unread_files |= assets.add(name, &mut it.reading).is_none();
            problems.append(&mut it.reading.problems);
            assets
                .paths
                .extend(it.files.first().map(|path| (name.clone(), path.clone())));
        }
        for it in all.values() {
            let unknown = |mention: &Mention| {
                let message = self.check_mention(mention, &assets.paths).err()?;
                Some(it.lines().problem(&mention.key, message))
            };
            problems.extend(it.reading.mentions.iter().filter_map(unknown));
        }
        // If a file could not be read, the rules between keys would only report follow-up errors.
        if !has_unread_files {
            for fault in validate::faults(&assets) {
                let lines = all.get(&(fault.kind, fault.asset)).map(|it| it.lines());
                problems.extend(lines.map(|it| it.problem_in_change(&fault.key, fault.message)));
            }
        }
        problems.sort();
        problems.dedup();
        Problems::check_empty(problems)?;
        let lines = all.into_iter().map(|(name, it)| (name, it.reading.lines));
        assets.layered = lines.filter(|it| it.1.is_layered()).collect();
        self.add_rooms(&mut assets);
        Ok(assets)
    }

    fn check_mention(
        &self,
        Mention { kind, name, .. }: &Mention,
        assets: &BTreeMap<AssetName, PathBuf>,
    ) -> Result<(), String> {
        let known: Vec<&str> = match kind {
            Kind::Reference(wanted) => {
                let of_kind = assets.keys().filter(|it| it.0 == *wanted);
                of_kind.map(|it| it.1.as_str()).collect()
            }
            Kind::Sound => self.sounds.iter().map(String::as_str).collect(),
            _ => self.sprites.iter().map(String::as_str).collect(),
        };
        match known.contains(&name.as_str()) {
            true => Ok(()),
            false => Err(format!(
                "`{name}` is not {}; {}",
                kind.describe(None),
                suggest(name, known)
            )),
        }
    }

    fn add_rooms(&self, assets: &mut Assets) {
        for source in self
            .files
            .iter()
            .filter(|it| AssetKind::of(&it.path).is_none())
        {
            let Ok(mut room) = serde_json::from_str::<RoomDef>(&source.text) else {
                continue;
            };
            room.path.clone_from(&source.path);
            if room.is_map {
                assets.add_map(room);
                continue;
            }
            let mut id = RoomId::from(name_of(&source.path).as_str());
            if let Some(duplicate) = assets.rooms.get(&id) {
                room.mistakes = vec![(
                    String::new(),
                    format!(
                        "has the same id, `{id}`, as {}; rename one of them",
                        duplicate.path.display()
                    ),
                )];
                id = source.path.to_string_lossy().as_ref().into();
            }
            room.mistakes = validate::room_faults(&room, assets);
            assets.rooms.insert(id, Arc::new(room));
        }
    }
}

/// Maps each asset kind, except the config, to its map in [`Assets`].
macro_rules! collections {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $field:ident;)*) => {
        impl Assets {
            /// Returns `None` if the asset has no values.
            fn add(&mut self, (kind, id): &AssetName, reading: &mut Reading) -> Option<()> {
                match kind {
                    AssetKind::Config => self.config = reading.take_value()?,
                    $(AssetKind::$kind => drop(self.$field.insert(id.as_str().into(), reading.take_value()?)),)*
                }
                Some(())
            }

            fn texts(&self) -> Vec<Source> {
                let mut files = Vec::new();
                $(files.extend(self.$field.iter().map(|(id, it)| text_of(id, AssetKind::$kind, it)));)*
                files
            }
        }
    };
}
for_each_asset_type!(collections);

fn text_of(name: impl std::fmt::Display, kind: AssetKind, asset: &impl Serialize) -> Source {
    let text = toml::to_string(asset).expect("assets hold only what TOML can");
    Source::new(format!("{name}.{}", kind.extension()), &text)
}

fn is_game_config(source: &Source) -> bool {
    is_config_file(&source.path)
}

pub(crate) fn is_config_file(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.eq_ignore_ascii_case(CONFIG_FILE))
}

fn sprite_names(manifest: &Path) -> Result<BTreeSet<String>, Problem> {
    let source = Source::read(manifest)?;
    let names = parse(&source)?
        .iter()
        .map(|(name, _)| normalize_name(name))
        .collect();
    Ok(names)
}

impl Assets {
    fn add_map(&mut self, mut map: RoomDef) {
        let id = name_of(&map.path).as_str().into();
        map.mistakes = match self.maps.get(&id) {
            Some(other) => {
                let message = format!(
                    "has the same id as {}; rename one of them",
                    other.path.display()
                );
                vec![(String::new(), message)]
            }
            None => validate::map_faults(&map, self),
        };
        self.maps.insert(id, Arc::new(map));
    }

    /// Builds a problem that points at the line of `key` in an asset's file.
    pub fn problem_in(&self, kind: AssetKind, name: &str, key: &str, message: String) -> Problem {
        if let Some(lines) = self.layered.get(&(kind, name.to_owned())) {
            return lines.problem_in_change(key, message);
        }
        let unsaved = PathBuf::from(format!("{name}.{}", kind.extension()));
        let path = self.path_of(kind, name).unwrap_or(&unsaved);
        let source = Source::read(path).unwrap_or_else(|_| Source::new(path, ""));
        Reading::default()
            .then(&source, &kind.schema())
            .lines
            .problem(key, message)
    }

    /// Serializes the in-memory values to text that [`AssetSources::check`] can read back.
    /// Rooms and maps are omitted: only floor generation uses them, and a recording stores its generated floor.
    pub fn to_sources(&self) -> AssetSources {
        let config = text_of("game", AssetKind::Config, &self.config);
        let (mut sprites, mut sounds) = (self.sprites.clone(), self.sounds.clone());
        // A default may name a sheet or a sound that an older folder lacks and never uses.
        let files = Vec::from_iter([config].into_iter().chain(self.texts()));
        let with_defaults = files
            .iter()
            .filter_map(|it| Some((AssetKind::of(&it.path)?, it)));
        let with_defaults = with_defaults.filter(|(kind, it)| match kind {
            AssetKind::Enemy => it.text.contains("[[behaviour]]"),
            _ => *kind == AssetKind::Config,
        });
        for reference in with_defaults.flat_map(|(kind, it)| kind.schema().references_in(it)) {
            match reference.kind {
                Kind::Sprite => sprites.insert(reference.name),
                Kind::Sound => sounds.insert(reference.name),
                _ => false,
            };
        }
        AssetSources {
            files,
            sprites,
            sounds,
            mods: self.mods.clone(),
            ..Default::default()
        }
    }
}
