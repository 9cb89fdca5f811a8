//! Chooses and pursues the bot's next task: a kill, loot, unexplored ground, a building slot or the extraction pad.

mod tasks;

use super::map::{best_goal, points_ahead, waypoint};
use super::{aim::StepPlan, fort, lair, observation::Observation, party, Policy};
use tasks::{behind, TO_EXPLORE, TO_GO_BACK, TO_LEAVE};

use base::grid::{Cell, Vec2, TILE};
use shadow_raiders::{ActorId, Body, Phase, TICKS_PER_SECOND};
use std::collections::BTreeMap;

const TICKS_PER_PLAN: u32 = 20;
/// Ticks spent on one goal before the bot gives it up or tries it another way.
const PATIENCE: u32 = 14 * TICKS_PER_SECOND;

/// Goals within this many pixels of the corruption are ignored.
const FRONT_MARGIN: f32 = 60.0;
/// After this many ticks without a new tile, the bot begins to take risks. After twice as many, it walks on whoever looks.
/// `Ghost` waits twice as long.
const STALLED: u32 = 9 * TICKS_PER_SECOND;
/// With no corruption to drive it on, the bot could wait for ever at a guard that blocks a crawlway.
/// After this many ticks without a new tile, it looks for a way round the next tile of its path.
const BLOCKED_AFTER: u32 = 40 * TICKS_PER_SECOND;
/// With this many pixels of lead on the corruption, the bot has time to wait for guards.
const LEAD_TO_WAIT: f32 = 80.0;
/// A bot that sneaks needs time to wait for guards, so it loots only this many pixels ahead of the corruption.
const LEAD_TO_LOOT: f32 = 200.0;
const PACK_SIZE: usize = 2;
#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Stab(ActorId),
    Shoot(ActorId),
    Crack(ActorId),
    Fetch(ActorId),
    Ring(ActorId),
    /// Stands at a key, a lever, a zone or a door.
    Work(ActorId),
    /// Draws a pack away from its room, over ground that is already clear.
    FallBack,
    Explore,
    Chamber,
}

pub(super) struct Planner {
    policy: Policy,
    pub fits_at_random: bool,
    plan: Option<(Task, Vec2, Vec<Cell>)>,
    planned_at: u32,
    /// Ticks spent on each actor so far.
    effort: BTreeMap<ActorId, u32>,
    /// The tiles that the bot crossed while it was not hunted, oldest first.
    trail: Vec<Cell>,
    /// The tick at which the bot last stood on a new tile, or began a new task.
    progress_at: u32,
    /// The tiles that the bot could not get onto.
    blocked: Vec<Cell>,
    /// The tick at which `trail` or `blocked` last grew.
    learned_at: u32,
    /// The present task, and the fewest tiles that have been left of its path.
    closest: Option<(Task, usize)>,
}

impl Planner {
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            fits_at_random: false,
            plan: None,
            planned_at: 0,
            effort: BTreeMap::new(),
            trail: Vec::new(),
            progress_at: 0,
            blocked: Vec::new(),
            learned_at: 0,
            closest: None,
        }
    }

    pub fn aim(&mut self, known: &Observation, now: u32) -> StepPlan {
        let lead = known.corruption_lead(known.at());
        if let Some(aim) = party::aim(known) {
            return aim;
        }
        if let Some(pad) = known
            .pad
            .filter(|_| !matches!(known.phase, Phase::Idle { .. }))
        {
            let wants_pad = matches!(known.phase, Phase::Open { .. });
            return StepPlan {
                toward: wants_pad
                    .then_some(pad)
                    .filter(|pad| pad.distance(known.at()) > TILE / 2.0),
                ..Default::default()
            };
        }
        if let Some(aim) = lair::aim(known) {
            self.plan = None;
            self.planned_at = now;
            return aim;
        }
        if let Some(bell) = known.bells().find(|it| it.seconds_left().is_some()) {
            let is_straying = !bell.room.contains_inset(known.at(), TILE);
            return StepPlan {
                toward: is_straying.then_some(bell.at),
                falls_back: true,
                shoots: true,
                ..Default::default()
            };
        }
        if now - self.planned_at >= TICKS_PER_PLAN
            || self
                .plan
                .as_ref()
                .is_none_or(|(goal, at, _)| !is_still_wanted(*goal, *at, known))
        {
            self.plan(known, now);
        }
        let mut aim = self.pursue(known);
        // A woken nest keeps spawning creatures while the raider stays near, so staying to fight is futile.
        let is_in_war_zone = known.nests.iter().any(|nest| {
            nest.is_woken
                && known.grid.clear_line(nest.body.at, known.at())
                && !self.should_attack(nest, known)
        });
        aim.presses_on = self.policy == Policy::Rush
            || lead
                < if self.policy.is_stealthy() {
                    0.0
                } else {
                    FRONT_MARGIN
                }
            || (is_in_war_zone
                && known.attackers().count() < PACK_SIZE
                && (self.policy != Policy::Ghost || known.seen.is_hunted));
        let stalled = if self.policy == Policy::Ghost {
            2 * STALLED
        } else {
            STALLED
        };
        let patience = 2.0 - (now - self.progress_at) as f32 / stalled as f32;
        aim.caution = match aim.presses_on {
            true => 0.0,
            false => (lead / LEAD_TO_WAIT).min(patience).clamp(0.0, 1.0).powi(2),
        };
        if let Some(spot) = known.lure_point().filter(|_| !aim.presses_on) {
            aim.toward = Some(spot).filter(|it| it.distance(known.at()) > TILE / 4.0);
            aim.falls_back = true;
        }

        aim
    }

    fn pursue(&self, known: &Observation) -> StepPlan {
        let Some((goal, planned, cells)) = &self.plan else {
            return StepPlan::default();
        };
        let at = known.at();
        let walk = |end| {
            let toward = waypoint(known, cells, end, self.policy.is_stealthy());
            let onward = points_ahead(known, cells, end)
                .skip_while(|it| *it != toward)
                .skip(1)
                .take(7);
            StepPlan {
                toward: Some(toward),
                onward: onward.collect(),
                ..Default::default()
            }
        };
        match *goal {
            Task::Stab(id) => StepPlan {
                stabs: true,
                ..walk(
                    known
                        .seen
                        .creature_by_id(id)
                        .map_or(*planned, |it| behind(it, known)),
                )
            },
            Task::Shoot(id) => {
                let target = body_of(id, known).map_or(*planned, |body| body.at);
                let reach = known
                    .config
                    .combat
                    .engage_range
                    .min(known.raider.weapon.range);
                // Walk well into range, then stand still for as long as the bow has a target.
                let is_in_range = known.raider.target.is_some()
                    || (target.distance(at) < reach * 0.85 && known.grid.clear_line(at, target));
                if is_in_range {
                    StepPlan {
                        shoots: true,
                        asks: Some(target),
                        ..Default::default()
                    }
                } else {
                    walk(target)
                }
            }
            Task::Crack(id)
                if known.raider.cracking == Some(id)
                    || planned.distance(at) < known.config.loot.crack_reach * 0.7 =>
            {
                StepPlan::default()
            }
            Task::Work(_) if planned.distance(at) < TILE / 4.0 => StepPlan::default(),
            Task::Ring(_) if planned.distance(at) < TILE / 2.0 => StepPlan::default(),
            Task::Chamber => match known.pad.filter(|pad| {
                cells.len() <= 1 || known.grid.clear_walk(at, *pad, known.footprint())
            }) {
                Some(pad) => fort::aim(known, pad, self.fits_at_random),
                None => walk(*planned),
            },
            Task::FallBack => StepPlan {
                falls_back: true,
                ..walk(*planned)
            },
            Task::Crack(_) | Task::Fetch(_) | Task::Ring(_) | Task::Work(_) | Task::Explore => {
                walk(*planned)
            }
        }
    }

    fn plan(&mut self, known: &Observation, now: u32) {
        if let Some((
            Task::Stab(id)
            | Task::Shoot(id)
            | Task::Crack(id)
            | Task::Fetch(id)
            | Task::Ring(id)
            | Task::Work(id),
            ..,
        )) = self.plan
        {
            *self.effort.entry(id).or_default() += now - self.planned_at;
        }
        self.planned_at = now;

        if !known.seen.is_hunted && !self.trail.contains(&Cell::at(known.at())) {
            self.trail.push(Cell::at(known.at()));
            (self.progress_at, self.learned_at) = (now, now);
        }
        if !known.config.corruption.enabled && now - self.learned_at > BLOCKED_AFTER {
            self.blocked
                .extend(self.plan.as_ref().and_then(|it| it.2.get(1)));
            self.learned_at = now;
        }
        let is_safe = |at: Vec2| known.corruption_lead(at) > FRONT_MARGIN;
        let margin = if self.policy.is_stealthy() && !known.seen.is_hunted {
            LEAD_TO_LOOT
        } else {
            FRONT_MARGIN
        };
        let mut candidates = match self.retreat_point(known) {
            Some(back) => vec![(Task::FallBack, back, 0.0)],
            None => self.candidates(known, now - self.progress_at > STALLED / 2),
        };
        candidates.retain(|&(_, at, _)| {
            (known.corruption_lead(at) > margin
                || is_safe(at) && at.distance(known.at()) < 3.0 * TILE)
                && !known.is_hazardous(at)
        });
        candidates.extend(self.door_goals(known, is_safe));
        candidates.extend(known.waiting_boss().map(|it| self.boss_goal(it, known)));
        candidates.extend(known.pad.map(|pad| {
            (
                Task::Chamber,
                pad,
                if self.policy == Policy::Rush {
                    0.0
                } else {
                    TO_LEAVE
                },
            )
        }));
        // The exit is at the top of the map, so a rushing bot prefers to explore upward.
        let climb_bias = match self.policy {
            Policy::Rush => 1.5,
            Policy::Ghost => 0.5,
            _ => 0.0,
        };
        let top = known.at().y - 2.0 * known.config.fog.radius;
        let current = self
            .plan
            .as_ref()
            .map(|(goal, at, _)| (*goal, Cell::at(*at)));
        let look = |cell: Cell| {
            let here = candidates
                .iter()
                .filter(|(_, at, _)| Cell::at(*at) == cell)
                .copied();
            let is_frontier =
                known.pad.is_none() && cell.beside().into_iter().any(|next| !known.is_known(next));
            let goal_cost = TO_EXPLORE
                + climb_bias * (cell.centre().y - top).max(0.0)
                + if is_safe(cell.centre()) {
                    0.0
                } else {
                    TO_GO_BACK
                };
            let frontier = is_frontier.then_some((Task::Explore, cell.centre(), goal_cost));
            let (goal, at, goal_cost) = here.chain(frontier).min_by(|a, b| a.2.total_cmp(&b.2))?;
            // Switching goals has a cost, or the bot would dither between two of them.
            let is_current = current.is_some_and(|(was, there)| {
                was == goal && (goal != Task::Explore || there == cell)
            });
            Some((
                (goal, at),
                goal_cost + if is_current { 0.0 } else { 2.0 * TILE },
            ))
        };
        self.plan = best_goal(known, self.policy, &self.blocked, look)
            .map(|found| (found.goal.0, found.goal.1, found.cells));
        // Walking back over old ground to a task is progress too.
        let left = self.plan.as_ref().map(|it| (it.0, it.2.len()));
        if left.zip(self.closest).is_none_or(|(now, best)| {
            now.0 != best.0 && !matches!(now.0, Task::Stab(_)) || now.1 < best.1
        }) {
            (self.closest, self.progress_at) = (left, now);
        }
    }
}

fn body_of<'a>(id: ActorId, known: &'a Observation) -> Option<&'a Body> {
    let creatures = known.seen.creatures.iter().map(|it| &it.body);
    creatures
        .chain(known.nests.iter().map(|it| &it.body))
        .chain(known.waiting_boss())
        .chain(known.gatekeepers())
        .find(|body| body.id == id)
}

fn is_still_wanted(goal: Task, at: Vec2, known: &Observation) -> bool {
    match goal {
        Task::FallBack => known.is_fighting(),
        Task::Stab(id) | Task::Shoot(id) => body_of(id, known).is_some(),
        Task::Crack(id) => known.containers().any(|it| it.id == id),
        Task::Fetch(id) => {
            known.pickups().any(|it| it.id == id) || known.shrines().any(|it| it.id == id)
        }
        Task::Explore => Cell::at(at)
            .beside()
            .into_iter()
            .any(|next| !known.is_known(next)),
        Task::Ring(id) => known.bells().any(|it| it.id == id && it.is_waiting()),
        Task::Work(id) => known.chores().iter().any(|it| it.id == id),
        Task::Chamber => true,
    }
}
