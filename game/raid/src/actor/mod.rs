//! What every gameplay script has in common: an id, a turn each tick, and a way to be told things.

mod ailments;
mod harm;
mod kind;
mod message;
mod tick;

pub(crate) use ailments::afflict;
pub(crate) use harm::deliver;
pub(crate) use kind::{actor_nodes, actors_on};
pub(crate) use message::Message;

use crate::model::{
    ActorId, Affliction, Blow, Body, Cause, Figure, Happening, Occasion, Outcome, Sufferer,
};
use crate::world::{Board, MapDraft, Mistake, Site, Spot, World};
use assets::{Origin, Thing};
use base::grid::{Cell, TileRect, Vec2, TILE};
use fyrox::core::algebra::Vector3;
use fyrox::engine::SerializationContext;
use fyrox::scene::node::Node;
use serde_json::Value;
use std::any::Any;

/// The behaviour of a script that [`actor!`](super::kind::actor) has declared.
pub(crate) trait Actor: Declared {
    fn id(&self) -> ActorId;

    /// Where its node stands.
    fn place(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Called as the rules spawn it from a prefab: whatever the prefab's design sets then stands.
    fn follow_design(&mut self, _world: &World) {}

    /// Called once, as it joins the raid.
    fn enter(&mut self, _id: ActorId, _world: &World) {}

    /// Called instead as it comes out of a snapshot, to find its assets again.
    /// `None` leaves it out: they are gone.
    fn reenter(&mut self, _world: &World) -> Option<()> {
        Some(())
    }

    /// Its turn.
    fn act(&mut self, tick: &mut Tick);

    fn receive(&mut self, _from: ActorId, _message: Message, _tick: &mut Tick) {}

    /// Having a body is what lets it be hurt.
    fn body_mut(&mut self) -> Option<&mut Body> {
        None
    }

    /// Having this is what lets statuses, pushes and staggers work on it.
    fn sufferer(&mut self) -> Option<Sufferer<'_>> {
        None
    }

    /// Called before a blow lands. It gives the blow that gets through, if any does.
    fn before_hit(&mut self, blow: Blow, _tick: &mut Tick) -> Option<Blow> {
        Some(blow)
    }

    /// What is reported when a blow takes the last of its health.
    fn end_of_health(&self, _world: &World) -> Happening {
        Happening::Died
    }

    /// Called once a blow has landed, with the health that it took.
    fn after_hit(&mut self, _blow: &Blow, _lost: f32, _tick: &mut Tick) {}

    /// Shows the others what they may know of it during the next tick.
    fn publish(&self, _board: &mut Board, _world: &World) {}

    /// Called when the assets change under a running raid.
    fn retune(&mut self, _world: &World) {}

    /// Whether it is a shot, a bomb, a patch or a familiar. Their number is limited.
    fn is_an_effect(&self) -> bool {
        false
    }

    /// Whether every raid has just one of it, for which the scene may hold a node.
    fn is_in_every_raid(&self) -> bool {
        false
    }

    /// Puts what its design says on the map of a hand-made scene.
    fn lay_out(&self, _site: &Site, _map: &mut MapDraft) -> Result<(), Mistake> {
        Err(Mistake::NotPlaceable(self.kind().name))
    }

    /// What its design stands for in a drawn room.
    fn to_room_item(&self, _spot: &Spot) -> Result<Thing, Mistake> {
        Err(Mistake::NotForARoom(self.kind().name))
    }

    /// What its design looks like in the editor.
    fn preview(&self, _site: &Site) -> Option<Figure> {
        None
    }

    /// What it looks like in a raid, unless the view has a painter for its kind.
    fn figure(&self, _world: &World) -> Option<Figure> {
        None
    }
}

/// Where a world point lies in the scene: a unit is a tile, and Fyrox's `+x` is screen left.
pub fn scene_position(at: Vec2) -> Vector3<f32> {
    Vector3::new(-at.x / TILE, -at.y / TILE, 0.0)
}

/// The part of an actor that [`actor!`] writes.
pub(crate) trait Declared: Any + Send + std::fmt::Debug {
    fn kind(&self) -> &'static Kind;

    fn boxed(&self) -> Box<dyn Actor>;

    fn to_data(&self) -> Value;

    /// As a snapshot stores it: the name of its kind, and its state.
    fn to_saved(&self) -> Value {
        serde_json::json!([self.kind().saved_name, self.to_data()])
    }

    /// Becomes the state of the node's script, whose design stays as it is.
    fn move_into(self: Box<Self>, node: &mut Node);
}

/// How to reach one type of script without naming it.
#[derive(Debug)]
pub(crate) struct Kind {
    pub name: &'static str,
    /// Its name in snapshots, which never changes.
    pub saved_name: &'static str,
    pub register: fn(&SerializationContext),
    pub on: fn(&Node) -> Option<&dyn Actor>,
    pub on_mut: fn(&mut Node) -> Option<&mut dyn Actor>,
    pub read: fn(Value) -> serde_json::Result<Box<dyn Actor>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Order {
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
pub(crate) struct Tick<'a> {
    pub world: &'a World,
    me: ActorId,
    outbox: &'a mut Vec<(ActorId, Order)>,
}

/// Actors in order of id. `None` leaves an id unused, for one whose asset has been removed.
pub(crate) type Cast = Vec<Option<Box<dyn Actor>>>;

pub(crate) fn present(actor: impl Actor) -> Option<Box<dyn Actor>> {
    Some(Box::new(actor))
}
