//! What every other crate builds on: geometry, dice and digests, and reading and replacing files.

pub mod chance;
pub mod files;
mod floor_number;
pub mod grid;
mod name;
mod range;

pub use floor_number::FloorNumber;
pub use name::{nearest, normalize_name, suggest};
pub use range::{NumberRange, WholeRange};
