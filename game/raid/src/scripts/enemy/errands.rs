//! What a creature does while it sees nobody: patrol, look into a sound, or search.

use super::{walk::Progress, Enemy};
use crate::model::{EventKind, Timer};
use crate::{actor::Tick, world::World, DT};
use assets::ContainerKind;
use base::grid::{bearing, ease_angle, heading, turn_toward, Vec2, TILE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Activity {
    /// Keeps its place and facing.
    Post,
    /// Rests between patrol legs, so that its vision cone never swings round without warning.
    Dwell(Timer),
    Patrol(Vec2),
    Investigate {
        sound: Vec2,
        left: Timer,
    },
    /// Sees its quarry at this position.
    Chase(Vec2),
    /// Walks to where its quarry was.
    Search(Vec2),
    /// Looks around, after reaching the search point or failing to.
    Scan {
        left: Timer,
        spin: f32,
    },
}

impl Default for Activity {
    fn default() -> Self {
        Self::Dwell(Timer::default())
    }
}

impl Enemy {
    /// Advances the current errand, and returns the step that the creature wants to take.
    pub(super) fn run_activity(&mut self, tick: &mut Tick) -> Vec2 {
        let (world, rules) = (tick.world, &tick.world.config().mob);
        let speed = self.speed(world);
        match &mut self.errand {
            Activity::Post | Activity::Chase(_) => {}
            Activity::Dwell(left) => {
                if left.tick() {
                    self.errand = Activity::Patrol(self.pick_patrol_goal(world));
                }
            }
            &mut Activity::Patrol(goal) => {
                match self.walk_to(goal, speed * rules.patrol_speed, rules.patrol_turn, world) {
                    Progress::Step(step) => return step,
                    Progress::Over => self.dwell(world),
                }
            }
            Activity::Investigate { sound, left } => {
                let sound = *sound;
                let has_looked =
                    left.tick() || sound.distance(self.body.at) <= rules.investigate_reach;
                match self.walk_to(
                    sound,
                    speed * rules.investigate_speed,
                    rules.patrol_turn,
                    world,
                ) {
                    Progress::Step(step) if !has_looked => return step,
                    _ => self.dwell(world),
                }
            }
            &mut Activity::Search(last_seen) => return self.search(last_seen, world),
            Activity::Scan { left, spin } => {
                self.body.facing = turn_toward(
                    self.body.facing,
                    self.body.facing + *spin,
                    rules.search_spin * DT,
                );
                if left.tick() {
                    self.give_up(tick);
                }
            }
        }
        Vec2::ZERO
    }

    /// Arrival is measured along the route, so a spot just behind a wall is not yet reached.
    fn search(&mut self, last_seen: Vec2, world: &World) -> Vec2 {
        let turn = self.turn_rate(last_seen, world);
        let reach = world.config().mob.search_reach;
        match self.walk_to(last_seen, self.speed(world), turn, world) {
            Progress::Step(step)
                if self.walk.distance_left(self.body.at) > reach || !self.faces(last_seen) =>
            {
                step
            }
            _ => {
                self.look_around(world);
                Vec2::ZERO
            }
        }
    }

    pub(super) fn look_around(&mut self, world: &World) {
        self.walk.stop();
        self.errand = Activity::Scan {
            left: Timer(world.config().combat.mob_search_pause),
            spin: self.dice.sign(),
        };
    }

    /// Without this check, a creature hit from close behind would reach its search point without turning round.
    fn faces(&self, point: Vec2) -> bool {
        self.cone().spans(point - self.body.at)
    }

    pub(super) fn face(&mut self, direction: Vec2, turn_rate: f32) {
        if direction != Vec2::ZERO {
            self.body.facing = ease_angle(self.body.facing, bearing(direction), turn_rate * DT);
        }
    }

    pub(super) fn dwell(&mut self, world: &World) {
        self.walk.stop();
        let config = world.config();
        let rest = Timer(config.combat.patrol_hold * self.dice.number(config.mob.dwell_jitter));
        self.errand = if self.def.stationary {
            Activity::Post
        } else {
            Activity::Dwell(rest)
        };
    }

    pub(super) fn give_up(&mut self, tick: &mut Tick) {
        self.senses.forget();
        self.dwell(tick.world);
        tick.report(self.body.at, EventKind::GaveUp);
    }

    /// The next patrol goal: its route's next stop, else a nearby chest, else home if it has strayed, else a random
    /// point within its leash, else a random point nearby.
    pub(super) fn pick_patrol_goal(&mut self, world: &World) -> Vec2 {
        if let Some(&stop) = self.placed.route.get(self.next_stop) {
            self.next_stop = (self.next_stop + 1) % self.placed.route.len();
            return stop;
        }
        let (config, at, leash) = (world.config(), self.body.at, self.placed.leash);
        let feet = world.foe_footprint(self.body.radius);
        if self.dice.chance(config.mob.chest_drift_chance) {
            let chests = world
                .board
                .containers
                .iter()
                .filter(|it| it.kind == ContainerKind::Chest)
                .map(|it| it.at);
            let in_range = |chest: &Vec2| {
                chest.distance(at) <= config.combat.chest_drift_range
                    && leash.is_none_or(|leash| leash.contains(*chest))
            };
            if let Some(&chest) = self.dice.pick(&chests.filter(in_range).collect::<Vec<_>>()) {
                return world.grid.nearest_floor(
                    chest + heading(self.dice.angle()) * TILE,
                    chest,
                    feet,
                );
            }
        }
        match leash {
            Some(leash) if !leash.contains(at) => leash.middle().centre(),
            Some(leash) => {
                let anywhere = leash.point_at(self.dice.unit(), self.dice.unit());
                world
                    .grid
                    .nearest_floor(anywhere, leash.middle().centre(), feet)
            }
            None => world.grid.nearest_floor(
                at + heading(self.dice.angle()) * self.dice.number(config.mob.free_leg),
                at,
                feet,
            ),
        }
    }

    /// Sends the creature to a sound that it has heard, with a small random error in the position.
    pub(super) fn follow_sound(&mut self, at: Vec2, tick: &mut Tick) {
        let (world, config) = (tick.world, tick.world.config());
        let fuzz = config.noise.fuzz;
        let guess = at
            + Vec2::new(
                self.dice.between(-fuzz, fuzz),
                self.dice.between(-fuzz, fuzz),
            );
        let sound = world
            .grid
            .nearest_floor(guess, at, world.foe_footprint(self.body.radius));
        self.errand = match self.errand {
            Activity::Chase(_) => return,
            Activity::Search(_) | Activity::Scan { .. } => Activity::Search(sound),
            _ => Activity::Investigate {
                sound,
                left: Timer(config.mob.investigate_time),
            },
        };
        tick.report(self.body.at, EventKind::Investigating);
    }
}
