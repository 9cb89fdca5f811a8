//! Renames a file that another program may have open.
//!
//! Windows refuses to rename onto a file that is open, and an indexer, a backup program or the
//! running game often has it open. The rename is retried, and then fails.

use super::disk;
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Milliseconds between attempts to rename. Most programs close a file within the total.
const RETRY_DELAYS: [u64; 6] = [2, 5, 15, 40, 100, 250];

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
        match disk::rename(from, to) {
            Err(error) if is_in_use(&error) => thread::sleep(Duration::from_millis(wait)),
            outcome => return outcome,
        }
    }
    disk::rename(from, to)
}
