//! `play`: opens the game on its title screen or, given a practice flag, in a practice raid.

use crate::{files::Files, values, window, window::Overrides, CommandStatus, Failure};
use app::{Launch, Practice};
use base::{chance::Seed, FloorNumber};
use lab::Outfit;
use session::invitation::{Invitation, DEFAULT_PORT};
use session::{lan, server_url::ServerUrl};
use std::net::{Ipv4Addr, SocketAddr};
use std::{path::PathBuf, sync::Arc};

const NETWORK: &str = "Local network";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Practice (leaves the profile alone)")]
pub struct Play {
    /// Speak this language, such as es, ru or zh-CN, whatever the settings say
    #[arg(long, value_name = "CODE", help_heading = "Options")]
    language: Option<String>,
    /// Use this server for the daily board and as a relay, whatever the settings say
    #[arg(long, value_name = "URL", help_heading = "Options")]
    server: Option<ServerUrl>,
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
    /// Have this goal in place of the floor's own; repeat it for more
    #[arg(long, value_name = "ID", conflicts_with = "sandbox")]
    goal: Vec<String>,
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
    /// Raiders in the party; bots keep the seats that nobody joins. With --host, the raid waits for so many
    #[arg(long, value_name = "N", value_parser = values::players())]
    players: Option<u32>,
    /// Open the camp to guests, or wait for them and practise [default port: 27613]
    #[arg(long, value_name = "PORT", value_parser = lan::listening_address, help_heading = NETWORK)]
    #[arg(conflicts_with_all = ["room", "enemy", "override_scene"])]
    host: Option<Option<SocketAddr>>,
    /// Join with the invitation that the host shows
    #[arg(long, value_name = "INVITATION", help_heading = NETWORK)]
    #[arg(conflicts_with_all = ["host", "players", "floor", "seed", "session", "gear", "boon", "goal", "ability", "room", "sandbox", "autoplay", "override_scene"])]
    join: Option<Invitation>,
}

impl Play {
    pub fn run(mut self, files: &Files) -> Result<CommandStatus, Failure> {
        let overrides = Overrides {
            language: self.language.take(),
            server: self.server.take(),
        };
        window::run(files, self.launch(), overrides)?;
        Ok(CommandStatus::Passed)
    }

    fn launch(mut self) -> Launch {
        let host = self
            .host
            .take()
            .map(|at| at.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into()));
        match (self.join.take(), host, self.practice()) {
            (Some(it), ..) => Launch::Join(lan::Ticket::Invitation(it)),
            (_, Some(at), practice) => Launch::Host(at, practice),
            (.., practice) => practice.map_or(Launch::Title, Launch::Practice),
        }
    }

    fn practice(self) -> Option<Practice> {
        if self == Self::default() {
            return None;
        }
        let outfit = self.gear.unwrap_or_default();
        Some(Practice {
            floor: self.floor.unwrap_or_default(),
            seed: self.seed,
            session: self.session,
            outfit: Some(Arc::new(move |setup, project, assets| {
                (outfit.apply_to(setup, project, assets)).map_err(|error| error.to_string())
            })),
            boons: self.boon,
            goals: self.goal,
            ability: self.ability,
            is_sandbox: self.sandbox,
            is_autoplay: self.autoplay,
            scene: self.override_scene,
            room: self.room,
            enemy: self.enemy,
            allies: self.players.map_or(0, |it| it - 1),
        })
    }
}
