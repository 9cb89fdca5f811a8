//! Save files: damaged, newer, locked, unwritable, and read with other assets.

use super::*;
use session::profile::{Loaded, Notice, Refusal, Store, StoreError};
use shadow_raiders::testing::Draft;
use std::fs;
use tempfile::TempDir;

/// A folder in which each of `profiles` has been saved in turn.
pub fn saved(profiles: &[&Profile]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let (mut store, _) = Store::open(folder.path(), shipped()).unwrap();
    profiles.iter().for_each(|it| store.save(it).unwrap());
    folder
}

pub fn reopen(folder: &TempDir) -> Loaded {
    Store::open(folder.path(), shipped()).unwrap().1
}

pub fn rewrite(folder: &TempDir, change: impl FnOnce(&str) -> String) {
    let file = folder.path().join("profile.json");
    fs::write(&file, change(&fs::read_to_string(&file).unwrap())).unwrap();
}

fn contents(folder: &TempDir) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(folder.path()).unwrap().flatten();
    let mut files: Vec<_> = files
        .map(|it| {
            (
                it.file_name().into_string().unwrap(),
                fs::read(it.path()).unwrap_or_default(),
            )
        })
        .collect();
    files.sort();
    files
}

#[test]
fn a_saved_profile_comes_back_whole_even_after_a_windows_editor() {
    let profile = after_winning(120, 7, &[item("longbow", Rarity::Rare)]);
    let folder = saved(&[&profile]);
    assert_eq!(reopen(&folder).profile, profile);
    rewrite(&folder, |it| {
        format!("\u{feff}{}", it.replace('\n', "\r\n"))
    });
    let loaded = reopen(&folder);
    assert_eq!((loaded.profile, loaded.notices), (profile, vec![]));
}

#[test]
fn a_damaged_save_falls_back_to_its_copy_says_so_and_is_set_aside() {
    let (old, new) = (after_winning(1, 0, &[]), after_winning(2, 0, &[]));
    let folder = saved(&[&old, &new]);
    for (number, damage) in [(1, "{\"version\": 1, \"prof"), (2, "")] {
        rewrite(&folder, |_| damage.to_owned());
        let loaded = reopen(&folder);
        let aside = folder.path().join(format!("profile.json.damaged-{number}"));
        assert_eq!(loaded.profile, old);
        assert!(matches!(loaded.notices[0], Notice::Damaged { .. }));
        assert_eq!(
            loaded.notices[1..],
            [Notice::SetAside(aside.clone()), Notice::Restored]
        );
        assert_eq!(fs::read_to_string(aside).unwrap(), damage);
        assert_eq!(reopen(&folder).notices, []);
    }
}

#[test]
fn a_damaged_waiting_save_is_set_aside_and_does_not_replace_the_good_one() {
    let (old, new) = (after_winning(1, 0, &[]), after_winning(2, 0, &[]));
    let folder = saved(&[&old, &new]);
    fs::write(folder.path().join("profile.json.new"), "{\"vers").unwrap();
    let loaded = reopen(&folder);
    let aside = folder.path().join("profile.json.new.damaged-1");
    assert_eq!(loaded.profile, new);
    assert_eq!(loaded.notices[1..], [Notice::SetAside(aside.clone())]);
    assert_eq!(fs::read_to_string(aside).unwrap(), "{\"vers");
    let again = reopen(&folder);
    assert_eq!((again.profile, again.notices), (new, vec![]));
}

#[test]
fn a_waiting_save_from_a_newer_release_replaces_nothing() {
    let folder = saved(&[&after_winning(9, 0, &[])]);
    fs::write(folder.path().join("profile.json.new"), "{\"version\": 99}").unwrap();
    let before = contents(&folder);
    let error = Store::open(folder.path(), shipped()).unwrap_err();
    assert!(matches!(error, StoreError::Newer { .. }), "{error}");
    assert_eq!(contents(&folder), before);
}

#[test]
fn a_save_over_the_size_limit_is_set_aside_with_the_limit_named() {
    let profile = after_winning(9, 0, &[]);
    let folder = saved(&[&profile]);
    let save = fs::File::create(folder.path().join("profile.json")).unwrap();
    save.set_len((16 << 20) + 1).unwrap();
    let loaded = reopen(&folder);
    assert!(loaded.notices[0].to_string().contains("16 MiB"));
    assert_eq!(loaded.profile, profile);
}

#[test]
fn a_file_in_the_place_of_the_lock_keeps_its_contents() {
    let folder = TempDir::new().unwrap();
    let lock = folder.path().join("profile.lock");
    fs::write(&lock, "notes").unwrap();
    reopen(&folder);
    assert_eq!(fs::read_to_string(lock).unwrap(), "notes");
}

#[test]
fn a_raid_that_is_dropped_from_the_backup_is_kept_aside_too() {
    let mut profile = after_winning(77, 0, &[]);
    start(&mut profile, FloorNumber::FIRST);
    let folder = saved(&[&profile]);
    rewrite(&folder, |it| {
        it.replace("\"suspended\": \"", "\"suspended\": \"AAAA")
    });
    let save = folder.path().join("profile.json");
    let bytes = fs::read(&save).unwrap();
    fs::rename(&save, save.with_extension("json.bak")).unwrap();
    assert_eq!(reopen(&folder).profile.gold(), 77);
    assert!(contents(&folder).contains(&("profile.json.damaged-1".into(), bytes)));
}

#[test]
fn a_first_save_has_a_copy_too() {
    let profile = after_winning(9, 0, &[]);
    let folder = saved(&[&profile]);
    rewrite(&folder, |it| it.replace("\"stash\"", "\"stasi\""));
    let loaded = reopen(&folder);
    assert_eq!(
        (loaded.profile, loaded.notices.last()),
        (profile, Some(&Notice::Restored))
    );
}

#[test]
fn with_both_files_damaged_a_new_campaign_begins_and_both_are_kept() {
    let folder = saved(&[&after_winning(9, 0, &[])]);
    fs::write(folder.path().join("profile.json"), "one").unwrap();
    fs::write(folder.path().join("profile.json.bak"), "two").unwrap();
    let loaded = reopen(&folder);
    assert_eq!(loaded.profile, Profile::new(shipped()));
    assert_eq!(loaded.notices.last(), Some(&Notice::StartedAfresh));
    for kept in [
        ("profile.json.damaged-1", "one"),
        ("profile.json.bak.damaged-1", "two"),
    ] {
        assert!(contents(&folder).contains(&(kept.0.into(), kept.1.into())));
    }
}

#[test]
fn a_save_from_a_newer_release_is_refused_and_left_untouched() {
    let folder = saved(&[&after_winning(9, 0, &[])]);
    rewrite(&folder, |_| "{\"version\": 99, \"heroes\": []}".to_owned());
    let before = contents(&folder);
    let error = Store::open(folder.path(), shipped()).unwrap_err();
    assert!(
        matches!(error, StoreError::Newer { version: 99, .. }),
        "{error}"
    );
    assert_eq!(contents(&folder), before);
}

#[test]
fn a_second_game_is_kept_out_until_the_first_has_gone() {
    let folder = saved(&[&after_winning(9, 0, &[])]);
    let first = Store::open(folder.path(), shipped()).unwrap();
    assert!(matches!(
        Store::open(folder.path(), shipped()),
        Err(StoreError::InUse(_))
    ));
    assert_eq!(
        Store::peek(folder.path(), shipped())
            .unwrap()
            .profile
            .gold(),
        9
    );
    drop(first);
    assert_eq!(reopen(&folder).profile.gold(), 9);
}

#[test]
fn peeking_changes_nothing() {
    let folder = saved(&[&after_winning(9, 0, &[])]);
    rewrite(&folder, |_| "junk".to_owned());
    let before = contents(&folder);
    assert_eq!(
        Store::peek(folder.path(), shipped())
            .unwrap()
            .profile
            .gold(),
        9
    );
    assert_eq!(contents(&folder), before);
}

// A folder in a file's place blocks a write even for root, which permissions do not.
#[test]
fn a_failed_write_is_reported_harms_nothing_and_can_be_tried_again() {
    for blocked in ["profile.json.tmp", "profile.json.bak"] {
        let (old, new) = (after_winning(1, 0, &[]), after_winning(2, 0, &[]));
        let folder = saved(&[&old]);
        let (mut store, _) = Store::open(folder.path(), shipped()).unwrap();
        let obstacle = folder.path().join(blocked);
        let _ = fs::remove_file(&obstacle);
        fs::create_dir(&obstacle).unwrap();
        assert!(matches!(
            store.save(&new),
            Err(StoreError::Unwritable { .. })
        ));
        assert_eq!(Store::peek(folder.path(), shipped()).unwrap().profile, old);

        fs::remove_dir(&obstacle).unwrap();
        store.save(&new).unwrap();
        assert_eq!(Store::peek(folder.path(), shipped()).unwrap().profile, new);
    }
}

#[test]
fn a_game_that_could_not_lock_says_so_and_never_overwrites_what_another_saved_since() {
    let folder = saved(&[&after_winning(1, 0, &[])]);
    let lock = folder.path().join("profile.lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    let (mut late, loaded) = Store::open(folder.path(), shipped()).unwrap();
    assert!(matches!(loaded.notices[..], [Notice::ReadOnly { .. }]));
    assert!(matches!(
        late.save(&loaded.profile),
        Err(StoreError::Unwritable { .. })
    ));

    fs::remove_dir(&lock).unwrap();
    let (mut other, _) = Store::open(folder.path(), shipped()).unwrap();
    other.save(&after_winning(2, 0, &[])).unwrap();
    drop(other);
    assert!(matches!(
        late.save(&loaded.profile),
        Err(StoreError::Overtaken(_))
    ));
    assert_eq!(reopen(&folder).profile.gold(), 2);
}

#[test]
fn gear_whose_def_was_removed_stays_in_the_file_and_works_again_when_it_returns() {
    let boots = item("felt_boots", Rarity::Epic);
    let folder = saved(&[&after_winning(0, 99, std::slice::from_ref(&boots))]);
    let without = Draft::new().remove("felt_boots.gear").validated();
    let (mut store, Loaded { mut profile, .. }) = Store::open(folder.path(), &without).unwrap();
    assert_eq!(profile.loadout(), Profile::new(&without).loadout());
    assert_eq!(profile.sell(&without, 0), Err(Refusal::Retired));
    assert_eq!(profile.equip(&without, 0), Err(Refusal::Retired));
    store.save(&profile).unwrap();
    drop(store);

    assert!(reopen(&folder).profile.loadout().0.contains(&boots));
}

#[test]
fn a_damaged_suspended_raid_is_dropped_with_a_notice_and_costs_nothing_else() {
    let mut profile = after_winning(77, 0, &[]);
    start(&mut profile, FloorNumber::FIRST);
    let folder = saved(&[&profile]);
    rewrite(&folder, |it| {
        it.replace("\"suspended\": \"", "\"suspended\": \"AAAA")
    });
    let loaded = reopen(&folder);
    assert!(matches!(loaded.notices[..], [Notice::RaidDropped(_)]));
    assert_eq!(
        (loaded.profile.gold(), loaded.profile.suspended()),
        (77, None)
    );
    assert!(folder.path().join("profile.json.damaged-1").exists());
    assert_eq!(reopen(&folder).notices, []);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_stays_one_and_keeps_its_mode_even_once_it_was_damaged() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let folder = saved(&[&Profile::new(shipped())]);
    let cloud = tempfile::tempdir().unwrap();
    let link = folder.path().join("profile.json");
    let file = cloud.path().join("raiders.json");
    fs::copy(&link, &file)
        .and_then(|_| fs::remove_file(&link))
        .unwrap();
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();

    let (mut store, mut loaded) = Store::open(folder.path(), shipped()).unwrap();
    start(&mut loaded.profile, FloorNumber::FIRST);
    store.save(&loaded.profile).unwrap();
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(
        (mode(&file), mode(&link.with_extension("json.bak"))),
        (0o600, 0o600)
    );
    assert!(
        link.is_symlink()
            && Store::peek(folder.path(), shipped())
                .unwrap()
                .profile
                .suspended()
                .is_some()
    );

    drop(store);
    fs::write(&file, "junk").unwrap();
    Store::open(folder.path(), shipped()).unwrap();
    assert!(
        link.is_symlink()
            && fs::read_to_string(&file)
                .unwrap()
                .contains("floors_cleared")
    );
}

#[test]
fn a_save_that_is_written_while_another_program_reads_the_file_is_not_lost() {
    let [old, new] = [5, 120].map(|gold| after_winning(gold, 0, &[]));
    let folder = saved(&[&old]);
    let readers = ["profile.json", "profile.json.bak"].map(|name| {
        let mut reader = fs::File::options();
        // Opens the file as a backup program does: other processes may only read it.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut reader, 1);
        reader.read(true).open(folder.path().join(name)).unwrap()
    });
    Store::open(folder.path(), shipped())
        .unwrap()
        .0
        .save(&new)
        .unwrap();
    let loaded = reopen(&folder);
    assert_eq!((&loaded.profile, loaded.notices), (&new, Vec::new()));

    drop(readers);
    assert_eq!(reopen(&folder).profile, new);
    assert_eq!(
        Vec::from_iter(contents(&folder).into_iter().map(|it| it.0)),
        ["profile.json", "profile.json.bak", "profile.lock"]
    );
}
