//! Compares the whole game's frame rate with a bare Fyrox scene's, in one window and one run.
//!
//! `cargo run -p app --example frame_rate`, from the project's root.

use app::{Game, Launch, Practice, Runner};
use base::{chance::Seed, grid::Vec2, FloorNumber};
use fyrox::application::ApplicationHandler;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{
    ApplicationLoopController, Engine, GraphicsContextParams, SerializationContext,
};
use fyrox::event::WindowEvent;
use fyrox::event_loop::{ActiveEventLoop, EventLoop};
use fyrox::renderer::QualitySettings;
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder, Scene};
use fyrox::window::{WindowAttributes, WindowId};
use session::profile::{SettingsFile, Switch};
use shadow_raiders::{new_engine, Project, Raid};
use std::cell::Cell;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;
use test_support::copy_tree;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
const WARM_UP_FRAMES: u32 = 3;
const SECONDS_TIMED: f32 = 4.0;
const MAX_SETUP_SECONDS: f32 = 60.0;

/// The bot plays without rendering until `is_ready` holds. Then the frame rate is measured.
struct Case {
    name: &'static str,
    /// The defense session of a hold-out in the sandbox. `None` plays an ordinary floor.
    session: Option<u32>,
    is_ready: fn(&Raid) -> bool,
}

const CASES: [Case; 3] = [
    Case {
        name: "warren",
        session: None,
        is_ready: |raid| raid.seconds() > 10.0,
    },
    Case {
        name: "session 10",
        session: Some(10),
        is_ready: |raid| live_mobs(raid) >= 150,
    },
    Case {
        name: "session 30",
        session: Some(30),
        is_ready: |raid| live_mobs(raid) >= 700,
    },
];

fn live_mobs(raid: &Raid) -> usize {
    raid.wave_mobs().filter(|mob| mob.body.is_alive()).count()
}

fn main() -> Outcome {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let mut bench = Bench(Ok(()));
    EventLoop::new()?.run_app(&mut bench)?;
    bench.0
}

struct Bench(Outcome);

impl ApplicationHandler for Bench {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = compare(event_loop);
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

fn compare(event_loop: &ActiveEventLoop) -> Outcome {
    let size = PhysicalSize::new(WINDOW.x, WINDOW.y);
    let mut engine = new_engine(GraphicsContextParams {
        window_attributes: WindowAttributes::default().with_inner_size(size),
        vsync: false,
        ..Default::default()
    });
    (engine.initialize_graphics_context(event_loop)).map_err(|error| error.to_string())?;
    let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
    renderer.set_quality_settings(&QualitySettings::low())?;
    view::install(renderer);

    let folder = tempfile::tempdir()?;
    let project = sturdy_copy(folder.path())?;
    let profile = folder.path().join("profile");
    let (file, mut settings, _) = SettingsFile::open(&profile);
    settings.set_switch(Switch::AutoQuality, false);
    file.save(&settings)
        .map_err(|problem| problem.to_string())?;

    println!("case         mobs  bare fps  game fps  ratio");
    for case in &CASES {
        let before = bare_rate(&mut engine)?;
        let (game, mobs);
        (game, mobs, engine) = game_rate(engine, case, &project, &profile)?;
        let bare = before.max(bare_rate(&mut engine)?);
        let (name, ratio) = (case.name, 100.0 * game / bare);
        println!("{name:<11} {mobs:>5} {bare:>9.1} {game:>9.1} {ratio:>5.0}%");
    }
    Ok(())
}

/// Copies the project, gives the raider enough health to survive the measurement, and lifts the cap on a wave's size.
fn sturdy_copy(folder: &Path) -> Outcome<Project> {
    let mut project = Project::at(".");
    copy_tree(&project.data, &folder.join("data"));
    project.data = folder.join("data");
    let path = project.data.join("game.config");
    let mut config: toml_edit::DocumentMut = fs::read_to_string(&path)?.parse()?;
    config["player"]["base_hp"] = toml_edit::value(100_000.0);
    config["defense"]["veterans"] = toml_edit::table();
    fs::write(path, config.to_string())?;
    Ok(project)
}

/// The frame rate of a scene with only a camera: no sky, no UI.
fn bare_rate(engine: &mut Engine) -> Outcome<f32> {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
    engine.scenes.add(scene);
    let rate = measure_fps(|seconds| {
        let running = &Cell::new(true);
        let controller = ApplicationLoopController::Headless { running };
        engine.update(seconds, controller, &mut 0.0, Default::default());
        Ok(engine.render()?)
    });
    clear_engine(engine);
    rate
}

/// The frame rate with the rules in real time, the HUD and the mixer. Also returns the final mob count and the engine.
fn game_rate(
    mut engine: Engine,
    case: &Case,
    project: &Project,
    profile: &Path,
) -> Outcome<(f32, usize, Engine)> {
    let launch = Launch::Practice(Practice {
        floor: FloorNumber { biome: 2, floor: 2 },
        seed: Some(Seed::from_text("7")),
        session: case.session,
        is_sandbox: case.session.is_some(),
        is_autoplay: true,
        ..Default::default()
    });
    let game = Game::new(project.clone(), profile, launch, &mut engine.scenes)?;
    let mut runner = Runner::start(engine, game)?;

    let stride = 0.2;
    let is_ready = (0..(MAX_SETUP_SECONDS / stride) as u32).any(|_| {
        let raid = (runner.frame(stride).ok()).and(runner.game.raid(&runner.engine.scenes));
        raid.is_some_and(|raid| (case.is_ready)(&raid))
    });
    if !is_ready {
        return Err(format!("the bot never got to the start of `{}`", case.name).into());
    }
    let rate = measure_fps(|seconds| {
        runner.frame(seconds)?;
        Ok(runner.engine.render()?)
    })?;
    let mobs = (runner.game.raid(&runner.engine.scenes)).map_or(0, |raid| live_mobs(&raid));
    clear_engine(&mut runner.engine);
    Ok((rate, mobs, runner.engine))
}

fn clear_engine(engine: &mut Engine) {
    let scenes: Vec<_> = engine
        .scenes
        .pair_iter()
        .map(|(handle, _)| handle)
        .collect();
    scenes
        .into_iter()
        .for_each(|scene| engine.scenes.remove(scene));
    engine.user_interfaces.clear();
    // The next game registers its scripts again.
    engine.serialization_context = SerializationContext::new().into();
}

fn measure_fps(mut draw: impl FnMut(f32) -> Outcome) -> Outcome<f32> {
    let mut last = Instant::now();
    let mut frame = || {
        let now = Instant::now();
        draw((now - std::mem::replace(&mut last, now)).as_secs_f32())
    };
    (0..WARM_UP_FRAMES).try_for_each(|_| frame())?;
    let (start, mut frames) = (Instant::now(), 0.0);
    while start.elapsed().as_secs_f32() < SECONDS_TIMED {
        frame()?;
        frames += 1.0;
    }
    Ok(frames / start.elapsed().as_secs_f32())
}
