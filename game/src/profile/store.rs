//! A profile's folder: the save, its last good copy, and the lock that keeps a second game out.

use super::disk::{aside_name, behind_links, set_aside, sync_folder};
use super::save_file::{self, Decoded, Unusable, MAX_BYTES};
use super::{Notice, Profile, StoreError};
use crate::assets::Assets;
use crate::replace::{is_held, rename_patiently};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

const SAVE: &str = "profile.json";
/// A whole save, newer than [`SAVE`], that waits until no other program has that one open.
const WAITING: &str = "profile.json.new";
const COPY: &str = "profile.json.bak";
const LOCK: &str = "profile.lock";

/// The right to write one profile, for as long as this value lives.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    /// `None` while the folder cannot be written. The system frees it however the game ends.
    lock: Option<File>,
    /// The save as this store last read or wrote it.
    on_disk: Option<Vec<u8>>,
    /// Files that must be set aside before anything is written.
    damaged: Vec<PathBuf>,
}

/// A profile, and what the player should be told about loading it.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub profile: Profile,
    pub notices: Vec<Notice>,
}

/// One step of a save. Wherever they stop, both the save and its copy are whole.
#[derive(Clone, Copy, Debug)]
enum Step<'a> {
    /// Writes the next contents of that file beside it.
    Draft(&'static str, &'a [u8]),
    RenameTo(&'static str),
    /// Makes the waiting save the save.
    Settle,
}

/// The state being replaced becomes the copy. A first save has none, and is its own copy.
fn steps<'a>(old: Option<&'a [u8]>, new: &'a [u8]) -> [Step<'a>; 5] {
    use Step::{Draft, RenameTo, Settle};
    match old {
        Some(old) => [
            Draft(COPY, old),
            RenameTo(COPY),
            Draft(WAITING, new),
            RenameTo(WAITING),
            Settle,
        ],
        None => [
            Draft(WAITING, new),
            RenameTo(WAITING),
            Settle,
            Draft(COPY, new),
            RenameTo(COPY),
        ],
    }
}

impl Store {
    /// The platform's folder for this user's saves and settings.
    pub fn default_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "shadow-raiders")?;
        Some(folders.data_dir().to_owned())
    }

    /// Locks `folder` and loads its profile, or a new one. A folder that cannot be written still
    /// opens, with a notice.
    pub fn open(folder: &Path, assets: &Assets) -> Result<(Self, Loaded), StoreError> {
        let mut store = Self::at(folder);
        let locked = match store.take_lock() {
            Err(StoreError::Unwritable { cause, .. }) => Err(cause),
            other => Ok(other?),
        };
        if locked.is_ok() {
            // Where this fails, the waiting save is read where it is.
            let _ = store.take(Step::Settle);
        }
        let mut loaded = store.load(assets)?;
        if let Err(cause) = locked.and_then(|()| store.clear_damage(&mut loaded.notices)) {
            loaded.notices.push(Notice::ReadOnly {
                folder: folder.to_owned(),
                cause: cause.to_string(),
            });
        }
        if !loaded.notices.is_empty() && store.lock.is_some() {
            // Mended once, told once. If this fails, so does the next save, which is reported.
            let _ = store.save(&loaded.profile);
        }
        Ok((store, loaded))
    }

    /// What [`Self::open`] would load, without locking or changing anything.
    pub fn peek(folder: &Path, assets: &Assets) -> Result<Loaded, StoreError> {
        Self::at(folder).load(assets)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes the whole profile, its suspended raid included, as one change.
    pub fn save(&mut self, profile: &Profile) -> Result<(), StoreError> {
        if self.lock.is_none() {
            self.take_lock()?;
            let newest = self
                .read(WAITING)
                .and_then(|it| it.map_or_else(|| self.read(SAVE), |it| Ok(Some(it))));
            if newest.ok().as_ref() != Some(&self.on_disk) {
                self.lock = None;
                return Err(StoreError::Overtaken(self.folder.join(SAVE)));
            }
        }
        let bytes = save_file::encode(profile);
        if self.on_disk.as_ref() == Some(&bytes) && self.folder.join(SAVE).is_file() {
            return self
                .take(Step::Settle)
                .map_err(|cause| self.unwritable(cause));
        }
        let written = self.clear_damage(&mut Vec::new()).and_then(|()| {
            let steps = steps(self.on_disk.as_deref(), &bytes);
            steps.into_iter().try_for_each(|step| self.take(step))
        });
        if let Err(cause) = written {
            for name in [WAITING, COPY] {
                let _ = self
                    .file_and_draft(name)
                    .and_then(|(_, draft)| fs::remove_file(draft));
            }
            return Err(self.unwritable(cause));
        }
        self.on_disk = Some(bytes);
        Ok(())
    }

    fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            lock: None,
            on_disk: None,
            damaged: Vec::new(),
        }
    }

    /// A link is followed, so that it stays a link. The waiting save lies beside what it will replace.
    fn file(&self, name: &str) -> io::Result<PathBuf> {
        match name {
            WAITING => Ok(with_suffix(self.file(SAVE)?, &WAITING[SAVE.len()..])),
            _ => behind_links(&self.folder.join(name)),
        }
    }

    fn file_and_draft(&self, name: &str) -> io::Result<(PathBuf, PathBuf)> {
        let drafted = if name == WAITING { SAVE } else { name };
        Ok((self.file(name)?, with_suffix(self.file(drafted)?, ".tmp")))
    }

    fn take(&self, step: Step) -> io::Result<()> {
        match step {
            Step::Draft(name, bytes) => {
                fs::create_dir_all(&self.folder)?;
                let (_, draft) = self.file_and_draft(name)?;
                // One that a kill left behind may be read-only.
                let _ = fs::remove_file(&draft);
                let mut draft = File::create(draft)?;
                // The copy is as private as the save.
                if let Ok(save) = fs::metadata(self.folder.join(SAVE)) {
                    draft.set_permissions(save.permissions())?;
                }
                draft.write_all(bytes)?;
                draft.sync_all()
            }
            Step::RenameTo(name) => {
                let (file, draft) = self.file_and_draft(name)?;
                match rename_patiently(&draft, &file) {
                    // An older copy is a good one too.
                    Err(error) if name == COPY && is_held(&error) && file.is_file() => {
                        fs::remove_file(draft)?
                    }
                    outcome => outcome?,
                }
                sync_folder(file.parent().unwrap_or(&self.folder));
                Ok(())
            }
            Step::Settle => match fs::rename(self.file(WAITING)?, self.file(SAVE)?) {
                Err(error) if error.kind() == ErrorKind::NotFound || is_held(&error) => Ok(()),
                outcome => outcome,
            },
        }
    }

    fn take_lock(&mut self) -> Result<(), StoreError> {
        let file = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.folder.join(LOCK)))
            .map_err(|cause| self.unwritable(cause))?;
        match file.try_lock() {
            Ok(()) => self.lock = Some(file),
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse(self.folder.clone())),
            Err(TryLockError::Error(cause)) => return Err(self.unwritable(cause)),
        }
        Ok(())
    }

    fn load(&mut self, assets: &Assets) -> Result<Loaded, StoreError> {
        let mut notices = Vec::new();
        for name in [WAITING, SAVE, COPY] {
            let file = self.folder.join(name);
            let Some(bytes) = self.read(name)? else {
                continue;
            };
            let decoded = save_file::decode(&bytes);
            if name != COPY {
                self.on_disk = Some(bytes);
            }
            match decoded {
                Ok(Decoded {
                    mut profile,
                    dropped,
                }) => {
                    notices.extend((name == COPY).then_some(Notice::Restored));
                    notices.extend(dropped.map(Notice::RaidDropped));
                    profile.refit(assets);
                    return Ok(Loaded { profile, notices });
                }
                Err(Unusable::Newer(version)) => return Err(StoreError::Newer { file, version }),
                Err(Unusable::Damaged(cause)) => {
                    self.damaged.push(file.clone());
                    notices.push(Notice::Damaged { file, cause });
                }
            }
        }
        if !notices.is_empty() {
            notices.push(Notice::StartedAfresh);
        }
        let profile = Profile::new(assets);
        Ok(Loaded { profile, notices })
    }

    /// Sets aside each damaged file, and a twin of one whose raid was dropped, and says where.
    fn clear_damage(&mut self, notices: &mut Vec<Notice>) -> io::Result<()> {
        while let Some(damaged) = self.damaged.last() {
            let aside = set_aside(damaged)?;
            if damaged.ends_with(SAVE) {
                self.on_disk = None;
            }
            let is_about =
                |it: &Notice| matches!(it, Notice::Damaged { file, .. } if file == damaged);
            if let Some(at) = notices.iter().position(is_about) {
                notices.insert(at + 1, Notice::SetAside(aside));
            }
            self.damaged.pop();
        }
        let has_dropped = (notices.iter()).any(|it| matches!(it, Notice::RaidDropped(_)));
        let save = self.folder.join(SAVE);
        if has_dropped && save.exists() {
            fs::copy(&save, aside_name(&save))?;
        }
        Ok(())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let file = self.folder.join(name);
        let mut bytes = Vec::new();
        let limit = MAX_BYTES as u64 + 1;
        match self
            .file(name)
            .and_then(File::open)
            .and_then(|it| it.take(limit).read_to_end(&mut bytes))
        {
            Ok(_) => Ok(Some(bytes)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(StoreError::Unreadable { file, cause }),
        }
    }

    fn unwritable(&self, cause: io::Error) -> StoreError {
        let folder = self.folder.clone();
        StoreError::Unwritable { folder, cause }
    }
}

fn with_suffix(file: PathBuf, suffix: &str) -> PathBuf {
    let mut name = file.into_os_string();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::FloorNumber;
    use crate::profile::{Exit, Outcome};

    #[test]
    fn a_write_cut_off_at_any_step_leaves_the_old_state_or_the_new_and_a_haul_counts_once() {
        let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data")).unwrap();
        let mut raiding = Profile::new(&assets);
        raiding
            .start_raid(&assets, FloorNumber::FIRST, None)
            .unwrap();
        let mut won = raiding.clone().abandon(&assets).unwrap();
        (won.outcome, won.haul.gold) = (Outcome::Extracted(Exit::Spikes), 50);
        let mut banked = raiding.clone();
        banked.bank(&assets, &won);
        let [old, new] = [&raiding, &banked].map(save_file::encode);
        let steps = steps(Some(&old), &new);

        for (done, is_torn) in (0..=steps.len()).flat_map(|done| [(done, false), (done, true)]) {
            let folder = tempfile::tempdir().unwrap();
            let (mut store, fresh) = Store::open(folder.path(), &assets).unwrap();
            store.save(&fresh.profile).unwrap();
            store.save(&raiding).unwrap();
            steps[..done].iter().for_each(|&it| store.take(it).unwrap());
            if let (Some(Step::Draft(name, bytes)), true) = (steps.get(done), is_torn) {
                store
                    .take(Step::Draft(name, &bytes[..bytes.len() / 2]))
                    .unwrap();
            }
            drop(store);

            let (mut store, loaded) = Store::open(folder.path(), &assets).unwrap();
            let mut profile = loaded.profile;
            let expected = if done >= steps.len() - 1 { &new } else { &old };
            assert!(
                save_file::encode(&profile) == *expected,
                "after {done} steps"
            );
            assert_eq!(loaded.notices, []);
            profile.bank(&assets, &won);
            store.save(&profile).unwrap();
            assert_eq!(Store::peek(folder.path(), &assets).unwrap().profile, banked);
        }
    }
}
