//! Positions and rectangles, in tiles.

use super::Vec2;
use serde::{Deserialize, Serialize};

/// The side of a tile, in pixels.
pub const TILE: f32 = 40.0;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// The index of the tile that holds a coordinate. Avoids `f32::floor`, which is a library call on baseline x86-64.
#[inline]
pub(super) fn tile_index(pixels: f32) -> i32 {
    let tiles = pixels / TILE;
    let whole = tiles as i32;
    whole.saturating_sub(i32::from(whole as f32 > tiles))
}

impl Cell {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that holds a point.
    #[inline]
    pub fn at(point: Vec2) -> Self {
        Self::new(tile_index(point.x), tile_index(point.y))
    }

    #[inline]
    pub fn corner(self) -> Vec2 {
        Vec2::new(self.x as f32, self.y as f32) * TILE
    }

    #[inline]
    pub fn centre(self) -> Vec2 {
        self.corner() + TILE / 2.0
    }

    #[inline]
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The four cells that share an edge with this one.
    #[inline]
    pub fn beside(self) -> [Self; 4] {
        [
            self.offset(0, -1),
            self.offset(1, 0),
            self.offset(0, 1),
            self.offset(-1, 0),
        ]
    }

    /// The square of cells up to `tiles` away, this one included.
    pub fn around(self, tiles: i32) -> TileRect {
        TileRect::new(self.x, self.y, 1, 1).grown(tiles)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileRect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl TileRect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column past the rectangle.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row past the rectangle.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn area(self) -> i32 {
        self.w * self.h
    }

    pub fn grown(self, tiles: i32) -> Self {
        Self::new(
            self.x - tiles,
            self.y - tiles,
            self.w + 2 * tiles,
            self.h + 2 * tiles,
        )
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn has(self, cell: Cell) -> bool {
        (self.x..self.right()).contains(&cell.x) && (self.y..self.bottom()).contains(&cell.y)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Cell::new(x, y)))
    }

    /// The middle cell. Along a side of even length, it is the cell with the higher coordinate.
    pub fn middle(self) -> Cell {
        Cell::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// The top-left corner, in pixels.
    #[inline]
    pub fn min(self) -> Vec2 {
        Cell::new(self.x, self.y).corner()
    }

    /// The bottom-right corner, in pixels.
    #[inline]
    pub fn max(self) -> Vec2 {
        Cell::new(self.right(), self.bottom()).corner()
    }

    pub fn centre(self) -> Vec2 {
        self.point_at(0.5, 0.5)
    }

    /// The point at the given fractions of the width and height.
    pub fn point_at(self, fx: f32, fy: f32) -> Vec2 {
        self.min() + (self.max() - self.min()) * Vec2::new(fx, fy)
    }

    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.contains_inset(point, 0.0)
    }

    /// Whether `point` lies at least `inset` pixels inside. A negative inset reaches outside.
    #[inline]
    pub fn contains_inset(self, point: Vec2, inset: f32) -> bool {
        point.cmpge(self.min() + inset).all() && point.cmple(self.max() - inset).all()
    }

    /// The nearest point that lies at least `inset` pixels inside.
    #[inline]
    pub fn clamp(self, point: Vec2, inset: f32) -> Vec2 {
        point.max(self.min() + inset).min(self.max() - inset)
    }
}
