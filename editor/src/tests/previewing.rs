//! The warren map, the contact sheet, the scene view and the Play buttons.

use super::designer::*;
use crate::{plugin::Workbench, ENTRY_SCENE};
use base::{chance::Seed, files::Source};
use fyrox::gui::message::KeyCode;
use fyroxed_base::{scene::GameScene, Editor};
use shadow_raiders::{load_assets, RaidSetup};
use std::path::Path;
use warren::Warren;

/// The floor that the game would start a raid on, from the files as they are now.
fn games_floor(floor: &str, seed: Option<Seed>) -> Warren {
    let assets = load_assets(Path::new("data")).unwrap();
    RaidSetup::practice(&assets, floor.parse().unwrap(), seed)
        .unwrap()
        .warren
}

fn assert_shows(editor: &Editor, floor: &Warren) {
    assert!(
        is_drawn(editor, &floor.digest().to_string()),
        "the map is not {} seed {}",
        floor.floor,
        floor.seed
    );
}

#[test]
fn one_click_previews_the_floor_that_the_game_would_generate_and_the_map_follows_its_shape() {
    let seed = Some(Seed::from_text("moonlight"));
    Designer::new()
        .click("crypt_3.floor")
        .click("Preview warren")
        .enter("preview seed", "moonlight")
        .then(move |editor| assert_shows(editor, &games_floor("2-3", seed)))
        .click("open shape")
        .enter("total[0]", "11")
        .then(move |editor| {
            assert!(file("biomes/crypt/crypt_3.shape").contains("total = [11, 11]"));
            assert!(is_drawn(editor, "11 rooms"));
            assert_shows(editor, &games_floor("2-3", seed));
            assert_eq!(words(editor, "resolved total"), "total [11, 11] crypt_3");
            assert_eq!(words(editor, "resolved door"), "door 2 config");
        })
        .click("Next")
        .then(move |editor| {
            assert_shows(editor, &games_floor("2-3", seed.map(|it| Seed(it.0 + 1))))
        })
        .run();
}

#[test]
fn a_seed_picked_on_the_contact_sheet_and_pinned_is_the_one_that_the_game_uses() {
    const FLOOR: &str = "biomes/mosswood/mosswood_1.floor";
    Designer::new()
        .click("Preview warren")
        .enter("preview seed", "0")
        .click("Contact sheet")
        .then(|editor| assert_eq!(sketch_view(editor).unwrap().hints().count(), 12))
        .click_spot("AAA-AAH")
        .click("Pin")
        .then(|editor| {
            assert_eq!(games_floor("1-1", None).seed, Seed(7));
            assert_shows(editor, &games_floor("1-1", None));
        })
        .click("crypt_1.floor")
        .click("Random")
        .click("mosswood_1.floor")
        .then(|editor| assert_shows(editor, &games_floor("1-1", None)))
        .click("Pin")
        .then(|_| assert_eq!(file(FLOOR), shipped(FLOOR)))
        .run();
}

#[test]
fn a_layer_can_be_hidden_and_an_enemy_on_the_map_opens_its_asset() {
    let count = |editor: &Editor, part| {
        sketch_view(editor)
            .unwrap()
            .hints()
            .filter(|(hint, _)| hint.contains(part))
            .count()
    };
    Designer::new()
        .click("Preview warren")
        .enter("preview seed", "3")
        .then(move |editor| assert_eq!(count(editor, "Slot "), 17))
        .click("layer Build slots")
        .then(move |editor| assert_eq!(count(editor, "Slot "), 0))
        .then(move |editor| {
            let parts = ["Lamp: ", "A crawlway", "least-watched route", "Watched "];
            assert_eq!(
                parts.map(|it| count(editor, it) > 0),
                [true, true, true, false]
            );
        })
        .click("layer Watched tiles")
        .click("layer Light")
        .then(move |editor| assert!(count(editor, "Watched ") > 0 && count(editor, "Lamp: ") == 0))
        .click("layer Watched tiles")
        .click_spot(", tier ")
        .then(|editor| {
            assert!(state(editor)
                .selected
                .as_ref()
                .unwrap()
                .starts_with("data/enemies"))
        })
        .run();
}

#[test]
fn saving_the_scene_changes_no_byte_although_a_floor_is_shown_in_it() {
    Designer::new()
        .until("the floor is shown", |editor| {
            editor.plugins.get::<Workbench>().scene_view.shown.is_some()
        })
        .click("mosswood_1.floor")
        .then(|_| std::fs::remove_file(ENTRY_SCENE).unwrap())
        .shortcut(KeyCode::KeyS)
        .then(|editor| {
            let node = editor
                .plugins
                .get::<Workbench>()
                .scene_view
                .shown
                .as_ref()
                .unwrap()
                .floor
                .unwrap();
            let scene = editor
                .scenes
                .current_scene_controller_ref()
                .downcast_ref::<GameScene>()
                .unwrap()
                .scene;
            assert!(editor.engine.scenes[scene].graph[node].is_mesh());
            let shipped = Source::read(&checkout().join(ENTRY_SCENE)).unwrap();
            assert!(
                Source::read(ENTRY_SCENE.as_ref()).unwrap().text == shipped.text,
                "save the scene from the editor once"
            );
        })
        .run();
}

/// Replaces the game with a script that records its arguments.
#[cfg(unix)]
pub fn stand_in_for_the_game(editor: &mut Editor) {
    use std::os::unix::fs::PermissionsExt;
    std::fs::write(
        "game",
        "#!/bin/sh\necho \"$@\" > heard && mv heard arguments\n",
    )
    .unwrap();
    std::fs::set_permissions("game", std::fs::Permissions::from_mode(0o755)).unwrap();
    let state = &mut editor.plugins.get_mut::<Workbench>().state;
    for launcher in [&mut state.launcher, &mut state.exporter] {
        launcher.built_game = Some("./game".into());
    }
}

#[cfg(unix)]
pub fn games_arguments() -> Option<String> {
    std::fs::read_to_string("arguments").ok()
}

#[cfg(unix)]
#[test]
fn play_this_floor_starts_the_game_on_that_floor_and_seed_unless_the_assets_are_invalid() {
    const GOBLIN: &str = "enemies/goblin.enemy";
    Designer::new()
        .then(stand_in_for_the_game)
        .click("cinder_2.floor")
        .click("Preview warren")
        .enter("preview seed", "KTM-BQX")
        .then(|_| overwrite(GOBLIN, ""))
        .until("it is noticed", |editor| !state(editor).library.is_valid)
        .click("Play this floor")
        .then(|editor| {
            assert_eq!(words(editor, "notice"), "Mend the problems first.");
            overwrite(GOBLIN, &shipped(GOBLIN));
        })
        .until("it is mended", |editor| {
            state(editor).library.is_valid && games_arguments().is_none()
        })
        .click("Play this floor")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|_| {
            assert_eq!(
                games_arguments().unwrap(),
                "play --floor 3-2 --seed KTM-BQX --gear campaign --data data\n"
            )
        })
        .run();
}
