//! A raid as one of its raiders knows it. The view, the HUD and the bot each work from one.

use crate::model::{ActorId, GoalResult, Intent, Outcome, Phase, RaidReport};
use crate::reader::Raid;
use crate::scripts::{Building, Enemy, GoalProgress, GoalState, Offer, Raider};
use crate::setup::{Seat, SlotId};
use crate::{
    model::Refusal,
    scripts::{coming_wave, WavePlan, Zone},
};
use assets::{AbilityDef, GoalDef};
use assets::{EnemyId, FittingId, ZoneId};
use base::grid::{Cone, Vec2};

/// How much the raider knows of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Seen,
    /// In sight but hidden by a bush. Its cone is drawn, and its body is not.
    Concealed,
    /// Out of sight but close enough to sense. It is drawn as a blip.
    Echo,
    Unknown,
}

/// A raid and one of its raiders. It dereferences to [`Raid`].
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub(crate) raid: Raid<'a>,
    pub(crate) viewer: &'a Raider,
    /// Everything counts as in sight. A replay can be watched this way; no rule reads it.
    pub is_fog_lifted: bool,
}

impl<'a> std::ops::Deref for Viewpoint<'a> {
    type Target = Raid<'a>;

    fn deref(&self) -> &Raid<'a> {
        &self.raid
    }
}

impl<'a> Raid<'a> {
    /// `None` for a seat that is empty.
    pub fn seen_by(&self, seat: Seat) -> Option<Viewpoint<'a>> {
        let viewer = self.raiders().find(|raider| raider.seat == seat)?;
        Some(Viewpoint {
            raid: *self,
            viewer,
            is_fog_lifted: false,
        })
    }

    /// The host's viewpoint. Unlike the other seats, the host's is never empty.
    pub fn host(&self) -> Viewpoint<'a> {
        Viewpoint {
            raid: *self,
            viewer: self.host,
            is_fog_lifted: false,
        }
    }

    /// The host's report, which the profile stores. `None` until the raid has ended.
    pub fn report(&self) -> Option<RaidReport> {
        self.host().report()
    }

    /// The host's report if the raid were abandoned now.
    pub fn abandon(&self) -> RaidReport {
        self.host().abandon()
    }
}

impl<'a> Viewpoint<'a> {
    /// The raider whose viewpoint this is.
    pub fn viewer(&self) -> &'a Raider {
        self.viewer
    }

    /// The rest of the party, in the order of their seats.
    pub fn friends(&self) -> impl Iterator<Item = &'a Raider> {
        let own = self.viewer.seat;
        self.raid.raiders().filter(move |it| it.seat != own)
    }

    /// Predicts the raider's state after these intents, assuming that nothing else moves.
    pub fn viewer_after(&self, intents: impl Iterator<Item = Intent>) -> Raider {
        self.viewer.predicted(intents, &self.raid.run.world)
    }

    /// Whether a point lies in sight now. A party shares its sight.
    pub fn sees(&self, point: Vec2) -> bool {
        let world = &self.raid.run.world;
        let mut friends = world
            .board
            .raiders
            .iter()
            .filter(|it| it.seat != self.viewer.seat);
        self.is_fog_lifted
            || world.is_visible(self.viewer.eyes(), point)
            || friends.any(|it| world.is_visible(it.eyes, point))
    }

    pub fn presence(&self, enemy: &Enemy) -> Presence {
        let (world, eye) = (&self.raid.run.world, self.viewer.body.at);
        let is_concealed = || {
            world
                .board
                .creature(enemy.body.id)
                .is_some_and(|seen| world.conceals(seen, eye))
        };
        match self.sees(enemy.body.at) {
            _ if self.is_fog_lifted => Presence::Seen,
            // A boss that hunts by sight is visible throughout its fight, even behind cover.
            _ if enemy.is_in_a_boss_fight() && !enemy.hunts_by_ear() => Presence::Seen,
            true if is_concealed() => Presence::Concealed,
            true => Presence::Seen,
            false
                if enemy.body.is_alive()
                    && enemy.body.at.distance(eye) <= world.config().fog.sense_radius =>
            {
                Presence::Echo
            }
            false => Presence::Unknown,
        }
    }

    /// How far `enemy` would see the raider in shadow, ignoring bushes and dashes.
    pub fn shadow_range_of(&self, enemy: &Enemy) -> f32 {
        let (world, id) = (&self.raid.run.world, self.viewer.body.id);
        enemy
            .view(
                id,
                enemy.shadow_share(id, world) * self.viewer.sight_mult(world),
                world,
            )
            .range
    }

    /// Whether the raider's bow holds its fire until the player asks for a shot.
    pub fn bow_waits(&self) -> bool {
        self.viewer.is_lurking
            || !self.viewer.is_hunted && self.viewer.bow_waits(&self.raid.run.world)
    }

    /// The creature, nest or lamp that the build press would ask a shot at, and its position.
    pub fn faced_target(&self) -> Option<(ActorId, Vec2)> {
        self.viewer
            .faced_target(&self.raid.run.world)
            .map(|it| (it.id, it.at))
    }

    /// The area in which `enemy` would see the raider in light, ignoring bushes and dashes.
    pub fn cone_of(&self, enemy: &Enemy) -> Cone {
        enemy.view(
            self.viewer.body.id,
            self.viewer.sight_mult(&self.raid.run.world),
            &self.raid.run.world,
        )
    }

    /// Where smoke cuts off a creature's line of sight. Returns `to` if there is no smoke.
    pub fn short_of_smoke(&self, from: Vec2, to: Vec2) -> Vec2 {
        let clear = self.raid.run.world.board.smoke_between(from, to);
        clear.map_or(to, |clear| from + (to - from).clamp_length_max(clear))
    }

    /// Whether a card has been picked during a hit-stop, and will be taken after it.
    pub fn has_a_pick_waiting(&self) -> bool {
        self.raid
            .run
            .world
            .intent_of(self.viewer.seat)
            .pick
            .is_some()
    }

    /// Whether `enemy` is looking at a decoy.
    pub fn is_distracted(&self, enemy: &Enemy) -> bool {
        enemy.decoy(&self.raid.run.world).is_some()
    }

    pub fn is_in_a_bush(&self, at: Vec2) -> bool {
        self.raid.run.world.is_in_a_bush(at)
    }

    /// The raider's ability, and where it would land if it were aimed at `point`.
    pub fn landing(&self, point: Vec2) -> Option<(&'a AbilityDef, Vec2)> {
        self.viewer.landing(point, &self.raid.run.world)
    }

    /// The cone to draw. `None` while the creature's facing does not matter.
    pub fn drawn_cone(&self, enemy: &Enemy) -> Option<Cone> {
        let is_hidden = enemy.has_eyes_on(self.viewer.body.id)
            && self.assets().config.stealth.hide_locked_cones;
        (enemy.body.is_alive() && !is_hidden && !self.is_distracted(enemy))
            .then(|| self.cone_of(enemy))
    }

    /// What buying at a slot would do now.
    pub fn offer(&self, slot: SlotId) -> Option<Offer> {
        let building = self.buildings().find(|building| building.slot == slot)?;
        Some(building.offer(self.viewer.timber, &self.raid.run.world))
    }

    /// What buying would do if the raider stepped off the pad. This differs from `offer` only in the build window.
    pub fn offer_off_pad(&self, building: &Building) -> Offer {
        let phase = match self.phase() {
            Phase::Idle { .. } => Phase::Idle { fill: 0.0 },
            phase => phase,
        };
        building.offer_in(phase, self.viewer.timber, &self.raid.run.world)
    }

    /// The fittings that a building could take, each with its index for [`crate::Intent::fit`] and any reason why the raider cannot buy it now.
    pub fn fittings_for(
        &self,
        building: &'a Building,
    ) -> impl Iterator<Item = (u32, &'a FittingId, Option<Refusal>)> + 'a {
        let (world, timber) = (&self.raid.run.world, self.viewer.timber);
        let all = (0..)
            .zip(&world.assets.fittings)
            .filter(|(_, (_, def))| building.takes(def));
        all.map(move |(index, (id, def))| (index, id, building.refuses(def, timber, world)))
    }

    /// The kind of each creature, nest and wave mob that the raider sees.
    pub fn kinds_in_sight(&self) -> impl Iterator<Item = &'a EnemyId> + '_ {
        let creatures = self
            .enemies()
            .filter(|it| self.presence(it) == Presence::Seen)
            .map(|it| &it.kind);
        let nests = self.nests().map(|it| (it.kind(), it.body.at));
        let others = nests.chain(self.wave_mobs().map(|it| (&it.kind, it.body.at)));
        creatures.chain(others.filter(|it| self.sees(it.1)).map(|it| it.0))
    }

    /// The wave that would come if extraction were called now.
    pub fn coming_wave(&self) -> WavePlan {
        coming_wave(&self.raid.run.world)
    }

    /// The gold and the blueprints that killing the whole wave pays.
    pub fn bounty(&self) -> [u32; 2] {
        self.raid
            .run
            .world
            .pay(&self.assets().config.defense.bounty)
    }

    /// The zone around the raider that has a prompt. Where two overlap, it is the smaller.
    pub fn prompting_zone(&self) -> Option<&'a ZoneId> {
        let has_a_prompt = |it: &&Zone| {
            self.assets()
                .zones
                .get(&it.kind)
                .is_some_and(|def| it.prompts(def))
        };
        let around = self
            .raid
            .all::<Zone>()
            .filter(|it| it.area.contains(self.viewer.body.at));
        Some(
            &around
                .filter(has_a_prompt)
                .min_by_key(|it| it.area.area())?
                .kind,
        )
    }

    /// The slot that the build press would buy.
    pub fn slot_in_reach(&self) -> Option<&'a Building> {
        self.actor(self.viewer.slot_in_reach(&self.raid.run.world)?)
    }

    /// `None` until the raid has ended. A dead raider loses even if the party escapes. A downed one escapes with it.
    pub fn report(&self) -> Option<RaidReport> {
        let outcome = self.raid.run.clock.outcome.clone()?;
        Some(self.report_as(match self.viewer.is_in_the_raid() {
            true => outcome,
            false => Outcome::Died {
                killer: self.viewer.killer.clone(),
            },
        }))
    }

    /// The report if the raid were abandoned now.
    pub fn abandon(&self) -> RaidReport {
        self.report_as(Outcome::Abandoned)
    }

    fn report_as(&self, outcome: Outcome) -> RaidReport {
        let result = |(goal, def): (&GoalProgress, &GoalDef)| {
            let (gold, blueprints) = def.reward(self.raid.run.world.rung.loot_mul);
            GoalResult {
                id: goal.id.clone(),
                met: goal.state == GoalState::Met,
                gold,
                blueprints,
            }
        };
        let has_escaped = matches!(outcome, Outcome::Extracted(_));
        let (stealth, haul) = self.viewer.graded(
            has_escaped,
            self.alarm().map(|it| it.level),
            &self.raid.run.world,
        );
        RaidReport {
            floor: self.warren().floor,
            seed: self.warren().seed,
            mode: self.setup().mode,
            outcome,
            seconds: self.seconds(),
            haul,
            stealth,
            fort: self.fort(),
            salves: self.viewer.salves,
            tally: self.viewer.tally.clone(),
            goals: self.goals().map(result).collect(),
        }
    }
}
