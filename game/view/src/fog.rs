//! Fog of war: what is visible and what has been explored, with soft edges, on a grid finer than the tiles.

use crate::lamplight::Lamplight;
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
pub(crate) const WALL_DEPTH: f32 = 46.0;
/// The light fades between these shares of the sight's radius.
const FADE: [f32; 2] = [0.72, 1.3];
/// What stands in light fades over this many pixels on each side of the distance that it is seen from.
const LIT_FADE: f32 = 30.0;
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

    /// Eases visibility toward what `eyes` see, over `seconds`.
    pub fn update(&mut self, grid: &Grid, eyes: &[Eye], lamplight: &Lamplight, seconds: f32) {
        let easing = 1.0 - (-EASING_RATE * seconds).exp();
        let is_beyond = |eyes: &[Eye], cell| !eyes.iter().any(|it| it.range.has(cell));

        let left_behind =
            std::mem::replace(&mut self.lit, eyes.iter().map(|it| it.range).collect());
        for (x, y) in (left_behind
            .iter()
            .flat_map(|it| it.cells())
            .filter(|&it| is_beyond(eyes, it)))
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
                    let lit = lamplight.spot(x, y).share;
                    let seen = eyes[first..]
                        .iter()
                        .fold(0.0, |most, it| it.sees(point, wall_depth, lit).max(most));
                    let spot = &mut self.spots[index];
                    spot.seen += (seen - spot.seen) * easing;
                    spot.known = spot.known.max((2.4 * spot.seen).min(1.0));
                }
            }
        }
    }
}

/// One part of what a raider sees.
pub(crate) struct Eye {
    range: TileRect,
    view: View,
}

enum View {
    /// `lit_radius` is how far it sees what stands in light.
    From {
        rays: Box<Rays>,
        radius: f32,
        lit_radius: f32,
    },
    Room(TileRect),
}

impl Eye {
    pub fn new(grid: &Grid, at: Vec2, radius: f32, lit_radius: f32) -> Self {
        let reach = (radius * FADE[1]).max(lit_radius + LIT_FADE);
        Self {
            range: Cell::at(at).around((reach / TILE) as i32 + 2),
            view: View::From {
                rays: Rays::cast(grid, at, 2.0 * reach).into(),
                radius,
                lit_radius,
            },
        }
    }

    /// Sees all of a room, and its walls.
    pub fn over(room: TileRect) -> Self {
        Self {
            range: room.grown(2),
            view: View::Room(room),
        }
    }

    fn sees(&self, point: Vec2, wall_depth: f32, lit: f32) -> f32 {
        match self.view {
            View::Room(room) => into_wall(room.clamp(point, 0.0).distance(point), wall_depth),
            View::From {
                ref rays,
                radius,
                lit_radius,
            } => {
                let distance = point.distance(rays.from);
                if distance > rays.longest + WALL_DEPTH + SPOT_SIZE {
                    return 0.0;
                }
                let near =
                    smoothstep((radius * FADE[1] - distance) / (radius * (FADE[1] - FADE[0])));
                match near
                    .max(lit * smoothstep((lit_radius + LIT_FADE - distance) / (2.0 * LIT_FADE)))
                {
                    0.0 => 0.0,
                    light => light * rays.unshadowed(point, wall_depth),
                }
            }
        }
    }
}

/// How much shows of a point that lies `past` pixels beyond the end of sight.
fn into_wall(past: f32, wall_depth: f32) -> f32 {
    smoothstep((wall_depth + SPOT_SIZE - past) / (0.6 * wall_depth + SPOT_SIZE))
}

fn spots_of(cell: Cell) -> impl Iterator<Item = (i32, i32)> {
    (0..SPOTS_PER_TILE * SPOTS_PER_TILE).map(move |it| {
        (
            cell.x * SPOTS_PER_TILE + it % SPOTS_PER_TILE,
            cell.y * SPOTS_PER_TILE + it / SPOTS_PER_TILE,
        )
    })
}

/// How far it is from a point to the walls, all round.
pub(crate) struct Rays {
    from: Vec2,
    depths: [f32; RAYS],
    longest: f32,
}

impl Rays {
    pub fn cast(grid: &Grid, from: Vec2, reach: f32) -> Self {
        let depths = std::array::from_fn(|it| {
            grid.cast(from, Vec2::from_angle(TAU * it as f32 / RAYS as f32), reach)
        });
        Self {
            from,
            depths,
            longest: depths.into_iter().fold(0.0, f32::max),
        }
    }

    /// The share of the rays around `point` that reach it.
    pub fn unshadowed(&self, point: Vec2, wall_depth: f32) -> f32 {
        let offset = point - self.from;
        let first =
            (offset.y.atan2(offset.x) / TAU + 1.0) * RAYS as f32 - (PENUMBRA - 1) as f32 / 2.0;
        let (index, between, distance) = (first as usize, first.fract(), offset.length());
        let mut sum = 0.0;
        for tap in 0..=PENUMBRA {
            let weight = match tap {
                0 => 1.0 - between,
                PENUMBRA => between,
                _ => 1.0,
            };
            let past = distance - self.depths[(index + tap) % RAYS];
            sum += weight * into_wall(past, wall_depth);
        }
        sum / PENUMBRA as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_rooms() -> Grid {
        Grid::from_rows(&["....#....", "....#....", "....#...."]).unwrap()
    }

    /// Looks from these columns of the middle row, until the fog has settled.
    fn look(fog: &mut Fog, grid: &Grid, columns: &[i32]) {
        let eyes = columns
            .iter()
            .map(|&x| Eye::new(grid, Cell::new(x, 1).centre(), 200.0, 0.0));
        fog.update(grid, &Vec::from_iter(eyes), &Lamplight::default(), 9.0);
    }

    #[test]
    fn an_eye_over_a_room_shows_that_room_and_not_the_next() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        fog.update(
            &grid,
            &[Eye::over(TileRect::new(5, 0, 4, 3))],
            &Lamplight::default(),
            9.0,
        );
        assert!(fog.at(middle(7)).seen > 0.99 && fog.at(middle(2)).known == 0.0);
    }

    #[test]
    fn a_wall_shows_but_hides_the_room_behind_it() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        look(&mut fog, &grid, &[2]);
        assert!(fog.at(middle(3)).seen > 0.99);
        assert_eq!(fog.at(middle(4)).known, 1.0);
        assert_eq!(fog.at(middle(5)).known, 0.0);
    }

    #[test]
    fn two_eyes_light_two_rooms() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        look(&mut fog, &grid, &[1, 7]);
        assert!(fog.at(middle(2)).seen > 0.99 && fog.at(middle(6)).seen > 0.99);
    }

    #[test]
    fn a_room_out_of_sight_is_remembered_unlit() {
        let (grid, middle) = (two_rooms(), |x| Cell::new(x, 1).centre());
        let mut fog = Fog::new(&grid);
        look(&mut fog, &grid, &[1]);
        look(&mut fog, &grid, &[7]);
        let spot = fog.at(middle(1));
        assert!(spot.seen < 0.01 && spot.known == 1.0);
    }
}
