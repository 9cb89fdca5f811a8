//! Unpacks a mod's zip to a temporary folder, and packs a mod's folder as a zip.

use super::safety::{Tally, LINK, MAX_PACKED_BYTES, UNSAFE_PATH};
use crate::shipped::shipped_mod_files;
use base::files::disk::{self, EntryKind, TempFolder};
use base::files::{is_hidden, safe_parts, Problem};
use base::normalize_name;
use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use zip::{write::SimpleFileOptions, ZipArchive, ZipWriter};

/// Checks the zip's whole list of contents before it writes anything.
pub(super) fn unpack(path: &Path) -> Result<TempFolder, Problem> {
    let info = disk::info(path).map_err(|it| Problem::unreadable(path, it))?;
    if info.kind != EntryKind::File {
        return Err(Problem::in_file(path, LINK));
    }
    check_packed_size(path, info.length)?;
    let file = disk::open(path).map_err(|it| Problem::unreadable(path, it))?;
    let not_a_zip = |error| {
        Problem::in_file(
            path,
            format!("is not a zip, or is cut off or damaged ({error})"),
        )
    };
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(not_a_zip)?;

    let (mut tally, mut files) = (Tally::default(), BTreeMap::new());
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(not_a_zip)?;
        tally
            .add(entry.size())
            .map_err(|it| Problem::in_file(path, it))?;
        let name = entry.name().map_err(not_a_zip)?;
        let refuse = |cause: &str| Problem::in_file(path, format!("{name:?}: {cause}"));
        let parts = safe_parts(&name).ok_or_else(|| refuse(UNSAFE_PATH))?;
        if entry.is_symlink() {
            return Err(refuse(LINK));
        } else if entry.is_dir() || parts.iter().any(|it| is_hidden(it)) {
            continue;
        }
        // Lower case makes one folder of `Art/` and `art/`, as on the system that made the zip.
        let inside = PathBuf::from_iter(parts.into_iter().map(normalize_name));
        if files.insert(inside, index).is_some() {
            return Err(refuse(
                "differs from another name only in letter case or slashes; keep one of the two",
            ));
        }
    }

    let unpackable =
        |at: &Path, error: io::Error| Problem::in_file(at, format!("cannot be unpacked: {error}"));
    let folder = TempFolder::new("shadow-raiders-mod-").map_err(|it| unpackable(path, it))?;
    for (inside, index) in files {
        let mut write = || {
            let (entry, to) = (zip.by_index(index)?, folder.path().join(&inside));
            disk::create_folders(to.parent().unwrap_or(folder.path()))?;
            // The stated size passed the limit, but the data may be longer than stated.
            let size = entry.size();
            match disk::create_from(&to, entry.take(size + 1))? == size {
                true => Ok(()),
                false => Err(io::Error::other(
                    "its size is not the one that the zip states",
                )),
            }
        };
        write().map_err(|it| unpackable(&path.join(&inside), it))?;
    }
    Ok(folder)
}

/// Packs only the files that the game reads, so that no private file is handed on. The same files give the same zip.
pub(super) fn pack(folder: &Path) -> Result<Vec<u8>, Problem> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for inside in shipped_mod_files(folder)? {
        let (path, name) = (
            folder.join(&inside),
            inside.to_string_lossy().replace('\\', "/"),
        );
        let mut add = || {
            zip.start_file(&name, SimpleFileOptions::DEFAULT)?;
            io::copy(&mut disk::open(&path)?, &mut zip).map(drop)
        };
        add().map_err(|it| Problem::unreadable(&path, it))?;
    }
    let bytes = zip
        .finish()
        .map_err(|it| Problem::in_file(folder, it))?
        .into_inner();
    check_packed_size(folder, bytes.len() as u64).map(|()| bytes)
}

fn check_packed_size(path: &Path, bytes: u64) -> Result<(), Problem> {
    match bytes > MAX_PACKED_BYTES {
        true => Err(Problem::in_file(
            path,
            format!(
                "is larger than the limit of {} MiB for a mod's zip",
                MAX_PACKED_BYTES >> 20
            ),
        )),
        false => Ok(()),
    }
}
