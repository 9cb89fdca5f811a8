//! What every floor promises. The generator enforces reachability; a sweep checks them all.

use super::{RoomKind, Warren};
use crate::assets::{Assets, GameConfig};
use crate::grid::{Cell, Footprint, Vec2};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Invariant {
    Reachable,
    ClearOfWalls,
    RoomsApart,
    KindsApart,
    BareNestRooms,
    CountsAsAuthored,
    ExactTimber,
    SafeSpawn,
}

impl Invariant {
    pub const ALL: &'static [Self] = &[
        Self::Reachable,
        Self::ClearOfWalls,
        Self::RoomsApart,
        Self::KindsApart,
        Self::BareNestRooms,
        Self::CountsAsAuthored,
        Self::ExactTimber,
        Self::SafeSpawn,
    ];

    pub fn promise(self) -> &'static str {
        match self {
            Self::Reachable => "everything can be reached",
            Self::ClearOfWalls => "nothing is inside a wall",
            Self::RoomsApart => "no rooms merge",
            Self::KindsApart => "no two caches or nests adjoin",
            Self::BareNestRooms => "no container is in a nest room",
            Self::CountsAsAuthored => "counts are as authored",
            Self::ExactTimber => "timber is exactly the budget",
            Self::SafeSpawn => "no creature starts near the spawn",
        }
    }

    pub fn holds(self, warren: &Warren, assets: &Assets) -> bool {
        let config = &assets.config;
        let of_kind = |kind| warren.rooms.iter().filter(move |room| room.kind == kind);
        match self {
            Self::Reachable => all_is_reachable(warren, config),
            Self::ClearOfWalls => {
                let feet = |id| {
                    Footprint::foe(
                        assets.enemies.get(id).map_or(0.0, |def| def.radius)
                            * config.movement.wall_clearance,
                    )
                };
                places(warren).all(|at| !warren.grid.is_wall(Cell::at(at)))
                    && warren
                        .enemies
                        .iter()
                        .all(|enemy| warren.grid.fits(enemy.at, feet(&enemy.def)))
            }
            Self::RoomsApart => {
                let fixed = warren
                    .chamber
                    .iter()
                    .map(|chamber| chamber.arena())
                    .chain([warren.spawn_room]);
                let all: Vec<_> = warren
                    .rooms
                    .iter()
                    .map(|room| room.rect)
                    .chain(fixed)
                    .collect();
                all.iter().enumerate().all(|(index, rect)| {
                    !all[..index]
                        .iter()
                        .any(|other| other.grown(1).overlaps(*rect))
                })
            }
            Self::KindsApart => warren
                .rooms
                .windows(2)
                .all(|pair| pair[0].kind == RoomKind::Plain || pair[0].kind != pair[1].kind),
            Self::BareNestRooms => !of_kind(RoomKind::Nest)
                .any(|room| warren.containers.iter().any(|it| room.rect.contains(it.at))),
            Self::CountsAsAuthored => {
                let nests = warren
                    .enemies
                    .iter()
                    .filter(|enemy| enemy.brood.is_some())
                    .count();
                let cases = warren.containers.iter().filter(|it| it.is_case).count();
                warren.shape.total.contains(warren.rooms.len() as u32)
                    && warren.shape.nests.contains(nests as u32)
                    && warren.shape.loot.contains(cases as u32)
                    && (nests, cases)
                        == (
                            of_kind(RoomKind::Nest).count(),
                            of_kind(RoomKind::Loot).count(),
                        )
            }
            Self::ExactTimber => warren.timber() == config.defense.timber_budget,
            Self::SafeSpawn => {
                let safe = config.map.spawn_safe * config.map.creature_safe_share;
                warren
                    .enemies
                    .iter()
                    .all(|enemy| enemy.at.distance(warren.spawn) >= safe)
            }
        }
    }
}

/// Everywhere that a raider may want to go.
fn places(warren: &Warren) -> impl Iterator<Item = Vec2> + '_ {
    let pad = warren.chamber.iter().map(|chamber| chamber.pad);
    pad.chain(warren.rooms.iter().map(|room| room.rect.middle().centre()))
        .chain(warren.containers.iter().map(|it| it.at))
        .chain(warren.pickups.iter().map(|it| it.at))
        .chain(warren.enemies.iter().map(|it| it.at))
}

/// Sealed pockets count too: loot can spill and brood can be born on any open tile.
pub(super) fn all_is_reachable(warren: &Warren, config: &GameConfig) -> bool {
    let reached = warren.grid.reachable(warren.spawn);
    let feet = Footprint::friend(config.player.radius * config.movement.wall_clearance);
    reached.count() == warren.grid.open_tiles()
        && places(warren).all(|at| reached.has(Cell::at(at)) && warren.grid.fits(at, feet))
}
