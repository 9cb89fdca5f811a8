//! One frame: the ticks that are due, then the world and the interface as they now stand.

use super::{tuning::News, Game};
use crate::engine::update_engine;
use crate::profile::{Level, Switch};
use crate::raid::DT;
use crate::text::{font_files, say};
use crate::ui::{Context, Screen};
use crate::view::{Aids, Frame, Music};
use elements::Fonts;
use fyrox::engine::{ApplicationLoopController, Engine};

use std::cell::Cell;

impl Game {
    /// Lets `seconds` of real time pass, and readies the engine to render.
    pub fn frame(&mut self, engine: &mut Engine, seconds: f32) {
        self.menus.pass(seconds);
        self.interface.pointer.pass(seconds);
        for (seat, nav) in self.age_controls(seconds) {
            if !self.menus.is_playing() && self.has_the_menu(seat) {
                let answer = self.navigate(nav);
                self.answer(engine, answer);
            }
        }
        if !self.is_running(engine) {
            self.drop_presses();
        }
        self.listen(engine, seconds);
        for news in self.tuning.poll() {
            self.take_in(engine, news);
        }
        let due = self.clock.advance(seconds * self.game_speed());
        let playing = self
            .active_raid
            .as_mut()
            .filter(|_| self.menus.is_playing() && self.menus.screen != Screen::Map);
        if playing.is_some_and(|it| it.count_down(seconds)) {
            self.all_controls().for_each(|it| it.drop_taps());
        }
        let ticks = match self.party.is_visiting() {
            true => self.follow_the_host(engine, due),
            false => self.lead(engine, due),
        };
        self.speak();
        if ticks == 0 && due > 0 {
            // The engine still has caches to age and sounds to play.
            update_engine(engine, due as f32 * DT);
        }
        self.draw_world(engine, seconds);
        self.mix(engine, seconds);
        self.show(engine);
        let running = &Cell::new(true);
        let controller = ApplicationLoopController::Headless { running };
        engine.post_update(seconds, &Default::default(), &mut 0.0, controller);
        while engine.user_interfaces[self.ui].poll_message().is_some() {}
    }

    /// Runs the ticks that are due, and tells how many those were.
    fn lead(&mut self, engine: &mut Engine, due: u32) -> u32 {
        let is_ready = self.party.host().is_none_or(|it| it.is_ready());
        let allowed = self
            .active_raid
            .as_mut()
            .filter(|_| is_ready)
            .map_or(0, |it| it.ticks_for(due));
        let mut ticks = 0;
        while ticks < allowed && self.is_running(engine) {
            let orders = self.take_orders(engine);
            self.tick(engine, orders);
            ticks += 1;
        }
        ticks
    }

    /// Only a person's own raid is slowed.
    fn game_speed(&self) -> f32 {
        match &self.active_raid {
            Some(active) if active.is_played() && !active.is_shared => {
                self.saves.settings.factor(Level::GameSpeed)
            }
            _ => 1.0,
        }
    }

    /// The map stops a raid, unless others are in it. Nothing stops one that other machines play too.
    fn is_running(&self, engine: &Engine) -> bool {
        let is_solo = || {
            self.raid(engine)
                .is_some_and(|it| it.setup().allies.is_empty())
        };
        self.is_shared()
            || self.menus.is_playing() && !(self.menus.screen == Screen::Map && is_solo())
    }

    fn draw_world(&mut self, engine: &Engine, seconds: f32) {
        let (is_running, game_speed) = (self.is_running(engine), self.game_speed());
        let (aims, people) = (self.aims(engine), self.people(engine));
        let Some(active) = &mut self.active_raid else {
            return;
        };
        let settings = &self.saves.settings;
        let is_running = is_running && !active.is_frozen;
        active.view.aids = Aids {
            shaped_tells: settings.is_on(Switch::ShapedTells),
            safe_colours: settings.is_on(Switch::SafeColours),
        };
        active.view.aims = aims;
        active.view.company = people.into_iter().skip(1).collect();
        self.quality.note(seconds);
        let is_automatic = settings.is_on(Switch::AutoQuality);
        let share = if is_automatic {
            self.quality.share()
        } else {
            1.0
        };
        let frame = Frame {
            window: self.interface.window(),
            render_scale: settings.factor(Level::RenderScale) * share,
            alpha: if is_running && active.countdown.is_none() {
                self.clock.alpha()
            } else {
                1.0
            },
            dt: if is_running {
                seconds * game_speed * active.speed as f32
            } else {
                0.0
            },
            brightness: settings.factor(Level::Brightness),
            shake: settings.is_on(Switch::ScreenShake),
            flashes: settings.is_on(Switch::Flashes),
            debug: active.is_debugging,
        };
        active.draw(&engine.scenes, &frame);
    }

    fn mix(&mut self, engine: &mut Engine, seconds: f32) {
        let volumes = [
            Level::MasterVolume,
            Level::EffectsVolume,
            Level::MusicVolume,
        ];
        let [master, effects, music] = volumes.map(|it| self.saves.settings.factor(it));
        self.mixer.set_volumes(master, effects, music);
        if self.active_raid.is_none() {
            self.mixer.set_music(Music::Camp);
        }
        self.mixer.update(&mut engine.scenes, seconds);
    }

    /// Brings the widgets up to date.
    pub(super) fn show(&mut self, engine: &mut Engine) {
        let live = self
            .active_raid
            .as_ref()
            .and_then(|it| it.live(&engine.scenes, self.quality.frame_rate()));
        let [viewport, _] = self.interface.viewports(&self.saves.settings);
        let language = self.speech.chosen(&self.saves.settings.language);
        let context = Context {
            assets: &self.tuning.assets,
            art: &self.art,
            profile: &self.saves.profile,
            lockout: self.saves.lockout(),
            kept: &self.saves.kept,
            recordings: self.recordings.names(),
            settings: &self.saves.settings,
            languages: &self.speech.languages,
            language: language.as_ref(),
            controls: &self.controls,
            bindings: &self.saves.settings.bindings,
            party: &self.party,
            menus: &self.menus,
            asset_problems: self.tuning.problems.as_ref(),
            live: live.as_ref(),
            viewport,
        };
        self.menus.focus = self
            .interface
            .show(&mut engine.user_interfaces[self.ui], context);
    }

    fn take_in(&mut self, engine: &mut Engine, news: News) {
        match news {
            News::Values(assets) => {
                self.refit_campaign(engine);
                self.party
                    .host()
                    .into_iter()
                    .for_each(|it| it.retune(&assets));
                self.party
                    .guest()
                    .into_iter()
                    .for_each(|it| it.retune(&assets));
                self.active_raid
                    .iter_mut()
                    .for_each(|it| it.retune(&mut engine.scenes, &assets));
            }
            News::Art(art) => {
                self.active_raid
                    .iter_mut()
                    .for_each(|it| it.view.set_atlas(art.atlas.clone()));
                self.art = *art;
            }
            News::Texts(languages) => {
                self.speech.languages = languages;
                self.interface
                    .set_fonts(Fonts::new(&font_files(&self.project.data)));
                self.follow_language();
            }
            News::Sounds(sounds) => self.mixer.set_sounds(sounds, &mut engine.scenes),
        }
        self.menus.say(say!("assets-changed"));
    }
}
