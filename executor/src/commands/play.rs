//! `play`: opens the game on its title screen or, given any flag, in a practice raid.

use crate::files::Files;
use crate::{cli, Failure, Verdict};
use shadow_raiders::assets::FloorNumber;
use shadow_raiders::chance::Seed;
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Practice (leaves the profile alone)")]
pub struct Play {
    /// Go straight to this floor, such as 2-3
    #[arg(long, value_name = "F")]
    floor: Option<FloorNumber>,
    /// Build the floor from this seed
    #[arg(long, value_name = "S", value_parser = cli::seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Hold out against this defense session, from 1
    #[arg(long, value_name = "N", value_parser = cli::session())]
    session: Option<u32>,
    /// Start in the chamber, with a floor's timber and no corruption
    #[arg(long)]
    sandbox: bool,
    /// Watch the bot play
    #[arg(long)]
    autoplay: bool,
    /// Play this scene file, as the editor's Play button does
    #[arg(long, value_name = "FILE")]
    override_scene: Option<PathBuf>,
}

impl Play {
    pub fn run(self, _files: &Files) -> Result<Verdict, Failure> {
        Err("this build has no window".into())
    }
}
