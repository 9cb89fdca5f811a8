//! The life of a raid: starting it, ticking it, saving it, and banking it at its end.

use super::active_raid::{ActiveRaid, Ticked};
use super::driver::Plan;
use super::recordings::Shelf;
use super::{Game, LaunchError, Practice, Screen};
use crate::assets::{name_of, FloorNumber, Problems};
use crate::chance::Seed;
use crate::lab::Recording;
use crate::profile::{Banked, RaidMode, RaidReport, RaidSetup};
use crate::raid::{read_layout, Happening, TICKS_PER_SECOND};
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
}

impl Game {
    /// On an error, the profile and the screen stay as they were.
    pub(super) fn start(&mut self, engine: &mut Engine, origin: Origin) -> Result<(), LaunchError> {
        let (assets, mut profile) = (&self.tuning.assets, self.saves.profile.clone());
        let mut scene = self.project.raid_scene();
        let plan = match &origin {
            Origin::Campaign(floor) => Plan::Play(match profile.suspended() {
                Some(suspended) => suspended.clone(),
                None => profile.start_raid(assets, *floor, None)?,
            }),
            Origin::Camp(floor, seed) => {
                Plan::Play(profile.practice_raid(assets, *floor, Some(*seed))?)
            }
            Origin::CommandLine(practice) => {
                let mut setup = RaidSetup::practice(assets, practice.floor, practice.seed)?;
                let (mut room, mut own_scene) = (practice.room.clone(), practice.scene.clone());
                if let Some(file) = &practice.scene {
                    let layout = read_layout(&self.project.data, file, practice.floor, assets)?;
                    // A mistake is refused here, though the floor be generated: the designer is looking.
                    Problems::unless_none(layout.problems(file))?;
                    if layout.is_a_room() {
                        (room, own_scene) = (Some(name_of(file)), None);
                    } else if layout.is_hand_made() {
                        setup = layout.into_setup(file, assets, setup.warren.seed)?;
                    }
                }
                if let Some(name) = room {
                    setup = RaidSetup::in_room(assets, &name, practice.floor, practice.seed)
                        .map_err(LaunchError::Unknown)?;
                }
                let dressed = practice.outfit.put_on(&mut setup, &self.project, assets);
                dressed.map_err(|error| LaunchError::Outfit(error.into()))?;
                setup.session = practice.session.unwrap_or(setup.session);
                let boons: Result<_, _> = practice
                    .boons
                    .iter()
                    .map(|it| assets.find_boon(it))
                    .collect();
                setup.boons = boons.map_err(LaunchError::Unknown)?;
                setup.ability = practice
                    .ability
                    .as_deref()
                    .map(|it| assets.find_ability(it))
                    .transpose()
                    .map_err(LaunchError::Unknown)?;
                if practice.is_sandbox {
                    (scene, setup) = (self.project.sandbox_scene(), setup.into_sandbox());
                }
                if let Some(name) = &practice.enemy {
                    setup.post_in_chamber(
                        assets.find_enemy(name).map_err(LaunchError::Unknown)?,
                        assets,
                    );
                }
                scene = own_scene.unwrap_or(scene);
                if practice.is_autoplay {
                    Plan::Autoplay(setup)
                } else {
                    Plan::Play(setup)
                }
            }
            Origin::Replay(file) => Plan::Replay(Recording::load(file)?.into()),
        };
        let active = ActiveRaid::begin(engine, &self.project, &scene, &self.art, assets, plan)?;
        self.put_away(engine);
        if let Origin::Campaign(_) = origin {
            self.saves.profile = profile;
            self.saves.save_profile(&mut self.menus);
        }
        (self.active_raid, self.origin, self.menus.ending) = (Some(active), Some(origin), None);
        self.controls.drop_presses();
        self.menus.jump(Screen::Raid);
        Ok(())
    }

    pub(super) fn tick(&mut self, engine: &mut Engine) {
        let Some(active) = &mut self.active_raid else {
            return;
        };
        let settings = &mut self.saves.settings;
        let mut intent = (self.controls)
            .next_intent(&settings.bindings, &self.tuning.assets.config.action_input);
        intent.assists = settings.assists();
        intent.ability = self
            .controls
            .aiming
            .take_release()
            .and_then(|aim| active.point_of(aim, &engine.scenes));
        let Some(Ticked { events, divergence }) = active.tick(engine, intent) else {
            return self.menus.say("The recording ends here.");
        };
        let Some(raid) = active.raid(&engine.scenes) else {
            return;
        };
        self.mixer.listen_as(&raid, &events);
        if active.is_played() {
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
            self.menus.alert(
                "The replay has drifted",
                vec![format!("Here {divergence}.")],
            );
        }
        let has_bought =
            |it: &Happening| matches!(it, Happening::Built { .. } | Happening::PartPaid { .. });
        if let Some(fault) = raid.fault() {
            self.stop_on_fault(engine, fault.to_string());
        } else if let Some(report) = raid.report() {
            self.conclude(report);
        } else if raid.ticks() % AUTOSAVE_TICKS == 0 || events.iter().any(|it| has_bought(&it.what))
        {
            self.autosave(engine);
        }
        self.present_offer(engine);
    }

    /// An open offer stops a person's raid until a card is taken.
    fn present_offer(&mut self, engine: &Engine) {
        let played = self
            .active_raid
            .as_ref()
            .filter(|it| it.is_played() && self.menus.is_playing());
        let raid = played.and_then(|it| it.raid(&engine.scenes));
        if raid.is_some_and(|it| {
            !it.viewer().offer().is_empty()
                && it.viewer().body.is_alive()
                && !it.has_a_pick_waiting()
        }) {
            self.menus.interrupt();
            self.menus.jump(Screen::Offer);
        }
    }

    /// Notes where a campaign raid stands, with its fort.
    pub(super) fn autosave(&mut self, engine: &Engine) {
        self.saves.save_settings(&mut self.menus);
        let active = self.active_raid.as_ref().filter(|it| it.is_played());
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
                Err(misfit) => self.menus.say(format!("Not saved: {misfit}")),
            }
        }
    }

    /// Saves the raid on screen, keeps its recording and takes it down.
    pub(super) fn put_away(&mut self, engine: &mut Engine) {
        self.autosave(engine);
        self.keep_recording(Shelf::Unlisted);
        if let Some(active) = self.active_raid.take() {
            active.end(&mut engine.scenes);
        }
    }

    pub(super) fn go_home(&mut self, engine: &mut Engine, screen: Screen) {
        self.put_away(engine);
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
        let recording = self.keep_recording(match self.origin {
            Some(Origin::Campaign(_)) => Shelf::Campaign,
            Some(Origin::Camp(..)) => Shelf::Practice,
            _ => Shelf::Unlisted,
        });
        let mut banked = Banked::default();
        if matches!(self.origin, Some(Origin::Campaign(_) | Origin::Camp(..))) {
            banked = self.saves.profile.bank(&self.tuning.assets, &report);
            if let Some(name) = recording {
                self.saves.profile.note_recording(&name);
            }
            self.saves.save_profile(&mut self.menus);
        }
        self.show_result(report, banked);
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

    /// A script has failed. The profile keeps the last autosave.
    fn stop_on_fault(&mut self, engine: &mut Engine, fault: String) {
        let file = self
            .keep_recording(Shelf::Unlisted)
            .map(|name| self.recordings.path(&name));
        let kept = file.map(|file| format!("Its recording is {}.", file.display()));
        self.menus.alert(
            "The raid has stopped",
            [fault].into_iter().chain(kept).collect(),
        );
        self.go_home(engine, Screen::Title);
    }

    /// Returns the name of its file.
    fn keep_recording(&mut self, shelf: Shelf) -> Option<String> {
        let recording = self.active_raid.as_mut()?.take_recording()?;
        let kept = self.recordings.keep(&recording, shelf);
        kept.map_err(|problem| self.menus.say(problem)).ok()
    }
}
