//! The event loop. It hands the window's events to the game, and draws a frame when one is due.

use super::{crash_log::CrashLog, graphics, key_labels, WindowError};
use app::Runner;
use fyrox::application::ApplicationHandler;
use fyrox::engine::GraphicsContext;
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow};
use fyrox::window::WindowId;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The refresh rate to assume if the display reports none, or a lower one.
const USUAL_MILLIHERTZ: u32 = 60_000;
/// A little under the display's own frame time, so that vertical sync sets the pace where it works.
const FRAME_SLACK: f64 = 0.9;

pub struct EventHandler {
    runner: Runner,
    crash_log: CrashLog,
    is_asked_to_quit: Arc<AtomicBool>,
    last_frame: Instant,
    shortest_frame: Duration,
    failure: Option<WindowError>,
}

impl EventHandler {
    pub fn new(runner: Runner, crash_log: CrashLog, is_asked_to_quit: Arc<AtomicBool>) -> Self {
        crash_log.capture_panics();
        Self {
            runner,
            crash_log,
            is_asked_to_quit,
            last_frame: Instant::now(),
            shortest_frame: Duration::ZERO,
            failure: None,
        }
    }

    /// Saves and closes the game, like Save & Exit. Call however the event loop ended.
    pub fn finish(&mut self) -> Result<(), WindowError> {
        let closed = self.runner.close();
        self.crash_log.drain_log();
        closed.map_err(WindowError::Game)?;
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn crash(mut self) -> WindowError {
        let message = self
            .runner
            .game
            .report_crash(&self.crash_log.crash_report());
        // A panic may have left the engine in an inconsistent state, in which even dropping it is unsafe.
        std::mem::forget(self.runner.engine);
        WindowError::Game(message)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        graphics::open(&mut self.runner.engine, event_loop, &self.crash_log)?;
        (self.runner.graphics_initialized()).map_err(WindowError::Game)?;
        self.read_key_labels();
        self.last_frame = Instant::now();
        self.fit_to_window()
    }

    /// Applies the window's size and its display's refresh rate.
    fn fit_to_window(&mut self) -> Result<(), WindowError> {
        let engine = &mut self.runner.engine;
        let GraphicsContext::Initialized(graphics) = &engine.graphics_context else {
            return Ok(());
        };
        let size = graphics.window.inner_size();
        let monitor = graphics.window.current_monitor();
        let rate = monitor.and_then(|it| it.refresh_rate_millihertz());
        let hertz = f64::from(rate.unwrap_or(0).max(USUAL_MILLIHERTZ)) / 1000.0;
        self.shortest_frame = Duration::from_secs_f64(FRAME_SLACK / hertz);
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        (engine.set_frame_size(size.into())).map_err(|it| WindowError::Lost(it.to_string()))
    }

    fn frame(&mut self) -> Result<(), WindowError> {
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        self.runner.frame(seconds).map_err(WindowError::Game)?;
        (self.runner.engine.render()).map_err(|error| WindowError::Lost(error.to_string()))?;
        self.crash_log.drain_log();
        Ok(())
    }

    fn read_key_labels(&mut self) {
        for label in key_labels::read() {
            self.runner.signal(Default::default(), label);
        }
    }

    fn stop_on(&mut self, result: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure.get_or_insert(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for EventHandler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.stop_on(opened, event_loop);
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        window_id: WindowId,
        event: WindowEvent,
    ) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            // The player may have changed the layout meanwhile.
            WindowEvent::Focused(true) => self.read_key_labels(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                let fitted = self.fit_to_window();
                self.stop_on(fitted, event_loop);
            }
            _ => {}
        }
        let handled = self
            .runner
            .os_event(&Event::WindowEvent { window_id, event });
        self.stop_on(handled.map_err(WindowError::Game), event_loop);
    }

    /// Saves here because on some systems Quit ends the process before the event loop returns.
    /// On the others [`EventHandler::finish`] runs next, and reports any failure.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let _ = self.runner.close();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.runner.is_running() || self.is_asked_to_quit.load(Ordering::Relaxed) {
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
