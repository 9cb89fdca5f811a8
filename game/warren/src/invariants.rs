//! Properties that every floor must have. The generator enforces reachability, and a seed sweep checks all of them.

use crate::floor::{Centrepiece, Room, Warren};
use crate::watch::WatchMap;
use assets::{Assets, Feature, FixtureKind, GameConfig, RoomKind, Wiring};
use base::grid::{Cell, Footprint, Grid, Tile, Vec2};
use serde::Serialize;
use std::collections::BTreeSet;
use strum_macros::EnumIter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Invariant {
    Reachable,
    ClearOfWalls,
    RoomsApart,
    KindsApart,
    BareNestRooms,
    CountsAsAuthored,
    ExactTimber,
    SafeSpawn,
    OpenWithCover,
    HazardsAvoidable,
    FeaturesAsAuthored,
    TemplatesOnce,
    DoorsOpen,
    UnwatchedRoute,
}

impl Invariant {
    pub fn description(self) -> &'static str {
        match self {
            Self::Reachable => "everything can be reached",
            Self::ClearOfWalls => "nothing is inside a wall",
            Self::RoomsApart => "no rooms merge",
            Self::KindsApart => "no two caches or nests adjoin",
            Self::BareNestRooms => "no container is in a nest room",
            Self::CountsAsAuthored => "counts are as authored",
            Self::ExactTimber => "timber is exactly the budget",
            Self::SafeSpawn => "no creature starts near the spawn",
            Self::OpenWithCover => "a route exists with all cover whole",
            Self::HazardsAvoidable => "no hazard is unavoidable or in a door",
            Self::FeaturesAsAuthored => "special rooms are as authored",
            Self::TemplatesOnce => "no drawn room appears twice",
            Self::DoorsOpen => "each key lies before its lock, and each door opens",
            Self::UnwatchedRoute => "there is a route that no guard watches all the time",
        }
    }

    pub fn holds(self, warren: &Warren, assets: &Assets) -> bool {
        let config = &assets.config;
        let of_kind = |kind| warren.rooms.iter().filter(move |room| room.kind == kind);
        match self {
            // The designer of a map decides these.
            Self::CountsAsAuthored
            | Self::FeaturesAsAuthored
            | Self::SafeSpawn
            | Self::HazardsAvoidable
            | Self::ExactTimber
            | Self::UnwatchedRoute
                if warren.map.is_some() =>
            {
                true
            }
            Self::DoorsOpen => {
                let wiring = Wiring {
                    grid: &warren.grid_with_cover(),
                    start: Cell::at(warren.spawn),
                    fixtures: &warren.fixtures,
                    creatures: &Vec::from_iter(warren.enemies.iter().map(|it| Cell::at(it.at))),
                    assets,
                };
                wiring.faults().is_empty()
            }
            Self::UnwatchedRoute => {
                !warren.shape.unwatched_route
                    || WatchMap::of(warren, assets).least_watched_route().is_some()
            }
            Self::Reachable => all_is_reachable(warren, &warren.grid, config),
            Self::OpenWithCover => all_is_reachable(warren, &warren.grid_with_cover(), config),
            Self::HazardsAvoidable => {
                let mut grid = warren.grid_with_cover();
                let zones = Vec::from_iter(warren.hazards.iter().filter_map(|it| it.zone(assets)));
                zones.iter().for_each(|&it| grid.fill(it, Tile::Wall));
                let mut doors = warren
                    .doors
                    .iter()
                    .copied()
                    .chain(warren.chamber.map(|it| it.shaft));
                doors.all(|door| !zones.iter().any(|it| it.overlaps(door.grown(1))))
                    && all_is_reachable(warren, &grid, config)
            }
            Self::FeaturesAsAuthored => Feature::ALL.iter().all(|&feature| {
                let rooms =
                    Vec::from_iter(warren.rooms.iter().filter(|it| it.feature == Some(feature)));
                let is_as_many = match feature {
                    Feature::Lair => {
                        rooms.len()
                            == usize::from(
                                assets
                                    .rung(warren.floor)
                                    .is_ok_and(|it| it.floor.boss.is_some()),
                            )
                    }
                    _ => warren
                        .shape
                        .rooms_with(feature)
                        .contains(rooms.len() as u32),
                };
                is_as_many
                    && rooms
                        .iter()
                        .all(|it| is_furnished_as(feature, it, warren, assets))
            }),
            Self::TemplatesOnce => {
                BTreeSet::from_iter(warren.templates.values()).len() == warren.templates.len()
            }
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
                    .chain(warren.map.is_none().then_some(warren.spawn_room));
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
                warren.shape.total.contains(warren.counted_rooms())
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

fn is_furnished_as(feature: Feature, room: &Room, warren: &Warren, assets: &Assets) -> bool {
    let creatures = Vec::from_iter(warren.enemies.iter().filter(|it| room.rect.contains(it.at)));
    let centrepiece = warren
        .centrepieces
        .iter()
        .find(|it| room.rect.contains(it.at()));
    room.kind == RoomKind::Plain
        && match (feature, centrepiece) {
            (Feature::Elite, None) => {
                creatures.iter().filter(|it| !it.affixes.is_empty()).count() == 1
            }
            (Feature::Shrine, Some(Centrepiece::Shrine { .. }))
            | (Feature::Survive, Some(Centrepiece::Bell { .. })) => creatures.is_empty(),
            (Feature::Cursed, Some(Centrepiece::Curse { at, .. })) => {
                warren.containers.iter().any(|it| it.at == *at)
            }
            (Feature::Lair, None) => {
                creatures
                    .iter()
                    .filter(|it| {
                        assets
                            .enemies
                            .get(&it.def)
                            .is_some_and(|def| def.boss.is_some())
                    })
                    .count()
                    == 1
            }
            _ => false,
        }
}

/// Everywhere that a raider may want to go.
fn places(warren: &Warren) -> impl Iterator<Item = Vec2> + '_ {
    let pad = warren.chamber.iter().map(|chamber| chamber.pad);
    // A lair or a map is sized to its drawing, so its middle tile may be blocked.
    let rooms = warren
        .rooms
        .iter()
        .filter(|it| it.feature != Some(Feature::Lair) && warren.map.is_none());
    pad.chain(rooms.map(|room| room.rect.middle().centre()))
        .chain(warren.containers.iter().map(|it| it.at))
        .chain(warren.pickups.iter().map(|it| it.at))
        .chain(warren.lamps.iter().map(|it| it.at))
        .chain(warren.enemies.iter().map(|it| it.at))
        .chain(
            warren
                .fixtures
                .iter()
                .filter(|it| !matches!(it.kind, FixtureKind::Zone { .. }))
                .map(|it| it.cell.centre()),
        )
}

/// Every open tile must be reachable, because loot can land and brood can spawn on any of them.
pub(crate) fn all_is_reachable(warren: &Warren, grid: &Grid, config: &GameConfig) -> bool {
    let reached = grid.reachable(warren.spawn);
    let feet = Footprint::friend(config.player.radius * config.movement.wall_clearance);
    reached.count() == grid.open_tiles()
        && places(warren).all(|at| reached.has(Cell::at(at)) && grid.fits(at, feet))
}
