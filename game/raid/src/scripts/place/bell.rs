//! The bell of a survival room. Ringing it spawns guards for a while, and rewards raiders who stay until the end.

use crate::actor::{Actor, Message, Tick};
use crate::model::{reached, ActorId, Blow, Cause, EventKind, Figure, Guide, NoiseKind, Timer};
use crate::scripts::shrine::{spawn_reward, Shrine};
use crate::world::{Board, RaiderInfo, World};
use crate::{director::actor, scripts::enemy::Enemy, DT};
use assets::{EnemyId, Features, Rarity};
use base::chance::{Dice, Stream};
use base::grid::{bearing, Cell, TileRect, Vec2, TILE};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use warren::{PackId, PlacedEnemy};

const SPAWN_TRIES: u32 = 12;
/// The minimum distance from a raider at which a guard spawns, in pixels.
const MIN_SPAWN_GAP: f32 = 2.0 * TILE;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum BellState {
    /// Not rung yet. Holds the progress of pulling the rope, from 0 to 1.
    Waiting(f32),
    Ringing(Timer),
    Spent,
}

impl Default for BellState {
    fn default() -> Self {
        Self::Waiting(0.0)
    }
}

actor! {
    /// The bell of a survival room.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a14")]
    #[located(id, at)]
    pub struct Bell {
        pub id: ActorId,
        pub at: Vec2,
        pub room: TileRect,
        pack: Option<PackId>,
        rarity: Rarity,
        guards: Vec<EnemyId>,
        toll: BellState,
        next_call: Timer,
        /// Marked spawn points, each with the time until its guard appears.
        called: Vec<(Vec2, Timer)>,
        dice: Dice,
    }
}

impl Bell {
    pub(super) fn new(at: Vec2, index: usize, guards: &[EnemyId], world: &World) -> Option<Self> {
        let room = world.setup.warren.rooms.get(index)?;
        Some(Self {
            at,
            room: room.rect,
            pack: Some(PackId(index as u32)),
            rarity: room.rarity,
            guards: guards.to_vec(),
            ..Default::default()
        })
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.toll, BellState::Waiting(_))
    }

    /// The time left to survive; `None` unless the bell is ringing.
    pub fn seconds_left(&self) -> Option<f32> {
        match self.toll {
            BellState::Ringing(left) => Some(left.0),
            _ => None,
        }
    }

    fn update_pull(&mut self, pulled: f32, rules: &Features, tick: &mut Tick) {
        let pulls = |it: &RaiderInfo| {
            it.body.velocity == Vec2::ZERO && it.body.at.distance(self.at) <= rules.bell_reach
        };
        let pulled = if tick.world.board.raiders.iter().any(pulls) {
            pulled + DT / rules.bell_pull
        } else {
            0.0
        };
        self.toll = BellState::Waiting(pulled);
        if reached(pulled, 1.0) {
            self.toll = BellState::Ringing(Timer(rules.bell_seconds));
            tick.report(self.at, EventKind::Rung);
            tick.tell(
                ActorId::SOUNDSCAPE,
                Message::Noise(NoiseKind::Lure, self.at, rules.bell_noise),
            );
        }
    }

    fn update_ringing(&mut self, mut left: Timer, rules: &Features, tick: &mut Tick) {
        let board = &tick.world.board;
        let mut present = board
            .party()
            .filter(|it| it.body.is_alive() || it.is_downed);
        let Some(raider) = present.find(|it| self.room.grown(1).contains(it.body.at)) else {
            (self.toll, self.called) = (BellState::Spent, Vec::new());
            return tick.report(self.at, EventKind::Forfeited);
        };
        let standing = board.creatures.iter().filter(|it| it.pack == self.pack);
        if left.tick() {
            standing.for_each(|it| {
                tick.hurt(it.body.id, Blow::fatal(self.id, it.body.at, Cause::Swallow))
            });
            return self.spawn_reward(tick);
        }
        self.toll = BellState::Ringing(left);
        if self.next_call.tick() && standing.count() + self.called.len() < rules.bell_most as usize
        {
            self.next_call = Timer(rules.bell_interval);
            let place = self.spawn_point(tick.world);
            self.called
                .extend(place.map(|at| (at, Timer(rules.bell_tell))));
        }
        for (at, mut wait) in std::mem::take(&mut self.called) {
            if wait.tick() {
                self.spawn_guard(at, raider, tick);
            } else {
                self.called.push((at, wait));
            }
        }
    }

    fn spawn_point(&mut self, world: &World) -> Option<Vec2> {
        let mut tries = (0..SPAWN_TRIES)
            .map(|_| Cell::at(self.room.point_at(self.dice.unit(), self.dice.unit())).centre());
        tries.find(|&at| {
            world.calm_grid().fits(at, world.foe_footprint(TILE))
                && world
                    .board
                    .raiders
                    .iter()
                    .all(|it| it.body.at.distance(at) >= MIN_SPAWN_GAP)
        })
    }

    fn spawn_guard(&mut self, at: Vec2, raider: &RaiderInfo, tick: &mut Tick) -> Option<()> {
        let def = self.dice.pick(&self.guards)?.clone();
        let facing = bearing(raider.body.at - at);
        let placed = PlacedEnemy {
            def,
            at,
            facing,
            pack: self.pack,
            leash: Some(self.room),
            ..Default::default()
        };
        let mut guard = Enemy::new(&placed, tick.world)?;
        guard.hunt(raider.body.id, raider.body.at, 1.0);
        tick.spawn(guard);
        tick.report(at, EventKind::Born);
        Some(())
    }

    /// Spawns a chest and a shrine. The generator keeps the tiles beside a bell free for them.
    fn spawn_reward(&mut self, tick: &mut Tick) {
        (self.toll, self.called) = (BellState::Spent, Vec::new());
        tick.report(self.at, EventKind::Outlasted);
        spawn_reward(self.at, self.rarity, Shrine::at, tick);
    }
}

impl Actor for Bell {
    fn on_spawn(&mut self, world: &World) {
        self.dice = world.dice(Stream::Actor(self.id.0));
    }

    fn act(&mut self, tick: &mut Tick) {
        let rules = &tick.world.config().features;
        match self.toll {
            BellState::Waiting(pulled) => self.update_pull(pulled, rules, tick),
            BellState::Ringing(left) => self.update_ringing(left, rules, tick),
            BellState::Spent => {}
        }
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.corruption_waits |= self.seconds_left().is_some();
    }

    fn figure(&self, world: &World) -> Option<Figure> {
        let rules = &world.config().features;
        let gauge = |share| Guide::Gauge {
            radius: rules.bell_reach,
            share,
        };
        let (variant, mut guides) = match self.toll {
            BellState::Waiting(pulled) => (0, vec![Guide::Reach(rules.bell_reach), gauge(pulled)]),
            BellState::Ringing(left) => (1, vec![gauge(left.0 / rules.bell_seconds)]),
            BellState::Spent => (2, Vec::new()),
        };
        guides.extend(self.called.iter().map(|&(at, wait)| Guide::Tell {
            at,
            radius: TILE / 2.0,
            share: 1.0 - wait.0 / rules.bell_tell,
        }));
        Some(Figure {
            variant,
            guides,
            ..Figure::new(rules.bell_sprite.as_str(), self.at)
        })
    }
}
