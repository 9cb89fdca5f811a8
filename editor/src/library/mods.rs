//! The mods in `data/mods`, and the one that is open. They lie in `data`, because the engine finds resources only there.

use super::{put, read_text, Library};
use assets::mods::{Manifest, Mod, ModId};
use assets::{MAPS_FOLDER, ROOMS_FOLDER};
use base::files::{Problem, Problems, Source, MOD_FILE};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FOLDER: &str = "mods";
/// Holds the name of the open mod's folder, so that edits go on into that mod after a restart.
const OPEN_FILE: &str = "mods/.open";

/// The folder of the mod that was open last.
pub(super) fn last_open(data: &Path) -> Option<PathBuf> {
    let name = read_text(&data.join(OPEN_FILE)).ok()?;
    mod_folders(data)
        .into_iter()
        .find(|it| it.ends_with(name.trim()))
}

fn mod_folders(data: &Path) -> Vec<PathBuf> {
    let entries = data.join(FOLDER).read_dir().into_iter().flatten().flatten();
    let folders = entries
        .map(|it| it.path())
        .filter(|it| it.join(MOD_FILE).is_file());
    BTreeSet::from_iter(folders).into_iter().collect()
}

impl Library {
    pub fn mod_folders(&self) -> Vec<PathBuf> {
        mod_folders(&self.folder)
    }

    /// `None` goes back to the game's own files.
    pub fn set_open_mod(&mut self, folder: Option<PathBuf>) -> Result<(), Problem> {
        let name = folder.as_deref().map(super::file_name);
        put(
            &self.folder.join(OPEN_FILE),
            name.as_ref().map(String::as_bytes),
        )?;
        (self.open_mod, self.reading) = (folder, None);
        Ok(())
    }

    /// Writes the manifest of a new mod, and returns its folder.
    pub fn create_mod(&self, name: &str) -> Result<PathBuf, Problems> {
        let manifest = Source::new(MOD_FILE, &Manifest::template(name.trim()));
        let folder = self
            .folder
            .join(FOLDER)
            .join(Manifest::read(&manifest)?.id.to_string());
        if folder.exists() {
            return Err(Problem::in_file(&folder, "is there already").into());
        }
        put(&folder.join(MOD_FILE), Some(manifest.text.as_bytes()))?;
        Ok(folder)
    }

    /// The folder that new files go into.
    pub fn own_folder(&self) -> &Path {
        self.open_mod.as_ref().unwrap_or(&self.folder)
    }

    /// The place in [`Self::own_folder`] that matches a path in any layer.
    pub fn own_path(&self, path: &Path) -> PathBuf {
        match self.project.layers().relative(path) {
            Some(inside) if !path.starts_with(self.own_folder()) => self.own_folder().join(inside),
            _ => path.to_owned(),
        }
    }

    /// Where a scene is saved. An open mod gets its own copy of a room or a map, which replaces the game's.
    pub fn scene_destination(&self, path: &Path) -> Result<PathBuf, Problem> {
        let inside = self.project.layers().relative(path);
        let is_replaceable =
            inside.is_some_and(|it| it.starts_with(ROOMS_FOLDER) || it.starts_with(MAPS_FOLDER));
        let path = if is_replaceable {
            self.own_path(path)
        } else {
            path.to_owned()
        };
        self.scope.check_writable(&path).map(|()| path)
    }

    /// The open mod, after the mods beside it that it needs.
    pub(super) fn read_mods(&self) -> Result<Vec<Mod>, Problems> {
        let (mut mods, mut asked) = (Vec::new(), BTreeSet::new());
        if let Some(folder) = &self.open_mod {
            self.add_with_needs(Mod::open(folder)?, &mut mods, &mut asked)?;
        }
        Ok(mods)
    }

    /// A needed mod that is not there is skipped here. Loading the assets reports it.
    fn add_with_needs(
        &self,
        it: Mod,
        mods: &mut Vec<Mod>,
        asked: &mut BTreeSet<ModId>,
    ) -> Result<(), Problems> {
        asked.insert(it.id().clone());
        for id in Vec::from_iter(it.manifest.needs()) {
            let has_id = |folder: &PathBuf| {
                let manifest = Source::read(&folder.join(MOD_FILE)).ok();
                manifest
                    .and_then(|it| Manifest::read(&it).ok())
                    .is_some_and(|it| it.id == id)
            };
            if let Some(folder) = self
                .mod_folders()
                .into_iter()
                .find(has_id)
                .filter(|_| !asked.contains(&id))
            {
                self.add_with_needs(Mod::open(&folder)?, mods, asked)?;
            }
        }
        mods.push(it);
        Ok(())
    }
}
