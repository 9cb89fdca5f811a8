//! A generated floor. A raid starts from it, and a suspended raid stores a copy.

use crate::chamber::Chamber;
use assets::{AffixId, Assets, ContainerKind, CurseId, EnemyId, Feature, GameConfig, HazardId};
use assets::{Fixture, FixtureKind, GoalId, LampId, MapId};
use assets::{PickupKind, PropId, Rarity, RoomId, RoomKind, Rooms};
use base::chance::{Digest, Seed};
use base::grid::{Cell, Footprint, Grid, Tile, TileRect, Vec2};
use base::FloorNumber;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Warren {
    pub floor: FloorNumber,
    pub seed: Seed,
    pub grid: Grid,
    pub spawn: Vec2,
    pub spawn_room: TileRect,
    /// Content rooms, in chain order. A lair is the last.
    pub rooms: Vec<Room>,
    /// The door into each of those rooms.
    pub doors: Vec<TileRect>,
    /// Every generated floor has one; a scenario's map has none.
    pub chamber: Option<Chamber>,
    pub containers: Vec<PlacedContainer>,
    pub pickups: Vec<PlacedPickup>,
    pub enemies: Vec<PlacedEnemy>,
    /// Cover. The tiles under it are floor; see [`Self::grid_with_cover`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub props: Vec<PlacedProp>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hazards: Vec<PlacedHazard>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub centrepieces: Vec<Centrepiece>,
    /// Doors, levers, keys and zones. The tiles under doors are floor; see [`Self::grid_at_start`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixtures: Vec<Fixture>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalId>,
    /// There is shadow wherever no light reaches, other than in the lair and the chamber.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_dark: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lamps: Vec<PlacedLamp>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crawlways: Vec<Crawlway>,
    /// The second doorways between neighbouring rooms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub side_doors: Vec<Cell>,
    /// The hand-made map that it was built from. All of that map is then its one room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<MapId>,
    /// The drawn room that was used for each room, by index in [`Self::rooms`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub templates: BTreeMap<usize, RoomId>,
    /// The shape settings that were resolved for this floor.
    #[serde(skip)]
    pub shape: Rooms,
    /// Attempts that were thrown away before this one.
    #[serde(skip)]
    pub rerolls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    #[serde(flatten)]
    pub rect: TileRect,
    pub kind: RoomKind,
    /// Rises with the room's distance from the spawn toward the chamber.
    pub rarity: Rarity,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feature: Option<Feature>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedProp {
    pub def: PropId,
    /// The middle of its tile.
    pub at: Vec2,
    pub breaks: bool,
}

impl PlacedProp {
    /// On the tile that holds `at`.
    pub fn new(def: &PropId, at: Vec2, assets: &Assets) -> Self {
        let breaks = assets.props.get(def).is_some_and(|it| it.breaks.is_some());
        Self {
            def: def.clone(),
            at: Cell::at(at).centre(),
            breaks,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedHazard {
    pub def: HazardId,
    pub at: Vec2,
}

impl PlacedHazard {
    /// The tiles that the hazard endangers. `None` if its def has been removed.
    pub fn zone(&self, assets: &Assets) -> Option<TileRect> {
        Some(assets.hazards.get(&self.def)?.zone(Cell::at(self.at)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedLamp {
    pub def: LampId,
    pub at: Vec2,
}

/// The middles of a tunnel's first and last tiles. The grid has the tiles between.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crawlway {
    pub from: Vec2,
    pub to: Vec2,
}

/// The object that defines a special room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Centrepiece {
    Shrine {
        at: Vec2,
    },
    /// `room` is an index into [`Warren::rooms`], and `guards` are the creatures that the bell may summon.
    Bell {
        at: Vec2,
        room: usize,
        guards: Vec<EnemyId>,
    },
    /// A curse on the container at `at`.
    Curse {
        at: Vec2,
        curse: CurseId,
    },
    /// Blocks one tile of a lair's exit.
    Bars {
        at: Vec2,
    },
}

impl Centrepiece {
    pub fn at(&self) -> Vec2 {
        match *self {
            Self::Shrine { at }
            | Self::Bell { at, .. }
            | Self::Curse { at, .. }
            | Self::Bars { at } => at,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedContainer {
    pub kind: ContainerKind,
    pub at: Vec2,
    pub timber: u32,
    pub rarity: Rarity,
    /// A cache's main chest, which is likely to hold gear.
    pub is_case: bool,
    /// Time to crack it, as a multiple of a chest's.
    pub time_mult: f32,
}

impl PlacedContainer {
    /// A container placed by a designer instead of by the generator.
    pub fn by_hand(kind: ContainerKind, at: Vec2, config: &GameConfig) -> Self {
        let time_mult = match kind {
            ContainerKind::Chest => 1.0,
            ContainerKind::Crate | ContainerKind::Keg => config.rooms.barrel_time,
        };
        Self {
            kind,
            at,
            time_mult,
            ..Default::default()
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedPickup {
    pub kind: PickupKind,
    pub at: Vec2,
    pub amount: u32,
}

/// Creatures that answer each other's call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedEnemy {
    pub def: EnemyId,
    pub at: Vec2,
    pub facing: f32,
    pub pack: Option<PackId>,
    /// The room that it keeps to while calm.
    pub leash: Option<TileRect>,
    /// Keeps its place and facing until something disturbs it.
    pub posted: bool,
    /// For a nest: what it gives birth to.
    pub brood: Option<EnemyId>,
    /// For a nest: the rarity of its loot.
    pub rarity: Rarity,
    /// For brood: the index of its nest in [`Warren::enemies`].
    pub nest: Option<u32>,
    /// The waypoints that it patrols in a loop while calm. Without any, it wanders.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Vec2>,
    /// A creature with any affix is an elite.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub affixes: Vec<AffixId>,
}

pub fn shut_door_tile(opens_for_guards: bool) -> Tile {
    match opens_for_guards {
        true => Tile::GuardDoor,
        false => Tile::Cover,
    }
}

impl Warren {
    /// A map with nothing on it.
    pub fn bare(floor: FloorNumber, seed: Seed, grid: Grid, spawn: Vec2) -> Self {
        Self {
            floor,
            seed,
            grid,
            spawn,
            ..Default::default()
        }
    }

    pub fn digest(&self) -> Digest {
        Digest::of(self)
    }

    /// The tiles as a raid begins on them: with all cover whole, and with its doors.
    pub fn grid_at_start(&self) -> Grid {
        let mut grid = self.grid_with_cover();
        for fixture in &self.fixtures {
            if let FixtureKind::Door {
                starts_open: false,
                opens_for_guards,
            } = fixture.kind
            {
                grid.set(fixture.cell, shut_door_tile(opens_for_guards));
            }
        }
        grid
    }

    /// The tiles with all cover whole, and every door open.
    pub fn grid_with_cover(&self) -> Grid {
        let mut grid = self.grid.clone();
        for prop in &self.props {
            grid.set(
                Cell::at(prop.at),
                if prop.breaks {
                    Tile::FrailCover
                } else {
                    Tile::Cover
                },
            );
        }
        grid
    }

    /// Whether a point is in shadow unless a light reaches it.
    pub fn is_dark_at(&self, at: Vec2) -> bool {
        self.is_dark
            && !self.chamber.is_some_and(|it| it.arena().contains(at))
            && !self.lair().is_some_and(|it| it.contains(at))
    }

    /// The boss's room.
    pub fn lair(&self) -> Option<TileRect> {
        self.rooms
            .last()
            .filter(|it| it.feature == Some(Feature::Lair))
            .map(|it| it.rect)
    }

    /// The number of rooms that count toward the shape's total, which excludes a lair.
    pub fn counted_rooms(&self) -> u32 {
        self.rooms.len() as u32 - u32::from(self.lair().is_some())
    }

    /// The curse on the container at `at`.
    pub fn curse_at(&self, at: Vec2) -> Option<&CurseId> {
        self.centrepieces.iter().find_map(|it| match it {
            Centrepiece::Curse { curse, .. } if it.at() == at => Some(curse),
            _ => None,
        })
    }

    /// Planks on the floor, loose and in crates.
    pub fn timber(&self) -> u32 {
        let piles = self
            .pickups
            .iter()
            .filter(|pickup| pickup.kind == PickupKind::Timber);
        piles
            .map(|pile| pile.amount)
            .chain(self.containers.iter().map(|it| it.timber))
            .sum()
    }

    pub(crate) fn is_near_nest(&self, at: Vec2, reach: f32) -> bool {
        self.enemies
            .iter()
            .any(|enemy| enemy.brood.is_some() && enemy.at.distance(at) < reach)
    }

    /// The `y` below which all is corrupted, `seconds` into a raid; `None` before the front starts.
    pub fn corruption_front(&self, seconds: f32, config: &GameConfig) -> Option<f32> {
        let rules = &config.corruption;
        let (start, stop) = self.corruption_span(config);
        let climbed = (seconds - rules.delay) / config.corruption_climb_time();
        (rules.enabled && climbed >= 0.0).then(|| start + (stop - start) * climbed.min(1.0))
    }

    /// The seconds after which the corruption's front is at `y`.
    pub fn corruption_time(&self, y: f32, config: &GameConfig) -> f32 {
        let (start, stop) = self.corruption_span(config);
        config.corruption.delay
            + ((y - start) / (stop - start)).clamp(0.0, 1.0) * config.corruption_climb_time()
    }

    /// The `y` at which the front starts, and that at which it stops.
    fn corruption_span(&self, config: &GameConfig) -> (f32, f32) {
        let chamber = self.chamber.filter(|_| config.corruption.stop_at_chamber);
        (
            self.grid.bounds().max().y,
            chamber.map_or(0.0, |it| it.rect.max().y),
        )
    }

    /// The waypoints of a short path from the spawn to the pad, including both ends.
    pub fn route(&self) -> Option<Vec<Vec2>> {
        let corners = self.grid_with_cover().route(
            self.spawn,
            self.chamber.as_ref()?.pad,
            Footprint::friend(1.0),
        )?;
        Some([self.spawn].into_iter().chain(corners).collect())
    }
}
