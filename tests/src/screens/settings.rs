//! Loading and saving a settings file that was edited by hand.

use super::*;
use session::input::Action;
use session::profile::{Hint, Level, Settings, SettingsFile, Switch};
use test_support::seeded;

const CLEAN: &str =
    "version = 1\nmusic_volume = 30\nflashes = false\n[keys]\ndash = \"ShiftLeft\"\n";

fn open(bytes: &[u8]) -> (TempDir, SettingsFile, Settings, String) {
    let folder = TempDir::with_prefix("réglages ").unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    let (file, settings, notices) = SettingsFile::open(folder.path());
    let notices = notices.iter().map(|it| format!("{it}\n")).collect();
    (folder, file, settings, notices)
}

#[test]
fn every_setting_survives_saving() {
    let (folder, file, mut settings, _) = open(CLEAN.as_bytes());
    settings.set_percent(Level::UiScale, 125);
    settings.set_switch(Switch::FullScreen, true);
    settings.bindings.bind_key(Action::Up, KeyCode::KeyS);
    settings.bindings.bind_key(Action::Down, KeyCode::KeyE);
    settings.bindings.bind_button(Action::Map, PadButton::South);
    settings.hints_seen.insert(Hint::Hide);
    file.save(&settings).unwrap();
    let (_, read, notices) = SettingsFile::open(folder.path());
    assert_eq!((read, notices), (settings, Vec::new()));
}

#[test]
fn however_an_editor_saved_the_file_it_reads_the_same() {
    let (.., clean, _) = open(CLEAN.as_bytes());
    assert_eq!(clean.percent(Level::MusicVolume), 30);
    assert_eq!(clean.bindings.key(Action::Dash), KeyCode::ShiftLeft);
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let variants = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace(' ', "\t").replace("30", "30.0").into_bytes(),
        CLEAN
            .replace("ShiftLeft", "shiftleft")
            .replace("dash", "Dash")
            .replace("music", "MUSIC")
            .into_bytes(),
    ];
    for bytes in variants {
        let (.., settings, notices) = open(&bytes);
        assert_eq!((&settings, notices.as_str()), (&clean, ""));
    }
}

#[test]
fn a_faulty_line_is_named_and_costs_only_itself() {
    for (line, complaint) in [
        (
            "brightness = 900",
            ":1: brightness: must be a number from 50 to 200",
        ),
        ("brightness = nan", ":1: brightness: must be a number"),
        ("brigthness = 90", "did you mean `brightness`?"),
        (
            "pad.dash = \"souht\"",
            "pad.dash: `souht` is unknown; did you mean `south`?",
        ),
    ] {
        let (.., settings, notices) = open(format!("{line}\n{CLEAN}").as_bytes());
        assert!(notices.contains(complaint), "{notices}");
        assert_eq!(settings, open(CLEAN.as_bytes()).2);
    }
}

#[test]
fn a_damaged_file_is_kept_and_mentioned_once() {
    let damaged = "music_volume = 0,5";
    let (folder, _, settings, notices) = open(damaged.as_bytes());
    assert!(
        notices.contains("settings.toml:1") && notices.contains("damaged-1"),
        "{notices}"
    );
    assert_eq!(settings, Settings::default());
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml.damaged-1")).unwrap(),
        damaged
    );
    assert_eq!(SettingsFile::open(folder.path()).2, []);
}

#[test]
fn a_newer_releases_file_is_never_written() {
    let newer = CLEAN.replace("version = 1", "version = 2");
    let (folder, file, settings, notices) = open(newer.as_bytes());
    assert!(notices.contains("newer release"));
    file.save(&settings).unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
        newer
    );
}

#[test]
fn any_mutation_gives_usable_settings_and_loses_no_file() {
    let mutation = proptest::collection::vec((0..CLEAN.len(), proptest::num::u8::ANY), 1..4);
    let holds = |changes: Vec<(usize, u8)>| {
        let mut bytes = CLEAN.as_bytes().to_vec();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let (folder, _, settings, _) = open(&bytes);
        assert!(settings.percent(Level::MusicVolume) <= 100);
        let mut files = fs::read_dir(folder.path()).unwrap();
        assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == bytes));
        Ok(())
    };
    seeded(100).run(&mutation, holds).unwrap();
}
