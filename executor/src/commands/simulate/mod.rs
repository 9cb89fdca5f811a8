//! `simulate`: the bot plays one floor many times, or a campaign into a profile.

mod report;

use crate::output::{print_json, print_lines, print_note, with_progress_bar};
use crate::{files::Files, values, CommandStatus, Failure};
use assets::{Assets, GearId, GearSlot, Rarity, SkillDef};
use base::{chance::Seed, FloorNumber};
use lab::{BotRun, Simulation, Summary};
use serde_json::json;
use session::invitation::Invitation;
use session::profile::{Loaded, Profile, Store};
use session::{bot::Policy, lan};
use shadow_raiders::GearItem;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

const MAX_RUNS: i64 = 100_000;
const CAMPAIGN_RUNS: u32 = 100;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["floor", "campaign", "join"]).required(true).multiple(true))]
pub struct Simulate {
    /// Raid this floor with starter gear and no profile
    #[arg(long, value_name = "F")]
    floor: Option<FloorNumber>,
    /// Play the campaign up to victory, saving into --profile
    #[arg(long, conflicts_with_all = ["floor", "session", "weapon", "boon", "players", "host", "join"])]
    campaign: bool,
    /// The first raid's seed; each further raid takes the next number
    #[arg(long, value_name = "S", default_value = "1")]
    #[arg(value_parser = values::seed, allow_negative_numbers = true)]
    seed: Seed,
    /// Raids to play; for a campaign, at most [default: 1, or 100 for a campaign]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_RUNS))]
    runs: Option<u32>,
    /// The defense session, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::session())]
    session: u32,
    /// How the bot plays: sneak, brawl or rush
    #[arg(long, default_value_t)]
    policy: Policy,
    /// Whose limits it plays within: novice, casual, expert or perfect
    #[arg(long, default_value = SkillDef::PERFECT)]
    skill: String,
    /// gentle, normal or harsh [default: a campaign's own, or normal]
    #[arg(long)]
    difficulty: Option<String>,
    /// Carry this weapon in place of the starter, such as longbow
    #[arg(long, value_name = "ID")]
    weapon: Option<String>,
    /// Begin each raid with this boon; repeat it for more
    #[arg(long, value_name = "ID")]
    boon: Vec<String>,
    /// Raiders in the party, each a bot with the same kit [default: 1, or 2 with --host]
    #[arg(long, value_name = "N", value_parser = values::players())]
    players: Option<u32>,
    /// Wait on this port for the other players, and raid with them; it prints their invitation. 0 picks a port
    #[arg(long, value_name = "PORT", value_parser = lan::listening_address, conflicts_with_all = ["join", "suspend_every"])]
    host: Option<SocketAddr>,
    /// Go on the raids of the host that gave this invitation. It chooses the floor, the seeds and how many
    #[arg(long, value_name = "INVITATION", conflicts_with_all = ["boon", "suspend_every"])]
    join: Option<Invitation>,
    /// As a guest, wear the gear of --profile and bank each haul there
    #[arg(long, requires = "join", conflicts_with = "weapon")]
    bank: bool,
    /// Save & Exit, then resume, after every so many seconds of play
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    suspend_every: Option<f32>,
    /// Record a floor's first raid, or a campaign's last, into this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print every run and the summary as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|it| (0.01..=86_400.0).contains(it));
    seconds.ok_or("allowed: a number from 0.01 to 86400, with a decimal point and no comma")
}

impl Simulate {
    pub fn is_campaign(&self) -> bool {
        self.campaign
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

        let summary = Summary::of(&runs);
        if self.json {
            let campaign = profile.map(|it| {
                json!({ "floors_cleared": it.floors_cleared(), "victory": it.is_victorious(&simulation.assets) })
            });
            print_json(
                json!({ "policy": self.policy, "skill": self.skill.to_lowercase(), "runs": runs, "summary": summary, "campaign": campaign }),
            )?;
        } else {
            let standing = profile.map(|it| report::campaign_status(&it, &simulation.assets));
            print_lines(
                report::runs(&runs)
                    .into_iter()
                    .chain(report::summary(&summary))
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
        let mut it = Simulation::new(files.project.clone(), files.assets()?.into(), self.policy);
        it.skill = it.assets.skill(&self.skill)?;
        it.difficulty = self
            .difficulty
            .as_deref()
            .map(|name| it.assets.find_difficulty(name))
            .transpose()?;
        it.seed = self.seed;
        it.runs = self
            .runs
            .unwrap_or(if self.campaign { CAMPAIGN_RUNS } else { 1 });
        it.session = self.session;
        it.allies = self
            .players
            .map_or(self.host.is_some().into(), |players| players - 1);
        it.boons = self
            .boon
            .iter()
            .map(|name| it.assets.find_boon(name))
            .collect::<Result<_, _>>()?;
        it.suspend_every = self.suspend_every;
        it.records = self.record.is_some();
        if let Some(name) = &self.weapon {
            it.loadout = it.loadout.with(&weapon(name, &it.assets)?, &it.assets);
        }
        Ok(it)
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

fn weapon(name: &str, assets: &Assets) -> Result<GearItem, String> {
    let weapons = assets
        .gear
        .iter()
        .filter(|(_, def)| def.slot == GearSlot::Weapon);
    let weapons: Vec<_> = weapons.map(|(id, _)| id.as_str()).collect();
    let id = GearId::from(name);
    if !weapons.contains(&id.as_str()) {
        return Err(format!(
            "`{name}` is not a weapon; allowed: {}",
            weapons.join(", ")
        ));
    }
    Ok(GearItem::new(id, Rarity::Common))
}

/// Reports a mistyped path before the raids are played, not after.
fn check_writable(file: &Path) -> Result<(), String> {
    let folder = file
        .parent()
        .filter(|it| *it != Path::new(""))
        .unwrap_or(Path::new("."));
    let is_a_folder = file.is_dir() || file.to_string_lossy().ends_with(std::path::is_separator);
    let cause = match tempfile::tempfile_in(folder) {
        _ if is_a_folder => "it is a folder; name a file".to_owned(),
        _ if !folder.is_dir() => format!("there is no folder {}", folder.display()),
        // A pipe or a device is written in place, so its folder need not be writable.
        Err(error) if file.is_file() || !file.exists() => error.to_string(),
        _ => return Ok(()),
    };
    Err(format!("{}: cannot be written: {cause}", file.display()))
}
