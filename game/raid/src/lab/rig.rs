//! A raid without a window: the real scene, prefabs and scripts, in an engine of its own.

use crate::director::{Director, RaidError};
use crate::engine::{new_engine, register, update_engine};
use crate::model::{ActorId, Intent, RaidEvent};
use crate::setup::{RaidMode, RaidSetup, Seat};
use crate::{project::Project, reader::Raid, scene::load_scene, DT};
use assets::Assets;
use base::files::Problem;
use fyrox::core::{log::Log, pool::Handle};
use fyrox::{engine::Engine, scene::Scene, script::ScriptTrait};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RigError {
    #[error("the engine would not start: {0}")]
    Engine(String),
    #[error("{0}")]
    Scene(Problem),
    #[error("a script failed: {0}")]
    Script(#[from] RaidError),
}

/// An engine with no window, and one scene whose scripts it runs.
pub struct Headless {
    engine: Engine,
    scene: Handle<Scene>,
}

impl Headless {
    /// Starts an engine with the raid's scripts registered, and runs the scene that `build` returns.
    pub fn new(build: impl FnOnce(&Engine) -> Result<Scene, RigError>) -> Result<Self, RigError> {
        // The engine logs to standard output, which the caller needs for its own output.
        Log::set_log_info(false);
        let mut engine = new_engine(Default::default());
        register(&engine.serialization_context, &engine.resource_manager);
        let scene = build(&engine)?;
        // Scripts wait for every resource that a scene names, and would silently skip ticks.
        while engine.resource_manager.state().count_pending_resources() > 0 {
            std::thread::yield_now();
        }
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        Ok(Self { engine, scene })
    }

    /// One engine update of one tick's length.
    pub fn update(&mut self) {
        update_engine(&mut self.engine, DT);
    }

    pub fn scene(&self) -> &Scene {
        &self.engine.scenes[self.scene]
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.engine.scenes[self.scene]
    }
}

impl Drop for Headless {
    /// The resource manager and its loaders hold each other. This breaks the cycle, so that both are freed.
    fn drop(&mut self) {
        let loaders = self.engine.resource_manager.state().loaders.clone();
        *loaders.lock() = Default::default();
    }
}

/// A raid that advances only when the caller ticks it.
pub struct Rig {
    headless: Headless,
}

impl Rig {
    pub fn new(project: &Project, assets: Arc<Assets>, setup: RaidSetup) -> Result<Self, RigError> {
        Self::with_scene(project, assets, setup, |_| {})
    }

    /// Lets `prepare` change the loaded scene before the raid begins.
    pub fn with_scene(
        project: &Project,
        assets: Arc<Assets>,
        setup: RaidSetup,
        prepare: impl FnOnce(&mut Scene),
    ) -> Result<Self, RigError> {
        let path = if setup.mode == RaidMode::Sandbox {
            project.sandbox_scene()
        } else {
            project.raid_scene()
        };
        Self::begin(project, &path, assets, setup, prepare)
    }

    /// Runs in the scene at `path`. Use this for the raid of a hand-made scene.
    pub fn in_scene(
        project: &Project,
        path: &Path,
        assets: Arc<Assets>,
        setup: RaidSetup,
    ) -> Result<Self, RigError> {
        Self::begin(project, path, assets, setup, |_| {})
    }

    fn begin(
        project: &Project,
        path: &Path,
        assets: Arc<Assets>,
        setup: RaidSetup,
        prepare: impl FnOnce(&mut Scene),
    ) -> Result<Self, RigError> {
        let headless = Headless::new(|engine| {
            let scene = load_scene(
                project,
                path,
                &engine.resource_manager,
                &engine.serialization_context,
            );
            let mut scene = scene.map_err(RigError::Scene)?;
            prepare(&mut scene);
            crate::opening::begin(&mut scene, assets, setup)?;
            Ok(scene)
        })?;
        Ok(Self { headless })
    }

    pub fn raid(&self) -> Raid<'_> {
        Raid::of(self.headless.scene()).expect("a rig is only made once its raid has begun")
    }

    fn director(&mut self) -> &mut Director {
        Director::of_mut(self.headless.scene_mut())
            .expect("a rig is only made once its raid has begun")
    }

    /// An ally's intent for the next tick. Its steering holds until this is called again.
    pub fn set_intent_of(&mut self, seat: Seat, intent: Intent) {
        self.director().set_intent_of(seat, intent);
    }

    /// Runs one tick with the host's intent. Returns the tick's events, or the error of a script that failed.
    pub fn tick(&mut self, intent: Intent) -> Result<Vec<RaidEvent>, RigError> {
        self.director().set_intent_of(Seat::Host, intent);
        self.headless.update();
        self.outcome()
    }

    /// Like `tick`, but skips the engine's update to speed up the bot's raids; see [`Director::tick_rules`].
    pub fn tick_rules(&mut self, intent: Intent) -> Result<Vec<RaidEvent>, RigError> {
        self.director().set_intent_of(Seat::Host, intent);
        Director::tick_rules(self.headless.scene_mut());
        self.outcome()
    }

    fn outcome(&mut self) -> Result<Vec<RaidEvent>, RigError> {
        let director = self.director();
        match director.run.as_ref().and_then(|it| it.fault.clone()) {
            Some(fault) => Err(fault.into()),
            None => Ok(director.take_events()),
        }
    }

    /// Runs for `seconds`. The intent's presses count on the first tick only.
    pub fn run(&mut self, seconds: f32, mut intent: Intent) -> Result<Vec<RaidEvent>, RigError> {
        let mut events = Vec::new();
        for _ in 0..(seconds / DT).round() as u32 {
            events.extend(self.tick(intent)?);
            intent = intent.held();
        }
        Ok(events)
    }

    /// Swaps the tuning at the end of the next tick.
    pub fn retune(&mut self, assets: Arc<Assets>) {
        self.director().retune(assets);
    }

    pub fn scene(&self) -> &Scene {
        self.headless.scene()
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        self.headless.scene_mut()
    }

    /// An actor's script, for a test to change. Other actors see the change from the tick after next.
    pub fn script_mut<A: ScriptTrait>(&mut self, id: ActorId) -> Option<&mut A> {
        let node = self.raid().node_of(id)?;
        self.headless.scene_mut().graph[node].try_get_script_mut()
    }
}
