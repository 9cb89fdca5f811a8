//! A small layer over fyrox-ui. A panel is a function from the [`Bench`](crate::bench::Bench) to a
//! tree of [`Node`]s; a [`Mount`] builds the widgets and keeps them in step. Maps and charts are
//! [`Sketch`]es, which an easel widget draws.

mod build;
mod easel;
mod mount;
mod node;
pub mod palette;
mod plot;
mod sketch;

#[cfg(test)]
pub use easel::Easel;
pub use mount::{Mount, Reaction};
pub use node::*;
pub use plot::{figure, Plot};
pub use sketch::{Anchor, Area, Gesture, Picture, Sketch};
