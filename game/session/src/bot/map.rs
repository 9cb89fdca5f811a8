//! The bot's pathfinding over explored tiles, with extra cost for tiles that it prefers to avoid.

use super::{observation::Observation, Policy};
use base::grid::{steps, Cell, Tile, Vec2, STRAIGHT, TILE};
use fyrox::fxhash::FxHashMap;
use pathfinding::prelude::dijkstra_reach;

/// Multipliers on the cost of a step.
const THROUGH_A_HAZARD: u32 = 30;
const LAST_RESORT: u32 = 500;
const THROUGH_A_BODY: u32 = 12;
const THROUGH_A_FIXED_CONE: u32 = 40;
const THROUGH_A_CONE: u32 = 4;
const BESIDE_A_ROUND: u32 = 3;
const THROUGH_LIGHT: u32 = 6;
const OVER_LOUD_GROUND: u32 = 2;
const THROUGH_CORRUPTION: u32 = 2;
/// Light and loud ground cost nothing this many pixels from any creature.
const WATCHED_WITHIN: f32 = 9.0 * TILE;
/// How many tiles ahead a straight walk is tried.
const LOOK_AHEAD: usize = 4;

pub(super) struct Found<T> {
    pub goal: T,
    /// From the raider's tile to the goal's.
    pub cells: Vec<Cell>,
}

/// What a tile costs a bot that wants to stay unseen.
fn stealth_toll(known: &Observation, at: Vec2) -> u32 {
    let near = || {
        known
            .watchers()
            .filter(|it| it.cone.at.distance_squared(at) < WATCHED_WITHIN.powi(2))
    };
    if near().next().is_none() {
        return 1;
    }
    let watching = near().filter(|it| known.is_seen_by(it, at));
    let of_cones = watching.map(|it| {
        if it.keeps_its_place && it.spin == 0.0 {
            THROUGH_A_FIXED_CONE
        } else {
            THROUGH_A_CONE
        }
    });
    let is_beside_a_round = near().any(|it| it.passes_within(it.shadow_range, at));
    let of_ground = [
        (known.is_in_light(at), THROUGH_LIGHT),
        (is_beside_a_round, BESIDE_A_ROUND),
        (known.grid.tile_at(at) == Tile::Loud, OVER_LOUD_GROUND),
    ];
    of_cones.max().unwrap_or(1)
        + of_ground
            .iter()
            .filter(|it| it.0)
            .map(|it| it.1 - 1)
            .sum::<u32>()
}

/// Searches outward from the raider for the best goal. `look` gives a tile's goal and its cost, if it has one.
/// The best goal has the lowest sum of path distance and cost. Both are in pixels and must not be negative.
pub(super) fn best_goal<T>(
    known: &Observation,
    policy: Policy,
    last_resorts: &[Cell],
    look: impl Fn(Cell) -> Option<(T, f32)>,
) -> Option<Found<T>> {
    let blocked: Vec<_> = known.obstacles().map(|(at, _)| Cell::at(at)).collect();
    let toll = |cell: Cell| match cell.centre() {
        _ if last_resorts.contains(&cell) => LAST_RESORT,
        _ if blocked.contains(&cell) => THROUGH_A_BODY,
        at if known.is_hazardous(at) => THROUGH_A_HAZARD,

        at if known.corruption_lead(at) < 0.0 => THROUGH_CORRUPTION,
        at if policy.is_stealthy() => stealth_toll(known, at),
        _ => 1,
    };
    // A tile is stepped onto from up to eight sides, so its toll is kept.
    let mut tolls = FxHashMap::default();
    let onward = |&cell: &Cell| {
        let mut toll = |next| *tolls.entry(next).or_insert_with(|| toll(next));
        Vec::from_iter(
            steps(cell, |cell| known.is_known_open(cell))
                .map(|(next, cost)| (next, cost * toll(next))),
        )
    };

    let mut visited = Vec::new();
    let mut best: Option<(f32, T, usize)> = None;
    for reached in dijkstra_reach(&Cell::at(known.at()), onward) {
        let distance = reached.total_cost as f32 / STRAIGHT as f32 * TILE;
        if best.as_ref().is_some_and(|(score, ..)| distance >= *score) {
            break;
        }
        if let Some((goal, goal_cost)) = look(reached.node) {
            if best
                .as_ref()
                .is_none_or(|(score, ..)| distance + goal_cost < *score)
            {
                best = Some((distance + goal_cost, goal, visited.len()));
            }
        }
        visited.push((reached.node, reached.parent));
    }

    // A tile is always visited after its parent, so one backward pass finds the whole path.
    let (_, goal, index) = best?;
    let (mut cells, mut wanted) = (Vec::new(), Some(visited[index].0));
    for &(cell, parent) in visited[..=index].iter().rev() {
        if wanted == Some(cell) {
            cells.push(cell);
            wanted = parent;
        }
    }
    cells.reverse();
    Some(Found { goal, cells })
}

/// The path's points that lie beyond the raider. The last is `end`.
pub(super) fn points_ahead<'a>(
    known: &Observation,
    cells: &'a [Cell],
    end: Vec2,
) -> impl Iterator<Item = Vec2> + 'a {
    let (here, before_last) = (
        nearest_index(known.at(), cells),
        cells.len().saturating_sub(1),
    );
    cells[(here + 1).min(before_last)..before_last]
        .iter()
        .map(|cell| cell.centre())
        .chain([end])
}

fn nearest_index(at: Vec2, cells: &[Cell]) -> usize {
    let distance = |index: &usize| cells[*index].centre().distance_squared(at);
    (0..cells.len())
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(0)
}

/// The furthest of the path's next few points that can be reached in a straight line.
pub(super) fn waypoint(known: &Observation, cells: &[Cell], end: Vec2, avoids_cones: bool) -> Vec2 {
    let at = known.at();
    let ahead = points_ahead(known, cells, end);
    let is_straight = |&(step, point): &(usize, Vec2)| {
        known.grid.clear_walk(at, point, known.footprint())
            && (step == 0 || !known.crosses_a_hazard(at, point))
    };
    let reach = if avoids_cones && known.watchers().next().is_some() {
        1
    } else {
        LOOK_AHEAD
    };
    ahead
        .take(reach)
        .enumerate()
        .take_while(is_straight)
        .last()
        .map(|(_, point)| point)
        .or(cells
            .get(nearest_index(at, cells))
            .map(|cell| cell.centre()))
        .unwrap_or(end)
}
