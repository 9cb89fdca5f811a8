//! The life of a raid: starting it, ticking it, saving it, and banking it at its end.

use super::active_raid::{ActiveRaid, Ticked};
use super::driver::Plan;
use super::recordings::Shelf;
use super::{CampTab, Game, LaunchError, Practice, Screen};
use crate::assets::FloorNumber;
use crate::chance::Seed;
use crate::lab::Recording;
use crate::lan::{Orders, Summons};
use crate::party::{Friend, Hands, Link};
use crate::profile::{Banked, RaidMode, RaidReport, RaidSetup};
use crate::raid::{Happening, Seat, TICKS_PER_SECOND};
use crate::text::{say, Phrase};
use crate::ui::Ending;
use fyrox::engine::Engine;
use std::path::PathBuf;

const AUTOSAVE_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// Where a raid comes from, which is also how to play it again.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    /// The suspended raid if there is one, else a new one on this floor.
    Campaign(FloorNumber),
    /// Practice with the profile's gear and fort.
    Camp(FloorNumber, Seed),
    CommandLine(Practice),
    Replay(PathBuf),
    /// A host's raid.
    Visit(Box<Summons>),
}

impl Game {
    /// On an error, the profile and the screen stay as they were.
    pub(super) fn start(&mut self, engine: &mut Engine, origin: Origin) -> Result<(), LaunchError> {
        let (assets, mut profile) = (&self.tuning.assets, self.saves.profile.clone());
        let mut scene = self.project.raid_scene();
        let mut seating = Default::default();
        let mut gather = |mut setup: RaidSetup, allies: u32| {
            let guests = self.party.host().map_or(0, |it| it.guests());
            self.party
                .bring_along(&mut setup, (allies as usize).saturating_sub(guests), assets);
            let seats_here = setup.party().count();
            self.party
                .host()
                .into_iter()
                .for_each(|it| seating = it.enlist(&mut setup));
            (setup, seats_here)
        };
        let (plan, seats_here) = match &origin {
            Origin::Campaign(floor) => {
                let (setup, seats_here) = match profile.suspended() {
                    Some(suspended) => (suspended.clone(), suspended.party().count()),
                    None => gather(profile.start_raid(assets, *floor, None)?, 0),
                };
                profile.take_up(setup.clone());
                (Plan::Play(setup), seats_here)
            }
            Origin::Camp(floor, seed) => {
                let (setup, seats_here) =
                    gather(profile.practice_raid(assets, *floor, Some(*seed))?, 0);
                (Plan::Play(setup), seats_here)
            }
            Origin::CommandLine(practice) => {
                let setup;
                (setup, scene) = practice.set_up(&self.project, assets)?;
                let (setup, seats_here) = gather(setup, practice.allies);
                let plan = if practice.is_autoplay {
                    Plan::Autoplay
                } else {
                    Plan::Play
                };
                (plan(setup), seats_here)
            }
            Origin::Replay(file) => (Plan::Replay(Recording::load(file)?.into()), 1),
            Origin::Visit(summons) => {
                if summons.setup.mode == RaidMode::Sandbox {
                    scene = self.project.sandbox_scene();
                }
                (Plan::Visit(summons.setup.clone(), summons.seat), 1)
            }
        };
        let mut active = ActiveRaid::begin(engine, &self.project, &scene, &self.art, assets, plan)?;
        self.put_away(engine);
        while 1 + self.party.friends.len() < seats_here {
            self.party.friends.push(Friend::new(Hands::StandIn));
        }
        active.is_shared = match (&mut self.party.link, &origin) {
            (Link::Hosting { host, .. }, _) => active
                .raid(&engine.scenes)
                .is_some_and(|it| host.muster(it.setup(), seating)),
            (Link::Visiting(guest), Origin::Visit(summons)) => {
                guest.answer(summons);
                true
            }
            _ => false,
        };
        if let Origin::Campaign(_) = origin {
            self.saves.profile = profile;
            self.saves.save_profile(&mut self.menus);
        }
        let are_guests_left =
            !active.is_shared && self.party.host().is_some_and(|it| it.guests() > 0);
        (self.active_raid, self.origin, self.menus.ending) = (Some(active), Some(origin), None);
        self.drop_presses();
        self.call_the_roll();
        self.menus.jump(Screen::Raid);
        if are_guests_left {
            self.menus.say(say!("hosting-guests-wait"));
        }
        Ok(())
    }

    /// Returns whether it did, having said why not.
    pub(super) fn try_to_start(&mut self, engine: &mut Engine, origin: Origin) -> bool {
        let Err(error) = self.start(engine, origin) else {
            return true;
        };
        let lines = match error {
            LaunchError::Refused(refusal) => vec![refusal.phrase()],
            other => other.to_string().lines().map(Phrase::verbatim).collect(),
        };
        self.menus.alert(say!("raid-cannot-start"), lines);
        false
    }

    pub(super) fn tick(&mut self, engine: &mut Engine, orders: Orders) {
        let Some(active) = &mut self.active_raid else {
            return;
        };
        let Some(Ticked {
            intents,
            events,
            divergence,
        }) = active.tick(engine, orders)
        else {
            return self.menus.say(say!("replay-ended"));
        };
        let Some(raid) = active.raid(&engine.scenes) else {
            return;
        };
        self.party
            .host()
            .into_iter()
            .for_each(|it| it.send_turn(&intents, &raid));
        if let Some(Err(drift)) = self.party.guest().map(|it| it.check(&raid)) {
            return self.stop_on_fault(engine, drift.phrase());
        }
        self.mixer.listen_as(&raid, &events);
        if active.is_played() {
            let settings = &mut self.saves.settings;
            let seen = match raid.setup().mode {
                RaidMode::Campaign => &mut settings.hints_seen,
                _ => {
                    self.practice_hints.extend(&settings.hints_seen);
                    &mut self.practice_hints
                }
            };
            active.feed.teach(&raid, seen);
        }
        if let Some(divergence) = divergence {
            self.menus
                .alert(say!("replay-drifted"), vec![divergence.phrase()]);
        }
        let has_bought =
            |it: &Happening| matches!(it, Happening::Built { .. } | Happening::PartPaid { .. });
        if let Some(fault) = raid.fault() {
            self.stop_on_fault(engine, Phrase::verbatim(fault));
        } else if let Some(report) = raid.report() {
            self.conclude(self.pool(report, &raid));
        } else if raid.ticks() % AUTOSAVE_TICKS == 0 || events.iter().any(|it| has_bought(&it.what))
        {
            self.autosave(engine);
        }
        self.present_offer(engine);
    }

    /// Notes where a campaign raid stands, with its fort.
    pub(super) fn autosave(&mut self, engine: &Engine) {
        self.saves.save_settings(&mut self.menus);
        let active = self
            .active_raid
            .as_ref()
            .filter(|it| it.is_played() && it.seat == Seat::Host);
        let raid = active
            .and_then(|it| it.raid(&engine.scenes))
            .filter(|raid| {
                raid.setup().mode == RaidMode::Campaign
                    && raid.report().is_none()
                    && raid.fault().is_none()
            });
        if let Some(raid) = raid {
            match self.saves.profile.suspend(raid.suspend()) {
                Ok(()) => drop(self.saves.save_profile(&mut self.menus)),
                Err(misfit) => self
                    .menus
                    .say(say!("save-misfit", cause = Phrase::verbatim(misfit))),
            }
        }
    }

    /// Fits the campaign to assets that have just changed.
    pub(super) fn refit_campaign(&mut self, engine: &mut Engine) {
        // The save must hold the running raid's buildings before their slots move.
        self.autosave(engine);
        let number = |game: &Self| game.saves.profile.suspended().map(|it| it.warren.floor);
        let before = number(self);
        self.saves.refit(&self.tuning.assets, &mut self.menus);
        // A running raid cannot change its number, so the player continues it from the save.
        let is_running =
            self.active_raid.is_some() && matches!(self.origin, Some(Origin::Campaign(_)));
        if is_running && number(self) != before {
            self.go_home(engine, Screen::Title);
        }
    }

    /// Saves the raid on screen, keeps its recording and takes it down.
    pub(super) fn put_away(&mut self, engine: &mut Engine) {
        self.autosave(engine);
        self.keep_recording(Shelf::Unlisted);
        self.stop_sharing();
        if let Some(active) = self.active_raid.take() {
            active.end(&mut engine.scenes);
        }
    }

    pub(super) fn go_home(&mut self, engine: &mut Engine, screen: Screen) {
        self.put_away(engine);
        self.party.friends.retain(|it| it.hands != Hands::StandIn);
        self.mention_last_crash();
        self.saves
            .open_profile(&self.tuning.assets, &mut self.menus);
        self.menus.jump(screen);
    }

    /// Gives up the raid on screen or, at camp, the suspended one.
    pub(super) fn abandon(&mut self, engine: &Engine) {
        if let Some(raid) = self.raid(engine) {
            return self.conclude(raid.abandon());
        }
        if let Some(report) = self.saves.profile.abandon(&self.tuning.assets) {
            self.origin = Some(Origin::Campaign(report.floor));
            self.saves.save_profile(&mut self.menus);
            self.show_result(report, Banked::default());
        }
    }

    fn conclude(&mut self, report: RaidReport) {
        self.stop_sharing();
        let recording = self.keep_recording(match (&self.origin, report.mode) {
            (Some(Origin::Campaign(_) | Origin::Visit(_)), RaidMode::Campaign) => Shelf::Campaign,
            (Some(Origin::Camp(..) | Origin::Visit(_)), RaidMode::Practice) => Shelf::Practice,
            _ => Shelf::Unlisted,
        });
        let (assets, profile) = (&self.tuning.assets, &mut self.saves.profile);
        let banked = match &self.origin {
            Some(Origin::Campaign(_) | Origin::Camp(..)) => Some(profile.bank(assets, &report)),
            Some(Origin::Visit(it)) if report.mode != RaidMode::Sandbox => {
                Some(profile.bank_visit(assets, &report, &it.setup, it.seat))
            }
            _ => None,
        };
        if banked.is_some() {
            if let Some(name) = recording {
                self.saves.profile.note_recording(&name);
            }
            self.saves.save_profile(&mut self.menus);
        }
        self.show_result(report, banked.unwrap_or_default());
    }

    fn show_result(&mut self, report: RaidReport, banked: Banked) {
        if banked.unlocked.is_some() {
            self.menus.floor = None;
        }
        self.menus.grown.extend(banked.milestones.iter().cloned());
        let is_replay = matches!(self.origin, Some(Origin::Replay(_)));
        self.menus.ending = Some(Ending {
            report,
            banked,
            is_replay,
        });
        self.menus.interrupt();
        self.menus.jump(Screen::Result);
    }

    /// A script has failed, or a guest's raid has drifted. The profile keeps the last autosave.
    fn stop_on_fault(&mut self, engine: &mut Engine, fault: Phrase) {
        let file = self
            .keep_recording(Shelf::Unlisted)
            .map(|name| self.recordings.path(&name));
        let kept = file.map(|file| say!("raid-recording", file = file.display()));
        self.menus.alert(
            say!("raid-stopped"),
            [fault].into_iter().chain(kept).collect(),
        );
        self.go_home(
            engine,
            if self.party.is_visiting() {
                Screen::Camp(CampTab::Party)
            } else {
                Screen::Title
            },
        );
    }

    /// Returns the name of its file.
    fn keep_recording(&mut self, shelf: Shelf) -> Option<String> {
        let recording = self.active_raid.as_mut()?.take_recording()?;
        let kept = self.recordings.keep(&recording, shelf);
        kept.map_err(|problem| self.menus.say(Phrase::verbatim(problem)))
            .ok()
    }
}
