//! The game without a window: tools that generate, play and measure it.

mod distribution;
mod duel;
mod outfit;
mod picture;
mod progress;
mod simulate;
mod sweep;

pub use distribution::Distribution;
pub use duel::{Duel, KillTime};
pub use outfit::Outfit;
pub use picture::picture;
pub use progress::Progress;
pub use simulate::{BoonRecord, BotGuest, BotHost, BotRun, Ending, Simulation, Step, Summary};
pub use sweep::{missing_rooms, sweep, FloorSweep, Measure, SweepTarget, MAX_SWEEP_SEEDS};
