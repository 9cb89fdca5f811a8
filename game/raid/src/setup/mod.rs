//! Everything that decides a raid besides the assets and the intents.

mod fort;
mod gear;
mod oaths;
mod party;
mod sealed;
mod trials;
mod vet;

pub use fort::{Fort, SlotId};
pub(crate) use gear::Stats;
pub use gear::{GearItem, Loadout};
pub(crate) use party::Start;
pub use party::{Kit, Seat};
pub(crate) use sealed::{maybe_infinite, to_data, Checksummed};
pub use vet::InvalidSetup;
pub(crate) use vet::{is_angle, require, up_to, MAX_OF_A_KIND, MAX_THINGS};

use assets::{AbilityId, Assets, BoonId, DifficultyId, EnemyId, NoSuchFloor, OathId, Rung};
use base::{chance::Seed, FloorNumber};
use serde::{Deserialize, Serialize};
use warren::{GenerationError, Warren};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RaidMode {
    /// The haul is kept, and a win advances the ladder.
    Campaign,
    /// Does not change the profile.
    #[default]
    Practice,
    /// Practice that starts in an emptied floor's chamber, with its timber and no corruption.
    Sandbox,
    /// Practice on a map that a tester or a designer has made, with no corruption and danger 1.
    Scenario,
    /// Practice on the floor that `campaign.tutorial` names, with no shrines and no alarm.
    Tutorial,
}

/// A raid about to start, or one that was suspended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RaidSetup {
    pub mode: RaidMode,
    pub warren: Warren,
    /// What the host wears.
    pub loadout: Loadout,
    pub fort: Fort,
    /// The defense session, from 1.
    pub session: u32,
    #[serde(default = "DifficultyId::normal")]
    pub difficulty: DifficultyId,
    /// The host's oaths, which apply on top of the difficulty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub oaths: Vec<OathId>,
    /// The host's lore, which decides the boons that can be offered. With `None`, all can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lore: Option<u32>,
    /// The host's salves.
    pub salves: u32,
    /// The boons that the host begins with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boons: Vec<BoonId>,
    /// The host's ability, in place of the weapon's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ability: Option<AbilityId>,
    /// Up to three more raiders, in the order of their seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allies: Vec<Kit>,
    /// Where each seat begins. Those beyond the list begin at the floor's spawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) starts: Vec<Start>,
    /// Hand-placed actors of kinds that a floor has no list for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) extras: Option<Checksummed>,
    /// The state that a suspended raid resumes from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) snapshot: Option<Checksummed>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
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

    /// Like `practice`, on a floor that is already built.
    pub fn on(assets: &Assets, warren: Warren) -> Self {
        Self {
            mode: RaidMode::Practice,
            warren,
            loadout: Loadout::starter(assets),
            session: 1,
            difficulty: DifficultyId::normal(),
            salves: assets.config.campaign.min_salves,
            ..Default::default()
        }
    }

    /// The tutorial, with starter gear and no fort. `None` if the assets have none.
    pub fn tutorial(assets: &Assets) -> Option<Result<Self, SetupError>> {
        let rung = assets.tutorial()?;
        let set_up = |warren| Self {
            mode: RaidMode::Tutorial,
            ..Self::on(assets, warren)
        };
        let warren = warren::generate(assets, &rung, warren::seed_for(&rung, None));
        Some(warren.map(set_up).map_err(SetupError::from))
    }

    /// The floor that it is on. `None` if the assets no longer have that.
    pub fn rung<'a>(&self, assets: &'a Assets) -> Option<Rung<'a>> {
        match self.mode {
            RaidMode::Tutorial => assets.tutorial(),
            _ => assets.rung(self.warren.floor).ok(),
        }
    }

    /// Whether it resumes a raid, and does not begin one.
    pub fn is_suspended(&self) -> bool {
        self.snapshot.is_some()
    }

    /// Adds a posted creature above the pad, facing away from the pad.
    pub fn post_in_chamber(&mut self, def: EnemyId, assets: &Assets) {
        let brood = assets
            .enemies
            .get(&def)
            .and_then(|it| it.nest.as_ref()?.themes.first().cloned());
        let at = self.warren.chamber.map_or(self.warren.spawn, |it| {
            it.pad.lerp(it.rect.point_at(0.5, 0.0), 0.25)
        });
        self.warren.enemies.push(warren::PlacedEnemy {
            def,
            at,
            facing: -std::f32::consts::FRAC_PI_2,
            posted: true,
            brood,
            ..Default::default()
        });
    }

    /// Removes the floor's creatures, loot, hazards, doors, goals and special rooms, and switches to sandbox mode.
    pub fn into_sandbox(mut self) -> Self {
        self.warren.enemies.clear();
        self.warren.containers.clear();
        self.warren.pickups.clear();
        self.warren.hazards.clear();
        self.warren.fixtures.clear();
        self.warren.goals.clear();
        self.warren.centrepieces.clear();
        self.warren
            .rooms
            .iter_mut()
            .for_each(|it| it.feature = None);
        Self {
            mode: RaidMode::Sandbox,
            ..self
        }
    }
}
