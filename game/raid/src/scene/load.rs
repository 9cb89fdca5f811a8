//! Loads a scene and, recursively, the prefabs that it refers to.

use super::layout::Layout;
use super::room::RoomTemplate;
use crate::project::{task_pool, Project};
use crate::world::{is_scene, tile_maps, Catalog, Entry};
use crate::{actor::Kind, director::Director};
use assets::{AssetKind, Assets, BiomeDef, EnemyDef, FloorDef, HazardDef, PropDef, ROOMS_FOLDER};
use assets::{LampDef, ZoneDef};
use base::files::{self, files_under, FileKind, Layers, Problem};
use base::FloorNumber;
use fyrox::asset::{io::FsResourceIo, manager::ResourceManager, untyped::ResourceKind};
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::log::Log;
use fyrox::core::{futures::executor::block_on, visitor::Visitor, Uuid};
use fyrox::engine::SerializationContext;
use fyrox::graph::NodeMapping;
use fyrox::resource::model::Model;
use fyrox::scene::tilemap::{tileset::TileSet, TileMapData};
use fyrox::scene::{Scene, SceneLoader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Much deeper than real prefabs nest, and too shallow to overflow the stack.
const MAX_PREFAB_DEPTH: usize = 32;

/// Registers the raid's scripts, so that scenes and prefabs can use them.
pub fn register(context: &SerializationContext) {
    context.script_constructors.add::<Director>("Director");
    context
        .script_constructors
        .add::<RoomTemplate>("RoomTemplate");
    Kind::all().for_each(|kind| (kind.register)(context));
}

/// Loads a raid scene, ready for [`begin`](crate::begin). A hand-made scene without a director
/// gets a copy of the director in the project's raid scene.
pub fn load_scene(
    project: &Project,
    path: &Path,
    resources: &ResourceManager,
    context: &Arc<SerializationContext>,
) -> Result<Scene, Problem> {
    let catalog = Arc::new(Catalog::read(&project.layers())?);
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
pub fn read_layout(
    layers: &Layers,
    path: &Path,
    floor: FloorNumber,
    assets: &Assets,
) -> Result<Layout, Problem> {
    let catalog = Catalog::read(layers)?;
    let scene = Loader::standalone(&catalog).read(path)?;
    Ok(Layout::of(&scene, floor, assets, &catalog))
}

/// Loads every scene, map, room and prefab of a project, and lists what is wrong with their nodes.
pub fn check_scenes(project: &Project, assets: &Assets) -> Vec<Problem> {
    let check = || {
        let catalog = Catalog::read(&project.layers())?;
        let mut loader = Loader::standalone(&catalog);
        let rooms = project.layers().each(ROOMS_FOLDER);
        let files = [project.layers().files()?, files_under(&project.scenes)?].concat();
        let problems = |file: &PathBuf| match loader.read(file) {
            Ok(scene) => Layout::of(&scene, FloorNumber::FIRST, assets, &catalog).problems(file),
            Err(problem) => vec![problem],
        };
        Ok(files
            .iter()
            .filter(|file| is_scene(file) && !rooms.iter().any(|it| file.starts_with(it)))
            .flat_map(problems)
            .chain(assets.room_problems())
            .collect())
    };
    check().unwrap_or_else(|problem| vec![problem])
}

/// The scenes that a generated floor is played in, and the prefabs that they use. A file that does not load is listed too.
pub fn raid_scene_files(project: &Project) -> Vec<PathBuf> {
    let catalog = Catalog::read(&project.layers()).unwrap_or_default();
    let mut loader = Loader::standalone(&catalog);
    for scene in [project.raid_scene(), project.sandbox_scene()] {
        // Starting a raid reports the error.
        let _ = without_info_log(|| loader.read(&scene));
    }
    loader.files
}

/// The engine logs ten lines for each scene that it loads.
pub(super) fn without_info_log<T>(work: impl FnOnce() -> T) -> T {
    let was_logging = Log::is_logging_info();
    Log::set_log_info(false);
    let result = work();
    Log::set_log_info(was_logging);
    result
}

pub(crate) struct Loader<'a> {
    catalog: &'a Catalog,
    resources: ResourceManager,
    context: Arc<SerializationContext>,
    /// The stack of prefabs being loaded, to detect cycles.
    chain: Vec<Uuid>,
    /// Every file that it has tried to read.
    files: Vec<PathBuf>,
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
            files: Vec::new(),
        }
    }

    pub fn standalone(catalog: &'a Catalog) -> Self {
        let context = SerializationContext::new();
        register(&context);
        let resources = ResourceManager::new(Arc::new(FsResourceIo), task_pool());
        // The resources that maps and prefabs embed: painted tiles, and a click target's material.
        let mut state = resources.state();
        state.constructors_container.add::<TileMapData>();
        state
            .built_in_resources
            .add(fyrox::material::STANDARD_2D.clone());
        drop(state);
        Self::new(catalog, resources, context.into())
    }

    pub fn read(&mut self, path: &Path) -> Result<Scene, Problem> {
        self.files.push(path.to_owned());
        let bytes = files::read(path, FileKind::Scene);
        let bytes = bytes.map_err(|error| Problem::unreadable(path, error))?;
        let unusable = |error| {
            Problem::in_file(
                path,
                format!("is not a scene that this game can load: {error}"),
            )
        };
        let mut visitor = Visitor::load_from_memory(&bytes).map_err(unusable)?;
        // A scene resolves inherited fields while it loads, so its prefabs must be loaded first.
        // The visitor exposes its contents only as text, so the ids are found by searching that text.
        let text = visitor.save_ascii_to_string();
        for id in text
            .split("<uuid:")
            .filter_map(|rest| rest.split_once('>')?.0.parse().ok())
        {
            self.load_resource(id)?;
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

    /// Adds the file with this id to the resource manager, unless the id is unknown or already loaded.
    fn load_resource(&mut self, id: Uuid) -> Result<(), Problem> {
        match self.catalog.get(id) {
            None => {}
            Some(_) if self.resources.state().find_by_uuid(id).is_some() => {}
            // Placeholders are enough: values come from the assets, and the view has its own tiles.
            Some(Entry::Def(AssetKind::Prop, _)) => self.add(id, PropDef::default()),
            Some(Entry::Def(AssetKind::Hazard, _)) => self.add(id, HazardDef::default()),
            Some(Entry::Def(AssetKind::Zone, _)) => self.add(id, ZoneDef::default()),
            Some(Entry::Def(AssetKind::Lamp, _)) => self.add(id, LampDef::default()),
            Some(Entry::Def(AssetKind::Biome, _)) => self.add(id, BiomeDef::default()),
            Some(Entry::Def(AssetKind::Floor, _)) => self.add(id, FloorDef::default()),
            Some(Entry::Def(..)) => self.add(id, EnemyDef::default()),
            Some(Entry::TileSet) => self.add(id, TileSet::default()),
            Some(Entry::Prefab(path)) => {
                if self.chain.contains(&id) || self.chain.len() == MAX_PREFAB_DEPTH {
                    let message = format!(
                        "contains itself, or prefabs nested more than {MAX_PREFAB_DEPTH} deep"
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
