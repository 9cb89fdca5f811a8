//! Archived campaigns, which the player has switched away from. Each is a complete save in its own file.

use super::save_file::{self, DecodeError, Decoded};
use super::store::Store;
use super::{campaign::Profile, disk::first_free, notice::StoreError, refit::AssetChange};
use assets::{text::Phrase, Assets};
use base::files::{self, FileKind, Problem};
use std::fs;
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

impl Store {
    /// The archived campaigns, newest first.
    pub fn archived(&self, assets: &Assets) -> Vec<ArchivedCampaign> {
        let entries = fs::read_dir(self.folder().join(FOLDER))
            .into_iter()
            .flatten()
            .flatten();
        let mut files: Vec<_> = entries
            .map(|it| it.path())
            .filter(|it| {
                it.extension()
                    .is_some_and(|it| it.eq_ignore_ascii_case("json"))
            })
            .collect();
        files.sort_by_cached_key(|it| {
            std::cmp::Reverse((it.metadata().and_then(|it| it.modified()).ok(), it.clone()))
        });
        files
            .into_iter()
            .map(|file| ArchivedCampaign::read(file, assets))
            .collect()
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
            let file = first_free(|number| folder.join(file_name(number)));
            let written = fs::create_dir_all(&folder)
                .and_then(|()| files::replace(&file, &save_file::encode(old)));
            written.map_err(|cause| StoreError::Unwritable { folder, cause }.phrase())?;
        }
        self.save(new).map_err(|error| error.phrase())?;
        // If the removal fails, the campaign is merely listed twice.
        let _ = from.filter(|it| has_default_name(it)).map(fs::remove_file);
        Ok(())
    }
}
