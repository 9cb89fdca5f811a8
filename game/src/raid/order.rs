//! How an actor asks for anything beyond changing itself.

use super::actor::Actor;
use super::effect::{Affliction, Occasion};
use super::harm::Blow;
use super::limits::{MAX_ACTORS_WITH_CORPSES, MAX_RANGE};
use super::world::World;
use super::{ActorId, Body, Cause, Happening, Item, NoiseKind, Outcome};
use crate::assets::{CurseId, Origin, Refund};
use crate::grid::{Cell, TileRect, Vec2};

/// What one actor can tell another.
#[derive(Clone, Debug)]
pub(super) enum Message {
    /// To a creature or nest: this raider is there.
    Alarm(ActorId, Vec2),
    /// To a creature: it heard something there.
    Lure(Vec2),
    /// To the soundscape, with how far it carries.
    Noise(NoiseKind, Vec2, f32),
    Muffle {
        at: Vec2,
        radius: f32,
        seconds: f32,
    },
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
    /// To each raider: a boss has fallen.
    Triumph,
    /// To everyone, from a boss that has fallen or calmed: whatever came from it ends.
    BossFightOver,
    /// To a raider: a boon or an ability of theirs took this much health.
    Dealt(Origin, f32),
    /// To a raider, an elite or a hazard, whose rules may fire.
    Occasion(Box<Occasion>),
    Refund(Refund),
    /// To a raider, from a shrine.
    ChooseABoon {
        is_rare: bool,
    },
    /// To a raider, from the chest that they have opened.
    Curse(CurseId),
    /// To raiders and creatures: cover has fallen.
    GroundChanged,
}

#[derive(Clone, Debug)]
pub(super) enum Order {
    Tell(ActorId, Message),
    /// Reaches every actor, also those that were spawned earlier in this tick.
    TellAll(Message),
    Hurt(ActorId, Blow),
    Afflict(ActorId, Affliction, Blow),
    /// Hands a holder of rules an occasion, with all that is known of its target.
    Occur(ActorId, Box<Occasion>),
    Report {
        who: ActorId,
        at: Vec2,
        what: Happening,
        cause: Option<Cause>,
        source: Option<Origin>,
    },
    Spawn(Box<dyn Actor>),
    /// Takes the sender's node out of the scene.
    Leave,
    Fence {
        tiles: TileRect,
        stands: bool,
    },
    /// Takes the cover off a tile.
    Clear(Cell),
    /// Makes a tile as solid as cover does.
    Block(Cell),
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
        self.order(Order::Hurt(whom, blow));
    }

    pub fn report(&mut self, at: Vec2, what: Happening) {
        self.report_for(self.me, at, what);
    }

    pub fn report_for(&mut self, who: ActorId, at: Vec2, what: Happening) {
        self.order(Order::Report {
            who,
            at,
            what,
            cause: None,
            source: None,
        });
    }

    pub fn report_harm(&mut self, at: Vec2, what: Happening, blow: &Blow) {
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
    pub fn report_from(&mut self, origin: &Origin, at: Vec2, what: Happening) {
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

    /// Starts a mortal's turn and tells whether it lives. A corpse leaves once it has played out.
    pub fn age(&mut self, body: &mut Body) -> bool {
        let lives = body.age();
        let is_crowded = self.world.board.actors > MAX_ACTORS_WITH_CORPSES;
        if !lives && (is_crowded || body.dead_for >= self.world.config().mob.corpse_time) {
            self.order(Order::Leave);
        }
        lives
    }
}
