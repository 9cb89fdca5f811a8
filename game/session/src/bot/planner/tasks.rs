//! The tasks that each policy considers, and what each costs.

use super::{Planner, Task, FRONT_MARGIN, PACK_SIZE, PATIENCE};
use crate::bot::{doors::AS_A_LAST_RESORT, observation::Observation, sighting::Foe, Policy};
use assets::ContainerKind;
use base::grid::{heading, Cell, Vec2, TILE};
use shadow_raiders::{ActorId, Body, Item, Nest, TICKS_PER_SECOND};

const STALKING_PATIENCE: u32 = 5 * TICKS_PER_SECOND;
/// Task costs, in pixels. They are added to the walking distance, and the lowest total wins.
pub(super) const TO_EXPLORE: f32 = 240.0;
const TO_CRACK: f32 = 80.0;
const TO_TAKE_ON_A_NEST: f32 = 160.0;

pub(super) const TO_LEAVE: f32 = 900.0;
pub(super) const TO_GO_BACK: f32 = 1500.0;

impl Planner {
    /// The bot keeps these goals whatever its policy and its patience, because a door may bar the only way on.
    pub(super) fn door_goals(
        &self,
        known: &Observation,
        is_safe: impl Fn(Vec2) -> bool,
    ) -> Vec<(Task, Vec2, f32)> {
        let chores = known.chores().into_iter().map(|it| {
            let effort = self.effort.get(&it.id).copied().unwrap_or(0);
            let is_worthwhile = self.policy != Policy::Rush && effort < PATIENCE && is_safe(it.at);
            let cost = it
                .cost
                .filter(|_| is_worthwhile)
                .unwrap_or(AS_A_LAST_RESORT);
            (Task::Work(it.id), it.at, cost)
        });
        let fights = known
            .gatekeepers()
            .map(|it| (Task::Shoot(it.id), it.at, AS_A_LAST_RESORT));
        chores.chain(fights).collect()
    }

    /// The goal that starts a boss fight: a sneaking bot tries a backstab first.
    /// The bot keeps this goal even near the corruption, because the boss blocks the exit.
    pub(super) fn boss_goal(&self, boss: &Body, known: &Observation) -> (Task, Vec2, f32) {
        let has_patience = self.effort.get(&boss.id).is_none_or(|&it| it < PATIENCE);
        match known.seen.creature_by_id(boss.id) {
            Some(seen) if self.policy.is_stealthy() && has_patience => {
                (Task::Stab(boss.id), behind(seen, known), TO_EXPLORE)
            }
            _ => (Task::Shoot(boss.id), boss.at, TO_LEAVE),
        }
    }

    /// Where a sneaking bot retreats to after it has alerted a pack.
    pub(super) fn retreat_point(&self, known: &Observation) -> Option<Vec2> {
        const TILES_BACK: usize = 10;
        let is_outnumbered = self.policy.is_stealthy() && known.attackers().count() >= PACK_SIZE;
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
    pub(super) fn candidates(
        &self,
        known: &Observation,
        is_blocked: bool,
    ) -> Vec<(Task, Vec2, f32)> {
        let effort = |id: ActorId| self.effort.get(&id).copied().unwrap_or(0);
        let is_rush = self.policy == Policy::Rush;
        let is_sneak = self.policy.is_stealthy();
        let is_guarded = |at: Vec2| {
            let is_within = |body: &Body, tiles: f32| body.at.distance(at) < tiles * TILE;
            let is_lit = known.is_in_light(at);
            let mut guards =
                known
                    .watchers()
                    .filter(|it| match it.keeps_its_place && it.spin == 0.0 {
                        true => known.is_seen_by(it, at),
                        false => {
                            it.passes_within(
                                if is_lit {
                                    it.cone.range
                                } else {
                                    it.shadow_range + TILE / 2.0
                                },
                                at,
                            ) && known.has_a_line(it.cone.at, at)
                        }
                    });
            let is_watched = |nest: &&Nest| match is_sneak {
                true => nest.is_woken && is_within(&nest.body, 6.0),
                false => nest.is_woken && is_within(&nest.body, 3.0),
            };
            (is_sneak && guards.next().is_some()) || known.nests.iter().any(is_watched)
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
                candidates.push((Task::Fetch(pickup.id), pickup.at, 0.0));
            }
        }
        if is_rush {
            return candidates;
        }
        candidates.extend(
            known
                .shrines()
                .filter(|it| effort(it.id) < PATIENCE)
                .map(|it| (Task::Fetch(it.id), it.at, 0.0)),
        );
        // `Sneak` skips bells and cursed containers. `Brawl` takes them while its health is high.
        let is_bold = !is_sneak && known.raider.body.health() > 0.7;
        let bells = known
            .bells()
            .filter(|it| is_bold && it.is_waiting() && effort(it.id) < PATIENCE);
        candidates.extend(bells.map(|it| (Task::Ring(it.id), it.at, TO_TAKE_ON_A_NEST)));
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
            candidates.push((Task::Crack(container.id), container.at, goal_cost));
        }
        for creature in known
            .seen
            .creatures
            .iter()
            .filter(|it| !it.has_eyes && it.def.boss.is_none() && effort(it.body.id) < PATIENCE)
        {
            let (id, at) = (creature.body.id, creature.body.at);
            match self.policy {
                Policy::Sneak | Policy::Ghost => {
                    let is_wanted = is_blocked
                        || self.policy == Policy::Sneak && effort(id) < STALKING_PATIENCE;
                    if is_wanted && is_easy_prey(creature, known) {
                        candidates.push((Task::Stab(id), behind(creature, known), 0.0));
                    }
                }
                _ => candidates.push((Task::Shoot(id), at, 0.0)),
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
                beside.map(|cell| (Task::Shoot(nest.body.id), cell.centre(), TO_TAKE_ON_A_NEST)),
            );
        }
        candidates
    }

    /// Whether a nest can be shot down before the corruption arrives, and with health to spare.
    pub(super) fn should_attack(&self, nest: &Nest, known: &Observation) -> bool {
        const FRONT_SPEED_GUESS: f32 = 20.0;
        let (raider, weapon) = (known.raider, &known.raider.weapon);
        let volley = raider.stats.damage * weapon.shot_mult * weapon.pellets as f32;
        let damage_a_second =
            volley * weapon.mag as f32 / (weapon.fire_cd * (weapon.mag - 1) as f32 + weapon.reload);
        let seconds = nest.body.hp / damage_a_second;
        let (caution, least_health) = match self.policy {
            // Attack any nest that the bot has a chance of destroying.
            Policy::Brawl => (0.9, 0.4),
            Policy::Ghost => return false,
            _ if known
                .watchers()
                .any(|it| it.cone.at.distance(nest.body.at) < 8.0 * TILE)
                && !nest.is_woken =>
            {
                return false
            }
            // A sleeping, unguarded nest is safe to attack, but only with plenty of time.
            _ => (2.5, 0.7),
        };
        let room = known.corruption_lead(nest.body.at);
        raider.body.health() > least_health
            && room > seconds * caution * FRONT_SPEED_GUESS
            && (self.policy == Policy::Brawl || seconds < 12.0)
    }
}

/// Whether one backstab would kill the creature, with no witness and from a spot outside every vision cone.
fn is_easy_prey(creature: &Foe, known: &Observation) -> bool {
    let (config, body, spot) = (known.config, &creature.body, behind(creature, known));
    let stab = (config.player.melee_atk + known.raider.stats.damage)
        * config.combat.crit_base
        * config.combat.backstab_mult;
    let is_witnessed =
        (known.seen.watchers.iter()).any(|it| it.id != body.id && known.is_seen_by(it, body.at));
    stab >= body.hp && creature.def.hearing.is_none() && !known.is_exposed(spot) && !is_witnessed
}

/// Where to stand to stab a creature.
pub(super) fn behind(creature: &Foe, known: &Observation) -> Vec2 {
    let body = &creature.body;
    let reach = body.radius + known.raider.body.radius + known.config.combat.melee_reach / 2.0;
    known.grid.nearest_floor(
        body.at - heading(body.facing) * reach,
        body.at,
        known.footprint(),
    )
}
