//! Where a lurking raider looks from when they are at a doorway.
//!
//! A doorway is found by its shape, so this works on generated floors and on hand-made maps alike.

use crate::world::{Peek, World};
use base::grid::{heading, Cell, Grid, Tile, Vec2, TILE};

/// The widest gap between two walls that counts as a doorway, in tiles.
const WIDEST_DOORWAY: i32 = 3;
/// A raider looks through a doorway unless they face further away from it than this cosine.
const LEAST_FACING: f32 = -0.3;

/// Whether `cell` lies in a narrow gap, measured across the step `(dx, dy)`.
fn is_narrow(cell: Cell, (dx, dy): (i32, i32), grid: &Grid) -> bool {
    let tiles_to_rock = |side: i32| {
        (1..=WIDEST_DOORWAY)
            .find(|it| grid.tile(cell.offset(dy * side * it, dx * side * it)) == Tile::Wall)
    };
    tiles_to_rock(1)
        .zip(tiles_to_rock(-1))
        .is_some_and(|(a, b)| a + b - 1 <= WIDEST_DOORWAY)
}

/// The view through the nearest doorway in reach, to the side that the raider has yet to enter.
pub(super) fn through_a_doorway(at: Vec2, facing: f32, world: &World) -> Option<Peek> {
    let warren = &world.setup.warren;
    let room_of = |point: Vec2| {
        warren
            .rooms
            .iter()
            .map(|it| it.rect)
            .find(|it| warren.map.is_none() && it.contains(point))
    };
    let (grid, reach) = (&world.grid, world.config().lurk.door_reach);
    let near = Cell::at(at).around((reach / TILE) as i32 + 1).cells();
    let near = near.filter(|it| {
        !grid.is_wall(*it) && it.centre().distance(at) <= reach && room_of(it.centre()).is_none()
    });
    let beyond = |doorway: Cell, way: (i32, i32)| {
        let (inside, direction) = (
            doorway.offset(way.0, way.1),
            Vec2::new(way.0 as f32, way.1 as f32),
        );
        let opens_out = !grid.is_wall(inside)
            && direction.dot(heading(facing)) > LEAST_FACING
            && direction.dot(at - doorway.centre()) < TILE
            && is_narrow(doorway, way, grid)
            && !is_narrow(inside, way, grid);
        let distance = doorway.centre().distance(at) - TILE * direction.dot(heading(facing));
        opens_out.then_some((inside.centre(), distance))
    };
    let points = near
        .flat_map(|it| [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|way| beyond(it, way)))
        .flatten();
    // The raider may hug the wall beside the doorway, so a line to any tile near the point is enough.
    let is_around_the_corner = |point: Vec2| {
        let is_open = |it: &Cell| !grid.is_wall(*it);
        let next = Cell::at(point).beside().into_iter().filter(is_open);
        let mut near = next.flat_map(|it| it.beside().into_iter().filter(is_open).chain([it]));
        near.any(|it| grid.clear_line(at, it.centre()))
    };
    points
        .filter(|it| is_around_the_corner(it.0))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(at, _)| Peek {
            at,
            room: room_of(at),
        })
}
