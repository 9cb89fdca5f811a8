//! The game without a window: tools that generate, play and measure it.

mod distribution;
mod picture;
mod progress;
mod rig;
mod scenario;
mod sweep;

pub use distribution::Distribution;
pub use picture::picture;
pub use progress::Progress;
pub use rig::{Headless, Rig, RigError};
pub use scenario::{Scenario, Transcript};
pub use sweep::{sweep, FloorSweep, Measure, Sample, Subject, MAX_SWEEP_SEEDS};
