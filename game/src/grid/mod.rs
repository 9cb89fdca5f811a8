//! Geometry without game rules: tiles, sight, swept movement, paths and neighbour look-up.
//!
//! Positions are world pixels. `y` grows toward the spawn end, and an angle of 0 points along `+x`.

mod angle;
mod cell;
mod neighbours;
mod paths;
mod sight;
mod sweep;
mod tiles;

pub use angle::{angle_between, bearing, heading};
pub(crate) use angle::{ease_angle, turn_toward};
pub use cell::{Cell, TileRect, TILE};
pub use glam::Vec2;
pub(crate) use neighbours::Neighbours;
pub(crate) use paths::{steps, FlowField, STRAIGHT};
pub use sight::Cone;
pub(crate) use sweep::first_contact;
pub use sweep::Footprint;
pub(crate) use tiles::Thickets;
pub use tiles::{Grid, Tile, TileSet};
