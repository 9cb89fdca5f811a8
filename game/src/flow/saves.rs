//! The player's folder while the game runs: the profile, the settings, and trouble with either.

use crate::assets::Assets;
use crate::profile::{Kept, Profile, Settings, SettingsFile, Store};
use crate::text::{say, Phrase};
use crate::ui::Menus;
use std::path::{Path, PathBuf};

pub(super) struct Saves {
    pub folder: PathBuf,
    pub profile: Profile,
    pub settings: Settings,
    pub kept: Vec<Kept>,
    store: Access,
    /// The last save failed, and the player has been told.
    is_failing: bool,
    settings_file: SettingsFile,
    saved_settings: Settings,
}

enum Access {
    /// Practice from the command line leaves the profile alone, so it is opened only when needed.
    NotYet,
    Open(Store),
    /// Why the profile is out of reach. A blank one stands in, and is never written.
    Refused(Phrase),
}

impl Saves {
    /// Reads the settings only.
    pub fn new(folder: &Path, assets: &Assets, menus: &mut Menus) -> Self {
        let (settings_file, settings, notices) = SettingsFile::open_with_phrases(folder);
        menus.alert(say!("settings-trouble"), notices);
        Self {
            folder: folder.to_owned(),
            profile: Profile::new(assets),
            saved_settings: settings.clone(),
            settings,
            kept: Vec::new(),
            store: Access::NotYet,
            is_failing: false,
            settings_file,
        }
    }

    /// Loads the profile, unless it is loaded.
    pub fn open_profile(&mut self, assets: &Assets, menus: &mut Menus) {
        if let Access::Open(_) = self.store {
            return;
        }
        match Store::open(&self.folder, assets) {
            Ok((store, loaded)) => {
                let notices = loaded.notices.iter().map(|it| it.phrase());
                menus.alert(say!("save-trouble"), notices.collect());
                self.kept = store.kept(assets);
                (self.store, self.profile) = (Access::Open(store), loaded.profile);
            }
            Err(error) if self.lockout().is_none() => {
                let advice = say!("save-closed-advice");
                menus.alert(say!("save-closed"), vec![error.phrase(), advice]);
                self.store = Access::Refused(error.phrase());
            }
            Err(_) => {}
        }
    }

    /// Goes on with another campaign, and keeps this one. On an error nothing has changed.
    pub fn change_campaign(
        &mut self,
        new: Profile,
        from: Option<&Path>,
        assets: &Assets,
    ) -> Result<(), Phrase> {
        let Access::Open(store) = &mut self.store else {
            return Err(self.lockout().cloned().unwrap_or(Phrase::NOTHING));
        };
        store.swap(&self.profile, &new, from)?;
        (self.profile, self.kept) = (new, store.kept(assets));
        Ok(())
    }

    pub fn lockout(&self) -> Option<&Phrase> {
        match &self.store {
            Access::Refused(why) => Some(why),
            _ => None,
        }
    }

    /// Returns why it failed. The first failure in a row stops the game to say so.
    pub fn save_profile(&mut self, menus: &mut Menus) -> Option<Phrase> {
        let Access::Open(store) = &mut self.store else {
            return None;
        };
        let failure = store.save(&self.profile).err().map(|it| it.phrase());
        match (&failure, self.is_failing) {
            (Some(why), false) => {
                let comfort = say!("save-failed-comfort");
                menus.alert(say!("save-failed"), vec![why.clone(), comfort]);
            }
            (Some(_), true) => menus.say(say!("save-still-failing")),
            (None, true) => menus.say(say!("save-works-again")),
            (None, false) => {}
        }
        self.is_failing = failure.is_some();
        failure
    }

    /// Writes the settings if they have changed.
    pub fn save_settings(&mut self, menus: &mut Menus) {
        if self.settings != self.saved_settings {
            self.saved_settings = self.settings.clone();
            if let Err(problem) = self.settings_file.save(&self.settings) {
                menus.say(Phrase::verbatim(problem));
            }
        }
    }
}
