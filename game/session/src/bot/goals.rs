//! Chooses the bot's next goal: a kill, loot, unexplored ground, a building slot or the extraction pad.

use super::doors::AS_A_LAST_RESORT;
use super::map::{best_goal, waypoint};
use super::{aim::StepPlan, fort, lair, observation::Observation, party, sighting::Foe, Policy};
use assets::ContainerKind;
use base::grid::{heading, Cell, Vec2, TILE};
use shadow_raiders::{ActorId, Body, Item, Nest, Phase, TICKS_PER_SECOND};
use std::collections::BTreeMap;

const TICKS_PER_PLAN: u32 = 20;
/// Ticks spent on one goal before the bot gives it up or tries it another way.
const PATIENCE: u32 = 14 * TICKS_PER_SECOND;
const STALKING_PATIENCE: u32 = 5 * TICKS_PER_SECOND;
/// Goals within this many pixels of the corruption are ignored.
const FRONT_MARGIN: f32 = 60.0;
/// With this many pixels of lead on the corruption, the bot has time to wait at a door.
const LEAD_TO_WAIT: f32 = 240.0;
const PACK_SIZE: usize = 2;
/// Goal costs, in pixels. They are added to the walking distance, and the lowest total wins.
const TO_EXPLORE: f32 = 240.0;
const TO_CRACK: f32 = 80.0;
const TO_TAKE_ON_A_NEST: f32 = 160.0;
const TO_MAKE_A_NOISE: f32 = 700.0;
const TO_LEAVE: f32 = 900.0;
const TO_GO_BACK: f32 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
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
    plan: Option<(Goal, Vec2, Vec<Cell>)>,
    planned_at: u32,
    /// Ticks spent on each actor so far.
    effort: BTreeMap<ActorId, u32>,
    /// The tiles that the bot crossed while it was not hunted, oldest first.
    trail: Vec<Cell>,
}

impl Planner {
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            plan: None,
            planned_at: 0,
            effort: BTreeMap::new(),
            trail: Vec::new(),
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
            || lead < FRONT_MARGIN
            || (is_in_war_zone && known.attackers().count() < PACK_SIZE);
        aim.may_wait = lead > LEAD_TO_WAIT;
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
        let walk = |end| StepPlan {
            toward: Some(waypoint(known, cells, end, self.policy == Policy::Sneak)),
            ..Default::default()
        };
        match *goal {
            Goal::Stab(id) => walk(
                known
                    .seen
                    .creature_by_id(id)
                    .map_or(*planned, |it| behind(it, known)),
            ),
            Goal::Shoot(id) => {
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
                        ..Default::default()
                    }
                } else {
                    walk(target)
                }
            }
            Goal::Crack(id)
                if known.raider.cracking == Some(id)
                    || planned.distance(at) < known.config.loot.crack_reach * 0.7 =>
            {
                StepPlan::default()
            }
            Goal::Work(_) if planned.distance(at) < TILE / 4.0 => StepPlan::default(),
            Goal::Ring(_) if planned.distance(at) < TILE / 2.0 => StepPlan::default(),
            Goal::Chamber => match known.pad.filter(|pad| {
                cells.len() <= 1 || known.grid.clear_walk(at, *pad, known.footprint())
            }) {
                Some(pad) => fort::aim(known, pad),
                None => walk(*planned),
            },
            Goal::FallBack => StepPlan {
                falls_back: true,
                ..walk(*planned)
            },
            Goal::Crack(_) | Goal::Fetch(_) | Goal::Ring(_) | Goal::Work(_) | Goal::Explore => {
                walk(*planned)
            }
        }
    }

    fn plan(&mut self, known: &Observation, now: u32) {
        if let Some((
            Goal::Stab(id)
            | Goal::Shoot(id)
            | Goal::Crack(id)
            | Goal::Fetch(id)
            | Goal::Ring(id)
            | Goal::Work(id),
            ..,
        )) = self.plan
        {
            *self.effort.entry(id).or_default() += now - self.planned_at;
        }
        self.planned_at = now;

        if !known.seen.is_hunted && !self.trail.contains(&Cell::at(known.at())) {
            self.trail.push(Cell::at(known.at()));
        }
        let is_safe = |at: Vec2| known.corruption_lead(at) > FRONT_MARGIN;
        let mut candidates = match self.retreat_point(known) {
            Some(back) => vec![(Goal::FallBack, back, 0.0)],
            None => self.candidates(known),
        };
        candidates.retain(|&(_, at, _)| is_safe(at) && !known.is_hazardous(at));
        candidates.extend(self.door_goals(known, is_safe));
        candidates.extend(known.waiting_boss().map(|it| self.boss_goal(it, known)));
        candidates.extend(known.pad.map(|pad| {
            (
                Goal::Chamber,
                pad,
                if self.policy == Policy::Rush {
                    0.0
                } else {
                    TO_LEAVE
                },
            )
        }));
        // The exit is at the top of the map, so a rushing bot prefers to explore upward.
        let climb_bias = if self.policy == Policy::Rush {
            1.5
        } else {
            0.0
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
            let frontier = is_frontier.then_some((Goal::Explore, cell.centre(), goal_cost));
            let (goal, at, goal_cost) = here.chain(frontier).min_by(|a, b| a.2.total_cmp(&b.2))?;
            // Switching goals has a cost, or the bot would dither between two of them.
            let is_current = current.is_some_and(|(was, there)| {
                was == goal && (goal != Goal::Explore || there == cell)
            });
            Some((
                (goal, at),
                goal_cost + if is_current { 0.0 } else { 2.0 * TILE },
            ))
        };
        self.plan = best_goal(known, self.policy, look)
            .map(|found| (found.goal.0, found.goal.1, found.cells));
    }

    /// The bot keeps these goals whatever its policy and its patience, because a door may bar the only way on.
    fn door_goals(
        &self,
        known: &Observation,
        is_safe: impl Fn(Vec2) -> bool,
    ) -> Vec<(Goal, Vec2, f32)> {
        let chores = known.chores().into_iter().map(|it| {
            let effort = self.effort.get(&it.id).copied().unwrap_or(0);
            let is_worthwhile = self.policy != Policy::Rush && effort < PATIENCE && is_safe(it.at);
            let cost = it
                .cost
                .filter(|_| is_worthwhile)
                .unwrap_or(AS_A_LAST_RESORT);
            (Goal::Work(it.id), it.at, cost)
        });
        let fights = known
            .gatekeepers()
            .map(|it| (Goal::Shoot(it.id), it.at, AS_A_LAST_RESORT));
        chores.chain(fights).collect()
    }

    /// The goal that starts a boss fight: a sneaking bot tries a backstab first.
    /// The bot keeps this goal even near the corruption, because the boss blocks the exit.
    fn boss_goal(&self, boss: &Body, known: &Observation) -> (Goal, Vec2, f32) {
        let has_patience = self.effort.get(&boss.id).is_none_or(|&it| it < PATIENCE);
        match known.seen.creature_by_id(boss.id) {
            Some(seen) if self.policy == Policy::Sneak && has_patience => {
                (Goal::Stab(boss.id), behind(seen, known), TO_EXPLORE)
            }
            _ => (Goal::Shoot(boss.id), boss.at, TO_LEAVE),
        }
    }

    /// Where a sneaking bot retreats to after it has alerted a pack.
    fn retreat_point(&self, known: &Observation) -> Option<Vec2> {
        const TILES_BACK: usize = 10;
        let is_outnumbered = self.policy == Policy::Sneak && known.attackers().count() >= PACK_SIZE;
        let back = self
            .trail
            .iter()
            .rev()
            .take(TILES_BACK)
            .map(|cell| cell.centre());
        back.take_while(|&at| {
            is_outnumbered && known.corruption_lead(at) > FRONT_MARGIN + 2.0 * TILE
        })
        .last()
    }

    /// Each goal that the policy considers, with its position and its cost.
    fn candidates(&self, known: &Observation) -> Vec<(Goal, Vec2, f32)> {
        let effort = |id: ActorId| self.effort.get(&id).copied().unwrap_or(0);
        let is_rush = self.policy == Policy::Rush;
        let is_sneak = self.policy == Policy::Sneak;
        let is_guarded = |at: Vec2| {
            let is_within = |body: &Body, tiles: f32| body.at.distance(at) < tiles * TILE;
            let guards = known
                .seen
                .creatures
                .iter()
                .filter(|it| is_within(&it.body, 4.0));
            let is_watched = |nest: &&Nest| match is_sneak {
                true => is_within(&nest.body, 6.0),
                false => nest.is_woken && is_within(&nest.body, 3.0),
            };
            (is_sneak && guards.count() >= PACK_SIZE) || known.nests.iter().any(is_watched)
        };
        let mut candidates = Vec::new();
        for pickup in known
            .pickups()
            .filter(|it| effort(it.id) < PATIENCE && !is_guarded(it.at))
        {
            if !is_rush
                || (matches!(pickup.item, Item::Timber(_))
                    && pickup.at.distance(known.at()) < 2.0 * TILE)
            {
                candidates.push((Goal::Fetch(pickup.id), pickup.at, 0.0));
            }
        }
        if is_rush {
            return candidates;
        }
        candidates.extend(
            known
                .shrines()
                .filter(|it| effort(it.id) < PATIENCE)
                .map(|it| (Goal::Fetch(it.id), it.at, 0.0)),
        );
        // `Sneak` skips bells and cursed containers. `Brawl` takes them while its health is high.
        let is_bold = !is_sneak && known.raider.body.health() > 0.7;
        let bells = known
            .bells()
            .filter(|it| is_bold && it.is_waiting() && effort(it.id) < PATIENCE);
        candidates.extend(bells.map(|it| (Goal::Ring(it.id), it.at, TO_TAKE_ON_A_NEST)));
        for container in known.containers().filter(|it| {
            effort(it.id) < PATIENCE
                && (is_bold || it.curse.is_none())
                && !(is_sneak && is_guarded(it.at))
        }) {
            let goal_cost = if container.kind == ContainerKind::Keg {
                2.0 * TO_CRACK
            } else {
                TO_CRACK
            };
            candidates.push((Goal::Crack(container.id), container.at, goal_cost));
        }
        for creature in known
            .seen
            .creatures
            .iter()
            .filter(|it| !it.has_eyes && it.def.boss.is_none() && effort(it.body.id) < PATIENCE)
        {
            let (id, at) = (creature.body.id, creature.body.at);
            match self.policy {
                Policy::Sneak
                    if effort(id) < STALKING_PATIENCE && is_easy_prey(creature, known) =>
                {
                    candidates.push((Goal::Stab(id), behind(creature, known), 0.0));
                }
                Policy::Sneak => candidates.push((Goal::Shoot(id), at, TO_MAKE_A_NOISE)),
                _ => candidates.push((Goal::Shoot(id), at, 0.0)),
            }
        }
        for nest in known
            .nests
            .iter()
            .filter(|nest| self.should_attack(nest, known))
        {
            // Pathfinding penalizes the nest's own tile, so the goal is a tile next to it.
            let beside = Cell::at(nest.body.at)
                .beside()
                .into_iter()
                .find(|&cell| known.is_known_open(cell));
            candidates.extend(
                beside.map(|cell| (Goal::Shoot(nest.body.id), cell.centre(), TO_TAKE_ON_A_NEST)),
            );
        }
        candidates
    }

    /// Whether a nest can be shot down before the corruption arrives, and with health to spare.
    fn should_attack(&self, nest: &Nest, known: &Observation) -> bool {
        const FRONT_SPEED_GUESS: f32 = 20.0;
        let (raider, weapon) = (known.raider, &known.raider.weapon);
        let volley = raider.stats.damage * weapon.shot_mult * weapon.pellets as f32;
        let damage_a_second =
            volley * weapon.mag as f32 / (weapon.fire_cd * (weapon.mag - 1) as f32 + weapon.reload);
        let seconds = nest.body.hp / damage_a_second;
        let (caution, least_health) = match self.policy {
            // Attack any nest that the bot has a chance of destroying.
            Policy::Brawl => (0.9, 0.4),
            // A sleeping, unguarded nest is safe to attack, but only with plenty of time.
            _ => (2.5, 0.7),
        };
        let room = known.corruption_lead(nest.body.at);
        raider.body.health() > least_health
            && room > seconds * caution * FRONT_SPEED_GUESS
            && (self.policy == Policy::Brawl || seconds < 12.0)
    }
}

/// Whether one backstab would kill the creature, from a spot outside every vision cone.
fn is_easy_prey(creature: &Foe, known: &Observation) -> bool {
    let (config, body, spot) = (known.config, &creature.body, behind(creature, known));
    let stab = (config.player.melee_atk + known.raider.stats.damage)
        * config.combat.crit_base
        * config.combat.backstab_mult;
    stab >= body.hp && !known.is_exposed(spot, 0.0)
}

/// Where to stand to stab a creature.
fn behind(creature: &Foe, known: &Observation) -> Vec2 {
    let body = &creature.body;
    let reach = body.radius + known.raider.body.radius + known.config.combat.melee_reach / 2.0;
    known.grid.nearest_floor(
        body.at - heading(body.facing) * reach,
        body.at,
        known.footprint(),
    )
}

fn body_of<'a>(id: ActorId, known: &'a Observation) -> Option<&'a Body> {
    let creatures = known.seen.creatures.iter().map(|it| &it.body);
    creatures
        .chain(known.nests.iter().map(|it| &it.body))
        .chain(known.waiting_boss())
        .chain(known.gatekeepers())
        .find(|body| body.id == id)
}

fn is_still_wanted(goal: Goal, at: Vec2, known: &Observation) -> bool {
    match goal {
        Goal::FallBack => known.is_fighting(),
        Goal::Stab(id) | Goal::Shoot(id) => body_of(id, known).is_some(),
        Goal::Crack(id) => known.containers().any(|it| it.id == id),
        Goal::Fetch(id) => {
            known.pickups().any(|it| it.id == id) || known.shrines().any(|it| it.id == id)
        }
        Goal::Explore => Cell::at(at)
            .beside()
            .into_iter()
            .any(|next| !known.is_known(next)),
        Goal::Ring(id) => known.bells().any(|it| it.id == id && it.is_waiting()),
        Goal::Work(id) => known.chores().iter().any(|it| it.id == id),
        Goal::Chamber => true,
    }
}
