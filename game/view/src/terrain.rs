//! Floors, props and rock in three-quarter view.
//!
//! A wall's top is drawn a little north of its tile. Where the tile to the south is open, its
//! face fills the gap below the top.

use crate::atlas::{Atlas, Builtin, Clip, Sheet, Sprite};
use crate::canvas::{rgb, Canvas, Ink, Layer, Pose};
use crate::fog::Explored;
use assets::BiomeArt;
use base::grid::{Cell, Grid, Tile, TileRect, Vec2, TILE};
use glam::Vec3;
use warren::Warren;

/// How far a wall's top overhangs the tile to its north.
const OVERHANG: f32 = 12.0;
const FACE_HEIGHT: f32 = 28.0;
/// The share of a tile's height that a wall's top keeps when the wall has a face.
const TOP_ABOVE_FACE: f32 = (TILE + OVERHANG - FACE_HEIGHT) / TILE;
/// Tiles along the side of a frame of a `deep` sheet.
const DEEP_TILES: i32 = 6;
/// The share of a tile that a rim takes.
const RIM: f32 = 0.25;
/// One open tile in this many has a prop. Props are twice as common beside a wall.
const PROP_RARITY: u32 = 10;

/// Props are translucent, so that they are not mistaken for loot or obstacles.
const PROP_OPACITY: f32 = 0.7;

/// The frames of a `wall_edge` sheet.
#[derive(Clone, Copy)]
enum Rim {
    North,
    East,
    South,
    West,
}

/// A hash of a tile and a `purpose`, for stable random variation.
pub(crate) fn tile_hash(cell: Cell, purpose: u32) -> u32 {
    let mut mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ purpose.wrapping_mul(0xc2b2_ae3d);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (mixed ^ (mixed >> 13)) >> 4
}

pub(crate) struct Terrain<'a> {
    grid: &'a Grid,
    paved: TileRect,
    floor: &'a Sheet,
    paving: &'a Sheet,
    top: &'a Sheet,
    deep: Option<&'a Sheet>,
    rims: &'a Sheet,
    face: &'a Sheet,
    props: &'a Sheet,
    bush: &'a Sheet,
    loud: &'a Sheet,
}

impl<'a> Terrain<'a> {
    pub fn new(atlas: &'a Atlas, art: &BiomeArt, warren: &'a Warren) -> Self {
        Self {
            grid: &warren.grid,
            paved: warren.chamber.map(|it| it.rect).unwrap_or_default(),
            floor: atlas.named(art.floor.as_str()),
            paving: art
                .chamber
                .as_ref()
                .map_or(atlas.builtin(Builtin::ChamberFloor), |it| {
                    atlas.named(it.as_str())
                }),
            deep: art.deep.as_ref().map(|it| atlas.named(it.as_str())),
            top: atlas.named(art.wall_top.as_str()),
            rims: atlas.named(art.wall_edge.as_str()),
            face: atlas.named(art.wall_face.as_str()),
            props: atlas.named(art.props.as_str()),
            bush: atlas.named(art.bush.as_str()),
            loud: atlas.named(art.loud.as_ref().unwrap_or(&art.props).as_str()),
        }
    }

    /// Draws the flat parts of `tiles`. Unexplored tiles look like solid rock.
    pub fn ground(&self, canvas: &mut Canvas, tiles: TileRect, memory: impl Fn(Cell) -> Explored) {
        let is_bare = |cell| !self.grid.is_wall(cell) && memory(cell) == Explored::Whole;
        // Rock is drawn shifted north, so it can be skipped only if floor covers both tiles that it overlaps.
        for cell in (tiles.cells()).filter(|&it| !(is_bare(it) && is_bare(it.offset(0, -1)))) {
            self.bedrock(canvas, cell);
        }
        for cell in tiles
            .cells()
            .filter(|&it| !self.borders_open_ground(it) || memory(it) != Explored::Whole)
        {
            self.overgrowth(canvas, cell);
        }
        let is_floor =
            |cell: &Cell| !self.grid.is_wall(*cell) && memory(*cell) != Explored::Nothing;
        let floors: Vec<_> = tiles.cells().filter(is_floor).collect();
        floors.iter().for_each(|&cell| self.floor(canvas, cell));
        for &cell in floors
            .iter()
            .filter(|&&it| self.grid.tile(it) == Tile::Loud)
        {
            canvas.sprite(
                Layer::Terrain,
                self.loud.variant(tile_hash(cell, 1)),
                cell.centre(),
                Ink::SCENERY.lit(0.8),
            );
        }
        floors.iter().for_each(|&cell| self.decorate(canvas, cell));
    }

    /// Draws the timbers over each tile of a crawlway.
    pub fn crawlways(&self, canvas: &mut Canvas, tiles: TileRect, sheet: &Sheet) {
        for cell in tiles
            .cells()
            .filter(|&it| self.grid.tile(it) == Tile::Crawlway)
        {
            let runs_across = self.is_open(cell, -1, 0) && self.is_open(cell, 1, 0);
            let layer = Layer::Upright(cell.centre().y + TILE / 2.0 - 6.0);
            canvas.sprite(
                layer,
                sheet.frame(Clip::Idle, runs_across.into()),
                cell.centre(),
                Ink::SCENERY.lit(0.7),
            );
        }
    }

    /// Draws the walls next to open ground. A wall is skipped if `ink_of` returns `None`.
    pub fn walls(
        &self,
        canvas: &mut Canvas,
        tiles: TileRect,
        ink_of: impl Fn(Cell) -> Option<Ink>,
    ) {
        for cell in tiles.cells().filter(|&cell| self.grid.is_wall(cell)) {
            if let Some(ink) = ink_of(cell).filter(|_| self.borders_open_ground(cell)) {
                self.wall(canvas, cell, ink);
            }
        }
    }

    fn is_open(&self, cell: Cell, dx: i32, dy: i32) -> bool {
        !self.grid.is_wall(cell.offset(dx, dy))
    }

    fn borders_open_ground(&self, cell: Cell) -> bool {
        (-1..2).any(|dx| (-1..2).any(|dy| self.is_open(cell, dx, dy)))
    }

    fn has_face(&self, cell: Cell) -> bool {
        self.grid.is_wall(cell) && self.is_open(cell, 0, 1)
    }

    fn bedrock(&self, canvas: &mut Canvas, cell: Cell) {
        let corner = cell.corner();
        let part_of = |deep: &Sheet| {
            let square = Cell::new(cell.x.div_euclid(DEEP_TILES), cell.y.div_euclid(DEEP_TILES));
            let from = Vec2::new(
                cell.x.rem_euclid(DEEP_TILES) as f32,
                cell.y.rem_euclid(DEEP_TILES) as f32,
            );
            deep.variant(tile_hash(square, 0))
                .cropped(from / DEEP_TILES as f32, (from + 1.0) / DEEP_TILES as f32)
        };
        let rock = self
            .deep
            .map_or_else(|| self.top.variant(tile_hash(cell, 0)), part_of);
        let ground = [corner.y, corner.y + TILE];
        canvas.raised(
            Layer::Terrain,
            tile(rock),
            corner - Vec2::Y * OVERHANG,
            ground,
            Ink::LIT,
        );
    }

    /// Scatters dim bushes over plain rock, so that dark areas do not look empty.
    fn overgrowth(&self, canvas: &mut Canvas, cell: Cell) {
        let is_in_clump =
            tile_hash(Cell::new(cell.x.div_euclid(3), cell.y.div_euclid(2)), 12).is_multiple_of(4);
        if self.deep.is_some() || !is_in_clump || tile_hash(cell, 13) % 16 > 8 {
            return;
        }
        let jitter = [3, 4].map(|purpose| (tile_hash(cell, purpose) % 25) as f32 - 12.0);
        let size = 0.8 + 0.1 * (tile_hash(cell, 14) % 6) as f32;
        let pose = Pose::at(cell.centre() + Vec2::from(jitter)).scaled(size);
        let ink = Ink::LIT.tinted(Vec3::splat(0.3));
        canvas.sprite(
            Layer::Terrain,
            self.bush.variant(tile_hash(cell, 5)),
            pose,
            ink,
        );
    }

    fn floor(&self, canvas: &mut Canvas, cell: Cell) {
        let sheet = if self.paved.has(cell) {
            self.paving
        } else {
            self.floor
        };
        let sprite = tile(sheet.variant(tile_hash(cell, 1)));
        canvas.sprite(Layer::Terrain, sprite, cell.corner(), Ink::SCENERY);
    }

    /// Draws a tile's prop, if any, and the shadows of the walls beside it.
    fn decorate(&self, canvas: &mut Canvas, cell: Cell) {
        let is_by_wall = cell.beside().iter().any(|&it| self.grid.is_wall(it));
        let rarity = if is_by_wall {
            PROP_RARITY / 2
        } else {
            PROP_RARITY
        };
        if tile_hash(cell, 2).is_multiple_of(rarity)
            && !self.paved.grown(-1).has(cell)
            && self.grid.tile(cell) != Tile::Loud
        {
            let jitter = [3, 4].map(|purpose| (tile_hash(cell, purpose) % 13) as f32 - 6.0);
            let pose = Pose::at(cell.centre() + Vec2::from(jitter));
            let prop = self.props.variant(tile_hash(cell, 5));
            let is_mirrored = tile_hash(cell, 6).is_multiple_of(2);
            canvas.sprite(
                Layer::Terrain,
                prop,
                pose.mirrored(is_mirrored),
                Ink::SCENERY.faded(PROP_OPACITY),
            );
        }
        for (dx, dy, depth) in [(0, -1, 20.0), (-1, 0, 14.0), (1, 0, 14.0)] {
            if !self.is_open(cell, dx, dy) {
                let out = Vec2::new(dx as f32, dy as f32);
                let ends =
                    [-1.0, 1.0].map(|end| cell.centre() + (out + out.perp() * end) * TILE / 2.0);
                let dark = Ink::of(rgb(0x06050e)).fogged().faded(0.55);
                let corners = [
                    (ends[0], dark),
                    (ends[1], dark),
                    (ends[1] - out * depth, dark.faded(0.0)),
                    (ends[0] - out * depth, dark.faded(0.0)),
                ];
                canvas.patch(Layer::Terrain, corners);
            }
        }
    }

    fn wall(&self, canvas: &mut Canvas, cell: Cell, ink: Ink) {
        let corner = cell.corner();
        let has_face = self.has_face(cell);
        if has_face {
            let face = Sprite {
                min: Vec2::new(0.0, TILE - FACE_HEIGHT),
                ..tile(self.face.variant(tile_hash(cell, 7)))
            };
            let foot = corner.y + TILE + 5.0;
            canvas.raised(Layer::Terrain, face, corner, [foot; 2], ink);
        }

        let depth = if has_face { TOP_ABOVE_FACE } else { 1.0 };
        let origin = corner - Vec2::Y * OVERHANG;
        // Draws the horizontal band `from..to` of a tile, moved up by `rise`. All are shares of a tile's height.
        let mut band = |layer, sprite: Sprite, [from, to]: [f32; 2], rise: f32| {
            let ground = [from, to].map(|share| corner.y + TILE * (share - rise) / depth);
            let part = tile(sprite).cropped(Vec2::new(0.0, from), Vec2::new(1.0, to));
            canvas.raised(layer, part, origin - Vec2::Y * TILE * rise, ground, ink);
        };
        let rim = |rim: Rim| self.rims.frame(Clip::Idle, rim as u32);
        let mut top = |layer, until: f32, with_rock: bool| {
            if with_rock {
                band(
                    layer,
                    self.top.variant(tile_hash(cell, 0)),
                    [0.0, until],
                    0.0,
                );
            }
            for (dx, side) in [(1, Rim::East), (-1, Rim::West)] {
                if self.is_open(cell, dx, 0) {
                    band(layer, rim(side), [0.0, until], 0.0);
                } else if self.has_face(cell.offset(dx, 0)) && until == 1.0 {
                    band(layer, rim(side), [TOP_ABOVE_FACE - RIM, 1.0], 0.0);
                }
                if self.is_open(cell, dx, -1)
                    && !self.is_open(cell, dx, 0)
                    && !self.is_open(cell, 0, -1)
                {
                    band(layer, rim(side), [0.0, RIM], 0.0);
                }
            }
            if self.is_open(cell, 0, -1) {
                band(layer, rim(Rim::North), [0.0, until], 0.0);
            }
        };
        top(Layer::Terrain, depth, has_face);
        if self.is_open(cell, 0, -1) {
            top(Layer::Upright(corner.y), OVERHANG / TILE, true);
        }
        if has_face {
            band(
                Layer::Terrain,
                rim(Rim::South),
                [1.0 - depth, 1.0],
                1.0 - depth,
            );
        }
    }
}

/// Stretches a sprite to fill exactly one tile.
fn tile(sprite: Sprite) -> Sprite {
    Sprite {
        min: Vec2::ZERO,
        max: Vec2::splat(TILE),
        ..sprite
    }
}
