//! Detects changed pictures and sounds without reading the files.

use super::{disk, list::files_under};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The files of one folder, each with its size and modification time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MediaStamp(Vec<(PathBuf, u64, Option<SystemTime>)>);

impl MediaStamp {
    pub fn of(folder: &Path) -> Self {
        let files = files_under(folder).unwrap_or_default().into_iter();
        Self::of_files(files.filter(|it| it.extension().is_some_and(|it| it != "meta")))
    }

    pub fn of_files(files: impl Iterator<Item = PathBuf>) -> Self {
        let stamp = |file: PathBuf| {
            let info = disk::info(&file).ok()?;
            Some((file, info.length, info.modified))
        };
        Self(files.filter_map(stamp).collect())
    }
}
