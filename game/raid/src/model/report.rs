//! What a raid yields: items, the haul they add up to, and the report at its end.

use super::grade::StealthResult;
use crate::setup::{Fort, GearItem, RaidMode};
use assets::{BoonId, CurseId, GoalId};
use base::{chance::Seed, FloorNumber};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Something that can lie on the ground.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Timber(u32),
    Coins(u32),
    Blueprints(u32),
    #[default]
    Salve,
    Gear(GearItem),
}

/// The loot that a win keeps and a death loses. It excludes timber.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    pub gold: u32,
    pub blueprints: u32,
    pub gear: Vec<GearItem>,
}

impl Haul {
    /// Timber and salves are no part of a haul, so they add nothing.
    pub(crate) fn add(&mut self, item: &Item) {
        match item {
            Item::Coins(gold) => self.gold = self.gold.saturating_add(*gold),
            Item::Blueprints(count) => self.blueprints = self.blueprints.saturating_add(*count),
            Item::Gear(gear) => self.gear.push(gear.clone()),
            Item::Timber(_) | Item::Salve => {}
        }
    }
}

/// A raider's running statistics.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub kills: u32,
    pub backstabs: u32,
    /// Bosses killed.
    pub bosses: u32,
    pub timber_found: u32,
    /// Health lost, by the attacker's name.
    pub damage: BTreeMap<String, f32>,
    /// Health lost before first entering the chamber; `None` until then.
    pub damage_before_chamber: Option<f32>,
    /// In the order that they were taken.
    pub boons: Vec<BoonId>,
    pub offers: Vec<Vec<BoonId>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub curses: Vec<CurseId>,
    /// Damage dealt, by the id of the boon or ability that dealt it.
    pub dealt: BTreeMap<String, f32>,
}

impl Tally {
    pub fn damage_taken(&self) -> f32 {
        self.damage.values().fold(0.0, |sum, damage| sum + damage)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    /// The only exit that advances the defense session.
    Spikes,
    Portal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Extracted(Exit),
    Died {
        /// The name of what dealt the last blow.
        killer: String,
    },
    /// Counts as a death.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaidReport {
    pub floor: FloorNumber,
    pub seed: Seed,
    pub mode: RaidMode,
    pub outcome: Outcome,
    pub seconds: f32,
    pub haul: Haul,
    /// The fort as it was left; levels are kept whatever the outcome.
    pub fort: Fort,
    /// Salves not drunk.
    pub salves: u32,
    pub tally: Tally,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalResult>,
    #[serde(default)]
    pub stealth: StealthResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalResult {
    pub id: GoalId,
    pub met: bool,
    /// The reward. If the goal is met, the haul includes it.
    pub gold: u32,
    pub blueprints: u32,
}
