//! Loads a project with as many of its mods as work together.

use assets::mods::{name_own_files, Mod};
use assets::Assets;
use base::files::{Problem, Problems};
use shadow_raiders::Project;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::path::PathBuf;

/// A mod that was not loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftOff {
    /// Its zip or its folder.
    pub source: PathBuf,
    pub problems: Problems,
}

pub struct Loaded<T> {
    /// The project with the mods that work.
    pub project: Project,
    pub content: T,
    pub left_off: Vec<LeftOff>,
}

/// Calls `load` until it succeeds, each time without the mods that made it fail.
/// Fails only if the project does not load without any mods either.
pub fn load_without_broken<T>(
    mut project: Project,
    load: impl Fn(&Project) -> Result<T, Problems>,
) -> Result<Loaded<T>, Problems> {
    let load = |it: &Project| {
        // The engine's readers can panic on a damaged scene or font.
        let loaded = catch_unwind(AssertUnwindSafe(|| load(it))).unwrap_or_else(|panic| {
            match it.mods.is_empty() {
                true => resume_unwind(panic),
                false => Err(Problem::in_file(
                    &it.data,
                    "cannot be loaded with this mod: one of its files is damaged",
                )
                .into()),
            }
        });
        loaded.map_err(|problems| name_own_files(&it.mods, problems))
    };
    let mut left_off = Vec::new();
    loop {
        let problems = match load(&project) {
            Ok(content) => {
                return Ok(Loaded {
                    project,
                    content,
                    left_off,
                })
            }
            Err(problems) => problems,
        };
        let mut broken = Vec::from_iter(
            project
                .mods
                .iter()
                .filter_map(|it| own_problems(it, &problems.0)),
        );
        if broken.is_empty() {
            // A mod can also cause a problem in the game's own files, such as a floor that cannot be built.
            let with_first = |count: usize| project.with_mods(project.mods[..count].to_vec());
            let mut shorter = (0..project.mods.len())
                .filter_map(|count| Some((count, load(&with_first(count)).err()?)));
            let (count, problems) = shorter.next().unwrap_or((project.mods.len(), problems));
            let Some(last) = project.mods[..count].last() else {
                return Err(problems);
            };
            broken.push(LeftOff {
                source: last.source.clone(),
                problems,
            });
        }
        project
            .mods
            .retain(|it| broken.iter().all(|broken| broken.source != it.source));
        left_off.append(&mut broken);
    }
}

/// Fails if the mods add a faulty room or a floor that cannot be built. Without mods the game starts despite those.
pub fn check_floors(project: &Project, assets: &Assets) -> Result<(), Problems> {
    if project.mods.is_empty() {
        return Ok(());
    }
    let find = |it: &Assets| {
        Vec::from_iter(
            warren::check_generation(it, || false)
                .into_iter()
                .chain(it.room_problems()),
        )
    };
    let mut problems = find(assets);
    if !problems.is_empty() {
        let without_mods = find(&project.with_mods(Vec::new()).load_assets()?);
        problems.retain(|it| !without_mods.contains(it));
    }
    Problems::check_empty(problems)
}

fn own_problems(of: &Mod, problems: &[Problem]) -> Option<LeftOff> {
    let own = problems.iter().filter(|it| of.owns(it)).cloned();
    Some(LeftOff {
        source: of.source.clone(),
        problems: Problems::check_empty(own.collect()).err()?,
    })
}
