//! The game from the title screen to the result screen, as a Fyrox plugin. It needs an engine but no window.
//!
//! Each module uses only those before it: `shared` (files, saves, players, screens), `raids`, `guest`, `network`,
//! `daily_board`, `modding`, `transfer`, `commands`, `input`, `presenter`, and `game`, the plugin. `runner` drives the plugin.

mod active_raid;
mod camp;
mod commands;
mod content;
mod crash;
mod daily_board;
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
mod page_events;
mod players;
mod presenter;
mod quality;
mod raid_art;
mod raids;
mod recordings;
mod runner;
mod saves;
mod seats;
mod shared;
mod system;
mod transfer;
mod viewer;
mod viewing;
mod window;

pub use game::Game;
pub use launch::{Launch, LaunchError, Practice};
pub use live_files::check_media;
pub use runner::Runner;
pub use system::{page_texts, Page, PageEvent, Storage};
