//! A node's name and place, as messages and maps give them.

use base::grid::{Vec2, TILE};
use fyrox::core::algebra::Vector3;
use fyrox::scene::node::Node;

/// A prefab's instances all have its name, so the place tells them apart.
pub(super) fn label(node: &Node) -> String {
    let at = node.global_position();
    format!("{} (at {:.1}, {:.1})", node.name(), at.x, at.y)
}

/// The opposite of `scene_position`.
pub(super) fn pixels(offset: Vector3<f32>) -> Vec2 {
    Vec2::new(-offset.x, -offset.y) * TILE
}
