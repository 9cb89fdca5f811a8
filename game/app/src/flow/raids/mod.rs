//! The raid on screen: ticking it, saving it and closing it. `start.rs` begins one, and `finish.rs` banks it.

mod finish;
mod start;

use super::active_raid::{ActiveRaid, TickResult};
use super::{crash, launch::Practice, recordings::Category, seats, shared::Shared};
use crate::ui::ScreenId;
use assets::{say, text::Phrase, MilestoneId};
use base::{chance::Seed, FloorNumber};
use fyrox::scene::SceneContainer;
use session::lan::{Guest, Host, RaidInvite, SeatIntents};
use session::profile::{Daily, GuestResult, Hint, Level};
use session::{party::Controller, replay::Divergence, replay::Recording};
use shadow_raiders::{EventKind, Raid, RaidMode, RaidSetup, Seat, TICKS_PER_SECOND};
use std::collections::BTreeSet;
use std::path::PathBuf;

const AUTOSAVE_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// How a raid was started. This is enough to start it again.
#[derive(Clone)]
pub(super) enum Origin {
    /// The suspended raid if there is one, else a new one on this floor.
    Campaign(FloorNumber),
    /// Practice with the profile's gear and fort.
    Camp(FloorNumber, Seed),
    Tutorial,
    CommandLine(Practice),
    Replay(PathBuf),
    /// A raid from the daily board.
    Watch(Box<Recording>),
    /// That day's raid, alone and with the same kit as everyone.
    Daily(Daily),
    /// Practice that goes on from a moment of a replay.
    TakenOver(Box<RaidSetup>),
    /// A host's raid, joined as a guest.
    Visit(Box<RaidInvite>),
}

#[derive(Default)]
pub(super) struct Raids {
    /// The raid on screen. It stays visible behind the result screen.
    pub active: Option<ActiveRaid>,
    /// How the last raid was started, for Raid Again.
    pub origin: Option<Origin>,
    /// Hints shown in practice raids. They are not saved, so the campaign shows them again.
    pub practice_hints: BTreeSet<Hint>,
    /// Milestones that were reached but not yet shown to the player.
    pub unseen_milestones: Vec<MilestoneId>,
}

impl Raids {
    pub fn raid<'a>(&self, scenes: &'a SceneContainer) -> Option<Raid<'a>> {
        Some(*self.active.as_ref()?.raid(scenes)?)
    }

    /// The first local player's seat.
    pub fn own_seat(&self) -> Seat {
        self.active.as_ref().map_or(Seat::Host, |it| it.seat)
    }

    pub fn is_shared(&self) -> bool {
        self.active.as_ref().is_some_and(|it| it.is_shared)
    }

    /// The map pauses only a solo raid. Nothing pauses a networked raid.
    pub fn is_running(&self, scenes: &SceneContainer, shared: &Shared) -> bool {
        let is_solo = || (self.raid(scenes)).is_some_and(|it| it.setup().allies.is_empty());
        let screens = &shared.screens;
        self.is_shared() || screens.is_playing() && !(screens.id() == ScreenId::Map && is_solo())
    }

    /// Game seconds per real second. The game speed assist lowers it, and fast-forwarding a replay raises it.
    pub fn speed(&self, shared: &Shared) -> f32 {
        match self.active.as_ref().filter(|it| !it.is_shared) {
            Some(active) if active.is_played() && !active.is_daily => {
                shared.saves.settings.factor(Level::GameSpeed) * active.speed
            }
            Some(active) => active.speed,
            None => 1.0,
        }
    }

    /// Advances by `seconds` of real time, and begins a tick unless the raid is paused. Guests do not call this.
    pub fn update(&mut self, seconds: f32, scenes: &mut SceneContainer, shared: &mut Shared) {
        self.finish_seek(scenes, shared);
        let is_ready = shared.players.party.host().is_none_or(|it| it.is_ready());
        let is_running = is_ready && self.is_running(scenes, shared);
        let Some(active) = &mut self.active else {
            return;
        };
        if !active.view.has_its_art() {
            return;
        }
        let is_in_view = shared.screens.is_playing() && shared.screens.id() != ScreenId::Map;
        if is_in_view && active.count_down(seconds) {
            shared
                .players
                .all_controls()
                .for_each(|it| it.clear_presses());
        }
        if is_running && active.take_tick() {
            let orders = seats::take_intents(active, scenes, shared);
            self.begin_tick(orders, scenes, shared);
        }
    }

    /// Carries out a replay's seek, if one is waiting.
    pub fn finish_seek(&mut self, scenes: &mut SceneContainer, shared: &mut Shared) {
        match self.active.as_mut().map(|it| it.finish_seek(scenes)) {
            Some(Ok(Some(divergence))) => tell_of(&divergence, shared),
            Some(Err(fault)) => self.stop_on_fault(scenes, shared, Phrase::verbatim(fault)),
            _ => {}
        }
    }

    /// Lets the scripts act on `orders` in the engine's next update.
    pub fn begin_tick(
        &mut self,
        orders: SeatIntents,
        scenes: &mut SceneContainer,
        shared: &mut Shared,
    ) {
        let active = self.active.as_mut();
        if active.is_some_and(|it| it.begin_tick(scenes, orders).is_none()) {
            shared.screens.toast(say!("replay-ended"));
        }
    }

    /// Call after every engine update. Handles the result of the tick, if a tick ran.
    pub fn end_tick(&mut self, scenes: &mut SceneContainer, shared: &mut Shared) {
        let Some(active) = &mut self.active else {
            return;
        };
        let Some(TickResult {
            intents,
            events,
            divergence,
        }) = active.end_tick(scenes)
        else {
            return;
        };
        let Some(raid) = active.raid(scenes) else {
            return;
        };
        if let Some(host) = shared.players.party.host() {
            host.send_turn(&intents, &raid);
        }
        if let Some(Err(drift)) = shared.players.party.guest().map(|it| it.check(&raid)) {
            return self.stop_on_desync(scenes, shared, drift.phrase());
        }
        shared.mixer.observe(&raid, &events);
        if active.is_played() {
            let settings = &mut shared.saves.settings;
            let seen = match raid.setup().mode {
                RaidMode::Campaign => &mut settings.hints_seen,
                _ => {
                    self.practice_hints.extend(&settings.hints_seen);
                    &mut self.practice_hints
                }
            };
            active.feed.show_hint(&raid, seen);
            if matches!(raid.setup().mode, RaidMode::Campaign | RaidMode::Tutorial)
                && raid.ticks().is_multiple_of(TICKS_PER_SECOND / 4)
            {
                raid.kinds_in_sight()
                    .for_each(|it| shared.saves.profile.meet(it));
            }
        }
        if let Some(divergence) = divergence {
            tell_of(&divergence, shared);
        }
        let has_bought =
            |it: &EventKind| matches!(it, EventKind::Built { .. } | EventKind::PartPaid { .. });
        if let Some(fault) = raid.fault() {
            self.stop_on_fault(scenes, shared, Phrase::verbatim(fault));
        } else if let Some(report) = raid.report() {
            let as_guest = match &self.origin {
                Some(Origin::Visit(invite)) => GuestResult::of(invite.raid, &raid),
                _ => None,
            };
            match as_guest {
                Some(result) => self.finish_as_guest(result, shared),
                None => self.finish(
                    seats::pool_hauls(report, &raid, &shared.players.party),
                    shared,
                ),
            }
        } else if raid.ticks() % AUTOSAVE_TICKS == 0 || events.iter().any(|it| has_bought(&it.what))
        {
            self.autosave(scenes, shared);
        }
        if let Some(active) = &self.active {
            seats::show_offer(active, scenes, shared);
        }
    }

    /// Saves the settings and, in a campaign raid, a snapshot of the raid and its fort.
    pub fn autosave(&mut self, scenes: &SceneContainer, shared: &mut Shared) {
        shared.save_settings();
        let active = self
            .active
            .as_ref()
            .filter(|it| it.is_played() && it.seat == Seat::Host);
        let raid = active.and_then(|it| it.raid(scenes)).filter(|raid| {
            raid.setup().mode == RaidMode::Campaign
                && raid.report().is_none()
                && raid.fault().is_none()
        });
        if let Some(raid) = raid {
            match shared.saves.profile.suspend(raid.suspend()) {
                Ok(()) => drop(shared.save_profile()),
                Err(error) => shared
                    .screens
                    .toast(say!("save-misfit", cause = Phrase::verbatim(error))),
            }
        }
    }

    /// Migrates the campaign to assets that were just reloaded.
    pub fn refit_campaign(&mut self, scenes: &mut SceneContainer, shared: &mut Shared) {
        // Save first, so that the running raid's buildings are migrated if their slots move.
        self.autosave(scenes, shared);
        let number = |it: &Shared| it.saves.profile.suspended().map(|it| it.warren.floor);
        let before = number(shared);
        shared
            .saves
            .refit(&shared.files.assets, &mut shared.screens);
        // A running raid's floor number cannot change, so the player must continue from the save.
        let is_running = self.active.is_some() && matches!(self.origin, Some(Origin::Campaign(_)));
        if is_running && number(shared) != before {
            self.exit_to(scenes, shared, ScreenId::Title);
        }
    }

    /// Saves the raid on screen, keeps its recording and removes its scene.
    pub fn save_and_close(&mut self, scenes: &mut SceneContainer, shared: &mut Shared) {
        self.autosave(scenes, shared);
        self.save_recording(Category::Unlisted, shared);
        self.stop_sharing(shared);
        if let Some(active) = self.active.take() {
            active.end(scenes);
        }
    }

    pub fn exit_to(&mut self, scenes: &mut SceneContainer, shared: &mut Shared, screen: ScreenId) {
        if self.active.is_some() && matches!(self.origin, Some(Origin::Tutorial)) {
            shared.saves.profile.end_tutorial();
            shared.save_profile();
        }
        self.save_and_close(scenes, shared);
        let friends = &mut shared.players.party.friends;
        friends.retain(|it| it.controller != Controller::StandIn);
        crash::show_last_report(shared);
        if !shared.mods.uses_installed {
            shared.mods.use_installed(&mut shared.screens);
            if shared.mods.installed.mods.iter().any(|it| it.is_on) {
                shared.reload_mods();
            }
        }
        shared.saves.open_profile(
            &shared.files.assets,
            shared.system.platform(),
            &mut shared.screens,
        );
        shared.screens.jump(screen);
    }

    /// Keeps the recording, and asks the host for a snapshot to go on from.
    fn stop_on_desync(&mut self, scenes: &mut SceneContainer, shared: &mut Shared, desync: Phrase) {
        if !shared.players.party.guest().is_some_and(Guest::recover) {
            return self.stop_on_fault(scenes, shared, desync);
        }
        // The picture stays until the snapshot arrives.
        self.save_recording(Category::Unlisted, shared);
        (shared.screens).toast(Phrase::sentences([desync, say!("guest-recovering")]));
    }

    /// Stops the raid after a script error or a guest's desync. The profile keeps the last autosave.
    fn stop_on_fault(&mut self, scenes: &mut SceneContainer, shared: &mut Shared, fault: Phrase) {
        let file = self
            .save_recording(Category::Unlisted, shared)
            .map(|name| shared.recordings.path(&name));
        let kept = file.map(|file| say!("raid-recording", file = file.display()));
        shared.screens.alert(
            say!("raid-stopped"),
            [fault].into_iter().chain(kept).collect(),
        );
        self.exit_to(
            scenes,
            shared,
            if shared.players.party.is_visiting() {
                ScreenId::PARTY
            } else {
                ScreenId::Title
            },
        );
    }

    /// Saves the raid's recording, and returns its file name.
    fn save_recording(&mut self, category: Category, shared: &mut Shared) -> Option<String> {
        let recording = self.active.as_mut()?.take_recording()?;
        keep_recording(&recording, category, shared)
    }

    /// Ends the networking of the raid on screen. The connections stay open.
    fn stop_sharing(&mut self, shared: &mut Shared) {
        self.active.iter_mut().for_each(|it| it.is_shared = false);
        let party = &mut shared.players.party;
        party.host().into_iter().for_each(Host::end_raid);
        party.guest().into_iter().for_each(Guest::step_out);
    }
}

fn keep_recording(
    recording: &Recording,
    category: Category,
    shared: &mut Shared,
) -> Option<String> {
    let kept = shared.recordings.save(recording, category);
    kept.map_err(|problem| shared.screens.toast(Phrase::verbatim(problem)))
        .ok()
}

fn tell_of(divergence: &Divergence, shared: &mut Shared) {
    (shared.screens).alert(say!("replay-drifted"), vec![divergence.phrase()]);
}
