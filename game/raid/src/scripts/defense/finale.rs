//! The pad's script: the build window, the hold-out, and the two ways out.

#[cfg(test)]
mod tests;

use super::waves::{Packet, WavePlan};
use super::{census::MobQuota, wave_mob::WaveMob};
use crate::actor::{Actor, Located, Message, Order, Tick};
use crate::model::{reached, ActorId, Blow, Cause, EventKind, Exit, NoiseKind, Outcome, Phase};
use crate::world::{Board, ByStream, World};
use crate::{director::actor, DT};
use assets::{EnemyDef, SiegeTarget};
use base::chance::{Dice, Stream};
use base::grid::{Vec2, TILE};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};
use warren::Chamber;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spike {
    pub at: Vec2,
    /// Seconds into the sweep at which it fires.
    pub delay: f32,
    /// From 0, sunk, to 1, risen.
    pub risen: f32,
}

actor! {
    /// Runs the chamber's pad, from the call for extraction to the way out.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a03")]
    pub struct Finale {
        pub phase: Phase,
        pub spikes: Vec<Spike>,
        pad: Vec2,
        /// Fixed when extraction is called.
        plan: WavePlan,
        pub(crate) queue: VecDeque<Packet>,
        /// The raider who raised the spikes, and gets their kills.
        sweeper: ActorId,
        /// For each stream, the dice that roll the mobs of its first queued packet.
        packet_dice: ByStream<Option<Dice>>,
        /// Picks each mob's spawn point in the apron outside its door.
        dice: Dice,
        /// Grows by `hunt.share` with each ordinary mob. Each whole 1 makes a hunter.
        #[serde(skip_serializing_if = "Option::is_none")]
        hunters_due: Option<f32>,
    }
}

/// The wave that would come if extraction were called now.
pub(crate) fn plan(world: &World) -> WavePlan {
    WavePlan::for_party(
        &world.assets,
        &world.rung.waves,
        world.setup.session,
        world.setup.allies.len(),
        world.board.alarm.map_or(1.0, |it| it.hold_out),
    )
}

impl Finale {
    pub fn new(world: &World) -> Self {
        Self {
            pad: world.chamber().map_or(Vec2::ZERO, |chamber| chamber.pad),
            dice: world.dice(Stream::Actor(ActorId::DEFENSE.0)),
            ..Default::default()
        }
    }

    /// Jumps to a phase, with `packets` as the remaining queue.
    pub(crate) fn skip_to(&mut self, phase: Phase, packets: &[Packet], world: &World) {
        let Some(chamber) = world.chamber() else {
            return;
        };
        (self.phase, self.queue) = (phase, packets.iter().copied().collect());
        self.plan = plan(world);
        if matches!(phase, Phase::Spikes { .. }) {
            self.plant_spikes(chamber, world);
        }
    }

    /// The number of mobs that have yet to spawn.
    pub fn queued_mobs(&self) -> u64 {
        self.queue
            .iter()
            .fold(0, |sum, packet| packet.heads.saturating_add(sum))
    }

    fn enter_phase(&mut self, phase: Phase, tick: &mut Tick) {
        self.phase = phase;
        tick.report(self.pad, EventKind::Phase { phase });
    }

    /// The pad's next fill level. It rises while all living raiders are on the pad and no boss fights, and else drains.
    fn fill(&self, share: f32, seconds: f32, world: &World) -> f32 {
        let rules = &world.config().defense;
        let is_occupied = world
            .board
            .raiders
            .iter()
            .all(|raider| raider.body.at.distance(self.pad) <= rules.pad_radius);
        if is_occupied && world.board.bosses.iter().all(|it| it.sight.is_none()) {
            share + DT / seconds
        } else {
            (share - rules.deactivate * DT).max(0.0)
        }
    }

    fn call_extraction(&mut self, tick: &mut Tick) {
        let world = tick.world;
        self.plan = plan(world);
        self.queue = self.plan.packets.iter().copied().collect();
        self.enter_phase(
            Phase::HoldOut {
                ticks: 0,
                duration: self.plan.duration,
            },
            tick,
        );
        tick.noise(NoiseKind::ExtractCall, self.pad);
    }

    /// Spawns the mobs that are due, as far as `max_live` allows. Returns whether any mob is alive or queued.
    fn spawn_due(&mut self, now: u32, chamber: &Chamber, tick: &mut Tick) -> bool {
        let world = tick.world;
        let mut census = MobQuota::new(
            world.board.mobs_by_stream,
            &self.queue,
            &world.config().defense,
        );
        let mut queue = std::mem::take(&mut self.queue);
        for packet in queue.iter_mut().take_while(|packet| packet.due <= now) {
            while packet.heads > 0 && census.has_room_for(packet.stream) {
                match self.next_mob(packet, chamber, world) {
                    Some(mob) => {
                        tick.spawn(mob);
                        census.count(packet.stream);
                        packet.heads -= 1;
                    }
                    // A live edit has removed this packet's mobs from the assets.
                    None => packet.heads = 0,
                }
            }
            if packet.heads == 0 {
                self.packet_dice[packet.stream as usize] = None;
            }
        }
        queue.retain(|packet| packet.heads > 0);
        self.queue = queue;
        !census.is_empty() || !self.queue.is_empty()
    }

    fn next_mob(&mut self, packet: &Packet, chamber: &Chamber, world: &World) -> Option<WaveMob> {
        let dice = self.packet_dice[packet.stream as usize]
            .get_or_insert_with(|| world.dice(Stream::Waves(packet.number)));
        let def = self.plan.roll(packet.stream, dice)?;
        let doorway = chamber.doorway(packet.door);
        let anywhere = doorway.apron.point_at(self.dice.unit(), self.dice.unit());
        let inward = doorway.side.inward();
        let in_outer_half =
            anywhere - inward * 2.0 * (anywhere - doorway.apron.centre()).dot(inward).max(0.0);
        let at = doorway.apron.clamp(in_outer_half, TILE / 2.0);
        let mut mob = WaveMob::new(def, at, packet.door, packet.stream, world)?;
        mob.strengthen(self.plan.strength);
        mob.is_hunter = self.is_a_hunter(&mob.def, world);
        Some(mob)
    }

    fn is_a_hunter(&mut self, def: &EnemyDef, world: &World) -> bool {
        let share = world.config().defense.hunt.share;
        match def.siege.as_ref().map(|it| it.goes_for) {
            _ if share == 0.0 => false,
            Some(SiegeTarget::Raider) => true,
            Some(SiegeTarget::Fort) => false,
            Some(SiegeTarget::Nearest) | None => {
                let due = self.hunters_due.unwrap_or(0.0) + share;
                self.hunters_due = Some(due.fract());
                due >= 1.0
            }
        }
    }

    fn open_portal(&mut self, tick: &mut Tick) {
        self.enter_phase(Phase::Open { boarding: 0.0 }, tick);
        tick.noise(NoiseKind::PortalOpen, self.pad);
        let [gold, blueprints] = tick.world.pay(&tick.world.config().defense.bounty);
        tick.tell_party(Message::Reward { gold, blueprints });
    }

    fn plant_spikes(&mut self, chamber: &Chamber, world: &World) {
        let rules = &world.config().defense;
        let field = chamber.arena().grown(rules.spike_margin as i32);
        let counts = ((field.max() - field.min()) / rules.spike_step).as_uvec2();
        let places = (0..=counts.y).flat_map(|y| {
            (0..=counts.x)
                .map(move |x| field.min() + Vec2::new(x as f32, y as f32) * rules.spike_step)
        });
        self.spikes = places
            .map(|at| Spike {
                at,
                delay: at.distance(chamber.pad) / rules.spike_speed,
                risen: 0.0,
            })
            .collect();
    }

    /// Advances the spike sweep by one tick. The raid ends when the sweep does.
    fn sweep(&mut self, ticks: u32, tick: &mut Tick) {
        let (board, rules) = (&tick.world.board, &tick.world.config().defense);
        let blow = Blow::fatal(self.sweeper, self.pad, Cause::Spikes);
        let lifetime = rules.spike_rise + rules.spike_hold + rules.spike_fall;
        let mut is_over = true;
        // Many spikes can reach one mob, which needs only one blow.
        let mut struck = BTreeSet::new();
        for spike in &mut self.spikes {
            let age = ticks as f32 * DT - spike.delay;
            spike.risen = (age / rules.spike_rise)
                .min((lifetime - age) / rules.spike_fall)
                .clamp(0.0, 1.0);
            is_over &= age >= lifetime;
            if (0.0..lifetime).contains(&age) {
                if age < DT || ticks == 1 {
                    tick.report(spike.at, EventKind::SpikeFired);
                }
                let impaled = board
                    .wave_mobs
                    .touching(spike.at, rules.spike_radius)
                    .filter(|mob| mob.at.distance(spike.at) <= rules.spike_radius)
                    .filter(|mob| struck.insert(mob.id));
                impaled.for_each(|mob| tick.hurt(mob.id, blow.clone()));
            }
        }
        if is_over {
            for survivor in &board.wave_mobs.all {
                tick.hurt(survivor.id, blow.clone());
            }
            tick.order(Order::End(Outcome::Extracted(Exit::Spikes)));
        }
    }
}

impl Located for Finale {
    fn id(&self) -> ActorId {
        ActorId::DEFENSE
    }

    fn place(&self) -> Vec2 {
        self.pad
    }
}

impl Actor for Finale {
    fn act(&mut self, tick: &mut Tick) {
        let (world, config) = (tick.world, tick.world.config());
        let Some(chamber) = world.chamber().filter(|_| !world.board.raiders.is_empty()) else {
            return;
        };
        match self.phase {
            Phase::Idle { fill } => match self.fill(fill, config.defense.activate, world) {
                fill if reached(fill, 1.0) => self.call_extraction(tick),
                fill => self.phase = Phase::Idle { fill },
            },
            Phase::HoldOut { ticks, duration } => {
                let ticks = ticks.saturating_add(1);
                let mobs_remain = self.spawn_due(ticks, chamber, tick);
                if !reached(ticks as f32 * DT, duration) {
                    self.phase = Phase::HoldOut { ticks, duration };
                } else if mobs_remain {
                    self.enter_phase(Phase::Finale, tick);
                    tick.noise(NoiseKind::PortalIncoming, self.pad);
                } else {
                    self.open_portal(tick);
                }
            }
            Phase::Finale => {
                let mut raiders = world.board.raiders.iter();
                if let Some(sweeper) = raiders.find(|it| world.intent_of(it.seat).spikes) {
                    self.sweeper = sweeper.body.id;
                    self.queue.clear();
                    self.plant_spikes(chamber, world);
                    self.enter_phase(Phase::Spikes { ticks: 0 }, tick);
                } else if !self.spawn_due(u32::MAX, chamber, tick) {
                    self.open_portal(tick);
                }
            }
            Phase::Spikes { ticks } => {
                let ticks = ticks.saturating_add(1);
                self.phase = Phase::Spikes { ticks };
                self.sweep(ticks, tick);
            }
            Phase::Open { boarding } => {
                let boarding = self
                    .fill(boarding, config.extraction.board_passive, world)
                    .min(1.0);
                self.phase = Phase::Open { boarding };
                if reached(boarding, 1.0) {
                    tick.order(Order::End(Outcome::Extracted(Exit::Portal)));
                }
            }
        }
    }

    fn is_in_every_raid(&self) -> bool {
        true
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.phase = self.phase;
        board.wave_strength = self.plan.strength.health;
    }
}
