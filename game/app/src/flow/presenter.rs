//! Presents a frame: draws the world, and updates the sound and the widgets.

use super::{quality::Quality, raid_art, raids::Raids, seats, shared::Shared};
use crate::ui::{Context, Interface};
use assets::text::font_files;
use elements::Fonts;
use fyrox::core::pool::Handle;
use fyrox::{gui::UserInterface, plugin::PluginContext};
use session::profile::{Level, Switch};
use shadow_raiders::DT;
use view::{Accessibility, Frame, Music};

pub(super) struct Presenter {
    pub interface: Interface,
    /// Set when the plugin starts.
    pub ui: Handle<UserInterface>,
    quality: Quality,
}

impl Presenter {
    pub fn new(fonts: Fonts) -> Self {
        Self {
            interface: Interface::new(fonts),
            ui: Handle::NONE,
            quality: Quality::default(),
        }
    }

    pub fn draw(&mut self, ctx: &mut PluginContext, raids: &mut Raids, shared: &mut Shared) {
        self.draw_world(ctx, raids, shared);
        let volumes = [
            Level::MasterVolume,
            Level::EffectsVolume,
            Level::MusicVolume,
        ];
        let [master, effects, music] = volumes.map(|it| shared.saves.settings.factor(it));
        shared.mixer.set_volumes(master, effects, music);
        if raids.active.is_none() {
            shared.mixer.set_music(Music::Camp);
            raid_art::request_next(shared);
        }
        shared.mixer.update(ctx.scenes, ctx.dt);
        self.update_widgets(ctx, raids, shared);
    }

    fn draw_world(&mut self, ctx: &PluginContext, raids: &mut Raids, shared: &mut Shared) {
        let (is_running, speed) = (raids.is_running(ctx.scenes, shared), raids.speed(shared));
        let Some(active) = &mut raids.active else {
            return;
        };
        active.view.aims = seats::aims(active, ctx.scenes, shared);
        active.view.co_players =
            seats::local_seats(active, ctx.scenes, &shared.players.party).split_off(1);
        let (settings, is_running) = (&shared.saves.settings, is_running && !active.is_frozen);
        active.view.aids = Accessibility {
            shaped_tells: settings.is_on(Switch::ShapedTells),
            safe_colours: settings.is_on(Switch::SafeColours),
        };
        self.quality.record_frame(ctx.dt);
        let share = match settings.is_on(Switch::AutoQuality) {
            true => self.quality.scale(),
            false => 1.0,
        };
        let frame = Frame {
            window: self.interface.window(),
            render_scale: settings.factor(Level::RenderScale) * share,
            // The next tick is due when the lag reaches `DT`.
            alpha: match is_running && active.countdown.is_none() {
                true => 1.0 - (1.0 - *ctx.lag / DT) * speed,
                false => 1.0,
            },
            dt: if is_running { ctx.dt * speed } else { 0.0 },
            brightness: settings.factor(Level::Brightness),
            shake: settings.is_on(Switch::ScreenShake),
            flashes: settings.is_on(Switch::Flashes),
            debug: active.is_debugging,
        };
        active.draw(ctx.scenes, &frame);
    }

    pub fn sync_language(&mut self, shared: &mut Shared) {
        if self.interface.has_new_font() {
            (shared.language.has_new_fonts, shared.language.has_changed) = (true, true);
        }
        if std::mem::take(&mut shared.language.has_new_fonts) {
            self.interface
                .set_fonts(Fonts::new(&font_files(&shared.project.layers())));
        }
        if std::mem::take(&mut shared.language.has_changed) {
            let translator = shared.language.translator(&shared.saves.settings.language);
            self.interface.set_translator(translator);
        }
    }

    pub fn update_widgets(&mut self, ctx: &mut PluginContext, raids: &Raids, shared: &mut Shared) {
        self.sync_language(shared);
        let Shared {
            saves,
            screens,
            players,
            ..
        } = &*shared;
        let live =
            (raids.active.as_ref()).and_then(|it| it.live(ctx.scenes, self.quality.frame_rate()));
        let [viewport, _] = self.interface.viewports(&saves.settings);
        let language = shared.language.chosen(&saves.settings.language);
        let server = shared.server();
        let context = Context {
            assets: &shared.files.assets,
            art: &shared.art,
            profile: &saves.profile,
            lockout: saves.lockout(),
            next_seed: shared.next_seed,
            archived: &saves.archived,
            recordings: shared.recordings.names(),
            mods: &shared.mods.installed,
            launched_mods: &shared.mods.launched.mods,
            listing: &shared.listing,
            platform: shared.system.platform(),
            server: server.as_ref(),
            board: &shared.board.view,
            settings: &saves.settings,
            languages: &shared.language.languages,
            language: language.as_ref(),
            controls: &players.controls,
            bindings: &saves.settings.bindings,
            party: &players.party,
            screen: screens.id(),
            is_playing: screens.is_playing(),
            notices: &screens.notices,
            asset_problems: shared.files.problems.as_ref(),
            live: live.as_ref(),
            viewport,
        };
        let ui = &mut ctx.user_interfaces[self.ui];
        shared.screens.focus = self.interface.show(ui, context, screens);
    }
}
