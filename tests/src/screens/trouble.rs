//! Saves that fail, crashes, and assets that change under a running game.

use super::*;
use session::replay::{Playback, Recording};
use KeyCode::{Enter, Escape, KeyA, KeyD};

/// The assets are watched from another thread, so real time must pass.
pub(super) fn wait_until(player: &mut Player, holds: impl Fn(&Player) -> bool) {
    for _ in 0..3000 {
        if holds(player.wait(0.0)) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("it never happened; the screen says {:?}", player.words());
}

#[test]
fn a_saved_change_reaches_the_raid_and_a_wrong_one_keeps_the_last_good_values() {
    let machine = Machine::new();
    let mut player = machine.practise(|_| {});
    let speed = |player: &mut Player| player.wait(0.1).raid().assets().config.movement.base_move;
    machine.tune("movement.base_move", "222");
    wait_until(&mut player, |it| it.says("changed assets"));
    assert_eq!(speed(&mut player), 222.0);
    machine.tune("movement.base_move", "-5");
    wait_until(&mut player, |it| it.says("movement.base_move"));
    assert_eq!(speed(player.sees("game.config:").hold(KeyA, 0.2)), 222.0);
    machine.tune("movement.base_move", "99");
    wait_until(&mut player, |it| !it.says("movement.base_move"));
    assert_eq!(speed(player.hold(KeyD, 0.2)), 99.0);

    player.close();
    let file = fs::read_dir(machine.file("replays"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let playback = Playback::new(Recording::load(&file).unwrap(), &Default::default()).unwrap();
    assert_eq!(playback.verify(&machine.project()).unwrap(), None);
}

#[test]
fn a_second_game_is_told_so_and_can_only_practise() {
    let machine = Machine::new();
    let mut first = machine.play();
    first.press(&[Enter, Enter]);
    let saved = fs::read(machine.file("profile.json")).unwrap();
    let mut second = machine.play();
    layout::assert_layout(second.sees("The campaign is closed"), "an alert");
    assert_ne!(
        second.press(&[Enter, Enter, Enter]).game.screen(),
        ScreenId::Raid
    );
    assert_eq!(
        second
            .wait(3.1)
            .click("Daily")
            .click("Play today")
            .wait(0.2)
            .raid()
            .ticks(),
        12
    );
    second.close();
    assert_eq!(fs::read(machine.file("profile.json")).unwrap(), saved);
}

#[test]
fn a_damaged_save_is_reported_before_the_title_can_be_used() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |_| {});
    fs::write(machine.file("profile.json"), "{ not a save").unwrap();
    machine
        .play()
        .sees("About your save")
        .sees("profile.json")
        .press(&[Enter])
        .sees("Continue 1-1");
}

#[test]
fn a_failed_save_is_shown_once_and_made_good_later() {
    let machine = Machine::new();
    let obstacle = machine.file("profile.json.tmp");
    let mut player = machine.play();
    fs::create_dir(&obstacle).unwrap();
    assert_eq!(
        player
            .press(&[Enter, Enter])
            .wait(0.5)
            .sees("Could not save")
            .raid()
            .ticks(),
        0
    );
    player
        .press(&[Enter])
        .wait(0.2)
        .press(&[Escape])
        .sees("Still not saved");
    fs::remove_dir(&obstacle).unwrap();
    player.press(&[Escape, Escape]).sees("Saving works again");
    assert_eq!(machine.saved_ticks(), 12);
}

#[test]
fn a_crash_leaves_a_log_and_the_recording_and_the_next_start_says_where() {
    let machine = Machine::new();
    let mut player = machine.play();
    let farewell = player
        .press(&[Enter, Enter])
        .wait(0.5)
        .game
        .report_crash("it broke at line 3");
    drop(player);
    assert!(fs::read_to_string(machine.file("crash.log"))
        .unwrap()
        .contains("it broke at line 3"));
    let file = fs::read_dir(machine.file("replays"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(farewell.contains("crash.log") && farewell.contains(file.to_str().unwrap()));
    assert_eq!(Recording::load(&file).unwrap().ticks(), 30);
    machine
        .play()
        .sees("crash.log")
        .press(&[Enter])
        .sees("Continue 1-1");
    assert!(!machine.play().says("crash.log"));
}

#[test]
fn a_changed_picture_or_sound_reaches_the_running_game_and_a_damaged_one_is_named() {
    let machine = Machine::new();
    let (mut player, data) = (machine.practise(|_| {}), machine.project().data);
    let put = |file: &str, bytes: &[u8]| base::files::replace(&data.join(file), bytes).unwrap();
    let until = |player: &mut Player, words: &str| {
        let is_shown = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            player.wait(0.0).says(words)
        });
        assert!(is_shown, "{words}");
    };
    let texture = |player: &Player| {
        player.widgets().find_map(|it| {
            it.cast::<fyrox::gui::image::Image>()?
                .texture
                .as_ref()
                .cloned()
        })
    };
    let before = texture(&player);
    for (file, other) in [
        ("art/things/coin.png", "art/things/coin.png"),
        ("sound/coin.wav", "sound/win.wav"),
    ] {
        let whole = fs::read(data.join(other)).unwrap();
        put(file, b"junk");
        until(&mut player, file.rsplit('/').next().unwrap());
        put(file, &whole);
        until(&mut player, "The changed assets are in");
        assert!(!player.wait(3.5).says("coin."));
    }
    assert!(before.is_some() && texture(&player) != before);
}
