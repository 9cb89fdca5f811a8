//! The corruption: a front that climbs from below the spawn. It slows and hurts raiders, and kills creatures.

#[cfg(test)]
mod tests;

use crate::actor::{Actor, Located, Message, Tick};
use crate::model::{reached, ActorId, Blow, Cause, EventKind};
use crate::world::{Board, World};
use crate::{director::actor, setup::RaidMode, DT};
use base::grid::Vec2;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use std::collections::{BTreeMap, BTreeSet};

actor! {
    /// Climbs a generated floor from below.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a02")]
    pub struct Corruption {
        /// Everything below this `y` is corrupted. `None` before the corruption starts, or if the raid has none.
        pub front: Option<f32>,
        pub(crate) ticks: u32,
        /// Seconds that a difficulty, an assist, a bell or a boss has held it back by.
        lag: f32,
        /// The share of the climb that is done.
        climbed: f32,
        /// For each raider inside, the seconds since the corruption last hurt them.
        exposure: BTreeMap<ActorId, f32>,
        warned: BTreeSet<ActorId>,
        /// The multiplier on its speed, once a rule has called it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pace: Option<f32>,
    }
}

impl Corruption {
    /// The corruption after `ticks` ticks of climbing.
    pub(crate) fn after(ticks: u32, world: &World) -> Self {
        let mut corruption = Self {
            ticks,
            ..Default::default()
        };
        corruption.climb(world);
        corruption
    }

    /// Whether the front is close to `at`, and will get there soon.
    fn is_near(&self, front: f32, at: Vec2, world: &World) -> bool {
        let (config, rules) = (world.config(), &world.config().corruption);
        let soon = self.seconds() + rules.warn_time * speed(world);
        let will_arrive = || {
            world
                .setup
                .warren
                .corruption_front(soon, config)
                .is_some_and(|then| then < at.y)
        };
        front - at.y <= rules.warn_dist && will_arrive()
    }

    /// The time that the front would need to get this far at normal speed.
    fn seconds(&self) -> f32 {
        self.ticks as f32 * DT - self.lag
    }

    fn is_waiting(&self, world: &World) -> bool {
        world.rung.corruption_waits && self.pace.is_none()
    }

    fn climb(&mut self, world: &World) {
        let is_raid = !matches!(world.setup.mode, RaidMode::Sandbox | RaidMode::Scenario);
        let (config, seconds) = (world.config(), self.seconds());
        self.climbed = (seconds - config.corruption.delay) / config.corruption_climb_time();
        if is_raid && !self.is_waiting(world) {
            self.front = world.setup.warren.corruption_front(seconds, config);
        }
    }
}

/// The speed multiplier. The party shares one front, so the strongest assist of any raider applies.
fn speed(world: &World) -> f32 {
    let asked = world.intents.iter().map(|it| it.assists.corruption_speed());
    world.rung.difficulty.corruption_speed * asked.fold(1.0, f32::min)
}

impl Located for Corruption {
    fn id(&self) -> ActorId {
        ActorId::CORRUPTION
    }

    fn place(&self) -> Vec2 {
        Vec2::new(0.0, self.front.unwrap_or(0.0))
    }
}

impl Actor for Corruption {
    fn act(&mut self, tick: &mut Tick) {
        let world = tick.world;
        let rules = &world.config().corruption;
        self.ticks = self.ticks.saturating_add(1);
        // The front stops at a lair's door, so that no boss is fought inside the corruption.
        let lairs = world.board.bosses.iter().flat_map(|it| it.lair);
        let is_at_a_lair = lairs
            .zip(self.front)
            .any(|(lair, front)| front <= lair.grown(1).max().y);
        self.lag += if world.board.corruption_waits || is_at_a_lair || self.is_waiting(world) {
            DT
        } else {
            (1.0 - speed(world) * self.pace.unwrap_or(1.0)) * DT
        };
        self.climb(world);
        let Some(front) = self.front else { return };

        for raider in world.board.raiders.iter().map(|raider| &raider.body) {
            if self.is_near(front, raider.at, world) && self.warned.insert(raider.id) {
                tick.report_for(raider.id, raider.at, EventKind::CorruptionNear);
            }
            let exposure = self.exposure.entry(raider.id).or_default();
            *exposure = if raider.at.y > front {
                *exposure + DT
            } else {
                0.0
            };
            if reached(*exposure, rules.tick) {
                *exposure = 0.0;
                let damage = rules.dps * rules.tick;
                tick.hurt(
                    raider.id,
                    Blow::new(self.id(), raider.at, Cause::Corruption, damage),
                );
            }
        }
        if rules.kill_mobs {
            for body in &world.board.creature_crowd.all {
                let length = 2.0 * body.radius;
                if body.at.y > front + length * rules.swallow_depth {
                    tick.hurt(body.id, Blow::fatal(self.id(), body.at, Cause::Swallow));
                }
            }
        }
    }

    fn receive(&mut self, _: ActorId, message: Message, tick: &mut Tick) {
        if let Message::Corrupt { front, pace } = message {
            let seconds = tick
                .world
                .setup
                .warren
                .corruption_time(front, tick.world.config());
            self.lag -= (seconds - self.seconds()).max(0.0);
            self.pace = Some(pace);
        }
    }

    fn is_in_every_raid(&self) -> bool {
        true
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.corruption_front = self.front;
    }

    /// When the climb time changes, the front continues from its current position instead of jumping.
    fn retune(&mut self, world: &World) {
        let config = world.config();
        let (before, delay) = (self.climbed, config.corruption.delay);
        if before > 0.0 && before != (self.seconds() - delay) / config.corruption_climb_time() {
            let seconds = delay + before * config.corruption_climb_time();
            (self.ticks, self.lag) = ((seconds / DT).round() as u32, 0.0);
        }
    }
}
