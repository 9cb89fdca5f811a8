//! The registry of actor types. Declaring a type with [`actor!`] is enough to have it registered with the engine,
//! spawned, saved and restored.

use super::{Actor, Kind};
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use serde::{de::Error, Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

inventory::collect!(&'static Kind);

impl Kind {
    /// The order depends on the linker, so no rule may rely on it.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<&'static Self>.into_iter().copied()
    }
}

/// The actors whose scripts a node carries. A valid node has at most one.
pub(crate) fn actors_on(node: &Node) -> impl Iterator<Item = &dyn Actor> {
    Kind::all().filter_map(|kind| (kind.on)(node))
}

impl Clone for Box<dyn Actor> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl Serialize for Box<dyn Actor> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.to_saved().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Box<dyn Actor> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (name, state) = <(String, Value)>::deserialize(from)?;
        let kind = Kind::all().find(|kind| kind.saved_name == name);
        let kind = kind.ok_or_else(|| D::Error::custom(format!("no script is called {name}")))?;
        (kind.read)(state).map_err(D::Error::custom)
    }
}

/// The nodes that carry an actor's script, from the top of the tree down.
pub(crate) fn actor_nodes(graph: &Graph) -> Vec<Handle<Node>> {
    let (mut found, mut pending) = (Vec::new(), vec![graph.get_root()]);
    while let Some(handle) = pending.pop() {
        found.extend(actors_on(&graph[handle]).next().map(|_| handle));
        pending.extend(graph[handle].children().iter().rev());
    }
    found
}
