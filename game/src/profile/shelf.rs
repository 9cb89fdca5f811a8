//! Campaigns that were put by for another, each a whole save in a file of its own.

use super::save_file::{self, Unusable, MAX_BYTES};
use super::{write_atomically, Profile, Store, StoreError};
use crate::assets::{Assets, Problem};
use crate::text::Phrase;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

const FOLDER: &str = "campaigns";

#[derive(Clone, Debug)]
pub(crate) struct Kept {
    pub file: PathBuf,
    pub profile: Result<Profile, Problem>,
}

fn read(file: &Path, assets: &Assets) -> Result<Profile, Problem> {
    let (mut bytes, problem) = (Vec::new(), |why: String| Problem::in_file(file, why));
    let read =
        fs::File::open(file).and_then(|it| it.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| problem(format!("cannot be read: {error}")))?;
    let mut profile = match save_file::decode(&bytes) {
        Ok(decoded) => decoded
            .dropped
            .map_or(Ok(decoded.profile), |why| Err(problem(why)))?,
        Err(Unusable::Newer(_)) => return Err(problem("is from a newer release".to_owned())),
        Err(Unusable::Damaged(why)) => return Err(problem(format!("is damaged: {why}"))),
    };
    profile.refit(assets);
    Ok(profile)
}

impl Store {
    /// The campaigns that were put by, the latest first.
    pub(crate) fn kept(&self, assets: &Assets) -> Vec<Kept> {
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
            .map(|file| Kept {
                profile: read(&file, assets),
                file,
            })
            .collect()
    }

    /// Puts `old` by, unless it was never played, and saves `new`, which was kept in `from`, in its place.
    /// Wherever this stops, each of the two is whole in some file.
    pub(crate) fn swap(
        &mut self,
        old: &Profile,
        new: &Profile,
        from: Option<&Path>,
    ) -> Result<(), Phrase> {
        // This proves the right to write here, before anything else is.
        self.save(old).map_err(|error| error.phrase())?;
        if old.figures().raids > 0 || old.suspended().is_some() {
            let folder = self.folder().join(FOLDER);
            let mut files = (1u32..).map(|number| folder.join(format!("campaign-{number}.json")));
            let file = files.find(|it| !it.exists()).unwrap_or_default();
            let written = fs::create_dir_all(&folder)
                .and_then(|()| write_atomically(&file, &save_file::encode(old)));
            written.map_err(|cause| StoreError::Unwritable { folder, cause }.phrase())?;
        }
        self.save(new).map_err(|error| error.phrase())?;
        // One that stays behind is only listed twice.
        let _ = from.map(fs::remove_file);
        Ok(())
    }
}
