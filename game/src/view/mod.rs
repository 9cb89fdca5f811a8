//! What a raid looks and sounds like. It reads the raid's state and events, and never writes them.

mod atlas;

pub use atlas::{Atlas, Clip};
