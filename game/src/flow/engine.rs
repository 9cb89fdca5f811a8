//! The game's Fyrox plugin, and an engine that has it.

use crate::{assets, raid};
use fyrox::asset::{io::FsResourceIo, manager::ResourceManager};
use fyrox::core::{reflect::prelude::*, task::TaskPool, visitor::prelude::*};
use fyrox::engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::plugin::{error::GameResult, Plugin, PluginRegistrationContext};
use std::sync::Arc;

/// Teaches an engine the game's scripts and asset types, so that its scenes and prefabs load.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct ShadowRaiders;

impl Plugin for ShadowRaiders {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        raid::register(context.serialization_context);
        assets::register(context.resource_manager);
        Ok(())
    }
}

/// An engine for [`super::Game`]. It has no window until its graphics context is initialised.
pub fn new_engine(graphics_context_params: GraphicsContextParams) -> Engine {
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        task_pool,
    })
    .expect("an engine without a window needs nothing from the system");
    engine.add_plugin(ShadowRaiders);
    engine
}
