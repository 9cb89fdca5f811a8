//! A creature's movement: following a route, avoiding other bodies, and staying within its leash (its home area).

use super::Enemy;
use crate::model::{Blow, Cause};
use crate::{actor::Tick, setup::maybe_infinite, world::World, DT};
use base::grid::{Grid, Vec2, TILE};
use serde::{Deserialize, Serialize};

/// The route is planned again only when the goal has moved at least this far.
const REPLAN_DISTANCE: f32 = TILE / 2.0;
/// A creature that advances by less than this share of its step counts as stuck.
pub(super) const MIN_PROGRESS: f32 = 0.3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Walk {
    goal: Option<Vec2>,
    /// The route's waypoints in reverse order, so the next one is last.
    corners: Vec<Vec2>,
    /// Seconds since the route last got shorter than `best_left`.
    stalled: f32,
    #[serde(with = "maybe_infinite")]
    best_left: f32,
}

pub(super) enum Progress {
    Step(Vec2),
    /// It has arrived, or never will.
    Over,
}

impl Walk {
    pub fn corners(&self) -> impl Iterator<Item = Vec2> + '_ {
        self.corners.iter().rev().copied()
    }

    pub fn stop(&mut self) {
        self.goal = None;
        self.corners.clear();
    }

    pub fn distance_left(&self, from: Vec2) -> f32 {
        self.corners()
            .fold((0.0, from), |(sum, last), corner| {
                (sum + corner.distance(last), corner)
            })
            .0
    }
}

impl Enemy {
    /// The grid to walk on. A calm creature avoids hazards, unless it is already on one. A roused one ignores them.
    fn walk_grid<'a>(&self, world: &'a World) -> &'a Grid {
        let avoids_hazards = self.alert() == 0.0
            && world
                .calm_grid()
                .fits(self.body.at, world.foe_footprint(self.body.radius));
        if avoids_hazards {
            world.calm_grid()
        } else {
            &world.grid
        }
    }

    fn is_smashing(&self, world: &World) -> bool {
        self.alert() > 0.0 && self.def.melee && self.def.tier >= world.config().combat.heavy_tier
    }

    /// A roused heavy creature smashes the breakable cover that it walks into.
    pub(super) fn smash_through(&self, step: Vec2, tick: &mut Tick) {
        if step != Vec2::ZERO && self.is_smashing(tick.world) {
            self.smash_cover_at(self.body.at + step, tick);
        }
    }

    pub(super) fn smash_cover_at(&self, ahead: Vec2, tick: &mut Tick) {
        let world = tick.world;
        let reach = world.foe_footprint(self.body.radius).half() + TILE / 2.0;
        for prop in world
            .board
            .frail_cover
            .iter()
            .filter(|it| (it.at - ahead).abs().max_element() < reach)
        {
            tick.hurt(
                prop.id,
                Blow::fatal(self.body.id, self.body.at, Cause::Melee),
            );
        }
    }

    /// The next step toward `goal`, turning to face the way.
    pub(super) fn walk_to(
        &mut self,
        goal: Vec2,
        speed: f32,
        turn_rate: f32,
        world: &World,
    ) -> Progress {
        if speed == 0.0 {
            return Progress::Over;
        }
        let progress = self.follow_route(goal, speed * DT, world);
        if let Progress::Step(step) = progress {
            self.face(step, turn_rate);
        }
        progress
    }

    pub(super) fn follow_route(&mut self, goal: Vec2, stride: f32, world: &World) -> Progress {
        let (grid, feet) = (
            self.walk_grid(world),
            world.foe_footprint(self.body.radius).ignoring_guard_doors(),
        );
        let feet = if self.is_smashing(world) {
            feet.ignoring_frail()
        } else {
            feet
        };
        let (at, walk) = (self.body.at, &mut self.walk);
        if walk
            .goal
            .is_none_or(|planned| planned.distance(goal) >= REPLAN_DISTANCE)
        {
            // If the goal is on a hazard that the creature avoids, walk to the nearest safe tile.
            let is_on_a_hazard = grid.tile_at(goal) != world.grid.tile_at(goal);
            let end = if is_on_a_hazard {
                grid.nearest_floor(goal, at, feet)
            } else {
                goal
            };
            let mut corners = grid.route(at, end, feet).unwrap_or_default();
            corners.reverse();
            *walk = Walk {
                goal: Some(goal),
                corners,
                stalled: 0.0,
                best_left: f32::INFINITY,
            };
        }
        // A whole pack cannot stand on one waypoint, so skip a close waypoint once the way to the next is clear.
        while let [.., next, corner] = walk.corners[..] {
            let distance = corner.distance(at);
            if distance > stride && (distance > TILE || !grid.clear_walk(at, next, feet)) {
                break;
            }
            walk.corners.pop();
        }

        let left = walk.distance_left(at);
        if left < walk.best_left - stride * MIN_PROGRESS {
            (walk.best_left, walk.stalled) = (left, 0.0);
        } else {
            walk.stalled += DT;
        }
        match walk.corners.last() {
            Some(&corner) if left > stride && walk.stalled < world.config().mob.stall_time => {
                Progress::Step((corner - at).clamp_length_max(stride))
            }
            _ => {
                walk.stop();
                Progress::Over
            }
        }
    }

    /// Every move is checked against walls, so no push can put a body inside one.
    pub(super) fn take_step(&mut self, step: Vec2, world: &World) {
        if self.is_rooted() {
            return;
        }
        let (body, board) = (&self.body, &world.board);
        let mut step = body.keep_apart(step, &board.creature_crowd, 0.0, &board.obstacles);
        if step == Vec2::ZERO {
            return;
        }
        // A creature that has strayed walks home; the leash only keeps one that is home from leaving.
        if let Some(leash) = self
            .placed
            .leash
            .filter(|leash| self.alert() == 0.0 && leash.contains(body.at))
        {
            step = leash.clamp(body.at + step, 0.0) - body.at;
        }
        self.body.move_to(self.walk_grid(world).slide(
            body.at,
            step,
            world.foe_footprint(body.radius),
        ));
    }
}
