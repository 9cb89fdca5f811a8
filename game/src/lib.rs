//! Shadow Raiders, a stealth extraction roguelite. `docs/architecture.md` is the map of this crate.

pub mod assets;
pub mod chance;
mod engine;
pub mod files;
pub mod flow;
mod folder;
pub mod grid;
pub mod input;
pub mod lab;
pub mod lan;
mod party;
pub mod profile;
pub mod project;
pub mod raid;
#[cfg(test)]
#[expect(dead_code, reason = "the `tests` package uses the rest")]
mod testing;
mod text;
mod ui;
pub mod view;
pub mod warren;

#[cfg(test)]
extern crate self as shadow_raiders;

pub use engine::register;
pub use text::{asset_message_id, font_files};
