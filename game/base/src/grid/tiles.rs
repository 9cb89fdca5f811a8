//! The tile map, and sets and clusters of its tiles.

use super::cell::{Cell, TileRect};
use super::Vec2;
use pathfinding::prelude::bfs_reach;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Bush,
    /// A standing gate. It blocks enemies' movement, but not sight, shots or the raiders' side.
    Fence,
    /// A prop stands on it, and it acts as a wall.
    Cover,
    /// Like `Cover`, but the prop can be broken.
    FrailCover,
    /// A shut door that opens for creatures. It acts as a wall, but they plan routes through it.
    GuardDoor,
    /// A low tunnel. It blocks creatures' movement, but not a raider's, nor sight or shots.
    Crawlway,
    /// Floor on which a raider's steps make a noise.
    Loud,
}

impl Tile {
    /// The tiles that a person may write in a map.
    pub const LEGEND: &str = ". floor, # wall, b bush, : crawlway, ~ loud ground";

    const SYMBOLS: [(Self, char); 9] = [
        (Self::Floor, '.'),
        (Self::Wall, '#'),
        (Self::Bush, 'b'),
        (Self::Fence, '='),
        (Self::Cover, 'o'),
        (Self::FrailCover, 'x'),
        (Self::GuardDoor, '+'),
        (Self::Crawlway, ':'),
        (Self::Loud, '~'),
    ];

    /// Whether it blocks movement, sight and shots.
    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        !matches!(
            self,
            Self::Floor | Self::Bush | Self::Fence | Self::Crawlway | Self::Loud
        )
    }

    pub fn symbol(self) -> char {
        Self::SYMBOLS[self as usize].1
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS
            .iter()
            .find(|(_, known)| *known == symbol)
            .map(|(tile, _)| *tile)
    }
}

/// A map of tiles. Everything outside the map counts as wall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Grid {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn solid(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            tiles: vec![Tile::Wall; (width * height) as usize],
        }
    }

    /// Reads rows of tiles, as [`Tile::symbol`] writes them. An error comes with its row, from 0.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, (usize, String)> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let limit = MAX_MAP_TILES as usize;
        if width == 0 || width > limit || rows.len() > limit {
            return Err((
                0,
                format!(
                    "the map is {width} by {} tiles; allowed: 1 to {limit} each way",
                    rows.len()
                ),
            ));
        }
        let mut tiles = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for symbol in row.as_ref().chars() {
                let unknown = || {
                    (
                        y,
                        format!("`{symbol}` is not a tile; allowed: {}", Tile::LEGEND),
                    )
                };
                tiles.push(Tile::from_symbol(symbol).ok_or_else(unknown)?);
            }
            if tiles.len() != (y + 1) * width {
                return Err((
                    y,
                    format!(
                        "this row is {} tiles long, but the first is {width}",
                        tiles.len() - y * width
                    ),
                ));
            }
        }
        Ok(Self {
            width: width as i32,
            height: rows.len() as i32,
            tiles,
        })
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.tiles.chunks(self.width.max(1) as usize);
        rows.map(|row| row.iter().map(|tile| tile.symbol()).collect())
            .collect()
    }

    pub fn bounds(&self) -> TileRect {
        TileRect::new(0, 0, self.width, self.height)
    }

    #[inline]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        index_in(self.width, self.height, cell)
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell)
            .map_or(Tile::Wall, |index| self.tiles[index])
    }

    #[inline]
    pub fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(Cell::at(point))
    }

    /// Cover counts as a wall.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tile(cell).is_solid()
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    pub fn fill(&mut self, rect: TileRect, tile: Tile) {
        rect.cells().for_each(|cell| self.set(cell, tile));
    }

    /// How many tiles are not wall.
    pub fn open_tiles(&self) -> usize {
        self.tiles.iter().filter(|tile| !tile.is_solid()).count()
    }
}

#[inline]
pub(super) fn index_in(width: i32, height: i32, cell: Cell) -> Option<usize> {
    let inside = (cell.x as u32) < width as u32 && (cell.y as u32) < height as u32;
    inside.then(|| (cell.y * width + cell.x) as usize)
}

impl TryFrom<Vec<String>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        Self::from_rows(&rows).map_err(|(_, message)| message)
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.rows()
    }
}

/// A bit set of a grid's tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TileSet {
    width: i32,
    height: i32,
    bits: Vec<u8>,
}

impl TileSet {
    pub fn empty(grid: &Grid) -> Self {
        Self {
            width: grid.width,
            height: grid.height,
            bits: vec![0; grid.tiles.len().div_ceil(8)],
        }
    }

    /// The inverse of [`Self::bits`]. `None` if the length does not match `grid`.
    pub fn from_bits(grid: &Grid, bits: &[u8]) -> Option<Self> {
        let empty = Self::empty(grid);
        (bits.len() == empty.bits.len()).then(|| Self {
            bits: bits.to_vec(),
            ..empty
        })
    }

    /// Whether it has one bit for each tile of `grid`.
    pub fn fits(&self, grid: &Grid) -> bool {
        Self::from_bits(grid, &self.bits).as_ref() == Some(self)
    }

    pub fn bits(&self) -> &[u8] {
        &self.bits
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        index_in(self.width, self.height, cell)
            .is_some_and(|index| self.bits[index / 8] & (1 << (index % 8)) != 0)
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        if let Some(index) = index_in(self.width, self.height, cell) {
            self.bits[index / 8] |= 1 << (index % 8);
        }
    }

    pub fn count(&self) -> usize {
        self.bits
            .iter()
            .map(|byte| byte.count_ones() as usize)
            .sum()
    }
}

/// Groups of connected bushes. Two bodies in one thicket are not hidden from each other.
#[derive(Clone, Debug, Default)]
pub struct Thickets(Vec<Option<u16>>);

impl Thickets {
    pub fn of(grid: &Grid) -> Self {
        let mut ids = vec![None; grid.tiles.len()];
        let is_bush = |cell: &Cell| grid.tile(*cell) == Tile::Bush;
        for (id, first) in (0..).zip(grid.bounds().cells().filter(is_bush)) {
            if grid.index(first).is_some_and(|index| ids[index].is_none()) {
                let thicket = bfs_reach(first, |cell| cell.beside().into_iter().filter(is_bush));
                thicket
                    .filter_map(|cell| grid.index(cell))
                    .for_each(|index| ids[index] = Some(id));
            }
        }
        Self(ids)
    }

    #[inline]
    pub fn at(&self, grid: &Grid, point: Vec2) -> Option<u16> {
        self.0[grid.index(Cell::at(point))?]
    }
}

/// The largest width or height of a map.
pub const MAX_MAP_TILES: u32 = 120;
