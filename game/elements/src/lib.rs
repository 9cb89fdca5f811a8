//! The widgets for the game's screens and the editor's panels. The crate is private to those two programs.
//!
//! A screen is a plain function from state to a tree of [`Element`]s: panels, texts and pictures. A [`Tree`] keeps
//! `fyrox-ui` widgets in sync with it, and updates only those that changed. Each program supplies its own [`Kit`].

mod element;
mod fit;
mod fonts;
mod ink;
mod kit;
mod label;
mod layout;
mod mesh;
mod panel;
mod picture;
mod shape;
mod tree;

pub use element::*;
pub use fonts::Fonts;
pub use kit::{Builtin, Kit, Skin};
pub use label::TextStyle;
pub use mesh::{fade, rectangle, Mesh};
pub use picture::Picture;
pub use shape::{circle, Shape};
pub use tree::{Mounted, Tree};

/// Any `fyrox-ui` widget.
pub type Widget = fyrox::core::pool::Handle<fyrox_ui::UiNode>;
