//! The bot as a guest.

use super::{raid::LanRaid, step::Step};
use crate::simulate::{summary::BotRun, Simulation, SimulationError};
use session::invitation::Invitation;
use session::lan::{play_on_alone, Disconnect, Guest, GuestEvent, RaidInvite, Ticket};
use session::profile::{GuestResult, Name, Profile, Store};
use shadow_raiders::Kit;
use std::path::{Path, PathBuf};
use std::time::Duration;

const NAME: &str = "The bot";

pub struct BotGuest<'a> {
    /// The raids that it played to their end.
    pub runs: Vec<BotRun>,
    /// The results that it has taken in, with those of raids that ended while it was away.
    pub results: Vec<GuestResult>,
    guest: Guest,
    simulation: &'a Simulation,
    save: Option<(Store, Profile)>,
    replay_dir: PathBuf,
    raid: Option<(LanRaid<'a>, Box<RaidInvite>)>,
    /// It has lost the host in mid-raid, and has had neither a snapshot nor a result since.
    is_stranded: bool,
}

fn kit(simulation: &Simulation, save: &Option<(Store, Profile)>) -> Kit {
    let assets = &simulation.assets;
    match save {
        Some((_, profile)) => Kit::new(profile.loadout().clone(), profile.salves(assets)),
        None => Kit::new(
            simulation.loadout.clone(),
            assets.config.campaign.min_salves,
        ),
    }
}

impl<'a> BotGuest<'a> {
    pub fn join(
        simulation: &'a Simulation,
        invitation: Invitation,
        save: Option<(Store, Profile)>,
        replay_dir: &Path,
    ) -> Result<Self, SimulationError> {
        let pass = (save.as_ref()).and_then(|it| it.1.visits.pass_for(invitation.host.key));
        let (ticket, player) = (
            Ticket::Invitation(invitation),
            (Name::new(NAME), kit(simulation, &save)),
        );
        let guest = Guest::join(
            ticket,
            pass,
            &simulation.project,
            &simulation.assets,
            player,
        );
        Ok(Self {
            guest: guest.map_err(|why| SimulationError::Network(why.to_string()))?,
            runs: Vec::new(),
            results: Vec::new(),
            simulation,
            save,
            replay_dir: replay_dir.to_owned(),
            raid: None,
            is_stranded: false,
        })
    }

    /// The tick that its copy of the raid under way has reached.
    pub fn ticks(&self) -> Option<u32> {
        Some(self.raid.as_ref()?.0.rig.raid().ticks())
    }

    /// Polls the network, and plays the turns that have arrived. `say` receives notes for the user.
    pub fn step(
        &mut self,
        elapsed: Duration,
        say: impl Fn(String),
    ) -> Result<Step, SimulationError> {
        self.guest.poll(elapsed);
        self.play()?;
        while let Some(event) = self.guest.take_event() {
            if self.handle(event, &say)? == Step::Finished {
                return Ok(Step::Finished);
            }
            self.play()?;
        }
        self.guest.flush();
        Ok(Step::Waiting(
            self.raid
                .as_ref()
                .map_or(Duration::MAX, |_| self.guest.round_trip()),
        ))
    }

    fn handle(&mut self, event: GuestEvent, say: impl Fn(String)) -> Result<Step, SimulationError> {
        match event {
            GuestEvent::Joined(pass) => self.change_profile(|it| it.visits.keep_pass(pass))?,
            GuestEvent::Begin(invite) => {
                if invite.setup.is_suspended() {
                    say(format!("Rejoined at tick {}.", invite.setup.saved_ticks()));
                }
                let raid = LanRaid::new(self.simulation, invite.setup.clone())?;
                self.guest.enter_raid(&invite);
                self.guest.send_ready();
                (self.raid, self.is_stranded) = (Some((raid, invite)), false);
            }
            GuestEvent::Result(result) => {
                let raid = result.raid;
                if self.bank(*result)? {
                    say("A raid ended while this guest was away.".into());
                }
                self.guest.confirm(raid);
            }
            GuestEvent::Over => self.raid = None,
            GuestEvent::Lost(pending) => {
                let last = self.raid.take();
                self.is_stranded |= last.is_some();
                let result = last.and_then(|(raid, invite)| {
                    let view = raid.rig.raid().seen_by(invite.seat)?;
                    play_on_alone(invite.raid, &view, &pending, &self.simulation.project)
                });
                result.map(|it| self.bank(it)).transpose()?;
            }
            GuestEvent::Parted(Disconnect::Farewell) => return Ok(Step::Finished),
            // A host that runs in a window sends no farewell.
            GuestEvent::Parted(Disconnect::Closed | Disconnect::HostGone)
                if self.raid.is_none() && !self.is_stranded && !self.results.is_empty() =>
            {
                return Ok(Step::Finished)
            }
            GuestEvent::Parted(why) => return Err(SimulationError::Network(why.to_string())),
        }
        Ok(Step::Busy)
    }

    fn play(&mut self) -> Result<(), SimulationError> {
        while let Some(((raid, invite), intents)) = self
            .raid
            .as_mut()
            .and_then(|it| Some((it, self.guest.take_turn()?)))
        {
            raid.tick(intents)?;
            self.guest.check(&raid.rig.raid()).map_err(|desync| {
                SimulationError::Network(raid.save_desync(desync, invite.seat, &self.replay_dir))
            })?;
            if let Some(run) = raid.run_of(invite.seat, self.runs.is_empty()) {
                let view = raid.rig.raid().seen_by(invite.seat);
                let result = view.and_then(|it| GuestResult::of(invite.raid, &it));
                self.runs.push(run);
                self.guest.step_out();
                self.raid = None;
                result.map(|it| self.bank(it)).transpose()?;
            } else if let Some(intent) = raid.intent_ahead(invite.seat, &self.guest) {
                self.guest.send_intent(intent);
            }
        }
        Ok(())
    }

    /// Returns whether the result is new.
    fn bank(&mut self, mut result: GuestResult) -> Result<bool, SimulationError> {
        let assets = &self.simulation.assets;
        let mut is_new = self.results.iter().all(|it| it.raid != result.raid);
        self.change_profile(|it| is_new = it.bank_guest_raid(assets, &mut result).is_some())?;
        self.guest
            .set_player(Name::new(NAME), kit(self.simulation, &self.save));
        self.results.extend(is_new.then_some(result));
        self.is_stranded = false;
        Ok(is_new)
    }

    fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) -> Result<(), SimulationError> {
        if let Some((store, profile)) = &mut self.save {
            change(profile);
            store.save(profile)?;
        }
        Ok(())
    }
}
