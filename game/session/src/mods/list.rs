//! The mods in a profile's `mods` folder, in load order.

use super::list_file::{self, Entry};
use super::loading::{load_without_broken, LeftOff, Loaded};
use crate::profile::{first_free, set_aside};
use assets::mods::{collisions, Collision, Mod, ModChange};
use base::files::{self, disk, is_hidden, Problem, Problems};
use shadow_raiders::Project;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

const FOLDER: &str = "mods";
const LIST_FILE: &str = "mods.toml";
/// A mod that is removed or replaced moves here, since it may be the only copy.
const REMOVED: &str = ".removed";
/// Exists, locked, while mods are being loaded. If it is there unlocked, loading them ended the process.
const LOADING_MARK: &str = ".loading";

pub struct OpenedMod {
    pub files: Mod,
    pub changes: Vec<ModChange>,
}

pub struct InstalledMod {
    /// A zip or a folder.
    pub path: PathBuf,
    /// What the player chose. A broken mod stays on, and loads again once it is mended.
    pub is_on: bool,
    /// Why the last load went without it.
    left_off: Option<Problems>,
    /// A mod that is off is not unpacked until it is shown.
    opened: OnceCell<Result<OpenedMod, Problems>>,
}

impl InstalledMod {
    fn new(path: PathBuf, is_on: bool) -> Self {
        Self {
            path,
            is_on,
            left_off: None,
            opened: OnceCell::new(),
        }
    }

    pub fn opened(&self) -> Result<&OpenedMod, &Problems> {
        let open = || {
            Mod::open(&self.path).map(|files| OpenedMod {
                changes: files.changes(),
                files,
            })
        };
        self.opened.get_or_init(open).as_ref()
    }

    pub fn problems(&self) -> Option<&Problems> {
        self.opened().err().or(self.left_off.as_ref())
    }

    pub fn is_in_use(&self) -> bool {
        self.is_on && self.problems().is_none()
    }

    pub fn file_name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// Its name and version or, if it cannot be opened, its file's name.
    pub fn title(&self) -> String {
        self.opened().map_or_else(
            |_| self.file_name(),
            |it| it.files.manifest.label().to_string(),
        )
    }
}

pub struct ModList {
    profile: PathBuf,
    pub mods: Vec<InstalledMod>,
    /// Why the list's file cannot be read. Every mod is then off, and the file is kept under another name.
    pub damage: Option<Problem>,
    /// Between the mods in use, as of the last load.
    pub collisions: Vec<Collision>,
}

impl ModList {
    /// A mod that was put in the folder by hand is on, after the others.
    pub fn read(profile: &Path) -> Self {
        let listed = list_file::read(&profile.join(LIST_FILE));
        let paths = disk::children(&profile.join(FOLDER))
            .map(|it| it.path)
            .filter(|it| disk::is_folder(it) || Mod::is_zip(it));
        let mut mods = Vec::from_iter(paths.map(|it| InstalledMod::new(it, listed.is_ok())));
        mods.retain(|it| !is_hidden(&it.file_name()));
        mods.sort_by(|a, b| a.path.cmp(&b.path));
        for entry in listed.iter().flatten().rev() {
            if let Some(index) = mods.iter().position(|it| it.file_name() == entry.file) {
                mods[index].is_on = entry.on;
                mods[..=index].rotate_right(1);
            }
        }
        Self {
            profile: profile.to_owned(),
            mods,
            damage: listed.err(),
            collisions: Vec::new(),
        }
    }

    pub fn folder(&self) -> PathBuf {
        self.profile.join(FOLDER)
    }

    pub fn save(&mut self) -> Result<(), Problem> {
        let path = self.profile.join(LIST_FILE);
        if self.damage.is_some() {
            set_aside(&path).map_err(|it| Problem::unwritable(&path, it))?;
            self.damage = None;
        }
        let entry = |it: &InstalledMod| Entry {
            file: it.file_name(),
            on: it.is_on,
        };
        list_file::write(&path, self.mods.iter().map(entry).collect())
    }

    /// Copies a mod into the folder as a zip, switches it on, and returns its place. It replaces a mod with its name.
    pub fn install(&mut self, source: &Path) -> Result<usize, Problems> {
        let new = Mod::open(source)?;
        let (zip, folder) = (new.to_zip()?, self.folder());
        let place_of = |is_it: &dyn Fn(&Mod) -> bool| {
            self.mods
                .iter()
                .position(|it| it.opened().is_ok_and(|it| is_it(&it.files)))
        };
        let old = place_of(&|it| it.id() == new.id());
        let needed_by = place_of(&|it| it.manifest.needs().any(|id| id == *new.id()));
        let path = first_free(|number| match number {
            1 => folder.join(format!("{}.zip", new.id())),
            _ => folder.join(format!("{}-{number}.zip", new.id())),
        });
        let written = disk::create_folders(&folder).and_then(|()| files::replace(&path, &zip));
        written.map_err(|it| Problem::unwritable(&path, it))?;
        let place = old.or(needed_by).unwrap_or(self.mods.len());
        self.mods.insert(place, InstalledMod::new(path, true));
        if old.is_some() {
            self.remove(place + 1)?;
        }
        Ok(place)
    }

    pub fn remove(&mut self, index: usize) -> Result<(), Problem> {
        let (it, removed) = (&self.mods[index], self.folder().join(REMOVED));
        let to = first_free(|number| removed.join(format!("{number}-{}", it.file_name())));
        let moved =
            disk::create_folders(&removed).and_then(|()| files::rename_with_retry(&it.path, &to));
        moved.map_err(|error| Problem::in_file(&it.path, format!("cannot be removed: {error}")))?;
        self.mods.remove(index);
        Ok(())
    }

    /// Loads `project` with the mods that are on, before its own. One of its own replaces an installed mod of that name.
    pub fn load<T>(
        &mut self,
        project: &Project,
        load: impl Fn(&Project) -> Result<T, Problems>,
    ) -> Result<Loaded<T>, Problems> {
        let (mut mods, mut unopened) = (Vec::new(), Vec::new());
        for it in self.mods.iter().filter(|it| it.is_on) {
            match it.opened() {
                Ok(opened) if project.mods.iter().any(|own| own.id() == opened.files.id()) => {}
                Ok(opened) => mods.push(opened.files.clone()),
                Err(problems) => unopened.push(LeftOff {
                    source: it.path.clone(),
                    problems: problems.clone(),
                }),
            }
        }
        mods.extend(project.mods.iter().cloned());
        let mut loaded = load_without_broken(project.with_mods(mods), load)?;
        loaded.left_off.splice(..0, unopened);
        for it in &mut self.mods {
            let left_off = loaded
                .left_off
                .iter()
                .find(|left_off| left_off.source == it.path);
            it.left_off = left_off.map(|it| it.problems.clone());
        }
        self.find_collisions();
        Ok(loaded)
    }

    /// Runs `work`, which loads mods, so that [`Self::recover`] can tell if the process ended during it.
    pub fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.folder().join(LOADING_MARK);
        // In a folder that cannot be written, the mods load without this guard.
        let is_any_on = self.mods.iter().any(|it| it.is_on);
        let lock = is_any_on.then(|| disk::lock(&mark).ok()?).flatten();
        let result = work(self);
        if lock.is_some() {
            let _ = disk::remove_file(&mark);
        }
        result
    }

    /// Switches every mod off if the process ended while it last loaded them. Returns whether it did.
    pub fn recover(&mut self) -> Result<bool, Problem> {
        let mark = self.folder().join(LOADING_MARK);
        let abandoned = disk::exists(&mark).then(|| disk::lock(&mark).ok()?);
        if abandoned.flatten().is_none() || disk::remove_file(&mark).is_err() {
            return Ok(false);
        }
        self.mods.iter_mut().for_each(|it| it.is_on = false);
        self.save().map(|()| true)
    }

    fn find_collisions(&mut self) {
        let in_use = self.mods.iter().enumerate().filter(|it| it.1.is_in_use());
        let opened = in_use.filter_map(|(place, it)| Some((place, it.opened().ok()?)));
        let (places, mods): (Vec<_>, Vec<_>) = opened
            .map(|(place, it)| (place, (&it.files, &it.changes[..])))
            .unzip();
        let in_list = |it: Collision| Collision {
            earlier: places[it.earlier],
            later: places[it.later],
            ..it
        };
        self.collisions = collisions(&mods).into_iter().map(in_list).collect();
    }
}
