//! The bot as a host.

use super::{raid::LanRaid, step::Step};
use crate::simulate::{summary::BotRun, Simulation, SimulationError};
use base::FloorNumber;
use session::lan::{Host, HostEvent, Member, SeatIntents};
use shadow_raiders::Seat;
use std::path::{Path, PathBuf};
use std::{net::SocketAddr, time::Duration};

/// How long a host that has finished waits for its guests to fetch their results and leave.
const LINGER: Duration = Duration::from_secs(10);

enum Stage<'a> {
    Gathering,
    Raiding(Box<LanRaid<'a>>),
    Lingering(Duration),
}

pub struct BotHost<'a> {
    pub host: Host,
    pub runs: Vec<BotRun>,
    simulation: &'a Simulation,
    floor: FloorNumber,
    replay_dir: PathBuf,
    stage: Stage<'a>,
}

impl<'a> BotHost<'a> {
    pub fn open(
        simulation: &'a Simulation,
        floor: FloorNumber,
        at: SocketAddr,
        replay_dir: &Path,
    ) -> Result<Self, SimulationError> {
        let mut host = Host::open(
            at,
            simulation.relay.as_ref(),
            &simulation.project,
            &simulation.assets,
        )
        .map_err(|why| SimulationError::Network(why.to_string()))?;
        (host.most_guests, host.lends_seats) = (simulation.allies as usize, true);
        Ok(Self {
            host,
            runs: Vec::new(),
            simulation,
            floor,
            replay_dir: replay_dir.to_owned(),
            stage: Stage::Gathering,
        })
    }

    /// Polls the network, and plays up to `ticks` ticks. `say` receives the events.
    pub fn step(
        &mut self,
        elapsed: Duration,
        ticks: u32,
        say: impl Fn(String),
    ) -> Result<Step, SimulationError> {
        for event in self.host.poll(elapsed) {
            say(match (&event, &self.stage) {
                (HostEvent::Drifted(..), Stage::Raiding(raid)) => {
                    raid.save_desync(event, Seat::Host, &self.replay_dir)
                }
                _ => event.to_string(),
            });
        }
        let step = match &mut self.stage {
            Stage::Gathering if self.host.guests() < self.host.most_guests => {
                Step::Waiting(Duration::MAX)
            }
            Stage::Gathering => self.start_next()?,
            Stage::Raiding(_) => self.play(ticks)?,
            Stage::Lingering(since) if *since > LINGER || self.host.is_deserted() => Step::Finished,
            Stage::Lingering(since) => {
                *since += elapsed;
                Step::Waiting(Duration::MAX)
            }
        };
        self.host.flush();
        Ok(step)
    }

    fn start_next(&mut self) -> Result<Step, SimulationError> {
        let (simulation, host, index) = (self.simulation, &mut self.host, self.runs.len() as u32);
        host.end_raid();
        if index == simulation.runs {
            host.send_farewell();
            self.stage = Stage::Lingering(Duration::ZERO);
            return Ok(Step::Busy);
        }
        let bots = host.most_guests - host.guests();
        host.locals = vec![Member::BOT; 1 + bots];
        let mut setup = simulation.set_up(self.floor, simulation.nth_seed(index), bots as u32)?;
        let seating = host.add_guests(&mut setup);
        host.start_raid(&setup, seating);
        host.flush();
        self.stage = Stage::Raiding(LanRaid::new(simulation, setup)?.into());
        Ok(Step::Busy)
    }

    fn play(&mut self, ticks: u32) -> Result<Step, SimulationError> {
        for _ in 0..ticks {
            let Stage::Raiding(raid) = &mut self.stage else {
                break;
            };
            if self.host.is_ahead() {
                return Ok(Step::Waiting(self.host.round_trip()));
            }
            let mut given = SeatIntents::default();
            self.host.take_intents(&mut given);
            let intents = raid.tick(given)?;
            self.host.send_turn(&intents, &raid.rig.raid());
            if let Some(run) = raid.run_of(Seat::Host, self.runs.is_empty()) {
                self.runs.push(run);
                return self.start_next();
            }
        }
        Ok(Step::Busy)
    }
}
