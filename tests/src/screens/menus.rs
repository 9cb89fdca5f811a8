//! Navigating the menus with only one kind of input device.

use super::*;
use app::CampTab;
use session::input::Action;
use session::profile::{Level, Switch};
use shadow_raiders::RaidMode;
use KeyCode::*;

#[test]
fn two_key_presses_lead_from_launch_to_raiding_even_within_one_frame() {
    let machine = Machine::new();
    let mut player = machine.play();
    for _ in 0..2 {
        player
            .send(Signal::KeyDown(Enter, None))
            .send(Signal::KeyUp(Enter));
    }
    assert_eq!(player.game.screen(), ScreenId::Raid);
    assert_eq!(player.raid().setup().mode, RaidMode::Campaign);
}

#[test]
fn a_pad_alone_starts_steers_pauses_saves_and_quits() {
    use PadButton::*;
    let machine = Machine::new();
    let mut player = machine.play();
    let start = player.push(&[South, South]).at();
    player
        .send(Signal::PadStick(Vec2::X))
        .wait(0.3)
        .send(Signal::PadStick(Vec2::ZERO));
    assert!(player.at().x > start.x + 10.0);
    player
        .push(&[Start])
        .sees("Paused")
        .push(&[Down, Down, Down, Down, South])
        .sees("Continue 1-1");
    assert!(!player
        .push(&[Down, Down, Down, Down, Down, Down, South])
        .is_running());
}

#[test]
fn a_pointer_alone_enters_a_seed_and_practises_it() {
    let machine = Machine::new();
    let mut player = machine.play();
    player
        .click("Play")
        .click("Enter a seed")
        .click("Practise")
        .sees("Enter a seed first");
    player
        .wait(3.1)
        .click("4")
        .click("9")
        .click("Erase")
        .click("2")
        .click("Practise");
    let setup = player.raid().setup();
    assert_eq!(
        (setup.warren.seed, setup.mode),
        (Seed(42), RaidMode::Practice)
    );
}

#[test]
fn a_typed_seed_code_is_read_in_any_case_and_its_letters_do_not_steer_the_menu() {
    let machine = Machine::new();
    let mut player = machine.play();
    player.click("Play").click("Enter a seed");
    for (key, letter) in [KeyW, KeyA, KeyS, KeyD, KeyQ, KeyE]
        .into_iter()
        .zip("wasdqe".chars())
    {
        player
            .send(Signal::KeyDown(key, Some(letter)))
            .send(Signal::KeyUp(key));
    }
    assert_eq!(
        player.press(&[Enter]).raid().warren().seed.to_string(),
        "WAS-DQE"
    );
}

#[test]
fn a_button_acts_only_when_the_pointer_lifts_where_it_landed() {
    let machine = Machine::new();
    let mut player = machine.play();
    let [play, quit] = ["Play", "Quit"].map(|label| player.area_of(label).centre());
    player.send(Signal::PointerDown(Finger::Mouse, play));
    player.send(Signal::PointerUp(Finger::Mouse, quit));
    assert!(player.is_running() && player.game.screen() == ScreenId::Title);
}

#[test]
fn a_floor_that_is_not_reached_says_why() {
    let machine = Machine::new();
    let mut player = machine.play();
    player
        .click("Play")
        .click("1-2")
        .sees("Clear the floor before it")
        .sees("Raid 1-1");
    assert_eq!(
        player.press(&[PageUp]).game.screen(),
        ScreenId::Camp(CampTab::Party)
    );
}

#[test]
fn changed_settings_and_bindings_are_there_at_the_next_start() {
    let machine = Machine::new();
    let mut player = machine.play();
    player.click("Settings").click("Screen shake");
    player.press(&[ArrowUp, ArrowLeft, ArrowLeft]);
    player
        .click("Controls")
        .click("Space")
        .sees("Press the key")
        .press(&[KeyJ]);
    player
        .click("Y")
        .press(&[Escape])
        .click("Y")
        .push(&[PadButton::RightTrigger]);
    player.close();

    let mut player = machine.play();
    let settings = player.game.settings();
    assert!(!settings.is_on(Switch::ScreenShake));
    assert_eq!(settings.percent(Level::MusicVolume), 50);
    assert_eq!(
        settings.bindings.button(Action::Spikes),
        PadButton::RightTrigger
    );
    assert!(player
        .press(&[Enter, Enter])
        .hold(KeyJ, 0.1)
        .raid()
        .host()
        .viewer()
        .is_dashing());
}
