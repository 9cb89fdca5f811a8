//! A spirit that a rule has summoned. It follows its raider, and attacks the raider's attackers.

use crate::actor::{Actor, Order, Tick};
use crate::model::{ActorId, Blow, Collider, EventKind, Figure, Timer};
use crate::world::{nearest, Board, World};
use crate::{director::actor, DT};
use assets::{Deed, SpriteId};
use base::grid::{heading, Vec2};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

/// How far from a body's edge it hovers, in pixels.
const HOVER: f32 = 18.0;

actor! {
    /// A spirit that a boon or an ability has called.
    #[script("5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a10")]
    #[located(id, at)]
    pub struct Familiar {
        id: ActorId,
        at: Vec2,
        blow: Blow,
        sprite: SpriteId,
        speed: f32,
        range: f32,
        interval: f32,
        next_blow: Timer,
        left: Timer,
    }
}

impl Familiar {
    pub fn new(summon: &Deed, attack: Blow, at: Vec2) -> Self {
        let Deed::Summon {
            power,
            every,
            seconds,
            speed,
            range,
            sprite,
        } = summon.clone()
        else {
            return Self::default();
        };
        let blow = Blow {
            damage: attack.damage * power,
            ..attack
        };
        Self {
            at,
            blow,
            sprite,
            speed,
            range,
            interval: every,
            left: Timer(seconds),
            ..Default::default()
        }
    }

    /// The nearest attacker or wave mob. A familiar ignores calm creatures, so it never starts a fight.
    fn target(&self, world: &World) -> Option<Collider> {
        let (board, is_in_sight) = (&world.board, |it: &Collider| {
            world.grid.clear_line(self.at, it.at)
        });
        let attackers = board
            .creatures
            .iter()
            .filter(|it| it.is_locked_on(self.blow.by))
            .map(|it| it.body.collider());
        let mob = board
            .wave_mobs
            .nearest(self.at, self.range, is_in_sight)
            .copied();
        nearest(
            attackers.filter(is_in_sight).chain(mob),
            self.at,
            self.range,
            |it| it.at,
        )
    }
}

impl Actor for Familiar {
    fn act(&mut self, tick: &mut Tick) {
        let Some(raider) = tick
            .world
            .board
            .party_member(self.blow.by)
            .filter(|_| !self.left.tick())
        else {
            return tick.order(Order::Leave);
        };
        let quarry = self.target(tick.world);
        let host = quarry.unwrap_or(raider.body.collider());
        let perch = host.at + heading(self.id.0 as f32 + 2.0 * self.left.0) * (host.radius + HOVER);
        self.at += (perch - self.at).clamp_length_max(self.speed * DT);
        if self.next_blow.tick() && quarry.is_some() && self.at.distance(perch) < HOVER {
            self.next_blow = Timer(self.interval);
            tick.report(self.at, EventKind::Swung { toward: host.at });
            tick.hurt(
                host.id,
                Blow {
                    from: self.at,
                    ..self.blow.clone()
                },
            );
        }
    }

    fn is_an_effect(&self) -> bool {
        true
    }

    fn publish(&self, board: &mut Board, _: &World) {
        board.effects_alive += 1;
    }

    fn figure(&self, _: &World) -> Option<Figure> {
        Some(Figure::new(self.sprite.as_str(), self.at))
    }
}
