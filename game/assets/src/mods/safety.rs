//! The limits on a stranger's files, and the checks that keep a mod inside its own folder.

use crate::{load::SPRITE_MANIFEST, read::parse};
use base::files::disk::{self, EntryKind};
use base::files::{self, find_inside, has_extension, is_hidden, safe_parts};
use base::files::{FileKind, Problem, Source, MAX_FOLDER_DEPTH};
use base::normalize_name;
use std::collections::BTreeSet;
use std::path::Path;

pub const MAX_MODS: usize = 100;
/// Folders count too.
pub const MAX_FILES: usize = 2_000;
pub(super) const MAX_PACKED_BYTES: u64 = 64 << 20;
pub(super) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// The engine reads a scene recursively. The editor's scenes nest about 20 deep.
const MAX_SCENE_DEPTH: usize = 200;
/// How the engine's text format begins.
const TEXT_SCENE: &[u8] = b"FTAX";

pub(super) const UNSAFE_PATH: &str =
    "a path in a mod must be relative, with no `..`, colon or control character";
pub(super) const LINK: &str = "is a link or a device; a mod holds only plain files";

/// Counts files against the limits.
#[derive(Default)]
pub(super) struct Tally {
    files: usize,
    bytes: u64,
}

impl Tally {
    pub fn add(&mut self, bytes: u64) -> Result<(), String> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > MAX_FILES {
            Err(format!("holds more than the limit of {MAX_FILES} files"))
        } else if self.bytes > MAX_UNPACKED_BYTES {
            Err(format!(
                "is larger than the limit of {} MiB when unpacked",
                MAX_UNPACKED_BYTES >> 20
            ))
        } else {
            Ok(())
        }
    }
}

pub(super) fn check_folder(folder: &Path) -> Result<(), Problem> {
    let (mut tally, mut seen) = (Tally::default(), BTreeSet::new());
    // Nothing that is hidden is ever read, so a mod can be a checkout.
    let mut pending = vec![(folder.to_owned(), 1)];
    let unlisted = |error| Problem::in_file(folder, format!("cannot be listed: {error}"));
    while let Some((parent, depth)) = pending.pop() {
        for entry in disk::list(&parent).map_err(unlisted)? {
            let entry = entry.map_err(unlisted)?;
            if is_hidden(&entry.name()) {
                continue;
            }
            let path = &entry.path;
            let name = path.file_name().and_then(|it| safe_parts(it.to_str()?));
            let refuse = |fault: &str| Err(Problem::in_file(path, fault));
            if matches!(entry.kind, EntryKind::Link | EntryKind::Other) {
                return refuse(LINK);
            }
            let length = disk::info(path).map_err(unlisted)?.length;
            tally
                .add(length)
                .map_err(|it| Problem::in_file(folder, it))?;
            if name.is_none_or(|it| it.len() != 1) {
                return refuse(UNSAFE_PATH);
            } else if depth > MAX_FOLDER_DEPTH {
                return refuse(&format!(
                    "is nested more than {MAX_FOLDER_DEPTH} folders deep"
                ));
            } else if !seen.insert(normalize_name(&path.to_string_lossy())) {
                return refuse(
                    "differs from another name only in letter case; keep one of the two",
                );
            } else if entry.kind == EntryKind::Folder {
                pending.push((entry.path, depth + 1));
            } else if has_extension(path, &["rgs"]) {
                check_scene(path)?;
            }
        }
    }
    find_inside(folder, SPRITE_MANIFEST).map_or(Ok(()), |it| check_sheet_paths(&it))
}

fn check_scene(path: &Path) -> Result<(), Problem> {
    let bytes = files::read(path, FileKind::Scene).map_err(|it| Problem::unreadable(path, it))?;
    let mut depths = bytes.iter().scan(0usize, |depth, byte| {
        *depth = (*depth + usize::from(*byte == b'{')).saturating_sub(usize::from(*byte == b'}'));
        Some(*depth)
    });
    if !bytes.starts_with(TEXT_SCENE) {
        Err(Problem::in_file(
            path,
            "is not a scene as the editor saves it",
        ))
    } else if depths.any(|it| it > MAX_SCENE_DEPTH) {
        Err(Problem::in_file(
            path,
            format!("is nested deeper than the limit of {MAX_SCENE_DEPTH} levels"),
        ))
    } else {
        Ok(())
    }
}

/// The sprite manifest is the only asset that names a file by its path.
fn check_sheet_paths(manifest: &Path) -> Result<(), Problem> {
    let source = Source::read(manifest)?;
    for (sheet, entry) in parse(&source)?.iter() {
        let Some(file) = entry.get("file") else {
            continue;
        };
        let parts = file.as_str().map(safe_parts);
        if parts.is_some_and(|it| it.is_none_or(|parts| parts.into_iter().any(is_hidden))) {
            return Err(Problem {
                line: file.span().map(|it| source.line_at(it.start)),
                key: format!("{sheet}.file"),
                ..Problem::in_file(manifest, format!("{UNSAFE_PATH}, and must not be hidden"))
            });
        }
    }
    Ok(())
}
