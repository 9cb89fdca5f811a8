//! The assets and scenes embedded in the binary. They are unpacked to a folder, where the engine can read them.

use base::files;
use std::io;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::TempDir;

/// Each file's path from the project's root, and its contents. `build.rs` chooses them.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
const FOLDER: &str = concat!("assets-", env!("EMBEDDED_DIGEST"));

/// A folder that holds `data` and `scenes`.
pub enum Unpacked {
    /// In the user's cache folder. The name includes a digest of the contents, so different assets never share it.
    Cached(PathBuf),
    /// Used if the cache cannot be written. Deleted when dropped.
    Temporary(TempDir),
}

impl Unpacked {
    pub fn new() -> Result<Self, String> {
        let cached = directories::ProjectDirs::from("", "", "shadow-raiders")
            .map(|folders| folders.cache_dir().join(FOLDER))
            .filter(|root| unpack(root).is_ok());
        if let Some(root) = cached {
            return Ok(Self::Cached(root));
        }
        TempDir::with_prefix("shadow-raiders-")
            .and_then(|root| unpack(root.path()).map(|()| Self::Temporary(root)))
            .map_err(|error| {
                let temporary = env::temp_dir();
                let temporary = temporary.display();
                format!("the game's assets cannot be unpacked in your cache folder or in {temporary}: {error}")
            })
    }

    pub fn root(&self) -> &Path {
        match self {
            Self::Cached(root) => root,
            Self::Temporary(root) => root.path(),
        }
    }
}

/// Writes only files that are missing or differ, which also repairs a partly deleted cache.
/// Each file is renamed into place, so games that start together never read a half-written file.
fn unpack(root: &Path) -> io::Result<()> {
    for (name, contents) in FILES {
        let path = root.join(name);
        if !files::has_contents(&path, contents) {
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            files::replace(&path, contents)?;
        }
    }
    Ok(())
}

#[test]
fn the_binary_carries_the_files_that_a_pack_ships_and_no_other() {
    use std::collections::BTreeSet;
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data");
    let shipped = assets::shipped_files(&data).unwrap();
    let carried = FILES.iter().filter_map(|it| it.0.strip_prefix("data/"));
    let carried = BTreeSet::from_iter(carried.map(PathBuf::from));
    assert_eq!(shipped.difference(&carried).next(), None);
    let mut extra = carried.difference(&shipped);
    assert_eq!(extra.find(|it| !files::has_extension(it, &["meta"])), None);
}
