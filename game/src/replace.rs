//! Puts a new file in the place of an old one, which another program may be reading.
//!
//! Windows refuses to rename onto a file that is open, and an indexer, a backup or the running game often has it open.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};
use tempfile::NamedTempFile;

/// Most readers let go within the sum of these milliseconds.
const WAITS: [u64; 6] = [2, 5, 15, 40, 100, 250];

/// Whether it may be that another program has the file open.
pub(crate) fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}

pub(crate) fn rename_patiently(from: &Path, to: &Path) -> io::Result<()> {
    for wait in WAITS {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(wait)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// `draft` is whole and synced. Where a reader never lets go, the file is written over, which most readers allow.
pub(crate) fn replace(draft: NamedTempFile, file: &Path) -> io::Result<()> {
    let mut draft = draft.into_temp_path();
    match rename_patiently(&draft, file) {
        Ok(()) => draft.disable_cleanup(true),
        Err(error) if is_held(&error) => fs::write(file, fs::read(&draft)?)?,
        Err(error) => return Err(error),
    }
    Ok(())
}
