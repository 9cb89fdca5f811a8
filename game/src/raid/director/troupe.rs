//! Which node plays which actor, and the prefabs that those nodes come from.

use super::RaidError;
use crate::raid::actor::{scene_position, Actor};
use crate::raid::order::Newcomer;
use crate::raid::world::World;
use crate::raid::ActorId;
use fyrox::core::{pool::Handle, reflect::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use fyrox::scene::{graph::Graph, node::Node, Scene};
use fyrox::script::ScriptTrait;
use std::any::TypeId;

/// A prefab for each kind of actor. One of its nodes must carry the script of the same name.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
#[non_exhaustive]
pub struct Prefabs {
    /// The player's character.
    pub raider: Option<ModelResource>,
    /// Any creature of the warren.
    pub enemy: Option<ModelResource>,
    /// A nest.
    pub nest: Option<ModelResource>,
    /// A chest, crate or keg.
    pub container: Option<ModelResource>,
    /// Loot on the ground.
    pub pickup: Option<ModelResource>,
    /// A shot in flight.
    pub projectile: Option<ModelResource>,
    /// A bomb or a burning patch.
    pub hazard: Option<ModelResource>,
    /// A build slot, and what stands on it.
    pub building: Option<ModelResource>,
    /// A mob of the hold-out.
    pub wave_mob: Option<ModelResource>,
    /// A soldier from the barracks.
    pub infantry: Option<ModelResource>,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    id: ActorId,
    script: TypeId,
    node: Handle<Node>,
    /// The root of its prefab's instance, which leaves with it.
    instance: Handle<Node>,
    actor: fn(&Node) -> Option<&dyn Actor>,
    actor_mut: fn(&mut Node) -> Option<&mut dyn Actor>,
}

#[derive(Clone, Debug)]
pub(in crate::raid) struct Troupe {
    director: Handle<Node>,
    prefabs: Prefabs,
    /// In order of id.
    members: Vec<Member>,
    next_id: ActorId,
}

pub(super) fn name_of<A>() -> &'static str {
    std::any::type_name::<A>()
        .rsplit("::")
        .next()
        .unwrap_or_default()
}

impl Troupe {
    pub(super) fn new(director: Handle<Node>, prefabs: Prefabs) -> Self {
        Self {
            director,
            prefabs,
            members: Vec::new(),
            next_id: ActorId::RAIDER,
        }
    }

    /// Leaves an id unused, for one of the floor's actors that is no more.
    pub(super) fn skip_id(&mut self) {
        self.next_id.0 += 1;
    }

    pub(super) fn spawn(
        &mut self,
        newcomer: Newcomer,
        scene: &mut Scene,
        world: &World,
    ) -> Result<(), RaidError> {
        match newcomer {
            Newcomer::Raider(actor) => self.instantiate(*actor, |all| &all.raider, scene, world),
            Newcomer::Enemy(actor) => self.instantiate(*actor, |all| &all.enemy, scene, world),
            Newcomer::Nest(actor) => self.instantiate(*actor, |all| &all.nest, scene, world),
            Newcomer::Container(actor) => {
                self.instantiate(actor, |all| &all.container, scene, world)
            }
            Newcomer::Pickup(actor) => self.instantiate(actor, |all| &all.pickup, scene, world),
            Newcomer::Projectile(actor) => {
                self.instantiate(actor, |all| &all.projectile, scene, world)
            }
            Newcomer::Hazard(actor) => self.instantiate(actor, |all| &all.hazard, scene, world),
            Newcomer::Building(actor) => self.instantiate(actor, |all| &all.building, scene, world),
            Newcomer::WaveMob(actor) => self.instantiate(actor, |all| &all.wave_mob, scene, world),
            Newcomer::Infantry(actor) => self.instantiate(actor, |all| &all.infantry, scene, world),
        }
    }

    fn instantiate<A: Actor + ScriptTrait>(
        &mut self,
        actor: A,
        prefab: fn(&Prefabs) -> &Option<ModelResource>,
        scene: &mut Scene,
        world: &World,
    ) -> Result<(), RaidError> {
        let bad = || RaidError::BadPrefab(name_of::<A>());
        let instance = prefab(&self.prefabs)
            .as_ref()
            .filter(|it| it.is_ok())
            .ok_or_else(bad)?
            .instantiate(scene);
        let graph = &mut scene.graph;
        let (node, _) = graph
            .find(instance, &mut |node| node.has_script::<A>())
            .ok_or_else(bad)?;
        graph.link_nodes(node, self.director);
        // A prefab's root is only a wrapper unless a designer has put more under it.
        let is_bare_wrapper = node != instance && graph[instance].children().is_empty();
        if is_bare_wrapper {
            graph.remove_node(instance);
        }
        self.enlist(
            actor,
            node,
            if is_bare_wrapper { node } else { instance },
            graph,
            world,
        );
        Ok(())
    }

    /// Gives `actor` the node that the scene already has for it, under the director's.
    pub(super) fn adopt<A: Actor + ScriptTrait>(
        &mut self,
        actor: A,
        graph: &mut Graph,
        world: &World,
    ) -> Result<(), RaidError> {
        let node = graph[self.director]
            .children()
            .iter()
            .copied()
            .find(|&child| graph[child].has_script::<A>());
        let node = node.ok_or(RaidError::MissingScript(name_of::<A>()))?;
        self.enlist(actor, node, node, graph, world);
        Ok(())
    }

    fn enlist<A: Actor + ScriptTrait>(
        &mut self,
        mut actor: A,
        node: Handle<Node>,
        instance: Handle<Node>,
        graph: &mut Graph,
        world: &World,
    ) {
        actor.enter(self.next_id, world);
        graph[node]
            .local_transform_mut()
            .set_position(scene_position(actor.place()));
        if let Some(script) = graph[node].try_get_script_mut() {
            *script = actor;
        }
        self.members.push(Member {
            id: self.next_id,
            script: TypeId::of::<A>(),
            node,
            instance,
            actor: |node| Some(node.try_get_script::<A>()?),
            actor_mut: |node| Some(node.try_get_script_mut::<A>()?),
        });
        self.skip_id();
    }

    pub(super) fn dismiss(&mut self, graph: &mut Graph, id: ActorId) {
        if let Some(index) = self.index_of(id) {
            let Member { node, instance, .. } = self.members.remove(index);
            graph.remove_node(node);
            if instance != node {
                graph.remove_node(instance);
            }
        }
    }

    fn index_of(&self, id: ActorId) -> Option<usize> {
        self.members
            .binary_search_by_key(&id, |member| member.id)
            .ok()
    }

    pub fn node_of(&self, id: ActorId) -> Option<Handle<Node>> {
        Some(self.members[self.index_of(id)?].node)
    }

    pub(super) fn actor_mut<'a>(
        &self,
        graph: &'a mut Graph,
        id: ActorId,
    ) -> Option<&'a mut dyn Actor> {
        let member = self.members[self.index_of(id)?];
        (member.actor_mut)(graph.try_get_node_mut(member.node).ok()?)
    }

    pub fn actors<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a dyn Actor> {
        self.members
            .iter()
            .filter_map(|member| (member.actor)(graph.try_get_node(member.node).ok()?))
    }

    /// The scripts of one type, in order of id.
    pub fn scripts<'a, A: ScriptTrait>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a A> {
        let of_type = self
            .members
            .iter()
            .filter(|member| member.script == TypeId::of::<A>());
        of_type.filter_map(|member| graph.try_get_node(member.node).ok()?.try_get_script())
    }

    pub(super) fn retune(&self, graph: &mut Graph, world: &World) {
        for member in &self.members {
            if let Some(actor) = self.actor_mut(graph, member.id) {
                actor.retune(world);
            }
        }
    }

    pub(super) fn publish(&self, graph: &Graph, world: &mut World) {
        let mut board = std::mem::take(&mut world.board);
        board.clear();
        self.actors(graph)
            .for_each(|actor| actor.publish(&mut board, world));
        board.index();
        world.board = board;
    }
}
