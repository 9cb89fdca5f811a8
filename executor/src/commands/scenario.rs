//! `scenario`: runs a scenario file and prints its events, one per line.

use crate::output::{print_lines, print_note};
use crate::{files::Files, CommandStatus, Failure};
use shadow_raiders::lab::Scenario;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct RunScenario {
    /// The scenario, a TOML file
    file: PathBuf,
}

impl RunScenario {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let scenario = Scenario::load(&self.file, files.assets()?.into())?;
        let transcript = scenario.run(&files.project)?;
        print_lines(transcript.lines.iter().map(ToString::to_string))?;
        transcript.failures.iter().for_each(print_note);
        Ok(CommandStatus::passed_if(transcript.failures.is_empty()))
    }
}
