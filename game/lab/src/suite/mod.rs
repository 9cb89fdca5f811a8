//! Runs scenarios and recordings as tests, on all cores.

mod junit;

pub use junit::junit_xml;

use crate::progress::Progress;
use assets::Assets;
use base::files::{files_under, has_extension, Problem};
use rayon::prelude::*;
use serde::Serialize;
use session::replay::{Playback, Recording};
use shadow_raiders::{lab::Scenario, Project};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TestKind {
    Scenario,
    Recording,
}

impl TestKind {
    fn of(file: &Path) -> Self {
        match has_extension(file, &["toml"]) {
            true => Self::Scenario,
            false => Self::Recording,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    /// An expectation was missed, or a recording stopped matching.
    Failed,
    /// The file could not be read or run.
    Error,
}

#[derive(Clone, Debug, Serialize)]
pub struct TestResult {
    /// Serialized as text, because JSON cannot hold every path.
    #[serde(serialize_with = "path_as_text")]
    pub file: PathBuf,
    pub kind: TestKind,
    pub verdict: Verdict,
    /// What was expected and what happened, or why it could not run. Each names its file.
    pub messages: Vec<String>,
    pub seconds: f32,
}

fn path_as_text<S: serde::Serializer>(path: &Path, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&path.display())
}

/// The files among `paths`, and the `.toml` and `.replay` files under the folders among them.
/// A folder with none is an error, so that a mistyped path cannot pass.
pub fn find_tests(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Problem> {
    let mut tests = Vec::new();
    for path in paths {
        if !path
            .metadata()
            .map_err(|error| Problem::unreadable(path, error))?
            .is_dir()
        {
            tests.push(path.clone());
            continue;
        }
        let mut files = files_under(path)?;
        files.retain(|it| has_extension(it, &["toml", "replay"]));
        if files.is_empty() {
            return Err(Problem::in_file(
                path,
                "holds no scenario (.toml) and no recording (.replay)",
            ));
        }
        tests.extend(files);
    }
    tests.sort();
    tests.dedup();
    Ok(tests)
}

/// The results are in the order of `files`. Cancelling returns those that were finished.
pub fn run_tests(
    files: &[PathBuf],
    project: &Project,
    assets: &Arc<Assets>,
    progress: &Progress,
) -> Vec<TestResult> {
    progress.begin(files.len() as u64);
    let run = |file: &PathBuf| {
        let (kind, start) = (TestKind::of(file), Instant::now());
        let misses = match kind {
            TestKind::Scenario => run_scenario(file, project, assets),
            TestKind::Recording => verify_recording(file, project, assets),
        };
        let (verdict, problems) = match misses {
            Ok(misses) if misses.is_empty() => (Verdict::Passed, misses),
            Ok(misses) => (Verdict::Failed, misses),
            Err(problems) => (Verdict::Error, problems),
        };
        progress.advance();
        TestResult {
            file: file.clone(),
            kind,
            verdict,
            messages: problems.iter().map(Problem::to_string).collect(),
            seconds: start.elapsed().as_secs_f32(),
        }
    };
    let files = files.par_iter().with_max_len(1);
    files
        .filter(|_| !progress.is_cancelled())
        .map(run)
        .collect()
}

/// The misses of a test that ran, or the problems that kept it from running.
type Misses = Result<Vec<Problem>, Vec<Problem>>;

fn run_scenario(file: &Path, project: &Project, assets: &Arc<Assets>) -> Misses {
    let scenario = Scenario::load(file, assets.clone()).map_err(|it| it.0)?;
    let transcript = scenario
        .run(project)
        .map_err(|it| vec![Problem::in_file(file, it)])?;
    Ok(transcript.failures)
}

fn verify_recording(file: &Path, project: &Project, assets: &Arc<Assets>) -> Misses {
    let playback =
        Playback::new(Recording::load(file).map_err(|it| vec![it])?, assets).map_err(|it| {
            vec![Problem::in_file(
                file,
                format!("its tuning is damaged: {it}"),
            )]
        })?;
    let divergence = playback
        .verify(project)
        .map_err(|it| vec![Problem::in_file(file, it)])?;
    Ok(Vec::from_iter(
        divergence.map(|it| Problem::in_file(file, it)),
    ))
}
