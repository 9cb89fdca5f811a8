//! The game removes or overwrites nothing in the profile folder that a player made.

use super::*;
use session::profile::{Level, SettingsFile};
use KeyCode::F11;

#[test]
fn only_recordings_with_exactly_the_games_names_are_pruned() {
    let machine = Machine::new();
    let folder = machine.file("replays");
    fs::create_dir_all(&folder).unwrap();
    let renamed = [
        "unlisted-000001_1-1_AAA-AAA_best.replay",
        "unlisted-000001_1-1_AAA-AAA (copy).replay",
        "unlisted-000001_1-1_AAA-AAA.old.replay",
        "unlisted-000001_1-1_aaa-aaa.replay",
        "unlisted-000001_boss_AAA-AAA.replay",
        "unlisted-0000001_1-1_AAA-AAA.replay",
        "unlisted-000001.replay",
    ];
    let own = |number: u32| folder.join(format!("unlisted-{number:06}_1-1_AAA-AAA.replay"));
    let numbers = 999_990..1_000_010;
    for file in numbers.map(own).chain(renamed.map(|it| folder.join(it))) {
        fs::write(file, "").unwrap();
    }
    let mut player = machine.practise(|_| {});
    player.wait(0.1);
    player.close();
    assert!(renamed.iter().all(|it| folder.join(it).exists()));
    assert!(!own(999_990).exists());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 20 + renamed.len());
}

#[test]
fn a_campaign_under_a_name_of_the_players_stays_when_it_is_taken_up() {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |_| {});
    let backup = machine.file("campaigns/campaign-1 before the boss.json");
    fs::create_dir(machine.file("campaigns")).unwrap();
    fs::rename(machine.file("profile.json"), &backup).unwrap();
    fs::remove_file(machine.file("profile.json.bak")).unwrap();
    machine.play().click("New campaign").click("Floor");
    assert!(machine.saved().suspended().is_some() && backup.exists());
}

#[test]
fn saving_a_setting_keeps_comments_and_edits_made_while_the_game_runs() {
    let machine = Machine::new();
    let file = machine.file("settings.toml");
    fs::create_dir_all(machine.file("")).unwrap();
    fs::write(&file, "music_volume = 30\n").unwrap();
    let mut player = machine.play();
    fs::write(
        &file,
        "# Late nights\nmusic_volume = 10\nFull_Screen = false # laptop\n",
    )
    .unwrap();
    player.press(&[F11]);
    player.close();
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "# Late nights\nmusic_volume = 10\nFull_Screen = true # laptop\n"
    );
}

#[test]
fn a_settings_file_that_is_damaged_while_the_game_runs_is_set_aside() {
    let folder = TempDir::new().unwrap();
    let (file, mut settings, _) = SettingsFile::open(folder.path());
    fs::write(folder.path().join("settings.toml"), "brightness = ").unwrap();
    settings.set_percent(Level::UiScale, 125);
    file.save(&settings).unwrap();
    let aside = folder.path().join("settings.toml.damaged-1");
    assert_eq!(fs::read_to_string(aside).unwrap(), "brightness = ");
    assert_eq!(SettingsFile::open(folder.path()).1, settings);
}
