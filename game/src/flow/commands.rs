//! Carries out what a button or a key asked for.

use super::raids::Origin;
use super::saves::announce;
use super::{CampTab, Game, Screen};
use crate::input::{Action, Bindings};
use crate::profile::{Piece, Profile};
use crate::text::{say, Phrase};
use crate::ui::{Adjust, Browse, Campaign, Command, Deal, Leave, Selection, Start};
use fyrox::engine::Engine;

impl Game {
    pub(super) fn execute(&mut self, engine: &mut Engine, command: Command) {
        let was_playing = self.menus.is_playing();
        match command {
            Command::Browse(browse) => self.menus.browse(browse),
            Command::Deal(deal) => self.deal(deal),
            Command::Campaign(campaign) => {
                self.manage(campaign).unwrap_or_else(|why| self.refuse(why))
            }
            Command::Gather(gather) => self.gather(gather).unwrap_or_else(|why| self.refuse(why)),
            Command::Start(_) if self.party.is_visiting() => {
                self.refuse(say!("guest-cannot-choose"))
            }
            Command::Start(start) => {
                if let Some(origin) = self.origin_of(start) {
                    self.try_to_start(engine, origin);
                }
            }
            Command::Leave(leave) => self.leave(engine, leave),
            Command::Adjust(adjust) => self.adjust(adjust),
            Command::Act(action) => self.act(action),
            Command::Cheat(cheat) => {
                self.controls.cheat(cheat);
                if matches!(
                    self.menus.screen,
                    Screen::Grant | Screen::Skip | Screen::Spawn
                ) {
                    self.menus.jump(Screen::Raid);
                }
            }
            Command::Pick(card) => {
                self.controls_of(self.menus.chooser).pick(card);
                self.menus.jump(Screen::Raid);
            }
            Command::Pace(pace) => self.active_raid.iter_mut().for_each(|it| it.pace(pace)),
            Command::ToggleDebug => {
                self.active_raid.iter_mut().for_each(|it| it.toggle_debug());
                if self.menus.screen == Screen::Pause {
                    self.menus.jump(Screen::Raid);
                }
            }
        }
        if !was_playing {
            let is_slide = matches!(command, Command::Adjust(Adjust::Set(..)));
            if !is_slide {
                self.mixer.play("ui_press");
                self.saves.save_settings(&mut self.menus);
            }
        } else if !self.menus.is_playing() {
            self.drop_presses();
            self.autosave(engine);
        }
    }

    pub(super) fn refuse(&mut self, why: Phrase) {
        self.mixer.play("deny");
        self.menus.say(why);
    }

    fn act(&mut self, action: Action) {
        match (action, self.menus.screen) {
            (Action::Map | Action::Pause, Screen::Map) => self.menus.browse(Browse::Back),
            (Action::Map, _) => self.menus.browse(Browse::Open(Screen::Map)),
            (Action::Pause, _) => self.menus.browse(Browse::Open(Screen::Pause)),
            // It has been gripped already, and acts when it is let go.
            (Action::Ability, _) => {}
            _ => self.controls.press(action),
        }
    }

    fn deal(&mut self, deal: Deal) {
        let (assets, profile) = (&self.tuning.assets, &mut self.saves.profile);
        let slot = match deal {
            Deal::Equip(stashed) => profile.stash().get(stashed).and_then(|it| it.slot(assets)),
            _ => None,
        };
        if let Err(refusal) = deal.strike(profile, assets) {
            return self.refuse(refusal.phrase());
        }
        // The details follow a piece that moves. Where one is gone, the focus leaves the button,
        // so that a second press does not sell or buy the next by accident.
        let moved_to = match deal {
            Deal::Equip(_) => slot.map(Piece::Worn),
            Deal::Unequip(_) | Deal::BuyBack(_)
                if self.menus.screen == Screen::Camp(CampTab::Gear) =>
            {
                profile.stash().len().checked_sub(1).map(Piece::Stashed)
            }
            _ => None,
        };
        if let Some(piece) = moved_to {
            self.menus.selection = Selection::Owned(piece);
        }
        if !matches!(deal, Deal::Upgrade(_) | Deal::BuySalve) {
            self.menus.focus = Some(Browse::Inspect(self.menus.selection).into());
        }
        self.mixer.play(match deal {
            Deal::Equip(_) | Deal::Unequip(_) => "gear",
            Deal::Upgrade(_) => "blueprint",
            Deal::Sell(_) | Deal::Buy(_) | Deal::BuyBack(_) | Deal::BuySalve => "coin",
        });
        self.saves.save_profile(&mut self.menus);
    }

    fn manage(&mut self, campaign: Campaign) -> Result<(), Phrase> {
        let gone = || say!("choice-gone");
        let assets = &self.tuning.assets;
        let difficulty =
            |index: usize| assets.difficulty_ids().get(index).cloned().ok_or_else(gone);
        let (profile, from, changes) = match campaign {
            Campaign::SetDifficulty(index) => {
                self.saves.profile.set_difficulty(difficulty(index)?);
                self.menus.browse(Browse::Back);
                self.saves.save_profile(&mut self.menus);
                return Ok(());
            }
            Campaign::ToggleOath(index) => {
                let oath = assets.oaths.keys().nth(index).ok_or_else(gone)?;
                self.saves.profile.toggle_oath(oath, assets);
                self.saves.save_profile(&mut self.menus);
                return Ok(());
            }
            Campaign::Begin(index) => {
                let mut profile = Profile::new(assets);
                profile.set_difficulty(difficulty(index)?);
                (profile, None, Vec::new())
            }
            Campaign::TakeUp(index) => {
                let kept = self.saves.kept.get(index).cloned().ok_or_else(gone)?;
                (
                    kept.profile.map_err(Phrase::verbatim)?,
                    Some(kept.file),
                    kept.changes,
                )
            }
        };
        self.saves
            .change_campaign(profile, from.as_deref(), assets)?;
        announce(&changes, &mut self.menus);
        self.menus.grown.clear();
        self.menus.floor = None;
        self.menus.jump(Screen::Camp(CampTab::Raid));
        Ok(())
    }

    fn origin_of(&self, start: Start) -> Option<Origin> {
        let line = |index: usize| self.saves.profile.history().get(index);
        Some(match start {
            Start::Campaign(floor) => Origin::Campaign(floor),
            Start::Continue => Origin::Campaign(self.saves.profile.suspended()?.warren.floor),
            Start::Practice(floor, seed) => Origin::Camp(floor, seed),
            Start::Again => self.origin.clone()?,
            Start::Retry(index) => line(index).map(|it| Origin::Camp(it.floor, it.seed))?,
            Start::Watch(index) => {
                Origin::Replay(self.recordings.path(line(index)?.recording.as_ref()?))
            }
        })
    }

    fn leave(&mut self, engine: &mut Engine, leave: Leave) {
        let banked = self
            .menus
            .ending
            .take()
            .map(|it| it.banked)
            .unwrap_or_default();
        let home = match self.origin {
            Some(Origin::Visit(_)) => Screen::Camp(CampTab::Party),
            Some(Origin::Campaign(_) | Origin::CommandLine(_)) if leave == Leave::Raid => {
                Screen::Title
            }
            Some(Origin::Replay(_)) => Screen::Camp(CampTab::History),
            _ => Screen::Camp(CampTab::Raid),
        };
        match leave {
            Leave::Onward if banked.victory => self.go_home(engine, Screen::Victory),
            Leave::Onward if !self.menus.grown.is_empty() => {
                self.go_home(engine, home);
                self.menus.browse(Browse::Open(Screen::Grounds));
                if let Some(it) = self.tuning.assets.milestones.get(&self.menus.grown[0]) {
                    self.mixer.play(it.sound.as_str());
                }
            }
            Leave::Raid | Leave::Onward => self.go_home(engine, home),
            Leave::Abandon => self.abandon(engine),
            Leave::Game => self.is_over = true,
        }
    }

    fn adjust(&mut self, adjust: Adjust) {
        let settings = &mut self.saves.settings;
        match adjust {
            Adjust::Slide(_) => {}
            Adjust::Set(level, percent) => {
                let before = settings.percent(level);
                settings.set_percent(level, percent);
                if settings.percent(level) != before {
                    self.mixer.play("ui_move");
                }
            }
            Adjust::Toggle(switch) => settings.turn(switch, !settings.is_on(switch)),
            Adjust::UnbindMouse(action) => {
                settings.bindings.bind_mouse(action, None);
                self.menus.browse(Browse::Back);
            }
            Adjust::Language(place) => self.choose_language(place),
            Adjust::ResetBindings => settings.bindings = Bindings::default(),
            Adjust::ResetHints => {
                settings.hints_seen.clear();
                self.practice_hints.clear();
                self.menus.say(say!("settings-hints-reset"));
            }
        }
    }
}
