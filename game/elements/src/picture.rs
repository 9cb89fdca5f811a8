//! A part of a texture, as widgets draw it.

use fyrox::{core::math::Rect, resource::texture::TextureResource};
use glam::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub texture: TextureResource,
    pub uv: Rect<f32>,
    /// The natural size, in any unit.
    pub size: Vec2,
}

impl Picture {
    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }
}
