//! Loads and saves the profile and the settings, and reports failures to the player.

use crate::ui::{CampScreen, Platform, Screens};
use assets::{say, text::Phrase, Assets};
use base::files::Problem;
use session::profile::{ArchivedCampaign, AssetChange, Notice, Profile, Settings, SettingsFile};
use session::profile::{Store, StoreError};
use std::path::{Path, PathBuf};

pub(super) struct Saves {
    pub folder: PathBuf,
    pub profile: Profile,
    pub settings: Settings,
    pub archived: Vec<ArchivedCampaign>,
    store: StoreState,
    /// The last save failed, and the player has been told.
    is_failing: bool,
    settings_file: SettingsFile,
    saved_settings: Settings,
    /// The settings as they are on disk. Set only after a failed write.
    settings_on_disk: Option<Settings>,
}

enum StoreState {
    /// The profile is opened on demand, because practice from the command line does not use it.
    NotYet,
    Open(Store),
    /// Why the profile could not be opened. A blank profile is used instead, and is never saved.
    Refused(Phrase),
}

impl Saves {
    /// Reads the settings only.
    pub fn new(folder: &Path, assets: &Assets, screens: &mut Screens) -> Self {
        let (settings_file, settings, notices) = SettingsFile::open(folder);
        screens.alert(say!("settings-trouble"), notices);
        Self {
            folder: folder.to_owned(),
            profile: Profile::new(assets),
            saved_settings: settings.clone(),
            settings_on_disk: None,
            settings,
            archived: Vec::new(),
            store: StoreState::NotYet,
            is_failing: false,
            settings_file,
        }
    }

    /// Loads the profile, unless it is already loaded.
    pub fn open_profile(&mut self, assets: &Assets, platform: Platform, screens: &mut Screens) {
        if let StoreState::Open(_) = self.store {
            return;
        }
        match Store::open(&self.folder, assets) {
            Ok((store, loaded)) => {
                let (changes, trouble): (Vec<_>, _) =
                    (loaded.notices.iter()).partition(|it| matches!(it, Notice::AssetsChanged(_)));
                for (title, notices) in [
                    (say!("save-trouble"), trouble),
                    (say!("refit-title"), changes),
                ] {
                    screens.alert(title, notices.iter().map(|it| it.phrase()).collect());
                }
                self.archived = store.archived(assets);
                (self.store, self.profile) = (StoreState::Open(store), loaded.profile);
            }
            Err(error) if self.lockout().is_none() => {
                let why = match (platform, &error) {
                    (Platform::Browser, StoreError::InUse(_)) => say!("save-in-other-tab"),
                    _ => error.phrase(),
                };
                screens.alert(
                    say!("save-closed"),
                    vec![why.clone(), say!("save-closed-advice")],
                );
                self.store = StoreState::Refused(why);
            }
            Err(_) => {}
        }
    }

    /// Migrates the campaign to changed assets, and tells the player what changed.
    pub fn refit(&mut self, assets: &Assets, screens: &mut Screens) {
        let changes = self.profile.refit(assets);
        if let StoreState::Open(store) = &self.store {
            self.archived = store.archived(assets);
        }
        if !changes.is_empty() {
            // The selected floor number may refer to a different floor in the changed assets.
            forget_picked_floor(screens);
            alert_changes(&changes, screens);
            self.save_profile(screens);
        }
    }

    /// Switches to another campaign and archives the current one. On an error nothing changes.
    pub fn change_campaign(
        &mut self,
        new: Profile,
        from: Option<&Path>,
        assets: &Assets,
    ) -> Result<(), Phrase> {
        let StoreState::Open(store) = &mut self.store else {
            return Err(self.lockout().cloned().unwrap_or(Phrase::NOTHING));
        };
        store.switch_campaign(&self.profile, &new, from)?;
        (self.profile, self.archived) = (new, store.archived(assets));
        Ok(())
    }

    /// Adds the save in `file` to the archived campaigns.
    pub fn import(&mut self, file: &Path, assets: &Assets) -> Result<(), Problem> {
        let StoreState::Open(store) = &self.store else {
            return Err(Problem::in_file(
                file,
                "cannot be added while the campaign is closed",
            ));
        };
        store.import(file, assets)?;
        self.archived = store.archived(assets);
        Ok(())
    }

    pub fn is_open(&self) -> bool {
        matches!(self.store, StoreState::Open(_))
    }

    pub fn lockout(&self) -> Option<&Phrase> {
        match &self.store {
            StoreState::Refused(why) => Some(why),
            _ => None,
        }
    }

    /// Returns the error, if any. The first failure shows an alert, and repeated failures show a toast.
    pub fn save_profile(&mut self, screens: &mut Screens) -> Option<Phrase> {
        let StoreState::Open(store) = &mut self.store else {
            return None;
        };
        let failure = store.save(&self.profile).err().map(|it| it.phrase());
        match (&failure, self.is_failing) {
            (Some(why), false) => {
                let comfort = say!("save-failed-comfort");
                screens.alert(say!("save-failed"), vec![why.clone(), comfort]);
            }
            (Some(_), true) => screens.toast(say!("save-still-failing")),
            (None, true) => screens.toast(say!("save-works-again")),
            (None, false) => {}
        }
        self.is_failing = failure.is_some();
        failure
    }

    /// Writes the settings if they have changed.
    pub fn save_settings(&mut self, screens: &mut Screens) {
        if self.settings != self.saved_settings {
            let before = std::mem::replace(&mut self.saved_settings, self.settings.clone());
            // After a failed write the file also lacks earlier changes, so compare with what is on disk.
            let before = self.settings_on_disk.take().unwrap_or(before);
            if let Err(problem) = self.settings_file.save_changes(&before, &self.settings) {
                self.settings_on_disk = Some(before);
                screens.toast(Phrase::verbatim(problem));
            }
        }
    }
}

pub(super) fn alert_changes(changes: &[AssetChange], screens: &mut Screens) {
    let lines = changes.iter().map(AssetChange::phrase);
    screens.alert(say!("refit-title"), lines.collect());
}

/// Resets the camp's floor selection to the lowest floor that is not cleared.
pub(super) fn forget_picked_floor(screens: &mut Screens) {
    if let Some(camp) = screens.find::<CampScreen>() {
        camp.floor = None;
    }
}
