//! Who goes on a raid: one to four raiders, each in a seat and with a kit.

use super::{gear::Loadout, RaidSetup};
use assets::{AbilityId, Assets, BoonId};
use base::chance::{Dice, Stream};
use base::grid::{Cell, Tile, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;
use warren::PlacedEnemy;

/// A raider's place in the party. Intents come in by seat, and reports go out by seat.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// The player whose ladder and fort the raid uses. Every raid has a host.
    #[default]
    Host,
    Second,
    Third,
    Fourth,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::Host, Self::Second, Self::Third, Self::Fourth];
}

/// What one raider brings along.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub loadout: Loadout,
    pub salves: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boons: Vec<BoonId>,
    /// Replaces the weapon's ability.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ability: Option<AbilityId>,
}

impl Kit {
    pub fn new(loadout: Loadout, salves: u32) -> Self {
        Self {
            loadout,
            salves,
            ..Default::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub at: Vec2,
    pub facing: f32,
}

impl RaidSetup {
    /// Adds a raider before the raid begins, and the extra guards for that raider. `None` if the party is full.
    pub fn add_ally(&mut self, kit: Kit, assets: &Assets) -> Option<Seat> {
        let seat = *Seat::ALL.get(self.allies.len() + 1)?;
        self.add_extra_guards(assets.config.party.guards_per_ally, seat, assets);
        self.allies.push(kit);
        Some(seat)
    }

    /// Duplicates some guards onto free adjacent tiles.
    fn add_extra_guards(&mut self, share: f32, seat: Seat, assets: &Assets) {
        let (warren, map) = (&mut self.warren, &assets.config.map);
        let mut dice = Dice::new(
            warren.seed,
            warren.floor,
            Stream::Reinforcements(seat as u32),
        );
        let is_a_guard = |it: &&PlacedEnemy| {
            it.nest.is_none()
                && it.affixes.is_empty()
                && assets
                    .enemies
                    .get(&it.def)
                    .is_some_and(|def| def.can_be_an_elite())
        };
        let mut guards = Vec::from_iter(warren.enemies.iter().filter(is_a_guard).cloned());
        // The guards that were added for earlier allies do not count.
        let count =
            dice.round(share * guards.len() as f32 / (1.0 + share * self.allies.len() as f32));
        dice.shuffle(&mut guards);
        let mut ground = warren.grid_with_cover();
        for door in warren.fixtures.iter().filter(|it| it.is_a_door()) {
            ground.set(door.cell, Tile::Wall);
        }
        warren
            .hazards
            .iter()
            .filter_map(|it| it.zone(assets))
            .for_each(|it| ground.fill(it, Tile::Wall));
        warren
            .enemies
            .iter()
            .map(|it| it.at)
            .chain(warren.containers.iter().map(|it| it.at))
            .for_each(|at| ground.set(Cell::at(at), Tile::Wall));
        let twin_of = |guard: PlacedEnemy| {
            let is_free = |it: &Cell| {
                !ground.is_wall(*it)
                    && guard.leash.is_none_or(|room| room.has(*it))
                    && it.centre().distance(warren.spawn)
                        >= map.spawn_safe * map.creature_safe_share
            };
            let cell = Cell::at(guard.at).around(1).cells().find(is_free)?;
            ground.set(cell, Tile::Wall);
            Some(PlacedEnemy {
                at: cell.centre(),
                ..guard
            })
        };
        let twins = Vec::from_iter(guards.into_iter().filter_map(twin_of).take(count as usize));
        warren.enemies.extend(twins);
    }

    /// Every seat that is taken, the host's first.
    pub fn party(&self) -> impl Iterator<Item = (Seat, Kit)> + '_ {
        let host = Kit {
            boons: self.boons.clone(),
            ability: self.ability.clone(),
            ..Kit::new(self.loadout.clone(), self.salves)
        };
        Seat::ALL
            .into_iter()
            .zip([host].into_iter().chain(self.allies.iter().cloned()))
    }

    pub fn kit_of(&self, seat: Seat) -> Kit {
        self.party()
            .nth(seat as usize)
            .map(|it| it.1)
            .unwrap_or_default()
    }

    pub(crate) fn start_of(&self, seat: Seat) -> Start {
        let at_spawn = Start {
            at: self.warren.spawn,
            facing: -FRAC_PI_2,
        };
        self.starts.get(seat as usize).copied().unwrap_or(at_spawn)
    }
}
