//! Loads a folder of files into validated [`Assets`].

use crate::kind::{for_each_asset_type, AssetKind};
use crate::read::{parse, read, KeyLines, Mention};
use crate::schema::{Kind, Schema};
use crate::{room::RoomDef, validate, values::RoomId, Assets};
use base::files::{files_under, is_sound, name_of, Problem, Problems, Source};
use base::{normalize_name, suggest};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const CONFIG_FILE: &str = "game.config";
pub(crate) const SPRITE_MANIFEST: &str = "art/sprites.toml";

/// Assets as unvalidated text, read from a folder or stored in a recording.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AssetSources {
    /// A hand-drawn room is stored here as JSON, under the path of its scene.
    pub files: Vec<Source>,
    pub sprites: BTreeSet<String>,
    pub sounds: BTreeSet<String>,
}

impl AssetSources {
    /// Reads every text asset under `folder`. The raid crate adds the rooms, which are scenes.
    pub fn read_texts(folder: &Path) -> Result<Self, Problems> {
        if !folder.is_dir() {
            return Err(Problem::in_file(folder, "there is no such assets folder").into());
        }
        let mut sources = Self::default();
        let mut problems = Vec::new();
        for path in files_under(folder)? {
            if AssetKind::of(&path).is_some() {
                match Source::read(&path) {
                    Ok(source) => sources.files.push(source),
                    Err(problem) => problems.push(problem),
                }
            } else if is_sound(&path) && path.starts_with(folder.join("sound")) {
                sources.sounds.insert(name_of(&path));
            }
        }
        if problems.is_empty() && !sources.files.iter().any(is_game_config) {
            problems.push(Problem::in_file(
                &folder.join(CONFIG_FILE),
                "is missing; an assets folder must have it",
            ));
        }
        match sprite_names(&folder.join(SPRITE_MANIFEST)) {
            Ok(names) => sources.sprites = names,
            Err(problem) => problems.push(problem),
        }
        if problems.is_empty() {
            Ok(sources)
        } else {
            Err(Problems(problems))
        }
    }

    /// Parses the assets and validates types, limits, unknown keys, references and the rules between keys.
    pub fn check(&self) -> Result<Assets, Problems> {
        let mut loader = Loader::default();
        let mut assets = Assets {
            sprites: self.sprites.clone(),
            sounds: self.sounds.clone(),
            ..Default::default()
        };
        for source in &self.files {
            match AssetKind::of(&source.path) {
                Some(kind @ AssetKind::Config) if is_game_config(source) => {
                    assets.config = loader.read(kind, source).unwrap_or_default();
                }
                Some(kind) => assets.add(kind, source, &mut loader),
                None => {}
            }
        }
        if !self.files.iter().any(is_game_config) {
            return Err(Problem::in_file(Path::new(CONFIG_FILE), "is missing").into());
        }
        loader.check_mentions(self);
        // If a file could not be read, the rules between keys would only report follow-up errors.
        if !loader.has_unread_files {
            for fault in validate::faults(&assets) {
                let lines = loader.lines.get(&(fault.kind, fault.asset));
                loader
                    .problems
                    .extend(lines.map(|lines| lines.problem(&fault.key, fault.message)));
            }
        }
        loader.problems.sort();
        loader.problems.dedup();
        assets.paths = loader.paths;
        if loader.problems.is_empty() {
            self.add_rooms(&mut assets);
            Ok(assets)
        } else {
            Err(Problems(loader.problems))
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
            fn add(&mut self, kind: AssetKind, source: &Source, loader: &mut Loader) {
                match kind {
                    AssetKind::Config => {}
                    $(AssetKind::$kind => loader.add(kind, source, &mut self.$field),)*
                }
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

type AssetName = (AssetKind, String);

#[derive(Default)]
struct Loader {
    problems: Vec<Problem>,
    has_unread_files: bool,
    paths: BTreeMap<AssetName, PathBuf>,
    lines: BTreeMap<AssetName, KeyLines>,
    mentions: Vec<(AssetName, Mention)>,
}

impl Loader {
    fn read<T: Schema + DeserializeOwned>(
        &mut self,
        kind: AssetKind,
        source: &Source,
    ) -> Option<T> {
        let name = (kind, name_of(&source.path));
        if let Some(duplicate) = self.paths.insert(name.clone(), source.path.clone()) {
            let message = format!(
                "has the same id, `{}`, as {}; rename one of them",
                name.1,
                duplicate.display()
            );
            self.problems.push(Problem::in_file(&source.path, message));
        }
        let reading = read::<T>(source);
        self.has_unread_files |= reading.value.is_none();
        self.problems.extend(reading.problems);
        self.mentions.retain(|(owner, _)| *owner != name);
        self.mentions.extend(
            reading
                .mentions
                .into_iter()
                .map(|mention| (name.clone(), mention)),
        );
        self.lines.insert(name, reading.lines);
        reading.value
    }

    fn add<Id, T>(&mut self, kind: AssetKind, source: &Source, all: &mut BTreeMap<Id, Arc<T>>)
    where
        Id: Ord + for<'a> From<&'a str>,
        T: Schema + DeserializeOwned,
    {
        if let Some(asset) = self.read(kind, source) {
            all.insert(name_of(&source.path).as_str().into(), Arc::new(asset));
        }
    }

    fn check_mentions(&mut self, sources: &AssetSources) {
        for (owner, Mention { kind, name, key }) in &self.mentions {
            let known: Vec<&str> = match kind {
                Kind::Reference(wanted) => self
                    .paths
                    .keys()
                    .filter(|(kind, _)| kind == wanted)
                    .map(|(_, name)| name.as_str())
                    .collect(),
                Kind::Sound => sources.sounds.iter().map(String::as_str).collect(),
                _ => sources.sprites.iter().map(String::as_str).collect(),
            };
            if !known.contains(&name.as_str()) {
                let message = format!(
                    "`{name}` is not {}; {}",
                    kind.describe(None),
                    suggest(name, known)
                );
                self.problems.push(self.lines[owner].problem(key, message));
            }
        }
    }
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
        let unsaved = PathBuf::from(format!("{name}.{}", kind.extension()));
        let path = self.path_of(kind, name).unwrap_or(&unsaved);
        let source = Source::read(path).unwrap_or_else(|_| Source::new(path, ""));
        kind.key_lines(&source).problem(key, message)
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
        }
    }
}
