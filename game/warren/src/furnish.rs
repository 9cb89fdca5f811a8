//! Places hazards and cover. Local checks ensure that neither blocks a path, so no path search is needed.

use crate::floor::{PlacedHazard, PlacedProp};
use crate::{filler::Filler, scatter::any_cell};
use assets::{Feature, HazardId, HazardTrigger, RoomKind};
use base::grid::{Cell, Grid, Tile, TileRect};
use base::WholeRange;

const TRIES_PER_HAZARD: u32 = 16;

impl Filler<'_> {
    /// Does not use the dice if there is nothing to place, so that later rolls are unaffected.
    fn roll_count<T>(&mut self, range: WholeRange, choices: &[T]) -> u32 {
        match range.max == 0 && choices.is_empty() {
            true => 0,
            false => self.dice().whole(range),
        }
    }

    pub(crate) fn furnish(&mut self, rooms: impl Iterator<Item = usize>) {
        let (shape, biome) = (&self.rung.shape, self.rung.biome);
        let (hazards, cover) = (&biome.hazards, &biome.cover);
        // This grid treats hazards and cover as walls, so its connected tiles are safe to walk.
        let mut safe = self.scatter.warren.grid.clone();
        for index in rooms {
            let room = self.scatter.warren.rooms[index];
            if room.kind != RoomKind::Nest && room.feature != Some(Feature::Shrine) {
                for _ in 0..self.roll_count(shape.hazards, hazards) {
                    if let Some(def) = self.dice().pick(hazards) {
                        self.add_hazard(def, room.rect, &mut safe);
                    }
                }
            }
            for _ in 0..self.roll_count(shape.cover, cover) {
                let Some(def) = self.dice().pick(cover) else {
                    break;
                };
                let allowed = |at| {
                    Cell::at(at) != room.rect.middle() && can_be_walked_round(Cell::at(at), &safe)
                };
                let Some(at) = self.scatter.take_any(room.rect.grown(-1), allowed) else {
                    break;
                };
                safe.set(Cell::at(at), Tile::Wall);
                self.scatter
                    .warren
                    .props
                    .push(PlacedProp::new(def, at, self.assets));
            }
        }
    }

    /// Places a hazard with floor all around it. A hazard that a hit triggers goes beside a creature if possible.
    fn add_hazard(&mut self, id: &HazardId, room: TileRect, safe: &mut Grid) -> Option<()> {
        let def = self.assets.hazards.get(id)?;
        let creatures = self
            .scatter
            .warren
            .enemies
            .iter()
            .filter(|it| def.set_off_by == HazardTrigger::Hit && it.leash == Some(room));
        let creatures = Vec::from_iter(creatures.map(|it| Cell::at(it.at).around(1)));
        let cell = (0..TRIES_PER_HAZARD).find_map(|tries| {
            let beside = self
                .dice()
                .pick(&creatures)
                .filter(|_| tries < TRIES_PER_HAZARD / 2);
            let cell = any_cell(*beside.unwrap_or(&room.grown(-1)), self.dice());
            let zone = def.zone(cell);
            let is_free =
                !zone.has(room.middle()) && zone.cells().all(|it| self.scatter.is_free(it));
            (is_free
                && zone
                    .grown(1)
                    .cells()
                    .all(|it| room.has(it) && !safe.is_wall(it)))
            .then_some(cell)
        })?;
        self.scatter.reserve(def.zone(cell));
        safe.fill(def.zone(cell), Tile::Wall);
        self.scatter.warren.hazards.push(PlacedHazard {
            def: id.clone(),
            at: cell.centre(),
        });
        Some(())
    }
}

/// Whether the open tiles around a cell form one unbroken run, so that filling the cell disconnects nothing.
fn can_be_walked_round(cell: Cell, grid: &Grid) -> bool {
    let ring = [
        (-1, -1),
        (0, -1),
        (1, -1),
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
    ]
    .map(|(dx, dy)| grid.is_wall(cell.offset(dx, dy)));
    (0..ring.len())
        .filter(|&it| ring[it] != ring[(it + 1) % ring.len()])
        .count()
        <= 2
}
