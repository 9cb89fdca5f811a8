//! One machine's copy of a network raid, with a bot for each seat.

use crate::simulate::summary::{BotRun, EventCounts};
use crate::simulate::{RaidFault, Simulation, SimulationError};
use session::lan::{Guest, SeatIntents};
use session::{bot::Bot, replay::Recording};
use shadow_raiders::{lab::Rig, Intent, RaidSetup, Raider, Seat};
use std::path::Path;

pub(super) struct LanRaid<'a> {
    simulation: &'a Simulation,
    pub rig: Rig,
    bots: Vec<Bot>,
    watch: EventCounts,
    recording: Recording,
}

impl<'a> LanRaid<'a> {
    pub fn new(simulation: &'a Simulation, setup: RaidSetup) -> Result<Self, SimulationError> {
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
    pub fn tick(&mut self, orders: SeatIntents) -> Result<Vec<Intent>, SimulationError> {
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
        let events = events.map_err(|fault| SimulationError::Raid {
            floor,
            seed,
            fault: RaidFault::Rig(fault),
        })?;
        self.watch.count_events(&self.rig.raid(), &events);
        self.recording.record_result(&self.rig.raid());
        Ok(intents)
    }

    /// Computes the bot's intent from its raider's predicted position, which is what a human guest sees.
    pub fn intent_ahead(&mut self, seat: Seat, guest: &Guest) -> Option<Intent> {
        let mut raider = self.rig.raid().seen_by(seat)?.viewer_after(guest.pending());
        let id = raider.body.id;
        std::mem::swap(self.rig.script_mut::<Raider>(id)?, &mut raider);
        let intent = self.bots[seat as usize].intent(&self.rig.raid());
        *self.rig.script_mut(id)? = raider;
        Some(intent)
    }

    /// `None` until the raid has ended or is stuck.
    pub fn run_of(&self, seat: Seat, is_first: bool) -> Option<BotRun> {
        let raid = self.rig.raid().seen_by(seat)?;
        let report = self.simulation.ending(&raid)?;
        let recording = (is_first && self.simulation.records).then(|| self.recording.clone());
        let power = raid.setup().kit_of(seat).loadout.power(raid.assets());
        Some(BotRun {
            power,
            ..BotRun::of(&raid, &report, self.watch.clone(), recording)
        })
    }

    /// Saves the recording. Returns `what`, followed by the file's path or the error.
    pub fn save_desync(&self, what: impl std::fmt::Display, seat: Seat, folder: &Path) -> String {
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
