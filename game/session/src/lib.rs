//! What surrounds a raid: devices, the profile, recordings, the party and its network, the daily board, and the bot.

pub mod board;
pub mod bot;
pub mod input;
pub mod invitation;
pub mod lan;
pub mod mods;
mod packed;
pub mod party;
mod platform;
pub mod profile;
pub mod replay;
pub mod server_url;
pub mod web_link;
