//! The prefabs that a director spawns actors from.

use super::RaidError;
use crate::actor::{actors_on, Kind};
use fyrox::core::{pool::Handle, reflect::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use fyrox::scene::{base::BaseBuilder, node::Node, pivot::PivotBuilder, Scene};

/// The prefab for each kind of actor. One node of each prefab must carry the script of the same name.
/// The values in that script's design apply to every actor spawned from the prefab.
#[derive(Clone, Debug, Default, Visit, Reflect)]
#[visit(optional)]
pub struct Prefabs {
    /// A raider.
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
    #[visit(rename = "Hazard")]
    pub ground_effect: Option<ModelResource>,
    /// A build slot, and what stands on it.
    pub building: Option<ModelResource>,
    /// A mob of the hold-out.
    pub wave_mob: Option<ModelResource>,
    /// A soldier from the barracks.
    pub infantry: Option<ModelResource>,
}

/// An actor's nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instance {
    /// Carries the script.
    pub node: Handle<Node>,
    /// The root of the prefab's instance. It is removed with the actor.
    pub root: Handle<Node>,
}

impl From<Handle<Node>> for Instance {
    fn from(node: Handle<Node>) -> Self {
        Self { node, root: node }
    }
}

impl Prefabs {
    /// A kind with no field here is spawned as a plain node.
    pub(crate) fn instantiate(
        &self,
        kind: &Kind,
        scene: &mut Scene,
    ) -> Result<Instance, RaidError> {
        let prefab = match kind.name {
            "Raider" => &self.raider,
            "Enemy" => &self.enemy,
            "Nest" => &self.nest,
            "Container" => &self.container,
            "Pickup" => &self.pickup,
            "Projectile" => &self.projectile,
            "GroundEffect" => &self.ground_effect,
            "Building" => &self.building,
            "WaveMob" => &self.wave_mob,
            "Infantry" => &self.infantry,
            name => {
                let node = PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node();
                return Ok(scene.graph.add_node(node).into());
            }
        };
        let bad = RaidError::BadPrefab(kind.name);
        let root = prefab
            .as_ref()
            .filter(|it| it.is_ok())
            .ok_or(bad.clone())?
            .instantiate(scene);
        let graph = &scene.graph;
        let (node, _) = graph
            .find(root, &mut |node| (kind.on)(node).is_some())
            .ok_or(bad)?;
        if graph
            .traverse_iter(root)
            .flat_map(|(_, node)| actors_on(node))
            .count()
            > 1
        {
            return Err(RaidError::CrowdedPrefab(kind.name));
        }
        Ok(Instance { node, root })
    }
}
