//! Which file and line each key of an asset comes from.

use base::files::Problem;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The place of each key. An asset has several files if it is based on another, or if mods change it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyLines {
    /// The lowest layer first.
    files: Vec<PathBuf>,
    places: BTreeMap<String, Place>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    /// An index into `files`.
    file: usize,
    line: usize,
}

/// What follows `outer` in `key`, if `key` is `outer` or lies inside it.
pub(crate) fn inside<'a>(key: &'a str, outer: &str) -> Option<&'a str> {
    let rest = key.strip_prefix(outer)?;
    (rest.is_empty() || outer.is_empty() || rest.starts_with(['.', '['])).then_some(rest)
}

impl KeyLines {
    /// Lines that are recorded from now on are in `file`.
    pub(crate) fn begin_file(&mut self, file: &Path) {
        self.files.push(file.to_owned());
    }

    pub(crate) fn record(&mut self, key: String, line: usize) {
        let file = self.last_file();
        self.places.insert(key, Place { file, line });
    }

    /// Renames each key, and drops those for which `new_key` returns `None`.
    pub(crate) fn rekey(&mut self, new_key: impl Fn(String) -> Option<String>) {
        let places = std::mem::take(&mut self.places).into_iter();
        self.places = places
            .filter_map(|(key, it)| Some((new_key(key)?, it)))
            .collect();
    }

    fn last_file(&self) -> usize {
        self.files.len().saturating_sub(1)
    }

    pub(crate) fn last_path(&self) -> Option<&Path> {
        self.files.last().map(PathBuf::as_path)
    }

    pub fn is_layered(&self) -> bool {
        self.files.len() > 1
    }

    /// Whether the last file has a line for `key`.
    pub fn is_in_last_file(&self, key: &str) -> bool {
        self.places
            .get(key)
            .is_some_and(|it| it.file == self.last_file())
    }

    /// A problem at the line of `key` or, if the file lacks that key, of the nearest enclosing table.
    pub fn problem(&self, key: &str, message: impl ToString) -> Problem {
        self.problem_from(0, key, message)
    }

    /// Like `problem`, for a rule between several keys. The first file is valid alone, so a later one is at fault.
    pub(crate) fn problem_in_change(&self, key: &str, message: impl ToString) -> Problem {
        self.problem_from(self.last_file().min(1), key, message)
    }

    fn problem_from(&self, first_file: usize, key: &str, message: impl ToString) -> Problem {
        let around =
            std::iter::successors(Some(key), |key| key.rfind(['.', '[']).map(|at| &key[..at]));
        let mut places = around.filter_map(|key| self.places.get(key).copied());
        let place = places.find(|it| it.file >= first_file).unwrap_or(Place {
            file: self.last_file(),
            line: 1,
        });
        Problem {
            file: self.files.get(place.file).cloned().unwrap_or_default(),
            line: Some(place.line),
            key: key.to_owned(),
            message: message.to_string(),
        }
    }
}
