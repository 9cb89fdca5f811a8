//! An open scene and its file: saving, playing, and changes to the file while the scene is open.

use super::designer::*;
use super::mapping::{graph, is_open, node};
use fyrox::core::pool::Handle;
use fyrox::gui::{message::KeyCode, test::UserInterfaceTestingExtension, text_box::TextBox};
use fyrox::scene::node::Node;
use fyroxed_base::command::{CommandContext, CommandTrait};
use fyroxed_base::scene::commands::{ChangeSelectionCommand, GameSceneContext};
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::{world::selection::GraphSelection, Editor, Message};
use std::path::Path;

pub const ROOM: &str = "rooms/hall.rgs";
pub const ROOM_PATH: &str = "data/rooms/hall.rgs";

#[derive(Debug)]
struct SetName(Handle<Node>, String);

impl CommandTrait for SetName {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Set Name".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let node = &mut context.get_mut::<GameSceneContext>().scene.graph[self.0];
        let old = node.name_owned();
        node.set_name(std::mem::replace(&mut self.1, old));
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

fn root(editor: &Editor) -> Handle<Node> {
    let controller = editor.scenes.current_scene_controller_ref();
    controller
        .downcast_ref::<GameScene>()
        .unwrap()
        .scene_content_root
}

pub fn root_name(editor: &mut Editor) -> String {
    let root = root(editor);
    graph(editor)[root].name_owned()
}

pub fn set_root_name(editor: &mut Editor, name: &str) {
    (editor.message_sender).do_command(SetName(root(editor), name.into()));
}

pub fn select_node(editor: &mut Editor, name: &str) {
    let selection = Selection::new(GraphSelection::single_or_empty(node(editor, name)));
    (editor.message_sender).do_command(ChangeSelectionCommand::new(selection));
}

/// Whether the scene's file has a node with this name.
pub fn has_saved(scene: &str, name: &str) -> bool {
    file(scene).contains(&format!("Name<str:\"{name}\">"))
}

fn rename_outside(old: &str, new: &str) {
    let [old, new] = [old, new].map(|it| format!("Name<str:\"{it}\">"));
    overwrite(ROOM, &file(ROOM).replace(&old, &new));
}

fn in_a_new_room() -> Designer {
    Designer::new()
        .click("Shadow Raiders")
        .click("New room")
        .enter("new name", "Hall")
        .until("it is open", |editor| is_open(editor, ROOM_PATH))
}

/// The Inspector's Name field has the focus, and all its text is selected.
fn at_the_rooms_name() -> Designer {
    in_a_new_room()
        .then(|editor| select_node(editor, "Room"))
        .then(|editor| {
            let has_name = |it: &TextBox| it.text() == "Room";
            let field = visible(ui(editor)).find(|it| it.1.cast().is_some_and(has_name));
            let middle = field.unwrap().1.screen_bounds().center();
            editor.engine.user_interfaces.first_mut().click(middle);
        })
        .shortcut(KeyCode::KeyA)
}

#[test]
fn selecting_a_node_keeps_the_redo() {
    at_the_rooms_name()
        .type_in("Crypt")
        .undo()
        .then(|editor| assert_eq!(root_name(editor), "Room"))
        .then(|editor| select_node(editor, "Ground"))
        .redo()
        .then(|editor| assert_eq!(root_name(editor), "Crypt"))
        .run();
}

#[test]
fn saving_from_a_field_saves_what_is_typed_there() {
    at_the_rooms_name()
        .type_only("Crypt")
        .save()
        .then(|editor| {
            assert!(has_saved(ROOM, "Crypt"));
            assert_eq!(words(editor, "notice"), format!("Saved: {ROOM_PATH}"));
        })
        .click("Assets")
        .click("goblin.enemy")
        .click("hp")
        .type_only("77")
        .shortcut(KeyCode::KeyS)
        .then(|_| assert!(file("enemies/goblin.enemy").contains("hp = 77.0")))
        .run();
}

#[test]
fn a_saved_new_room_can_be_undone_and_redone_with_its_edits() {
    in_a_new_room()
        .then(|editor| set_root_name(editor, "Saved"))
        .save()
        .then(|editor| set_root_name(editor, "Unsaved"))
        .undo()
        .undo()
        .undo()
        .then(|editor| {
            assert_eq!(words(editor, "notice"), "Undid: New room Hall");
            assert!(!Path::new(ROOM_PATH).exists() && editor.scenes.len() == 1);
        })
        .redo()
        .redo()
        .redo()
        .then(|editor| {
            assert!(has_saved(ROOM, "Saved"));
            assert_eq!(root_name(editor), "Unsaved");
        })
        .run();
}

#[cfg(unix)]
#[test]
fn every_way_to_play_saves_the_open_scenes_first() {
    use super::previewing::{games_arguments, stand_in_for_the_game};
    let played = |designer: Designer, name: &'static str, start: &'static str| {
        designer
            .until("the game has run", |_| games_arguments().is_some())
            .then(move |_| {
                assert!(has_saved(ROOM, name), "{name}");
                assert!(games_arguments().unwrap().starts_with(start), "{name}");
                std::fs::remove_file("arguments").unwrap();
            })
    };
    let mut designer = in_a_new_room().then(stand_in_for_the_game);
    for (button, start) in [
        ("Play this room", "play --room hall"),
        ("Play this floor", "play --floor"),
    ] {
        let edited = designer.then(move |editor| set_root_name(editor, button));
        designer = played(edited.click(button), button, start);
    }
    let arrow = designer.then(|editor| {
        set_root_name(editor, "Arrow");
        editor.message_sender.send(Message::SwitchToBuildMode {
            play_after_build: true,
        });
    });
    let export = played(arrow, "Arrow", "play --override-scene data/rooms/hall.rgs")
        .then(|editor| set_root_name(editor, "Export"))
        .click("File")
        .click("Export Project...");
    played(export, "Export", "pack").run();
}

#[test]
fn an_outside_edit_to_a_scene_is_shown_and_never_saved_over() {
    in_a_new_room()
        .then(|_| rename_outside("Room", "Outside"))
        .until("it is reloaded", |editor| {
            words(editor, "notice").starts_with("Reloading") && is_open(editor, ROOM_PATH)
        })
        .then(|editor| {
            assert_eq!(root_name(editor), "Outside");
            set_root_name(editor, "Inside");
        })
        .then(|editor| {
            rename_outside("Outside", "Again");
            // What "Yes" sends, when the editor asks whether to save before closing.
            let (id, path) = (editor.scenes.current_scene_entry_ref().id, ROOM_PATH.into());
            editor.message_sender.send(Message::SaveScene { id, path });
            editor.message_sender.send(Message::CloseScene(id));
        })
        .then(|editor| assert!(words(editor, "notice").contains("was changed outside")))
        .shortcut(KeyCode::KeyQ)
        .then(|editor| {
            assert!(has_saved(ROOM, "Again"));
            assert_eq!(root_name(editor), "Inside");
        })
        .run();
}

#[test]
fn an_open_scene_follows_a_rename_and_a_save_replaces_its_file() {
    const RENAMED: &str = "data/rooms/vault.rgs";
    in_a_new_room()
        .then(|editor| set_root_name(editor, "Moved"))
        .then(|editor| {
            state_mut(editor).change("Rename".into(), |change, library| {
                library.rename(change, ROOM_PATH.as_ref(), "vault")
            });
            std::fs::hard_link(RENAMED, "old_file").unwrap();
        })
        .save()
        .then(|_| {
            assert!(has_saved("rooms/vault.rgs", "Moved") && !Path::new(ROOM_PATH).exists());
            assert!(has_saved("../old_file", "Room"), "it was written in place");
        })
        .undo()
        .then(|editor| assert!(has_saved(ROOM, "Moved") && is_open(editor, ROOM_PATH)))
        .undo()
        .undo()
        .then(|editor| assert_eq!(words(editor, "notice"), "Undid: New room Hall"))
        .run();
}

#[test]
fn a_file_over_its_size_limit_is_refused_by_name() {
    let refused = |editor: &Editor, name: &str| {
        let notice = &state(editor).notice.text;
        assert!(
            notice.contains(name) && notice.contains("limit"),
            "{notice}"
        );
    };
    let huge = |name| {
        // The file is sparse, so it uses no disk space.
        std::fs::File::create(name)
            .unwrap()
            .set_len(1 << 30)
            .unwrap();
        Path::new(name)
    };
    Designer::new()
        .then(move |editor| {
            state_mut(editor).change("Import".into(), |change, library| {
                library.import_sound(change, huge("huge.wav"))
            });
            refused(editor, "huge.wav");
            state_mut(editor).change("Import".into(), |change, library| {
                library.import_picture(change, huge("huge.png"), "a.enemy".as_ref(), "goblin")
            });
            refused(editor, "huge.png");
            (editor.message_sender).send(Message::LoadScene(huge("huge.rgs").into()));
        })
        .then(move |editor| refused(editor, "huge.rgs"))
        .run();
}
