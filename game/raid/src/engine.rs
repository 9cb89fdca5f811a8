//! Engine set-up, shared by the windowed game and the rig.

use crate::project::task_pool;
use fyrox::asset::{io::FsResourceIo, manager::ResourceManager};
use fyrox::engine::{
    ApplicationLoopController, Engine, EngineInitParams, GraphicsContextParams,
    SerializationContext,
};
use fyrox::scene::graph::GraphUpdateSwitches;
use std::cell::Cell;
use std::sync::Arc;

/// Registers the game's scripts and asset types with an engine, so that scenes and prefabs load.
pub fn register(scripts: &SerializationContext, resources: &ResourceManager) {
    crate::scene::register(scripts);
    assets::register(resources);
}

/// The engine has no window until its graphics context is initialised.
pub fn new_engine(graphics_context_params: GraphicsContextParams) -> Engine {
    let task_pool = task_pool();
    Engine::new(EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(SerializationContext::new()),
        // The game loads no interface from a file. Without these, the unused widgets stay out of the program.
        widget_constructors: Arc::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        task_pool,
    })
    .expect("an engine without a window needs nothing from the system")
}

/// Runs the scripts and updates the scenes. The game uses no physics.
pub fn update_engine(engine: &mut Engine, seconds: f32) {
    let without_physics = || GraphUpdateSwitches {
        physics: false,
        physics2d: false,
        ..Default::default()
    };
    let switches = engine
        .scenes
        .pair_iter()
        .map(|(scene, _)| (scene, without_physics()));
    let (switches, running) = (switches.collect(), &Cell::new(true));
    let controller = ApplicationLoopController::Headless { running };
    engine.pre_update(seconds, controller, &mut 0.0, switches);
}
