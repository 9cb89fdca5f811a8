//! The event loop: signals in, a frame out.

use super::journal::Journal;
use super::{graphics, key_labels, WindowError};
use fyrox::application::ApplicationHandler;
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::event::WindowEvent;
use fyrox::event_loop::{ActiveEventLoop, ControlFlow};
use fyrox::window::{Fullscreen, Window, WindowId};
use shadow_raiders::flow::Game;
use shadow_raiders::grid::Vec2;
use shadow_raiders::input::{Pads, Translator};
use shadow_raiders::profile::Switch;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// For a display that does not say.
const USUAL_MILLIHERTZ: u32 = 60_000;
/// A little under the display's own frame time, so that vertical sync sets the pace where it works.
const FRAME_SLACK: f64 = 0.9;

pub struct App {
    engine: Engine,
    game: Game,
    journal: Journal,
    translator: Translator,
    pads: Pads,
    is_asked_to_quit: Arc<AtomicBool>,
    last_frame: Instant,
    shortest_frame: Duration,
    game_name: String,
    /// What the window was last told.
    title: String,
    is_full_screen: bool,
    failure: Option<WindowError>,
}

impl App {
    pub fn new(
        engine: Engine,
        game: Game,
        game_name: &str,
        journal: Journal,
        is_asked_to_quit: Arc<AtomicBool>,
    ) -> Self {
        journal.guard();
        Self {
            engine,
            game,
            journal,
            translator: Translator::default(),
            pads: Pads::open(),
            is_asked_to_quit,
            last_frame: Instant::now(),
            shortest_frame: Duration::ZERO,
            game_name: game_name.to_owned(),
            title: String::new(),
            is_full_screen: false,
            failure: None,
        }
    }

    /// However the loop ended, this is Save & Exit.
    pub fn finish(&mut self) -> Result<(), WindowError> {
        let closed = self.game.close(&mut self.engine);
        self.journal.catch_up();
        closed.map_err(WindowError::Farewell)?;
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn crash(mut self) -> WindowError {
        let farewell = self.game.report_crash(&self.journal.crash_report());
        // A panic may have left the engine half way through a change, unfit even to be dropped.
        std::mem::forget(self.engine);
        WindowError::Farewell(farewell)
    }

    fn window(&self) -> Option<&Window> {
        match &self.engine.graphics_context {
            GraphicsContext::Initialized(context) => Some(&context.window),
            GraphicsContext::Uninitialized(_) => None,
        }
    }

    /// Takes in the window's size and its display.
    fn fit(&mut self) -> Result<(), WindowError> {
        let Some(window) = self.window() else {
            return Ok(());
        };
        let (size, display_scale) = (window.inner_size(), window.scale_factor() as f32);
        let rate = (window.current_monitor()).and_then(|it| it.refresh_rate_millihertz());
        let hertz = f64::from(rate.unwrap_or(0).max(USUAL_MILLIHERTZ)) / 1000.0;
        self.shortest_frame = Duration::from_secs_f64(FRAME_SLACK / hertz);
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        let pixels = Vec2::new(size.width as f32, size.height as f32);
        self.game.resize(pixels, display_scale);
        (self.engine.set_frame_size(size.into())).map_err(|it| WindowError::Lost(it.to_string()))
    }

    fn frame(&mut self) -> Result<(), WindowError> {
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        while let Some((pad, signal)) = self.pads.poll() {
            self.game.hear_from(&mut self.engine, pad, signal);
        }
        self.game.frame(&mut self.engine, seconds);
        (self.engine.render()).map_err(|error| WindowError::Lost(error.to_string()))?;
        self.dress_window();
        self.journal.catch_up();
        Ok(())
    }

    fn dress_window(&mut self) {
        let title = match self.game.screen_name() {
            Some(screen) => format!("{} - {screen}", self.game_name),
            None => self.game_name.clone(),
        };
        let is_full_screen = self.game.settings().is_on(Switch::FullScreen);
        if let Some(window) = self.window() {
            if title != self.title {
                window.set_title(&title);
            }
            if is_full_screen != self.is_full_screen {
                window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
            }
        }
        (self.title, self.is_full_screen) = (title, is_full_screen);
    }

    fn read_key_labels(&mut self) {
        key_labels::read()
            .into_iter()
            .for_each(|label| self.game.hear(&mut self.engine, label));
    }

    fn stop_on(&mut self, result: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure.get_or_insert(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = graphics::open(&mut self.engine, event_loop, &self.journal);
        self.read_key_labels();
        let fitted = opened.and_then(|()| self.fit());
        self.last_frame = Instant::now();
        self.stop_on(fitted, event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(signal) = self.translator.translate(&event) {
            self.game.hear(&mut self.engine, signal);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            // The player may have changed the layout meanwhile.
            WindowEvent::Focused(true) => self.read_key_labels(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                let fitted = self.fit();
                self.stop_on(fitted, event_loop);
            }
            _ => {}
        }
    }

    /// Where the system's own Quit ends the process, the event loop never returns.
    /// Elsewhere [`App::finish`] follows, and reports a failure.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let _ = self.game.close(&mut self.engine);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.game.is_over() || self.is_asked_to_quit.load(Ordering::Relaxed) {
            event_loop.exit();
        }
        if !event_loop.exiting() && self.last_frame.elapsed() >= self.shortest_frame {
            let drawn = self.frame();
            self.stop_on(drawn, event_loop);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(
            self.last_frame + self.shortest_frame,
        ));
    }
}
