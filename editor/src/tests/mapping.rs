//! Hand-made maps in the editor: making one, its actors' fields, and its mistakes.

use super::designer::*;
use crate::plugin::Workbench;
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::text::Text;
use fyrox::scene::{graph::Graph, node::Node};
use fyroxed_base::scene::{commands::ChangeSelectionCommand, GameScene, Selection};
use fyroxed_base::{world::selection::GraphSelection, Editor, Message};
use std::path::Path;

pub fn graph(editor: &mut Editor) -> &mut Graph {
    let controller = editor.scenes.current_scene_controller_ref();
    let scene = controller.downcast_ref::<GameScene>().unwrap().scene;
    &mut editor.engine.scenes[scene].graph
}

pub fn node(editor: &mut Editor, name: &str) -> Handle<Node> {
    graph(editor).find_by_name_from_root(name).unwrap().0
}

pub fn is_open(editor: &Editor, file: &str) -> bool {
    editor.scenes.current_scene_entry_ref().path.as_deref() == Some(Path::new(file))
}

fn problems(editor: &Editor) -> Vec<String> {
    state(editor)
        .library
        .problems()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn a_new_map_opens_valid_and_a_raider_moved_into_its_wall_is_a_problem_before_it_is_saved() {
    Designer::new()
        .click("Shadow Raiders")
        .click("New map")
        .enter("new name", "Dark Hall")
        .until("it is open and checked", |editor| {
            is_open(editor, "data/maps/dark_hall.rgs") && !state(editor).library.is_checking()
        })
        .then(|editor| {
            assert_eq!(problems(editor), [""; 0]);
            let shown = editor.plugins.get::<Workbench>().scene_view.shown.as_ref();
            assert!(
                shown.unwrap().floor.is_none(),
                "no generated floor lies behind it"
            );
            let raider = node(editor, "Raider");
            graph(editor)[raider]
                .local_transform_mut()
                .set_position(Vector3::new(-0.5, -0.5, 0.0));
        })
        .until("the wall is noticed", |editor| {
            words(editor, "problem in dark_hall.rgs")
                .contains("Raider (at -0.5, -0.5): stands in a wall")
        })
        .run();
}

#[test]
fn every_field_of_every_placeable_prefab_has_an_editor() {
    let mut designer = Designer::new();
    let prefabs = [
        ("prefabs/patrol", "Patrol", "Route"),
        ("prefabs/nest", "Nest", "Brood"),
        ("prefabs/chest", "Chest", "Rarity"),
        ("prefabs/pickup", "Pickup", "Amount"),
        ("prefabs/geyser", "Geyser", "Def"),
        ("prefabs/raider", "Raider", "Facing"),
        ("prefabs/pillar", "Pillar", "Def"),
        ("rooms/sentinel_hall", "Room", "May Mirror"),
    ];
    for (file, name, field) in prefabs {
        let path = move || format!("data/{file}.rgs");
        designer = designer
            .then(move |editor| {
                editor
                    .message_sender
                    .send(Message::LoadScene(path().into()))
            })
            .until("it is open", move |editor| is_open(editor, &path()))
            .then(move |editor| {
                let selection = Selection::new(GraphSelection::single_or_empty(node(editor, name)));
                editor
                    .message_sender
                    .do_command(ChangeSelectionCommand::new(selection));
            })
            .until(field, move |editor| find(ui(editor), field).is_some())
            .then(|editor| {
                let mut texts =
                    visible(ui(editor)).filter_map(|(_, it)| it.cast::<Text>().map(Text::text));
                assert_eq!(texts.find(|text| text.contains("Editor Is Missing")), None);
            });
    }
    designer.run();
}

#[test]
fn a_new_room_is_valid_shows_where_it_appears_and_opens_from_the_warren_map() {
    Designer::new()
        .click("Shadow Raiders")
        .click("New room")
        .enter("new name", "Dark Hall")
        .until("it has been counted", |editor| {
            is_open(editor, "data/rooms/dark_hall.rgs")
                && find(ui(editor), "appears on 1-1").is_some()
        })
        .then(|editor| {
            assert_eq!(problems(editor), [""; 0]);
            assert!(find(ui(editor), "Play this room").is_some());
        })
        .click("appears on 1-1")
        .then(|editor| {
            assert!(is_drawn(editor, "dark_hall"));
            editor
                .message_sender
                .send(Message::LoadScene("data/prefabs/nest.rgs".into()));
        })
        .until("another scene is open", |editor| {
            is_open(editor, "data/prefabs/nest.rgs")
        })
        .click_spot("Drawn as dark_hall")
        .until("the room is open again", |editor| {
            is_open(editor, "data/rooms/dark_hall.rgs")
        })
        .run();
}
