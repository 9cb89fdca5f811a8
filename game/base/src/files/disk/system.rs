//! The operating system's files.

use super::{Entry, EntryKind, Info};
use crate::files::rename_with_retry;
use std::fs::{self, File, FileType, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

fn kind_of(it: FileType) -> EntryKind {
    match () {
        () if it.is_file() => EntryKind::File,
        () if it.is_dir() => EntryKind::Folder,
        () if it.is_symlink() => EntryKind::Link,
        () => EntryKind::Other,
    }
}

/// Follows links.
pub fn info(path: &Path) -> io::Result<Info> {
    fs::metadata(path).map(|it| Info {
        kind: kind_of(it.file_type()),
        length: it.len(),
        modified: it.modified().ok(),
        is_read_only: it.permissions().readonly(),
        is_prechecked: false,
    })
}

pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

pub fn list(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<Entry>>> {
    let entry = |it: fs::DirEntry| {
        let (path, kind) = (it.path(), kind_of(it.file_type()?));
        Ok(Entry { path, kind })
    };
    Ok(fs::read_dir(folder)?.map(move |it| entry(it?)))
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek> {
    File::open(path)
}

/// Whether the file can be read now. Only a browser has files that it must download first.
pub fn request(_: &Path) -> bool {
    true
}

pub fn create_folders(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Copies `contents` into a file that must not exist yet, and returns its length.
pub fn create_from(path: &Path, mut contents: impl Read) -> io::Result<u64> {
    io::copy(&mut contents, &mut File::create_new(path)?)
}

/// Writes and syncs a file that must not exist yet. It gets the permissions of `model`, if that exists.
pub fn create_like(path: &Path, model: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    if let Ok(model) = fs::metadata(model) {
        file.set_permissions(model.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()
}

/// Writes a file that only its owner can read, whole or not at all. It must not exist yet.
pub fn create_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(path)?;
    sync_folder(folder);
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Writes a hidden file beside `path`, syncs it and renames it into place, so that a crash or a full disk leaves
/// either the old contents or the new.
/// The file keeps its permissions, and a link keeps pointing at it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by(path, bytes, rename_with_retry)
}

pub(in crate::files) fn replace_by(
    path: &Path,
    bytes: &[u8],
    rename: impl FnOnce(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = resolve_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    // `create_new` gives the default permissions. `tempfile` would make the file private to its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file().write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().sync_all()?;
    let mut draft = draft.into_temp_path();
    rename(&draft, &path)?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Follows symbolic links from `path`. The final target need not exist.
pub fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(
        "it is a link that leads round in a circle",
    ))
}

/// Makes renames in `folder` survive a power cut. Errors are ignored, because not every platform supports this.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Keeps other processes from locking the same file. The system releases it even after a crash.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

/// Locks a file, which it creates if needed. `None` if another process holds the lock.
pub fn lock(path: &Path) -> io::Result<Option<Lock>> {
    let mut options = File::options();
    let file = options
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Lock { _file: file })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(cause),
    }
}

/// A new folder that is deleted when this is dropped.
#[derive(Debug)]
pub struct TempFolder(tempfile::TempDir);

impl TempFolder {
    pub fn new(prefix: &str) -> io::Result<Self> {
        tempfile::TempDir::with_prefix(prefix).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
