//! The game without a window: tools that generate, play and measure it.

mod distribution;
mod duel;
mod outfit;
mod picture;
mod progress;
mod simulate;
mod suite;
mod sweep;
mod tune;

pub use distribution::Distribution;
pub use duel::{Duel, KillTime};
pub use outfit::{Outfit, Provisions};
pub use picture::picture;
pub use progress::Progress;
pub use simulate::{
    wilson, BoonRecord, BotGuest, BotHost, BotRun, Ending, Simulation, Step, Summary,
};
pub use simulate::{Place, RaidTime, RoomRecord, Spot, Trail};
pub use suite::{find_tests, junit_xml, run_tests, TestKind, TestResult, Verdict};
pub use sweep::{missing_rooms, sweep, FloorSweep, Measure, SweepTarget, MAX_SWEEP_SEEDS};
pub use tune::{
    parse_win_rate, Effect, TuneError, TunePoint, TuneReport, Tuning, MAX_TUNING_STEPS,
};
