//! One asset as the editor shows it: its files, and the values that they give together.

use super::name_of;
use assets::{AssetKind, KeyLines, Reference, Resolved};
use base::files::Source;
use serde_json::Value;
use std::path::{Path, PathBuf};

pub struct Document {
    /// The file that first defines the asset. It identifies the document.
    pub path: PathBuf,
    pub kind: AssetKind,
    /// The name by which other assets refer to this one.
    pub name: String,
    pub text: String,
    /// The files with which mods change it, in load order.
    pub changes: Vec<Source>,
    /// `None` while a file cannot be parsed as its kind.
    pub values: Option<Value>,
    /// Those of all its files.
    pub references: Vec<Reference>,
    /// The keys of the file that edits go to, if that file states only differences.
    pub(super) overrides: Option<KeyLines>,
}

impl Document {
    /// An asset that one file holds.
    pub(super) fn new(source: &Source) -> Option<Self> {
        let kind = AssetKind::of(&source.path)?;
        Some(Self {
            path: source.path.clone(),
            kind,
            name: name_of(&source.path),
            text: source.text.clone(),
            changes: Vec::new(),
            values: kind.read_values(source).ok(),
            references: kind.references_in(source),
            overrides: None,
        })
    }

    /// An asset that is based on another, or that mods change.
    pub(super) fn layered(
        first: &Source,
        changes: Vec<Source>,
        resolved: &Resolved,
    ) -> Option<Self> {
        let mut it = Self::new(first)?;
        it.values = resolved
            .values()
            .and_then(|values| it.kind.normalize(values.clone()));
        it.references.extend(
            changes
                .iter()
                .flat_map(|source| it.kind.references_in(source)),
        );
        Some(Self { changes, ..it })
    }

    pub fn source(&self) -> Source {
        Source::new(&self.path, &self.text)
    }

    /// Each of its files, with the references in that file.
    pub fn sources(&self) -> impl Iterator<Item = (Source, Vec<Reference>)> + '_ {
        let all = [self.source()]
            .into_iter()
            .chain(self.changes.iter().cloned());
        all.map(|source| {
            let references = match self.changes.is_empty() {
                true => self.references.clone(),
                false => self.kind.references_in(&source),
            };
            (source, references)
        })
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.path == path || self.changes.iter().any(|it| it.path == path)
    }

    pub fn last_file(&self) -> &Path {
        self.changes.last().map_or(&self.path, |it| &it.path)
    }

    /// Whether the dotted `key` has a value of its own in place of the one below. A list counts as one value.
    pub fn overrides(&self, key: &str) -> bool {
        !key.contains('[')
            && self
                .overrides
                .as_ref()
                .is_some_and(|it| it.is_in_last_file(key))
    }
}
