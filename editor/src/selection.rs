//! Lets the editor's selection be an asset instead of a node. Selecting an asset is not an undo step.
//!
//! Such a selection gives the Inspector no object to edit; the form in [`crate::inspector`] is shown instead.

use assets::AssetKind;
use fyrox::core::reflect::Reflect;
use fyrox::gui::{inspector::PropertyChanged, message::UiMessage, UserInterface};
use fyrox::{engine::Engine, graph::SceneGraph, scene::SceneContainer};
use fyroxed_base::asset::item::{AssetItem, AssetItemMessage};
use fyroxed_base::command::{Command, CommandStack};
use fyroxed_base::scene::controller::SceneController;
use fyroxed_base::scene::{EntityInfo, GameScene, Selection, SelectionContainer};
use fyroxed_base::{message::MessageSender, Editor, Message};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
struct SelectedAsset(PathBuf);

impl SelectionContainer for SelectedAsset {
    fn len(&self) -> usize {
        1
    }

    fn first_selected_entity(
        &self,
        _: &dyn SceneController,
        _: &SceneContainer,
        _: &mut dyn FnMut(EntityInfo),
    ) {
    }

    fn on_property_changed(
        &mut self,
        _: &mut dyn SceneController,
        _: &PropertyChanged,
        _: &mut Engine,
        _: &MessageSender,
    ) {
    }

    fn paste_property(&mut self, _: &str, _: &dyn Reflect, _: &MessageSender) {}

    fn provide_docs(&self, _: &dyn SceneController, _: &Engine) -> Option<String> {
        None
    }
}

pub fn current(editor: &Editor) -> Option<&Path> {
    let selection = &editor.scenes.current_scene_entry_ref().selection;
    selection
        .as_ref::<SelectedAsset>()
        .map(|asset| asset.0.as_path())
}

pub fn select(editor: &mut Editor, path: PathBuf) {
    if current(editor) != Some(&path) {
        let selection = &mut editor.scenes.current_scene_entry_mut().selection;
        let old_selection = std::mem::replace(selection, Selection::new(SelectedAsset(path)));
        editor
            .message_sender
            .send(Message::SelectionChanged { old_selection });
        editor.message_sender.send(Message::ForceSync);
    }
}

/// Applies a selection command outside the scene's undo history, where it would discard all redo steps.
pub fn apply(command: Command, editor: &mut Editor) {
    let entry = editor.scenes.current_scene_entry_mut();
    entry.controller.do_command(
        &mut CommandStack::new(false, 1),
        command,
        &mut entry.selection,
        &mut editor.engine,
    );
    editor.message_sender.send(Message::ForceSync);
}

/// Clears a selection that holds a node which an undo or a redo has removed.
pub fn drop_removed_nodes(editor: &mut Editor) {
    let entry = editor.scenes.current_scene_entry_mut();
    let (Some(scene), Some(selected)) = (
        entry.controller.downcast_ref::<GameScene>(),
        entry.selection.as_graph(),
    ) else {
        return;
    };
    let graph = &editor.engine.scenes[scene.scene].graph;
    if !selected.nodes.iter().all(|&it| graph.is_valid_handle(it)) {
        let old_selection = std::mem::take(&mut entry.selection);
        (editor.message_sender).send(Message::SelectionChanged { old_selection });
    }
}

/// Intercepts a click on one of the game's assets in the Asset Browser.
pub fn intercept_browser(message: &mut UiMessage, editor: &mut Editor) {
    let Some(AssetItemMessage::Select(true)) = message.data() else {
        return;
    };
    let ui = editor.engine.user_interfaces.first();
    let Ok(item) = ui.try_get_of_type::<AssetItem>(message.destination()) else {
        return;
    };
    if AssetKind::of(&item.path).is_some()
        && ui.is_node_child_of(message.destination(), editor.asset_browser.window)
    {
        let path = item.path.clone();
        select(editor, path);
        // The item is already highlighted. Replace the message, so that the browser does not select it as well.
        *message = UiMessage::with_data(AssetItemMessage::Select(false));
    }
}

/// Highlights the selected asset in the Asset Browser, which has just cleared all its highlights.
pub fn highlight_in_browser(path: &Path, ui: &UserInterface) {
    for (handle, widget) in ui.pair_iter() {
        if widget
            .cast::<AssetItem>()
            .is_some_and(|item| item.path == path)
        {
            ui.send(handle, AssetItemMessage::Select(true));
        }
    }
}
