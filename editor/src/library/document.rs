//! One asset as the editor shows it: its files, and the values that they give together.

use super::scope::{Patch, Scope};
use super::{name_of, Library};
use assets::{AssetKind, AssetSources, KeyLines, Reference, Resolved};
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
    overrides: Option<KeyLines>,
}

impl Document {
    /// An asset that one file holds.
    fn new(source: &Source) -> Option<Self> {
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
    fn layered(first: &Source, changes: Vec<Source>, resolved: &Resolved) -> Option<Self> {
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

impl Library {
    /// Rebuilds the documents, and fills `scope` with their patches. Returns the new or changed files.
    pub(super) fn load_documents(
        &mut self,
        sources: &AssetSources,
        scope: &mut Scope,
    ) -> Vec<PathBuf> {
        self.sprites = sources.sprites.iter().cloned().collect();
        self.sounds = sources.sounds.iter().cloned().collect();
        let mut before = std::mem::take(&mut self.documents);
        let all = Vec::from_iter(
            sources
                .files
                .iter()
                .chain(sources.mod_files.iter().flatten()),
        );
        let is_same = |it: &&&Source| before.get(&it.path).is_some_and(|old| old.text == it.text);
        let changed = all
            .iter()
            .filter(|it| !is_same(it))
            .map(|it| it.path.clone())
            .collect();
        let resolution = sources.resolve();
        for &source in &all {
            let name = AssetKind::of(&source.path).map(|kind| (kind, name_of(&source.path)));
            // A second file with the same id is not part of the asset, and gets a document of its own.
            let resolved = name
                .and_then(|it| resolution.assets.get(&it))
                .filter(|it| it.files.contains(&source.path));
            let document = match resolved.filter(|it| it.files.len() > 1 || it.below.is_some()) {
                Some(resolved) if resolved.files[0] != source.path => None,
                Some(resolved) => {
                    let changes = all
                        .iter()
                        .filter(|it| resolved.files[1..].contains(&it.path));
                    Document::layered(source, changes.map(|&it| it.clone()).collect(), resolved)
                }
                None => {
                    let is_current = |old: &Document| {
                        old.text == source.text && old.changes.is_empty() && old.overrides.is_none()
                    };
                    before
                        .remove(&source.path)
                        .filter(is_current)
                        .or_else(|| Document::new(source))
                }
            };
            if let Some(mut document) = document {
                let patch = resolved.and_then(|it| self.patch_for(&mut document, it));
                scope
                    .patches
                    .extend(patch.map(|it| (document.path.clone(), it)));
                self.documents.insert(document.path.clone(), document);
            }
        }
        changed
    }

    /// The file that takes the document's edits as differences, unless they go to a file that holds all of it.
    fn patch_for(&self, document: &mut Document, resolved: &Resolved) -> Option<Patch> {
        let file = self.own_path(document.last_file());
        let below = match file == document.last_file() {
            true => document.kind.normalize(resolved.below.clone()?)?,
            false => document.values.clone()?,
        };
        document.overrides = (file == document.last_file()).then(|| resolved.lines().clone());
        Some(Patch { file, below })
    }
}
