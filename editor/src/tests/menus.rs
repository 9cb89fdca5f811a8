//! The menus, the layout, and the stock editor around the workbench.

use super::designer::*;
use crate::panels::Panel;
use fyrox::graph::SceneGraph;
use fyrox::gui::{text::Text, window::WindowMessage};
use fyroxed_base::scene::{commands::ChangeSelectionCommand, GameScene, Selection};
use fyroxed_base::{world::selection::GraphSelection, Editor, Message};
use shadow_raiders::Director;

fn is_shown(editor: &Editor, panel: Panel) -> bool {
    visible(ui(editor)).any(|(_, widget)| widget.name() == panel.title())
}

#[test]
fn the_menu_shows_every_panel_even_a_closed_one_and_a_reset_docks_it_again() {
    let mut designer = Designer::new();
    for panel in Panel::BESIDE_SCENE {
        designer = (designer.then(move |editor| assert!(!is_shown(editor, panel))))
            .click("Shadow Raiders")
            .click(panel.title())
            .then(move |editor| assert!(is_shown(editor, panel)));
    }
    let title = Panel::Balance.title();
    designer
        .click("Balance")
        .then(move |editor| ui(editor).send(find(ui(editor), title).unwrap(), WindowMessage::Close))
        .then(|editor| assert!(!is_shown(editor, Panel::Balance)))
        .click("Shadow Raiders")
        .click(title)
        .then(|editor| {
            assert!(is_shown(editor, Panel::Balance));
            editor.message_sender.send(Message::ResetLayout);
        })
        .then(|editor| assert!(!is_shown(editor, Panel::Balance)))
        .click("Balance")
        .then(|editor| assert!(is_shown(editor, Panel::Balance)))
        .run();
}

#[test]
fn stock_buttons_that_cannot_work_here_are_gone() {
    Designer::new()
        .click("File")
        .then(|editor| {
            assert!(find(ui(editor), "Exit").is_some());
            assert!(find(ui(editor), "Configure...").is_none());
            let profiles: Vec<_> = editor
                .settings
                .build
                .profiles
                .iter()
                .map(|it| it.name.as_str())
                .collect();
            assert_eq!(profiles, ["Debug", "Release"]);
        })
        .run();
}

#[test]
fn the_scenes_director_has_an_editor_for_every_field() {
    Designer::new()
        .click("goblin.enemy")
        .then(|editor| {
            let scene = editor
                .scenes
                .current_scene_controller_ref()
                .downcast_ref::<GameScene>()
                .unwrap()
                .scene;
            let graph = &editor.engine.scenes[scene].graph;
            let (node, _) = graph
                .find_from_root(&mut |it| it.has_script::<Director>())
                .unwrap();
            let selection = Selection::new(GraphSelection::single_or_empty(node));
            editor
                .message_sender
                .do_command(ChangeSelectionCommand::new(selection));
        })
        .until("its prefabs are listed", |editor| {
            find(ui(editor), "Projectile").is_some()
        })
        .then(|editor| {
            let mut texts =
                visible(ui(editor)).filter_map(|(_, it)| it.cast::<Text>().map(Text::text));
            assert_eq!(texts.find(|text| text.contains("Editor Is Missing")), None);
            assert!(
                find(ui(editor), "row hp").is_none(),
                "the asset's form has made way"
            );
        })
        .run();
}
