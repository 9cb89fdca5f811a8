//! Cuts ways round into the rock: crawlways, second doorways and side vaults.

use super::{Dresser, TRIES};
use crate::floor::{Crawlway, PlacedContainer};
use crate::scatter::any_cell;
use assets::{ContainerKind, Fixture, FixtureKind, Wire};
use base::grid::{Cell, Tile, TileRect};

/// Tunnels that are tried between two rooms. The shortest of those that arrive is dug.
const TUNNEL_TRIES: u32 = 24;
/// A tunnel that leaves its room away from its goal turns within this many tiles.
const LONGEST_DETOUR: i32 = 7;
/// Tiles of wall between a second doorway and any other opening.
const WALL_BETWEEN_DOORS: i32 = 2;
const VAULT_SIDE: i32 = 3;

/// One step along an axis.
type Way = (i32, i32);

fn step(cell: Cell, (dx, dy): Way, tiles: i32) -> Cell {
    cell.offset(dx * tiles, dy * tiles)
}

fn sideways((dx, dy): Way) -> Way {
    (-dy, dx)
}

/// The tiles from `from` along `way` until it is level with `to`. Negative if `to` lies behind.
fn tiles_until_level(from: Cell, (dx, dy): Way, to: Cell) -> i32 {
    (to.x - from.x) * dx + (to.y - from.y) * dy
}

impl Dresser<'_> {
    fn is_rock(&self, cell: Cell) -> bool {
        self.warren.grid.tile(cell) == Tile::Wall
    }

    /// Whether cutting `area` out would join it to nothing.
    fn is_deep_rock(&self, area: TileRect) -> bool {
        let (around, map) = (area.grown(1), self.warren.grid.bounds());
        map.has(Cell::new(around.x, around.y))
            && map.has(Cell::new(around.right() - 1, around.bottom() - 1))
            && around.cells().all(|it| self.is_rock(it))
            && self
                .warren
                .chamber
                .is_none_or(|it| !it.arena().overlaps(around))
    }

    /// Whether cutting `cell` out would open into `room`, and only there. `inward` points into the room.
    fn opens_into(&self, room: TileRect, cell: Cell, inward: Way) -> bool {
        let inside = step(cell, inward, 1);
        room.has(inside)
            && self.is_free(inside)
            && (-1..=1).all(|it| self.is_rock(step(cell, sideways(inward), it)))
    }

    /// A random tile of the room's wall that could be cut out, and the way that leads out through it.
    fn any_opening(&mut self, room: TileRect) -> Option<(Cell, Way)> {
        let Cell { x, y } = any_cell(room, &mut self.dice);
        let (cell, outward) = match self.dice.integer(0, 3) {
            0 => (Cell::new(x, room.y - 1), (0, -1)),
            1 => (Cell::new(x, room.bottom()), (0, 1)),
            2 => (Cell::new(room.x - 1, y), (-1, 0)),
            _ => (Cell::new(room.right(), y), (1, 0)),
        };
        (self.opens_into(room, cell, (-outward.0, -outward.1))).then_some((cell, outward))
    }

    /// The places in `chain` of the rooms that have guards, in random order.
    fn guarded_rooms(&mut self) -> Vec<usize> {
        let is_guarded = |&index: &usize| {
            self.warren
                .enemies
                .iter()
                .any(|it| self.chain[index].contains(it.at))
        };
        let mut rooms = Vec::from_iter((1..self.chain.len()).filter(is_guarded));
        self.dice.shuffle(&mut rooms);
        rooms
    }

    /// Crawlways that skip a room come first. Those that lead to a room's far side make up the number.
    pub(super) fn add_crawlways(&mut self) {
        let (wanted, mut rooms) = (
            self.dice.whole(self.rung.shape.crawlways),
            self.guarded_rooms(),
        );
        for skipped in [1, 0] {
            rooms.retain(|&index| {
                self.warren.crawlways.len() as u32 >= wanted
                    || self.add_crawlway(index - 1, index + skipped).is_none()
            });
        }
    }

    fn add_crawlway(&mut self, from: usize, to: usize) -> Option<()> {
        let (from, to) = (self.chain[from], *self.chain.get(to)?);
        if self.is_wired(from) || self.is_wired(to) {
            return None;
        }
        let tunnel = (0..TUNNEL_TRIES)
            .filter_map(|_| self.try_tunnel(from, to))
            .min_by_key(Vec::len)?;
        self.warren.crawlways.push(Crawlway {
            from: tunnel.first()?.centre(),
            to: tunnel.last()?.centre(),
        });
        tunnel
            .into_iter()
            .for_each(|it| self.warren.grid.set(it, Tile::Crawlway));
        Some(())
    }

    /// A tunnel with two turns at most: out of `from`, level with a tile of `to`, and toward that tile.
    fn try_tunnel(&mut self, from: TileRect, to: TileRect) -> Option<Vec<Cell>> {
        let ((mut cell, mut way), goal) = (self.any_opening(from)?, any_cell(to, &mut self.dice));
        let mut tiles = match tiles_until_level(cell, way, goal) {
            ahead if ahead > LONGEST_DETOUR => ahead,
            _ => self.dice.integer(1, LONGEST_DETOUR),
        };
        let mut tunnel = vec![cell];
        for _ in 0..3 {
            for _ in 0..tiles {
                cell = step(cell, way, 1);
                tunnel.push(cell);
                if tunnel.len() as u32 > self.rung.shape.crawlway_length {
                    return None;
                } else if self.opens_into(to, cell, way) {
                    return Some(tunnel);
                } else if !self.is_deep_rock(cell.around(0)) {
                    return None;
                }
            }
            way = sideways(way);
            tiles = tiles_until_level(cell, way, goal);
            if tiles == 0 {
                return None;
            }
            (way, tiles) = (
                (way.0 * tiles.signum(), way.1 * tiles.signum()),
                tiles.abs(),
            );
        }
        None
    }

    pub(super) fn add_side_doors(&mut self) {
        let wanted = self.dice.whole(self.rung.shape.side_doors) as usize;
        for index in self.guarded_rooms() {
            if self.warren.side_doors.len() < wanted {
                self.add_side_door(index);
            }
        }
    }

    /// Cuts the tile of the shared wall that is furthest from the room's doorway.
    fn add_side_door(&mut self, index: usize) -> Option<()> {
        let (before, room, door) = (
            self.chain[index - 1],
            self.chain[index],
            self.warren.doors[index - 1],
        );
        if self.is_wired(before) || self.is_wired(room) {
            return None;
        }
        let middle = door.middle();
        let inward = [(0, -1), (1, 0), (-1, 0)]
            .into_iter()
            .find(|&it| room.has(step(middle, it, 1)))?;
        let (along, reach) = (sideways(inward), room.w.max(room.h));
        let can_be_cut = |offset: &i32| {
            let cell = step(middle, along, *offset);
            self.opens_into(room, cell, inward)
                && self.opens_into(before, cell, (-inward.0, -inward.1))
                && (-WALL_BETWEEN_DOORS..=WALL_BETWEEN_DOORS)
                    .all(|it| self.is_rock(step(cell, along, it)))
        };
        let cell = step(
            middle,
            along,
            (-reach..=reach)
                .filter(can_be_cut)
                .max_by_key(|it| it.abs())?,
        );
        self.warren.grid.set(cell, Tile::Floor);
        self.warren.side_doors.push(cell);
        Some(())
    }

    pub(super) fn add_vaults(&mut self) {
        let mut left = self.dice.whole(self.rung.shape.vaults);
        for index in self.guarded_rooms() {
            if left > 0 && self.add_vault(index).is_some() {
                left -= 1;
            }
        }
    }

    /// The key hangs on a guard of the room that the vault opens from.
    fn add_vault(&mut self, index: usize) -> Option<()> {
        let room = Some(self.chain[index]).filter(|&it| !self.is_wired(it))?;
        let mut guards = self
            .warren
            .enemies
            .iter()
            .filter(|it| room.contains(it.at) && it.nest.is_none());
        let keeper = Cell::at(
            guards
                .find(|it| self.guard_def(it).is_some_and(|it| !it.stationary))?
                .at,
        );
        let (door, middle) = (0..TRIES).find_map(|_| {
            let (door, outward) = self.any_opening(room)?;
            let middle = step(door, outward, 1 + VAULT_SIDE / 2);
            self.is_deep_rock(middle.around(VAULT_SIDE / 2))
                .then_some((door, middle))
        })?;
        self.warren
            .grid
            .fill(middle.around(VAULT_SIDE / 2), Tile::Floor);
        self.warren.grid.set(door, Tile::Floor);
        self.warren.containers.push(PlacedContainer {
            rarity: self.warren.rooms[index - 1].rarity,
            ..PlacedContainer::by_hand(ContainerKind::Chest, middle.centre(), &self.assets.config)
        });
        let wire = Wire::named(&format!("vault {index}"));
        let lock = FixtureKind::Door {
            starts_open: false,
            opens_for_guards: false,
        };
        let parts = [
            (lock, door),
            (FixtureKind::Key { is_carried: true }, keeper),
        ];
        self.warren
            .fixtures
            .extend(parts.map(|(kind, cell)| Fixture {
                kind,
                cell,
                wire: wire.clone(),
            }));
        Some(())
    }
}
