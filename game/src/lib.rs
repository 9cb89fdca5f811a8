//! Shadow Raiders, a stealth extraction roguelite. `docs/architecture.md` is the map of this crate.

pub mod assets;
pub mod chance;
pub mod flow;
pub mod grid;
pub mod input;
pub mod lab;
pub mod profile;
pub mod project;
pub mod raid;
mod ui;
pub mod view;
pub mod warren;

pub use flow::ShadowRaiders;
