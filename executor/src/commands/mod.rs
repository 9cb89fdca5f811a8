//! One module per command, with its flags, its logic and its output.

mod bot_flags;
pub mod check;
pub mod export_mod;
mod mod_report;
pub mod pack;
pub mod play;
pub mod profile;
pub mod replay;
pub mod scenario;
pub mod schema;
pub mod simulate;
pub mod sweep;
pub mod test;
pub mod tune;
pub mod warren;
pub mod waves;
