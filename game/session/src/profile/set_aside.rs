//! Moves unreadable files to unused names, so that they are kept.

use base::files::{self, disk, resolve_links};
use std::io;
use std::path::{Path, PathBuf};

/// Moves a damaged file to an unused name, and returns that name. If `path` is a link, its target is moved.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let file = resolve_links(path)?;
    let aside = aside_name(&file);
    files::rename_with_retry(&file, &aside).map(|()| aside)
}

pub(super) fn aside_name(path: &Path) -> PathBuf {
    first_free(|number| with_suffix(path, &format!(".damaged-{number}")))
}

/// The first of `path(1)`, `path(2)` and so on that does not exist. A broken link counts as existing.
pub fn first_free(path: impl Fn(u64) -> PathBuf) -> PathBuf {
    let free = (1..=u64::MAX)
        .map(path)
        .find(|it| !disk::exists(it) && !disk::is_link(it));
    free.expect("a folder cannot hold every number")
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
