//! The last stage of a floor: all that a raider sneaks by. It has dice of its own, so it leaves the rest as it was.

mod guards;
mod lamps;
mod ways;

use crate::{floor::Warren, scatter::any_cell};
use assets::{Assets, Rung};
use base::chance::Dice;
use base::grid::{Cell, Tile, TileRect, TileSet};

/// Random tiles that are tried for one thing.
const TRIES: u32 = 12;

struct Dresser<'a> {
    warren: &'a mut Warren,
    assets: &'a Assets,
    rung: &'a Rung<'a>,
    dice: Dice,
    /// The tiles that hold something, or that a hazard endangers.
    taken: TileSet,
    /// The spawn room and then the others, in chain order and without a lair.
    chain: Vec<TileRect>,
}

pub(crate) fn dress(warren: &mut Warren, assets: &Assets, rung: &Rung, dice: Dice) {
    warren.is_dark = rung.shape.dark;
    let rooms = warren.rooms.iter().take(warren.counted_rooms() as usize);
    let mut dresser = Dresser {
        taken: taken_tiles(warren, assets),
        chain: [warren.spawn_room]
            .into_iter()
            .chain(rooms.map(|it| it.rect))
            .collect(),
        warren,
        assets,
        rung,
        dice,
    };
    dresser.limit_dozers();
    dresser.add_crawlways();
    dresser.add_side_doors();
    dresser.add_vaults();
    dresser.add_lamps();
    dresser.add_rounds();
    dresser.add_loud_ground();
}

fn taken_tiles(warren: &Warren, assets: &Assets) -> TileSet {
    let mut taken = TileSet::empty(&warren.grid);
    let places = (warren.containers.iter().map(|it| it.at))
        .chain(warren.pickups.iter().map(|it| it.at))
        .chain(warren.enemies.iter().map(|it| it.at))
        .chain(warren.props.iter().map(|it| it.at))
        .chain(warren.lamps.iter().map(|it| it.at))
        .chain(warren.fixtures.iter().map(|it| it.cell.centre()))
        .chain([warren.spawn]);
    places.for_each(|at| taken.insert(Cell::at(at)));
    let areas = (warren.hazards.iter().filter_map(|it| it.zone(assets))).chain(
        warren
            .centrepieces
            .iter()
            .map(|it| Cell::at(it.at()).around(1)),
    );
    areas
        .flat_map(TileRect::cells)
        .for_each(|it| taken.insert(it));
    taken
}

impl Dresser<'_> {
    /// Whether a body can stand on the tile, which may have a bush.
    fn is_free(&self, cell: Cell) -> bool {
        !self.warren.grid.is_wall(cell) && !self.taken.has(cell)
    }

    fn is_bare(&self, cell: Cell) -> bool {
        self.warren.grid.tile(cell) == Tile::Floor && !self.taken.has(cell)
    }

    fn bare_cell(&mut self, area: TileRect, allowed: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        (0..TRIES).find_map(|_| {
            let cell = any_cell(area, &mut self.dice);
            (self.is_bare(cell) && allowed(self, cell)).then_some(cell)
        })
    }

    /// Whether the room has doors or zones of its own, which a new opening or a new round could get around.
    fn is_wired(&self, room: TileRect) -> bool {
        self.warren
            .fixtures
            .iter()
            .any(|it| it.wire.room == Some(room))
    }

    fn add_loud_ground(&mut self) {
        for room in self.chain.clone().into_iter().skip(1) {
            for _ in 0..self.dice.whole(self.rung.shape.loud_ground) {
                let mut cell = any_cell(room, &mut self.dice);
                for _ in 0..self.dice.whole(self.assets.config.dressing.loud_patch) {
                    if room.has(cell) && self.is_bare(cell) {
                        self.warren.grid.set(cell, Tile::Loud);
                    }
                    cell = cell.beside()[self.dice.integer(0, 3) as usize];
                }
            }
        }
    }
}
