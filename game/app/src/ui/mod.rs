//! The screens and the HUD, in `fyrox-ui`. They read the game's state and return commands.

mod art;
mod board;
mod caps;
mod command;
mod context;
mod feed;
mod focus;
mod folder_listing;
mod goals;
mod hud;
mod interface;
mod kit;
mod line_up;
mod notices;
mod parts;
mod pointer;
mod screen_id;
mod screens;
mod skin;
mod stealth;
mod theme;
mod viewport;

pub(crate) use art::Art;
pub(crate) use board::{BoardView, ScoreState, BOARD_ROWS};
pub(crate) use caps::key_cap;
pub(crate) use command::{
    Board, Browse, Campaign, Command, Inventory, Leave, Lobby, Modding, ReplayKey, Selection,
    Setting, Start, TimeControl, Transfer, Viewing, DEBUG_KEYS, REPLAY_KEYS,
};
pub(crate) use context::{Context, LiveRaid, Platform, Replaying};
pub(crate) use feed::Feed;
pub(crate) use folder_listing::{FileUse, FolderListing};
pub(crate) use interface::{InputResult, Interface};
pub(crate) use screen_id::Rebinding;
pub use screen_id::{CampTab, ScreenId};
pub(crate) use screens::{brief, CampScreen, GroundsScreen, ResultScreen, Screens};
