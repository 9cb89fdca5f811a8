//! `simulate`: the bot plays one floor many times, or a campaign into a profile.

mod report;

use super::bot_flags::BotFlags;
use crate::files::{check_writable, Files};
use crate::output::{print_json, print_lines, print_note, with_progress_bar};
use crate::{values, CommandStatus, Failure};
use base::FloorNumber;
use lab::{BotRun, RoomRecord, Simulation, Summary};
use serde_json::json;
use session::invitation::Invitation;
use session::lan;
use session::profile::{Loaded, Profile, Store};
use session::server_url::ServerUrl;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

const CAMPAIGN_RUNS: u32 = 100;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["floor", "campaign", "join"]).required(true).multiple(true))]
pub struct Simulate {
    /// Raid this floor with no profile
    #[arg(long, value_name = "F")]
    floor: Option<FloorNumber>,
    /// Play the campaign up to victory, saving into --profile
    #[arg(long, conflicts_with_all = ["floor", "session", "weapon", "gear", "boon", "players", "host", "join"])]
    campaign: bool,
    #[command(flatten)]
    bot: BotFlags,
    /// Wait on this port for the other players, and raid with them; it prints their invitation. 0 picks a port
    #[arg(long, value_name = "PORT", value_parser = lan::listening_address, conflicts_with_all = ["join", "suspend_every"])]
    host: Option<SocketAddr>,
    /// As a host, let guests also come through this server's relay. The invitation is then a link
    #[arg(long, value_name = "URL", requires = "host")]
    server: Option<ServerUrl>,
    /// Go on the raids of the host that gave this invitation. It chooses the floor, the seeds and how many
    #[arg(long, value_name = "INVITATION", conflicts_with_all = ["boon", "gear", "suspend_every"])]
    join: Option<Invitation>,
    /// As a guest, wear the gear of --profile and bank each haul there
    #[arg(long, requires = "join", conflicts_with = "weapon")]
    bank: bool,
    /// Save & Exit, then resume, after every so many seconds of play
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds(0.01, 86_400.0))]
    suspend_every: Option<f32>,
    /// Record a floor's first raid, or a campaign's last, into this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print every run and the summary as JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn is_campaign(&self) -> bool {
        self.campaign
    }

    pub fn saves_progress(&self) -> bool {
        self.campaign || self.bank
    }

    pub fn run(self, files: &Files) -> Result<CommandStatus, Failure> {
        if let Some(file) = &self.record {
            check_writable(file)?;
        }
        let simulation = self.simulation(files)?;
        let replay_dir = || {
            files
                .profile()
                .map_or_else(|_| std::env::temp_dir(), |it| it.join("replays"))
        };
        let (runs, profile) = match (self.floor, self.host, self.join.clone()) {
            (.., Some(invitation)) => {
                let open = || Ok::<_, Failure>(Store::open(&files.profile()?, &simulation.assets)?);
                let save = self.bank.then(open).transpose()?;
                let save = save.map(|(store, loaded)| (store, loaded.profile));
                (
                    simulation.join(invitation, save, &replay_dir(), print_note)?,
                    None,
                )
            }
            (Some(floor), Some(at), _) => {
                (simulation.host(floor, at, &replay_dir(), print_note)?, None)
            }
            (Some(floor), ..) => (
                with_progress_bar("raids", |it| simulation.floor(floor, it))?,
                None,
            ),
            (None, ..) => {
                campaign(&simulation, &files.profile()?).map(|(runs, it)| (runs, Some(it)))?
            }
        };

        let (summary, rooms) = (Summary::of(&runs), RoomRecord::of(&runs));
        if self.json {
            let campaign = profile.map(|it| {
                json!({ "floors_cleared": it.floors_cleared(), "victory": it.is_victorious(&simulation.assets) })
            });
            print_json(
                json!({ "policy": self.bot.policy, "skill": self.bot.skill.to_lowercase(), "runs": runs, "summary": summary, "rooms": rooms, "campaign": campaign }),
            )?;
        } else {
            let standing = profile.map(|it| report::campaign_status(&it, &simulation.assets));
            print_lines(
                report::runs(&runs)
                    .into_iter()
                    .chain(report::summary(&summary))
                    .chain(report::rooms(&rooms))
                    .chain(standing),
            )?;
        }
        if let Some(file) = &self.record {
            let recording = runs.iter().find_map(|run| run.recording.as_ref());
            recording
                .ok_or("no raid was played, so there is nothing to record")?
                .save(file)?;
        }
        Ok(CommandStatus::Passed)
    }

    fn simulation(&self, files: &Files) -> Result<Simulation, Failure> {
        let runs = if self.campaign { CAMPAIGN_RUNS } else { 1 };
        let players = 1 + u32::from(self.host.is_some());
        Ok(Simulation {
            suspend_every: self.suspend_every,
            records: self.record.is_some(),
            relay: self.server.clone(),
            ..self.bot.simulation(files, self.floor, runs, players)?
        })
    }
}

fn campaign(simulation: &Simulation, folder: &Path) -> Result<(Vec<BotRun>, Profile), Failure> {
    let (
        mut store,
        Loaded {
            mut profile,
            notices,
        },
    ) = Store::open(folder, &simulation.assets)?;
    notices.iter().for_each(print_note);
    let runs = with_progress_bar("floors", |it| {
        simulation.campaign(&mut store, &mut profile, it)
    })?;
    Ok((runs, profile))
}
