//! How an actor asks for anything beyond changing itself.

use super::world::World;
use super::*;
use crate::assets::EnemyDef;
use crate::grid::{TileRect, Vec2};
use crate::profile::{Item, Outcome};
use std::sync::Arc;

/// What one actor can tell another.
#[derive(Clone, Debug)]
pub(super) enum Message {
    Hurt(Blow),
    /// To a creature or nest: the corruption has taken it.
    Swallow,
    /// To a creature or nest: a raider is there.
    Alarm(Vec2),
    /// To a creature: it heard something there.
    Lure(Vec2),
    /// To the soundscape.
    Noise(NoiseKind, Vec2),
    /// To a container: one tick of work.
    Crack,
    /// To a raider, from a pickup, which is told `Taken` or `Left`.
    Offer(Item),
    Taken,
    Left,
    /// To a slot, from a raider who holds this many planks.
    Buy(u32),
    /// To a raider: planks to give up.
    Spend(u32),
    /// To a raider: a blow of theirs killed.
    Credit,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Blow {
    /// Who is to blame, which for a shot is the shooter.
    pub by: ActorId,
    /// Where they stood.
    pub from: Vec2,
    pub damage: f32,
    pub kind: BlowKind,
    /// What kind of creature dealt it, if any did.
    pub def: Option<Arc<EnemyDef>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum BlowKind {
    #[default]
    Plain,
    Crit,
    Backstab,
    /// Webs a raider for this many seconds.
    Web(f32),
    /// Wears down without counting as a hit.
    Corruption,
}

impl Blow {
    pub fn new(by: &Body, damage: f32) -> Self {
        Self {
            by: by.id,
            from: by.at,
            damage,
            kind: BlowKind::Plain,
            def: None,
        }
    }

    /// A blow that nothing survives.
    pub fn fatal(by: &Body) -> Self {
        Self::new(by, f32::MAX)
    }

    pub fn of_creature(by: &Body, def: &Arc<EnemyDef>, damage: f32) -> Self {
        Self {
            def: Some(def.clone()),
            ..Self::new(by, damage)
        }
    }

    /// Takes the blow from a living body and reports it. Returns the health that was lost.
    pub fn land_on(&self, body: &mut Body, tick: &mut Tick) -> f32 {
        let lost = self.damage.min(body.hp);
        body.hp -= lost;
        if self.kind != BlowKind::Corruption {
            body.since_hit = 0.0;
        }
        let crit = matches!(self.kind, BlowKind::Crit | BlowKind::Backstab);
        let damage = if self.damage == f32::MAX {
            lost
        } else {
            self.damage
        };
        tick.report(
            body.at,
            Happening::Hit {
                by: self.by,
                damage,
                crit,
            },
        );
        if !body.is_alive() {
            tick.report(body.at, Happening::Died);
            tick.tell(self.by, Message::Credit);
        }
        lost
    }
}

/// An actor on its way into the scene.
#[derive(Clone, Debug)]
pub(super) enum Newcomer {
    Raider(Box<Raider>),
    Enemy(Box<Enemy>),
    Nest(Box<Nest>),
    Container(Container),
    Pickup(Pickup),
    Projectile(Projectile),
    Hazard(Hazard),
    Building(Building),
    WaveMob(WaveMob),
    Infantry(Infantry),
}

#[derive(Clone, Debug)]
pub(super) enum Order {
    Tell(ActorId, Message),
    /// Who, where and what.
    Report(ActorId, Vec2, Happening),
    Spawn(Box<Newcomer>),
    /// Takes the sender's node out of the scene.
    Leave,
    Fence {
        tiles: TileRect,
        stands: bool,
    },
    /// Freezes the raid for this many seconds.
    HitStop(f32),
    End(Outcome),
}

/// One actor's view of one tick: the world to read, and an outbox.
pub(super) struct Tick<'a> {
    pub world: &'a World,
    me: ActorId,
    outbox: &'a mut Vec<(ActorId, Order)>,
}

impl<'a> Tick<'a> {
    pub fn new(world: &'a World, me: ActorId, outbox: &'a mut Vec<(ActorId, Order)>) -> Self {
        Self { world, me, outbox }
    }

    pub fn order(&mut self, order: Order) {
        self.outbox.push((self.me, order));
    }

    pub fn tell(&mut self, whom: ActorId, message: Message) {
        self.order(Order::Tell(whom, message));
    }

    pub fn hurt(&mut self, whom: ActorId, blow: Blow) {
        self.tell(whom, Message::Hurt(blow));
    }

    pub fn report(&mut self, at: Vec2, what: Happening) {
        self.report_for(self.me, at, what);
    }

    pub fn report_for(&mut self, who: ActorId, at: Vec2, what: Happening) {
        self.order(Order::Report(who, at, what));
    }

    pub fn noise(&mut self, kind: NoiseKind, at: Vec2) {
        self.tell(ActorId::SOUNDSCAPE, Message::Noise(kind, at));
    }

    pub fn spawn(&mut self, newcomer: Newcomer) {
        self.order(Order::Spawn(Box::new(newcomer)));
    }

    /// Starts a mortal's turn and tells whether it lives. A corpse leaves once it has played out.
    pub fn age(&mut self, body: &mut Body) -> bool {
        let lives = body.age();
        if !lives && body.dead_for >= self.world.config().mob.corpse_time {
            self.order(Order::Leave);
        }
        lives
    }
}
