//! Helpers that queue orders. An actor changes only itself, and sends an order for anything else.

use super::{message::Message, Actor, Order, Outbox, Tick};
use crate::model::MAX_RANGE;
use crate::model::{ActorId, Blow, Body, EventKind, NoiseKind, RuleEvent, MAX_ACTORS_WITH_CORPSES};
use crate::world::World;
use assets::Origin;
use base::grid::Vec2;

impl<'a> Tick<'a> {
    pub fn new(world: &'a World, me: ActorId, outbox: &'a mut Outbox) -> Self {
        Self { world, me, outbox }
    }

    pub fn order(&mut self, order: Order) {
        self.outbox.push((self.me, order));
    }

    pub fn tell(&mut self, whom: ActorId, message: Message) {
        self.order(Order::Tell(whom, message));
    }

    /// Tells every raider, standing or not.
    pub fn tell_party(&mut self, message: Message) {
        for raider in self.world.board.party() {
            self.tell(raider.body.id, message.clone());
        }
    }

    pub fn hurt(&mut self, whom: ActorId, blow: Blow) {
        self.order(Order::Hurt(whom, blow));
    }

    pub fn report(&mut self, at: Vec2, what: EventKind) {
        self.report_for(self.me, at, what);
    }

    pub fn report_for(&mut self, who: ActorId, at: Vec2, what: EventKind) {
        self.order(Order::Report {
            who,
            at,
            what,
            cause: None,
            source: None,
        });
    }

    pub fn report_harm(&mut self, at: Vec2, what: EventKind, blow: &Blow) {
        let (cause, source) = (Some(blow.cause), blow.lineage.credit().cloned());
        self.order(Order::Report {
            who: self.me,
            at,
            what,
            cause,
            source,
        });
    }

    /// Reports what a boon or an ability did.
    pub fn report_from(&mut self, origin: &Origin, at: Vec2, what: EventKind) {
        self.order(Order::Report {
            who: self.me,
            at,
            what,
            cause: None,
            source: Some(origin.clone()),
        });
    }

    pub fn noise(&mut self, kind: NoiseKind, at: Vec2) {
        self.scaled_noise(kind, at, 1.0);
    }

    pub fn scaled_noise(&mut self, kind: NoiseKind, at: Vec2, scale: f32) {
        if scale > 0.0 {
            let radius = (kind.radius(&self.world.config().noise) * scale).min(MAX_RANGE);
            self.tell(ActorId::SOUNDSCAPE, Message::Noise(kind, at, radius));
        }
    }

    pub fn spawn(&mut self, newcomer: impl Actor) {
        self.order(Order::Spawn(Box::new(newcomer)));
    }

    /// Advances the body's timers and returns whether it is alive. Removes a corpse after its death animation.
    pub fn tick_timers(&mut self, body: &mut Body) -> bool {
        self.tick_timers_lasting(body, 0.0)
    }

    /// Like `tick_timers`, for a corpse that stays at least this many seconds.
    pub fn tick_timers_lasting(&mut self, body: &mut Body, seconds: f32) -> bool {
        let lives = body.tick_timers();
        let is_crowded = self.world.board.actors > MAX_ACTORS_WITH_CORPSES;
        if !lives
            && (is_crowded || body.dead_for >= self.world.config().mob.corpse_time.max(seconds))
        {
            self.order(Order::Leave);
        }
        lives
    }

    /// Sends `occasion` to `holder`, but only if one of its rules has that trigger.
    pub fn occur(&mut self, holder: ActorId, occasion: RuleEvent) {
        let board = &self.world.board;
        let awaits = match board.party_member(holder) {
            Some(raider) => raider.awaits.has(occasion.when),
            None => board.has_a_rule(holder, occasion.when),
        };
        if awaits {
            self.order(Order::Occur(holder, Box::new(occasion)));
        }
    }
}
