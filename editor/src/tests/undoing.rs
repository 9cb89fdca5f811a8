//! One key press undoes one edit, for every kind of edit and every way to press the shortcut.

use super::designer::*;
use fyrox::gui::message::KeyCode;

const GOBLIN: &str = "enemies/goblin.enemy";

#[test]
fn undo_works_right_after_a_tick_box_and_passes_over_selections() {
    Designer::new()
        .click("goblin.enemy")
        .click("tick web")
        .then(|_| assert!(file(GOBLIN).contains("[web]")))
        .undo()
        .then(|_| assert_eq!(file(GOBLIN), shipped(GOBLIN)))
        .click("hound.enemy")
        .tap_with_control(KeyCode::KeyY, "y")
        .click("spider.enemy")
        .then(|_| assert!(file(GOBLIN).contains("[web]")))
        .undo()
        .then(|editor| {
            assert_eq!(words(editor, "notice"), "Undid: Set web in goblin.enemy");
            assert_eq!(differences(), [""; 0]);
        })
        .run();
}

#[test]
fn undo_goes_by_the_letter_and_is_not_missed_in_the_frame_of_an_enter() {
    Designer::new()
        .click("goblin.enemy")
        .enter("hp", "77")
        // Where a US keyboard has Y, a German one has Z.
        .tap_with_control(KeyCode::KeyY, "z")
        .then(|_| assert_eq!(file(GOBLIN), shipped(GOBLIN)))
        .click("atk")
        .then(|editor| {
            let ui = editor.engine.user_interfaces.first_mut();
            press(ui, KeyCode::Digit9, "9");
            press(ui, KeyCode::Enter, "");
            tap_with_control(ui, KeyCode::KeyW, "z");
        })
        .then(|editor| {
            assert_eq!(words(editor, "notice"), "Undid: Set atk in goblin.enemy");
            assert!(
                words(editor, "atk").parse::<f32>().is_ok() && editor.scenes.has_active_scene()
            );
            assert_eq!(file(GOBLIN), shipped(GOBLIN));
        })
        .run();
}
