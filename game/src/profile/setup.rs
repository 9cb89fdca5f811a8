//! Everything that decides a raid besides the assets and the intents.

use super::{Delta, Fort, Loadout};
use crate::assets::{Assets, FloorNumber, NoSuchFloor};
use crate::chance::Seed;
use crate::warren::{self, GenerationError, Warren};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RaidMode {
    /// Banks its haul and climbs the ladder.
    Campaign,
    /// Leaves the profile alone.
    #[default]
    Practice,
    /// Practice that starts in an emptied floor's chamber, with its timber and no corruption.
    Sandbox,
    /// Practice on a tester's map, with no corruption and danger 1.
    Scenario,
}

/// A raid about to start or, with a `delta`, one that was suspended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RaidSetup {
    pub mode: RaidMode,
    pub warren: Warren,
    pub loadout: Loadout,
    pub fort: Fort,
    /// The defense session, from 1.
    pub session: u32,
    pub salves: u32,
    /// What has happened to the floor so far.
    pub delta: Option<Delta>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error(transparent)]
    Floor(#[from] NoSuchFloor),
    #[error(transparent)]
    Generation(#[from] GenerationError),
}

impl RaidSetup {
    /// A practice raid on a generated floor, with starter gear and no fort, at session 1.
    pub fn practice(
        assets: &Assets,
        floor: FloorNumber,
        seed: Option<Seed>,
    ) -> Result<Self, SetupError> {
        let rung = assets.rung(floor)?;
        let warren = warren::generate(assets, &rung, warren::seed_for(&rung, seed))?;
        Ok(Self::on(assets, warren))
    }

    /// The same, on a floor that is already built.
    pub fn on(assets: &Assets, warren: Warren) -> Self {
        Self {
            mode: RaidMode::Practice,
            warren,
            loadout: Loadout::starter(assets),
            fort: Fort::default(),
            session: 1,
            salves: assets.config.campaign.min_salves,
            delta: None,
        }
    }

    /// Turns this into a sandbox.
    pub fn into_sandbox(mut self) -> Self {
        self.warren.enemies.clear();
        self.warren.containers.clear();
        self.warren.pickups.clear();
        Self {
            mode: RaidMode::Sandbox,
            ..self
        }
    }
}
