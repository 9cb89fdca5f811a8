//! Whatever one edit does to files, remembered byte for byte so that it can be taken back.

use super::disk::{contents, put};
use super::{is_scene, merge};
use assets::AssetKind;
use base::files::{Problem, Source};
use fyrox::core::{append_extension, Uuid};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// `None` where there is no file.
type Contents = Option<Vec<u8>>;

#[derive(Debug, Default)]
pub struct Change {
    /// What was done, to follow "Undid: ".
    pub name: String,
    /// Each file as it was before, and as it was left.
    files: BTreeMap<PathBuf, [Contents; 2]>,
    /// The new path of each file that was moved, and its old one.
    moved_from: BTreeMap<PathBuf, PathBuf>,
}

pub fn meta_of(path: &Path) -> PathBuf {
    append_extension(path, "meta")
}

impl Change {
    /// Does all of `work` or, where a part fails, none of it.
    pub fn make<T>(
        name: String,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<(Self, T), Problem> {
        let mut change = Self {
            name,
            ..Default::default()
        };
        let outcome = work(&mut change);
        for (path, [before, after]) in &mut change.files {
            if outcome.is_err() && contents(path).as_ref() != Ok(before) {
                // The first failure is the one to tell of.
                let _ = put(path, before.as_deref());
            }
            *after = contents(path).unwrap_or_default();
        }
        change.files.retain(|_, [before, after]| before != after);
        outcome.map(|made| (change, made))
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn removed_files(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let removed = self.files.iter().filter(|(_, [_, after])| after.is_none());
        removed.map(|(path, _)| path.clone())
    }

    /// If this change left the scene that is now at `path` as `old`, it counts as having left it as `new`.
    pub fn note_save(&mut self, path: &Path, old: &[u8], new: &[u8]) {
        // The scene may have been moved since, and its id goes with it.
        let id = contents(&meta_of(path)).unwrap_or_default();
        let has_id = |file: &Path| {
            let meta = self.files.get(&meta_of(file));
            id.is_some() && meta.is_some_and(|[_, after]| *after == id)
        };
        let is_it = |file: &&PathBuf| {
            is_scene(file)
                && !self.moved_from.contains_key(*file)
                && (*file == path || has_id(file))
        };
        for file in Vec::from_iter(self.files.keys().filter(is_it).cloned()) {
            if let Some([_, Some(after)]) = self.files.get_mut(&file) {
                if after == old {
                    *after = new.to_vec();
                }
            }
        }
    }

    /// Call before a file is written to.
    fn note(&mut self, path: &Path) -> Result<(), Problem> {
        if !self.files.contains_key(path) {
            self.files.insert(path.to_owned(), [contents(path)?, None]);
        }
        Ok(())
    }

    pub fn put(&mut self, path: &Path, bytes: Option<&[u8]>) -> Result<(), Problem> {
        self.note(path)?;
        put(path, bytes)
    }

    /// A new file with an id of its own. Nothing is overwritten.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        if path.exists() {
            return Err(Problem::in_file(path, "is there already"));
        }
        self.put(path, Some(bytes))?;
        self.give_new_id(path)
    }

    pub fn give_new_id(&mut self, path: &Path) -> Result<(), Problem> {
        // The engine's own form. It would write the file in place.
        let meta = format!("(\n    resource_id: \"{}\",\n)", Uuid::new_v4());
        self.put(&meta_of(path), Some(meta.as_bytes()))
    }

    /// Keeps the file's line ends.
    pub fn save(&mut self, source: &Source) -> Result<(), Problem> {
        self.note(&source.path)?;
        source.save()
    }

    /// Changes an asset's values, and only the lines that hold them.
    pub fn edit(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut Value) -> Option<()>,
    ) -> Result<(), Problem> {
        let kind = AssetKind::of(path).ok_or_else(|| Problem::in_file(path, "is not an asset"))?;
        let mut values = kind.read_values(&Source::read(path)?)?;
        edit(&mut values).ok_or_else(|| Problem::in_file(path, "no longer has that key"))?;
        self.note(path)?;
        kind.write_values(path, values)
    }

    pub fn set(&mut self, path: &Path, pointer: &str, value: Value) -> Result<(), Problem> {
        self.edit(path, |values| {
            values.pointer_mut(pointer).map(|place| *place = value)
        })
    }

    /// Adds an entry to the end of a list.
    pub fn push(&mut self, path: &Path, pointer: &str, entry: Value) -> Result<(), Problem> {
        self.edit(path, |values| {
            values
                .pointer_mut(pointer)?
                .as_array_mut()
                .map(|list| list.push(entry))
        })
    }

    /// Takes a file away, with its id.
    pub fn remove(&mut self, path: &Path) -> Result<(), Problem> {
        self.put(path, None)?;
        self.put(&meta_of(path), None)
    }

    /// Moves a file, with its id. Nothing is overwritten.
    pub fn relocate(&mut self, from: &Path, to: &Path) -> Result<(), Problem> {
        let moved = [
            (from.to_owned(), to.to_owned()),
            (meta_of(from), meta_of(to)),
        ];
        if to.exists() {
            return Err(Problem::in_file(to, "is there already"));
        }
        for (from, to) in moved {
            self.put(&to, contents(&from)?.as_deref())?;
            self.put(&from, None)?;
        }
        self.moved_from.insert(to.to_owned(), from.to_owned());
        Ok(())
    }

    /// Takes this change back, and returns the one that would do it again. What has been edited
    /// outside meanwhile is kept, or else nothing is done.
    pub fn reverse(&self) -> Result<Self, Problem> {
        let work = |reversal: &mut Self| {
            let is_move_source = |path: &PathBuf| self.moved_from.values().any(|it| it == path);
            // Moves first, so that no file is taken for missing.
            for (to, from) in &self.moved_from {
                let (Some([before, _]), Some([_, after])) =
                    (self.files.get(from), self.files.get(to))
                else {
                    continue;
                };
                if from.exists() {
                    return Err(changed_outside(from));
                }
                let now = contents(to)?.ok_or_else(|| changed_outside(to))?;
                reversal.put(from, Some(&now))?;
                reversal.put(to, None)?;
                reversal.moved_from.insert(from.clone(), to.clone());
                reversal.restore(from, before, after)?;
            }
            for (path, [before, after]) in &self.files {
                if !self.moved_from.contains_key(path) && !is_move_source(path) {
                    reversal.restore(path, before, after)?;
                }
            }
            Ok(())
        };
        Self::make(self.name.clone(), work).map(|(reversal, ())| reversal)
    }

    /// Takes back what turned `before` into `after`, in a file that may have been edited since.
    fn restore(&mut self, path: &Path, before: &Contents, after: &Contents) -> Result<(), Problem> {
        let now = contents(path)?;
        if before == after || now == *before {
            return Ok(());
        } else if now == *after {
            return self.put(path, before.as_deref());
        }
        // The lines of a scene are not independent of each other.
        let text =
            |it: &Contents| Source::decode(path, it.as_ref().filter(|_| !is_scene(path))?).ok();
        let merged = match [after, before, &now].map(text) {
            [Some(base), Some(ours), Some(theirs)] => self.merge([&base, &ours, &theirs])?,
            _ => false,
        };
        merged.then_some(()).ok_or_else(|| changed_outside(path))
    }

    /// Saves the merge of a file's three texts. `false` if they conflict.
    fn merge(&mut self, texts @ [base, ours, theirs]: [&Source; 3]) -> Result<bool, Problem> {
        let path = &theirs.path;
        let by_lines = merge::text(&base.text, &ours.text, &theirs.text);
        let by_lines = by_lines.map(|text| Source::new(path, &text));
        let Some(kind) = AssetKind::of(path) else {
            return by_lines.map_or(Ok(false), |it| self.save(&it).map(|()| true));
        };
        let [base_values, our_values, their_values] = texts.map(|it| kind.read_values(it));
        let Some(values) = merge::values(&base_values?, &our_values?, &their_values?) else {
            return Ok(false);
        };
        // Lines bring back comments and spelling, but only values know which entry of a list is which.
        match by_lines.filter(|it| kind.read_values(it).as_ref() == Ok(&values)) {
            Some(merged) => self.save(&merged)?,
            None => {
                self.note(path)?;
                kind.write_values(path, values)?;
            }
        }
        let merged = Source::read(path)?;
        Ok(merge::keeps_comments(
            &base.text,
            &theirs.text,
            &merged.text,
        ))
    }
}

fn changed_outside(path: &Path) -> Problem {
    Problem::in_file(path, "has been changed outside since; it was left as it is")
}
