//! The Mods screen.

use super::languages::assert_languages_fit;
use super::*;
use crate::mods::{example_path, Desk};
use fyrox::event::{Event, WindowEvent};
use std::path::Path;

impl Player {
    fn drop_file(&mut self, path: &Path) -> &mut Self {
        let event = WindowEvent::DroppedFile(path.to_owned());
        let window_id = fyrox::window::WindowId::dummy();
        self.0
            .os_event(&Event::WindowEvent { window_id, event })
            .unwrap();
        self.wait(0.0)
    }

    fn goblins_sight(&self) -> f32 {
        self.game.assets().enemies[&"goblin".into()].vis_r
    }
}

#[test]
fn mods_are_installed_switched_reordered_and_remembered() {
    let (machine, desk) = (Machine::new(), Desk::new());
    desk.write(
        "downloads/Blind",
        &[
            ("mod.toml", "name = \"Blind\"\nversion = \"2\""),
            ("goblin.enemy", "vis_r = 20"),
        ],
    );
    let mut player = machine.play();
    player.game.set_downloads_folder(&desk.path(""));
    player.click("Mods").sees("No mods are installed");
    assert_languages_fit(&mut player, "no mods");
    player.click("Install a mod").click("downloads");
    assert_languages_fit(&mut player, "choosing a mod");
    player.click("Blind").sees("Blind 2.0.0 is installed");
    assert_eq!(player.goblins_sight(), 20.0);

    player
        .drop_file(&example_path("sharp-eyes"))
        .wait(4.0)
        .sees("Collisions: 1");
    assert_eq!(player.goblins_sight(), 190.0);
    assert_languages_fit(&mut player, "two mods");
    player
        .click("Sharp Eyes")
        .sees("Wins over Blind 2.0.0: goblin.enemy: vis_r")
        .sees("game.config: player.potions_max = 4");
    assert_languages_fit(&mut player, "a mod's changes");
    player.press(&[KeyCode::Enter]).wait(0.6).click("Up");
    assert_eq!(player.goblins_sight(), 20.0);
    player.close();

    let mut player = machine.play();
    assert_eq!(player.goblins_sight(), 20.0);
    player.click("Mods").click("On");
    assert_eq!(player.goblins_sight(), 190.0);
    player.click("Sharp Eyes").click("Remove");
    assert_eq!(player.goblins_sight(), 150.0);
}

#[test]
fn a_broken_mod_is_named_and_left_off_and_the_game_starts() {
    let (machine, desk) = (Machine::new(), Desk::new());
    let sheet = "[a]\nfile = 'a.png'\ncell = [8, 8]\nanchor = [0, 0]\nclips.idle = { first = 0, frames = 1, fps = 0 }";
    let broken = desk.write(
        "Torn",
        &[
            ("art/sprites.toml", sheet),
            ("art/a.png", "no picture"),
            ("goblin.enemy", "vis_r = 1"),
        ],
    );
    test_support::copy_tree(&broken, &machine.file("mods/torn"));
    test_support::copy_tree(
        &example_path("sharp-eyes"),
        &machine.file("mods/sharp-eyes"),
    );
    let mut player = machine.play();
    player
        .sees("A mod was left off")
        .sees("Torn 1.0.0: torn")
        .sees("is not a usable PNG");
    assert_eq!(player.goblins_sight(), 190.0);
    player
        .press(&[KeyCode::Enter])
        .click("Mods")
        .sees("Left off");
    assert_languages_fit(&mut player, "a broken mod");
    player.click("Torn").sees("is not a usable PNG");
    assert_languages_fit(&mut player, "a mod's problems");
    player
        .drop_file(&desk.path("Torn/goblin.enemy"))
        .sees("The mod was not installed");
}

#[test]
fn practice_runs_without_the_installed_mods_and_the_campaign_after_it_with_them() {
    let machine = Machine::new();
    test_support::copy_tree(
        &example_path("sharp-eyes"),
        &machine.file("mods/sharp-eyes"),
    );
    let mut player = machine.practise(|_| {});
    player
        .drop_file(&example_path("wisps"))
        .sees("Leave the raid before");
    assert_eq!(player.goblins_sight(), 150.0);
    player.press(&[KeyCode::Escape]).wait(0.6).click("Leave");
    assert_eq!(
        (player.goblins_sight(), player.game.assets().mods.len()),
        (190.0, 1)
    );
}
