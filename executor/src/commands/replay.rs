//! `replay`: shows a recording, checks that it still plays the same, or writes a moment of it as a scenario.

use crate::output::{print, print_note};
use crate::{files::Files, values, window, CommandStatus, Failure};
use app::Launch;
use assets::Assets;
use session::replay::{Playback, Recording, Timeline};
use shadow_raiders::lab::{Moment, Rig};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Replay {
    /// A recording, from `simulate --record` or the profile's `replays` folder
    file: PathBuf,
    /// Play it without a window, and name the first tick that differs
    #[arg(long, conflicts_with = "at")]
    verify: bool,
    /// Open it paused at this time on the raid's clock
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds(0.0, 86_400.0), allow_negative_numbers = true)]
    at: Option<f32>,
    /// Write that moment as a scenario, and open no window
    #[arg(long, value_name = "OUT", requires = "at")]
    to_scenario: Option<PathBuf>,
    /// How long that scenario runs
    #[arg(long, value_name = "SECONDS", requires = "to_scenario", default_value_t = Moment::SECONDS)]
    #[arg(value_parser = values::seconds(0.1, 60.0))]
    length: f32,
}

impl Replay {
    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        let (recording, file) = (Recording::load(&self.file)?, self.file.display());
        let tick = self.at.map(|it| recording.tick_at(it)).transpose();
        let tick = tick.map_err(|why| format!("{file}: {why}"))?;
        if !self.verify && self.to_scenario.is_none() {
            window::run(files, Launch::Replay(self.file, tick), Default::default())?;
            return Ok(CommandStatus::Passed);
        }
        let (assets, ticks) = (Arc::new(files.assets()?), recording.ticks());
        let playback = Playback::new(recording, &assets)
            .map_err(|problems| format!("{file}: its tuning is damaged\n{problems}"))?;
        if let Some((out, tick)) = self.to_scenario.as_ref().zip(tick) {
            return self.write_scenario(playback, tick, out, files, &assets);
        }
        let divergence = playback
            .verify(&files.project)
            .map_err(|error| format!("{file}: {error}"))?;
        match &divergence {
            None => print(format!("{file}: all {ticks} ticks match."))?,
            Some(divergence) => print(format!("{file}: {divergence}."))?,
        }
        Ok(CommandStatus::passed_if(divergence.is_none()))
    }

    fn write_scenario(
        &self,
        mut playback: Playback,
        tick: u32,
        out: &Path,
        files: &Files,
        assets: &Arc<Assets>,
    ) -> Result<CommandStatus, Failure> {
        let mut rig = Rig::new(
            &files.project,
            playback.assets().clone(),
            playback.setup().clone(),
        )?;
        Timeline::load(&mut playback, rig.scene_mut())?.seek(
            tick,
            &mut playback,
            rig.scene_mut(),
        )?;
        let (raid, file) = (rig.raid(), self.file.display());
        if let Some(divergence) = playback.check(&raid) {
            return Err(
                format!("{file}: that moment cannot be reached, because {divergence}").into(),
            );
        }
        playback
            .moment(&raid, self.length)
            .write_scenario(out, &files.project, assets)?;
        if raid.assets().to_sources().files != assets.to_sources().files {
            print_note("The assets have changed since the recording. The expectations are what happens now.");
        }
        print(format!(
            "Wrote {}, and its .moment file beside it.",
            out.display()
        ))?;
        Ok(CommandStatus::Passed)
    }
}
