//! What the player is told about the save files.

use super::save_file::VERSION;
use std::io;
use std::path::PathBuf;

/// Something that went wrong while loading, and what was done about it. The game can go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    #[error("{} is damaged ({cause}).", file.display())]
    Damaged { file: PathBuf, cause: String },
    #[error("It was set aside as {}.", .0.display())]
    SetAside(PathBuf),
    #[error("Your campaign was restored from its last good copy.")]
    Restored,
    #[error("There is no good copy, so a new campaign begins.")]
    StartedAfresh,
    #[error("A raid was dropped, because {0}. The rest of your campaign is safe.")]
    RaidDropped(String),
    #[error("Progress cannot be saved in {} ({cause}).", folder.display())]
    ReadOnly { folder: PathBuf, cause: String },
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("another running game is using the profile in {}; close it, or choose another folder with --profile", .0.display())]
    InUse(PathBuf),
    #[error("{} comes from a newer release (save version {version}, and this one reads up to {VERSION}); it was left untouched, so update the game or choose another folder with --profile", file.display())]
    Newer { file: PathBuf, version: u64 },
    #[error("{} cannot be read: {cause}", file.display())]
    Unreadable { file: PathBuf, cause: io::Error },
    #[error("the profile could not be saved in {}: {cause}; the last save is unharmed", folder.display())]
    Unwritable { folder: PathBuf, cause: io::Error },
    #[error("another game has changed {} since this one read it; restart to go on from there", .0.display())]
    Overtaken(PathBuf),
}
