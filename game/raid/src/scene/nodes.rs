//! A node's label for error messages, and its position in pixels.

use base::grid::{Vec2, TILE};
use fyrox::core::algebra::Vector3;
use fyrox::scene::node::Node;

/// Includes the position, because all instances of a prefab have the same name.
pub(super) fn label(node: &Node) -> String {
    let at = node.global_position();
    format!("{} (at {:.1}, {:.1})", node.name(), at.x, at.y)
}

/// The inverse of `scene_position`.
pub(super) fn pixels(offset: Vector3<f32>) -> Vec2 {
    Vec2::new(-offset.x, -offset.y) * TILE
}
