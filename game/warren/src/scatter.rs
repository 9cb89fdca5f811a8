//! Finds free tiles for things, and grows bushes on what is left.

use crate::floor::Warren;
use assets::{Dressing, RoomKind};
use base::chance::Dice;
use base::grid::{Cell, Tile, TileRect, TileSet, Vec2};

pub(crate) fn any_cell(rect: TileRect, dice: &mut Dice) -> Cell {
    Cell::new(
        dice.integer(rect.x, rect.right() - 1),
        dice.integer(rect.y, rect.bottom() - 1),
    )
}

/// A floor being filled. Each tile holds one thing, so nothing is buried or stacked.
pub(crate) struct TilePlacer<'a> {
    pub warren: &'a mut Warren,
    pub dice: Dice,
    taken: TileSet,
}

impl<'a> TilePlacer<'a> {
    pub fn new(warren: &'a mut Warren, dice: Dice) -> Self {
        let mut taken = TileSet::empty(&warren.grid);
        taken.insert(Cell::at(warren.spawn));
        Self {
            warren,
            dice,
            taken,
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.warren.grid.tile(cell) == Tile::Floor && !self.taken.has(cell)
    }

    /// Takes `cell` if it is free.
    pub fn take(&mut self, cell: Cell) -> Option<Vec2> {
        self.is_free(cell).then(|| {
            self.taken.insert(cell);
            cell.centre()
        })
    }

    /// Marks these tiles as taken.
    pub fn reserve(&mut self, area: TileRect) {
        area.cells().for_each(|cell| self.taken.insert(cell));
    }

    /// Takes a random free tile of `area` whose centre is `allowed`, if there is one.
    pub fn take_any(&mut self, area: TileRect, allowed: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        const GUESSES: u32 = 8;
        for _ in 0..GUESSES {
            let cell = any_cell(area, &mut self.dice);
            if self.is_free(cell) && allowed(cell.centre()) {
                return self.take(cell);
            }
        }
        let free: Vec<_> = area
            .cells()
            .filter(|&cell| self.is_free(cell) && allowed(cell.centre()))
            .collect();
        let cell = *self.dice.pick(&free)?;
        self.take(cell)
    }

    fn grow(&mut self, cell: Cell) {
        if self.is_free(cell) {
            self.warren.grid.set(cell, Tile::Bush);
        }
    }

    pub fn grow_bushes(&mut self, room: TileRect, density: f32, dressing: &Dressing) {
        for _ in 0..self.dice.round(room.area() as f32 * density) {
            let mut cell = any_cell(room, &mut self.dice);
            for _ in 0..self.dice.whole(dressing.bush_clump) {
                if room.has(cell) {
                    self.grow(cell);
                }
                cell = cell.beside()[self.dice.integer(0, 3) as usize];
            }
        }
    }

    /// Puts a bush beside some doors, so that a raider can look into the next room from hiding.
    pub fn add_door_bushes(&mut self, dressing: &Dressing) {
        for door in self.warren.doors.clone() {
            if self.dice.chance(dressing.door_bush_chance) {
                let frame = door.grown(1);
                let jambs = [
                    (frame.x, frame.y),
                    (frame.right() - 1, frame.y),
                    (frame.x, frame.bottom() - 1),
                    (frame.right() - 1, frame.bottom() - 1),
                ];
                let (x, y) = jambs[self.dice.integer(0, 3) as usize];
                self.grow(Cell::new(x, y));
            }
        }
    }

    /// Removes the bushes next to nests, so that no nest is hidden.
    pub fn clear_around_nests(&mut self) {
        let Warren { grid, enemies, .. } = &mut *self.warren;
        let nests = enemies.iter().filter(|enemy| enemy.brood.is_some());
        for cell in nests.flat_map(|nest| Cell::at(nest.at).around(1).cells()) {
            if grid.tile(cell) == Tile::Bush {
                grid.set(cell, Tile::Floor);
            }
        }
    }

    pub fn rooms_of(&self, kind: RoomKind) -> Vec<usize> {
        (0..self.warren.rooms.len())
            .filter(|&index| self.warren.rooms[index].kind == kind)
            .collect()
    }
}
