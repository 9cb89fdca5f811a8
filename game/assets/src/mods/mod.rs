//! Mods: folders or zips that hold only what they add to the assets or change in them.

mod archive;
mod changes;
mod manifest;
mod safety;

pub use changes::{collisions, Collision, ModChange};
pub(crate) use manifest::schema as manifest_schema;
pub use manifest::{Manifest, ModId, ModLabel};
use safety::MAX_MODS;

use base::files::disk::{self, Entry, EntryKind, TempFolder};
use base::files::{find_inside, has_extension, is_hidden, Problem, Problems, Source, MOD_FILE};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A mod whose manifest is valid and whose files are safe to read. Its assets are checked when they are loaded.
#[derive(Clone, Debug)]
pub struct Mod {
    pub manifest: Manifest,
    /// The zip, or the folder, that it was opened from.
    pub source: PathBuf,
    /// The folder that holds its manifest. For a zip, this is a temporary copy.
    pub folder: PathBuf,
    /// That copy, which lasts as long as any clone of the mod.
    unpacked: Option<Arc<TempFolder>>,
}

impl PartialEq for Mod {
    fn eq(&self, other: &Self) -> bool {
        self.folder == other.folder && self.manifest == other.manifest
    }
}

impl Mod {
    /// Opens a zip, a folder, or the manifest in a folder.
    pub fn open(path: &Path) -> Result<Self, Problems> {
        let is_manifest = path
            .file_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(MOD_FILE));
        let source = match path.parent().filter(|_| is_manifest && disk::is_file(path)) {
            Some(folder) if folder == Path::new("") => Path::new("."),
            folder => folder.unwrap_or(path),
        };
        let unpacked = match disk::is_folder(source) {
            true => None,
            false if !disk::exists(source) => {
                return Err(Problem::in_file(source, "there is no such mod").into())
            }
            false => Some(Arc::new(archive::unpack(source)?)),
        };
        let outer = unpacked.as_ref().map_or(source, |it| it.path());
        let read = || {
            let (folder, manifest) = find_manifest(outer)?;
            safety::check_folder(&folder)?;
            Ok((Manifest::read(&Source::read(&manifest)?)?, folder))
        };
        let (manifest, folder) = read().map_err(|Problems(mut problems)| {
            problems
                .iter_mut()
                .for_each(|it| relabel(it, outer, source));
            Problems(problems)
        })?;
        Ok(Self {
            manifest,
            source: source.to_owned(),
            folder,
            unpacked,
        })
    }

    pub fn id(&self) -> &ModId {
        &self.manifest.id
    }

    /// Whether a problem from [`name_own_files`] is in one of this mod's files.
    pub fn owns(&self, problem: &Problem) -> bool {
        problem.file.starts_with(&self.source)
    }

    /// The mod as a zip.
    pub fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        archive::pack(&self.folder)
    }

    pub fn is_zip(path: &Path) -> bool {
        has_extension(path, &["zip"]) && !disk::is_folder(path)
    }
}

/// Makes problems name files as the mods' users know them: `wisps.zip/enemies/wisp.enemy`, and not a temporary copy.
pub fn name_own_files(mods: &[Mod], Problems(mut problems): Problems) -> Problems {
    for it in mods {
        if let Some(copy) = &it.unpacked {
            problems
                .iter_mut()
                .for_each(|problem| relabel(problem, copy.path(), &it.source));
        }
    }
    Problems(problems)
}

fn relabel(problem: &mut Problem, copy: &Path, source: &Path) {
    if let Ok(inside) = problem.file.strip_prefix(copy) {
        problem.file = source.components().chain(inside.components()).collect();
    }
    if copy != source {
        problem.message = problem
            .message
            .replace(&*copy.to_string_lossy(), &source.to_string_lossy());
    }
}

/// The folder with the manifest, and the manifest. People often zip a folder around the contents.
fn find_manifest(outer: &Path) -> Result<(PathBuf, PathBuf), Problem> {
    const MAX_WRAPPERS: usize = 3;
    let mut folder = outer.to_owned();
    for _ in 0..=MAX_WRAPPERS {
        if let Some(manifest) = find_inside(&folder, MOD_FILE) {
            return Ok((folder, manifest));
        }
        let entries = disk::list(&folder)
            .map_err(|it| Problem::unreadable(&folder, it))?
            .flatten();
        let is_folder = |it: &Entry| it.kind == EntryKind::Folder && !is_hidden(&it.name());
        let inner = Vec::from_iter(entries.filter(is_folder).map(|it| it.path));
        let mods = Vec::from_iter(
            inner
                .iter()
                .filter(|it| find_inside(it, MOD_FILE).is_some()),
        );
        folder = match (&mods[..], &inner[..]) {
            (&[only], _) | ([], [only]) => only.clone(),
            ([], _) => break,
            _ => {
                return Err(Problem::in_file(
                    outer,
                    "holds several mods; give each a zip or a folder of its own",
                ))
            }
        };
    }
    Err(Problem::in_file(
        outer,
        format!("is not a mod: it has no {MOD_FILE}"),
    ))
}

/// Checks that each mod suits this release, is there once, and comes after the mods that it needs.
pub fn check_order(mods: &[Mod]) -> Result<(), Problems> {
    if let Some(extra) = mods.get(MAX_MODS) {
        let message = format!("is one more than the limit of {MAX_MODS} mods at once");
        return Err(Problem::in_file(&extra.source, message).into());
    }
    let manifests = Vec::from_iter(mods.iter().map(|it| &it.manifest));
    let problems = (0..mods.len()).flat_map(|index| {
        let (before, after) = manifests.split_at(index);
        after[0].faults(before, &after[1..])
    });
    Problems::check_empty(problems.collect())
}
