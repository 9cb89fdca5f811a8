//! Opens the window and its OpenGL context.

use super::{crash_log::CrashLog, WindowError};
use fyrox::dpi::LogicalSize;
use fyrox::engine::{Engine, GraphicsContext, GraphicsContextParams};
use fyrox::event_loop::ActiveEventLoop;
use fyrox::window::{Icon, WindowAttributes};
use shadow_raiders::Project;
use std::panic::{catch_unwind, AssertUnwindSafe};

const SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
const LEAST_SIZE: LogicalSize<f64> = LogicalSize::new(360.0, 360.0);

pub fn params(project: &Project, title: &str) -> GraphicsContextParams {
    let window_attributes = WindowAttributes::default()
        .with_title(title)
        .with_min_inner_size(LEAST_SIZE)
        .with_window_icon(icon(project));
    GraphicsContextParams {
        window_attributes,
        vsync: true,
        ..Default::default()
    }
}

/// `None` if the icon cannot be read. The window then opens without one.
fn icon(project: &Project) -> Option<Icon> {
    let picture = view::read_picture(&project.layers().last("art/ui/window_icon.png")).ok()?;
    let (width, height) = (picture.width(), picture.height());
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

pub fn open(
    engine: &mut Engine,
    event_loop: &ActiveEventLoop,
    crash_log: &CrashLog,
) -> Result<(), WindowError> {
    let GraphicsContext::Uninitialized(params) = &mut engine.graphics_context else {
        return Ok(());
    };
    let monitor = event_loop.primary_monitor();
    let room = monitor.map(|it| it.size().to_logical(it.scale_factor()));
    let room = room
        .filter(|it: &LogicalSize<f64>| it.width > 0.0)
        .unwrap_or(SIZE);
    let size = LogicalSize::new(SIZE.width.min(room.width), SIZE.height.min(room.height));
    params.window_attributes.inner_size = Some(size.into());

    // The engine panics where a display offers no OpenGL at all.
    let opened = catch_unwind(AssertUnwindSafe(|| {
        (engine.initialize_graphics_context(event_loop)).map_err(|error| error.to_string())
    }));
    let opened = opened.unwrap_or_else(|_| Err(crash_log.take_panic()));
    let first_line = |cause: String| cause.lines().next().unwrap_or_default().to_owned();
    opened.map_err(|cause| WindowError::NoOpenGl(first_line(cause)))
}
