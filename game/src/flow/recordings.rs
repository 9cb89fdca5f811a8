//! The folder that keeps the recordings of the latest raids.

use crate::assets::Problem;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(super) struct Recordings {
    folder: PathBuf,
    names: BTreeSet<String>,
}

impl Recordings {
    pub fn in_profile(profile: &Path) -> Self {
        Self {
            folder: profile.join("replays"),
            names: BTreeSet::new(),
        }
    }

    pub fn names(&self) -> &BTreeSet<String> {
        &self.names
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn keep(&mut self, _: &()) -> Result<String, Problem> {
        Err(Problem::in_file(
            &self.folder,
            "cannot be written by this build",
        ))
    }
}
