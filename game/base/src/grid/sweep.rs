//! Swept movement: nothing passes through a wall or a body, however fast it goes.

use super::cell::{tile_index, Cell, TILE};
use super::tiles::{Grid, Tile};
use super::Vec2;

/// How far short of a wall a body stops, so that rounding never puts it inside.
const SKIN: f32 = 0.01;

/// The square that a body keeps clear of solid tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    half: f32,
    /// A bit mask of the kinds of tile that block the body.
    stopped_by: u16,
}

const fn bit(tile: Tile) -> u16 {
    1 << tile as u8
}

impl Footprint {
    /// For the raider and the fort's infantry, who pass gates.
    pub fn friend(half: f32) -> Self {
        // The cap makes every body fit a gap of one tile, so any path over tiles works for any body.
        Self {
            half: half.min(TILE / 2.0 - 0.5),
            stopped_by: bit(Tile::Wall)
                | bit(Tile::Cover)
                | bit(Tile::FrailCover)
                | bit(Tile::GuardDoor),
        }
    }

    pub fn foe(half: f32) -> Self {
        let feet = Self::friend(half);
        Self {
            stopped_by: feet.stopped_by | bit(Tile::Fence) | bit(Tile::Crawlway),
            ..feet
        }
    }

    /// Ignores breakable cover, to plan the path of a body that can break it.
    pub fn ignoring_frail(self) -> Self {
        Self {
            stopped_by: self.stopped_by & !bit(Tile::FrailCover),
            ..self
        }
    }

    /// Ignores the doors that open for creatures, to plan a creature's path.
    pub fn ignoring_guard_doors(self) -> Self {
        Self {
            stopped_by: self.stopped_by & !bit(Tile::GuardDoor),
            ..self
        }
    }

    pub fn half(self) -> f32 {
        self.half
    }

    #[inline]
    pub(super) fn is_stopped_by(self, tile: Tile) -> bool {
        self.stopped_by & bit(tile) != 0
    }
}

impl Grid {
    pub fn fits(&self, at: Vec2, feet: Footprint) -> bool {
        let (min, max) = (Cell::at(at - feet.half), Cell::at(at + feet.half));
        let corners = [min, Cell::new(max.x, min.y), Cell::new(min.x, max.y), max];
        !corners
            .into_iter()
            .any(|cell| feet.is_stopped_by(self.tile(cell)))
    }

    /// Moves one axis at a time, so that a body pressed against a wall slides along it.
    pub fn slide(&self, from: Vec2, step: Vec2, feet: Footprint) -> Vec2 {
        let x = self.slide_axis(from.x, step.x, from.y, feet, Cell::new);
        let y = self.slide_axis(from.y, step.y, x, feet, |y, x| Cell::new(x, y));
        Vec2::new(x, y)
    }

    #[inline]
    fn slide_axis(
        &self,
        from: f32,
        step: f32,
        across: f32,
        feet: Footprint,
        cell: impl Fn(i32, i32) -> Cell,
    ) -> f32 {
        let (edge, direction) = if step > 0.0 {
            (feet.half, 1)
        } else {
            (-feet.half, -1)
        };
        let (mut line, last) = (tile_index(from + edge), tile_index(from + step + edge));
        while line != last {
            line += direction;
            let sides = [across - feet.half, across + feet.half];
            if sides
                .into_iter()
                .any(|side| feet.is_stopped_by(self.tile(cell(line, tile_index(side)))))
            {
                return if step > 0.0 {
                    line as f32 * TILE - edge - SKIN
                } else {
                    (line + 1) as f32 * TILE - edge + SKIN
                };
            }
        }
        from + step
    }

    /// Whether a body can walk straight from one point to another.
    pub fn clear_walk(&self, from: Vec2, to: Vec2, feet: Footprint) -> bool {
        let samples = (from.distance(to) / (TILE / 8.0)) as u32 + 1;
        (1..=samples).all(|sample| self.fits(from.lerp(to, sample as f32 / samples as f32), feet))
    }

    /// Returns `at` if the body fits there, else the first point toward the tile's centre where it fits.
    pub fn nudge_to_fit(&self, at: Vec2, feet: Footprint) -> Vec2 {
        if self.fits(at, feet) {
            at
        } else {
            self.nearest_floor(at, Cell::at(at).centre(), feet)
        }
    }

    /// Returns `point` if the body fits there, else the first point toward `origin` where it fits.
    pub fn nearest_floor(&self, point: Vec2, origin: Vec2, feet: Footprint) -> Vec2 {
        let mut way_back = [1.0, 0.8, 0.6, 0.4, 0.2]
            .into_iter()
            .map(|share| origin.lerp(point, share));
        way_back.find(|&at| self.fits(at, feet)).unwrap_or(origin)
    }
}

/// How far along the unit vector `direction` a point first touches a circle, up to `reach`.
pub fn first_contact(
    from: Vec2,
    direction: Vec2,
    reach: f32,
    centre: Vec2,
    radius: f32,
) -> Option<f32> {
    let offset = centre - from;
    let outside = offset.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let along = offset.dot(direction);
    let chord = along * along - outside;
    (along > 0.0 && chord >= 0.0)
        .then(|| along - chord.sqrt())
        .filter(|&distance| distance <= reach)
}
