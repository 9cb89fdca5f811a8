//! An assets folder, and the folders of the mods that lie over it.

use super::disk::{self, EntryKind};
use super::{list::files_under, media_stamp::MediaStamp, problem::Problem};
use crate::name::normalize_name;
use std::path::{Path, PathBuf};

/// The file that makes a folder a mod.
pub const MOD_FILE: &str = "mod.toml";

/// Where two layers hold the same thing, the later one wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    pub base: PathBuf,
    pub mods: Vec<PathBuf>,
}

/// An assets folder with no mods.
impl<P: AsRef<Path> + ?Sized> From<&P> for Layers {
    fn from(base: &P) -> Self {
        Self {
            base: base.as_ref().to_owned(),
            mods: Vec::new(),
        }
    }
}

impl Layers {
    /// The base, then each mod.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&self.base)
            .chain(&self.mods)
            .map(PathBuf::as_path)
    }

    /// Every file of every layer, the lowest layer first.
    pub fn files(&self) -> Result<Vec<PathBuf>, Problem> {
        let by_layer: Result<Vec<_>, _> = self.folders().map(files_under).collect();
        Ok(by_layer?.concat())
    }

    /// The file or folder at `relative` in the base, whether or not it exists, and then in each mod that has it.
    pub fn each(&self, relative: &str) -> Vec<PathBuf> {
        let in_mods = self.mods.iter().filter_map(|it| find_inside(it, relative));
        Vec::from_iter([self.base.join(relative)].into_iter().chain(in_mods))
    }

    /// The file at `relative` in the last mod that has it, or else in the base.
    pub fn last(&self, relative: &str) -> PathBuf {
        let in_mod = self
            .mods
            .iter()
            .rev()
            .find_map(|it| find_inside(it, relative));
        in_mod.unwrap_or_else(|| self.base.join(relative))
    }

    /// The file `name` under `folder`, as the file `user` means it. A mod's own file comes first, so that two
    /// mods can use the same path.
    pub fn named_in(&self, user: &Path, folder: &str, name: &str) -> PathBuf {
        let relative = format!("{folder}/{name}");
        let own = self.mods.iter().find(|it| user.starts_with(it));
        own.and_then(|it| find_inside(it, &relative))
            .unwrap_or_else(|| self.last(&relative))
    }

    /// A path without the folder of the layer that it is in. A mod may lie inside the base, so mods are tried first.
    pub fn relative<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        self.mods
            .iter()
            .chain([&self.base])
            .find_map(|it| path.strip_prefix(it).ok())
    }

    /// Changes when a file under `relative` changes in any layer.
    pub fn stamp(&self, relative: &str) -> Vec<MediaStamp> {
        Vec::from_iter(self.each(relative).iter().map(|it| MediaStamp::of(it)))
    }
}

/// The parts of a path that someone wrote with `/` or `\`. `None` if it could lead out of its folder.
pub fn safe_parts(path: &str) -> Option<Vec<&str>> {
    let parts = path
        .split(['/', '\\'])
        .filter(|it| !matches!(*it, "" | "."));
    // Windows drops dots and spaces from the end of a name, and reads a colon as a drive or a stream.
    let is_safe = |part: &&str| {
        !part.trim_end_matches(['.', ' ']).is_empty()
            && !part.contains(|it: char| it == ':' || it.is_control())
    };
    let parts = Vec::from_iter(parts);
    (!path.starts_with(['/', '\\']) && parts.iter().all(is_safe)).then_some(parts)
}

/// The file or folder at `relative` in `folder`, in any letter case. It follows no link and never leaves `folder`.
pub fn find_inside(folder: &Path, relative: &str) -> Option<PathBuf> {
    let child = |folder: PathBuf, part: &str| {
        let wanted = normalize_name(part);
        let mut named = disk::children(&folder).filter(|it| normalize_name(&it.name()) == wanted);
        let found = named.find(|it| matches!(it.kind, EntryKind::File | EntryKind::Folder));
        Some(found?.path)
    };
    safe_parts(relative)?
        .into_iter()
        .try_fold(folder.to_owned(), child)
}
