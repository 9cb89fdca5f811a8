//! `test`: runs scenarios and recordings, and reports those that fail.

use crate::files::{check_writable, Files};
use crate::output::{count, print_json, print_lines, with_progress_bar};
use crate::{CommandStatus, Failure};
use base::files::{replace, Problem};
use lab::{find_tests, junit_xml, run_tests, TestKind, TestResult, Verdict};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Test {
    /// Scenarios (.toml), recordings (.replay), and folders of them [default: the project's tests/scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write the results into this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print every result as JSON
    #[arg(long)]
    json: bool,
}

impl Test {
    pub fn run(mut self, files: &Files) -> Result<CommandStatus, Failure> {
        if self.paths.is_empty() {
            let usual = Some(files.project.scenarios()).filter(|it| it.is_dir());
            self.paths.push(usual.ok_or(
                "there is no tests/scenarios folder here; name the files or folders to run",
            )?);
        }
        let (tests, assets) = (find_tests(&self.paths)?, files.assets()?.into());
        if let Some(file) = &self.junit {
            check_writable(file)?;
            let real = file.canonicalize().ok();
            if real.is_some() && tests.iter().any(|it| it.canonicalize().ok() == real) {
                return Err(Problem::in_file(
                    file,
                    "is one of the tests; name another file for --junit",
                )
                .into());
            }
        }
        let results =
            with_progress_bar("tests", |it| run_tests(&tests, &files.project, &assets, it));
        let failed = Vec::from_iter(results.iter().filter(|it| it.verdict != Verdict::Passed));
        let passed = results.len() - failed.len();
        if let Some(file) = &self.junit {
            replace(file, &junit_xml(&results))
                .map_err(|error| Problem::unwritable(file, error))?;
        }
        if self.json {
            print_json(json!({ "passed": passed, "failed": failed.len(), "tests": results }))?;
        } else {
            let total = format!(
                "{}: {passed} passed, {} failed.",
                count(results.len(), "test"),
                failed.len()
            );
            print_lines(failed.iter().map(|it| describe(it)).chain([total]))?;
        }
        Ok(CommandStatus::passed_if(failed.is_empty()))
    }
}

fn describe(result: &TestResult) -> String {
    let file = result.file.display();
    let watch = match (result.verdict, result.kind) {
        (Verdict::Failed, TestKind::Scenario) => {
            format!("  To watch it: shadow-raiders scenario {file} --watch\n")
        }
        (Verdict::Failed, TestKind::Recording) => {
            format!("  To watch it: shadow-raiders replay {file}\n")
        }
        _ => String::new(),
    };
    format!("FAILED {file}\n  {}\n{watch}", result.messages.join("\n  "))
}
