//! Fog of war: what is visible and what has been explored, with soft edges, on a grid finer than the tiles.

use base::grid::{Cell, Grid, TileRect, TileSet, Vec2, TILE};
use shadow_raiders::smoothstep;
use std::f32::consts::TAU;

/// The fog grid divides each side of a tile into this many cells, called spots.
pub(crate) const SPOTS_PER_TILE: i32 = 4;
pub(crate) const SPOT_SIZE: f32 = TILE / SPOTS_PER_TILE as f32;
const RAYS: usize = 256;
/// Neighbouring rays that are averaged: the width of a shadow's soft edge.
const PENUMBRA: usize = 4;
/// Sight reaches this many pixels into rock, so that a room's walls are visible.
const WALL_DEPTH: f32 = 46.0;
/// The light fades between these shares of the sight's radius.
const FADE: [f32; 2] = [0.72, 1.3];
const EASING_RATE: f32 = 14.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    /// How visible it is, from 0 to 1.
    pub seen: f32,
    /// How well it has been explored, from 0 to 1.
    pub known: f32,
}

/// How much of a tile has been explored.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Explored {
    Nothing,
    Part,
    Whole,
}

pub(crate) struct Fog {
    width: i32,
    height: i32,
    spots: Vec<Spot>,
    /// The tiles that were in range of sight at the last update.
    lit: Vec<TileRect>,
    /// The raider's number of explored tiles at the last call of `recall`.
    explored: usize,
}

impl Fog {
    pub fn new(grid: &Grid) -> Self {
        let tiles = grid.bounds();
        let (width, height) = (tiles.w * SPOTS_PER_TILE, tiles.h * SPOTS_PER_TILE);
        Self {
            width,
            height,
            spots: vec![Spot::default(); (width * height) as usize],
            lit: Vec::new(),
            explored: 0,
        }
    }

    /// No fog at all: everything is visible. It needs no updates.
    pub fn lifted(grid: &Grid) -> Self {
        let mut fog = Self::new(grid);
        fog.spots.fill(Spot {
            seen: 1.0,
            known: 1.0,
        });
        fog
    }

    /// Reveals tiles that this view did not see being explored: before a raid was resumed, or by a cheat.
    pub fn reveal_explored(&mut self, grid: &Grid, explored: &TileSet) {
        let before = std::mem::replace(&mut self.explored, explored.count());
        let is_revealed = self.explored > before && self.explored == grid.bounds().area() as usize;
        if before > 0 && !is_revealed {
            return;
        }
        // Skip visible tiles, to keep the soft edge of the field of view.
        let is_old = |cell: &Cell| {
            explored.has(*cell)
                && !grid.is_wall(*cell)
                && (is_revealed || self.at(cell.centre()).seen < 0.1)
        };
        for cell in grid.bounds().cells().filter(is_old).collect::<Vec<_>>() {
            let walls = cell.around(1).cells().filter(|&it| grid.is_wall(it));
            for (x, y) in walls.chain([cell]).flat_map(spots_of) {
                if let Some(index) = self.index(x, y) {
                    self.spots[index].known = 1.0;
                }
            }
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = x >= 0 && y >= 0 && x < self.width && y < self.height;
        is_inside.then_some((y * self.width + x) as usize)
    }

    pub fn spot(&self, x: i32, y: i32) -> Spot {
        self.index(x, y)
            .map_or(Spot::default(), |it| self.spots[it])
    }

    pub fn at(&self, point: Vec2) -> Spot {
        self.spot((point.x / SPOT_SIZE) as i32, (point.y / SPOT_SIZE) as i32)
    }

    /// Samples a 3 by 3 grid that extends just outside the tile, because texture filtering reaches that far.
    pub fn memory(&self, cell: Cell) -> Explored {
        let (x, y) = (cell.x * SPOTS_PER_TILE, cell.y * SPOTS_PER_TILE);
        let (mut least, mut most) = (1.0, 0.0);
        for dy in [-1, SPOTS_PER_TILE / 2, SPOTS_PER_TILE] {
            for dx in [-1, SPOTS_PER_TILE / 2, SPOTS_PER_TILE] {
                let known = self.spot(x + dx, y + dy).known;
                (least, most) = (known.min(least), known.max(most));
            }
        }
        match (least, most) {
            (_, 0.0) => Explored::Nothing,
            (1.0, _) => Explored::Whole,
            _ => Explored::Part,
        }
    }

    /// Eases visibility toward what `eyes` see, over `seconds`. Each eye is a position and a sight radius.
    pub fn update(&mut self, grid: &Grid, eyes: &[(Vec2, f32)], seconds: f32) {
        let eyes = Vec::from_iter(eyes.iter().map(|&(at, radius)| Eye::new(grid, at, radius)));
        let easing = 1.0 - (-EASING_RATE * seconds).exp();
        let is_beyond = |eyes: &[Eye], cell| !eyes.iter().any(|it| it.range.has(cell));

        let left_behind =
            std::mem::replace(&mut self.lit, eyes.iter().map(|it| it.range).collect());
        for (x, y) in (left_behind
            .iter()
            .flat_map(|it| it.cells())
            .filter(|&it| is_beyond(&eyes, it)))
        .flat_map(spots_of)
        {
            if let Some(index) = self.index(x, y) {
                self.spots[index].seen = 0.0;
            }
        }
        for (first, eye) in eyes.iter().enumerate() {
            for cell in eye
                .range
                .cells()
                .filter(|&it| is_beyond(&eyes[..first], it))
            {
                let wall_depth = if grid.is_wall(cell) { WALL_DEPTH } else { 0.0 };
                for (x, y) in spots_of(cell) {
                    let Some(index) = self.index(x, y) else { break };
                    let point = (Vec2::new(x as f32, y as f32) + 0.5) * SPOT_SIZE;
                    let seen = eyes[first..]
                        .iter()
                        .fold(0.0, |most, it| it.sees(point, wall_depth).max(most));
                    let spot = &mut self.spots[index];
                    spot.seen += (seen - spot.seen) * easing;
                    spot.known = spot.known.max((2.4 * spot.seen).min(1.0));
                }
            }
        }
    }
}

struct Eye {
    at: Vec2,
    radius: f32,
    range: TileRect,
    depths: [f32; RAYS],
}

impl Eye {
    fn new(grid: &Grid, at: Vec2, radius: f32) -> Self {
        let reach = radius * FADE[1];
        let ray = |index| Vec2::from_angle(TAU * index as f32 / RAYS as f32);
        Self {
            at,
            radius,
            range: Cell::at(at).around((reach / TILE) as i32 + 2),
            depths: std::array::from_fn(|it| grid.cast(at, ray(it), 2.0 * reach)),
        }
    }

    fn sees(&self, point: Vec2, wall_depth: f32) -> f32 {
        let offset = point - self.at;
        let distance = offset.length();
        match smoothstep((self.radius * FADE[1] - distance) / (self.radius * (FADE[1] - FADE[0]))) {
            0.0 => 0.0,
            light => {
                light * unshadowed(&self.depths, offset.y.atan2(offset.x), distance, wall_depth)
            }
        }
    }
}

fn spots_of(cell: Cell) -> impl Iterator<Item = (i32, i32)> {
    (0..SPOTS_PER_TILE * SPOTS_PER_TILE).map(move |it| {
        (
            cell.x * SPOTS_PER_TILE + it % SPOTS_PER_TILE,
            cell.y * SPOTS_PER_TILE + it / SPOTS_PER_TILE,
        )
    })
}

/// The share of the rays around `angle` that reach `distance`.
fn unshadowed(depths: &[f32; RAYS], angle: f32, distance: f32, wall_depth: f32) -> f32 {
    let first = (angle / TAU + 1.0) * RAYS as f32 - (PENUMBRA - 1) as f32 / 2.0;
    let (index, between) = (first as usize, first.fract());
    let mut sum = 0.0;
    for tap in 0..=PENUMBRA {
        let weight = match tap {
            0 => 1.0 - between,
            PENUMBRA => between,
            _ => 1.0,
        };
        let past = distance - depths[(index + tap) % RAYS];
        sum +=
            weight * smoothstep((wall_depth + SPOT_SIZE - past) / (0.6 * wall_depth + SPOT_SIZE));
    }
    sum / PENUMBRA as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_rooms() -> Grid {
        Grid::from_rows(&["....#....", "....#....", "....#...."]).unwrap()
    }

    #[test]
    fn a_wall_shows_but_hides_the_room_behind_it() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        fog.update(&grid, &[(middle(2), 200.0)], 9.0);
        assert!(fog.at(middle(3)).seen > 0.99);
        assert_eq!(fog.at(middle(4)).known, 1.0);
        assert_eq!(fog.at(middle(5)).known, 0.0);
    }

    #[test]
    fn two_eyes_light_two_rooms() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        fog.update(&grid, &[(middle(1), 200.0), (middle(7), 200.0)], 9.0);
        assert!(fog.at(middle(2)).seen > 0.99 && fog.at(middle(6)).seen > 0.99);
    }

    #[test]
    fn a_room_out_of_sight_is_remembered_unlit() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        fog.update(&grid, &[(middle(1), 200.0)], 9.0);
        fog.update(&grid, &[(middle(7), 200.0)], 9.0);
        let spot = fog.at(middle(1));
        assert!(spot.seen < 0.01 && spot.known == 1.0);
    }
}
