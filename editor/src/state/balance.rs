//! Runs the bot's raids on every floor on a background thread, and records any of them for replay.

use crate::{job::Job, state::EditorState};
use assets::{Assets, DifficultyId, Rarity, SkillDef, SkillId};
use base::{chance::Seed, FloorNumber};
use lab::{BotRun, Simulation, Summary};
use session::bot::Policy;
use shadow_raiders::Project;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use tempfile::TempDir;

/// The settings of a bot run: how the bot plays, and with what gear.
#[derive(Clone)]
pub struct BotSettings {
    pub skill: SkillId,
    pub difficulty: DifficultyId,
    pub policy: Policy,
    /// The number of raids on each floor.
    pub raids: u32,
    /// The party size. Every raider is a bot with the same kit.
    pub raiders: u32,
    pub session: u32,
    /// The starter gear is worn at this rarity and level.
    pub rarity: Rarity,
    pub level: u32,
}

impl std::fmt::Display for BotSettings {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self {
            skill,
            difficulty,
            policy,
            raids,
            raiders,
            session,
            rarity,
            level,
        } = self;
        let party = if *raiders > 1 {
            format!(", a party of {raiders}")
        } else {
            String::new()
        };
        write!(f, "{skill} {policy} on {difficulty}, {raids} raids a floor, session {session}, {rarity} gear at level {level}{party}")
    }
}

pub struct BotResults {
    pub settings: BotSettings,
    pub simulation: Simulation,
    pub runs: Vec<BotRun>,
    pub floors: BTreeMap<FloorNumber, Summary>,
}

/// A temporary recording file, which is deleted when this is dropped.
pub struct Replay {
    file: PathBuf,
    _folder: TempDir,
}

pub struct Balance {
    pub settings: BotSettings,
    pub job: Option<Job<Result<BotResults, String>>>,
    pub latest: Option<BotResults>,
    pub previous: Option<BotResults>,
    /// Narrows the list of deaths to one floor.
    pub focus: Option<FloorNumber>,
    pub recorder: Option<Job<Result<Replay, String>>>,
    replay: Option<Replay>,
}

impl Default for Balance {
    fn default() -> Self {
        let settings = BotSettings {
            skill: SkillDef::PERFECT.into(),
            difficulty: DifficultyId::normal(),
            policy: Policy::Sneak,
            raids: 10,
            raiders: 1,
            session: 1,
            rarity: Rarity::Common,
            level: 1,
        };
        Self {
            settings,
            job: None,
            latest: None,
            previous: None,
            focus: None,
            recorder: None,
            replay: None,
        }
    }
}

impl Balance {
    pub fn start(&mut self, project: Project, assets: Arc<Assets>, floors: Vec<FloorNumber>) {
        let settings = self.settings.clone();
        let mut simulation = Simulation::new(project, assets, settings.policy);
        (simulation.runs, simulation.session) = (settings.raids, settings.session);
        simulation.allies = settings.raiders.saturating_sub(1);
        for piece in &mut simulation.loadout.0 {
            (piece.rarity, piece.level) = (settings.rarity, settings.level);
        }
        self.job = Some(Job::start(move |progress| {
            simulation.skill = simulation.assets.skill(settings.skill.as_str())?;
            simulation.difficulty = Some(
                simulation
                    .assets
                    .find_difficulty(settings.difficulty.as_str())?,
            );
            let runs = simulation
                .floors(&floors, progress)
                .map_err(|error| error.to_string())?;
            let summary = |floor| {
                (
                    floor,
                    Summary::of(runs.iter().filter(|run| run.floor == floor)),
                )
            };
            Ok(BotResults {
                settings,
                floors: floors.into_iter().map(summary).collect(),
                simulation,
                runs,
            })
        }));
    }

    /// Plays one of the latest raids again, this time with a recording.
    pub fn record(&mut self, floor: FloorNumber, seed: Seed) {
        let Some(simulation) = self.latest.as_ref().map(|trial| trial.simulation.clone()) else {
            return;
        };
        self.recorder = Some(Job::start(move |_| {
            let run = simulation
                .record(floor, seed)
                .map_err(|error| error.to_string())?;
            let folder = tempfile::tempdir()
                .map_err(|error| format!("There is no temporary folder: {error}"))?;
            let file = folder.path().join(format!("{floor}-{seed}.replay"));
            run.recording
                .ok_or("The raid was not recorded.")?
                .save(&file)
                .map_err(|error| error.to_string())?;
            Ok(Replay {
                file,
                _folder: folder,
            })
        }));
    }

    /// A cancelled run is discarded, because partial results would be misleading next to the previous run.
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        let was_cancelled = self.job.as_ref()?.progress.is_cancelled();
        Some(
            match Job::finish(&mut self.job)?
                .map_err(str::to_owned)
                .and_then(|trial| trial)
            {
                Ok(_) if was_cancelled => Ok("The run was cancelled.".to_owned()),
                Ok(trial) => {
                    let Summary { wins, raids, .. } = Summary::of(&trial.runs);
                    (self.previous, self.focus) = (self.latest.replace(trial), None);
                    Ok(format!("The bot won {wins} of {raids} raids."))
                }
                Err(error) => Err(error),
            },
        )
    }
}

/// Opens the replay in the game once it is recorded. Returns `true` if the recording job has just ended.
pub fn show_replay(state: &mut EditorState) -> bool {
    let Some(outcome) = Job::finish(&mut state.balance.recorder) else {
        return false;
    };
    match outcome.map_err(str::to_owned).and_then(|replay| replay) {
        Ok(replay) => {
            state.launch(&["replay", &replay.file.to_string_lossy()]);
            state.balance.replay = Some(replay);
        }
        Err(error) => state.show_error(error),
    }
    true
}
