//! State that outlives any one screen or raid.

use super::{content::Media, daily_board::DailyBoard, mod_choice::ModChoice};
use super::{language::LanguageChoice, live_files::LiveFiles, players::Players};
use super::{recordings::Recordings, saves::Saves, system::System};
use crate::ui::{Art, FolderListing, ScreenId, Screens};
use assets::text::Phrase;
use assets::{say, GearSlot};
use base::files::Problems;
use base::{chance::Seed, FloorNumber};
use fyrox::scene::SceneContainer;
use session::{lan::Member, party::Link, profile::Name, server_url::ServerUrl};
use shadow_raiders::{Kit, Project, Seat};
use std::path::{Path, PathBuf};
use view::Mixer;

pub(super) struct Shared {
    /// With the mods that are loaded.
    pub project: Project,
    pub mods: ModChoice,
    pub files: LiveFiles,
    pub art: Art,
    pub mixer: Mixer,
    pub language: LanguageChoice,
    pub saves: Saves,
    pub recordings: Recordings,
    pub players: Players,
    pub screens: Screens,
    /// The next campaign raid's seed is rolled ahead, so that the camp can show its goals.
    pub next_seed: Seed,
    /// The floor whose art a browser was last asked for.
    pub requested_floor: Option<FloorNumber>,
    pub system: System,
    pub board: DailyBoard,
    /// From the command line. It is never saved.
    pub forced_server: Option<ServerUrl>,
    /// Where the desktop puts a file that the player asks for.
    pub downloads: PathBuf,
    /// Where the player is looking for a file to open.
    pub listing: FolderListing,
}

impl Shared {
    pub fn load(
        project: Project,
        profile: &Path,
        uses_installed_mods: bool,
        scenes: &mut SceneContainer,
    ) -> Result<Self, Problems> {
        let (mut mods, mut screens) = (ModChoice::new(project, profile), Screens::default());
        if uses_installed_mods {
            mods.use_installed(&mut screens);
        }
        let (project, content) = mods.load(None, &mut screens)?;
        screens.alert(
            say!("texts-title"),
            content.text_problems.iter().map(Phrase::verbatim).collect(),
        );
        Ok(Self {
            art: content.art,
            mixer: Mixer::new(content.sounds, scenes),
            language: LanguageChoice::new(content.languages),
            saves: Saves::new(profile, &content.files.assets, &mut screens),
            recordings: Recordings::in_profile(profile),
            players: Players::default(),
            next_seed: Seed::fresh(),
            requested_floor: None,
            system: System::default(),
            board: DailyBoard::default(),
            forced_server: None,
            downloads: profile.to_owned(),
            listing: FolderListing::unread(profile),
            files: content.files,
            project,
            mods,
            screens,
        })
    }

    /// Loads the mods that are on now, and fits the campaign to them. No raid may be running.
    pub fn reload_mods(&mut self) {
        let in_use = Media {
            layers: self.project.layers(),
            art: self.art.clone(),
            sounds: self.mixer.sounds(),
        };
        match self.mods.load(Some(&in_use), &mut self.screens) {
            Ok((project, content)) => {
                (self.project, self.files, self.art) = (project, content.files, content.art);
                self.mixer.set_sounds(content.sounds);
                self.language.replace(content.languages);
                self.saves.refit(&self.files.assets, &mut self.screens);
                self.sync_members();
            }
            Err(problems) => self.files.problems = Some(problems),
        }
    }

    /// In a browser, the site that served it. On the desktop, only one that the player has named.
    pub fn server(&self) -> Option<ServerUrl> {
        let named = || {
            self.forced_server
                .as_ref()
                .or(self.saves.settings.server.as_ref())
                .cloned()
        };
        self.system.page().map_or_else(named, |it| it.site())
    }

    /// Tells the player why a command was refused.
    pub fn refuse(&mut self, why: Phrase) {
        self.mixer.play("deny");
        self.screens.toast(why);
    }

    /// Returns the error, if any.
    pub fn save_profile(&mut self) -> Option<Phrase> {
        self.saves.save_profile(&mut self.screens)
    }

    pub fn save_settings(&mut self) {
        self.saves.save_settings(&mut self.screens);
    }

    /// Only its owner may use an offer of boons or of fittings. Any player may use the other menus.
    pub fn may_use_menu(&self, seat: Seat) -> bool {
        match self.screens.id() {
            ScreenId::Offer(chooser) | ScreenId::Fittings(chooser) => {
                seat == chooser || !self.screens.notices.alerts.is_empty()
            }
            _ => true,
        }
    }

    /// The tutorial is for one player, so a party goes straight to the camp.
    pub fn is_tutorial_due(&self) -> bool {
        self.saves.profile.is_tutorial_due(&self.files.assets)
            && self.players.party.members.len() <= 1
            && !self.players.party.is_visiting()
    }

    pub fn own_kit(&self) -> Kit {
        let profile = &self.saves.profile;
        Kit::new(
            profile.loadout().clone(),
            profile.salves(&self.files.assets),
        )
    }

    /// Updates the list of party members, locally and for the other machines.
    pub fn sync_members(&mut self) {
        let (name, kit) = (self.saves.settings.name.clone(), self.own_kit());
        let weapon = kit
            .loadout
            .worn(GearSlot::Weapon, &self.files.assets)
            .map(|it| it.def.clone());
        let friends = self.players.party.friends.iter().map(|it| Member {
            name: it.is_a_person().then(Name::default),
            weapon: it.weapon.clone().or(weapon.clone()),
            delay: None,
        });
        let locals = Vec::from_iter(
            [Member {
                name: Some(name.clone()),
                weapon: weapon.clone(),
                delay: None,
            }]
            .into_iter()
            .chain(friends),
        );
        self.players.party.members = match &mut self.players.party.link {
            Link::Hosting { host, .. } => {
                (host.most_guests, host.locals) = (Seat::ALL.len() - locals.len(), locals);
                host.members().into_iter().map(|it| it.1).collect()
            }
            Link::Visiting(guest) => {
                guest.set_player(name, kit);
                guest.members().to_vec()
            }
            Link::None | Link::Finding(_) => locals,
        };
    }
}
