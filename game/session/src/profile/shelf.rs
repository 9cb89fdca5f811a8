//! Archived campaigns, which the player has switched away from. Each is a complete save in its own file.

use super::save_file::{self, DecodeError, Decoded};
use super::store::Store;
use super::{campaign::Profile, notice::StoreError, refit::AssetChange, set_aside::first_free};
use assets::{text::Phrase, Assets};
use base::files::{self, disk, FileKind, Problem};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const FOLDER: &str = "campaigns";

#[derive(Clone, Debug)]
pub struct ArchivedCampaign {
    pub file: PathBuf,
    pub profile: Result<Profile, Problem>,
    /// The asset changes to report when the player switches back to this campaign.
    pub changes: Vec<AssetChange>,
}

impl ArchivedCampaign {
    fn read(file: PathBuf, assets: &Assets) -> Self {
        let (profile, changes) = match decode(&file, assets) {
            Ok(decoded) => (Ok(decoded.profile), decoded.changes),
            Err(why) => (Err(Problem::in_file(&file, why)), Vec::new()),
        };
        Self {
            file,
            profile,
            changes,
        }
    }
}

fn decode(file: &Path, assets: &Assets) -> Result<Decoded, String> {
    let bytes = files::read(file, FileKind::Save).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => error.to_string(),
        _ => format!("cannot be read: {error}"),
    })?;
    match save_file::decode(&bytes, assets) {
        Ok(Decoded {
            dropped: Some(why), ..
        }) => Err(why),
        Ok(decoded) => Ok(decoded),
        Err(DecodeError::Newer(_)) => Err("is from a newer release".to_owned()),
        Err(DecodeError::Damaged(why)) => Err(format!("is damaged: {why}")),
    }
}

fn file_name(number: u64) -> String {
    format!("campaign-{number}.json")
}

/// Whether the file has a name that the game gave it. A file that a player added or renamed is never removed.
fn has_default_name(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let number = name.trim_matches(|letter: char| !letter.is_ascii_digit());
    number.parse().is_ok_and(|number| file_name(number) == name)
}

fn archive(folder: &Path, save: &[u8]) -> std::io::Result<()> {
    disk::create_folders(folder)?;
    files::replace(&first_free(|number| folder.join(file_name(number))), save)
}

impl Profile {
    /// The profile as its save file holds it.
    pub fn to_file(&self) -> Vec<u8> {
        save_file::encode(self)
    }
}

impl Store {
    /// The archived campaigns, newest first.
    pub fn archived(&self, assets: &Assets) -> Vec<ArchivedCampaign> {
        let mut files: Vec<_> = disk::children(&self.folder().join(FOLDER))
            .map(|it| it.path)
            .filter(|it| {
                it.extension()
                    .is_some_and(|it| it.eq_ignore_ascii_case("json"))
            })
            .collect();
        files.sort_by_cached_key(|it| {
            std::cmp::Reverse((disk::info(it).ok().and_then(|it| it.modified), it.clone()))
        });
        files
            .into_iter()
            .map(|file| ArchivedCampaign::read(file, assets))
            .collect()
    }

    /// Adds a copy of the save in `file` to the archived campaigns.
    pub fn import(&self, file: &Path, assets: &Assets) -> Result<(), Problem> {
        decode(file, assets).map_err(|why| Problem::in_file(file, why))?;
        let bytes =
            files::read(file, FileKind::Save).map_err(|it| Problem::unreadable(file, it))?;
        let folder = self.folder().join(FOLDER);
        archive(&folder, &bytes).map_err(|it| Problem::unwritable(&folder, it))
    }

    /// Archives `old`, unless it was never played, and makes `new` the current save. `from` is the archive of `new`.
    /// An interruption at any point leaves each campaign intact in some file.
    pub fn switch_campaign(
        &mut self,
        old: &Profile,
        new: &Profile,
        from: Option<&Path>,
    ) -> Result<(), Phrase> {
        // Saving first confirms that this process may write here, before any other file changes.
        self.save(old).map_err(|error| error.phrase())?;
        if old.figures().raids > 0 || !old.history().is_empty() || old.suspended().is_some() {
            let folder = self.folder().join(FOLDER);
            let written = archive(&folder, &save_file::encode(old));
            written.map_err(|cause| StoreError::Unwritable { folder, cause }.phrase())?;
        }
        self.save(new).map_err(|error| error.phrase())?;
        // If the removal fails, the campaign is merely listed twice.
        let _ = from
            .filter(|it| has_default_name(it))
            .map(disk::remove_file);
        Ok(())
    }
}
