//! Which tiles of a floor its calm guards watch, and for how much of the time.

use crate::floor::{PlacedEnemy, Warren};
use assets::{Assets, EnemyDef};
use base::grid::{bearing, steps, Cell, Cone, Grid, Tile, TileRect, Vec2, STRAIGHT, TILE};
use pathfinding::prelude::dijkstra;
use std::collections::BTreeMap;

/// The least-watched route takes a detour of this many tiles to avoid one that is watched all the time.
const DETOUR: f32 = 100.0;

/// The light of a floor's lamps, as a raid begins.
pub struct Lamplight<'a> {
    warren: &'a Warren,
    assets: &'a Assets,
    /// The floor's tiles, with its cover.
    grid: Grid,
}

impl<'a> Lamplight<'a> {
    pub fn of(warren: &'a Warren, assets: &'a Assets) -> Self {
        Self {
            warren,
            assets,
            grid: warren.grid_with_cover(),
        }
    }

    /// The area that each lamp lights.
    pub fn pools(&self) -> impl Iterator<Item = Cone> + '_ {
        (self.warren.lamps.iter()).filter_map(|it| {
            Some(Cone::all_round(
                it.at,
                self.assets.lamps.get(&it.def)?.radius,
            ))
        })
    }

    pub fn is_in_shadow(&self, at: Vec2) -> bool {
        self.warren.is_dark_at(at) && !self.pools().any(|it| it.covers(&self.grid, at))
    }

    /// The tiles in whose middle a calm creature with this cone would see a raider.
    fn seen_from(&'a self, cone: Cone, def: &'a EnemyDef) -> impl Iterator<Item = Cell> + 'a {
        let config = &self.assets.config;
        let is_seen = move |cell: &Cell| {
            let (at, tile) = (cell.centre(), self.grid.tile(*cell));
            let is_within = |share: f32| at.distance(cone.at) <= cone.range * share;
            cone.covers(&self.grid, at)
                && (tile != Tile::Bush
                    || def.sees_into_bushes
                    || is_within(config.stealth.bush_detect_mult))
                && (is_within(config.light.shadow_share(def, false))
                    || def.light.is_some_and(|it| at.distance(cone.at) <= it)
                    || !self.is_in_shadow(at))
        };
        Cell::at(cone.at)
            .around((cone.range / TILE) as i32 + 1)
            .cells()
            .filter(is_seen)
    }

    /// Every creature but nests and bosses.
    fn guards(&self) -> impl Iterator<Item = (&'a PlacedEnemy, &'a EnemyDef)> {
        let assets = self.assets;
        let all = (self.warren.enemies.iter())
            .filter_map(|it| Some((it, &**assets.enemies.get(&it.def)?)));
        all.filter(|(_, def)| def.nest.is_none() && def.boss.is_none())
    }
}

fn keeps_its_place(guard: &PlacedEnemy, def: &EnemyDef) -> bool {
    guard.posted || def.stationary
}

/// Whether the guard's cone never moves and never closes.
fn always_watches(guard: &PlacedEnemy, def: &EnemyDef) -> bool {
    keeps_its_place(guard, def) && (def.sweep == 0.0 || def.vis_a >= 360.0) && def.doze.is_none()
}

fn cone_of(def: &EnemyDef, at: Vec2, facing: f32) -> Cone {
    Cone::of_degrees(at, facing, def.vis_a, def.vis_r)
}

/// The quick form of [`WatchMap::least_watched_route`], for the generator.
pub(crate) fn has_an_unwatched_route(warren: &Warren, assets: &Assets) -> bool {
    let light = Lamplight::of(warren, assets);
    let mut watchers = light
        .guards()
        .filter(|(guard, def)| always_watches(guard, def))
        .peekable();
    let Some(chamber) = warren.chamber.filter(|_| watchers.peek().is_some()) else {
        return true;
    };
    let mut unwatched = light.grid.clone();
    for (guard, def) in watchers {
        (light.seen_from(cone_of(def, guard.at, guard.facing), def))
            .for_each(|it| unwatched.set(it, Tile::Wall));
    }
    unwatched.reachable(warren.spawn).has(Cell::at(chamber.pad))
}

/// How many rooms with creatures a raider can get past without entering them.
pub fn bypassed_rooms(warren: &Warren) -> usize {
    let grid = warren.grid_with_cover();
    let can_be_bypassed = |room: &TileRect| {
        let mut without = grid.clone();
        without.fill(*room, Tile::Wall);
        warren
            .chamber
            .is_some_and(|it| without.reachable(warren.spawn).has(Cell::at(it.pad)))
    };
    let rooms = warren.rooms.iter().map(|it| it.rect);
    rooms
        .filter(|room| warren.enemies.iter().any(|it| room.contains(it.at)))
        .filter(can_be_bypassed)
        .count()
}

/// For each tile, the share of the time for which a raider who stood on it would be seen.
///
/// It is an estimate: a guard counts as evenly spread along its round, or over its room if it wanders.
pub struct WatchMap<'a> {
    light: Lamplight<'a>,
    shares: BTreeMap<Cell, f32>,
}

impl<'a> WatchMap<'a> {
    pub fn of(warren: &'a Warren, assets: &'a Assets) -> Self {
        /// A tile counts as watched all the time only if one guard never takes its eyes off it.
        const NEARLY_ALWAYS: f32 = 0.99;
        let light = Lamplight::of(warren, assets);
        let mut shares = BTreeMap::<Cell, f32>::new();
        for (guard, def) in light.guards() {
            let (cones, share_of_each) = poses(guard, def, &light.grid);
            let mut own = BTreeMap::<Cell, f32>::new();
            for cell in cones.into_iter().flat_map(|it| light.seen_from(it, def)) {
                *own.entry(cell).or_default() += share_of_each;
            }
            for (cell, own) in own {
                let share = shares.entry(cell).or_default();
                *share = match always_watches(guard, def) || *share == 1.0 {
                    true => 1.0,
                    false => (1.0 - (1.0 - *share) * (1.0 - own)).min(NEARLY_ALWAYS),
                };
            }
        }
        Self { light, shares }
    }

    /// The watched tiles, each with its share.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, f32)> + '_ {
        self.shares.iter().map(|(&cell, &share)| (cell, share))
    }

    pub fn share(&self, cell: Cell) -> f32 {
        self.shares.get(&cell).copied().unwrap_or(0.0)
    }

    /// The tiles from the spawn to the pad. `None` if every route crosses a tile that is watched all the time.
    pub fn least_watched_route(&self) -> Option<Vec<Cell>> {
        let Lamplight { warren, grid, .. } = &self.light;
        let onward = |&cell: &Cell| {
            let open = steps(cell, |it| !grid.is_wall(it) && self.share(it) < 1.0);
            open.map(|(next, cost)| {
                (
                    next,
                    cost + (self.share(next) * DETOUR * STRAIGHT as f32) as u32,
                )
            })
        };
        let pad = Cell::at(warren.chamber?.pad);
        Some(dijkstra(&Cell::at(warren.spawn), onward, |&it| it == pad)?.0)
    }

    /// The shares of a route's tiles added up: on how many of them a raider who never waited would expect to be seen.
    pub fn exposure(&self, route: &[Cell]) -> f32 {
        route.iter().fold(0.0, |sum, &it| sum + self.share(it))
    }
}

/// A guard's cones over time, and the share of the time that each stands for.
fn poses(guard: &PlacedEnemy, def: &EnemyDef, grid: &Grid) -> (Vec<Cone>, f32) {
    /// A wanderer is sampled on every so many tiles of its room, each way.
    const STRIDE: i32 = 3;
    let all_round = |at| Cone::all_round(at, def.vis_r);
    let (cones, facing_share) = if keeps_its_place(guard, def) && def.sweep == 0.0 {
        (vec![cone_of(def, guard.at, guard.facing)], 1.0)
    } else if keeps_its_place(guard, def) {
        (vec![all_round(guard.at)], def.vis_a / 360.0)
    } else if guard.route.is_empty() {
        let room = guard.leash.unwrap_or(Cell::at(guard.at).around(STRIDE));
        let is_sampled = |it: &Cell| {
            (it.x - room.x) % STRIDE == 1 && (it.y - room.y) % STRIDE == 1 && !grid.is_wall(*it)
        };
        (
            room.cells()
                .filter(is_sampled)
                .map(|it| all_round(it.centre()))
                .collect(),
            def.vis_a / 360.0,
        )
    } else {
        let legs = guard.route.iter().zip(guard.route.iter().cycle().skip(1));
        let along = |(&from, &to): (&Vec2, &Vec2)| {
            let samples = (from.distance(to) / TILE) as u32 + 1;
            (1..=samples).map(move |it| {
                cone_of(
                    def,
                    from.lerp(to, it as f32 / samples as f32),
                    bearing(to - from),
                )
            })
        };
        (legs.flat_map(along).collect(), 1.0)
    };
    let awake_share =
        (def.doze.as_ref()).map_or(1.0, |it| it.awake / (it.awake + it.asleep + it.stirring));
    let share = facing_share * awake_share / cones.len().max(1) as f32;
    (cones, share)
}
