//! Finds the references to an asset, sound or picture, and takes them into account in a rename, move or delete.

use super::change::{meta_of, Change};
use super::{disk::file_stem, is_scene, name_of, noun, read_text, Document, Library};
use assets::{AssetKind, Kind, Reference};
use base::files::{files_under, has_extension, Problem, Source};
use fyrox::walkdir::WalkDir;
use shadow_raiders::lab::Scenario;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The kind of key that can refer to this file, if there is one.
pub(super) fn kind_of(path: &Path) -> Option<Kind> {
    AssetKind::of(path)
        .map(Kind::Reference)
        .or(base::files::is_sound(path).then_some(Kind::Sound))
}

/// The file at `path`, or every file under it if it is a folder, excluding `.meta` files.
pub(super) fn files_at(path: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().flatten();
    let files = entries
        .filter(|it| !it.file_type().is_dir())
        .map(|it| it.into_path());
    files
        .filter(|it| it.extension().is_none_or(|it| it != "meta"))
        .collect()
}

/// The id in a file's `.meta`.
pub fn id_of(path: &Path) -> Option<String> {
    let meta = read_text(&meta_of(path)).ok()?;
    meta.split('"').nth(1).map(str::to_owned)
}

/// Replaces each reference for which `new_name` returns a name.
pub(super) fn rewrite(
    mut source: Source,
    references: &[Reference],
    new_name: impl Fn(&Reference) -> Option<String>,
) -> Source {
    for reference in references.iter().rev() {
        if let Some(name) = new_name(reference) {
            source.text.replace_range(reference.span.clone(), &name);
        }
    }
    source
}

impl Library {
    /// The file whose `.meta` has this id.
    pub fn file_with_id(&self, id: &str) -> Option<PathBuf> {
        let mut files = files_at(&self.folder).into_iter();
        files.find(|it| id_of(it).as_deref() == Some(id))
    }

    /// Whether the file is a mod's change to an asset that another file defines.
    fn is_a_change(&self, file: &Path) -> bool {
        self.document_with(file).is_some_and(|it| it.path != file)
    }

    fn scenario_files(&self) -> Vec<PathBuf> {
        let mut files = files_under(&self.root().join("tests/scenarios")).unwrap_or_default();
        files.retain(|it| has_extension(it, &["toml"]));
        files
    }

    /// Every asset and test scenario, each with the references that it contains.
    fn referring_files(&self) -> impl Iterator<Item = (Source, Vec<Reference>)> + '_ {
        let assets = self.documents.values().flat_map(Document::sources);
        let scenarios = self.scenario_files().into_iter();
        let scenarios = scenarios.filter_map(|path| Source::read(&path).ok());
        assets.chain(scenarios.map(|source| (source.clone(), Scenario::references(&source))))
    }

    /// Every file outside `path` that refers to `path` or, for a folder, to anything in it.
    pub fn users_of(&self, path: &Path) -> BTreeSet<PathBuf> {
        let files = files_at(path);
        let names: Vec<_> = files
            .iter()
            .filter_map(|it| Some((kind_of(it)?, name_of(it))))
            .collect();
        let is_named = |it: &Reference| {
            names
                .iter()
                .any(|(kind, name)| (kind, name) == (&it.kind, &it.name))
        };
        let by_name = self
            .referring_files()
            .filter(|(_, all)| all.iter().any(is_named))
            .map(|(source, _)| source.path);

        // Scenes refer to a file by its id, and the sprite manifest refers to a picture by its path.
        let quoted = files.iter().filter_map(|it| self.manifest_path(it));
        let marks: Vec<_> = files
            .iter()
            .filter_map(|it| id_of(it))
            .chain(quoted)
            .collect();
        let holds_one = |file: &PathBuf| {
            read_text(file).is_ok_and(|text| marks.iter().any(|it| text.contains(it)))
        };
        let scenes = self
            .scenes
            .files()
            .filter(|it| is_scene(it))
            .map(Path::to_owned);
        let by_mark = scenes.chain([self.manifest()]).filter(holds_one);
        by_name
            .chain(by_mark)
            .filter(|user| !user.starts_with(path))
            .collect()
    }

    /// A picture's path as the sprite manifest writes it, including the quotes.
    fn manifest_path(&self, picture: &Path) -> Option<String> {
        let inside = picture.strip_prefix(self.own_folder().join("art")).ok()?;
        Some(format!("\"{}\"", inside.to_str()?.replace('\\', "/")))
    }

    /// Renames a file within its folder, and returns the new path.
    pub fn rename(
        &self,
        change: &mut Change,
        path: &Path,
        typed: &str,
    ) -> Result<PathBuf, Problem> {
        let stem = file_stem(typed, path.parent().unwrap_or(path))?;
        let to = path
            .with_file_name(stem)
            .with_extension(path.extension().unwrap_or_default());
        self.relocate(change, path, &to).map(|()| to)
    }

    /// Moves a file or a folder, and updates every reference to it.
    pub fn relocate(&self, change: &mut Change, from: &Path, to: &Path) -> Result<(), Problem> {
        if to.starts_with(from) {
            return Err(Problem::in_file(from, "is there already"));
        }
        for file in files_at(from) {
            let inside = file.strip_prefix(from).ok().filter(|_| file != from);
            self.relocate_file(
                change,
                &file,
                &inside.map_or(to.to_owned(), |it| to.join(it)),
            )?;
        }
        Ok(())
    }

    fn relocate_file(&self, change: &mut Change, from: &Path, to: &Path) -> Result<(), Problem> {
        let (old, new) = (name_of(from), name_of(to));
        match kind_of(from) {
            _ if old != new && self.is_a_change(from) => {
                return Err(Problem::in_file(
                    from,
                    "must keep the name of the asset that it changes",
                ))
            }
            Some(Kind::Reference(AssetKind::Config)) => {
                return Err(Problem::in_file(from, "must keep its name and its place"))
            }
            Some(Kind::Sound) if !to.starts_with(self.own_folder().join("sound")) => {
                return Err(Problem::in_file(from, "must stay under the sound folder"))
            }
            Some(kind) if old != new => {
                self.check_name_free(&kind, to)?;
                // A file that cannot be parsed might also refer to the old name.
                if let Some(unread) = self.documents.values().find(|it| it.values.is_none()) {
                    return Err(Problem::in_file(
                        &unread.path,
                        "cannot be read, so its references cannot be rewritten; mend it first",
                    ));
                }
                for scenario in self.scenario_files() {
                    Source::read(&scenario)?;
                }
                if let Kind::Reference(kind) = kind {
                    self.rename_translations(change, kind, [&old, &new])?;
                }
                let is_it = |it: &Reference| it.kind == kind && it.name == old;
                for (source, references) in self
                    .referring_files()
                    .filter(|(_, all)| all.iter().any(is_it))
                {
                    change.save(&rewrite(source, &references, |it| {
                        is_it(it).then(|| new.clone())
                    }))?;
                }
            }
            _ => {}
        }
        if let Some(old) = self.manifest_path(from) {
            let manifest = Source::read(&self.manifest())?;
            if manifest.text.contains(&old) {
                let new = self
                    .manifest_path(to)
                    .ok_or_else(|| Problem::in_file(from, "must stay under the art folder"))?;
                change.save(&Source::new(
                    manifest.path,
                    &manifest.text.replace(&old, &new),
                ))?;
            }
        }
        change.relocate(from, to)
    }

    pub(super) fn check_name_free(&self, kind: &Kind, path: &Path) -> Result<(), Problem> {
        let what = if let Kind::Reference(kind) = kind {
            noun(*kind)
        } else {
            "sound"
        };
        match self.choices(kind).contains(&name_of(path)) {
            true => Err(Problem::in_file(
                path,
                format!("another {what} has the name `{}`", name_of(path)),
            )),
            false => Ok(()),
        }
    }

    /// Deletes a file or a folder, and its translations. Dangling references are left for the Problems panel.
    pub fn delete(&self, change: &mut Change, path: &Path) -> Result<(), Problem> {
        for file in files_at(path) {
            if let Some(kind) = AssetKind::of(&file).filter(|_| !self.is_a_change(&file)) {
                if kind == AssetKind::Config {
                    return Err(Problem::in_file(&file, "cannot be deleted"));
                }
                let name = name_of(&file);
                let mut staying = self.of_kind(kind).filter(|it| !it.path.starts_with(path));
                if staying.all(|it| it.name != name) {
                    self.remove_translations(change, kind, &name)?;
                }
            }
            change.remove(&file)?;
        }
        Ok(())
    }
}
