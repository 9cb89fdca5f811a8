//! The light that the rules know of, on the fog's grid. Its edge is sharp, since a raider is either in it or not.

use crate::fog::{Rays, SPOT_SIZE, WALL_DEPTH};
use crate::{canvas::rgb, light::screen_spots, palette::FIRE};
use base::grid::{Cell, Grid, Vec2};
use glam::Vec3;
use shadow_raiders::{smoothstep, Lens, Light};

/// The light fades over this many pixels on each side of its radius.
const EDGE: f32 = 7.0;
/// The strength at the edge, and what is added to it toward the middle.
const GAIN: [f32; 2] = [0.42, 0.85];

#[derive(Clone, Copy, Default)]
pub(crate) struct LitSpot {
    /// 1 in light, 0 in shadow, and in between on the edge.
    pub share: f32,
    pub colour: Vec3,
}

/// It covers the screen, and is empty on a floor that has no shadow.
#[derive(Default)]
pub(crate) struct Lamplight {
    corner: [i32; 2],
    size: [usize; 2],
    spots: Vec<LitSpot>,
}

pub(crate) fn colour_of(light: &Light) -> Vec3 {
    light.colour.map_or(FIRE, |[red, green, blue]| {
        rgb(u32::from_be_bytes([0, red, green, blue]))
    })
}

impl Lamplight {
    pub fn new(lights: &[Light], grid: &Grid, lens: Lens, clock: f32) -> Self {
        let (corner, size) = screen_spots(lens);
        let mut field = Self {
            corner,
            size,
            spots: vec![LitSpot::default(); size[0] * size[1]],
        };
        for (index, light) in (0..=u8::MAX).cycle().zip(lights) {
            if lens.shows(light.at, light.radius + WALL_DEPTH) {
                let phase = clock + f32::from(index) * 1.7;
                field.add(
                    light,
                    1.0 + 0.04 * (7.3 * phase).sin() + 0.03 * (12.1 * phase).sin(),
                    grid,
                );
            }
        }
        field
    }

    fn add(&mut self, light: &Light, flicker: f32, grid: &Grid) {
        let (reach, colour) = (light.radius + EDGE, colour_of(light) * flicker);
        let rays = Rays::cast(grid, light.at, reach + SPOT_SIZE);
        let span = |axis: usize| {
            let [from, to] = [-reach, reach].map(|it| ((light.at[axis] + it) / SPOT_SIZE) as i32);
            from.max(self.corner[axis])..(to + 1).min(self.corner[axis] + self.size[axis] as i32)
        };
        let (columns, rows) = (span(0), span(1));
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let point = (Vec2::new(x as f32, y as f32) + 0.5) * SPOT_SIZE;
            let distance = point.distance(light.at);
            if let Some(index) = self.index(x, y).filter(|_| distance < reach) {
                let wall_depth = if grid.is_wall(Cell::at(point)) {
                    WALL_DEPTH
                } else {
                    0.0
                };
                let share = smoothstep((reach - distance) / (2.0 * EDGE))
                    * rays.unshadowed(point, wall_depth);
                let gain = GAIN[0] + GAIN[1] * (1.0 - distance / reach);
                let spot = &mut self.spots[index];
                (spot.share, spot.colour) = (
                    spot.share.max(share),
                    spot.colour.max(colour * gain * share),
                );
            }
        }
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = ((x - self.corner[0]) as usize, (y - self.corner[1]) as usize);
        (x < self.size[0] && y < self.size[1]).then(|| y * self.size[0] + x)
    }

    #[inline]
    pub fn spot(&self, x: i32, y: i32) -> LitSpot {
        self.index(x, y)
            .map_or(LitSpot::default(), |it| self.spots[it])
    }

    pub fn at(&self, point: Vec2) -> LitSpot {
        self.spot((point.x / SPOT_SIZE) as i32, (point.y / SPOT_SIZE) as i32)
    }
}
