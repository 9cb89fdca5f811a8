//! The folder that keeps the recordings of the latest raids.

use base::files::disk;
use base::{chance::Seed, files::Problem, FloorNumber};
use session::replay::Recording;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

/// How many recordings are kept in each category.
const MAX_RECORDINGS: usize = 20;
const EXTENSION: &str = ".replay";
const DIGITS: usize = 6;

/// A category of recordings. A new recording evicts only older ones of the same category.
#[derive(Clone, Copy, EnumIter)]
pub(super) enum Category {
    /// Campaign raids that the history lists.
    Campaign,
    /// Practice raids that the history lists.
    Practice,
    /// Raids that were left early, that crashed, or that were started from the command line.
    Unlisted,
}

impl Category {
    fn prefix(self) -> &'static str {
        match self {
            Self::Campaign => "raid-",
            Self::Practice => "practice-",
            Self::Unlisted => "unlisted-",
        }
    }

    fn file_name(self, number: u64, floor: FloorNumber, seed: Seed) -> String {
        let prefix = self.prefix();
        format!("{prefix}{number:0DIGITS$}_{floor}_{seed}{EXTENSION}")
    }

    /// The sequence number in `name`. Returns `None` unless [`Self::file_name`] would produce exactly that name.
    fn number_of(self, name: &str) -> Option<u64> {
        let stem = name.strip_prefix(self.prefix())?.strip_suffix(EXTENSION)?;
        let (number, rest) = stem.split_once('_')?;
        let (floor, seed) = rest.split_once('_')?;
        let number = number.parse::<u32>().ok()?.into();
        (self.file_name(number, floor.parse().ok()?, Seed::from_text(seed)) == name)
            .then_some(number)
    }
}

pub(super) struct Recordings {
    folder: PathBuf,
    /// Excludes files that the player has renamed, so those are never deleted.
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

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Saves a recording, deletes any beyond the limit for its category, and returns the file name.
    pub fn save(&mut self, recording: &Recording, category: Category) -> Result<String, Problem> {
        disk::create_folders(&self.folder)
            .map_err(|cause| Problem::in_file(&self.folder, format!("cannot be made: {cause}")))?;
        let names = list(&self.folder).into_iter();
        let older =
            BTreeSet::from_iter(names.filter_map(|it| Some((category.number_of(&it)?, it))));
        let number = older.last().map_or(0, |(number, _)| *number) + 1;
        let warren = &recording.setup().warren;
        let name = category.file_name(number, warren.floor, warren.seed);
        recording.save(&self.path(&name))?;
        for (_, oldest) in older.iter().rev().skip(MAX_RECORDINGS - 1) {
            let _ = disk::remove_file(&self.path(oldest));
        }
        self.names = list(&self.folder);
        Ok(name)
    }
}

fn list(folder: &Path) -> BTreeSet<String> {
    let names = disk::children(folder).map(|entry| entry.name().into_owned());
    names
        .filter(|name| Category::iter().any(|it| it.number_of(name).is_some()))
        .collect()
}
