//! Lines of sight and vision cones. Only walls and cover block them.

use super::angle::{angle_between, bearing, heading};
use super::cell::{Cell, TILE};
use super::{tiles::Grid, Vec2};
use std::f32::consts::PI;

impl Grid {
    /// How far a ray gets along the unit vector `direction` before a wall, up to `reach`.
    ///
    /// It steps one axis at a time, so it cannot slip between walls that touch at a corner.
    pub fn cast(&self, from: Vec2, direction: Vec2, reach: f32) -> f32 {
        let mut cell = Cell::at(from);
        let axis = |start: f32, corner: f32, along: f32| match along {
            0.0 => (0, f32::INFINITY, 0.0),
            along if along > 0.0 => (1, (corner + TILE - start) / along, TILE / along),
            along => (-1, (corner - start) / along, -TILE / along),
        };
        let (step_x, mut next_x, stride_x) = axis(from.x, cell.corner().x, direction.x);
        let (step_y, mut next_y, stride_y) = axis(from.y, cell.corner().y, direction.y);
        let mut travelled = 0.0;
        while travelled < reach {
            if self.is_wall(cell) {
                return travelled;
            }
            if next_x < next_y {
                (cell.x, travelled, next_x) = (cell.x + step_x, next_x, next_x + stride_x);
            } else {
                (cell.y, travelled, next_y) = (cell.y + step_y, next_y, next_y + stride_y);
            }
        }
        reach
    }

    /// Whether a line reaches the tile that holds `to`, even if that tile is solid.
    pub fn reaches_tile(&self, from: Vec2, to: Vec2) -> bool {
        let (direction, distance) = ((to - from).normalize_or_zero(), from.distance(to));
        Cell::at(from + direction * (self.cast(from, direction, distance) + 0.5)) == Cell::at(to)
    }

    pub fn clear_line(&self, from: Vec2, to: Vec2) -> bool {
        let distance = from.distance(to);
        self.cast(from, (to - from).normalize_or_zero(), distance) >= distance
    }
}

/// A field of view. The rules use [`covers`](Self::covers) and the view draws [`outline`](Self::outline),
/// so what is drawn always matches what is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cone {
    pub at: Vec2,
    pub facing: f32,
    /// Pi or more sees all round.
    pub half_angle: f32,
    pub range: f32,
}

impl Cone {
    /// A cone whose full angle is given in degrees, as assets give it.
    pub fn of_degrees(at: Vec2, facing: f32, degrees: f32, range: f32) -> Self {
        let half_angle = if degrees >= 360.0 {
            PI
        } else {
            degrees.to_radians() / 2.0
        };
        Self {
            at,
            facing,
            half_angle,
            range,
        }
    }

    pub fn all_round(at: Vec2, range: f32) -> Self {
        Self {
            at,
            facing: 0.0,
            half_angle: PI,
            range,
        }
    }

    /// Whether a direction lies between the cone's edges.
    pub fn spans(&self, direction: Vec2) -> bool {
        self.half_angle >= PI
            || angle_between(self.facing, bearing(direction)).abs() <= self.half_angle
    }

    pub fn covers(&self, grid: &Grid, point: Vec2) -> bool {
        let offset = point - self.at;
        offset.length_squared() <= self.range * self.range
            && self.spans(offset)
            && grid.clear_line(self.at, point)
    }

    /// The far edge of the visible area, sorted by angle, for a triangle fan around `at`.
    pub fn outline(&self, grid: &Grid) -> Vec<Vec2> {
        const ARC_STEP: f32 = 0.06;
        const PAST_CORNER: f32 = 1e-4;
        let half = self.half_angle.min(PI);
        let steps = (2.0 * half / ARC_STEP) as usize + 1;
        let mut turns: Vec<_> = (0..=steps)
            .map(|step| half * (2.0 * step as f32 / steps as f32 - 1.0))
            .collect();
        let mut aim_at = |offset: Vec2, nudge: f32| {
            turns.push(angle_between(self.facing, bearing(offset)) + nudge)
        };

        // The edge bends only at a wall's corner, or where a wall meets the arc.
        let nearby = Cell::at(self.at).around((self.range / TILE) as i32 + 1);
        for cell in nearby.cells().filter(|&cell| is_wall_corner(grid, cell)) {
            let offset = cell.corner() - self.at;
            if offset.length() <= self.range {
                aim_at(offset, -PAST_CORNER);
                aim_at(offset, PAST_CORNER);
            }
        }
        for line in 0..nearby.w {
            let offset = Cell::new(nearby.x + line, nearby.y + line).corner() - self.at;
            for (across, swap) in [(offset.x, false), (offset.y, true)] {
                if across.abs() < self.range {
                    let along = (self.range * self.range - across * across).sqrt();
                    for along in [-along, along] {
                        aim_at(
                            if swap {
                                Vec2::new(along, across)
                            } else {
                                Vec2::new(across, along)
                            },
                            0.0,
                        );
                    }
                }
            }
        }

        turns.retain(|turn| turn.abs() <= half);
        turns.sort_by(f32::total_cmp);
        let edge = |turn| {
            let direction = heading(self.facing + turn);
            self.at + direction * grid.cast(self.at, direction, self.range)
        };
        turns.into_iter().map(edge).collect()
    }
}

/// Whether a wall has a corner at this cell's top-left.
fn is_wall_corner(grid: &Grid, cell: Cell) -> bool {
    let [a, b, c, d] =
        [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(dx, dy)| grid.is_wall(cell.offset(dx, dy)));
    !((a == b && c == d) || (a == c && b == d))
}
