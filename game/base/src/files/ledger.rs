//! A tool's list of what it wrote, so that it replaces its own output and nothing else.

use super::disk::{self, replace, EntryKind};
use super::{problem::Problem, read::FileKind, source::Source};
use fnv::FnvHasher;
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

/// File names, each with the checksums of the contents that the tool wrote.
/// Stored as one `CHECKSUM  NAME` line per entry. Lines that start with `#` are comments.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger(BTreeSet<(String, u64)>);

impl Ledger {
    /// Returns an empty ledger if the file does not exist.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        if !disk::exists(path) {
            return Ok(Self::default());
        }
        let text = Source::read_as(path, FileKind::Ledger)?.text;
        let lines = (1..).zip(text.lines());
        let entry = |(number, line): (usize, &str)| {
            let parsed = line.split_once("  ").and_then(|(checksum, name)| {
                Some((name.to_owned(), u64::from_str_radix(checksum, 16).ok()?))
            });
            parsed.ok_or_else(|| Problem {
                line: Some(number),
                ..Problem::in_file(path, "is not a checksum and a file name")
            })
        };
        let entries = lines.filter(|(_, it)| !it.trim().is_empty() && !it.starts_with('#'));
        entries.map(entry).collect::<Result<_, _>>().map(Self)
    }

    pub fn save(&self, path: &Path, comment: &str) -> Result<(), Problem> {
        let comment = comment.lines().map(|line| format!("# {line}\n"));
        let entries = (self.0.iter()).map(|(name, checksum)| format!("{checksum:016x}  {name}\n"));
        let text = String::from_iter(comment.chain(entries));
        replace(path, text.as_bytes()).map_err(|error| Problem::unwritable(path, error))
    }

    pub fn names(&self) -> BTreeSet<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Keeps the name's other checksums. If a tool saves the ledger before it writes the file, the ledger
    /// matches both the old and the new contents, so the tool can be interrupted at any point.
    pub fn add(&mut self, name: &str, contents: impl BufRead) -> io::Result<()> {
        self.0.insert((name.to_owned(), checksum(contents)?));
        Ok(())
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// This ledger's entries, plus the entries of `older` for names that this ledger lacks.
    pub fn merged_over(&self, older: &Self) -> Self {
        let names = self.names();
        let kept = older.0.iter().filter(|it| !names.contains(it.0.as_str()));
        Self(self.0.iter().chain(kept).cloned().collect())
    }

    pub fn has(&self, name: &str, contents: impl BufRead) -> bool {
        checksum(contents).is_ok_and(|it| self.0.contains(&(name.to_owned(), it)))
    }

    /// Whether the tool may replace or delete the file `name` in `folder`: it does not exist, or it
    /// is unchanged since the tool wrote it. A path that goes through a symbolic link is always refused.
    pub fn may_replace(&self, folder: &Path, name: &str) -> bool {
        let path = folder.join(name);
        let is_inside =
            Path::new(name).is_relative() && !name.split(['/', '\\']).any(|it| it == "..");
        let is_linked = (path.ancestors().take_while(|it| *it != folder)).any(disk::is_link);
        if !is_inside || is_linked {
            return false;
        }
        match disk::info(&path) {
            Ok(it) => {
                it.kind == EntryKind::File
                    && disk::open(&path).is_ok_and(|it| self.has(name, BufReader::new(it)))
            }
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        }
    }
}

fn checksum(mut contents: impl BufRead) -> io::Result<u64> {
    let mut hasher = FnvHasher::default();
    loop {
        let chunk = contents.fill_buf()?;
        let length = chunk.len();
        if length == 0 {
            return Ok(hasher.finish());
        }
        hasher.write(chunk);
        contents.consume(length);
    }
}
