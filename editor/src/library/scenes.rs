//! The project's scenes, maps and prefabs on disk, and their validation problems.

use crate::job::Job;
use assets::Assets;
use base::files::Problem;
use fyrox::walkdir::WalkDir;
use shadow_raiders::{check_scenes, Catalog, Project};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

#[derive(Default)]
pub struct Scenes {
    pub catalog: Catalog,
    /// The open scene's path and its problems, including those in unsaved edits.
    pub open: Option<(PathBuf, Vec<Problem>)>,
    saved: Vec<Problem>,
    /// The files and modification times that `saved` was computed from.
    stamps: Vec<(PathBuf, Option<SystemTime>)>,
    check: Option<Job<Vec<Problem>>>,
}

impl Scenes {
    /// Checks the files again if one has changed, or if `assets_changed`.
    pub fn reload(&mut self, project: &Project, assets: &Arc<Assets>, assets_changed: bool) {
        let stamps = stamps(project);
        if assets_changed || stamps != self.stamps {
            self.stamps = stamps;
            // Ignore a read error here, because `check_scenes` reports it.
            self.catalog = Catalog::read(&project.layers()).unwrap_or_default();
            let (project, assets) = (project.clone(), assets.clone());
            self.check = Some(Job::start(move |_| check_scenes(&project, &assets)));
        }
    }

    pub fn is_checking(&self) -> bool {
        self.check.is_some()
    }

    /// Returns `true` if the check has just finished.
    pub fn finish_checking(&mut self, folder: &Path) -> bool {
        super::finish(&mut self.check, &mut self.saved, folder)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.stamps.iter().map(|(path, _)| path.as_path())
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let is_open = |file: &Path| self.open.as_ref().is_some_and(|(open, _)| open == file);
        let saved = self.saved.iter().filter(move |it| !is_open(&it.file));
        self.open
            .iter()
            .flat_map(|(_, problems)| problems)
            .chain(saved)
    }
}

pub fn is_scene(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("rgs"))
}

/// Every scene and `.meta` file, with its modification time.
fn stamps(project: &Project) -> Vec<(PathBuf, Option<SystemTime>)> {
    let walk = |folder| WalkDir::new(folder).sort_by_file_name();
    let files = [&project.data, &project.scenes]
        .into_iter()
        .flat_map(walk)
        .flatten();
    files
        .filter(|it| is_scene(it.path()) || it.path().extension().is_some_and(|it| it == "meta"))
        .map(|it| {
            (
                it.path().to_owned(),
                it.metadata().ok().and_then(|it| it.modified().ok()),
            )
        })
        .collect()
}
