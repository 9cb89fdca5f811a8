//! Difficulties, new campaigns and assists, tested through the UI.

use super::*;
use session::profile::{Level, Settings, SettingsFile};
use session::replay::Recording;
use KeyCode::{Escape, KeyM};

#[test]
fn a_difficulty_chosen_at_camp_holds_in_the_raid_its_history_and_its_recording() {
    let machine = Machine::new();
    let mut player = machine.play();
    player
        .click("Play")
        .click("Difficulty: Normal")
        .click("Harsh")
        .sees("Difficulty: Harsh");
    player
        .click("Raid 1-1")
        .wait(0.5)
        .press(&[Escape])
        .click("Abandon raid")
        .click("Abandon")
        .wait(0.6)
        .click("To camp");
    player
        .click("Difficulty: Harsh")
        .click("Gentle")
        .click("History")
        .sees("Abandoned · Harsh");
    let saved = machine.saved();
    let recording = machine
        .file("replays")
        .join(saved.history()[0].recording.as_ref().unwrap());
    assert_eq!(
        Recording::load(&recording)
            .unwrap()
            .setup()
            .difficulty
            .as_str(),
        "harsh"
    );
    assert_eq!(saved.difficulty().as_str(), "gentle");
}

#[test]
fn a_new_campaign_keeps_the_old_one_whole_and_it_can_be_taken_up_again() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |raid| raid.raider().haul.gold = 77);
    let old = machine.saved();
    let mut player = machine.play();
    player
        .click("New campaign")
        .click("Gentle")
        .sees("Raid 1-1");
    assert!(
        machine.saved().suspended().is_none() && machine.saved().difficulty().as_str() == "gentle"
    );
    player.close();

    fs::write(machine.file("campaigns/torn.json"), "{").unwrap();
    let mut player = machine.play();
    player
        .click("New campaign")
        .sees("Cannot be opened")
        .click("Floor 1-1 · Normal")
        .sees("Continue 1-1");
    assert_eq!(machine.saved(), old);
    assert_eq!(fs::read_dir(machine.file("campaigns")).unwrap().count(), 1);
}

#[test]
fn at_half_speed_a_second_is_thirty_ticks_and_under_the_map_none() {
    let (machine, mut settings) = (Machine::new(), Settings::default());
    settings.set_percent(Level::GameSpeed, 50);
    settings.set_percent(Level::DamageTaken, 0);
    SettingsFile::open(&machine.file(""))
        .0
        .save(&settings)
        .unwrap();
    machine.tune("map.round_time", "30");
    let mut player = machine.practise(|_| {});
    let mut ticks_in = |keys: &[KeyCode], seconds: f32| {
        let before = player.press(keys).raid().ticks();
        player.wait(seconds).raid().ticks() - before
    };
    assert!(ticks_in(&[], 1.0).abs_diff(30) <= 1);
    assert_eq!(ticks_in(&[KeyM], 1.0), 0);
    assert!(ticks_in(&[KeyM], 18.0) > 500);
    let raid = player.raid();
    assert!(
        raid.corruption().front.unwrap() < player.at().y
            && raid.host().viewer().body.health() == 1.0
    );
}
