//! Writing files so that a crash or a full disk leaves either the old contents or the new.

use crate::replace::{rename_patiently, replace};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes to a hidden file beside `path`, syncs it and renames it into place.
/// The file keeps its permissions, and a link keeps pointing at it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = behind_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file().write_all(bytes)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().sync_all()?;
    replace(file, &path)?;
    sync_folder(folder);
    Ok(())
}

/// The file that `path` leads to, whether or not that exists yet.
pub(crate) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(
        "it is a link that leads round in a circle",
    ))
}

/// Moves a damaged file to a name that nothing has yet, and returns that name. A link to it stays.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let file = behind_links(path)?;
    let aside = aside_name(&file);
    rename_patiently(&file, &aside).map(|()| aside)
}

pub(super) fn aside_name(path: &Path) -> PathBuf {
    let numbered = |number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    let free = (1u64..).map(numbered).find(|name| !name.exists());
    free.expect("a folder cannot hold every number")
}

/// Makes renames in `folder` last. Not every platform can, and the renames stand either way.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
