//! The folder that keeps the recordings of the latest raids.

use crate::assets::Problem;
use crate::lab::Recording;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const KEPT: usize = 20;
const PREFIX: &str = "raid-";
const EXTENSION: &str = ".replay";
const DIGITS: usize = 6;

pub(super) struct Recordings {
    folder: PathBuf,
    /// Oldest first. A file that a player has renamed is not among them, and is never removed.
    names: BTreeSet<String>,
}

impl Recordings {
    pub fn in_profile(profile: &Path) -> Self {
        let folder = profile.join("replays");
        Self {
            names: list(&folder),
            folder,
        }
    }

    pub fn names(&self) -> &BTreeSet<String> {
        &self.names
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Saves a recording in place of the oldest, and returns its file's name.
    pub fn keep(&mut self, recording: &Recording) -> Result<String, Problem> {
        fs::create_dir_all(&self.folder)
            .map_err(|cause| Problem::in_file(&self.folder, format!("cannot be made: {cause}")))?;
        self.names = list(&self.folder);
        let number = self.names.last().and_then(|it| number_of(it)).unwrap_or(0) + 1;
        let warren = &recording.setup().warren;
        let name = format!(
            "{PREFIX}{number:0DIGITS$}_{}_{}{EXTENSION}",
            warren.floor, warren.seed
        );
        recording.save(&self.path(&name))?;
        self.names.insert(name.clone());
        while self.names.len() > KEPT {
            if let Some(oldest) = self.names.pop_first() {
                let _ = fs::remove_file(self.path(&oldest));
            }
        }
        Ok(name)
    }
}

fn list(folder: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| number_of(name).is_some()).collect()
}

fn number_of(name: &str) -> Option<u32> {
    let stem = name.strip_prefix(PREFIX)?.strip_suffix(EXTENSION)?;
    stem.get(..DIGITS)?.parse().ok()
}
