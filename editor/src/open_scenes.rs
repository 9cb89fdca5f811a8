//! Keeps the open scenes in sync with their files: saves them, and reacts when a file is changed, moved or deleted.

use crate::library::{self, file_name, id_of};
use crate::state::EditorState;
use base::files::Problem;
use fyrox::core::{make_relative_path, Uuid};
use fyroxed_base::scene::{container::EditorSceneEntry, GameScene};
use fyroxed_base::{Editor, Message};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// A scene's file as the editor last read or wrote it.
#[derive(PartialEq)]
struct KnownFile {
    bytes: Option<Vec<u8>>,
    /// The id in the scene's `.meta`, used to find the file after a move.
    resource_id: Option<String>,
}

impl KnownFile {
    fn read(path: &Path) -> Self {
        Self {
            bytes: library::contents(path).unwrap_or_default(),
            resource_id: id_of(path),
        }
    }
}

#[derive(Default)]
pub struct OpenScenes {
    known: HashMap<Uuid, KnownFile>,
    /// Scenes whose files were deleted by an undoable step. They keep their unsaved edits and undo history, and reopen
    /// when the file is restored.
    hidden: Vec<EditorSceneEntry>,
    /// The current scene is waiting to be hidden until the editor has switched to another scene.
    is_switching: bool,
}

impl OpenScenes {
    pub fn is_switching(&self) -> bool {
        self.is_switching
    }

    /// Saves every scene that has a file and unsaved edits.
    pub fn save_all(
        &mut self,
        state: &mut EditorState,
        editor: &mut Editor,
    ) -> Result<(), Problem> {
        let unsaved = editor.scenes.iter().filter(|it| it.has_unsaved_changes);
        Vec::from_iter(unsaved.filter_map(|it| Some((it.id, it.path.clone()?))))
            .into_iter()
            .try_for_each(|(id, path)| self.save(id, &path, state, editor))
    }

    /// Saves a scene atomically. Fails if that would overwrite an edit made outside the editor.
    pub fn save(
        &mut self,
        id: Uuid,
        path: &Path,
        state: &mut EditorState,
        editor: &mut Editor,
    ) -> Result<(), Problem> {
        let path = &state.library.scene_destination(&in_project(path)?)?;
        let is_here = |it: &EditorSceneEntry| it.path.as_ref() == Some(path);
        if editor.scenes.iter().any(|it| it.id != id && is_here(it)) {
            return Err(not_saved(path, "it is open in another tab"));
        }
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(id) else {
            return Ok(());
        };
        let old = library::contents(path)?;
        let is_known = self.known.get(&id).is_some_and(|it| it.bytes == old);
        if is_here(entry) && old.is_some() && !is_known {
            let cause = "it was changed outside. Use Save Scene As to keep both";
            return Err(not_saved(path, cause));
        }
        let bytes = capture_write(path, |draft| {
            let saved = entry
                .controller
                .save(draft, &editor.settings, &mut editor.engine);
            saved.map(drop)
        })?;
        if old.is_some() && !is_here(entry) {
            // Overwriting another scene's file is recorded as an undoable step.
            state.try_change(format!("Replace {}", file_name(path)), |change, _| {
                change.put(path, Some(&bytes))
            })?;
        } else {
            library::put(path, Some(&bytes))?;
            if let Some(old) = &old {
                state.history.record_save(path, old, &bytes);
            }
        }
        (entry.path, entry.has_unsaved_changes) = (Some(path.clone()), false);
        self.known.insert(id, KnownFile::read(path));
        // Have the engine reload the file, which updates the instances if it is a prefab.
        state.changed.get_or_insert_default().push(path.clone());
        state.reload();
        state.show_info(format!("Saved: {}", path.display()));
        editor.message_sender.send(Message::ForceSync);
        Ok(())
    }

    /// Records the file contents of newly opened scenes, and forgets closed scenes.
    pub fn track_opened(&mut self, editor: &Editor) {
        let all = || editor.scenes.iter().chain(&self.hidden);
        self.known.retain(|id, _| all().any(|it| it.id == *id));
        for entry in editor.scenes.iter() {
            if let Some(path) = &entry.path {
                let known = self.known.entry(entry.id);
                known.or_insert_with(|| KnownFile::read(path));
            }
        }
    }

    /// Reloads a scene whose file changed, updates its path if the file moved, and hides it if the file was deleted.
    pub fn sync_with_files(&mut self, state: &mut EditorState, editor: &mut Editor) {
        self.is_switching = false;
        state.removed.retain(|it| !it.exists());
        self.reopen_restored(editor);
        let open = editor.scenes.iter();
        for (id, path) in Vec::from_iter(open.filter_map(|it| Some((it.id, it.path.clone()?)))) {
            let is_current = editor.scenes.current_scene_entry_ref().id == id;
            let (Some(known), Some(entry)) = (
                self.known.get_mut(&id),
                editor.scenes.entry_by_scene_id_mut(id),
            ) else {
                continue;
            };
            if path.exists() {
                let now = KnownFile::read(&path);
                known.resource_id = now.resource_id;
                if now.bytes != known.bytes && is_current && !entry.has_unsaved_changes {
                    state.show_info(format!("Reloading {}, which has changed.", path.display()));
                    editor.message_sender.send(Message::CloseScene(id));
                    editor.message_sender.send(Message::LoadScene(path));
                }
            } else if let Some(moved) =
                (known.resource_id.as_ref()).and_then(|it| state.library.file_with_id(it))
            {
                entry.path = Some(moved);
                editor.message_sender.send(Message::ForceSync);
            } else if state.removed.contains(&path) {
                self.hide(id, editor);
            } else {
                // The file was deleted outside the editor, so the open scene is the only copy.
                entry.has_unsaved_changes = true;
            }
        }
    }

    fn hide(&mut self, id: Uuid, editor: &mut Editor) {
        if editor.scenes.current_scene_entry_ref().id != id {
            if let Some(entry) = editor.scenes.take_scene(id) {
                set_enabled(&entry, false, editor);
                self.hidden.push(entry);
                editor.message_sender.send(Message::ForceSync);
            }
            return;
        }
        let stays = |it: &&EditorSceneEntry| it.path.as_ref().is_none_or(|it| it.exists());
        match editor.scenes.iter().find(stays) {
            Some(other) => {
                self.is_switching = true;
                (editor.message_sender).send(Message::SetCurrentScene(other.id));
            }
            // The stock editor needs another scene to switch to, so load one. A later call hides this scene.
            None => (editor.message_sender).send(Message::LoadScene(crate::ENTRY_SCENE.into())),
        }
    }

    fn reopen_restored(&mut self, editor: &mut Editor) {
        let is_restored = |entry: &mut EditorSceneEntry| {
            entry.path.as_deref().map(KnownFile::read).as_ref() == self.known.get(&entry.id)
        };
        for entry in Vec::from_iter(self.hidden.extract_if(.., is_restored)) {
            set_enabled(&entry, true, editor);
            (editor.message_sender).send(Message::SetCurrentScene(entry.id));
            editor.scenes.entries.push(entry);
        }
    }
}

/// Saves the selected nodes as a prefab, as a step that can be undone.
pub fn save_prefab(
    path: &Path,
    state: &mut EditorState,
    editor: &mut Editor,
) -> Result<(), Problem> {
    let path = &in_project(path)?;
    let entry = editor.scenes.current_scene_entry_mut();
    let bytes = capture_write(path, |draft| {
        let message = Message::SaveSelectionAsPrefab(draft.to_owned());
        (entry.controller).on_message(&message, &entry.selection, &mut editor.engine);
        Ok(())
    })?;
    let name = format!("Save prefab {}", file_name(path));
    state.try_change(name, |change, _| match path.exists() {
        true => change.put(path, Some(&bytes)),
        false => change.add(path, &bytes),
    })?;
    state.changed.get_or_insert_default().push(path.clone());
    Ok(())
}

/// Runs `write` on a temporary file and returns the bytes, because the stock editor overwrites files in place.
fn capture_write(
    path: &Path,
    write: impl FnOnce(&Path) -> Result<(), String>,
) -> Result<Vec<u8>, Problem> {
    let folder = tempfile::tempdir().map_err(|error| not_saved(path, error))?;
    let draft = folder.path().join(file_name(path));
    write(&draft).map_err(|error| not_saved(path, error))?;
    let bytes = library::contents(&draft).map_err(|it| not_saved(path, it.message))?;
    bytes.ok_or_else(|| not_saved(path, "there is nothing to save"))
}

fn in_project(path: &Path) -> Result<PathBuf, Problem> {
    // A scene's folder may have been removed while it was open.
    match path.is_relative() && path.parent().is_some_and(|it| !it.exists()) {
        true => Ok(path
            .components()
            .skip_while(|it| it.as_os_str() == ".")
            .collect()),
        false => make_relative_path(path).map_err(|_| not_saved(path, "it is outside the project")),
    }
}

fn not_saved(path: &Path, cause: impl std::fmt::Display) -> Problem {
    Problem::in_file(path, format!("was not saved: {cause}"))
}

fn set_enabled(entry: &EditorSceneEntry, is_enabled: bool, editor: &mut Editor) {
    if let Some(it) = entry.controller.downcast_ref::<GameScene>() {
        (editor.engine.scenes[it.scene].enabled).set_value_silent(is_enabled);
    }
}
