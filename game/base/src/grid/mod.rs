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

pub use angle::{angle_between, bearing, ease_angle, heading, turn_toward};
pub use cell::{Cell, TileRect, TILE};
pub use neighbours::Neighbours;
pub use paths::{steps, FlowField, STRAIGHT};
pub use sight::Cone;
pub use sweep::{first_contact, Footprint};
pub use tiles::{Grid, Thickets, Tile, TileSet, MAX_MAP_TILES};

pub use glam::Vec2;
