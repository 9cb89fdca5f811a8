//! State that outlives any one screen or raid.

use super::{language::LanguageChoice, live_files::LiveFiles, players::Players};
use super::{recordings::Recordings, saves::Saves};
use crate::ui::{Art, ScreenId, Screens};
use assets::text::{Languages, Phrase};
use assets::{say, GearSlot};
use base::chance::Seed;
use base::files::Problems;
use fyrox::scene::SceneContainer;
use session::{lan::Member, party::Link, profile::Name};
use shadow_raiders::{Kit, Project, Seat};
use std::path::Path;
use view::Mixer;

pub(super) struct Shared {
    pub project: Project,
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
}

impl Shared {
    pub fn load(
        project: Project,
        profile: &Path,
        scenes: &mut SceneContainer,
    ) -> Result<Self, Problems> {
        let (files, mut screens) = (LiveFiles::watch(project.data.clone())?, Screens::default());
        let (languages, problems) = Languages::load(&project.data);
        screens.alert(
            say!("texts-title"),
            problems.iter().map(Phrase::verbatim).collect(),
        );
        Ok(Self {
            art: Art::load(&project.data)?,
            mixer: Mixer::new(&project.data, scenes)?,
            language: LanguageChoice::new(languages),
            saves: Saves::new(profile, &files.assets, &mut screens),
            recordings: Recordings::in_profile(profile),
            players: Players::default(),
            next_seed: Seed::fresh(),
            project,
            files,
            screens,
        })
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
        });
        let locals = Vec::from_iter(
            [Member {
                name: Some(name.clone()),
                weapon: weapon.clone(),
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
