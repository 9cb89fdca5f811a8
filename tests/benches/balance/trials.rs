//! Plays the campaigns and raids that the balance check measures.

use assets::{Assets, BoonId};
use base::{chance::Seed, FloorNumber};
use lab::{BotRun, Ending, Simulation};
use rayon::prelude::*;
use session::bot::{Policy, Variation};
use shadow_raiders::{Project, RaidSetup};
use std::sync::Arc;

pub type BenchResult<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A campaign that is not won within this many raids is given up.
const MOST_RAIDS: u32 = 80;
/// The gap between the first seeds of two campaigns.
const SEEDS_APART: u64 = 1000;

#[derive(Clone)]
pub struct Trials {
    pub simulation: Simulation,
    pub campaigns: u64,
    pub raids: u64,
}

/// A raid of a campaign as it began, whether it was won, and the boons that it ended with.
pub type Attempt = (RaidSetup, bool, Vec<BoonId>);

pub struct Campaign(pub Vec<Attempt>);

impl Campaign {
    pub fn is_won(&self, assets: &Assets) -> bool {
        let top = assets.ladder().last().map(|it| it.number);
        self.0
            .last()
            .is_some_and(|(setup, is_won, _)| Some(setup.warren.floor) == top && *is_won)
    }
}

/// The first raid that each campaign began on `floor`.
pub fn first_attempts(campaigns: &[Campaign], floor: FloorNumber) -> Vec<RaidSetup> {
    let first = |it: &Campaign| Some(it.0.iter().find(|it| it.0.warren.floor == floor)?.0.clone());
    campaigns.iter().filter_map(first).collect()
}

impl Trials {
    pub fn new(project: Project, campaigns: u64, raids: u64) -> BenchResult<Self> {
        let assets = Arc::new(project.load_assets()?);
        let simulation = Simulation::new(project, assets, Policy::Sneak);
        Ok(Self {
            simulation,
            campaigns,
            raids,
        })
    }

    pub fn assets(&self) -> &Assets {
        &self.simulation.assets
    }

    pub fn with_skill(&self, skill: &str, difficulty: &str) -> BenchResult<Self> {
        let mut trials = self.clone();
        trials.simulation.skill = self.assets().skill(skill)?;
        trials.simulation.difficulty = Some(self.assets().find_difficulty(difficulty)?);
        Ok(trials)
    }

    pub fn with_policy(&self, policy: Policy) -> Self {
        let mut trials = self.clone();
        trials.simulation.policy = policy;
        trials
    }

    pub fn with_variation(&self, variation: Variation) -> Self {
        let mut trials = self.clone();
        trials.simulation.variation = variation;
        trials
    }

    /// Makes the hold-out trivial, so that only the way to the chamber counts.
    pub fn without_hold_out(&self) -> Self {
        let mut trials = self.clone();
        let rules = &mut Arc::make_mut(&mut trials.simulation.assets).config.defense;
        (rules.duration, rules.start_threat, rules.growth) = (0.1, 1.0, 1.0);
        trials
    }

    /// With no shrines, so that a raider holds only what the raid began with.
    pub fn without_offers(&self) -> Self {
        let mut trials = self.clone();
        Arc::make_mut(&mut trials.simulation.assets)
            .config
            .boons
            .cards = 0;
        trials
    }

    pub fn campaigns(&self) -> BenchResult<Vec<Campaign>> {
        let play = |index| {
            let mut simulation = self.simulation.clone();
            simulation.seed = Seed(self.simulation.seed.0 + index * SEEDS_APART);
            simulation.runs = MOST_RAIDS;
            let raids = simulation.unsaved_campaign()?.into_iter();
            Ok(Campaign(
                raids
                    .map(|(setup, run)| (setup, run.outcome == Ending::Extracted, run.boons))
                    .collect(),
            ))
        };
        (0..self.campaigns).into_par_iter().map(play).collect()
    }

    /// Plays raids on seeds that no campaign used. They are shared equally among `models`, which give their setup, edited by `change`.
    pub fn raids(
        &self,
        models: &[RaidSetup],
        change: impl Fn(&mut RaidSetup) + Sync,
    ) -> BenchResult<Vec<BotRun>> {
        let first_seed = self.simulation.seed.0 + self.campaigns * SEEDS_APART;
        let play = |index: u64| {
            let model = models
                .get(index as usize * models.len() / self.raids as usize)
                .ok_or("no campaign came that far")?;
            let mut setup = model.clone();
            setup.warren = RaidSetup::practice(
                self.assets(),
                model.warren.floor,
                Some(Seed(first_seed + index)),
            )?
            .warren;
            change(&mut setup);
            Ok(self.simulation.raid(setup)?)
        };
        (0..self.raids).into_par_iter().map(play).collect()
    }
}

/// Makes a raid begin on the pad at full health, with no timber to build from.
pub fn hold_out_only(setup: &mut RaidSetup) {
    let warren = &mut setup.warren;
    warren.enemies.clear();
    warren.containers.clear();
    warren.pickups.clear();
    warren.spawn = warren.chamber.map_or(warren.spawn, |it| it.pad);
}
