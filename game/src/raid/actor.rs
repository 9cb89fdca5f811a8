//! What every gameplay script has in common: an id, a turn each tick, and a way to be told things.

use super::board::Board;
use super::effect::Sufferer;
use super::harm::Blow;
use super::kind::Declared;
use super::order::{Message, Tick};
use super::scene::{Figure, Layout, Mistake, Site, Spot};
use super::world::World;
use super::{Body, Director, Happening, RaidError};
use crate::assets::Thing;
use crate::grid::{Vec2, TILE};

use fyrox::core::algebra::Vector3;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::script::ScriptContext;
use serde::{Deserialize, Serialize};

/// An actor's identity and its place in every queue. Unlike a node's handle, it is never reused
/// and does not depend on the engine.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ActorId(pub u32);

impl ActorId {
    /// The host's raider. Allies come after the floor's actors, so a party moves no other id.
    pub const HOST: Self = Self(0);
    pub const CORRUPTION: Self = Self(1);
    pub const DEFENSE: Self = Self(2);
    pub const SOUNDSCAPE: Self = Self(3);
    /// The floor's own enemies come next, then its containers, props and hazards, whether or not they still stand.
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

/// The behaviour of a script that [`actor!`](super::kind::actor) has declared.
pub(super) trait Actor: Declared {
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
    fn brace(&mut self, blow: Blow, _tick: &mut Tick) -> Option<Blow> {
        Some(blow)
    }

    /// What is reported when a blow takes the last of its health.
    fn end_of_health(&self, _world: &World) -> Happening {
        Happening::Died
    }

    /// Called once a blow has landed, with the health that it took.
    fn suffer(&mut self, _blow: &Blow, _lost: f32, _tick: &mut Tick) {}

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
    fn lay_out(&self, _site: &Site, _layout: &mut Layout) -> Result<(), Mistake> {
        Err(Mistake::NotPlaceable(self.kind().name))
    }

    /// What its design stands for in a drawn room.
    fn furnish(&self, _spot: &Spot) -> Result<Thing, Mistake> {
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

/// The body of every gameplay script's `on_update`.
pub(super) fn take_turn(actor: &mut impl Actor, ctx: &mut ScriptContext) -> GameResult {
    let graph = &mut ctx.scene.graph;
    let parent = graph.try_get_node(ctx.handle)?.parent();
    let director = graph
        .try_get_node_mut(parent)
        .ok()
        .and_then(|it| it.try_get_script_mut::<Director>());
    let Some(director) = director.filter(|it| it.has_admitted(actor.id(), ctx.handle)) else {
        let (script, node) = (actor.kind().name, graph[ctx.handle].name_owned());
        return Director::fail(graph, RaidError::StrayActor { script, node });
    };
    let before = actor.place();
    director.give_turn(actor)?;
    if actor.place() != before {
        graph[ctx.handle]
            .local_transform_mut()
            .set_position(scene_position(actor.place()));
    }
    Ok(())
}
