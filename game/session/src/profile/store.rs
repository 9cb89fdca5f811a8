//! A profile's folder: the save, its backup, and the lock that keeps a second game process out.

use super::campaign::Profile;
use super::notice::{Notice, StoreError};
use super::save_file::{self, DecodeError};
use super::save_steps::{steps, SaveFile, Step};
use super::set_aside::{aside_name, set_aside};
use assets::Assets;
use base::files::{self, disk, FileKind};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const LOCK: &str = "profile.lock";

/// Exclusive write access to one profile, until dropped.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    /// `None` while the folder cannot be written.
    lock: Option<disk::Lock>,
    /// The last valid save that this store read or wrote. `None` if it has read only the backup.
    last_good: Option<Vec<u8>>,
    /// The newest file's contents at load time. A store that gets its lock later checks that they are unchanged.
    first_read: Option<Contents>,
    /// Files that must be set aside before anything is written.
    damaged: Vec<SaveFile>,
    /// A save whose suspended raid could not be read. A copy is set aside before anything is written.
    with_dropped_raid: Option<Vec<u8>>,
}

/// A profile, and what the player should be told about loading it.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub profile: Profile,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq)]
enum Contents {
    Bytes(Vec<u8>),
    /// Holds the message that gives the limit.
    TooLarge(String),
}

impl Store {
    /// Locks `folder` and loads its profile, or a new one. A folder that cannot be written still
    /// opens, with a notice.
    pub fn open(folder: &Path, assets: &Assets) -> Result<(Self, Loaded), StoreError> {
        let mut store = Self::at(folder);
        let locked = match store.take_lock() {
            Err(StoreError::Unwritable { cause, .. }) => Err(cause),
            other => Ok(other?),
        };
        let mut loaded = store.load(assets)?;
        match locked.and_then(|()| store.set_aside_damaged(&mut loaded.notices)) {
            // Loading has validated any waiting save. If promoting it fails, it is read in place next time.
            Ok(()) => drop(Step::Promote.run(folder)),
            Err(cause) => loaded.notices.push(Notice::ReadOnly {
                folder: folder.to_owned(),
                cause: cause.to_string(),
            }),
        }
        if !loaded.notices.is_empty() && store.lock.is_some() {
            // Save now, so that each notice is shown once. If this fails, the next save fails too and reports it.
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
            if self.read_newest().ok().as_ref() != Some(&self.first_read) {
                self.lock = None;
                return Err(StoreError::Overtaken(
                    SaveFile::Current.name_in(&self.folder),
                ));
            }
        }
        let bytes = save_file::encode(profile);
        if let Err(cause) = self.write(&bytes) {
            for file in [SaveFile::Waiting, SaveFile::Backup] {
                let _ = file
                    .temp_path(&self.folder)
                    .and_then(|it| disk::remove_file(&it));
            }
            return Err(self.unwritable(cause));
        }
        self.last_good = Some(bytes);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.set_aside_damaged(&mut Vec::new())?;
        let old = self.last_good.as_deref();
        if old == Some(bytes) && disk::is_file(&SaveFile::Current.name_in(&self.folder)) {
            return Step::Promote.run(&self.folder);
        }
        (steps(old, bytes).into_iter()).try_for_each(|step| step.run(&self.folder))
    }

    fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            lock: None,
            last_good: None,
            first_read: None,
            damaged: Vec::new(),
            with_dropped_raid: None,
        }
    }

    fn take_lock(&mut self) -> Result<(), StoreError> {
        let lock = disk::create_folders(&self.folder)
            .and_then(|()| disk::lock(&self.folder.join(LOCK)))
            .map_err(|cause| self.unwritable(cause))?;
        self.lock = Some(lock.ok_or_else(|| StoreError::InUse(self.folder.clone()))?);
        Ok(())
    }

    fn load(&mut self, assets: &Assets) -> Result<Loaded, StoreError> {
        let mut notices = Vec::new();
        for which in SaveFile::NEWEST_FIRST {
            let Some(contents) = self.read(which)? else {
                continue;
            };
            let (file, is_backup) = (which.name_in(&self.folder), which == SaveFile::Backup);
            if !is_backup {
                self.first_read.get_or_insert_with(|| contents.clone());
            }
            let decoded = match contents {
                Contents::Bytes(bytes) => save_file::decode(&bytes, assets).map(|it| (it, bytes)),
                Contents::TooLarge(why) => Err(DecodeError::Damaged(why)),
            };
            match decoded {
                Ok((decoded, bytes)) => {
                    self.with_dropped_raid = decoded.dropped.is_some().then(|| bytes.clone());
                    self.last_good = (!is_backup).then_some(bytes);
                    notices.extend(is_backup.then_some(Notice::Restored));
                    notices.extend(decoded.dropped.map(Notice::RaidDropped));
                    notices.extend(decoded.changes.into_iter().map(Notice::AssetsChanged));
                    let profile = decoded.profile;
                    return Ok(Loaded { profile, notices });
                }
                Err(DecodeError::Newer(version)) => {
                    return Err(StoreError::Newer { file, version })
                }
                Err(DecodeError::Damaged(cause)) => {
                    self.damaged.push(which);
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

    /// Sets aside each damaged file and says where, and keeps a copy of a save whose raid was dropped.
    fn set_aside_damaged(&mut self, notices: &mut Vec<Notice>) -> io::Result<()> {
        while let Some(damaged) = self.damaged.last() {
            let aside = set_aside(&damaged.path(&self.folder)?)?;
            let name = damaged.name_in(&self.folder);
            let is_about =
                |it: &Notice| matches!(it, Notice::Damaged { file, .. } if *file == name);
            if let Some(at) = notices.iter().position(is_about) {
                notices.insert(at + 1, Notice::SetAside(aside));
            }
            self.damaged.pop();
        }
        if let Some(bytes) = &self.with_dropped_raid {
            let aside = aside_name(&SaveFile::Current.name_in(&self.folder));
            Step::Draft(SaveFile::Backup, bytes).run(&self.folder)?;
            files::rename_with_retry(&SaveFile::Backup.temp_path(&self.folder)?, &aside)?;
            self.with_dropped_raid = None;
        }
        Ok(())
    }

    fn read_newest(&self) -> Result<Option<Contents>, StoreError> {
        match self.read(SaveFile::Waiting)? {
            None => self.read(SaveFile::Current),
            waiting => Ok(waiting),
        }
    }

    fn read(&self, which: SaveFile) -> Result<Option<Contents>, StoreError> {
        let path = which.path(&self.folder);
        match path.and_then(|path| files::read(&path, FileKind::Save)) {
            Ok(bytes) => Ok(Some(Contents::Bytes(bytes))),
            Err(cause) => match cause.kind() {
                ErrorKind::NotFound => Ok(None),
                ErrorKind::FileTooLarge => Ok(Some(Contents::TooLarge(format!("it {cause}")))),
                _ => {
                    let file = which.name_in(&self.folder);
                    Err(StoreError::Unreadable { file, cause })
                }
            },
        }
    }

    fn unwritable(&self, cause: io::Error) -> StoreError {
        let folder = self.folder.clone();
        StoreError::Unwritable { folder, cause }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use base::FloorNumber;
    use shadow_raiders::{Exit, Outcome};

    #[test]
    fn a_write_cut_off_at_any_step_leaves_the_old_state_or_the_new_and_a_haul_counts_once() {
        let assets = shadow_raiders::load_assets(&shadow_raiders::testing::project().data).unwrap();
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
            steps[..done]
                .iter()
                .for_each(|&it| it.run(folder.path()).unwrap());
            if let (Some(Step::Draft(name, bytes)), true) = (steps.get(done), is_torn) {
                Step::Draft(*name, &bytes[..bytes.len() / 2])
                    .run(folder.path())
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
