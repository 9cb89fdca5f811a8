//! Maps actors to scene nodes.

use super::prefabs::{Instance, Prefabs};
use super::RaidError;
use crate::actor::{actor_nodes, actors_on, scene_position, Actor, Kind, Outbox};
use crate::model::{ActorId, MAX_EFFECT_ACTORS};
use crate::world::World;
use fyrox::core::pool::Handle;
use fyrox::fxhash::FxHashMap;
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node, Scene};
use fyrox::script::ScriptTrait;
use std::any::{Any, TypeId};

#[derive(Clone, Copy, Debug)]
struct ActorEntry {
    id: ActorId,
    script: TypeId,
    kind: &'static Kind,
    instance: Instance,
    is_an_effect: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ActorNodes {
    director: Handle<Node>,
    prefabs: Prefabs,
    /// The nodes placed in the scene that no actor uses yet, in the order of the scene's layout.
    unused_nodes: Vec<Handle<Node>>,
    /// In order of id.
    members: Vec<ActorEntry>,
    /// The members again, by the type of their script, so that reading one type does not scan all the others.
    by_script: FxHashMap<TypeId, Vec<(ActorId, Handle<Node>)>>,
    /// How many members are shots, bombs, patches or familiars.
    effects: usize,
    pub next_id: ActorId,
}

/// How an actor comes into the raid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    New,
    /// Restored from a snapshot, with the id that it had.
    Restored,
    /// Copied from a checkpoint, with the id and the assets that it had.
    Copied,
}

impl ActorNodes {
    /// With `is_hand_made`, actors reuse the nodes that the designer placed, so the children of those nodes are kept.
    /// Otherwise placed nodes are removed, except those of the actors that every raid has.
    pub fn new(
        director: Handle<Node>,
        prefabs: Prefabs,
        is_hand_made: bool,
        graph: &mut Graph,
    ) -> Self {
        let all = actor_nodes(graph);
        let takes_part = |&handle: &Handle<Node>| {
            let node = &graph[handle];
            node.is_globally_enabled()
                && (is_hand_made || actors_on(node).all(Actor::is_in_every_raid))
        };
        let (unused_nodes, strays): (Vec<_>, Vec<_>) = all.into_iter().partition(takes_part);
        unused_nodes
            .iter()
            .for_each(|&node| graph.link_nodes(node, director));
        let nodes = Self {
            director,
            prefabs,
            unused_nodes,
            members: Vec::new(),
            by_script: Default::default(),
            effects: 0,
            next_id: ActorId::HOST,
        };
        strays
            .into_iter()
            .for_each(|node| nodes.discard(node, graph));
        nodes
    }

    /// Removes the placed nodes that no actor uses. Their scripts would otherwise act with another actor's id.
    pub fn discard_unused(&mut self, graph: &mut Graph) {
        for node in std::mem::take(&mut self.unused_nodes) {
            self.discard(node, graph);
        }
    }

    fn discard(&self, node: Handle<Node>, graph: &mut Graph) {
        if graph.is_valid_handle(node)
            && graph
                .find_up(self.director, &mut |it| it.handle() == node)
                .is_none()
        {
            graph.remove_node(node);
        }
    }

    /// Leaves an id unused, for one of the floor's actors whose asset has been removed.
    pub fn skip_id(&mut self) {
        self.next_id.0 += 1;
    }

    pub fn add_actor(
        &mut self,
        mut actor: Box<dyn Actor>,
        arrival: Arrival,
        scene: &mut Scene,
        world: &World,
    ) -> Result<(), RaidError> {
        if arrival == Arrival::Restored && actor.on_restore(world).is_none() {
            return Ok(());
        }
        let is_an_effect = actor.is_an_effect();
        if is_an_effect && arrival == Arrival::New && self.effects >= MAX_EFFECT_ACTORS {
            return Ok(());
        }
        let (kind, script) = (actor.kind(), (&*actor as &dyn Any).type_id());
        let placed = self
            .unused_nodes
            .iter()
            .position(|&node| (kind.on)(&scene.graph[node]).is_some());
        let instance = match placed {
            Some(index) => self.unused_nodes.remove(index).into(),
            None => self.prefabs.instantiate(kind, scene)?,
        };
        scene.graph.link_nodes(instance.node, self.director);
        let node = &mut scene.graph[instance.node];
        actor.move_into(node);
        let actor = (kind.on_mut)(node).ok_or(RaidError::BadPrefab(kind.name))?;
        // A placed node's design was already applied when the floor was read from the scene.
        if arrival == Arrival::New && placed.is_none() {
            actor.apply_design(world);
        }
        if arrival == Arrival::New {
            actor.set_id(self.next_id);
            actor.on_spawn(world);
            self.skip_id();
        }
        let (id, at) = (actor.id(), actor.place());
        node.local_transform_mut().set_position(scene_position(at));
        let of_type = self.by_script.entry(script).or_default();
        of_type.insert(of_type.partition_point(|it| it.0 < id), (id, instance.node));
        self.members.push(ActorEntry {
            id,
            script,
            kind,
            instance,
            is_an_effect,
        });
        self.effects += usize::from(is_an_effect);
        Ok(())
    }

    /// Makes copies of `actors`, which are in order of id, the only actors. Those that are already here keep their nodes.
    pub fn replace_actors(
        &mut self,
        actors: &[Box<dyn Actor>],
        scene: &mut Scene,
        world: &World,
    ) -> Result<(), RaidError> {
        let is_gone = |id: &ActorId| actors.binary_search_by_key(id, |it| it.id()).is_err();
        for id in Vec::from_iter(self.members.iter().map(|it| it.id).filter(is_gone)) {
            self.remove_actor(&mut scene.graph, id);
        }
        let nodes = Vec::from_iter(actors.iter().map(|it| self.node_of(it.id())));
        for (actor, node) in actors.iter().zip(nodes) {
            match node {
                Some(node) => actor.boxed().move_into(&mut scene.graph[node]),
                None => self.add_actor(actor.boxed(), Arrival::Copied, scene, world)?,
            }
        }
        self.members.sort_by_key(|it| it.id);
        Ok(())
    }

    /// Moves each node to its actor's position.
    pub fn place(&self, graph: &mut Graph) {
        for member in &self.members {
            let node = &mut graph[member.instance.node];
            if let Some(at) = (member.kind.on)(node).map(|it| it.place()) {
                node.local_transform_mut().set_position(scene_position(at));
            }
        }
    }

    pub(crate) fn remove_actor(&mut self, graph: &mut Graph, id: ActorId) {
        if let Some(index) = self.index_of(id) {
            let member = self.members.remove(index);
            self.effects -= usize::from(member.is_an_effect);
            if let Some(of_type) = self.by_script.get_mut(&member.script) {
                of_type.remove(of_type.partition_point(|it| it.0 < id));
            }
            let Instance { node, root } = member.instance;
            graph.remove_node(node);
            if root != node {
                graph.remove_node(root);
            }
        }
    }

    fn index_of(&self, id: ActorId) -> Option<usize> {
        self.members
            .binary_search_by_key(&id, |member| member.id)
            .ok()
    }

    pub fn node_of(&self, id: ActorId) -> Option<Handle<Node>> {
        Some(self.members[self.index_of(id)?].instance.node)
    }

    pub(crate) fn actor_mut<'a>(
        &self,
        graph: &'a mut Graph,
        id: ActorId,
    ) -> Option<&'a mut dyn Actor> {
        let member = self.members[self.index_of(id)?];
        (member.kind.on_mut)(graph.try_get_node_mut(member.instance.node).ok()?)
    }

    pub fn actors<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a dyn Actor> {
        self.members
            .iter()
            .filter_map(|member| (member.kind.on)(graph.try_get_node(member.instance.node).ok()?))
    }

    /// The scripts of one type, in order of id.
    pub fn scripts<'a, A: ScriptTrait>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a A> {
        let of_type = self
            .by_script
            .get(&TypeId::of::<A>())
            .map_or(&[][..], Vec::as_slice);
        (of_type.iter()).filter_map(|&(_, node)| graph.try_get_node(node).ok()?.try_get_script())
    }

    pub fn take_turns(
        &self,
        graph: &mut Graph,
        world: &World,
        outbox: &mut Outbox,
    ) -> Result<(), RaidError> {
        for member in &self.members {
            if let Ok(node) = graph.try_get_node_mut(member.instance.node) {
                (member.kind.take_turn)(node, world, outbox)?;
            }
        }
        Ok(())
    }

    pub(crate) fn each_actor<E>(
        &self,
        graph: &mut Graph,
        mut visit: impl FnMut(&mut dyn Actor) -> Result<(), E>,
    ) -> Result<(), E> {
        self.members.iter().try_for_each(|member| {
            let node = graph.try_get_node_mut(member.instance.node).ok();
            node.and_then(member.kind.on_mut).map_or(Ok(()), &mut visit)
        })
    }

    pub fn retune(&self, graph: &mut Graph, world: &World) {
        for member in &self.members {
            if let Some(actor) = self.actor_mut(graph, member.id) {
                actor.retune(world);
            }
        }
    }

    pub fn publish(&self, graph: &Graph, world: &mut World) {
        let mut board = std::mem::take(&mut world.board);
        board.clear();
        board.actors = self.members.len();
        for member in &self.members {
            if let Ok(node) = graph.try_get_node(member.instance.node) {
                (member.kind.publish)(node, &mut board, world);
            }
        }
        board.index();
        world.board = board;
        world.update_cover();
    }
}
