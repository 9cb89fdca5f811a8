//! `play`: opens the game on its title screen or, given any flag, in a practice raid.

use crate::files::Files;
use crate::{values, window, Failure, Verdict};
use shadow_raiders::assets::FloorNumber;
use shadow_raiders::chance::Seed;
use shadow_raiders::flow::{Launch, Practice};
use shadow_raiders::lab::Outfit;
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Practice (leaves the profile alone)")]
pub struct Play {
    /// Go straight to this floor, such as 2-3
    #[arg(long, value_name = "F")]
    floor: Option<FloorNumber>,
    /// Build the floor from this seed
    #[arg(long, value_name = "S", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Hold out against this defense session, from 1
    #[arg(long, value_name = "N", value_parser = values::session())]
    session: Option<u32>,
    /// What to wear: starter, campaign (its gear, fort and session by then), or pieces as in campaign,longbow:rare:7
    #[arg(long, value_name = "GEAR")]
    gear: Option<Outfit>,
    /// Begin with this boon; repeat it for more
    #[arg(long, value_name = "ID")]
    boon: Vec<String>,
    /// Have this ability in place of the weapon's
    #[arg(long, value_name = "ID")]
    ability: Option<String>,
    /// Start at the door of this drawn room
    #[arg(long, value_name = "ID", conflicts_with = "sandbox")]
    room: Option<String>,
    /// Start in the chamber, with a floor's timber and no corruption
    #[arg(long)]
    sandbox: bool,
    /// Meet this creature or boss in the sandbox
    #[arg(long, value_name = "ID", requires = "sandbox")]
    enemy: Option<String>,
    /// Watch the bot play
    #[arg(long)]
    autoplay: bool,
    /// Play this scene file, as the editor's Play button does
    #[arg(long, value_name = "FILE")]
    override_scene: Option<PathBuf>,
}

impl Play {
    pub fn run(self, files: &Files) -> Result<Verdict, Failure> {
        window::run(files.project.clone(), files.profile()?, self.launch())?;
        Ok(Verdict::Passed)
    }

    fn launch(self) -> Launch {
        if self == Self::default() {
            return Launch::Title;
        }
        let mut practice = Practice::default();
        practice.floor = self.floor.unwrap_or_default();
        practice.seed = self.seed;
        practice.session = self.session;
        practice.outfit = self.gear.unwrap_or_default();
        (practice.boons, practice.ability) = (self.boon, self.ability);
        practice.is_sandbox = self.sandbox;
        practice.is_autoplay = self.autoplay;
        practice.scene = self.override_scene;
        practice.room = self.room;
        practice.enemy = self.enemy;
        Launch::Practice(practice)
    }
}
