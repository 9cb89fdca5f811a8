//! Making a mod, and assets that are based on others.

use super::designer::*;
use fyroxed_base::{Editor, Message};
use std::path::Path;

const GOBLIN: &str = "mods/tough-foes/enemies/goblin.enemy";

fn in_a_new_mod() -> Designer {
    (Designer::new().click("New mod").type_in("Tough Foes")).until("the mod is open", |editor| {
        state(editor).library.open_mod.is_some()
    })
}

fn assert_only_the_mod_has_changed() {
    let is_outside = |it: &String| !it.starts_with("data/mods/") && it != "data/resources.registry";
    assert_eq!(differences().into_iter().find(is_outside), None);
}

fn goblins_hp(editor: &Editor) -> f32 {
    state(editor).assets().unwrap().enemies[&"goblin".into()].hp
}

#[test]
fn an_edit_goes_into_the_open_mod_and_can_be_reverted_and_undone() {
    in_a_new_mod()
        .click("goblin.enemy")
        .then(|editor| assert_eq!(find(ui(editor), "revert hp"), None))
        .enter("hp", "300")
        .enter("atk", "40")
        .then(|editor| {
            assert_eq!(
                (file(GOBLIN).as_str(), goblins_hp(editor)),
                ("hp = 300.0\natk = 40.0\n", 300.0)
            );
            assert_eq!(find(ui(editor), "revert speed"), None);
        })
        .click("revert hp")
        .then(|editor| {
            assert_eq!(
                (file(GOBLIN).as_str(), goblins_hp(editor)),
                ("atk = 40.0\n", 72.0)
            )
        })
        .click("revert atk")
        .then(|_| assert!(!Path::new("data").join(GOBLIN).exists()))
        .undo()
        .undo()
        .then(|editor| assert_eq!(goblins_hp(editor), 300.0))
        .click("Rename")
        .type_in("imp")
        .then(|editor| assert!(words(editor, "notice").contains("is not part of the open mod")))
        .click("Cancel")
        .click("edited layer")
        .click("pick The game itself")
        .until("the mod is closed", |editor| goblins_hp(editor) == 72.0)
        .then(|_| assert_only_the_mod_has_changed())
        .run();
}

#[test]
fn new_assets_list_entries_and_rooms_go_into_the_open_mod() {
    in_a_new_mod()
        .click("goblin.enemy")
        .click("Variant")
        .type_in("Imp")
        .enter("hp", "9")
        .click("standard.waves")
        .click("add entries")
        .click("entries[4].enemy")
        .type_in("imp")
        .click("crypt_2.floor")
        .click("Duplicate")
        .type_in("cellar")
        .then(|editor| editor.message_sender.send(Message::LoadScene("data/rooms/guardroom.rgs".into())))
        .until("the room is open", |editor| editor.scenes.current_scene_entry_ref().path.as_ref().is_some_and(|it| it.ends_with("guardroom.rgs")))
        .save()
        .until("the mod has the room", |_| Path::new("data/mods/tough-foes/rooms/guardroom.rgs").exists())
        .then(|editor| {
            assert_eq!(file("mods/tough-foes/enemies/imp.enemy"), "based_on = \"goblin\"\nname = \"Imp\"\nhp = 9.0\n");
            assert!(file("mods/tough-foes/waves/standard.waves").starts_with("entries = { add = ["));
            let assets = state(editor).library.project.load_assets().unwrap();
            assert_eq!(assets.waves[&"standard".into()].entries[4].enemy.as_str(), "imp");
            assert!(assets.rooms[&"guardroom".into()].path.starts_with("data/mods"));
            assert_eq!(assets.floors[&"cellar".into()].shape, Some("cellar".into()));
            assert_only_the_mod_has_changed();
        })
        .run();
}

#[cfg(unix)]
#[test]
fn the_game_is_played_and_the_mod_exported_with_the_open_mod() {
    use super::previewing::{games_arguments, stand_in_for_the_game};
    const FLAGS: &str = " --data data --mod data/mods/tough-foes\n";
    in_a_new_mod()
        .then(stand_in_for_the_game)
        .click("Play this floor")
        .until("the game has run", |_| {
            games_arguments().is_some_and(|it| it.starts_with("play") && it.ends_with(FLAGS))
        })
        .click("Export mod")
        .until("the mod is exported", |_| {
            games_arguments() == Some(format!("export-mod data/mods/tough-foes --to dist{FLAGS}"))
        })
        .run();
}
