//! Places each room's lamps. They stand apart, so that shadow lies between them, and one lights a cache's chest.

use super::Dresser;
use crate::floor::PlacedLamp;
use base::grid::{Cell, TileRect, TILE};

/// The least distance between two lamps of a room, in pixels.
const SPACING: f32 = 4.5 * TILE;

impl Dresser<'_> {
    pub(super) fn add_lamps(&mut self) {
        for room in self.chain.clone() {
            if self.warren.lamps.iter().any(|it| room.contains(it.at)) {
                continue;
            }
            let chest =
                (self.warren.containers.iter()).find(|it| it.is_case && room.contains(it.at));
            let mut beside_the_chest = chest.map(|it| Cell::at(it.at).around(2));
            for _ in 0..self.dice.whole(self.rung.shape.lamps) {
                self.add_lamp(room, beside_the_chest.take().unwrap_or(room));
            }
        }
    }

    fn add_lamp(&mut self, room: TileRect, area: TileRect) -> Option<()> {
        let def = self.dice.pick(&self.rung.biome.lamps)?.clone();
        let cell = self.bare_cell(area, |dresser, cell| {
            let (warren, at) = (&dresser.warren, cell.centre());
            // A raider who stands still to loot, or to look through a doorway, must not snuff a lamp by accident.
            room.has(cell)
                && cell
                    .beside()
                    .into_iter()
                    .all(|it| room.has(it) || warren.grid.is_wall(it))
                && warren
                    .containers
                    .iter()
                    .all(|it| it.at.distance(at) > 1.5 * TILE)
                && warren
                    .lamps
                    .iter()
                    .all(|it| !room.contains(it.at) || it.at.distance(at) >= SPACING)
        })?;
        self.taken.insert(cell);
        self.warren.lamps.push(PlacedLamp {
            def,
            at: cell.centre(),
        });
        Some(())
    }
}
