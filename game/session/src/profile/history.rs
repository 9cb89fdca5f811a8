//! The history of past raids: one record per raid, and the campaign's totals.

use assets::{Assets, BoonId, DifficultyId, FloorId, OathId};
use base::{chance::Seed, FloorNumber};
use serde::{Deserialize, Serialize};
use shadow_raiders::{Outcome, RaidMode, RaidReport};

/// One line of the history. The haul is what was carried, whether or not it was banked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaidRecord {
    /// The floor's current number, or its number when it was last on the ladder.
    pub floor: FloorNumber,
    /// `None` if an old save stored only a floor number, and no ladder since has had that number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor_id: Option<FloorId>,
    pub seed: Seed,
    pub mode: RaidMode,
    #[serde(default = "DifficultyId::normal")]
    pub difficulty: DifficultyId,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub oaths: Vec<OathId>,
    pub outcome: Outcome,
    pub seconds: u32,
    pub kills: u32,
    pub gold: u32,
    pub blueprints: u32,
    pub gear: u32,
    #[serde(default)]
    pub boons: Vec<BoonId>,
    /// The file name of the raid's recording. The file may have been deleted to make room for newer ones.
    pub recording: Option<String>,
}

impl RaidRecord {
    /// Whether [`Self::floor`] still refers to the floor that the raid was played on.
    pub fn floor_exists(&self, assets: &Assets) -> bool {
        (assets.rung(self.floor)).is_ok_and(|rung| Some(rung.id) == self.floor_id.as_ref())
    }

    pub(super) fn of(report: &RaidReport) -> Self {
        Self {
            floor: report.floor,
            floor_id: None,
            seed: report.seed,
            mode: report.mode,
            difficulty: DifficultyId::normal(),
            oaths: Vec::new(),
            outcome: report.outcome.clone(),
            seconds: report.seconds.round() as u32,
            kills: report.tally.kills,
            gold: report.haul.gold,
            blueprints: report.haul.blueprints,
            gear: report.haul.gear.len() as u32,
            boons: report.tally.boons.clone(),
            recording: None,
        }
    }
}

/// Totals over every campaign raid. Gold, blueprints and gear count only when banked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub raids: u32,
    pub wins: u32,
    pub deaths: u32,
    pub seconds: u32,
    pub kills: u32,
    pub backstabs: u32,
    pub gold: u32,
    pub blueprints: u32,
    pub gear: u32,
}

impl Totals {
    pub(super) fn add(&mut self, report: &RaidReport) {
        let raid = RaidRecord::of(report);
        let won = u32::from(matches!(raid.outcome, Outcome::Extracted(_)));
        for (total, more) in [
            (&mut self.raids, 1),
            (&mut self.wins, won),
            (&mut self.deaths, 1 - won),
            (&mut self.seconds, raid.seconds),
            (&mut self.kills, raid.kills),
            (&mut self.backstabs, report.tally.backstabs),
            (&mut self.gold, won * raid.gold),
            (&mut self.blueprints, won * raid.blueprints),
            (&mut self.gear, won * raid.gear),
        ] {
            *total = total.saturating_add(more);
        }
    }
}
