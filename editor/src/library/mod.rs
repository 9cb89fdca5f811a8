//! The assets on disk. The files are the single source of truth: an edit writes a file, and the library reloads it like
//! any change made outside the editor.

mod art;
mod change;
mod copies;
mod create;
mod disk;
mod import;
mod merge;
mod new_map;
mod origin;
mod references;
mod scenes;
mod translations;

pub use art::Art;
pub use base::files::name_of;
pub use change::Change;
pub use create::{creatable, owned_kind, register_templates};
pub use disk::{check_size, contents, put, read, read_text};
pub use new_map::{create_map, MapKind};
pub use origin::{inherited, is_made_from, shape_origin, Origin};
pub use references::id_of;
pub use scenes::is_scene;

use crate::job::Job;
use app::check_media;
use assets::{AssetKind, AssetSources, Assets, Kind, Reference};
use base::files::{MediaStamp, Problem, Problems, Source};
use serde_json::Value;
use shadow_raiders::{read_sources, Project};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One asset's file.
pub struct Document {
    pub path: PathBuf,
    pub kind: AssetKind,
    /// The name by which other assets refer to this one.
    pub name: String,
    pub text: String,
    /// `None` while the file cannot be parsed as its kind.
    pub values: Option<Value>,
    pub references: Vec<Reference>,
}

impl Document {
    fn new(source: &Source) -> Option<Self> {
        let kind = AssetKind::of(&source.path)?;
        Some(Self {
            path: source.path.clone(),
            kind,
            name: name_of(&source.path),
            text: source.text.clone(),
            values: kind.read_values(source).ok(),
            references: kind.schema().references_in(source),
        })
    }

    pub fn source(&self) -> Source {
        Source::new(&self.path, &self.text)
    }
}

pub struct Library {
    pub folder: PathBuf,
    pub documents: BTreeMap<PathBuf, Document>,
    /// The most recent assets that passed validation.
    pub assets: Option<Arc<Assets>>,
    /// Whether `assets` matches the current files.
    pub is_valid: bool,
    pub scenes: scenes::Scenes,
    asset_problems: Vec<Problem>,
    reading: Option<Result<AssetSources, Problems>>,
    trial: Option<Job<Vec<Problem>>>,
    /// Incremented whenever a picture or a sound changes.
    pub media_revision: u64,
    media: [MediaStamp; 2],
    media_problems: Vec<Problem>,
    media_check: Option<Job<Vec<Problem>>>,
    sprites: Vec<String>,
    sounds: Vec<String>,
}

impl Library {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            documents: BTreeMap::new(),
            assets: None,
            is_valid: false,
            scenes: Default::default(),
            asset_problems: Vec::new(),
            reading: None,
            trial: None,
            media_revision: 0,
            media: Default::default(),
            media_problems: Vec::new(),
            media_check: None,
            sprites: Vec::new(),
            sounds: Vec::new(),
        }
    }

    /// Rereads the folder. Returns the new or changed files, or `None` if nothing has changed.
    pub fn reload(&mut self) -> Option<Vec<PathBuf>> {
        let changed = self.reload_assets();
        if let Some(assets) = &self.assets {
            let project = Project::at(self.root());
            self.scenes.reload(&project, assets, changed.is_some());
        }
        changed
    }

    /// Every asset, and every other file that has an id.
    pub fn files(&self) -> Vec<PathBuf> {
        self.documents
            .keys()
            .cloned()
            .chain(self.scenes.files().map(Path::to_owned))
            .collect()
    }

    /// The folder that holds the assets folder and the scenes.
    pub fn root(&self) -> &Path {
        self.folder.parent().unwrap_or(&self.folder)
    }

    /// Revalidates the pictures and sounds if any has changed. Returns whether any has.
    pub fn reload_media(&mut self) -> bool {
        let media = ["art", "sound"].map(|folder| MediaStamp::of(&self.folder.join(folder)));
        let has_changed = std::mem::replace(&mut self.media, media.clone()) != media;
        if has_changed {
            let data = self.folder.clone();
            self.media_check = Some(Job::start(move |_| check_media(&data)));
            self.media_revision += 1;
        }
        has_changed
    }

    fn reload_assets(&mut self) -> Option<Vec<PathBuf>> {
        let reading = read_sources(&self.folder);
        if self.reading.as_ref() == Some(&reading) {
            return None;
        }
        let changed = reading
            .as_ref()
            .map_or(Vec::new(), |sources| self.load_documents(sources));
        let checked = reading
            .as_ref()
            .map_err(Clone::clone)
            .and_then(AssetSources::check);
        self.reading = Some(reading);
        self.is_valid = checked.is_ok();
        (self.asset_problems, self.trial) = match checked.map(Arc::new) {
            Ok(assets) => {
                self.assets = Some(assets.clone());
                (
                    Vec::new(),
                    Some(Job::start(move |it| {
                        warren::check_generation(&assets, || it.is_cancelled())
                    })),
                )
            }
            Err(Problems(problems)) => (problems, None),
        };
        Some(changed)
    }

    fn load_documents(&mut self, sources: &AssetSources) -> Vec<PathBuf> {
        self.sprites = sources.sprites.iter().cloned().collect();
        self.sounds = sources.sounds.iter().cloned().collect();
        let mut before = std::mem::take(&mut self.documents);
        let mut changed = Vec::new();
        for source in &sources.files {
            let kept = before
                .remove(&source.path)
                .filter(|old| old.text == source.text);
            if kept.is_none() {
                changed.push(source.path.clone());
            }
            let document = kept.or_else(|| Document::new(source));
            self.documents
                .extend(document.map(|it| (it.path.clone(), it)));
        }
        changed
    }

    /// Whether a background check of floors, media or scenes is still running and may find more problems.
    pub fn is_checking(&self) -> bool {
        self.trial.is_some() || self.media_check.is_some() || self.scenes.is_checking()
    }

    /// Collects the results of the background checks. Returns `true` if a check has just finished.
    pub fn finish_checking(&mut self) -> bool {
        let finish = |job, problems| finish(job, problems, &self.folder);
        finish(&mut self.trial, &mut self.asset_problems)
            | finish(&mut self.media_check, &mut self.media_problems)
            | self.scenes.finish_checking(&self.folder)
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.asset_problems
            .iter()
            .chain(&self.media_problems)
            .chain(self.scenes.problems())
    }

    pub fn of_kind(&self, kind: AssetKind) -> impl Iterator<Item = &Document> {
        self.documents.values().filter(move |it| it.kind == kind)
    }

    pub fn find(&self, kind: AssetKind, name: &str) -> Option<&Document> {
        self.of_kind(kind).find(|it| it.name == name)
    }

    pub fn problems_in<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Problem> {
        self.problems().filter(move |problem| problem.file == path)
    }

    /// The names that a key of this kind accepts.
    pub fn choices(&self, kind: &Kind) -> Vec<String> {
        match kind {
            Kind::Choice(words) => words.iter().map(|&word| word.to_owned()).collect(),
            Kind::Reference(kind) => self.of_kind(*kind).map(|it| it.name.clone()).collect(),
            Kind::Sprite => self.sprites.clone(),
            Kind::Sound => self.sounds.clone(),
            Kind::Map => (self.assets.iter().flat_map(|it| it.maps.keys()))
                .map(ToString::to_string)
                .collect(),
            _ => Vec::new(),
        }
    }
}

/// If `check` has finished, stores its result in `problems` and returns `true`.
fn finish(
    check: &mut Option<Job<Vec<Problem>>>,
    problems: &mut Vec<Problem>,
    folder: &Path,
) -> bool {
    let found = Job::finish(check)
        .map(|it| it.unwrap_or_else(|crash| vec![Problem::in_file(folder, crash)]));
    found.map(|found| *problems = found).is_some()
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// What a designer calls an asset of this kind.
pub fn noun(kind: AssetKind) -> &'static str {
    match kind {
        AssetKind::Waves => "wave set",
        kind => kind.extension(),
    }
}

/// Formats a value as it appears in its file, but without quotes or a trailing `.0`.
pub fn format_value(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(items) => format!(
            "[{}]",
            items
                .iter()
                .map(format_value)
                .collect::<Vec<_>>()
                .join(", ")
        ),
        other => other.to_string(),
    }
}
