//! Ambient decoration: torches, swaying bushes, motes and weather.

use super::Painter;
use crate::atlas::{Builtin, Clip};
use crate::canvas::{rgb_of, Ink, Layer, Pose};
use crate::{palette::FIRE, terrain::tile_hash};
use base::grid::{Cell, Grid, Tile, Vec2, TILE};

/// One tile in this many has a mote.
const MOTE_RARITY: u32 = 6;
/// Tiles between torches along a wall.
const TORCH_SPACING: i32 = 5;
const MOTE_SECONDS: f32 = 7.0;

impl Painter<'_> {
    pub(super) fn torches(&mut self) {
        let grid = &self.raid.warren().grid;
        let colour = self.art.lamp_light.as_ref().map_or(FIRE, rgb_of);
        let sheet = self
            .art
            .lamp
            .as_ref()
            .map_or(self.atlas.builtin(Builtin::Torch), |it| {
                self.atlas.named(it.as_str())
            });
        for cell in self
            .lens
            .tiles()
            .grown(2)
            .cells()
            .filter(|&cell| has_torch(grid, cell))
        {
            let foot = cell.centre() + Vec2::Y * (TILE / 2.0 + 5.0);
            let (known, offset) = (self.fog.at(foot).known, (tile_hash(cell, 11) % 100) as f32);
            if known > 0.0
                && !self.raid.warren().is_dark_at(foot)
                && self
                    .raid
                    .corruption()
                    .front
                    .is_none_or(|front| foot.y < front)
            {
                let (at, flicker) = (foot - Vec2::Y * 20.0, 0.85 + 0.15 * self.pulse(1.9, offset));
                let torch = sheet.looped(Clip::Idle, self.clock + offset);
                self.canvas
                    .sprite(Layer::Upright(at.y), torch, at, Ink::PLAIN.faded(known));
                let halo = Ink::glow(colour).faded(0.4 * known * flicker);
                self.glow(Layer::Marks, at - Vec2::Y * 12.0, 34.0, halo);
                self.lamp(foot + Vec2::Y * 26.0, 84.0, colour * 0.75 * flicker * known);
            }
        }
    }

    pub(super) fn bushes(&mut self) {
        let (grid, sheet) = (self.raid.grid(), self.atlas.named(self.art.bush.as_str()));
        for cell in (self.lens.tiles().cells()).filter(|&cell| grid.tile(cell) == Tile::Bush) {
            let at = cell.centre();
            let gust = (1.3 * self.clock + (at.x + 0.6 * at.y) / 70.0).sin();
            let rustle = self.effects.rustles.get(&cell).copied().unwrap_or(0.0);
            let lean = self.art.bush_wind * gust
                + self.art.bush_shake * rustle * (26.0 * self.clock).sin();
            let pose = Pose::at(at).leaning(lean);
            // A bush is sorted at its tile's south edge, so that it covers anyone in the tile.
            let layer = Layer::Upright(at.y + TILE / 2.0 - 6.0);
            self.canvas
                .sprite(layer, sheet.variant(tile_hash(cell, 0)), pose, Ink::SCENERY);
        }
    }

    pub(super) fn motes(&mut self) {
        let mote = self.atlas.builtin(Builtin::Mote).still();
        let colour = rgb_of(&self.art.motes);
        for cell in self.lens.tiles().cells() {
            if let Some((at, strength)) = self.drifting_mote(cell, MOTE_RARITY) {
                let ink = Ink::glow(colour).faded(strength * (0.3 + 0.5 * self.fog.at(at).seen));
                let size = 0.45 + 0.15 * (tile_hash(cell, 10) % 4) as f32;
                self.canvas
                    .sprite(Layer::Air, mote, Pose::at(at).scaled(size), ink);
            }
        }
    }

    /// Weather is one layer that scrolls with the wind, computed from the clock. It fades where the raider can see,
    /// so that no particle is mistaken for a shot.
    pub(super) fn weather(&mut self) {
        let Some(weather) = &self.art.weather else {
            return;
        };
        let sheet = self.atlas.named(weather.sprite.as_str());
        let blown = Vec2::from(weather.wind) * self.clock;
        let (tiles, shift) = (self.lens.tiles().grown(1), Cell::at(-blown));
        for cell in tiles
            .cells()
            .map(|it| it.offset(shift.x, shift.y))
            .filter(|&it| ((tile_hash(it, 15) % 1000) as f32) < 10.0 * weather.count)
        {
            let phase = self.clock + (tile_hash(cell, 16) % 628) as f32 / 100.0;
            let jitter = Vec2::from([3, 4].map(|purpose| (tile_hash(cell, purpose) % 40) as f32));
            let at = cell.corner()
                + blown
                + jitter
                + Vec2::new(12.0 * (1.3 * phase).sin(), 5.0 * (0.7 * phase).cos());
            let pose = Pose::at(at)
                .turned(0.9 * phase)
                .scaled(0.7 + 0.15 * (tile_hash(cell, 10) % 4) as f32);
            self.canvas.sprite(
                Layer::Air,
                sheet.variant(tile_hash(cell, 5)),
                pose,
                Ink::PLAIN.faded(0.7 - 0.5 * self.fog.at(at).seen),
            );
        }
    }

    /// For one tile in `rarity`, the position and brightness of a particle that drifts up from it.
    /// The result depends only on the clock, so no state is stored.
    pub(super) fn drifting_mote(&self, cell: Cell, rarity: u32) -> Option<(Vec2, f32)> {
        tile_hash(cell, 8).is_multiple_of(rarity).then(|| {
            let offset = (tile_hash(cell, 9) % 1000) as f32 / 1000.0;
            let age = (self.clock / MOTE_SECONDS + offset).fract();
            let sway = 16.0 * (5.0 * age + 40.0 * offset).sin();
            let at = cell.centre() + Vec2::new(sway, TILE * (1.0 - 2.0 * age));
            (at, 4.0 * age * (1.0 - age))
        })
    }
}

fn has_torch(grid: &Grid, cell: Cell) -> bool {
    let is_face = |dx| grid.is_wall(cell.offset(dx, 0)) && !grid.is_wall(cell.offset(dx, 1));
    (cell.x + 2 * cell.y) % TORCH_SPACING == 0 && is_face(0) && (is_face(-1) || is_face(1))
}
