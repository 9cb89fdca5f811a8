//! Runs the bot's raids on every floor on a background thread.

use crate::job::Job;
use assets::{Assets, DifficultyId, Rarity, SkillDef, SkillId};
use base::FloorNumber;
use lab::{BotRun, Outfit, Simulation, Summary};
use session::bot::Policy;
use shadow_raiders::Project;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, strum_macros::Display)]
pub enum BotGear {
    #[strum(to_string = "Starter gear")]
    Starter,
    /// The gear, fort and session that a campaign has by each floor.
    #[strum(to_string = "Campaign gear and fort")]
    Campaign,
}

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
    pub gear: BotGear,
    /// With starter gear only, as are `rarity` and `level`.
    pub session: u32,
    /// The starter gear is worn at this rarity and level.
    pub rarity: Rarity,
    pub level: u32,
}

impl BotSettings {
    /// With campaign gear this plays a raid on each earlier floor, so call it on a background thread.
    pub fn simulation(
        &self,
        project: Project,
        assets: Arc<Assets>,
        floors: &[FloorNumber],
    ) -> Result<Simulation, String> {
        let mut it = Simulation::new(project, assets, self.policy);
        (it.runs, it.session) = (self.raids, self.session);
        it.allies = self.raiders.saturating_sub(1);
        for piece in &mut it.loadout.0 {
            (piece.rarity, piece.level) = (self.rarity, self.level);
        }
        it.skill = it.assets.skill(self.skill.as_str())?;
        it.difficulty = Some(it.assets.find_difficulty(self.difficulty.as_str())?);
        if self.gear == BotGear::Campaign {
            let provisions = Outfit::CAMPAIGN.provisions(floors, &it.project, &it.assets);
            it.provisions = provisions.map_err(|error| error.to_string())?;
        }
        Ok(it)
    }
}

impl std::fmt::Display for BotSettings {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self {
            skill,
            difficulty,
            policy,
            raids,
            raiders,
            gear,
            session,
            rarity,
            level,
        } = self;
        let party = if *raiders > 1 {
            format!(", a party of {raiders}")
        } else {
            String::new()
        };
        let gear = match gear {
            BotGear::Starter => format!("session {session}, {rarity} gear at level {level}"),
            BotGear::Campaign => "the campaign's gear and fort".to_owned(),
        };
        write!(
            f,
            "{skill} {policy} on {difficulty}, {raids} raids a floor, {gear}{party}"
        )
    }
}

pub struct BotResults {
    pub settings: BotSettings,
    pub simulation: Simulation,
    pub runs: Vec<BotRun>,
    pub floors: BTreeMap<FloorNumber, Summary>,
}

pub struct Balance {
    pub settings: BotSettings,
    pub job: Option<Job<Result<BotResults, String>>>,
    pub latest: Option<BotResults>,
    pub previous: Option<BotResults>,
    /// Narrows the list of deaths to one floor.
    pub focus: Option<FloorNumber>,
}

impl Default for Balance {
    fn default() -> Self {
        let settings = BotSettings {
            skill: SkillDef::PERFECT.into(),
            difficulty: DifficultyId::normal(),
            policy: Policy::Sneak,
            raids: 10,
            raiders: 1,
            gear: BotGear::Starter,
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
        }
    }
}

impl Balance {
    pub fn start(&mut self, project: Project, assets: Arc<Assets>, floors: Vec<FloorNumber>) {
        let settings = self.settings.clone();
        self.job = Some(Job::start(move |progress| {
            let simulation = settings.simulation(project, assets, &floors)?;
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

    pub fn poll(&mut self) -> Option<Result<String, String>> {
        Job::poll(&mut self.job, |trial| {
            let Summary { wins, raids, .. } = Summary::of(&trial.runs);
            (self.previous, self.focus) = (self.latest.replace(trial), None);
            format!("The bot won {wins} of {raids} raids.")
        })
    }
}
