//! The director script's rules, each tried on both sides of its threshold.

mod determinism;
mod party;
mod resuming;
mod retuning;
mod reviving;
mod rig;
mod terms;
mod while_down;
