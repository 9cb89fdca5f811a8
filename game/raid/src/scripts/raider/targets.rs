//! Whether a raider is at peace or at war, and how the bow picks its target.

use super::Raider;
use crate::model::{ActorId, Collider};
use crate::world::{KegInfo, World};
use base::grid::Vec2;
use serde::{Deserialize, Serialize};

/// What the bow is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub id: ActorId,
    pub at: Vec2,
    /// The engage ring is hidden while the target is a woken nest.
    pub is_woken_nest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TargetKind {
    /// Is not tracking the raider, so holding fire keeps the chance of a silent kill.
    BlindCreature,
    SleepingNest,
    Attacker,
    WokenNest,
    WaveMob,
    /// A keg, a prop or a lamp.
    Thing,
}

impl TargetKind {
    fn is_attacker(self) -> bool {
        !matches!(self, Self::BlindCreature | Self::SleepingNest)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub body: Collider,
    pub quarry: TargetKind,
    pub distance: f32,
}

impl Raider {
    /// Updates `is_hunted`, and returns whether the raider is at war.
    pub(super) fn update_threats(&mut self, world: &World) -> bool {
        let board = &world.board;
        self.is_hunted = self.was_hit_lately(world)
            || !board.wave_mobs.all.is_empty()
            || board
                .creatures
                .iter()
                .any(|creature| creature.is_locked_on(self.body.id));
        self.is_hunted
            || board.nests.iter().any(|nest| {
                nest.war_zone
                    .is_some_and(|reach| world.is_in_view(nest.body.at, reach, self.body.at))
            })
    }

    pub(super) fn can_shoot_at(&self, thing: &Collider, world: &World) -> bool {
        thing.at.distance(self.body.at) <= self.weapon.range.min(self.sight)
            && world.grid.reaches_tile(self.body.at, thing.at)
    }

    /// A keg whose blast would hit an attacker and no raider.
    fn keg_to_shoot<'a>(&self, world: &'a World) -> Option<&'a Collider> {
        let board = &world.board;
        let catches_an_attacker = |keg: &KegInfo| {
            board.creatures.iter().any(|it| {
                it.has_eyes_on(self.body.id) && world.is_in_view(keg.body.at, keg.reach, it.body.at)
            })
        };
        let mut kegs = board
            .kegs
            .iter()
            .filter(|it| self.can_shoot_at(&it.body, world));
        kegs.find(|it| catches_an_attacker(it) && board.is_safe_to_set_off(it))
            .map(|it| &it.body)
    }

    /// Everything that the bow may shoot at from here.
    fn candidates(&self, is_at_war: bool, world: &World) -> Vec<Candidate> {
        let (board, config, at) = (&world.board, world.config(), self.body.at);
        let mut found = Vec::new();
        let mut consider = |body: Collider, quarry, reach: f32| {
            if world.is_in_view(at, reach.min(self.weapon.range), body.at) {
                found.push(Candidate {
                    body,
                    quarry,
                    distance: at.distance(body.at),
                });
            }
        };
        let holds_fire =
            self.is_hunted && config.combat.war_return_fire || !is_at_war && self.bow_waits(world);
        for creature in &board.creatures {
            if creature.has_eyes_on(self.body.id) {
                consider(
                    creature.body.collider(),
                    TargetKind::Attacker,
                    f32::INFINITY,
                );
            } else if !holds_fire && !world.conceals(creature, at) {
                consider(
                    creature.body.collider(),
                    TargetKind::BlindCreature,
                    config.combat.engage_range,
                );
            }
        }
        for nest in &board.nests {
            match nest.is_woken {
                true => consider(nest.body.collider(), TargetKind::WokenNest, f32::INFINITY),
                false if config.stealth.bow_waits => {}
                false => consider(
                    nest.body.collider(),
                    TargetKind::SleepingNest,
                    config.combat.engage_range,
                ),
            }
        }
        let reach = config.defense.player_engage;
        let nearest_mob = board
            .wave_mobs
            .nearest(at, reach, |mob| world.grid.clear_line(at, mob.at));
        let locked_mob = self
            .target
            .and_then(|target| board.wave_mobs.get(target.id));
        nearest_mob
            .into_iter()
            .chain(locked_mob)
            .for_each(|&mob| consider(mob, TargetKind::WaveMob, reach));
        found
    }

    /// What the player has asked for, else a useful keg, else attackers first, nearest first. Switches only to a clearly better target.
    pub(super) fn choose_target(&self, is_at_war: bool, world: &World) -> Option<Candidate> {
        if let Some(marked) = self.marked(world) {
            return Some(marked);
        }
        if let Some(&body) = self.keg_to_shoot(world) {
            return Some(Candidate {
                body,
                quarry: TargetKind::Thing,
                distance: body.at.distance(self.body.at),
            });
        }
        let candidates = self.candidates(is_at_war, world);
        let rank = |a: &&Candidate, b: &&Candidate| {
            b.quarry
                .is_attacker()
                .cmp(&a.quarry.is_attacker())
                .then(a.distance.total_cmp(&b.distance))
        };
        let best = candidates.iter().min_by(rank)?;
        let locked = candidates
            .iter()
            .find(|it| self.target.is_some_and(|target| target.id == it.body.id));
        let holds = |locked: &&Candidate| {
            locked.quarry.is_attacker() == best.quarry.is_attacker()
                && best.distance >= locked.distance * world.config().combat.switch_margin
        };
        Some(*locked.filter(holds).unwrap_or(best))
    }
}
