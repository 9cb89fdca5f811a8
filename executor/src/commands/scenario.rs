//! `scenario`: runs a scenario file and prints its events, one per line, or shows it in a window.

use crate::output::{print_lines, print_note};
use crate::{files::Files, window, CommandStatus, Failure};
use app::Launch;
use base::files::Problem;
use session::replay::Recording;
use shadow_raiders::lab::Scenario;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct RunScenario {
    /// The scenario, a TOML file
    file: PathBuf,
    /// Watch it in a window, as a replay
    #[arg(long)]
    watch: bool,
}

impl RunScenario {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let scenario = Scenario::load(&self.file, files.assets()?.into())?;
        let transcript = scenario.run(&files.project)?;
        if !self.watch {
            print_lines(transcript.lines.iter().map(ToString::to_string))?;
        }
        transcript.failures.iter().for_each(print_note);
        if self.watch {
            let recording = Recording::of_scenario(&scenario, &files.project)?;
            let recording =
                recording.ok_or(Problem::in_file(&self.file, "has no `seconds` to watch"))?;
            let file = tempfile::NamedTempFile::new()?.into_temp_path();
            recording.save(&file)?;
            window::run(
                files,
                Launch::Replay(file.to_path_buf(), Some(0)),
                Default::default(),
            )?;
            return Ok(CommandStatus::Passed);
        }
        Ok(CommandStatus::passed_if(transcript.failures.is_empty()))
    }
}
