//! The assets and scenes that the binary carries, unpacked to where the engine can read them.

use include_dir::{include_dir, Dir, DirEntry};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::{NamedTempFile, TempDir};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");
static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../scenes");
const FOLDER: &str = concat!("assets-", env!("EMBEDDED_DIGEST"));

/// A folder that holds `data` and `scenes`.
pub enum Unpacked {
    /// Named by content, so releases never share one.
    Cached(PathBuf),
    /// Where the cache cannot be written. It goes when this value does.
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

fn unpack(root: &Path) -> io::Result<()> {
    mirror(&DATA, &root.join("data"))?;
    mirror(&SCENES, &root.join("scenes"))
}

/// Writes only what is missing or differs, which also mends a cache that was partly cleaned.
/// Each file arrives by a rename, so games that start together never read half of one.
fn mirror(embedded: &Dir, root: &Path) -> io::Result<()> {
    let folder = root.join(embedded.path());
    fs::create_dir_all(&folder)?;
    for entry in embedded.entries() {
        let path = root.join(entry.path());
        match entry {
            DirEntry::Dir(inner) => mirror(inner, root)?,
            DirEntry::File(file) if fs::read(&path).is_ok_and(|it| it == file.contents()) => {}
            DirEntry::File(file) => {
                let mut draft = NamedTempFile::new_in(&folder)?;
                draft.write_all(file.contents())?;
                draft.persist(path)?;
            }
        }
    }
    Ok(())
}
