//! Parties of bots on loopback: damaged packets, killed guests and hostile snapshots.

mod parties;
mod snapshots;
