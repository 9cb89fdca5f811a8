//! Replaces a file so that a crash or a full disk leaves either the old contents or the new.
//!
//! Windows refuses to rename onto a file that is open, and an indexer, a backup program or the
//! running game often has it open. The rename is retried, and then fails.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// Milliseconds between attempts to rename. Most programs close a file within the total.
const RETRY_DELAYS: [u64; 6] = [2, 5, 15, 40, 100, 250];

/// Writes a hidden file beside `path`, syncs it and renames it into place.
/// The file keeps its permissions, and a link keeps pointing at it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by(path, bytes, rename_with_retry)
}

pub(super) fn replace_by(
    path: &Path,
    bytes: &[u8],
    rename: impl FnOnce(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = resolve_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    // `create_new` gives the default permissions. `tempfile` would make the file private to its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file().write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().sync_all()?;
    let mut draft = draft.into_temp_path();
    rename(&draft, &path)?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Whether the error may mean that another program has the file open.
pub fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held_on_windows = matches!(
        error.raw_os_error(),
        Some(ACCESS_DENIED | SHARING_VIOLATION)
    );
    error.kind() == io::ErrorKind::ResourceBusy || cfg!(windows) && is_held_on_windows
}

/// Renames, and retries for 0.4 s while another program has the file open.
pub fn rename_with_retry(from: &Path, to: &Path) -> io::Result<()> {
    for wait in RETRY_DELAYS {
        match fs::rename(from, to) {
            Err(error) if is_in_use(&error) => thread::sleep(Duration::from_millis(wait)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// Follows symbolic links from `path`. The final target need not exist.
pub fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(
        "it is a link that leads round in a circle",
    ))
}

/// Makes renames in `folder` survive a power cut. Errors are ignored, because not every platform supports this.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
