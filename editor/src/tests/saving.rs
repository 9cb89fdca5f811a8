//! Which edits are written to disk, and which are not.

use super::designer::*;
use fyrox::gui::message::KeyCode;

const CONFIG: &str = "game.config";
const GOBLIN: &str = "enemies/goblin.enemy";

/// The lines of a file that differ from the shipped file's lines at the same position.
fn changed_lines(path: &str) -> Vec<String> {
    let (now, before) = (file(path), shipped(path));
    assert_eq!(now.lines().count(), before.lines().count());
    now.lines()
        .zip(before.lines())
        .filter(|(a, b)| a != b)
        .map(|(line, _)| line.to_owned())
        .collect()
}

/// The line for a key in the shipped goblin's file, whatever its current value.
fn goblin_line(key: &str) -> String {
    let text = shipped(GOBLIN);
    let line = text.lines().find(|it| it.starts_with(&format!("{key} = ")));
    line.unwrap().to_owned()
}

#[test]
fn an_edit_an_undo_and_a_redo_each_reach_the_disk_and_change_one_line() {
    Designer::new()
        .click(CONFIG)
        .click("fold rooms")
        .enter("rooms.bush_density", "0.07")
        .then(|_| assert_eq!(changed_lines(CONFIG), ["bush_density = 0.07"]))
        .shortcut(KeyCode::KeyZ)
        .then(|editor| {
            assert_eq!(file(CONFIG), shipped(CONFIG));
            assert_eq!(words(editor, "rooms.bush_density"), "0.03");
        })
        .shortcut(KeyCode::KeyY)
        .then(|_| assert_eq!(changed_lines(CONFIG), ["bush_density = 0.07"]))
        .click("rooms.side_chance+")
        .then(|editor| {
            assert_eq!(
                changed_lines(CONFIG),
                ["side_chance = 0.36", "bush_density = 0.07"]
            );
            assert!(
                !editor.scenes.current_scene_entry_ref().need_save(),
                "the scene has not changed"
            );
        })
        .run();
}

#[test]
fn a_pasted_value_reaches_the_disk_and_a_refused_one_does_not() {
    Designer::new()
        .click("goblin.enemy")
        .right_click("vis_r")
        .click("Copy value")
        .right_click("hp")
        .click("Paste value")
        .then(|_| assert_eq!(changed_lines(GOBLIN), ["hp = 150.0"]))
        .enter("vis_a", "400")
        .then(|editor| {
            assert_eq!(
                words(editor, "notice"),
                "vis_a: found 400; allowed: a number from 0 to 360"
            );
            let shown: f32 = words(editor, "vis_a").parse().unwrap();
            assert_eq!(format!("vis_a = {shown:?}"), goblin_line("vis_a"));
        })
        .enter("tier", "1.5")
        .enter("speed", "fast")
        .then(|_| assert_eq!(changed_lines(GOBLIN), ["hp = 150.0"]))
        .run();
}

#[test]
fn an_edit_made_outside_is_shown_and_survives_an_undo() {
    Designer::new()
        .click("goblin.enemy")
        .enter("hp", "77")
        .then(|_| {
            overwrite(
                GOBLIN,
                &file(GOBLIN).replace(&goblin_line("vis_a"), "vis_a = 45 # narrow"),
            )
        })
        .until("the form follows", |editor| words(editor, "vis_a") == "45")
        .shortcut(KeyCode::KeyZ)
        .then(|_| assert_eq!(changed_lines(GOBLIN), ["vis_a = 45 # narrow"]))
        .run();
}

#[test]
fn a_file_that_does_not_parse_is_reported_and_never_overwritten() {
    const BROKEN: &str = "name = \"Goblin\"\nhp = 5,5\n";
    Designer::new()
        .click("goblin.enemy")
        .enter("hp", "77")
        .then(|_| overwrite(GOBLIN, BROKEN))
        .until("it is reported", |editor| {
            words(editor, "problem in goblin.enemy").starts_with("goblin.enemy:2")
        })
        .click("goblin.enemy")
        .shortcut(KeyCode::KeyZ)
        .then(|editor| {
            assert_eq!(file(GOBLIN), BROKEN);
            assert!(state(editor).notice.text.contains("left as it is"));
        })
        .click("hound.enemy")
        .click("problem in goblin.enemy")
        .then(|editor| {
            assert_eq!(state(editor).document().unwrap().name, "goblin");
            assert!(find(ui(editor), "row hp").is_none());
            overwrite(GOBLIN, &shipped(GOBLIN));
        })
        .until("the problem is gone", |editor| {
            state(editor).library.problems().count() == 0 && find(ui(editor), "row hp").is_some()
        })
        .run();
}
