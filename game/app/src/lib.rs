//! The game as a Fyrox plugin. `ui` has the screens and the HUD, and `flow` runs them and the raids.

mod flow;
mod ui;

pub use flow::{check_media, Game, Launch, LaunchError, Practice, Runner};
pub use ui::{CampTab, ScreenId};
