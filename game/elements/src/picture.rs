//! A part of a texture, as widgets draw it.

use fyrox::{core::math::Rect, resource::texture::TextureResource};
use glam::Vec2;

/// A part of a texture.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub texture: TextureResource,
    pub uv: Rect<f32>,
    /// How large it is by nature, in any unit.
    pub size: Vec2,
}

impl Picture {
    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }
}
