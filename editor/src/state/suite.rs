//! Runs the project's scenarios and recordings on a background thread.

use super::EditorState;
use crate::job::Measurement;
use lab::{find_tests, run_tests, TestResult, Verdict};
use std::path::PathBuf;

pub struct Suite {
    /// A folder or a file, from the project's root.
    pub path: PathBuf,
    pub measurement: Measurement<Vec<TestResult>>,
}

impl Default for Suite {
    fn default() -> Self {
        Self {
            path: shadow_raiders::Project::at("").scenarios(),
            measurement: Measurement::default(),
        }
    }
}

impl Suite {
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        self.measurement.poll(|results| Self::totals(results))
    }

    pub fn totals(results: &[TestResult]) -> String {
        let passed = results
            .iter()
            .filter(|it| it.verdict == Verdict::Passed)
            .count();
        format!("{passed} passed, {} failed", results.len() - passed)
    }
}

impl EditorState {
    pub fn run_tests(&mut self) {
        let Some(assets) = self.valid_assets() else {
            return;
        };
        let (project, paths) = (self.project(), [self.suite.path.clone()]);
        self.suite.measurement.start(move |progress| {
            let files = find_tests(&paths).map_err(|problem| problem.to_string())?;
            Ok(run_tests(&files, &project, &assets, progress))
        });
    }
}
