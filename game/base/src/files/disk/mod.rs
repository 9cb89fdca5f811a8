//! The file operations that differ between platforms. All of the game's file access goes through here.
//!
//! The desktop uses the operating system's files. A browser has none, so there the files live in memory, and the
//! page fills and stores them.

#[cfg(any(test, target_family = "wasm"))]
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "the desktop compiles it only for its tests")
)]
mod memory;
#[cfg(not(target_family = "wasm"))]
pub(super) mod system;

#[cfg(target_family = "wasm")]
pub use memory::*;
#[cfg(not(target_family = "wasm"))]
pub use system::*;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    Link,
    /// A pipe, a socket or a device.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Info {
    pub kind: EntryKind,
    pub length: u64,
    pub modified: Option<SystemTime>,
    pub is_read_only: bool,
    /// It is part of the browser build, whose files were checked when that was made.
    pub is_prechecked: bool,
}

/// One child of a folder. A link is not followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub kind: EntryKind,
}

impl Entry {
    pub fn name(&self) -> std::borrow::Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }
}

pub fn exists(path: &Path) -> bool {
    info(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    info(path).is_ok_and(|it| it.kind == EntryKind::File)
}

pub fn is_folder(path: &Path) -> bool {
    info(path).is_ok_and(|it| it.kind == EntryKind::Folder)
}

pub fn is_prechecked(path: &Path) -> bool {
    info(path).is_ok_and(|it| it.is_prechecked)
}

/// The children of `folder` that can be listed. A missing folder has none.
pub fn children(folder: &Path) -> impl Iterator<Item = Entry> {
    list(folder).into_iter().flatten().flatten()
}
