//! The types of save format 1. Do not change them: new rule state belongs only in its script.

use crate::model::{Haul, Item, Phase, Tally};
use crate::setup::{InvalidSetup, SlotId};
use crate::{scripts::Packet, snapshot::FloorKey};
use assets::EnemyId;
use base::grid::{Footprint, TileSet, Vec2};
use serde::Deserialize;
use warren::{Side, Warren};

/// How a suspended raid differs from its generated floor.
#[derive(Debug, Deserialize)]
pub(super) struct Delta {
    pub key: FloorKey,
    pub ticks: u32,
    /// Seconds that the corruption has been running.
    pub corruption_clock: f32,
    pub raider: RaiderDelta,
    /// One for each of the floor's enemies; `None` is dead.
    pub enemies: Vec<Option<CreatureDelta>>,
    /// Brood born since the raid began.
    pub brood: Vec<BroodDelta>,
    /// One for each of the floor's containers.
    pub opened: Vec<bool>,
    /// The index and the progress, from 0 to 1, of each container that is partly opened.
    #[serde(default)]
    pub cracks: Vec<(usize, f32)>,
    /// All that lies on the ground, the floor's own pickups included.
    pub ground: Vec<(Vec2, Item)>,
    pub defense: DefenseDelta,
}

#[derive(Debug, Deserialize)]
pub(super) struct RaiderDelta {
    pub at: Vec2,
    pub facing: f32,
    pub hp: f32,
    pub ammo: u32,
    pub salves: u32,
    pub timber: u32,
    pub haul: Haul,
    pub tally: Tally,
    /// One bit per tile.
    pub explored: Vec<u8>,
    /// For a raid suspended between the last blow and the result card.
    #[serde(default)]
    pub killer: String,
}

#[derive(Debug, Deserialize)]
pub(super) struct CreatureDelta {
    pub at: Vec2,
    pub facing: f32,
    /// Share of its full health.
    pub health: f32,
    /// For a nest: 1 once woken.
    pub alert: f32,
    /// Where it last saw the raider. Saved so that quitting does not end a chase.
    pub last_seen: Option<Vec2>,
    /// For a nest: seconds to its next birth.
    pub next_birth: f32,
}

#[derive(Debug, Deserialize)]
pub(super) struct BroodDelta {
    /// The index of its nest among the floor's enemies.
    pub nest: u32,
    pub creature: CreatureDelta,
}

#[derive(Debug, Deserialize)]
pub(super) struct DefenseDelta {
    pub phase: Phase,
    /// The packets of mobs that have not spawned yet.
    pub packets: Vec<Packet>,
    /// Share of full health, for each damaged building. 0 means destroyed.
    pub damaged: Vec<(SlotId, f32)>,
    pub mobs: Vec<WaveMobDelta>,
    pub infantry: Vec<InfantryDelta>,
    /// Seconds until the next arrow or soldier, for each building that is on cooldown.
    #[serde(default)]
    pub cooldowns: Vec<(SlotId, f32)>,
}

#[derive(Debug, Deserialize)]
pub(super) struct WaveMobDelta {
    pub def: EnemyId,
    pub at: Vec2,
    pub hp: f32,
    pub door: Side,
}

#[derive(Debug, Deserialize)]
pub(super) struct InfantryDelta {
    pub barracks: SlotId,
    pub at: Vec2,
    pub hp: f32,
}

impl Delta {
    /// Checks that this delta belongs to `warren`. A delta that fails is discarded.
    pub fn fits(&self, warren: &Warren) -> Result<(), InvalidSetup> {
        let is_nest = |index: u32| {
            warren
                .enemies
                .get(index as usize)
                .is_some_and(|it| it.brood.is_some())
        };
        let creatures = || {
            self.enemies
                .iter()
                .flatten()
                .chain(self.brood.iter().map(|it| &it.creature))
        };
        let mut places = creatures()
            .flat_map(|it| [Some(it.at), it.last_seen].into_iter().flatten())
            .chain(self.ground.iter().map(|(at, _)| *at))
            .chain(self.defense.mobs.iter().map(|it| it.at))
            .chain(self.defense.infantry.iter().map(|it| it.at))
            .chain([self.raider.at]);
        let checks = [
            (
                self.key == FloorKey::of(warren),
                "it was saved on another floor",
            ),
            (
                self.enemies.len() == warren.enemies.len(),
                "it lists another number of creatures",
            ),
            (
                self.opened.len() == warren.containers.len(),
                "it lists another number of containers",
            ),
            (
                TileSet::from_bits(&warren.grid, &self.raider.explored).is_some(),
                "its map has another size",
            ),
            (
                self.brood.iter().all(|brood| is_nest(brood.nest)),
                "it has brood without a nest",
            ),
            (
                places.all(|at| at.is_finite() && warren.grid.fits(at, Footprint::friend(0.0))),
                "something stands inside a wall",
            ),
        ];
        (checks.into_iter()).try_for_each(|(holds, why)| crate::setup::require(holds, why))
    }
}
