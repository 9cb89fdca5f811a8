//! A raid without a window, driven by Rust or by a scenario file.

mod rig;
mod scenario;

pub use rig::{Headless, Rig, RigError};
pub use scenario::{Moment, Scenario, Transcript};
