//! Loads a scene with the prefabs that it names, and theirs in turn.

use super::catalog::{is_scene, Entry};
use super::{tile_maps, Catalog, Layout, RoomTemplate};
use crate::assets::{
    files_under, AssetKind, Assets, BiomeDef, EnemyDef, FloorDef, FloorNumber, HazardDef, Problem,
    PropDef, ROOMS_FOLDER,
};
use crate::files::{self, FileKind};
use crate::project::Project;
use crate::raid::{kind::Kind, Director};
use fyrox::asset::{io::FsResourceIo, manager::ResourceManager, untyped::ResourceKind};
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::{futures::executor::block_on, visitor::Visitor, Uuid};
use fyrox::engine::SerializationContext;
use fyrox::graph::NodeMapping;
use fyrox::resource::model::Model;
use fyrox::scene::tilemap::{tileset::TileSet, TileMapData};
use fyrox::scene::{Scene, SceneLoader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Far more than anyone stacks, and far less than would overflow the stack.
const DEEPEST_INHERITANCE: usize = 32;

/// Lets scenes and prefabs name the raid's scripts.
pub fn register(context: &SerializationContext) {
    context.script_constructors.add::<Director>("Director");
    context
        .script_constructors
        .add::<RoomTemplate>("RoomTemplate");
    Kind::all().for_each(|kind| (kind.register)(context));
}

/// Loads a raid scene, ready for [`begin`](crate::raid::begin). A hand-made one that has no
/// director gets that of the project's raid scene.
pub fn load_scene(
    project: &Project,
    path: &Path,
    resources: &ResourceManager,
    context: &Arc<SerializationContext>,
) -> Result<Scene, Problem> {
    let catalog = Arc::new(Catalog::read(&project.data)?);
    let mut loader = Loader::new(&catalog, resources.clone(), context.clone());
    let mut scene = loader.read(path)?;
    if Director::of(&scene).is_none() && tile_maps(&scene.graph).next().is_some() {
        let stock = loader.read(&project.raid_scene())?;
        if let Some(director) = Director::node_in(&stock) {
            let (keep, nothing) = (&mut |_, _: &_| true, &mut |_, _: &mut _| {});
            stock.graph.copy_node(
                director,
                &mut scene.graph,
                false,
                keep,
                nothing,
                &mut |_, _, _| {},
            );
        }
    }
    if let Some(director) = Director::of_mut(&mut scene) {
        director.catalog = catalog.clone();
    }
    Ok(scene)
}

/// Reads a scene's layout, with no engine.
pub(crate) fn read_layout(
    data: &Path,
    path: &Path,
    floor: FloorNumber,
    assets: &Assets,
) -> Result<Layout, Problem> {
    let catalog = Catalog::read(data)?;
    let scene = Loader::alone(&catalog).read(path)?;
    Ok(Layout::of(&scene, floor, assets, &catalog))
}

/// Loads every scene, map, room and prefab of a project, and lists what is wrong with their nodes.
pub fn check_scenes(project: &Project, assets: &Assets) -> Vec<Problem> {
    let check = || {
        let catalog = Catalog::read(&project.data)?;
        let mut loader = Loader::alone(&catalog);
        let files = [files_under(&project.data)?, files_under(&project.scenes)?].concat();
        let problems = |file: &PathBuf| match loader.read(file) {
            Ok(scene) => Layout::of(&scene, FloorNumber::FIRST, assets, &catalog).problems(file),
            Err(problem) => vec![problem],
        };
        Ok(files
            .iter()
            .filter(|file| is_scene(file) && !file.starts_with(project.data.join(ROOMS_FOLDER)))
            .flat_map(problems)
            .chain(assets.room_problems())
            .collect())
    };
    check().unwrap_or_else(|problem| vec![problem])
}

pub(super) struct Loader<'a> {
    catalog: &'a Catalog,
    resources: ResourceManager,
    context: Arc<SerializationContext>,
    /// The prefabs being read, each for the one before it.
    chain: Vec<Uuid>,
}

impl<'a> Loader<'a> {
    fn new(
        catalog: &'a Catalog,
        resources: ResourceManager,
        context: Arc<SerializationContext>,
    ) -> Self {
        // With the registry marked as loaded, a reference to an unknown resource fails instead of waiting for it.
        resources
            .state()
            .resource_registry
            .lock()
            .status_flag()
            .mark_as_loaded();
        Self {
            catalog,
            resources,
            context,
            chain: Vec::new(),
        }
    }

    pub fn alone(catalog: &'a Catalog) -> Self {
        let context = SerializationContext::new();
        register(&context);
        let resources = ResourceManager::new(Arc::new(FsResourceIo), crate::project::task_pool());
        // What maps and prefabs hold within them: painted tiles, and a click target's material.
        let mut state = resources.state();
        state.constructors_container.add::<TileMapData>();
        state
            .built_in_resources
            .add(fyrox::material::STANDARD_2D.clone());
        drop(state);
        Self::new(catalog, resources, context.into())
    }

    pub fn read(&mut self, path: &Path) -> Result<Scene, Problem> {
        let bytes = files::read(path, FileKind::Scene);
        let bytes = bytes.map_err(|error| Problem::unreadable(path, error))?;
        let unusable = |error| {
            Problem::in_file(
                path,
                format!("is not a scene that this game can load: {error}"),
            )
        };
        let mut visitor = Visitor::load_from_memory(&bytes).map_err(unusable)?;
        // A scene takes its inherited fields as it loads, so its prefabs must be there first.
        // The visitor shows what it holds only as text.
        let text = visitor.save_ascii_to_string();
        for id in text
            .split("<uuid:")
            .filter_map(|rest| rest.split_once('>')?.0.parse().ok())
        {
            self.provide(id)?;
        }
        let (context, resources) = (self.context.clone(), self.resources.clone());
        let loader = SceneLoader::load(
            "Scene",
            context,
            Default::default(),
            resources,
            &mut visitor,
            None,
        );
        Ok(block_on(loader.map_err(unusable)?.finish()))
    }

    /// Hands the resource manager the file with this id, if there is one and it lacks it.
    fn provide(&mut self, id: Uuid) -> Result<(), Problem> {
        match self.catalog.get(id) {
            None => {}
            Some(_) if self.resources.state().find_by_uuid(id).is_some() => {}
            // Only their ids matter: values come from the assets, and the view has its own tiles.
            Some(Entry::Def(AssetKind::Prop, _)) => self.add(id, PropDef::default()),
            Some(Entry::Def(AssetKind::Hazard, _)) => self.add(id, HazardDef::default()),
            Some(Entry::Def(AssetKind::Biome, _)) => self.add(id, BiomeDef::default()),
            Some(Entry::Def(AssetKind::Floor, _)) => self.add(id, FloorDef::default()),
            Some(Entry::Def(..)) => self.add(id, EnemyDef::default()),
            Some(Entry::TileSet) => self.add(id, TileSet::default()),
            Some(Entry::Prefab(path)) => {
                if self.chain.contains(&id) || self.chain.len() == DEEPEST_INHERITANCE {
                    let message = format!(
                        "contains itself, or prefabs nested more than {DEEPEST_INHERITANCE} deep"
                    );
                    return Err(Problem::in_file(path, message));
                }
                self.chain.push(id);
                let scene = self.read(path);
                self.chain.pop();
                self.add(id, Model::new(NodeMapping::UseHandles, scene?));
            }
        }
        Ok(())
    }

    fn add<T: TypedResourceData>(&self, id: Uuid, data: T) {
        self.resources
            .add_resource(&mut Resource::new_ok(id, ResourceKind::External, data));
    }
}
