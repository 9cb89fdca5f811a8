//! The screens and the HUD, in `fyrox-ui`. They read the game's state and answer with commands.

mod art;
mod caps;
mod command;
mod context;
mod focus;
mod hud;
mod interface;
mod kit;
mod menus;
mod parts;
mod pointer;
mod screens;
mod skin;
mod theme;
mod viewport;

pub(crate) use art::Art;
pub(crate) use caps::key_cap;
pub(crate) use command::{Adjust, Browse, Campaign, Command, Deal, Gather, Leave, Pace, Start};
pub(crate) use context::{Context, Live, Replaying};
pub(crate) use hud::Feed;
pub(crate) use interface::{Answer, Interface};
pub use menus::{CampTab, HelpTab, Screen, SettingsTab};
pub(crate) use menus::{Ending, Listening, Menus, Selection};
pub(crate) use viewport::Viewport;
