//! The settings for drawing a frame.

use base::grid::Vec2;
use shadow_raiders::DEFAULT_WINDOW;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The window's size, in physical pixels.
    pub window: Vec2,
    /// The world is drawn at this multiple of the window's size.
    pub render_scale: f32,
    /// How far the clock is past the last tick, as a share of a tick.
    pub alpha: f32,
    /// Seconds since the last frame; 0 while paused.
    pub dt: f32,
    /// Multiplier on the light.
    pub brightness: f32,
    pub shake: bool,
    pub flashes: bool,
    /// Shows every creature, its cone and its path.
    pub debug: bool,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            window: DEFAULT_WINDOW,
            render_scale: 1.0,
            alpha: 1.0,
            dt: 0.0,
            brightness: 1.0,
            shake: true,
            flashes: true,
            debug: false,
        }
    }
}

/// Accessibility options.
#[derive(Clone, Copy, Debug, Default)]
pub struct Accessibility {
    /// Adds patterns to tells, so that they differ by more than colour.
    pub shaped_tells: bool,
    pub safe_colours: bool,
}
