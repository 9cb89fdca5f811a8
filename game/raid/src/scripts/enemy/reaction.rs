//! Carries out a `react` behaviour: notice something, go somewhere, wind up, and do the deeds.
//!
//! Once it has begun, a reaction goes on until it is done, its thing is gone, its conditions fail, or an earlier
//! behaviour takes the turn. Its tests are in `tests/minds.rs`.

use super::notice::{Sighting, Thing};
use super::{errands::Activity, walk::Progress, Enemy};
use crate::model::{EventKind, RuleEvent, Timer};
use crate::{actor::Tick, world::World};
use assets::{Go, Notice, Origin, Reaction, Trigger};
use base::grid::{bearing, heading, Vec2, TILE};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_4;

/// A reaction that notices nothing looks again after this many seconds, which keeps a tick cheap.
const LOOK_INTERVAL: f32 = 0.1;
/// A creature that has arrived sets off again once it is this many pixels beyond its reach, so that it does not stutter.
const SLACK: f32 = TILE / 2.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pursuit {
    pub behaviour: usize,
    seen: Option<Sighting>,
    /// Where it walks, unless that is toward what it has seen.
    goal: Vec2,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Stage {
    Going,
    WindingUp(Timer),
    /// It has arrived, and has no deeds to do.
    Staying,
}

impl Pursuit {
    pub fn is_winding_up(&self) -> bool {
        matches!(self.stage, Stage::WindingUp(_))
    }
}

/// A reaction that is under way, as the player is shown it.
pub struct ReactionView<'a> {
    pub reaction: Reaction<'a>,
    /// Where the thing is that the creature has noticed.
    pub target: Option<Vec2>,
    /// The share of the wind-up that is done.
    pub wind_up: Option<f32>,
}

impl Enemy {
    pub fn reaction(&self) -> Option<ReactionView<'_>> {
        let pursuit = self.mind.pursuit.filter(|_| self.body.is_alive())?;
        let reaction = self.following()?.1.reaction()?;
        let wind_up = match pursuit.stage {
            Stage::WindingUp(left) => Some(1.0 - left.0 / reaction.wind_up),
            _ => None,
        };
        Some(ReactionView {
            reaction,
            target: pursuit.seen.map(|it| it.at),
            wind_up,
        })
    }

    /// This tick's step. `None` if the reaction does not apply.
    pub(super) fn react(
        &mut self,
        index: usize,
        reaction: &Reaction,
        tick: &mut Tick,
    ) -> Option<Vec2> {
        let mut pursuit = match self.mind.pursuit.take_if(|it| it.behaviour == index) {
            Some(pursuit) => self.update_target(pursuit, reaction, tick.world)?,
            None => self.begin_reaction(index, reaction, tick)?,
        };
        let mut step = Vec2::ZERO;
        match &mut pursuit.stage {
            Stage::Going => step = self.go(&mut pursuit, reaction, tick)?,
            Stage::WindingUp(left) => {
                if left.tick() {
                    self.do_deeds(&pursuit, reaction, tick);
                    self.mind.pursuit = None;
                    return Some(step);
                }
            }
            Stage::Staying => {
                if reaction.go == Go::Route
                    || !self.has_arrived(&pursuit, reaction, SLACK, tick.world)
                {
                    (pursuit.stage, pursuit.goal) = (
                        Stage::Going,
                        self.pick_goal(pursuit.seen, reaction, tick.world),
                    );
                }
            }
        }
        if let Some(seen) = pursuit.seen.filter(|_| step == Vec2::ZERO) {
            self.face(seen.at - self.body.at, self.turn_rate(seen.at, tick.world));
        }
        self.mind.pursuit = Some(pursuit);
        Some(step)
    }

    fn begin_reaction(
        &mut self,
        index: usize,
        reaction: &Reaction,
        tick: &mut Tick,
    ) -> Option<Pursuit> {
        let world = tick.world;
        if self.mind.is_resting(index) {
            return None;
        }
        let seen = self.notice(index, reaction, world);
        match (reaction.notices, seen) {
            (Some(what), Some(seen)) => {
                tick.report(seen.at, EventKind::Found { what });
                if let (Thing::Actor(id), None) = (seen.thing, reaction.within) {
                    self.note_evidence(what, id, seen.at, world);
                }
            }
            (Some(Notice::Raider), None) => return None,
            (Some(_), None) => {
                self.mind.rest(index, LOOK_INTERVAL);
                return None;
            }
            (None, _) => {}
        }
        if reaction.go != Go::Nowhere && matches!(self.errand, Activity::Post) {
            self.dwell(world);
        }
        let goal = self.pick_goal(seen, reaction, world);
        Some(Pursuit {
            behaviour: index,
            seen,
            goal,
            stage: Stage::Going,
        })
    }

    /// `None` if the reaction is over, because its thing is gone or, once it only stays, is no longer noticed.
    fn update_target(
        &self,
        pursuit: Pursuit,
        reaction: &Reaction,
        world: &World,
    ) -> Option<Pursuit> {
        let Some((seen, notice)) = pursuit.seen.zip(reaction.notices) else {
            return Some(pursuit);
        };
        let seen = match pursuit.stage {
            Stage::Staying => self.notice(pursuit.behaviour, reaction, world)?,
            _ => self.track(seen, notice, world)?,
        };
        Some(Pursuit {
            seen: Some(seen),
            ..pursuit
        })
    }

    fn pick_goal(&mut self, seen: Option<Sighting>, reaction: &Reaction, world: &World) -> Vec2 {
        match (reaction.go, seen) {
            (Go::Home, _) => self.placed.at,
            (Go::Route, _) => self.pick_patrol_goal(world),
            (Go::Away, Some(seen)) => self.refuge_from(seen.at, reaction.reach, world),
            _ => self.body.at,
        }
    }

    /// The point furthest from `threat` among a few that lie in a straight line from here.
    fn refuge_from(&self, threat: Vec2, distance: f32, world: &World) -> Vec2 {
        let (at, feet) = (self.body.at, world.foe_footprint(self.body.radius));
        let run = (distance - at.distance(threat)).max(0.0) + TILE;
        let ends = [0.0, 1.0, -1.0, 2.0, -2.0].map(|eighths| {
            let end =
                world.short_of_walls(at, heading(bearing(at - threat) + eighths * FRAC_PI_4), run);
            world.grid.nearest_floor(end, at, feet)
        });
        let furthest = ends
            .into_iter()
            .max_by(|a, b| a.distance(threat).total_cmp(&b.distance(threat)));
        furthest.unwrap_or(at)
    }

    fn has_arrived(
        &self,
        pursuit: &Pursuit,
        reaction: &Reaction,
        slack: f32,
        world: &World,
    ) -> bool {
        let at = self.body.at;
        match (reaction.go, pursuit.seen) {
            (Go::Toward, Some(seen)) => world.is_in_view(at, reaction.reach + slack, seen.at),
            (Go::Away, Some(seen)) => at.distance(seen.at) >= reaction.reach - slack,
            (Go::Home | Go::Route, _) => world.is_in_view(at, reaction.reach + slack, pursuit.goal),
            _ => true,
        }
    }

    /// Walks on, or arrives. `None` if it cannot get there, and gives the reaction up.
    fn go(&mut self, pursuit: &mut Pursuit, reaction: &Reaction, tick: &mut Tick) -> Option<Vec2> {
        let world = tick.world;
        if !self.has_arrived(pursuit, reaction, 0.0, world) {
            let goal = pursuit
                .seen
                .filter(|_| reaction.go == Go::Toward)
                .map_or(pursuit.goal, |it| it.at);
            let speed = self.speed(world) * reaction.pace;
            if let Progress::Step(step) =
                self.walk_to(goal, speed, self.turn_rate(goal, world), world)
            {
                return Some(step);
            }
            match pursuit.seen.filter(|_| reaction.go == Go::Away) {
                Some(seen) => {
                    pursuit.goal = self.refuge_from(seen.at, reaction.reach, world);
                    let gain = pursuit.goal.distance(seen.at) - self.body.at.distance(seen.at);
                    if gain > SLACK && self.body.at.distance(goal) <= SLACK {
                        return Some(Vec2::ZERO);
                    }
                    // It is cornered. One with deeds does them here, and any other tries its next behaviour.
                    if reaction.then.is_empty() {
                        self.mind.rest(pursuit.behaviour, reaction.rest);
                        return None;
                    }
                }
                None => {
                    self.fail_to_reach(pursuit, reaction, world);
                    return None;
                }
            }
        }
        self.walk.stop();
        pursuit.stage = match reaction.then {
            [] => Stage::Staying,
            _ => Stage::WindingUp(Timer(reaction.wind_up)),
        };
        tick.report(
            self.body.at,
            EventKind::Arrived {
                sound: reaction.sound.cloned(),
            },
        );
        Some(Vec2::ZERO)
    }

    fn fail_to_reach(&mut self, pursuit: &Pursuit, reaction: &Reaction, world: &World) {
        let retry_time = world.config().mob.retry_time;
        match pursuit.seen.filter(|_| reaction.go == Go::Toward) {
            Some(seen) => {
                self.mind
                    .overlook(pursuit.behaviour, seen.thing, retry_time);
                self.mind.rest(pursuit.behaviour, reaction.wind_up);
            }
            None => self.mind.rest(pursuit.behaviour, retry_time),
        }
    }

    fn do_deeds(&mut self, pursuit: &Pursuit, reaction: &Reaction, tick: &mut Tick) {
        let (behaviour, mut occasion) = (
            pursuit.behaviour,
            RuleEvent::new(Trigger::Use, self.body.at),
        );
        if let Some(Sighting { thing, at }) = pursuit.seen {
            occasion = match thing {
                Thing::Actor(id) => RuleEvent {
                    doors: vec![id],
                    ..RuleEvent::about(Trigger::Use, id, at)
                },
                Thing::Thicket(_) => RuleEvent::new(Trigger::Use, at),
            };
            if reaction.overlook > 0.0 {
                self.mind.overlook(behaviour, thing, reaction.overlook);
            }
        }
        self.mind.rest(behaviour, reaction.rest);
        self.body.since_attack = 0.0;
        tick.report(self.body.at, EventKind::Acted { behaviour });
        let origin = Origin::Mind(self.kind.clone());
        self.as_holder(tick.world, |holder, rules| {
            holder.perform(reaction.then, &origin, &occasion, &mut rules.memory, tick)
        });
    }
}
