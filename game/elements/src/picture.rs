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
    /// The whole of `texture`.
    pub fn whole(texture: TextureResource, size: Vec2) -> Self {
        let uv = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self { texture, uv, size }
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }
}
