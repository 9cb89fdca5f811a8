//! Intercepts the Asset Browser's rename, move, duplicate and delete commands, so that they update references and can
//! be undone.

use crate::state::{EditorState, Question};
use crate::stock::swallow;
use fyrox::core::{make_relative_path, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::file_browser::FileBrowserMessage;
use fyrox::gui::popup::{Placement, PopupMessage};
use fyrox::gui::{menu::MenuItemMessage, message::UiMessage, text::Text, UiNode, UserInterface};
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Browser {
    /// The path of the item whose context menu is open, and the menu widget.
    clicked: Option<(PathBuf, Handle<UiNode>)>,
}

impl Browser {
    /// Returns `true` if the message was consumed.
    pub fn intercept(
        &mut self,
        message: &mut UiMessage,
        state: &mut EditorState,
        ui: &UserInterface,
    ) -> bool {
        let is_taken = self.try_handle(message, state, ui).is_some();
        if is_taken {
            swallow(message);
        }
        is_taken
    }

    fn try_handle(
        &mut self,
        message: &UiMessage,
        state: &mut EditorState,
        ui: &UserInterface,
    ) -> Option<()> {
        let data = state.library.folder.clone();
        let ours = |path: &Path| {
            make_relative_path(path)
                .ok()
                .filter(|it| it.starts_with(&data) && it.exists())
        };
        let item =
            |widget: Handle<UiNode>| ours(&ui.try_get_of_type::<AssetItem>(widget).ok()?.path);
        if let Some(PopupMessage::Placement(Placement::Cursor(target))) = message.data() {
            self.clicked = item(*target).map(|path| (path, message.destination()));
        }
        if let Some(AssetItemMessage::MoveTo {
            src_item_path,
            dest_dir,
        }) = message.data()
        {
            state.move_into(&ours(src_item_path)?, &ours(dest_dir)?);
            return Some(());
        }
        if let Some(FileBrowserMessage::Drop {
            dropped,
            path,
            dropped_path,
            ..
        }) = message.data()
        {
            state.move_into(
                &item(*dropped).or_else(|| ours(dropped_path))?,
                &ours(path)?,
            );
            return Some(());
        }
        message
            .data()
            .filter(|it| matches!(it, MenuItemMessage::Click))?;
        let (path, _) = self.clicked.clone().filter(|(_, menu)| {
            ui.is_valid_handle(message.destination())
                && ui.is_node_child_of(message.destination(), *menu)
        })?;
        let mut labels = ui
            .traverse_iter(message.destination())
            .filter_map(|(_, it)| it.cast::<Text>());
        match labels.find(|it| !it.text().is_empty())?.text().as_str() {
            "Rename" => state.ask(Question::Rename(path)),
            "Delete" => state.ask_to_delete(&path),
            "Duplicate" if state.library.documents.contains_key(&path) => {
                state.ask(Question::Duplicate(path))
            }
            _ => return None,
        }
        Some(())
    }
}
