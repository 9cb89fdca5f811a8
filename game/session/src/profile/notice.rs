//! What the player is told about the save files.

use super::{refit::AssetChange, save_file::VERSION};
use assets::{display_in_english, say, text::Phrase};
use std::io;
use std::path::PathBuf;

/// Something that went wrong or had changed while loading, and what was done about it. The game can go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    Damaged { file: PathBuf, cause: String },
    SetAside(PathBuf),
    Restored,
    StartedAfresh,
    RaidDropped(String),
    AssetsChanged(AssetChange),
    ReadOnly { folder: PathBuf, cause: String },
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    InUse(PathBuf),
    Newer { file: PathBuf, version: u64 },
    Unreadable { file: PathBuf, cause: io::Error },
    Unwritable { folder: PathBuf, cause: io::Error },
    Overtaken(PathBuf),
}

impl Notice {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged { file, cause } => say!(
                "save-damaged",
                file = file.display(),
                cause = Phrase::verbatim(cause)
            ),
            Self::SetAside(file) => say!("save-set-aside", file = file.display()),
            Self::Restored => say!("save-restored"),
            Self::StartedAfresh => say!("save-afresh"),
            Self::RaidDropped(cause) => say!("save-raid-dropped", cause = Phrase::verbatim(cause)),
            Self::AssetsChanged(change) => change.phrase(),
            Self::ReadOnly { folder, cause } => say!(
                "save-read-only",
                folder = folder.display(),
                cause = Phrase::verbatim(cause)
            ),
        }
    }
}

impl StoreError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::InUse(folder) => say!("save-in-use", folder = folder.display()),
            Self::Newer { file, version } => say!(
                "save-newer",
                file = file.display(),
                version = *version,
                highest = VERSION
            ),
            Self::Unreadable { file, cause } => say!(
                "save-unreadable",
                file = file.display(),
                cause = Phrase::verbatim(cause)
            ),
            Self::Unwritable { folder, cause } => say!(
                "save-unwritable",
                folder = folder.display(),
                cause = Phrase::verbatim(cause)
            ),
            Self::Overtaken(file) => say!("save-overtaken", file = file.display()),
        }
    }
}

display_in_english!(Notice, StoreError);
