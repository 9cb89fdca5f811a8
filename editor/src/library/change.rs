//! The file changes made by one edit, recorded byte for byte so that the edit can be undone.

use super::disk::{contents, put};
use super::scope::{Patch, Scope};
use super::{is_scene, merge};
use assets::AssetKind;
use base::files::{Problem, Source};
use fyrox::core::{append_extension, Uuid};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file's bytes, or `None` if the file does not exist.
type Contents = Option<Vec<u8>>;

#[derive(Debug, Default)]
pub struct Change {
    /// A description of the edit, shown after "Undid: ".
    pub name: String,
    /// The contents of each file before and after the edit.
    files: BTreeMap<PathBuf, [Contents; 2]>,
    /// Maps the new path of each moved file to its old path.
    moved_from: BTreeMap<PathBuf, PathBuf>,
    scope: Arc<Scope>,
}

pub fn meta_of(path: &Path) -> PathBuf {
    append_extension(path, "meta")
}

impl Change {
    /// Runs `work` as a transaction: if it fails, the files that it wrote are rolled back.
    pub fn make<T>(
        name: String,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<(Self, T), Problem> {
        Self::make_in(Arc::default(), name, work)
    }

    pub(super) fn make_in<T>(
        scope: Arc<Scope>,
        name: String,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<(Self, T), Problem> {
        let mut change = Self {
            name,
            scope,
            ..Default::default()
        };
        let outcome = work(&mut change);
        for (path, [before, after]) in &mut change.files {
            if outcome.is_err() && contents(path).as_ref() != Ok(before) {
                // Ignore rollback errors, so that the original error is reported.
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

    /// Records a scene save: if this change's "after" contents of the scene at `path` are `old`, they become `new`.
    pub fn record_save(&mut self, path: &Path, old: &[u8], new: &[u8]) {
        // The scene may have been moved since this change, so also match it by its resource id.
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

    /// Records a file's original contents. Call before writing to the file.
    fn back_up(&mut self, path: &Path) -> Result<(), Problem> {
        self.scope.check_writable(path)?;
        if !self.files.contains_key(path) {
            self.files.insert(path.to_owned(), [contents(path)?, None]);
        }
        Ok(())
    }

    pub fn put(&mut self, path: &Path, bytes: Option<&[u8]>) -> Result<(), Problem> {
        self.back_up(path)?;
        put(path, bytes)
    }

    /// Creates a file with a new resource id. Fails if the file exists.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        if path.exists() {
            return Err(Problem::in_file(path, "is there already"));
        }
        self.put(path, Some(bytes))?;
        self.give_new_id(path)
    }

    pub fn give_new_id(&mut self, path: &Path) -> Result<(), Problem> {
        // This is the engine's `.meta` format. The engine's own writer would overwrite the file in place.
        let meta = format!("(\n    resource_id: \"{}\",\n)", Uuid::new_v4());
        self.put(&meta_of(path), Some(meta.as_bytes()))
    }

    /// Saves a text file and preserves its line endings.
    pub fn save(&mut self, source: &Source) -> Result<(), Problem> {
        self.back_up(&source.path)?;
        source.save()
    }

    /// Edits an asset's values, and rewrites only the affected lines.
    pub fn edit(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut Value) -> Option<()>,
    ) -> Result<(), Problem> {
        let kind = AssetKind::of(path).ok_or_else(|| Problem::in_file(path, "is not an asset"))?;
        let edited = |mut values: Value| match edit(&mut values) {
            Some(()) => Ok(values),
            None => Err(Problem::in_file(path, "no longer has that key")),
        };
        if self.scope.patches.contains_key(path) {
            return self.edit_patch(path, |kind, source, below| {
                kind.write_change(source, below, edited(kind.read_change(source, below)?)?)
            });
        }
        let values = edited(kind.read_values(&Source::read(path)?)?)?;
        self.back_up(path)?;
        kind.write_values(path, values)
    }

    /// Gives the dotted `key` the value that it has below the mod, or in the asset that this one is based on.
    pub fn revert(&mut self, path: &Path, key: &str) -> Result<(), Problem> {
        self.edit_patch(path, |kind, source, below| kind.revert(source, below, key))
    }

    /// Edits the file that holds an asset's differences. It is created for the first, and deleted with the last.
    fn edit_patch(
        &mut self,
        path: &Path,
        edit: impl FnOnce(AssetKind, &Source, &Value) -> Result<Source, Problem>,
    ) -> Result<(), Problem> {
        let scope = self.scope.clone();
        let found = AssetKind::of(path).zip(scope.patches.get(path));
        let (kind, Patch { file, below }) =
            found.ok_or_else(|| Problem::in_file(path, "overrides nothing"))?;
        let old = file.exists().then(|| Source::read(file)).transpose()?;
        let new = edit(kind, old.as_ref().unwrap_or(&Source::new(file, "")), below)?;
        match old {
            _ if new.text.trim().is_empty() => self.remove(file),
            Some(_) => self.save(&new),
            None => self.add(file, new.text.as_bytes()),
        }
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

    /// Deletes a file and its `.meta`.
    pub fn remove(&mut self, path: &Path) -> Result<(), Problem> {
        self.put(path, None)?;
        self.put(&meta_of(path), None)
    }

    /// Moves a file and its `.meta`. Fails if the target exists.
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

    /// Undoes this change, and returns the change that redoes it. Edits made outside the editor since then are
    /// preserved; if they conflict, the undo fails and changes nothing.
    pub fn reverse(&self) -> Result<Self, Problem> {
        let work = |reversal: &mut Self| {
            let is_move_source = |path: &PathBuf| self.moved_from.values().any(|it| it == path);
            // Undo moves first, so that a moved file is not mistaken for a missing one.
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
        Self::make_in(self.scope.clone(), self.name.clone(), work).map(|(reversal, ())| reversal)
    }

    /// Reverts the edit from `before` to `after`, in a file that may have been edited again since.
    fn restore(&mut self, path: &Path, before: &Contents, after: &Contents) -> Result<(), Problem> {
        let now = contents(path)?;
        if before == after || now == *before {
            return Ok(());
        } else if now == *after {
            return self.put(path, before.as_deref());
        }
        // Scenes are never merged, because their lines depend on each other.
        let text =
            |it: &Contents| Source::decode(path, it.as_ref().filter(|_| !is_scene(path))?).ok();
        let merged = match [after, before, &now].map(text) {
            [Some(base), Some(ours), Some(theirs)] => self.merge([&base, &ours, &theirs])?,
            _ => false,
        };
        merged.then_some(()).ok_or_else(|| changed_outside(path))
    }

    /// Saves the three-way merge of a file. Returns `false` on a conflict.
    fn merge(&mut self, texts @ [base, ours, theirs]: [&Source; 3]) -> Result<bool, Problem> {
        let path = &theirs.path;
        let by_lines = merge::text(&base.text, &ours.text, &theirs.text);
        let by_lines = by_lines.map(|text| Source::new(path, &text));
        let is_patch = self.scope.patches.values().any(|it| it.file == *path);
        let Some(kind) = AssetKind::of(path).filter(|_| !is_patch) else {
            return by_lines.map_or(Ok(false), |it| self.save(&it).map(|()| true));
        };
        let [base_values, our_values, their_values] = texts.map(|it| kind.read_values(it));
        let Some(values) = merge::values(&base_values?, &our_values?, &their_values?) else {
            return Ok(false);
        };
        // A line merge keeps comments and formatting but can mix up list entries, so check it against the value merge.
        match by_lines.filter(|it| kind.read_values(it).as_ref() == Ok(&values)) {
            Some(merged) => self.save(&merged)?,
            None => {
                self.back_up(path)?;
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
