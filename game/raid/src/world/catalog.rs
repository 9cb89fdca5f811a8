//! Maps resource ids to files. Scenes refer to other files by the ids in their `.meta` files.
//!
//! The engine's own registry depends on the working directory and rewrites its file, so the game does not use it.
//! The catalog works from any folder, including a read-only one.

use super::mistake::SceneError;
use assets::{AssetKind, ROOMS_FOLDER};
use base::files::{self, disk, has_extension, name_of, FileKind, Layers, Problem};
use fyrox::asset::{metadata::ResourceMetadata, Resource, TypedResourceData};
use fyrox::core::Uuid;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The kinds of asset that a script's design can pick.
const PICKED: [AssetKind; 7] = [
    AssetKind::Enemy,
    AssetKind::Prop,
    AssetKind::Hazard,
    AssetKind::Zone,
    AssetKind::Lamp,
    AssetKind::Biome,
    AssetKind::Floor,
];

/// What a scene can refer to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Prefab(PathBuf),
    Def(AssetKind, String),
    TileSet,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog(BTreeMap<Uuid, Entry>);

pub(crate) fn is_scene(path: &Path) -> bool {
    has_extension(path, &["rgs"])
}

impl Catalog {
    /// Lists every layer. A file without a `.meta` is skipped, since no scene can refer to it.
    /// The first file with an id keeps it, so a mod cannot replace a prefab.
    pub fn read(layers: &Layers) -> Result<Self, Problem> {
        let (mut entries, rooms) = (BTreeMap::new(), layers.each(ROOMS_FOLDER));
        for meta in layers
            .files()?
            .into_iter()
            .filter(|path| has_extension(path, &["meta"]))
        {
            let file = meta.with_extension("");
            let entry = match AssetKind::of(&file) {
                Some(kind) if PICKED.contains(&kind) => Entry::Def(kind, name_of(&file)),
                _ if rooms.iter().any(|it| file.starts_with(it)) => continue,
                _ if has_extension(&file, &["tileset"]) => Entry::TileSet,
                _ if is_scene(&file) => Entry::Prefab(file.clone()),
                _ => continue,
            };
            let bytes = files::read(&meta, FileKind::Text);
            let bytes = bytes.map_err(|it| Problem::unreadable(&meta, it))?;
            match ron::de::from_bytes::<ResourceMetadata>(&bytes) {
                _ if !disk::is_file(&file) => {}
                Ok(read) => drop(entries.entry(read.resource_id).or_insert(entry)),
                Err(error) if is_scene(&file) => {
                    return Err(Problem::in_file(&meta, format!("cannot be read: {error}")))
                }
                // The game can run without a def's id. A node that refers to the def reports the error.
                Err(_) => {}
            }
        }
        Ok(Self(entries))
    }

    pub(crate) fn get(&self, id: Uuid) -> Option<&Entry> {
        self.0.get(&id)
    }

    /// The name of the asset that was picked, if one was.
    pub fn name<T: TypedResourceData, Id: for<'a> From<&'a str>>(
        &self,
        picked: &Option<Resource<T>>,
    ) -> Result<Option<Id>, SceneError> {
        let name = |it: &Resource<T>| match self.get(it.resource_uuid()) {
            Some(Entry::Def(_, name)) => Ok(name.as_str().into()),
            _ => Err(SceneError::DefIsGone),
        };
        picked.as_ref().map(name).transpose()
    }
}
