//! The Fyrox plugin. It owns the screens and the raid, and passes the engine's calls on to them.

use super::launch::{Launch, LaunchError};
use super::network::{self, Network};
use super::raids::{Origin, Raids};
use super::system::{Page, PageEvent, System};
use super::{commands, crash, input::InputRouter, live_files::Reloaded, presenter::Presenter};
use super::{daily_board, guest, page_events, transfer};
use super::{shared::Shared, window::WindowState};
use crate::ui::{FolderListing, InputResult, ScreenId};
use assets::text::{font_files, parse_code};
use assets::{say, Assets};
use base::grid::Vec2;
use elements::Fonts;
use fyrox::core::{algebra::Vector2, reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::GraphicsContext;
use fyrox::event::{Event, WindowEvent};
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};
use fyrox::{gui::UserInterface, scene::SceneContainer};
use session::input::{PadId, Pads, Signal, SignalTranslator};
use session::invitation::Invitation;
use session::profile::{Profile, Settings, Switch};
use session::{mods::LeftOff, party::Link, server_url::ServerUrl};
use shadow_raiders::{Lens, Project, Raid, Seat};
use std::{fmt, path::Path};

#[derive(Reflect)]
#[reflect(hide_all, non_cloneable)]
pub struct Game {
    /// What `init` opens.
    launch: Launch,
    shared: Shared,
    raids: Raids,
    network: Network,
    presenter: Presenter,
    window: WindowState,
    events: SignalTranslator,
    /// Opened with the window, so that headless tests never read real gamepads.
    pads: Option<Pads>,
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        shadow_raiders::register(ctx.serialization_context, ctx.resource_manager);
        Ok(())
    }

    fn init(&mut self, _scene: Option<&str>, mut ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Uninitialized(params) = ctx.graphics_context {
            self.window.game_name = params.window_attributes.title.clone();
        }
        self.presenter.ui = (ctx.user_interfaces).add(UserInterface::new(Vector2::repeat(1.0)));
        self.open(&mut ctx).map_err(GameError::user)?;
        self.shared.sync_members();
        (self.presenter).update_widgets(&mut ctx, &self.raids, &mut self.shared);
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        view::install(&mut ctx.graphics_context.as_initialized_mut().renderer);
        self.pads = Some(Pads::open());
        if let System::Headless { .. } = self.shared.system {
            self.shared.system = System::Desktop(None);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event {
            if let WindowEvent::DroppedFile(path) = event {
                transfer::open_file(path, &mut ctx, &mut self.raids, &mut self.shared);
            } else if let Some(signal) = self.events.translate(event) {
                self.on_signal(PadId::default(), signal, &mut ctx);
            }
        }
        Ok(())
    }

    /// Called once a tick, before the scripts.
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        while let Some((pad, signal)) = self.pads.as_mut().and_then(Pads::poll) {
            self.on_signal(pad, signal, ctx);
        }
        let (raids, network, shared) = (&mut self.raids, &mut self.network, &mut self.shared);
        let (is_extra, seconds) = (network.take_extra_update(), ctx.dt / raids.speed(shared));
        if !is_extra {
            // A tick always simulates `dt`. Game speed changes only how much real time the tick consumes.
            *ctx.lag += ctx.dt - seconds;
            network.poll(seconds, ctx, raids, shared);
        }
        match shared.players.party.is_visiting() {
            true => network.follow_host(is_extra, ctx, raids, shared),
            false => raids.update(seconds, ctx.scenes, shared),
        }
        Ok(())
    }

    /// Called once a tick, after the scripts.
    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.raids.end_tick(ctx.scenes, &mut self.shared);
        Ok(())
    }

    /// Called once a frame. `dt` is the frame's duration.
    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.shared.screens.advance(ctx.dt);
        self.presenter.interface.pointer.advance(ctx.dt);
        for (seat, nav) in self.shared.players.advance(ctx.dt, self.raids.own_seat()) {
            if !self.shared.screens.is_playing() && self.shared.may_use_menu(seat) {
                let answer = self.router().navigate(nav);
                self.handle_result(answer, &mut ctx);
            }
        }
        if !self.raids.is_running(ctx.scenes, &self.shared) {
            self.shared.players.clear_input();
        }
        for reloaded in self.shared.files.poll() {
            self.apply(reloaded, ctx.scenes);
        }
        daily_board::poll(ctx.dt, &mut ctx, &mut self.raids, &mut self.shared);
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            let (window, size) = (&graphics.window, graphics.window.inner_size().cast());
            self.resize(
                Vec2::new(size.width, size.height),
                window.scale_factor() as f32,
            );
            let is_full_screen = self.settings().is_on(Switch::FullScreen);
            self.window.sync(window, self.screen_name(), is_full_screen);
        }
        (self.network).end_frame(ctx.scenes, &mut self.raids, &mut self.shared);
        self.raids.finish_seek(ctx.scenes, &mut self.shared);
        (self.presenter).draw(&mut ctx, &mut self.raids, &mut self.shared);
        Ok(())
    }

    /// Does a Save & Exit from any screen. The error says what could not be saved.
    fn on_deinit(&mut self, ctx: PluginContext) -> GameResult {
        // A guest closes its connection first, so that the host counts it as dropped and not as stepped out.
        let party = &mut self.shared.players.party;
        if party.is_visiting() {
            party.link = Link::None;
        }
        self.raids.save_and_close(ctx.scenes, &mut self.shared);
        self.shared.players.party.link = Link::None;
        self.shared.save_settings();
        match self.shared.save_profile() {
            Some(why) => Err(GameError::str(
                self.presenter.interface.translator().spell(&why),
            )),
            None => Ok(()),
        }
    }
}

impl Game {
    /// Loads the game's files. `profile` is the folder for saves, settings and recordings.
    pub fn new(
        project: Project,
        profile: &Path,
        launch: Launch,
        scenes: &mut SceneContainer,
    ) -> Result<Self, LaunchError> {
        let shared = Shared::load(
            project,
            profile,
            !matches!(launch, Launch::Practice(_)),
            scenes,
        )?;
        Ok(Self {
            launch,
            presenter: Presenter::new(Fonts::new(&font_files(&shared.project.layers()))),
            shared,
            raids: Raids::default(),
            network: Network::default(),
            window: WindowState::default(),
            events: SignalTranslator::default(),
            pads: None,
        })
    }

    fn open(&mut self, ctx: &mut PluginContext) -> Result<(), LaunchError> {
        let (raids, shared) = (&mut self.raids, &mut self.shared);
        match std::mem::take(&mut self.launch) {
            Launch::Title => {
                raids.exit_to(ctx.scenes, shared, ScreenId::Title);
                if (shared.saves.profile.visits.latest_pass()).is_some_and(|it| it.is_in_raid) {
                    shared.screens.jump(ScreenId::PARTY);
                    shared.screens.toast(say!("network-rejoin-advice"));
                }
            }
            Launch::Practice(it) => raids.start(Origin::CommandLine(it), ctx, shared)?,
            Launch::Replay(file, tick) => {
                raids.start(Origin::Replay(file), ctx, shared)?;
                if let Some((active, tick)) = raids.active.as_mut().zip(tick) {
                    active.seek(tick);
                }
            }
            Launch::Host(at, practice) => {
                network::host(at, shared).map_err(|why| why.to_string())?;
                self.network.pending_practice = practice;
                raids.exit_to(ctx.scenes, shared, ScreenId::PARTY);
            }
            Launch::Join(ticket) => {
                raids.exit_to(ctx.scenes, shared, ScreenId::PARTY);
                guest::join(ticket, shared).map_err(|why| why.to_string())?;
            }
        }
        Ok(())
    }

    pub(super) fn on_signal(&mut self, pad: PadId, signal: Signal, ctx: &mut PluginContext) {
        let answer = self.router().route(pad, signal);
        self.handle_result(answer, ctx);
    }

    pub(super) fn on_page_event(&mut self, event: PageEvent, ctx: &mut PluginContext) {
        page_events::handle(event, ctx, &mut self.raids, &mut self.shared);
    }

    fn router(&mut self) -> InputRouter<'_> {
        InputRouter {
            shared: &mut self.shared,
            raids: &self.raids,
            interface: &mut self.presenter.interface,
        }
    }

    fn handle_result(&mut self, answer: InputResult, ctx: &mut PluginContext) {
        let (raids, shared) = (&mut self.raids, &mut self.shared);
        match answer {
            InputResult::Missed | InputResult::Nothing => {}
            InputResult::FocusMoved => shared.mixer.play("ui_move"),
            InputResult::Refused(why) => shared.refuse(why),
            InputResult::Do(command) => {
                commands::execute(command, ctx, raids, &mut self.network, shared);
                // The next signal may arrive before the next frame, and must be tested against the new buttons.
                self.presenter.update_widgets(ctx, raids, shared);
            }
        }
    }

    /// Applies assets that were reloaded while the game runs.
    fn apply(&mut self, reloaded: Reloaded, scenes: &mut SceneContainer) {
        let (raids, shared) = (&mut self.raids, &mut self.shared);
        match reloaded {
            Reloaded::Values(assets) => {
                raids.refit_campaign(scenes, shared);
                let party = &mut shared.players.party;
                party.host().into_iter().for_each(|it| it.retune(&assets));
                party.guest().into_iter().for_each(|it| it.retune(&assets));
                (raids.active.iter_mut()).for_each(|it| it.retune(scenes, &assets));
            }
            Reloaded::Art(art) => {
                (raids.active.iter_mut())
                    .for_each(|it| it.set_art(scenes, &shared.files.assets, &art));
                shared.art = *art;
            }
            Reloaded::Texts(languages) => shared.language.replace(languages),
            Reloaded::Sounds(sounds) => shared.mixer.set_sounds(sounds),
        }
        shared.screens.toast(say!("assets-changed"));
    }

    /// Writes `details` to a log, and returns the message for the player. The engine and the save file are
    /// not touched, so the save stays at its last autosave.
    pub fn report_crash(&mut self, details: &str) -> String {
        let recording = (self.raids.active.as_mut()).and_then(|it| it.take_recording());
        let translator = self.presenter.interface.translator();
        crash::report(details, recording, translator, &mut self.shared)
    }

    /// Sets the system's languages, as codes such as `es-MX`, in order of preference.
    pub fn set_system_languages(&mut self, codes: impl IntoIterator<Item = impl AsRef<str>>) {
        let codes = codes.into_iter().filter_map(|it| parse_code(it.as_ref()));
        self.shared.language.system = codes.collect();
        self.shared.language.has_changed = true;
    }

    /// Sets the folder that exported files go to, and in which the player begins to look for one to open.
    pub fn set_downloads_folder(&mut self, folder: &Path) {
        self.shared.listing = FolderListing::unread(folder);
        self.shared.downloads = folder.to_owned();
    }

    /// Call before the game is started, if it runs in a browser.
    pub fn set_page(&mut self, page: Box<dyn Page>) {
        self.shared.system = System::Browser(page);
    }

    /// Whether a raid waits for a download, with no menu over it.
    pub fn is_waiting_for_art(&self) -> bool {
        let lacks_art = (self.raids.active.as_ref()).is_some_and(|it| !it.view.has_its_art());
        lacks_art && self.shared.screens.is_playing()
    }

    /// Tells the player of mods from the command line that could not be opened.
    pub fn report_mods(&mut self, left_off: &[LeftOff]) {
        self.shared.mods.report(left_off, &mut self.shared.screens);
    }

    /// The assets in use, with the mods that are loaded.
    pub fn assets(&self) -> &Assets {
        &self.shared.files.assets
    }

    /// Uses this server until the player names another. It is not saved in the settings.
    pub fn set_server(&mut self, server: ServerUrl) {
        self.shared.forced_server = Some(server);
    }

    /// Uses this language until the player chooses another. It is not saved in the settings.
    pub fn set_language(&mut self, code: &str) -> Result<(), String> {
        self.shared.language.force(code)
    }

    /// `window` is the size in physical pixels. `display_scale` is 2 on a high-density display.
    pub fn resize(&mut self, window: Vec2, display_scale: f32) {
        if window.min_element() > 0.0 {
            self.presenter.interface.resize(window, display_scale);
        }
    }

    pub fn screen(&self) -> ScreenId {
        self.shared.screens.id()
    }

    /// For the window's title bar.
    pub fn screen_name(&self) -> Option<String> {
        Some((self.presenter.interface.translator()).spell(&self.screen().name()?))
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.saves.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.shared.saves.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.shared.saves.profile
    }

    /// The raid on screen.
    pub fn raid<'a>(&self, scenes: &'a SceneContainer) -> Option<Raid<'a>> {
        self.raids.raid(scenes)
    }

    /// The seat of this game's first player.
    pub fn own_seat(&self) -> Seat {
        self.raids.own_seat()
    }

    /// The camera of the raid on screen, as of the last frame.
    pub fn lens(&self) -> Option<Lens> {
        Some(self.raids.active.as_ref()?.view.lens())
    }

    /// `None` unless the player is hosting.
    pub fn invitation(&self) -> Option<Invitation> {
        match &self.shared.players.party.link {
            Link::Hosting { host, .. } => Some(host.invitation()),
            _ => None,
        }
    }

    /// The text that stands in for the clipboard while the game has no window.
    pub fn clipboard_mut(&mut self) -> Option<&mut String> {
        match &mut self.shared.system {
            System::Headless { clipboard } => Some(clipboard),
            System::Desktop(_) | System::Browser(_) => None,
        }
    }
}

/// Empty, because the engine serializes a plugin only to hot-reload its code, which this game does not do.
impl Visit for Game {
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Game on {:?}", self.screen())
    }
}
