//! `scenario`: runs a scenario file and prints its events, one per line.

use crate::files::Files;
use crate::output::{note, print_lines};
use crate::{Failure, Verdict};
use shadow_raiders::lab::Scenario;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct RunScenario {
    /// The scenario, a TOML file
    file: PathBuf,
}

impl RunScenario {
    pub fn run(self, files: &Files) -> Result<Verdict, Failure> {
        let scenario = Scenario::load(&self.file, files.assets()?.into())?;
        let transcript = scenario.run(&files.project)?;
        print_lines(transcript.lines.iter().map(ToString::to_string))?;
        transcript.misses.iter().for_each(note);
        Ok(Verdict::passed_if(transcript.misses.is_empty()))
    }
}
