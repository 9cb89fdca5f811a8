//! The result of each bot raid, and statistics over many.

use super::places::{Place, RaidTime, Spot, Trail, Visit};
use crate::distribution::Distribution;
use assets::{BoonId, DifficultyId};
use base::chance::{Digest, Seed};
use base::{grid::Vec2, FloorNumber};
use serde::Serialize;
use session::replay::Recording;
use shadow_raiders::{EventKind, GoalResult, Outcome, Raid, RaidEvent, RaidReport, Raider};
use shadow_raiders::{Seat, StealthGrade, Viewpoint, DT};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Extracted,
    Died,
    /// The raid had not ended after a quarter of an hour.
    Stuck,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BotRun {
    pub floor: FloorNumber,
    pub seed: Seed,
    pub session: u32,
    pub difficulty: DifficultyId,
    pub power: u32,
    pub outcome: Ending,
    pub killer: Option<String>,
    /// In pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub died_at: Option<Vec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub died_in: Option<Place>,
    pub seconds: f32,
    pub damage_taken: f32,
    /// Equals `damage_taken` if the chamber was never reached.
    pub damage_before_chamber: f32,
    pub damage_by_source: BTreeMap<String, f32>,
    pub timber_found: u32,
    pub kills: u32,
    pub backstabs: u32,
    /// How often a creature caught sight of the raider.
    pub times_spotted: u32,
    /// `None` unless extracted.
    pub grade: Option<StealthGrade>,
    pub merciful: bool,
    /// The alarm's level at the end.
    pub alarm: u32,
    /// The most wave mobs that were alive at once.
    pub most_mobs: u32,
    /// How often one of the party revived another.
    pub revives: u32,
    /// The fight with the floor's boss, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<BossFight>,
    /// In the order taken.
    pub boons: Vec<BoonId>,
    pub offers: Vec<Vec<BoonId>>,
    /// Damage dealt to enemies, by the boon or ability that dealt it.
    pub damage_dealt_by: BTreeMap<String, f32>,
    /// What was banked, so 0 unless extracted.
    pub gold: u32,
    pub blueprints: u32,
    pub gear: u32,
    pub goals: Vec<GoalResult>,
    pub digest: Digest,
    #[serde(skip)]
    pub recording: Option<Recording>,
    #[serde(skip)]
    pub trail: Trail,
    #[serde(skip)]
    pub visits: BTreeMap<Place, Visit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct BossFight {
    pub is_won: bool,
    /// The total time for which the boss was fighting.
    pub seconds: f32,
}

/// Statistics that `RaidReport` lacks, counted from each tick's events.
#[derive(Clone, Default)]
pub(super) struct EventCounts {
    /// By seat.
    trails: [Trail; Seat::ALL.len()],
    times_spotted: u32,
    most_mobs: u32,
    revives: u32,
    boss: Option<BossFight>,
    is_fight_on: bool,
}

impl EventCounts {
    /// Call after each tick.
    pub fn count_events(&mut self, raid: &Raid, events: &[RaidEvent]) {
        let spot = |it: &Raider| Spot {
            seconds: raid.seconds(),
            at: it.body.at,
        };
        if raid.ticks().is_multiple_of(Trail::STEP_TICKS) {
            for raider in raid.raiders().filter(|it| it.body.is_alive()) {
                self.trails[raider.seat as usize].steps.push(spot(raider));
            }
        }
        self.most_mobs = self.most_mobs.max(raid.wave_mobs_alive() as u32);
        for event in events {
            match event.what {
                EventKind::Spotted => {
                    self.times_spotted += 1;
                    let gap = |it: &Raider| it.body.at.distance(event.at);
                    if let Some(nearest) = raid.raiders().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
                        self.trails[nearest.seat as usize]
                            .sightings
                            .push(spot(nearest));
                    }
                }
                EventKind::Died | EventKind::Downed => {
                    if let Some(raider) = raid.actor::<Raider>(event.who) {
                        self.trails[raider.seat as usize].fall = Some(spot(raider));
                    }
                }
                EventKind::Revived { .. } => self.revives += 1,
                EventKind::BossWoke => self.is_fight_on = true,
                EventKind::BossCalmed => self.is_fight_on = false,
                EventKind::BossFell => {
                    (self.boss.get_or_insert_default().is_won, self.is_fight_on) = (true, false)
                }
                _ => {}
            }
        }
        if self.is_fight_on {
            self.boss.get_or_insert_default().seconds += DT;
        }
    }
}

impl BotRun {
    /// Where and when the raider fell, if the raid ended in a death.
    pub fn death(&self) -> Option<Spot> {
        self.trail.fall.filter(|_| self.outcome == Ending::Died)
    }

    pub fn time(&self, seconds: f32) -> RaidTime {
        RaidTime {
            floor: self.floor,
            seed: self.seed,
            seconds,
        }
    }

    pub(super) fn of(
        raid: &Viewpoint,
        report: &RaidReport,
        EventCounts {
            times_spotted,
            revives,
            most_mobs,
            boss,
            mut trails,
            ..
        }: EventCounts,
        recording: Option<Recording>,
    ) -> Self {
        let (outcome, killer) = match &report.outcome {
            Outcome::Extracted(_) => (Ending::Extracted, None),
            Outcome::Died { killer } => (Ending::Died, Some(killer.clone())),
            Outcome::Abandoned => (Ending::Stuck, None),
        };
        let (tally, setup) = (&report.tally, raid.setup());
        let banked = if outcome == Ending::Extracted {
            report.haul.clone()
        } else {
            Default::default()
        };
        let trail = std::mem::take(&mut trails[raid.viewer().seat as usize]);
        let last_place = trail.fall.map_or(raid.viewer().body.at, |it| it.at);
        let died_at = (outcome == Ending::Died).then_some(last_place);
        Self {
            died_at,
            died_in: died_at.map(|at| Place::of(at, raid.warren())),
            visits: trail.visits(raid.warren()),
            trail,
            floor: report.floor,
            seed: report.seed,
            session: setup.session,
            difficulty: setup.difficulty.clone(),
            power: setup.loadout.power(raid.assets()),
            outcome,
            killer,
            seconds: report.seconds,
            damage_taken: tally.damage_taken(),
            damage_before_chamber: tally.damage_before_chamber.unwrap_or(tally.damage_taken()),
            damage_by_source: tally.damage.clone(),
            timber_found: tally.timber_found,
            kills: tally.kills,
            backstabs: tally.backstabs,
            grade: report.stealth.grade,
            merciful: report.stealth.is_merciful,
            alarm: report.stealth.alarm,
            most_mobs,
            times_spotted,
            revives,
            boss,
            boons: tally.boons.clone(),
            offers: tally.offers.clone(),
            damage_dealt_by: tally.dealt.clone(),
            gold: banked.gold,
            blueprints: banked.blueprints,
            gear: banked.gear.len() as u32,
            goals: report.goals.clone(),
            digest: raid.digest(),
            recording,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub raids: u32,
    pub wins: u32,
    pub stuck: u32,
    pub win_rate: f32,
    /// Wilson's 95% confidence interval, which stays accurate near 0 and 1.
    pub win_rate_interval: [f32; 2],
    pub seconds: Distribution,
    pub damage_taken: Distribution,
    pub damage_before_chamber: Distribution,
    pub timber_found: Distribution,
    pub gold: Distribution,
    pub blueprints: Distribution,
    /// Mean health lost in a raid, by source.
    pub damage_by_source: BTreeMap<String, f32>,
    pub causes_of_death: BTreeMap<String, u32>,
}

impl Summary {
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a BotRun>) -> Self {
        let runs: Vec<_> = runs.into_iter().collect();
        let count = |ending| runs.iter().filter(|run| run.outcome == ending).count() as u32;
        let spread =
            |figure: fn(&BotRun) -> f32| Distribution::of(runs.iter().map(|run| figure(run)));
        let (raids, wins) = (runs.len() as u32, count(Ending::Extracted));
        let mut summary = Self {
            raids,
            wins,
            stuck: count(Ending::Stuck),
            win_rate: wins as f32 / raids.max(1) as f32,
            win_rate_interval: wilson(wins, raids),
            seconds: spread(|run| run.seconds),
            damage_taken: spread(|run| run.damage_taken),
            damage_before_chamber: spread(|run| run.damage_before_chamber),
            timber_found: spread(|run| run.timber_found as f32),
            gold: spread(|run| run.gold as f32),
            blueprints: spread(|run| run.blueprints as f32),
            ..Default::default()
        };
        for (source, damage) in runs.iter().flat_map(|run| &run.damage_by_source) {
            *summary.damage_by_source.entry(source.clone()).or_default() += damage / raids as f32;
        }
        for killer in runs.iter().filter_map(|run| run.killer.clone()) {
            *summary.causes_of_death.entry(killer).or_default() += 1;
        }
        summary
    }
}

/// The 95% confidence interval of a share, by Wilson's method.
pub fn wilson(wins: u32, raids: u32) -> [f32; 2] {
    const Z: f32 = 1.96;
    let (wins, raids) = (wins as f32, raids as f32);
    let spread = Z * (wins * (raids - wins) / raids.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread]
        .map(|spread| ((wins + Z * Z / 2.0 + spread) / (raids + Z * Z)).clamp(0.0, 1.0))
}
