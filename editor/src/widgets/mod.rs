//! The editor's widgets, built on the `elements` crate that the game also uses. A panel is a function from the
//! [`EditorState`](crate::state::EditorState) to a tree of [`Node`]s. A [`Mount`] shows the tree and handles its input.
//! Maps and charts are [`Sketch`]es, which a sketch view widget draws.

mod control;
mod kit;
mod mount;
mod node;
pub mod palette;
mod plot;
mod sketch;
mod sketch_view;

pub use control::Face;
pub use elements::Picture;
pub use kit::{Menu, Node, NodeExt, Painter, Tone};
pub use mount::{Mount, Reaction};
pub use node::*;
pub use plot::{format_number, Plot};
pub use sketch::{Anchor, Area, Sketch};
#[cfg(test)]
pub use sketch_view::SketchView;
