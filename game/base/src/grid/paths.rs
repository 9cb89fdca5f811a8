//! Pathfinding on tiles: routes for one body, flow fields for crowds, and reachability.

use super::cell::{Cell, TileRect};
use super::tiles::{Grid, TileSet};
use super::{sweep::Footprint, Vec2};
use pathfinding::prelude::{astar, dijkstra_all};

/// The cost of an orthogonal step.
pub const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

/// The steps out of a cell, with their costs. A diagonal never cuts a corner.
pub fn steps(cell: Cell, is_open: impl Fn(Cell) -> bool) -> impl Iterator<Item = (Cell, u32)> {
    let sides = cell.beside();
    let open = sides.map(&is_open);
    let straight = (0..4)
        .filter(move |&i| open[i])
        .map(move |i| (sides[i], STRAIGHT));
    let diagonal = (0..4).filter_map(move |i| {
        let next = (i + 1) % 4;
        let corner = sides[i].offset(sides[next].x - cell.x, sides[next].y - cell.y);
        (open[i] && open[next] && is_open(corner)).then_some((corner, DIAGONAL))
    });
    straight.chain(diagonal)
}

impl Grid {
    /// The waypoints of a short path. They exclude `from` and end at `to`.
    pub fn route(&self, from: Vec2, to: Vec2, feet: Footprint) -> Option<Vec<Vec2>> {
        let is_open = |cell| !feet.is_stopped_by(self.tile(cell));
        let goal = Cell::at(to);
        if !is_open(goal) {
            return None;
        }
        let to = self.nearest_floor(to, goal.centre(), feet);
        if self.clear_walk(from, to, feet) {
            return Some(vec![to]);
        }
        let estimate = |cell: &Cell| {
            let (dx, dy) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
            STRAIGHT * dx.max(dy) + (DIAGONAL - STRAIGHT) * dx.min(dy)
        };
        let (cells, _) = astar(
            &Cell::at(from),
            |&cell| steps(cell, is_open),
            estimate,
            |&cell| cell == goal,
        )?;
        Some(self.smooth_path(from, cells.into_iter().map(Cell::centre).chain([to]), feet))
    }

    /// Drops every point that a straight walk can skip.
    pub(crate) fn smooth_path(
        &self,
        from: Vec2,
        points: impl Iterator<Item = Vec2>,
        feet: Footprint,
    ) -> Vec<Vec2> {
        let mut corners: Vec<Vec2> = Vec::new();
        for point in points {
            let anchor = corners.iter().rev().nth(1).copied().unwrap_or(from);
            if self.clear_walk(anchor, point, feet) {
                corners.pop();
            }
            corners.push(point);
        }
        corners
    }

    /// Every tile that a raider can walk to from `from`.
    pub fn reachable(&self, from: Vec2) -> TileSet {
        // A flood over the bit set. The library's search also keeps a hash set, which took two fifths of a floor's generation.
        let (mut reached, mut waiting) = (TileSet::empty(self), vec![Cell::at(from)]);
        while let Some(cell) = waiting.pop() {
            if !self.is_wall(cell) && !reached.has(cell) {
                reached.insert(cell);
                waiting.extend(cell.beside());
            }
        }
        reached
    }
}

/// For every tile of an area, the next tile on the way to one goal. Gates count as open.
#[derive(Clone, Debug, Default)]
pub struct FlowField(Vec<Option<Cell>>);

impl FlowField {
    pub fn toward(grid: &Grid, goal: Vec2, area: TileRect) -> Self {
        let is_open = |cell| area.has(cell) && !grid.is_wall(cell);
        let parents = dijkstra_all(&Cell::at(goal), |&cell| steps(cell, is_open));
        Self(
            grid.bounds()
                .cells()
                .map(|cell| parents.get(&cell).map(|&(parent, _)| parent))
                .collect(),
        )
    }

    /// The unit vector to walk along. It is zero at the goal and where there is no path.
    pub fn direction(&self, grid: &Grid, at: Vec2) -> Vec2 {
        let next = grid
            .index(Cell::at(at))
            .and_then(|index| *self.0.get(index)?);
        next.map_or(Vec2::ZERO, |next| (next.centre() - at).normalize_or_zero())
    }
}
