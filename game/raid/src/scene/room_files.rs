//! Reads the scenes in the folders of rooms and maps, and converts each to the JSON source that `assets` parses.

use super::load::{without_info_log, Loader};
use super::room::{read_map, read_room};
use crate::world::{is_scene, Catalog, SceneError};
use assets::{RoomDef, MAPS_FOLDER, ROOMS_FOLDER};
use base::files::{disk, files_under, has_extension, name_of, Layers, MediaStamp, Problem, Source};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub(crate) fn read_rooms(layers: &Layers) -> Result<Vec<Source>, Problem> {
    // Cached, because the editor and the game read the folder a few times a second, and scenes are slow to load.
    static LAST: Mutex<Option<(MediaStamp, Vec<Source>)>> = Mutex::new(None);
    let (maps, rooms) = (
        scenes_in(layers, MAPS_FOLDER)?,
        scenes_in(layers, ROOMS_FOLDER)?,
    );
    if maps.is_empty() && rooms.is_empty() {
        return Ok(Vec::new());
    }
    let mut files = layers.files()?;
    files.retain(|it| is_scene(it) || has_extension(it, &["meta"]));
    let stamp = MediaStamp::of_files(files.into_iter());
    let mut last = LAST.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if let Some((_, rooms)) = last.as_ref().filter(|it| it.0 == stamp) {
        return Ok(rooms.clone());
    }
    let catalog = Catalog::read(layers)?;
    let mut loader = Loader::standalone(&catalog);
    let mut read = |file: &Path| {
        let is_map = maps.iter().any(|it| it == file);
        let scene = loader.read(file).map_err(|it| match it.file == file {
            true => it.message,
            false => it.to_string(),
        });
        let room = scene.and_then(|scene| match is_map {
            true => Ok(read_map(&scene, &catalog)),
            false => read_room(&scene, &catalog).ok_or(SceneError::NotARoom.to_string()),
        });
        let room = RoomDef {
            is_map,
            ..room.unwrap_or_else(RoomDef::unreadable)
        };
        Source::new(
            file,
            &serde_json::to_string(&room).expect("a room has only plain keys"),
        )
    };
    let sources = without_info_log(|| Vec::from_iter(maps.iter().chain(&rooms).map(|it| read(it))));
    *last = Some((stamp, sources.clone()));
    Ok(sources)
}

/// The scenes under `folder`. One in a later layer replaces the one with its name.
fn scenes_in(layers: &Layers, folder: &str) -> Result<Vec<PathBuf>, Problem> {
    let mut scenes = Vec::<PathBuf>::new();
    for folder in layers
        .each(folder)
        .into_iter()
        .filter(|it| disk::is_folder(it))
    {
        let mut own = files_under(&folder)?;
        own.retain(|it| is_scene(it));
        let names = Vec::from_iter(own.iter().map(|it| name_of(it)));
        scenes.retain(|it| !names.contains(&name_of(it)));
        scenes.extend(own);
    }
    Ok(scenes)
}
