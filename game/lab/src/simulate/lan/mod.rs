//! The bot as a player on a network: a host that raids as fast as its guests can follow, or a guest.
//!
//! [`BotHost`] and [`BotGuest`] move a step at a time, so a test can run a whole party on one thread.

mod guest;
mod host;
mod raid;
mod step;

pub use guest::BotGuest;
pub use host::BotHost;
pub use step::Step;

use super::{summary::BotRun, Simulation, SimulationError};
use base::FloorNumber;
use session::invitation::Invitation;
use session::profile::{Profile, Store};
use std::time::{Duration, Instant};
use std::{net::SocketAddr, path::Path};

/// Ticks that a host plays between two looks at the network.
const TICKS_PER_STEP: u32 = 16;

/// Steps in real time until it has finished. A wait is a small part of a round trip.
fn run(
    mut step: impl FnMut(Duration) -> Result<Step, SimulationError>,
) -> Result<(), SimulationError> {
    let mut last = Instant::now();
    loop {
        let before = std::mem::replace(&mut last, Instant::now());
        match step(last - before)? {
            Step::Busy => {}
            Step::Waiting(round_trip) => std::thread::sleep(
                (round_trip / 12).clamp(Duration::from_micros(50), Duration::from_millis(10)),
            ),
            Step::Finished => return Ok(()),
        }
    }
}

impl Simulation {
    /// Listens on `at` until each ally's seat has a guest, then raids a floor. A bot keeps the seat of a guest who drops out.
    /// `say` receives the invitation and all events. The recording of a raid that diverges is saved in `replay_dir`.
    pub fn host(
        &self,
        floor: FloorNumber,
        at: SocketAddr,
        replay_dir: &Path,
        say: impl Fn(String),
    ) -> Result<Vec<BotRun>, SimulationError> {
        let mut bot = BotHost::open(self, floor, at, replay_dir)?;
        (bot.host.port().iter()).for_each(|port| say(format!("Hosting on port {port}")));
        say(format!("Invitation: {}", bot.host.invitation()));
        run(|elapsed| bot.step(elapsed, TICKS_PER_STEP, &say))?;
        Ok(bot.runs)
    }

    /// Plays all of a host's raids. With a `save`, it wears that profile's gear and banks there.
    pub fn join(
        &self,
        invitation: Invitation,
        save: Option<(Store, Profile)>,
        replay_dir: &Path,
        say: impl Fn(String),
    ) -> Result<Vec<BotRun>, SimulationError> {
        let mut bot = BotGuest::join(self, invitation, save, replay_dir)?;
        run(|elapsed| bot.step(elapsed, &say))?;
        Ok(bot.runs)
    }
}
