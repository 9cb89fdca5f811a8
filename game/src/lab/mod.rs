//! The game without a window: tools that generate, play and measure it.

mod bot;
mod distribution;
mod duel;
mod outfit;
mod picture;
mod progress;
mod replay;
mod rig;
mod scenario;
mod simulate;
mod sweep;

pub use bot::{Bot, Policy};
pub use distribution::Distribution;
pub use duel::{Bout, Duel};
pub use outfit::{Outfit, OutfitError};
pub use picture::picture;
pub use progress::Progress;
pub use replay::{Divergence, Playback, Recording, Step};
pub use rig::{Headless, Rig, RigError};
pub use scenario::{Scenario, Transcript};
pub use simulate::{
    BoonRecord, BossFight, BotRun, Ending, RaidFault, Simulation, SimulationError, Summary,
};
pub use sweep::{missing_rooms, sweep, FloorSweep, Measure, Sample, Subject, MAX_SWEEP_SEEDS};
