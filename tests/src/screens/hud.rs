//! What the HUD says, and what its buttons do.

use super::layout::assert_layout;
use super::*;
use shadow_raiders::{Exit, Outcome, Phase};
use KeyCode::*;

fn sandbox(machine: &Machine) -> Player {
    machine.practise(|it| it.is_sandbox = true)
}

#[test]
fn a_second_finger_presses_the_dash_button_while_the_first_steers() {
    let machine = Machine::new();
    let mut player = sandbox(&machine);
    let (start, thumb) = (player.at(), Vec2::new(200.0, 400.0));
    let dash = player.area_of("Space").centre() - Vec2::Y * 40.0;
    player.send(Signal::PointerDown(Finger::Touch(1), thumb));
    player.send(Signal::PointerMoved(
        Finger::Touch(1),
        thumb + Vec2::X * 80.0,
    ));
    player
        .send(Signal::PointerDown(Finger::Touch(2), dash))
        .wait(0.1);
    assert!(player.raid().host().viewer().is_dashing());
    let dashed_to = player
        .send(Signal::PointerUp(Finger::Touch(2), dash))
        .wait(0.5)
        .at();
    assert!(player.wait(0.2).at().x > dashed_to.x && dashed_to.x > start.x + 80.0);
}

#[test]
fn the_right_mouse_button_dashes_while_the_left_steers_and_can_be_bound_anew() {
    use session::input::MouseButton::{Middle, Right};
    let machine = Machine::new();
    let mut player = sandbox(&machine);
    let (start, anchor) = (player.at(), Vec2::new(200.0, 400.0));
    player.send(Signal::PointerDown(Finger::Mouse, anchor));
    player.send(Signal::PointerMoved(Finger::Mouse, anchor + Vec2::X * 80.0));
    player.send(Signal::MouseDown(Right)).wait(0.1).sees("RMB");
    assert!(player.raid().host().viewer().is_dashing() && player.at().x > start.x + 30.0);

    player
        .press(&[Escape])
        .click("Settings")
        .click("Controls")
        .click("RMB")
        .send(Signal::MouseDown(Middle));
    player.close();
    let mut player = sandbox(&machine);
    assert!(!player
        .send(Signal::MouseDown(Right))
        .wait(0.1)
        .raid()
        .host()
        .viewer()
        .is_dashing());
    assert!(player
        .send(Signal::MouseDown(Middle))
        .wait(0.1)
        .raid()
        .host()
        .viewer()
        .is_dashing());
}

#[test]
fn keys_go_by_the_layouts_own_labels_from_the_start_and_none_is_clipped() {
    let machine = Machine::new();
    fs::create_dir_all(machine.file("")).unwrap();
    fs::write(
        machine.file("settings.toml"),
        "[keys]\nsalve = 'NumpadEnter'\ndash = 'MediaTrackPrevious'",
    )
    .unwrap();
    let mut player = machine.practise(|_| {});
    for (key, label) in [(KeyW, 'z'), (KeyA, 'q'), (KeyM, ','), (Semicolon, 'm')] {
        player.send(Signal::KeyLabel(key, label));
    }
    player
        .send(Signal::KeyDown(Semicolon, Some('m')))
        .wait(0.1)
        .sees("Move with Z Q S D")
        .sees("Num Enter");
    assert!(player.words().contains(&",".to_owned()));
    assert_layout(&mut player, "long key names");
    assert_layout(
        player.press(&[Escape]).click("Settings").click("Controls"),
        "their settings",
    );
}

#[test]
fn the_corruptions_warning_waits_for_the_hint_on_show() {
    let machine = Machine::new();
    machine.tune("corruption.warn_time", "600");
    let mut player = machine.practise(|_| {});
    assert!(!player
        .wait(5.5)
        .sees("Move with")
        .says("corruption is near"));
    player.wait(1.0).sees("corruption is near");
}

#[test]
fn a_tap_opens_the_map_and_another_closes_it() {
    let machine = Machine::new();
    let mut player = machine.practise(|_| {});
    let minimap = player.area_of("M").centre();
    player.click_at(minimap).sees("Extraction").sees("Entrance");
    assert_eq!(
        player.click_at(Vec2::splat(300.0)).game.screen(),
        ScreenId::Raid
    );

    machine.tune("ui.poi_labels_map", "false");
    assert!(!machine
        .practise(|_| {})
        .press(&[KeyM])
        .sees("Seed")
        .says("Entrance"));
}

#[test]
fn a_hint_is_shown_once_and_never_again() {
    let machine = Machine::new();
    let mut player = machine.play();
    player
        .press(&[Enter, Enter])
        .wait(0.1)
        .sees("Move with W A S D");
    player.close();
    assert!(!machine.practise(|_| {}).wait(0.1).says("Move with"));
}

#[test]
fn the_popup_shows_the_next_level_buys_it_and_says_why_it_will_not_buy_more() {
    let machine = Machine::new();
    machine.tune("defense.timber_budget", "60");
    machine.tune("defense.base.cost", "[30, 40, 50, 55, 60]");
    let mut player = sandbox(&machine);
    player
        .walk_onto_the_pad()
        .sees("60 timber is unspent")
        .wait(0.3)
        .sees("30")
        .walk_to_the_base();
    player
        .sees("level 1 of 5")
        .sees("Archer Tower")
        .click("Build")
        .wait(0.1);
    player
        .sees("slots unlocked")
        .sees("level 2 of 5")
        .sees("Needs 10 more timber");
}

#[test]
fn the_phase_line_narrates_a_hold_out_that_the_spikes_button_ends() {
    let machine = Machine::new();
    machine.tune("defense.duration", "2");
    machine.tune("defense.activate", "2.5");
    let mut player = sandbox(&machine);
    player
        .walk_onto_the_pad()
        .sees("Calling extraction")
        .wait(2.4)
        .sees("Hold out · 2s");
    assert!(!player.says("SPIKES"));
    assert_eq!(
        player.wait(2.0).sees("finish them").raid().phase(),
        Phase::Finale
    );
    player.click("SPIKES").wait_for(ScreenId::Result);
    assert_eq!(
        player.raid().report().unwrap().outcome,
        Outcome::Extracted(Exit::Spikes)
    );
}

#[test]
fn the_hud_holds_in_every_window() {
    let machine = Machine::new();
    machine.tune("defense.duration", "2");
    machine.tune("defense.activate", "2.5");
    let mut player = sandbox(&machine);
    assert_layout(
        player.walk_onto_the_pad().sees("unspent"),
        "the pad's warning",
    );
    assert_layout(player.wait(4.4).sees("SPIKES"), "time's up");
    assert_layout(player.press(&[KeyM]), "the map");
}

#[test]
fn nothing_of_the_hud_covers_a_doorway_in_a_hold_out() {
    let machine = Machine::new();
    let mut player = sandbox(&machine);
    player
        .walk_onto_the_pad()
        .wait(3.0)
        .sees("Hold out")
        .sees("Extraction called");
    for window in [
        (1280.0, 720.0),
        (800.0, 600.0),
        (600.0, 800.0),
        (2560.0, 1080.0),
    ]
    .map(Vec2::from)
    {
        player.game.resize(window, 1.0);
        let lens = player.wait(0.0).game.lens().unwrap();
        let covers = player.texts().into_iter().chain(
            player
                .buttons()
                .into_iter()
                .map(|it| ("a button".into(), it.0)),
        );
        for (name, area) in covers {
            for door in player
                .raid()
                .warren()
                .chamber
                .unwrap()
                .doorways
                .map(|it| it.door)
            {
                let shared = area.max.min(lens.to_screen(door.max()))
                    - area.min.max(lens.to_screen(door.min()));
                assert!(
                    shared.min_element() <= 0.0,
                    "at {window}, {name:?} covers {door:?}"
                );
            }
        }
    }
}

#[test]
fn debug_keys_skip_to_the_lair_and_spawn_a_boss_whose_name_then_shows() {
    let machine = Machine::new();
    let mut player = machine.practise(|it| it.floor = shadow_raiders::testing::floor("1-5"));
    assert_layout(player.press(&[F9]), "Skip");
    player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
    let lair = format!("{}. Lair", player.raid().warren().rooms.len());
    player
        .wait(0.0)
        .click(&lair)
        .wait(0.2)
        .sees("bars the way on");

    player.close();
    let mut player = sandbox(&machine);
    assert_layout(player.press(&[F10]), "Spawn");
    player.game.resize(Vec2::new(1280.0, 720.0), 1.0);
    player.wait(0.0).click("The Ossuarch").wait(0.2);
    let boss = player.raid().enemies().next().unwrap().body.at;
    player.walk_to(boss, 100.0).wait(2.0).sees("The Ossuarch");
    player
        .press(&[F10])
        .click("»")
        .click("Elite Goblin")
        .wait(0.2);
    assert!(player.raid().enemies().any(|it| !it.affixes().is_empty()));
}
