//! Opening, creating and exporting a mod.

use super::EditorState;
use crate::library::file_name;
use std::path::PathBuf;

impl EditorState {
    /// Saves the open scenes first, since their edits belong to the layer that was open when they were made.
    pub fn open_mod(&mut self, folder: Option<PathBuf>) {
        self.after_saving(
            move |state| match state.library.set_open_mod(folder.clone()) {
                Err(problem) => state.show_error(problem),
                Ok(()) => {
                    state.reload();
                    state.show_info(match &folder {
                        Some(folder) => format!("Every edit now goes into {}.", folder.display()),
                        None => "Edits now go into the game's own files.".to_owned(),
                    });
                }
            },
        );
    }

    pub(super) fn create_mod(&mut self, name: &str) {
        match self.library.create_mod(name) {
            Ok(folder) => {
                self.question = None;
                self.open_mod(Some(folder));
            }
            Err(problems) => self.show_error(problems),
        }
    }

    pub fn export_mod(&mut self) {
        let Some(folder) = self.library.open_mod.clone() else {
            return self.show_error("No mod is open. Choose New mod first.");
        };
        let news = format!("Checking {}...", file_name(&folder));
        self.after_saving(move |it| {
            it.start_export(
                &["export-mod", &folder.to_string_lossy(), "--to", "dist"],
                &news,
            )
        });
    }
}
