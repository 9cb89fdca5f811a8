//! The game from the title screen to the result screen, as a Fyrox plugin. It needs an engine but no window.
//!
//! Each module uses only those before it: `shared` (files, saves, players, screens), `raids`, `guest`, `network`,
//! `modding`, `commands`, `input`, `presenter`, and `game`, the plugin. `runner` drives the plugin.

mod active_raid;
mod camp;
mod clipboard;
mod commands;
mod content;
mod crash;
mod driver;
mod game;
mod guest;
mod input;
mod language;
mod launch;
mod live_files;
mod mod_choice;
mod modding;
mod network;
mod players;
mod presenter;
mod quality;
mod raids;
mod recordings;
mod runner;
mod saves;
mod seats;
mod shared;
mod viewer;
mod viewing;
mod window;

pub use game::Game;
pub use launch::{Launch, LaunchError, Practice};
pub use live_files::check_media;
pub use runner::Runner;
