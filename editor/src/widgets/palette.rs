//! The colours of maps and charts.

use fyrox::core::color::Color;

pub const BACKGROUND: Color = Color::opaque(24, 26, 31);
pub const CARD: Color = Color::opaque(34, 37, 44);
pub const GRID_LINE: Color = Color::opaque(58, 62, 72);
pub const FAINT: Color = Color::opaque(143, 149, 162);
pub const INK: Color = Color::opaque(226, 229, 235);

pub const RED: Color = Color::opaque(240, 104, 96);
pub const ORANGE: Color = Color::opaque(226, 150, 84);
pub const GOLD: Color = Color::opaque(244, 203, 88);
pub const GREEN: Color = Color::opaque(112, 200, 128);
pub const TEAL: Color = Color::opaque(88, 208, 204);
pub const BLUE: Color = Color::opaque(104, 160, 240);
pub const VIOLET: Color = Color::opaque(184, 124, 240);

/// `colour` with the given opacity, from 0 (transparent) to 1 (opaque).
pub fn with_alpha(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((opacity * 255.0) as u8)
}
