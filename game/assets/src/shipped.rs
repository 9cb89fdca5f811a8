//! Which files of an assets folder are included in a distributed game.

use crate::load::{is_config_file, SPRITE_MANIFEST};
use crate::{kind::AssetKind, read::parse};
use base::files::{disk, files_under, has_extension, is_sound, Problem, Source, MOD_FILE};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// The pictures that the game loads by their paths, and not through the sprite manifest.
const PICTURES: [&str; 4] = [
    "art/ui/camp.png",
    "art/ui/logo.png",
    "art/ui/title.png",
    "art/ui/window_icon.png",
];
/// A text file with one of these words in its name is a licence, and ships with the assets.
const LICENCE_WORDS: [&str; 6] = ["license", "licence", "copying", "credits", "notice", "ofl"];

/// The files that the game loads from `data`, and their licences. Paths are relative to `data`.
pub fn shipped_files(data: &Path) -> Result<BTreeSet<PathBuf>, Problem> {
    let all = files_under(data)?;
    let all = BTreeSet::from_iter(all.iter().filter_map(|it| it.strip_prefix(data).ok()));
    let mut files = sheet_files(data)?;
    files.insert(SPRITE_MANIFEST.into());
    files.extend(
        PICTURES
            .map(PathBuf::from)
            .into_iter()
            .filter(|it| disk::is_file(&data.join(it))),
    );
    for &file in &all {
        if has_id(file) {
            let meta = file.with_added_extension("meta");
            files.extend(all.contains(meta.as_path()).then_some(meta));
        }
        if has_id(file) || is_media(file) || is_licence(file) {
            files.insert(file.to_owned());
        }
    }
    Ok(files)
}

/// The same for a mod's folder, where letter case does not matter. A mod may also have a read-me file.
pub(crate) fn shipped_mod_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let is_shipped = |file: &PathBuf| {
        let file = PathBuf::from(file.to_string_lossy().to_lowercase());
        has_id(&file)
            || has_extension(&file, &["meta"]) && has_id(&file.with_extension(""))
            || is_media(&file)
            || is_licence(&file)
            || file.starts_with("art") && has_extension(&file, &["png"])
            || [MOD_FILE, SPRITE_MANIFEST, "readme.md", "readme.txt"]
                .map(Path::new)
                .contains(&file.as_path())
    };
    let files = files_under(folder)?;
    let inside = files
        .iter()
        .filter_map(|it| Some(it.strip_prefix(folder).ok()?.to_owned()));
    Ok(inside.filter(is_shipped).collect())
}

fn is_media(file: &Path) -> bool {
    file.starts_with("sound") && is_sound(file)
        || file.starts_with("fonts") && has_extension(file, &["ttf", "otf"])
        || file.starts_with("locales") && has_extension(file, &["ftl"])
}

/// Whether the file is an asset, a scene or a tile set. Scenes refer to these by the id in the `.meta` file.
fn has_id(file: &Path) -> bool {
    match AssetKind::of(file) {
        Some(AssetKind::Config) => is_config_file(file),
        Some(_) => true,
        None => has_extension(file, &["rgs", "tileset"]),
    }
}

fn is_licence(file: &Path) -> bool {
    let name = file
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let mut words = name.split(|it: char| !it.is_alphabetic());
    has_extension(file, &["", "txt", "md"]) && words.any(|it| LICENCE_WORDS.contains(&it))
}

/// The pictures that the sprite manifest names.
fn sheet_files(data: &Path) -> Result<BTreeSet<PathBuf>, Problem> {
    let manifest = Source::read(&data.join(SPRITE_MANIFEST))?;
    let mut files = BTreeSet::new();
    for (sheet, entry) in parse(&manifest)?.iter() {
        let Some(written) = entry.get("file").and_then(|it| it.as_str()) else {
            continue;
        };
        let mut file = PathBuf::from("art");
        for part in Path::new(written).components() {
            match part {
                Component::Normal(name) => file.push(name),
                Component::CurDir => {}
                Component::ParentDir if file.pop() => {}
                _ => {
                    let message = "lies outside the assets folder; copy it into `art`";
                    return Err(Problem {
                        key: format!("{sheet}.file"),
                        ..Problem::in_file(&manifest.path, message)
                    });
                }
            }
        }
        files.insert(file);
    }
    Ok(files)
}
