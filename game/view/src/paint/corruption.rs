//! The corruption: an animated mass below the front, with tendrils that reach ahead of it.

use super::Painter;
use crate::atlas::{Builtin, Clip, Sprite};
use crate::canvas::{Ink, Layer, Pose};
use crate::palette::{CORRUPTION, NIGHT, WHITE};
use crate::terrain::tile_hash;
use base::grid::{Cell, Vec2, TILE};

/// The share of the edge sprite's height that shows tendrils, which are drawn ahead of the front.
const TENDRILS: f32 = 0.72;
/// The ground shows through, so that a raider inside can find the way out.
const OPACITY: f32 = 0.66;
const SWELL_RADIUS: f32 = 120.0;
const GLOW_AHEAD: f32 = 110.0;

/// Walls are drawn over the corruption, and tinted by it.
pub(super) fn wall_ink(cell: Cell, front: Option<f32>) -> Ink {
    let stain = front.map_or(0.0, |front| {
        ((cell.centre().y - front) / TILE).clamp(0.0, 1.0)
    });
    let ink = Ink::SCENERY.tinted(WHITE.lerp(CORRUPTION, 0.6 * stain));
    ink.lit(1.0 - 0.6 * stain)
}

impl Painter<'_> {
    pub(super) fn corruption(&mut self) {
        let [min, max] = self.lens.area();
        let Some(front) =
            (self.raid.corruption().front).filter(|front| *front < max.y + GLOW_AHEAD)
        else {
            return;
        };
        let edge = self
            .atlas
            .builtin(Builtin::CorruptionEdge)
            .looped(Clip::Idle, self.clock);
        let mass = self
            .atlas
            .builtin(Builtin::Corruption)
            .looped(Clip::Idle, self.clock);
        let (side, fringe) = (mass.size().max(Vec2::splat(TILE)), edge.size().y);
        let top = front + fringe * (1.0 - TENDRILS);

        let glow = Ink::glow(CORRUPTION).faded(0.26 + 0.08 * self.pulse(0.4, 0.0));
        let across = |y, ink| [(min.with_y(y), ink), (max.with_y(y), ink)];
        for (y, ink) in [
            (front - GLOW_AHEAD, glow.faded(0.0)),
            (front + GLOW_AHEAD / 2.0, glow.faded(0.0)),
        ] {
            let ([a, b], [d, c]) = (across(y, ink), across(front, glow));
            self.canvas.patch(Layer::Terrain, [a, b, c, d]);
        }

        let rows =
            ((min.y - top) / side.y).max(0.0) as i32..=((max.y - top) / side.y).floor() as i32;
        for column in (min.x / side.x).floor() as i32..=(max.x / side.x) as i32 {
            let x = column as f32 * side.x;
            for row in rows.clone() {
                let tile = Sprite {
                    min: Vec2::ZERO,
                    max: side,
                    ..mass
                };
                let at = Vec2::new(x, top + row as f32 * side.y);
                self.canvas
                    .sprite(Layer::Terrain, tile, at, Ink::PLAIN.lit(0.6).faded(OPACITY));
            }
            self.tendrils(edge, Vec2::new(x, top), side.x);
        }

        self.pulsing_patches(front);
        let mote = self.atlas.builtin(Builtin::Mote).still();
        for cell in (self.lens.tiles().cells()).filter(|cell| cell.centre().y > front - TILE) {
            if let Some((at, strength)) = self.drifting_mote(cell, 3) {
                let ink = Ink::glow(CORRUPTION).faded(strength);
                self.canvas
                    .sprite(Layer::Air, mote, Pose::at(at).scaled(1.2), ink);
            }
        }
    }

    /// Slowly pulsing light and dark patches, which hide the repetition of the corruption's texture.
    fn pulsing_patches(&mut self, front: f32) {
        let tiles = self.lens.tiles().grown(2);
        for cell in tiles.cells().filter(|cell| cell.centre().y > front) {
            let pick = tile_hash(cell, 15);
            if pick.is_multiple_of(23) {
                let depth = ((cell.centre().y - front) / SWELL_RADIUS).min(1.0);
                let ink = if pick.is_multiple_of(2) {
                    Ink::glow(CORRUPTION).faded(0.45)
                } else {
                    Ink::of(NIGHT).faded(0.7)
                };
                let throb = self.pulse(0.3, pick as f32 % 61.0);
                self.glow(
                    Layer::Terrain,
                    cell.centre(),
                    SWELL_RADIUS,
                    ink.faded(depth * throb),
                );
            }
        }
    }

    /// One tile of the corruption's edge, based at `root`: a dim, taller row of tendrils behind a bright row.
    fn tendrils(&mut self, edge: Sprite, root: Vec2, width: f32) {
        let height = edge.size().y;
        let fringe = Sprite {
            min: Vec2::new(0.0, -height),
            max: Vec2::new(width, 0.0),
            ..edge
        };
        let tips = fringe.cropped(Vec2::ZERO, Vec2::new(1.0, TENDRILS));
        let roots = fringe.cropped(Vec2::new(0.0, TENDRILS), Vec2::ONE);
        let sway = 10.0 * self.pulse(0.23, 0.0) - 5.0;
        let reach = 1.25 + 0.2 * self.pulse(0.31, 0.0);
        let sunk = Vec2::new(width, height * (1.0 - TENDRILS) * (reach - 1.0));
        let back = Pose::at(root + sunk)
            .mirrored(true)
            .stretched(Vec2::new(1.0, reach));
        let dim = Ink::of(WHITE * 0.55).faded(0.8);
        self.canvas
            .sprite(Layer::Terrain, tips, back.leaning(-sway), dim);
        self.canvas.sprite(
            Layer::Terrain,
            roots,
            root,
            Ink::PLAIN.lit(0.6).faded(OPACITY),
        );
        self.canvas.sprite(
            Layer::Terrain,
            tips,
            Pose::at(root).leaning(sway),
            Ink::PLAIN,
        );
    }
}
