//! The sounds in `sound/`, decoded once.

use crate::assets::{Problem, Problems};
use fyrox::scene::sound::{DataSource, SoundBuffer, SoundBufferResource};
use std::collections::BTreeMap;
use std::path::Path;

/// Each sound by its file's stem, in lower case.
pub(super) fn load(folder: &Path) -> Result<BTreeMap<String, SoundBufferResource>, Problems> {
    let unlisted = |error| Problem::in_file(folder, format!("cannot be listed: {error}"));
    let mut sounds = BTreeMap::new();
    let mut problems = Vec::new();
    for entry in std::fs::read_dir(folder).map_err(unlisted)? {
        let path = entry.map_err(unlisted)?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if name.starts_with('.') || !(extension == "wav" || extension == "ogg") {
            continue;
        }
        match decode(&path) {
            Ok(sound) => drop(sounds.insert(crate::assets::plain_name(&name), sound)),
            Err(problem) => problems.push(problem),
        }
    }
    problems.sort();
    match problems.is_empty() {
        true => Ok(sounds),
        false => Err(Problems(problems)),
    }
}

fn decode(path: &Path) -> Result<SoundBufferResource, Problem> {
    let bytes = std::fs::read(path)
        .map_err(|error| Problem::in_file(path, format!("cannot be read: {error}")))?;
    SoundBuffer::raw_generic(DataSource::from_memory(bytes))
        .ok()
        .filter(|sound| !sound.is_empty())
        .map(SoundBufferResource::new_embedded)
        .ok_or_else(|| Problem::in_file(path, "is not a mono or stereo WAV or Ogg Vorbis sound"))
}
