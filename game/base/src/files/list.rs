//! Lists the files of a folder.

use super::disk::{self, EntryKind};
use super::{layers::MOD_FILE, problem::Problem};
use std::path::{Path, PathBuf};

pub const MAX_FOLDER_DEPTH: usize = 8;
const MAX_FILES: usize = 20_000;

/// Whether this is the name of a hidden file, or of a backup that a text editor leaves.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}

/// Every file under `folder`, sorted, without hidden files. A mod inside `folder` is not part of it.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let mut pending = vec![(folder.to_owned(), 1)];
    let (mut files, mut entries_seen) = (Vec::new(), 0);
    while let Some((parent, depth)) = pending.pop() {
        let unlisted = |cause| Problem::in_file(&parent, format!("cannot be listed: {cause}"));
        for entry in disk::list(&parent).map_err(unlisted)? {
            let entry = entry.map_err(unlisted)?;
            let is_mod =
                || entry.kind != EntryKind::File && disk::exists(&entry.path.join(MOD_FILE));
            if is_hidden(&entry.name()) || is_mod() {
                continue;
            }
            entries_seen += 1;
            if entries_seen > MAX_FILES {
                let message = format!("holds more than the limit of {MAX_FILES} files");
                return Err(Problem::in_file(folder, message));
            }
            // The listing gives the kind, so only a link needs a second look at the disk.
            let kind = match entry.kind {
                EntryKind::Link => disk::info(&entry.path).map_or(EntryKind::Other, |it| it.kind),
                kind => kind,
            };
            match kind {
                EntryKind::File => files.push(entry.path),
                EntryKind::Folder if depth > MAX_FOLDER_DEPTH => {
                    let message = format!("is nested more than {MAX_FOLDER_DEPTH} folders deep");
                    return Err(Problem::in_file(&entry.path, message));
                }
                EntryKind::Folder => pending.push((entry.path, depth + 1)),
                EntryKind::Link | EntryKind::Other => {}
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Whether the file's extension is one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}
