//! What every gameplay script has in common: an id, a turn on each tick, and messages.

mod ailments;
mod harm;
mod kind;
mod message;
mod tick;

pub(crate) use ailments::afflict;
pub(crate) use harm::deliver;
pub(crate) use kind::{actor_nodes, actors_on};
pub(crate) use message::Message;

use crate::director::RaidError;
use crate::model::{ActorId, Afflictable, Affliction, Blow, Body, Cause, EventKind, Figure};
use crate::model::{Outcome, RuleEvent};
use crate::world::{Board, MapDraft, NodeContext, RoomContext, SceneError, World};
use assets::{Origin, RoomItem, TagId};
use base::grid::{Cell, Tile, TileRect, Vec2, TILE};
use fyrox::core::algebra::Vector3;
use fyrox::engine::SerializationContext;
use fyrox::scene::node::Node;
use serde_json::Value;
use std::any::Any;

/// An actor's id and position. `actor!` implements it from `#[located(id, at)]`.
pub(crate) trait Located {
    fn id(&self) -> ActorId;

    /// Called as the actor joins the raid. An actor with a fixed id ignores it.
    fn set_id(&mut self, _id: ActorId) {}

    /// The position of its node, in world pixels.
    fn place(&self) -> Vec2 {
        Vec2::ZERO
    }
}

/// The behaviour of a script that [`actor!`](crate::director::actor) has declared.
pub(crate) trait Actor: ActorMeta + Located {
    /// Called when the rules spawn the actor from a prefab, to apply the values that the prefab's design sets.
    fn apply_design(&mut self, _world: &World) {}

    /// Called once, when the actor joins the raid.
    fn on_spawn(&mut self, _world: &World) {}

    /// Called instead of `on_spawn` when the actor is restored from a snapshot, to look up its assets again.
    /// Returns `None` if they have been removed, and the actor is then dropped.
    fn on_restore(&mut self, _world: &World) -> Option<()> {
        Some(())
    }

    /// Runs the actor's turn for this tick.
    fn act(&mut self, tick: &mut Tick);

    fn receive(&mut self, _from: ActorId, _message: Message, _tick: &mut Tick) {}

    /// Only an actor with a body can be hurt.
    fn body_mut(&mut self) -> Option<&mut Body> {
        None
    }

    /// Statuses, pushes and staggers affect only an actor that returns `Some`.
    fn afflictable(&mut self) -> Option<Afflictable<'_>> {
        None
    }

    /// Called before a blow lands. Returns the blow to apply, or `None` to block it.
    fn before_hit(&mut self, blow: Blow, _tick: &mut Tick) -> Option<Blow> {
        Some(blow)
    }

    /// The event to report when a blow takes the last of its health.
    fn death_event(&self, _world: &World) -> EventKind {
        EventKind::Died
    }

    /// Called after a blow has landed, with the health that was lost.
    fn after_hit(&mut self, _blow: &Blow, _lost: f32, _tick: &mut Tick) {}

    /// Writes to the board what other actors may read about this one during the next tick.
    fn publish(&self, _board: &mut Board, _world: &World) {}

    /// Called when the assets change under a running raid.
    fn retune(&mut self, _world: &World) {}

    /// Whether it is a shot, a bomb, a patch or a familiar. Their number is limited.
    fn is_an_effect(&self) -> bool {
        false
    }

    /// Whether every raid has exactly one actor of this type. Any scene may hold a node for such an actor.
    fn is_in_every_raid(&self) -> bool {
        false
    }

    /// Adds the actor, as its design describes it, to the map of a hand-made scene.
    fn lay_out(&self, _site: &NodeContext, _map: &mut MapDraft) -> Result<(), SceneError> {
        Err(SceneError::NotPlaceable(self.kind().name))
    }

    /// Converts its design to an item of a drawn room, or of a map that a floor names.
    fn to_room_item(&self, _spot: &RoomContext) -> Result<RoomItem, SceneError> {
        Err(SceneError::NotForARoom(self.kind().name))
    }

    /// What its design looks like in the editor.
    fn preview(&self, _site: &NodeContext) -> Option<Figure> {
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

/// The part of an actor that [`actor!`] generates.
pub(crate) trait ActorMeta: Any + Send + std::fmt::Debug {
    fn kind(&self) -> &'static Kind;

    fn boxed(&self) -> Box<dyn Actor>;

    fn to_data(&self) -> Value;

    /// As a snapshot stores it: the name of its kind, and its state.
    fn to_saved(&self) -> Value {
        serde_json::json!([self.kind().saved_name, self.to_data()])
    }

    /// Moves this state into the node's script. The script keeps its design.
    fn move_into(self: Box<Self>, node: &mut Node);
}

/// Type-erased access to one type of script.
#[derive(Debug)]
pub(crate) struct Kind {
    pub name: &'static str,
    /// Its name in snapshots, which never changes.
    pub saved_name: &'static str,
    pub register: fn(&SerializationContext),
    pub on: fn(&Node) -> Option<&dyn Actor>,
    pub on_mut: fn(&mut Node) -> Option<&mut dyn Actor>,
    /// These two run for every actor on every tick. Each is compiled for its own type, so it makes one dynamic call.
    pub take_turn: fn(&mut Node, &World, &mut Outbox) -> Result<(), RaidError>,
    pub publish: fn(&Node, &mut Board, &World),
    pub read: fn(Value) -> serde_json::Result<Box<dyn Actor>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Order {
    Tell(ActorId, Message),
    /// Reaches every actor, also those that were spawned earlier in this tick.
    TellAll(Message),
    Hurt(ActorId, Blow),
    Afflict(ActorId, Affliction, Blow),
    /// The inner order, but only if this actor is a creature with this tag.
    IfTagged(ActorId, TagId, Box<Order>),
    /// Sends an `RuleEvent` to an actor that has rules. The director first fills in the target's details.
    Occur(ActorId, Box<RuleEvent>),
    Report {
        who: ActorId,
        at: Vec2,
        what: EventKind,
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
    /// Puts a solid tile over the floor.
    Block(Cell, Tile),
    /// Freezes the raid for this many seconds.
    HitStop(f32),
    End(Outcome),
}

/// Orders, each with its sender.
pub(crate) type Outbox = Vec<(ActorId, Order)>;

/// One actor's view of one tick: the world to read, and an outbox.
pub(crate) struct Tick<'a> {
    pub world: &'a World,
    me: ActorId,
    outbox: &'a mut Outbox,
}

/// Actors in order of id. `None` skips the id of an actor whose asset has been removed.
pub(crate) type ActorList = Vec<Option<Box<dyn Actor>>>;

pub(crate) fn some_actor(actor: impl Actor) -> Option<Box<dyn Actor>> {
    Some(Box::new(actor))
}
