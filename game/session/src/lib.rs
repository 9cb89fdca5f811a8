//! What surrounds a raid: devices, the profile, recordings, the party and its network, and the bot.

pub mod bot;
pub mod input;
pub mod invitation;
pub mod lan;
pub mod mods;
mod packed;
pub mod party;
pub mod profile;
pub mod replay;
