//! The folders in one folder, and the files there that the game can open.

use assets::mods::Mod;
use base::files::{disk, has_extension, is_hidden, MOD_FILE};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const MAX_ENTRIES: usize = 5_000;

/// What the game opens a file as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileUse {
    /// A zip, or a folder with a manifest.
    Mod,
    Save,
    Recording,
}

impl FileUse {
    pub fn of(path: &Path) -> Option<Self> {
        let is_a = |extension| has_extension(path, &[extension]) && disk::is_file(path);
        match () {
            () if Mod::is_zip(path) || disk::is_file(&path.join(MOD_FILE)) => Some(Self::Mod),
            () if is_a("json") => Some(Self::Save),
            () if is_a("replay") => Some(Self::Recording),
            () => None,
        }
    }
}

/// What the player is looking for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sought {
    Mod,
    SaveOrRecording,
}

pub(crate) struct FolderListing {
    pub sought: Sought,
    pub folder: PathBuf,
    /// Files first, the newest at the top, and then folders by name.
    pub entries: Vec<FolderEntry>,
}

#[derive(Clone)]
pub(crate) struct FolderEntry {
    pub path: PathBuf,
    /// `None` for a folder to look into.
    pub file_use: Option<FileUse>,
}

impl FolderListing {
    pub fn unread(folder: &Path) -> Self {
        Self {
            folder: std::path::absolute(folder).unwrap_or(folder.to_owned()),
            entries: Vec::new(),
            sought: Sought::Mod,
        }
    }

    /// A folder that cannot be read is shown as empty.
    pub fn read(folder: &Path, sought: Sought) -> Self {
        let found = disk::children(folder);
        let shown = found.filter(|it| !is_hidden(&it.name()));
        let entries = shown.map(|it| it.path).filter_map(|path| {
            let file_use =
                FileUse::of(&path).filter(|it| (*it == FileUse::Mod) == (sought == Sought::Mod));
            (file_use.is_some() || disk::is_folder(&path)).then_some(FolderEntry { path, file_use })
        });
        let mut entries = Vec::from_iter(entries.take(MAX_ENTRIES));
        entries.sort_by_cached_key(|it| {
            let modified = disk::info(&it.path)
                .ok()
                .and_then(|it| it.modified)
                .filter(|_| it.file_use.is_some());
            (Reverse(modified), it.path.to_string_lossy().to_lowercase())
        });
        Self {
            entries,
            sought,
            ..Self::unread(folder)
        }
    }
}
