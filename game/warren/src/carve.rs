//! Turns a plan into tiles, then gives each content room irregular walls and an inner structure.

use crate::{plan::Plan, scatter::any_cell};
use assets::{Dressing, Rooms};
use base::chance::Dice;
use base::grid::{Cell, Footprint, Grid, Tile, TileRect, Vec2, TILE};

const DOOR_CLEARANCE: i32 = 2;
const TRIES_PER_ROCK: u32 = 10;

/// A carved room, before it is given a kind.
pub(crate) struct CarvedRoom {
    pub rect: TileRect,
    /// Scales the room's contents with its area, so that no room is empty and small rooms are not crowded.
    pub density: u32,
    pub is_grove: bool,
    /// Where a nest would stand.
    pub nest_spot: Vec2,
}

pub(crate) fn carve(
    plan: &Plan,
    shape: &Rooms,
    dressing: &Dressing,
    dice: &mut Dice,
) -> (Grid, Vec<CarvedRoom>) {
    let mut grid = Grid::solid(plan.width, plan.height);
    let chamber = &plan.chamber;
    let fixed = chamber.floor().chain([plan.spawn_room]);
    for rect in fixed.chain(
        plan.rooms
            .iter()
            .chain(&plan.lair)
            .chain(&plan.doors)
            .copied(),
    ) {
        grid.fill(rect, Tile::Floor);
    }

    let mut sites = Vec::new();
    for (index, &rect) in plan.rooms.iter().enumerate() {
        let doors = [
            plan.doors[index],
            *plan.doors.get(index + 1).unwrap_or(&chamber.shaft),
        ];
        let mut mason = RoomCarver {
            grid: &mut grid,
            rect,
            doors,
            dressing,
            dice,
        };
        mason.cut_corners();
        mason.roughen_walls();
        let density = ((rect.area() as f32 / shape.density_area).round() as u32)
            .clamp(1, dressing.max_density);
        let is_grove = density >= dressing.structure_from && mason.add_structure();
        sites.push(CarvedRoom {
            rect,
            density,
            is_grove,
            nest_spot: mason.nest_spot(),
        });
    }
    (grid, sites)
}

struct RoomCarver<'a> {
    grid: &'a mut Grid,
    rect: TileRect,
    doors: [TileRect; 2],
    dressing: &'a Dressing,
    dice: &'a mut Dice,
}

impl RoomCarver<'_> {
    /// The top-left cell of a `w` by `h` block in each corner.
    fn corners(&self, w: i32, h: i32) -> [Cell; 4] {
        let left = self.rect.x;
        let top = self.rect.y;
        let right = self.rect.right() - w;
        let bottom = self.rect.bottom() - h;
        [
            Cell::new(left, top),
            Cell::new(right, top),
            Cell::new(left, bottom),
            Cell::new(right, bottom),
        ]
    }

    /// Fills `rock` unless any of it lies near a door or on the room's centre.
    fn add_rock(&mut self, rock: TileRect) {
        let near_door = self
            .doors
            .iter()
            .any(|door| door.grown(DOOR_CLEARANCE).overlaps(rock));
        if !near_door && !rock.has(self.rect.middle()) {
            self.grid.fill(rock, Tile::Wall);
        }
    }

    fn cut_corners(&mut self) {
        let mut order = [0, 1, 2, 3];
        self.dice.shuffle(&mut order);
        for corner in order
            .into_iter()
            .take(self.dice.whole(self.dressing.corner_bites) as usize)
        {
            let [w, h] = [(); 2].map(|()| self.dice.whole(self.dressing.bite_size) as i32);
            let cell = self.corners(w, h)[corner];
            self.add_rock(TileRect::new(cell.x, cell.y, w, h));
        }
    }

    fn roughen_walls(&mut self) {
        for _ in 0..self.dice.whole(self.dressing.wobbles) {
            let (along, rect) = (any_cell(self.rect, self.dice), self.rect);
            let cell = match self.dice.integer(0, 3) {
                0 => Cell::new(along.x, rect.y),
                1 => Cell::new(along.x, rect.bottom() - 1),
                2 => Cell::new(rect.x, along.y),
                _ => Cell::new(rect.right() - 1, along.y),
            };
            self.add_rock(cell.around(0));
        }
    }

    /// Rolls pillars, an outcrop, a grove or nothing, and tells whether it was the grove.
    fn add_structure(&mut self) -> bool {
        let Dressing {
            pillar_chance,
            outcrop_chance,
            grove_chance,
            ..
        } = *self.dressing;
        let roll = self.dice.unit();
        if roll < pillar_chance {
            for _ in 0..self.dice.whole(self.dressing.pillars) {
                if let Some(island) = self.find_island(1) {
                    self.grid.fill(island, Tile::Wall);
                }
            }
        } else if roll < pillar_chance + outcrop_chance {
            if let Some(island) = self.find_island(2) {
                let size = self.dice.whole(self.dressing.outcrop_size) as usize;
                island
                    .cells()
                    .take(size)
                    .for_each(|cell| self.grid.set(cell, Tile::Wall));
            }
        } else {
            return roll < pillar_chance + outcrop_chance + grove_chance;
        }
        false
    }

    /// Finds a square that is surrounded by floor and is away from the room's centre.
    fn find_island(&mut self, side: i32) -> Option<TileRect> {
        (0..TRIES_PER_ROCK).find_map(|_| {
            let cell = any_cell(self.rect.grown(-1), self.dice);
            let island = TileRect::new(cell.x, cell.y, side, side);
            let is_clear = island
                .grown(1)
                .cells()
                .all(|cell| self.rect.has(cell) && !self.grid.is_wall(cell));
            (is_clear && !self.rect.middle().around(1).overlaps(island)).then_some(island)
        })
    }

    /// The corner furthest from both doors, so that a raider can cross the room without fighting the nest.
    fn nest_spot(&self) -> Vec2 {
        let remoteness = |at: &Vec2| {
            self.doors
                .map(|door| door.clamp(*at, 0.0).distance(*at))
                .into_iter()
                .fold(f32::MAX, f32::min)
        };
        let centre = self.rect.middle().centre();
        let corners = self.corners(1, 1).map(Cell::centre);
        let corner = corners
            .into_iter()
            .max_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
            .unwrap_or(centre);
        Cell::at(
            self.grid
                .nearest_floor(corner, centre, Footprint::foe(TILE / 4.0)),
        )
        .centre()
    }
}
