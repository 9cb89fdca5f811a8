//! Drives the plugin in ticks of exactly 1/60 s, with or without a window.
//!
//! Fyrox calls a plugin only from its own executor, which lengthens ticks under lag. `Runner` makes the
//! same calls in the same order.

use super::{game::Game, system::PageEvent};
use fyrox::engine::{ApplicationLoopController, Engine};
use fyrox::event::Event;
use fyrox::plugin::{error::GameResult, Plugin, PluginContext, PluginRegistrationContext};
use session::input::{PadId, Signal};
use shadow_raiders::{update_engine, DT};
use std::cell::Cell;

/// Frame times are capped at this, so that the game does not fast-forward after a stall such as a window drag.
const MAX_FRAME_TIME: f32 = 0.25;
/// Tolerance for the rounding error that builds up over one frame's ticks.
const ROUNDING: f32 = 1e-6;

pub struct Runner {
    pub engine: Engine,
    pub game: Game,
    /// Real time that no tick has used up yet.
    lag: f32,
    is_running: Cell<bool>,
}

impl Runner {
    /// Registers the plugin's types with `engine`, and starts it.
    pub fn start(engine: Engine, game: Game) -> Result<Self, String> {
        let registered = game.register(PluginRegistrationContext {
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            resource_manager: &engine.resource_manager,
        });
        let mut runner = Self {
            engine,
            game,
            lag: 0.0,
            is_running: Cell::new(true),
        };
        runner.call(0.0, |game, ctx| {
            registered.and_then(|()| game.init(None, ctx))
        })?;
        Ok(runner)
    }

    /// Call once the engine has its window.
    pub fn graphics_initialized(&mut self) -> Result<(), String> {
        self.call(0.0, Game::on_graphics_context_initialized)
    }

    pub fn os_event(&mut self, event: &Event<()>) -> Result<(), String> {
        self.call(0.0, |game, ctx| game.on_os_event(event, ctx))
    }

    /// Sends input that does not come from the window, such as a test's.
    pub fn signal(&mut self, pad: PadId, signal: Signal) {
        self.with_context(0.0, |game, mut ctx| game.on_signal(pad, signal, &mut ctx));
    }

    pub fn page_event(&mut self, event: PageEvent) {
        self.with_context(0.0, |game, mut ctx| game.on_page_event(event, &mut ctx));
    }

    /// Runs the ticks that are due after `seconds` of real time, and prepares the engine to render.
    pub fn frame(&mut self, seconds: f32) -> Result<(), String> {
        self.lag += seconds.clamp(0.0, MAX_FRAME_TIME);
        while self.lag >= DT - ROUNDING {
            self.lag -= DT;
            self.call(DT, |game, mut ctx| game.update(&mut ctx))?;
            self.register_new_scenes();
            update_engine(&mut self.engine, DT);
            self.call(DT, |game, mut ctx| game.post_update(&mut ctx))?;
        }
        self.call(seconds, Game::before_rendering)?;
        let running = &self.is_running;
        let controller = ApplicationLoopController::Headless { running };
        (self.engine).post_update(seconds, &Default::default(), &mut self.lag, controller);
        for ui in self.engine.user_interfaces.iter_mut() {
            while ui.poll_message().is_some() {}
        }
        Ok(())
    }

    /// `false` once the player has chosen Quit.
    pub fn is_running(&self) -> bool {
        self.is_running.get()
    }

    /// Save & Exit. The error says what could not be saved.
    pub fn close(&mut self) -> Result<(), String> {
        self.call(0.0, Game::on_deinit)
    }

    fn register_new_scenes(&mut self) {
        let scenes = Vec::from_iter(self.engine.scenes.pair_iter().map(|it| it.0));
        for scene in scenes {
            if !self.engine.has_scripted_scene(scene) {
                self.engine.register_scripted_scene(scene);
            }
        }
    }

    fn call(
        &mut self,
        dt: f32,
        method: impl FnOnce(&mut Game, PluginContext) -> GameResult,
    ) -> Result<(), String> {
        (self.with_context(dt, method)).map_err(|error| error.kind.to_string())
    }

    fn with_context<T>(
        &mut self,
        dt: f32,
        method: impl FnOnce(&mut Game, PluginContext) -> T,
    ) -> T {
        let (engine, running) = (&mut self.engine, &self.is_running);
        let context = PluginContext {
            elapsed_time: engine.elapsed_time(),
            scenes: &mut engine.scenes,
            resource_manager: &engine.resource_manager,
            user_interfaces: &mut engine.user_interfaces,
            graphics_context: &mut engine.graphics_context,
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            script_processor: &engine.script_processor,
            task_pool: &mut engine.task_pool,
            performance_statistics: &Default::default(),
            input_state: &Default::default(),
            loop_controller: ApplicationLoopController::Headless { running },
            lag: &mut self.lag,
            dt,
        };
        method(&mut self.game, context)
    }
}
