//! The game from title to result card. It needs an engine but no window: the executor feeds it
//! signals and frames, and so can a test.

mod active_raid;
mod clock;
mod commands;
mod crash;
mod driver;
mod frame;
mod friends;
mod language;
mod launch;
mod network;
mod practice;
mod quality;
mod raids;
mod recordings;
mod saves;
mod seats;
mod signals;
mod tuning;

pub use crate::engine::{new_engine, ShadowRaiders};
pub use crate::text::{Gap, TextReport};
pub use crate::ui::{CampTab, HelpTab, Screen, SettingsTab};
pub use language::check_texts;
pub use launch::{Launch, LaunchError, Practice};

use crate::assets::Problem;
use crate::grid::Vec2;
use crate::input::Controls;
use crate::party::Party;
use crate::profile::{Hint, Profile, Settings};
use crate::project::Project;
use crate::raid::Raid;
use crate::text::{font_files, say, Languages, Phrase};
use crate::ui::{Art, Interface, Menus};
use crate::view::Mixer;
use active_raid::ActiveRaid;
use clock::Clock;
use elements::Fonts;
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox::engine::Engine;
use fyrox::gui::UserInterface;
use language::Speech;
use quality::Quality;
use raids::Origin;
use recordings::Recordings;
use saves::Saves;
use std::collections::BTreeSet;
use std::path::Path;
use tuning::Tuning;

pub struct Game {
    project: Project,
    tuning: Tuning,
    art: Art,
    mixer: Mixer,
    speech: Speech,
    saves: Saves,
    recordings: Recordings,

    /// The first player's. Each friend has their own.
    controls: Controls,
    party: Party,
    /// A raid from the command line that waits for its guests.
    awaited: Option<Practice>,
    menus: Menus,
    interface: Interface,
    ui: Handle<UserInterface>,
    clock: Clock,
    quality: Quality,
    /// The raid on screen, which stays there under its result card.
    active_raid: Option<ActiveRaid>,
    /// How the last raid was started, for Raid Again.
    origin: Option<Origin>,
    /// The hints that practice has shown. They are not saved, so the campaign still shows them.
    practice_hints: BTreeSet<Hint>,
    is_over: bool,
}

/// What is wrong with the pictures and sounds of the assets folder `data`, found by loading them as the game does.
pub fn check_media(data: &Path) -> Vec<Problem> {
    let art = Art::load(data).and_then(|art| art.check(data));
    [art.err(), Mixer::check(data).err()]
        .into_iter()
        .flatten()
        .flat_map(|it| it.0)
        .collect()
}

impl Game {
    /// `profile` is the folder for saves, settings and recordings.
    pub fn new(
        engine: &mut Engine,
        project: Project,
        profile: &Path,
        launch: Launch,
    ) -> Result<Self, LaunchError> {
        let tuning = Tuning::watch(project.data.clone())?;
        let mut menus = Menus::default();
        let (languages, faults) = Languages::load(&project.data);
        menus.alert(
            say!("texts-title"),
            faults.iter().map(Phrase::verbatim).collect(),
        );
        let ui = UserInterface::new(Vector2::repeat(1.0));
        let mut game = Self {
            art: Art::load(&project.data)?,
            mixer: Mixer::new(&project.data, &mut engine.scenes)?,
            speech: Speech::new(languages),
            saves: Saves::new(profile, &tuning.assets, &mut menus),
            recordings: Recordings::in_profile(profile),
            controls: Controls::default(),
            party: Party::default(),
            awaited: None,
            interface: Interface::new(Fonts::new(&font_files(&project.data))),
            ui: engine.user_interfaces.add(ui),
            clock: Clock::default(),
            quality: Quality::default(),
            active_raid: None,
            origin: None,
            practice_hints: BTreeSet::new(),
            is_over: false,
            project,
            tuning,
            menus,
        };
        game.follow_language();
        match launch {
            Launch::Title => game.go_home(engine, Screen::Title),
            Launch::Practice(practice) => game.start(engine, Origin::CommandLine(practice))?,
            Launch::Replay(file) => game.start(engine, Origin::Replay(file))?,
            Launch::Host(at, practice) => {
                game.host(at)
                    .map_err(|why| LaunchError::Network(why.to_string()))?;
                game.awaited = practice;
                game.go_home(engine, Screen::Camp(CampTab::Party));
            }
            Launch::Join(at) => {
                game.go_home(engine, Screen::Camp(CampTab::Party));
                game.join(at)
                    .map_err(|why| LaunchError::Network(why.to_string()))?;
            }
        }
        game.call_the_roll();
        game.show(engine);
        Ok(game)
    }

    /// `window` is in its own pixels; `display_scale` is 2 on a high-density display.
    pub fn resize(&mut self, window: Vec2, display_scale: f32) {
        self.interface.resize(window, display_scale);
    }

    /// Save & Exit, from wherever the player is. The error says what could not be saved.
    pub fn close(&mut self, engine: &mut Engine) -> Result<(), String> {
        self.put_away(engine);
        self.party.link = Default::default();
        self.saves.save_settings(&mut self.menus);
        self.saves
            .save_profile(&mut self.menus)
            .map_or(Ok(()), |why| Err(self.interface.translator().spell(&why)))
    }

    /// Whether the player has chosen Quit.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn screen(&self) -> Screen {
        self.menus.screen
    }

    pub fn settings(&self) -> &Settings {
        &self.saves.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.saves.profile
    }

    /// The raid on screen.
    pub fn raid<'a>(&self, engine: &'a Engine) -> Option<Raid<'a>> {
        Some(*self.active_raid.as_ref()?.raid(&engine.scenes)?)
    }

    /// What the last frame showed of the raid on screen.
    pub fn lens(&self) -> Option<crate::view::Lens> {
        Some(self.active_raid.as_ref()?.view.lens())
    }

    /// Where guests are listened for, while the player hosts.
    pub fn hosting_at(&self) -> Option<std::net::SocketAddr> {
        match &self.party.link {
            crate::party::Link::Hosting { host, .. } => Some(host.bound()),
            _ => None,
        }
    }

    /// For the window's title bar. The title screen has none.
    pub fn screen_name(&self) -> Option<String> {
        let place = match self.menus.screen {
            Screen::Title => return None,
            Screen::Camp(_)
            | Screen::Seed
            | Screen::Address
            | Screen::Name
            | Screen::Grounds
            | Screen::Oaths => say!("camp"),
            Screen::Help(_) => say!("how-to-play"),
            Screen::Settings(_) => say!("settings"),
            Screen::Raid | Screen::Map | Screen::Skip | Screen::Spawn => say!("window-raid"),
            Screen::Offer | Screen::Boons | Screen::Grant => say!("boons"),
            Screen::NewCampaign => say!("new-campaign"),
            Screen::Difficulty => say!("difficulty"),
            Screen::Pause | Screen::ConfirmAbandon => say!("paused"),
            Screen::Result => say!("window-result"),
            Screen::Victory => say!("victory"),
        };
        Some(self.interface.translator().spell(&place))
    }
}
