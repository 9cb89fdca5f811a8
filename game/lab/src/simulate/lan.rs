//! The bot as a player on the local network: a host that raids as fast as its guests can follow, or a guest.

use super::summary::{BotRun, EventCounts};
use super::{RaidFault, Simulation, SimulationError};
use base::FloorNumber;
use session::lan::{Disconnect, Guest, GuestEvent, Host, HostEvent, Member, SeatIntents};
use session::{bot::Bot, profile::Name, replay::Recording};
use shadow_raiders::{lab::Rig, Intent, Kit, RaidSetup, Raider, Seat};
use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a host that has finished waits for its guests to catch up and leave.
const LINGER: Duration = Duration::from_secs(10);

/// Measures the time between network polls. `rest` sleeps for a small part of a round trip.
struct PollTimer(Instant);

impl PollTimer {
    fn sleep(round_trip: Duration) {
        std::thread::sleep(
            (round_trip / 12).clamp(Duration::from_micros(50), Duration::from_millis(16)),
        );
    }

    fn elapsed(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.0, Instant::now());
        self.0 - before
    }
}

/// One machine's copy of a network raid.
struct LanRaid<'a> {
    simulation: &'a Simulation,
    rig: Rig,
    bots: Vec<Bot>,
    watch: EventCounts,
    recording: Recording,
}

impl<'a> LanRaid<'a> {
    fn new(simulation: &'a Simulation, setup: RaidSetup) -> Result<Self, SimulationError> {
        let (floor, seed) = (setup.warren.floor, setup.warren.seed);
        let bots = setup
            .party()
            .map(|(seat, _)| simulation.bot_in(seat, &setup))
            .collect();
        let recording = Recording::start(&simulation.assets, &setup);
        let rig = Rig::new(&simulation.project, simulation.assets.clone(), setup);
        let rig = rig.map_err(|fault| SimulationError::Raid {
            floor,
            seed,
            fault: fault.into(),
        })?;
        Ok(Self {
            simulation,
            rig,
            bots,
            watch: EventCounts::default(),
            recording,
        })
    }

    /// Returns the intents that the tick was given.
    fn tick(&mut self, orders: SeatIntents) -> Result<Vec<Intent>, SimulationError> {
        let raid = self.rig.raid();
        let (floor, seed) = (raid.warren().floor, raid.warren().seed);
        let intents = Vec::from_iter(
            orders
                .iter()
                .zip(&mut self.bots)
                .map(|(order, bot)| order.unwrap_or_else(|| bot.intent(&raid))),
        );
        for (seat, &intent) in Seat::ALL.into_iter().zip(&intents) {
            self.recording.record_intent(seat, intent);
            self.rig.set_intent_of(seat, intent);
        }
        let events = self.rig.tick_rules(intents[0]);
        self.watch
            .count_events(&events.map_err(|fault| SimulationError::Raid {
                floor,
                seed,
                fault: RaidFault::Rig(fault),
            })?);
        self.recording.record_result(&self.rig.raid());
        Ok(intents)
    }

    /// Computes the bot's intent from its raider's predicted position, which is what a human guest sees.
    fn intent_ahead(&mut self, seat: Seat, guest: &Guest) -> Option<Intent> {
        let mut raider = self.rig.raid().seen_by(seat)?.viewer_after(guest.pending());
        let id = raider.body.id;
        std::mem::swap(self.rig.script_mut::<Raider>(id)?, &mut raider);
        let intent = self.bots[seat as usize].intent(&self.rig.raid());
        *self.rig.script_mut(id)? = raider;
        Some(intent)
    }

    /// `None` until the raid has ended or is stuck.
    fn run_of(&self, seat: Seat, is_first: bool) -> Option<BotRun> {
        let raid = self.rig.raid().seen_by(seat)?;
        let report = self.simulation.ending(&raid)?;
        let recording = (is_first && self.simulation.records).then(|| self.recording.clone());
        let power = raid.setup().kit_of(seat).loadout.power(raid.assets());
        Some(BotRun {
            power,
            ..BotRun::of(&raid, &report, self.watch, recording)
        })
    }

    /// Saves the recording. Returns `what`, followed by the file's path or the error.
    fn save_desync(&self, what: impl std::fmt::Display, seat: Seat, folder: &Path) -> String {
        let warren = &self.recording.setup().warren;
        let file = folder.join(format!(
            "drift_{}_{}_seat{}.replay",
            warren.floor,
            warren.seed,
            seat as usize + 1
        ));
        // If this fails, saving fails too and reports the cause.
        let _ = std::fs::create_dir_all(folder);
        match self.recording.save(&file) {
            Ok(()) => format!("{what} Its recording is {}.", file.display()),
            Err(problem) => format!("{what} {problem}"),
        }
    }
}

impl Simulation {
    /// Listens on `at` until each ally's seat has a guest, then raids a floor. A bot replaces a guest who drops out.
    /// `say` receives the port and all events. The recording of a raid that diverges is saved in the folder `replay_dir`.
    pub fn host(
        &self,
        floor: FloorNumber,
        at: SocketAddr,
        replay_dir: &Path,
        say: impl Fn(String),
    ) -> Result<Vec<BotRun>, SimulationError> {
        let mut host = Host::open(at, &self.assets)
            .map_err(|why| SimulationError::Network(why.to_string()))?;
        host.most_guests = self.allies as usize;
        say(format!("Hosting on port {}", host.bound().port()));
        let mut pulse = PollTimer(Instant::now());
        let mut exchange = |host: &mut Host, table: Option<&LanRaid>| {
            host.flush();
            PollTimer::sleep(if table.is_some() {
                host.round_trip()
            } else {
                Duration::MAX
            });
            for news in host.poll(pulse.elapsed()) {
                say(match (&news, table) {
                    (HostEvent::Drifted(..), Some(table)) => {
                        table.save_desync(news, Seat::Host, replay_dir)
                    }
                    _ => news.to_string(),
                });
            }
        };
        while host.guests() < host.most_guests {
            exchange(&mut host, None);
        }
        let mut runs = Vec::new();
        for index in 0..self.runs {
            host.locals = vec![Member::BOT; 1 + host.most_guests - host.guests()];
            let mut setup =
                self.set_up(floor, self.nth_seed(index), host.locals.len() as u32 - 1)?;
            let seating = host.add_guests(&mut setup);
            host.start_raid(&setup, seating);
            let mut table = LanRaid::new(self, setup)?;
            runs.push(loop {
                while !host.is_ready() || host.is_ahead() {
                    exchange(&mut host, Some(&table));
                }
                let mut orders = SeatIntents::default();
                host.take_intents(&mut orders);
                let intents = table.tick(orders)?;
                host.send_turn(&intents, &table.rig.raid());
                if let Some(run) = table.run_of(Seat::Host, index == 0) {
                    break run;
                }
            });
            host.end_raid();
        }
        host.send_farewell();
        let since = Instant::now();
        while host.guests() > 0 && since.elapsed() < LINGER {
            exchange(&mut host, None);
        }
        Ok(runs)
    }

    /// Joins the host at `at` and plays all its raids. The recording of a raid that diverges is saved in `replay_dir`.
    pub fn join(&self, at: SocketAddr, replay_dir: &Path) -> Result<Vec<BotRun>, SimulationError> {
        let kit = Kit::new(self.loadout.clone(), self.assets.config.campaign.min_salves);
        let mut guest = Guest::join(at, &self.assets, Name::new("The bot"), kit)
            .map_err(|why| SimulationError::Network(why.to_string()))?;
        let (mut runs, mut pulse, mut visit) = (Vec::new(), PollTimer(Instant::now()), None);
        loop {
            guest.poll(pulse.elapsed());
            while let Some(cue) = guest.take_event() {
                match cue {
                    GuestEvent::Begin(summons) => {
                        visit = Some((LanRaid::new(self, summons.setup.clone())?, summons.seat));
                        guest.send_ready(&summons);
                    }
                    GuestEvent::Over => visit = None,
                    GuestEvent::Parted(Disconnect::Farewell) => return Ok(runs),
                    // A host that runs in a window sends no `Farewell`; it just closes the connection.
                    GuestEvent::Parted(Disconnect::HostGone)
                        if visit.is_none() && !runs.is_empty() =>
                    {
                        return Ok(runs)
                    }
                    GuestEvent::Parted(why) => {
                        return Err(SimulationError::Network(why.to_string()))
                    }
                }
            }
            while let Some(((table, seat), orders)) =
                visit.as_mut().and_then(|it| Some((it, guest.take_turn()?)))
            {
                table.tick(orders)?;
                guest.check(&table.rig.raid()).map_err(|drift| {
                    SimulationError::Network(table.save_desync(drift, *seat, replay_dir))
                })?;
                if let Some(run) = table.run_of(*seat, runs.is_empty()) {
                    runs.push(run);
                    guest.leave_raid();
                    visit = None;
                } else if let Some(intent) = table.intent_ahead(*seat, &guest) {
                    guest.send_intent(intent);
                }
            }
            guest.flush();
            PollTimer::sleep(if visit.is_some() {
                guest.round_trip()
            } else {
                Duration::MAX
            });
        }
    }
}
