//! The game as a Fyrox plugin. `ui` has the screens and the HUD, and `flow` runs them and the raids.

mod flow;
mod ui;

pub use flow::{
    check_media, page_texts, Game, Launch, LaunchError, Page, PageEvent, Practice, Runner, Storage,
};
pub use ui::{CampTab, ScreenId};
