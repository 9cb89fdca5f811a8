//! Lists the files of a folder.

use super::{layers::MOD_FILE, problem::Problem};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub const MAX_FOLDER_DEPTH: usize = 8;
const MAX_FILES: usize = 20_000;

/// Whether this is the name of a hidden file, or of a backup that a text editor leaves.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}

/// Every file under `folder`, sorted, without hidden files. A mod inside `folder` is not part of it.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let is_listed = |entry: &DirEntry| {
        let is_mod = !entry.file_type().is_file() && entry.path().join(MOD_FILE).exists();
        !is_hidden(&entry.file_name().to_string_lossy()) && !is_mod
    };
    // This loop follows links itself, because `WalkDir` would fail on a hidden dangling link,
    // such as an Emacs lock file.
    let mut pending = vec![(folder.to_owned(), 0)];
    let (mut files, mut entries_seen) = (Vec::new(), 0);
    while let Some((root, root_depth)) = pending.pop() {
        let entries = WalkDir::new(&root).min_depth(1).into_iter();
        for entry in entries.filter_entry(is_listed) {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(&root).to_owned();
                let cause = error
                    .io_error()
                    .map_or(error.to_string(), |it| it.to_string());
                Problem::in_file(&path, format!("cannot be listed: {cause}"))
            })?;
            entries_seen += 1;
            if entries_seen > MAX_FILES {
                let message = format!("holds more than the limit of {MAX_FILES} files");
                return Err(Problem::in_file(folder, message));
            }
            let (path, depth) = (entry.path(), root_depth + entry.depth());
            // The listing gives the type, so only a link needs a second look at the disk.
            if entry.file_type().is_file() || entry.path_is_symlink() && path.is_file() {
                files.push(entry.into_path());
            } else if path.is_dir() && depth > MAX_FOLDER_DEPTH {
                let message = format!("is nested more than {MAX_FOLDER_DEPTH} folders deep");
                return Err(Problem::in_file(path, message));
            } else if path.is_dir() && entry.path_is_symlink() {
                pending.push((entry.into_path(), depth));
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
