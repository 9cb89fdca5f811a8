//! What every gameplay script has in common: an id, a turn each tick, and a way to be told things.

use super::board::Board;
use super::order::{Message, Tick};
use super::world::World;
use super::Director;
use crate::grid::{Vec2, TILE};
use crate::profile::Delta;
use fyrox::core::algebra::Vector3;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::script::ScriptContext;
use serde::Serialize;

/// An actor's identity and its place in every queue. Unlike a node's handle, it is never reused
/// and does not depend on the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct ActorId(pub u32);

impl ActorId {
    pub const RAIDER: Self = Self(0);
    pub const CORRUPTION: Self = Self(1);
    pub const DEFENSE: Self = Self(2);
    pub const SOUNDSCAPE: Self = Self(3);
    /// The floor's own enemies come next, then its containers, whether or not they still stand.
    const FIRST_OF_FLOOR: u32 = 4;

    /// The id of the floor's enemy at `index`; its containers carry on from its last enemy.
    pub fn of_floor(index: usize) -> Self {
        Self(Self::FIRST_OF_FLOOR + index as u32)
    }

    /// Its place among the floor's enemies followed by its containers.
    pub(crate) fn floor_index(self) -> Option<usize> {
        self.0
            .checked_sub(Self::FIRST_OF_FLOOR)
            .map(|index| index as usize)
    }
}

pub(super) trait Actor {
    fn id(&self) -> ActorId;

    /// Where its node stands.
    fn place(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Called once, as it joins the raid.
    fn enter(&mut self, _id: ActorId, _world: &World) {}

    /// Its turn.
    fn act(&mut self, tick: &mut Tick);

    fn receive(&mut self, _from: ActorId, _message: Message, _tick: &mut Tick) {}

    /// Shows the others what they may know of it during the next tick.
    fn publish(&self, _board: &mut Board, _world: &World) {}

    /// Called when the assets change under a running raid.
    fn retune(&mut self, _world: &World) {}

    /// Writes down what a suspended raid must keep of it.
    fn save(&self, _delta: &mut Delta) {}
}

/// Where a world point lies in the scene: a unit is a tile, and Fyrox's `+x` is screen left.
pub fn scene_position(at: Vec2) -> Vector3<f32> {
    Vector3::new(-at.x / TILE, -at.y / TILE, 0.0)
}

/// The body of every gameplay script's `on_update`.
pub(super) fn take_turn(actor: &mut impl Actor, ctx: &mut ScriptContext) -> GameResult {
    let graph = &mut ctx.scene.graph;
    let parent = graph.try_get_node(ctx.handle)?.parent();
    let director = graph
        .try_get_node_mut(parent)?
        .try_get_script_mut::<Director>();
    let director = director
        .ok_or_else(|| GameError::str("an actor must be a child of the director's node"))?;
    let before = actor.place();
    director.give_turn(actor)?;
    if actor.place() != before {
        graph[ctx.handle]
            .local_transform_mut()
            .set_position(scene_position(actor.place()));
    }
    Ok(())
}

/// Makes a type a Fyrox script that takes a turn each tick.
///
/// An actor's state belongs to a running raid, so a scene or prefab stores none of it.
macro_rules! actor_script {
    ($actor:ty, $uuid:literal) => {
        fyrox::core::uuid_provider!($actor = $uuid);
        fyrox::core::impl_component_provider!($actor);

        impl fyrox::core::visitor::Visit for $actor {
            fn visit(
                &mut self,
                name: &str,
                visitor: &mut fyrox::core::visitor::Visitor,
            ) -> fyrox::core::visitor::VisitResult {
                visitor.enter_region(name).map(drop)
            }
        }

        impl fyrox::script::ScriptTrait for $actor {
            fn on_update(
                &mut self,
                ctx: &mut fyrox::script::ScriptContext,
            ) -> fyrox::plugin::error::GameResult {
                $crate::raid::actor::take_turn(self, ctx)
            }
        }
    };
}
pub(super) use actor_script;
