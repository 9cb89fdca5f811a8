//! Reads files with a size limit for each file kind, and replaces them atomically.

use assets::AssetKind;
use base::files::{self, has_extension, FileKind, Problem};
use std::path::Path;
use std::{fs, io};

fn kind_of(path: &Path) -> FileKind {
    let kinds: [(&[&str], _); 4] = [
        (&["toml", "ftl", "meta"], FileKind::Text),
        (&["png"], FileKind::Picture),
        (&["wav", "ogg"], FileKind::Sound),
        (&["ttf", "otf"], FileKind::Font),
    ];
    match kinds.iter().find(|it| has_extension(path, it.0)) {
        Some(&(_, kind)) => kind,
        None if AssetKind::of(path).is_some() => FileKind::Text,
        // The scene limit also covers the registry, and any other file in a moved or deleted folder.
        None => FileKind::Scene,
    }
}

fn unreadable(path: &Path, error: io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::FileTooLarge => Problem::in_file(path, error.to_string()),
        _ => Problem::in_file(path, format!("cannot be read: {error}")),
    }
}

/// Checks the size limit of a file that the engine will open itself.
pub fn check_size(path: &Path) -> Result<(), Problem> {
    files::check_size(path, kind_of(path)).map_err(|error| unreadable(path, error))
}

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    files::read(path, kind_of(path)).map_err(|error| unreadable(path, error))
}

/// Reads a file as lossy UTF-8, for searching files that the engine wrote.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Returns `None` if the file does not exist.
pub fn contents(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    match files::read(path, kind_of(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| unreadable(path, error)),
    }
}

/// Replaces the file, or deletes it if `bytes` is `None`. Folders that become empty are deleted too.
pub fn put(path: &Path, bytes: Option<&[u8]>) -> Result<(), Problem> {
    let folder = path.parent().unwrap_or(path);
    let is_read_only = path.metadata().is_ok_and(|it| it.permissions().readonly());
    let done = match bytes {
        Some(_) if is_read_only => Err(io::Error::other("the file is read-only")),
        Some(bytes) => fs::create_dir_all(folder).and_then(|()| files::replace(path, bytes)),
        None if !path.exists() => Ok(()),
        None => {
            fs::remove_file(path).map(|()| drop(folder.ancestors().try_for_each(fs::remove_dir)))
        }
    };
    done.map_err(|error| Problem::in_file(path, format!("was not saved: {error}")))
}

/// Turns a typed name into the stem of a new file in `folder`.
pub(super) fn file_stem(typed: &str, folder: &Path) -> Result<String, Problem> {
    let name = typed.trim().to_lowercase().replace(' ', "_");
    match !name.is_empty()
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "_-".contains(c))
    {
        true => Ok(name),
        false => Err(Problem::in_file(
            &folder.join(name),
            "needs a name of letters, digits, _ and -",
        )),
    }
}
