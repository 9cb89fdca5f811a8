//! The event loop. It hands the canvas's events to the game, draws each frame, and replaces a lost canvas.

use crate::page::{report_panic, JsPage};
use crate::with_runner;
use app::{PageEvent, Runner};
use fyrox::application::ApplicationHandler;
use fyrox::core::instant::Instant;
use fyrox::engine::{GraphicsContext, GraphicsContextParams};
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow};
use fyrox::platform::web::{WindowAttributesExtWebSys, WindowExtWebSys};
use fyrox::window::{WindowAttributes, WindowId};
use std::error::Error;
use std::time::Duration;

/// How often a new canvas is asked for while the browser gives none.
const CANVAS_RETRY: Duration = Duration::from_millis(500);

type Outcome = Result<(), Box<dyn Error>>;

pub fn graphics_params() -> GraphicsContextParams {
    GraphicsContextParams {
        window_attributes: WindowAttributes::default().with_title("Shadow Raiders"),
        ..Default::default()
    }
}

pub struct EventHandler {
    page: JsPage,
    last_frame: Instant,
}

impl EventHandler {
    pub fn new(page: JsPage) -> Self {
        let last_frame = Instant::now();
        Self { page, last_frame }
    }

    fn open(&mut self, runner: &mut Runner, event_loop: &ActiveEventLoop) -> Outcome {
        let GraphicsContext::Uninitialized(params) = &mut runner.engine.graphics_context else {
            return Ok(());
        };
        let Some(canvas) = self.page.new_canvas() else {
            event_loop.set_control_flow(ControlFlow::wait_duration(CANVAS_RETRY));
            return Ok(());
        };
        event_loop.set_control_flow(ControlFlow::Wait);
        // The page decides which keys the browser keeps, so that reloading and pasting still work.
        params.window_attributes = (graphics_params().window_attributes)
            .with_canvas(Some(canvas))
            .with_prevent_default(false);
        (runner.engine.initialize_graphics_context(event_loop)).map_err(|it| it.to_string())?;
        runner.graphics_initialized()?;
        runner
            .engine
            .graphics_context
            .as_initialized_ref()
            .window
            .request_redraw();
        Ok(())
    }

    fn frame(&mut self, runner: &mut Runner) -> Outcome {
        let GraphicsContext::Initialized(graphics) = &runner.engine.graphics_context else {
            return Ok(());
        };
        if self.page.is_context_lost() {
            runner.page_event(PageEvent::Hidden);
            return Ok(runner
                .engine
                .destroy_graphics_context()
                .map_err(|it| it.to_string())?);
        }
        graphics.window.request_redraw();
        // The size is zero until the page has been laid out.
        let size: (u32, u32) = graphics.window.inner_size().into();
        let Some(canvas) = graphics
            .window
            .canvas()
            .filter(|_| size.0 > 0 && size.1 > 0)
        else {
            return Ok(());
        };
        if size != graphics.renderer.get_frame_size() {
            canvas.set_width(size.0);
            canvas.set_height(size.1);
            runner.engine.set_frame_size(size)?;
        }
        let now = Instant::now();
        runner.frame((now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32())?;
        let drawn = runner.engine.render();
        // A context can be lost in the middle of a frame.
        if !self.page.is_context_lost() {
            drawn?;
            self.page.frame_drawn(runner.game.is_waiting_for_art());
        }
        Ok(())
    }
}

/// Ends the game on an error, which the page then shows.
fn run(event_loop: &ActiveEventLoop, work: impl FnOnce(&mut Runner) -> Outcome) {
    if let Some(Err(error)) = with_runner(work) {
        event_loop.exit();
        report_panic(&error.to_string());
    }
}

impl ApplicationHandler for EventHandler {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        window_id: WindowId,
        event: WindowEvent,
    ) {
        run(event_loop, |runner| match event {
            WindowEvent::RedrawRequested => self.frame(runner),
            event => Ok(runner.os_event(&Event::WindowEvent { window_id, event })?),
        });
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        run(event_loop, |runner| self.open(runner, event_loop));
    }
}
