//! The three files of a save, and the order in which they are written.

use super::set_aside::with_suffix;
use base::files::{self, disk, is_in_use, resolve_links, sync_folder};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveFile {
    /// A complete save, newer than the current one. It replaces the current one once no other program has that open.
    Waiting,
    Current,
    /// The save before the current one.
    Backup,
}

impl SaveFile {
    pub const NEWEST_FIRST: [Self; 3] = [Self::Waiting, Self::Current, Self::Backup];

    fn suffix(self) -> &'static str {
        match self {
            Self::Waiting => ".new",
            Self::Current => "",
            Self::Backup => ".bak",
        }
    }

    /// The path that the player sees, with no link resolved.
    pub fn name_in(self, folder: &Path) -> PathBuf {
        with_suffix(&folder.join("profile.json"), self.suffix())
    }

    /// The path with links resolved, so that saving keeps a link. `Waiting` lies beside the resolved `Current`.
    pub fn path(self, folder: &Path) -> io::Result<PathBuf> {
        match self {
            Self::Waiting => Ok(with_suffix(&Self::Current.path(folder)?, self.suffix())),
            Self::Current | Self::Backup => resolve_links(&self.name_in(folder)),
        }
    }

    /// The temporary file that new contents are written to before the rename.
    pub fn temp_path(self, folder: &Path) -> io::Result<PathBuf> {
        match self {
            Self::Waiting => Self::Current.temp_path(folder),
            Self::Current | Self::Backup => Ok(with_suffix(&self.path(folder)?, ".tmp")),
        }
    }
}

/// One step of saving. An interruption at any step leaves both the save and its backup intact.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step<'a> {
    /// Writes a file's new contents to its temporary file.
    Draft(SaveFile, &'a [u8]),
    RenameTo(SaveFile),
    /// Makes the waiting save the current one.
    Promote,
}

/// The state being replaced becomes the backup. A first save has none, and is its own backup.
pub(super) fn steps<'a>(old: Option<&'a [u8]>, new: &'a [u8]) -> [Step<'a>; 5] {
    use SaveFile::{Backup, Waiting};
    use Step::{Draft, Promote, RenameTo};
    match old {
        Some(old) => [
            Draft(Backup, old),
            RenameTo(Backup),
            Draft(Waiting, new),
            RenameTo(Waiting),
            Promote,
        ],
        None => [
            Draft(Waiting, new),
            RenameTo(Waiting),
            Promote,
            Draft(Backup, new),
            RenameTo(Backup),
        ],
    }
}

impl Step<'_> {
    pub fn run(self, folder: &Path) -> io::Result<()> {
        match self {
            Self::Draft(file, bytes) => {
                disk::create_folders(folder)?;
                let draft = file.temp_path(folder)?;
                // A killed process may have left a temporary file behind.
                let _ = disk::remove_file(&draft);
                // Copy the save's permissions, so that the backup is no more readable than the save.
                disk::create_like(&draft, &SaveFile::Current.name_in(folder), bytes)
            }
            Self::RenameTo(file) => {
                let (draft, path) = (file.temp_path(folder)?, file.path(folder)?);
                match files::rename_with_retry(&draft, &path) {
                    // Another program has the backup open. The older backup is still valid, so keep it.
                    Err(error)
                        if file == SaveFile::Backup
                            && is_in_use(&error)
                            && disk::is_file(&path) =>
                    {
                        disk::remove_file(&draft)?
                    }
                    outcome => outcome?,
                }
                sync_folder(path.parent().unwrap_or(folder));
                Ok(())
            }
            Self::Promote => {
                let waiting = SaveFile::Waiting.path(folder)?;
                match disk::rename(&waiting, &SaveFile::Current.path(folder)?) {
                    Err(error) if error.kind() == ErrorKind::NotFound || is_in_use(&error) => {
                        Ok(())
                    }
                    outcome => outcome,
                }
            }
        }
    }
}
