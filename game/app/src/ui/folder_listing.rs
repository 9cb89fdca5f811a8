//! The folders and zips in one folder, for choosing a mod to install with any device.

use assets::mods::Mod;
use base::files::{is_hidden, MOD_FILE};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const MAX_ENTRIES: usize = 5_000;

pub(crate) struct FolderListing {
    pub folder: PathBuf,
    /// Mods first, the newest at the top, and then folders by name.
    pub entries: Vec<FolderEntry>,
}

#[derive(Clone)]
pub(crate) struct FolderEntry {
    pub path: PathBuf,
    /// A zip, or a folder with a manifest.
    pub is_mod: bool,
}

impl FolderListing {
    pub fn unread(folder: &Path) -> Self {
        Self {
            folder: std::path::absolute(folder).unwrap_or(folder.to_owned()),
            entries: Vec::new(),
        }
    }

    /// A folder that cannot be read is shown as empty.
    pub fn read(folder: &Path) -> Self {
        let found = folder.read_dir().into_iter().flatten().flatten();
        let shown = found.filter(|it| !is_hidden(&it.file_name().to_string_lossy()));
        let entries = shown.map(|it| it.path()).filter_map(|path| {
            let is_mod = Mod::is_zip(&path) || path.join(MOD_FILE).is_file();
            (is_mod || path.is_dir()).then_some(FolderEntry { path, is_mod })
        });
        let mut entries = Vec::from_iter(entries.take(MAX_ENTRIES));
        entries.sort_by_cached_key(|it| {
            let modified = it
                .path
                .metadata()
                .and_then(|it| it.modified())
                .ok()
                .filter(|_| it.is_mod);
            (Reverse(modified), it.path.to_string_lossy().to_lowercase())
        });
        Self {
            entries,
            ..Self::unread(folder)
        }
    }
}
