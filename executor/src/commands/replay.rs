//! `replay`: shows a recording, or checks without a window that it still plays the same.

use crate::{files::Files, output::print, window, CommandStatus, Failure};
use app::Launch;
use session::replay::{Playback, Recording};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Replay {
    /// A recording, from `simulate --record` or the profile's `replays` folder
    file: PathBuf,
    /// Play it without a window, and name the first tick that differs
    #[arg(long)]
    verify: bool,
}

impl Replay {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let recording = Recording::load(&self.file)?;
        if !self.verify {
            window::run(files, Launch::Replay(self.file), None)?;
            return Ok(CommandStatus::Passed);
        }
        let (file, ticks) = (self.file.display(), recording.ticks());
        let playback = Playback::new(recording, &files.assets()?.into())
            .map_err(|problems| format!("{file}: its tuning is damaged\n{problems}"))?;
        let divergence = playback
            .verify(&files.project)
            .map_err(|error| format!("{file}: {error}"))?;
        match &divergence {
            None => print(format!("{file}: all {ticks} ticks match."))?,
            Some(divergence) => print(format!("{file}: {divergence}."))?,
        }
        Ok(CommandStatus::passed_if(divergence.is_none()))
    }
}
