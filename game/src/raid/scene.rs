//! Registers the scripts, and loads a raid scene with its prefabs.

use super::*;
use crate::assets::Problem;
use crate::project::Project;
use fyrox::asset::{
    io::FsResourceIo, manager::ResourceManager, metadata::ResourceMetadata, untyped::ResourceKind,
};
use fyrox::core::{futures::executor::block_on, visitor::Visitor};
use fyrox::engine::SerializationContext;
use fyrox::graph::NodeMapping;
use fyrox::resource::model::{Model, ModelResource};
use fyrox::scene::{Scene, SceneLoader};
use std::path::Path;
use std::sync::Arc;

/// Lets scenes and prefabs name the raid's scripts.
pub fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<Director>("Director")
        .add::<Corruption>("Corruption")
        .add::<Finale>("Finale")
        .add::<Soundscape>("Soundscape")
        .add::<Raider>("Raider")
        .add::<Enemy>("Enemy")
        .add::<Nest>("Nest")
        .add::<Container>("Container")
        .add::<Pickup>("Pickup")
        .add::<Projectile>("Projectile")
        .add::<Hazard>("Hazard")
        .add::<Building>("Building")
        .add::<WaveMob>("Wave Mob")
        .add::<Infantry>("Infantry");
}

/// Loads a raid scene, ready for [`begin`].
///
/// The engine's registry is tied to the working directory and rewrites itself, so the prefabs are
/// handed to the resource manager under the ids in their `.meta` files instead. That works from
/// any folder, a read-only one too.
pub fn load_scene(
    project: &Project,
    path: &Path,
    resources: &ResourceManager,
    context: &Arc<SerializationContext>,
) -> Result<Scene, Problem> {
    let folder = project.data.join("prefabs");
    let entries = std::fs::read_dir(&folder)
        .map_err(|error| Problem::in_file(&folder, format!("cannot be listed: {error}")))?;
    for prefab in entries.flatten().map(|entry| entry.path()) {
        let is_hidden = prefab
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with('.'));
        if is_hidden
            || prefab
                .extension()
                .is_none_or(|extension| extension != "rgs")
        {
            continue;
        }
        let meta = prefab.with_extension("rgs.meta");
        let id = block_on(ResourceMetadata::load_from_file_async(&meta, &FsResourceIo))
            .map_err(|error| Problem::in_file(&meta, format!("cannot be read: {error}")))?
            .resource_id;
        if resources.state().find_by_uuid(id).is_none() {
            let model = Model::new(
                NodeMapping::UseHandles,
                read_scene(&prefab, resources, context)?,
            );
            resources.add_resource(&mut ModelResource::new_ok(
                id,
                ResourceKind::External,
                model,
            ));
        }
    }
    read_scene(path, resources, context)
}

fn read_scene(
    path: &Path,
    resources: &ResourceManager,
    context: &Arc<SerializationContext>,
) -> Result<Scene, Problem> {
    let bytes = std::fs::read(path)
        .map_err(|error| Problem::in_file(path, format!("cannot be read: {error}")))?;
    // With the registry marked as loaded, a reference to an unknown resource fails instead of waiting for it.
    resources
        .state()
        .resource_registry
        .lock()
        .status_flag()
        .mark_as_loaded();
    let loader = Visitor::load_from_memory(&bytes)
        .and_then(|mut visitor| {
            SceneLoader::load(
                "Scene",
                context.clone(),
                Default::default(),
                resources.clone(),
                &mut visitor,
                None,
            )
        })
        .map_err(|error| {
            Problem::in_file(
                path,
                format!("is not a scene that this game can load: {error}"),
            )
        })?;
    Ok(block_on(loader.finish()))
}
