//! `check`: lists problems that would stop the game from starting or a floor from generating, and translation gaps.

use super::mod_report::ModReport;
use crate::output::{count, print_json, print_lines};
use crate::{files::Files, CommandStatus, Failure};
use app::check_media;
use assets::text::{audit, LanguageMessage, TextReport};
use assets::{mods::name_own_files, Assets};
use base::files::{Problem, Problems};
use base::{chance::Seed, FloorNumber};
use serde_json::json;
use shadow_raiders::lab::{Rig, RigError};
use shadow_raiders::{check_scenes, Project, RaidSetup};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Check {
    /// Print the problems as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let (problems, texts) = match files.check_mods_opened() {
            Ok(()) => find_problems(&files.project),
            Err(Problems(problems)) => (problems, TextReport::default()),
        };
        let mods = ModReport::of(&files.project.mods);
        let folder = match files.project.mods.len() + files.unopened_mods.len() {
            0 => files.project.data.display().to_string(),
            mods => format!(
                "{} with {}",
                files.project.data.display(),
                count(mods, "mod")
            ),
        };
        if self.json {
            let described = problems.iter().map(|it| {
                let file = it.file.to_string_lossy();
                json!({ "file": file, "line": it.line, "key": it.key, "message": it.message })
            });
            print_json(
                json!({ "problems": described.collect::<Vec<_>>(), "missing_messages": texts.missing, "unused_messages": texts.unused, "mods": mods.mods_json(), "collisions": mods.collisions_json() }),
            )?;
        } else {
            let total = match problems.len() {
                0 => format!("No problems in {folder}."),
                all => format!("{} in {folder}.", count(all, "problem")),
            };
            let gaps = gaps("missing", &texts.missing).chain(gaps("unused", &texts.unused));
            print_lines(
                mods.lines()
                    .chain(gaps)
                    .chain(problems.iter().map(Problem::to_string))
                    .chain([total]),
            )?;
        }
        Ok(CommandStatus::passed_if(problems.is_empty()))
    }
}

/// One line per language. The game runs despite these gaps, so they do not count as problems.
fn gaps<'a>(what: &'a str, all: &'a [LanguageMessage]) -> impl Iterator<Item = String> + 'a {
    all.chunk_by(|a, b| a.language == b.language)
        .map(move |gaps| {
            let ids = Vec::from_iter(gaps.iter().map(|it| it.id.as_str()));
            format!(
                "{}: {}: {}",
                gaps[0].language,
                count(ids.len(), &format!("{what} message")),
                ids.join(", ")
            )
        })
}

/// Returns every problem, including those in the translations, and the translation report.
pub fn find_problems(project: &Project) -> (Vec<Problem>, TextReport) {
    let mut texts = TextReport::default();
    let mut problems = match project.load_assets() {
        Ok(assets) => {
            let mut problems = warren::check_generation(&assets, || false);
            texts = audit(&project.layers(), &assets);
            problems.append(&mut texts.problems);
            problems.extend(check_scenes(project, &assets));
            problems.extend(scene_problems(project, assets.into()));
            problems
        }
        Err(Problems(problems)) => problems,
    };
    problems.extend(check_media(&project.layers()));
    let Problems(mut problems) = name_own_files(&project.mods, Problems(problems));
    problems.sort();
    problems.dedup();
    (problems, texts)
}

/// Begins a raid in each entry scene, which loads every prefab too.
fn scene_problems(project: &Project, assets: Arc<Assets>) -> Vec<Problem> {
    // `warren::check_generation` already reports a floor that cannot be built.
    let Ok(raid) = RaidSetup::practice(&assets, FloorNumber::FIRST, Some(Seed(0))) else {
        return Vec::new();
    };
    let scenes = [
        (project.sandbox_scene(), raid.clone().into_sandbox()),
        (project.raid_scene(), raid),
    ];
    let problem =
        |(scene, setup): (PathBuf, _)| match Rig::new(project, assets.clone(), setup).err()? {
            RigError::Scene(problem) => Some(problem),
            other => Some(Problem::in_file(&scene, other)),
        };
    scenes.into_iter().filter_map(problem).collect()
}
