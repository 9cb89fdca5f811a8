//! Applies and updates statuses, pushes and staggers.

use super::Tick;
use crate::model::{ActiveStatus, ActorId, Afflictable, Affliction, Ailments, Blow, Body, Cause};
use crate::model::{EventKind, Status, Timer};
use crate::{world::World, DT};
use assets::{combined_multiplier, StatusDef, StatusId};
use base::grid::Vec2;

impl Ailments {
    pub fn statuses(&self) -> impl Iterator<Item = &StatusId> {
        self.doses.iter().map(|it| &it.status)
    }

    pub fn is_staggered(&self) -> bool {
        self.stagger.is_running()
    }

    fn defs<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a StatusDef> {
        self.statuses()
            .filter_map(|id| world.assets.statuses.get(id))
            .map(|it| &**it)
    }

    /// Combines the multiplier `of` over all active statuses.
    pub fn scale(&self, world: &World, of: impl Fn(&StatusDef) -> f32) -> f32 {
        combined_multiplier(self.defs(world).map(of))
    }

    pub(crate) fn is_stunned(&self, world: &World) -> bool {
        self.defs(world).any(|it| it.stuns)
    }

    /// Ends the statuses that a boss or its summons applied.
    pub(crate) fn remove_from_boss(&mut self, boss: ActorId) {
        self.doses.retain(|dose| !dose.attack.is_from_boss(boss));
    }

    /// Advances by one tick. Returns whether the actor can act.
    pub(crate) fn advance(&mut self, body: &mut Body, tick: &mut Tick) -> bool {
        let world = tick.world;
        if self.doses.is_empty() && self.way == Vec2::ZERO && !self.respite.is_running() {
            return true;
        }
        self.doses.retain_mut(|dose| {
            let burn = world
                .assets
                .statuses
                .get(&dose.status)
                .and_then(|it| it.burn.as_ref());
            if let Some(burn) = burn.filter(|_| dose.next_burn.tick()) {
                dose.next_burn = Timer(burn.every);
                let (damage, from) = (dose.attack.damage * burn.power, body.at);
                tick.hurt(
                    body.id,
                    Blow {
                        damage,
                        from,
                        cause: Cause::Fire,
                        ..dose.attack.clone()
                    },
                );
            }
            !dose.left.tick()
        });
        if self.way != Vec2::ZERO {
            let step = (self.way).clamp_length_max(world.config().effects.push_speed * DT);
            self.way -= step;
            body.at = world
                .grid
                .slide(body.at, step, world.foe_footprint(body.radius));
        }
        self.respite.tick();
        self.stagger.tick() && !self.is_stunned(world)
    }
}

impl Afflictable<'_> {
    /// Returns whether a stun or stagger of `seconds` may start. If so, starts the immunity timer.
    fn try_disable_for(&mut self, seconds: f32, world: &World) -> bool {
        let is_due = !self.ailments.respite.is_running();
        if is_due {
            let respite = world.config().poise.respite.unwrap_or(seconds);
            self.ailments.respite = Timer(seconds + respite.max(self.longest_wind_up(world)));
        }
        is_due
    }

    /// The time that a boss needs to land any of its attacks, so that stuns cannot cancel them all. 0 for others.
    fn longest_wind_up(&self, world: &World) -> f32 {
        /// Covers the ticks between the end of a stun and the start of a tell.
        const MARGIN: f32 = 4.0 * DT;
        let boss = self.def.and_then(|it| it.boss.as_ref());
        let attacks = boss.into_iter().flat_map(|it| it.attacks(&world.assets));
        attacks
            .map(|it| it.track + it.tell + MARGIN)
            .fold(0.0, f32::max)
    }

    fn push(&mut self, way: Vec2) {
        if self
            .def
            .is_some_and(|it| !it.stationary && it.nest.is_none() && it.boss.is_none())
        {
            self.ailments.way = way;
        }
    }

    /// Compares a blow's impact with the creature's poise, and pushes the creature. Returns whether it is staggered.
    pub fn apply_impact(&mut self, blow: &Blow, tick: &mut Tick) -> bool {
        let (world, rules) = (tick.world, &tick.world.config().poise);
        let is_felt = blow.impact > 0.0 && self.body.is_alive();
        let Some(def) = self.def.filter(|def| is_felt && def.nest.is_none()) else {
            return false;
        };
        let poise = def.poise.unwrap_or(rules.usual);
        let is_staggered = blow.impact >= poise
            && rules.stagger > 0.0
            && self.try_disable_for(rules.stagger, world);
        let distance = if is_staggered {
            rules.throw
        } else {
            rules.nudge * (blow.impact / poise).min(1.0)
        };
        let offset = self.body.at - blow.from;
        let way = match world.board.party_member(blow.by).filter(|it| it.pulls) {
            Some(raider) => (raider.body.at - self.body.at).clamp_length_max(
                distance
                    .min(self.body.gap_to(&raider.body.collider()))
                    .max(0.0),
            ),
            None => offset.normalize_or_zero() * distance,
        };
        // A short push does not replace a longer one that is under way.
        if way.length_squared() > self.ailments.way.length_squared() {
            self.push(way);
        }
        if is_staggered {
            self.ailments.stagger = Timer(rules.stagger);
            tick.report_harm(self.body.at, EventKind::Staggered, blow);
        }
        is_staggered
    }

    fn apply_status(&mut self, status: StatusId, seconds: f32, attack: Blow, tick: &mut Tick) {
        let Some(def) = tick.world.assets.statuses.get(&status) else {
            return;
        };
        let boss = self
            .def
            .and_then(|it| it.boss.as_ref())
            .filter(|_| def.stuns);
        let seconds = seconds * boss.map_or(1.0, |it| it.stun_share);
        if def.stuns && !self.try_disable_for(seconds, tick.world) {
            return;
        }
        let (doses, left) = (&mut self.ailments.doses, Timer(seconds));
        if let Some(dose) = doses.iter_mut().find(|it| it.status == status) {
            dose.left = Timer(dose.left.0.max(seconds));
            return;
        }
        if let Some(origin) = attack.lineage.credit() {
            tick.report_from(
                origin,
                self.body.at,
                EventKind::Afflicted {
                    status: status.clone(),
                },
            );
        }
        let next_burn = Timer(def.burn.as_ref().map_or(0.0, |it| it.every));
        doses.push(ActiveStatus {
            status,
            left,
            next_burn,
            attack,
        });
    }
}

/// `attack` is the base blow of the actor whose rule caused the affliction.
pub(crate) fn afflict(mut it: Afflictable, affliction: Affliction, attack: Blow, tick: &mut Tick) {
    match affliction {
        _ if !it.body.is_alive() => {}
        Affliction::Status(status, seconds) => it.apply_status(status, seconds, attack, tick),
        Affliction::Web(seconds, cause) => {
            it.body.statuses.apply(Status::Webbed, seconds);
            tick.report_harm(it.body.at, EventKind::Webbed, &Blow { cause, ..attack });
        }
        Affliction::Push(way) => it.push(way),
        Affliction::Heal(share) => {
            let amount = (it.body.max_hp * share).min(it.body.max_hp - it.body.hp);
            it.body.hp += amount;
            if let Some(origin) = attack.lineage.credit().filter(|_| amount > 0.0) {
                tick.report_from(origin, it.body.at, EventKind::Healed { amount });
            }
        }
    }
}

impl World {
    /// A creature's speed multiplier from webs and statuses.
    pub fn speed_mult_of(&self, body: &Body, ailments: &Ailments) -> f32 {
        let web = if body.statuses.has(Status::Webbed) {
            self.config().movement.web_speed
        } else {
            1.0
        };
        web * ailments.scale(self, |it| it.speed)
    }
}
