//! A file a command: its flags, its work and its output.

pub mod check;
pub mod play;
pub mod profile;
pub mod scenario;
pub mod sweep;
pub mod warren;
pub mod waves;
