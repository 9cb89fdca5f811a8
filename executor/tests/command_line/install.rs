//! Which assets the binary uses, and that it needs no checkout.

use super::*;

const FLOOR: &str = "warren --floor 2-1 --seed 1 --json";

fn in_an_empty_folder() -> User {
    let mut user = User::new();
    user.folder = user.path("empty");
    fs::create_dir(&user.folder).unwrap();
    user
}

#[test]
fn outside_a_checkout_it_plays_from_its_own_assets_and_leaves_no_file_behind() {
    let user = in_an_empty_folder();
    user.run("check").ends_with(0);
    for line in [FLOOR, "simulate --floor 1-1 --seed 1 --policy rush --json"] {
        assert_eq!(user.run(line).json(), User::new().run(line).json());
    }
    assert_eq!(fs::read_dir(&user.folder).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_damaged_cache_is_mended() {
    let user = in_an_empty_folder();
    let floor = user.run(FLOOR).json();
    let mut unpacked = fs::read_dir(user.path("cache/shadow-raiders")).unwrap();
    let data = unpacked.next().unwrap().unwrap().path().join("data");
    fs::write(data.join("game.config"), "[rooms").unwrap();
    fs::remove_dir_all(data.join("enemies")).unwrap();
    assert_eq!(user.run(FLOOR).json(), floor);
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_writable_cache_it_uses_a_temporary_folder_and_removes_it() {
    let user = in_an_empty_folder();
    fs::write(user.path("cache"), "a file in the way").unwrap();
    let output = user
        .command(FLOOR)
        .env("TMPDIR", &user.folder)
        .output()
        .unwrap();
    assert!(output.status.success());
    assert_eq!(fs::read_dir(&user.folder).unwrap().count(), 0);
}

#[test]
fn inside_a_checkout_or_with_data_it_uses_the_files_on_disk() {
    let mut user = in_an_empty_folder();
    user.make_mod(&[("game.config", "crate_chance = 0.125")]);
    let floor = user.run(&format!("{FLOOR} --data ~/mod")).json();
    assert_eq!(floor["shape"]["crate_chance"], 0.125);

    fs::rename(user.path("mod"), user.path("data")).unwrap();
    copy_tree(&repository().join("scenes"), &user.path("scenes"));
    assert_eq!(user.run(FLOOR).json(), floor);
    user.folder = user.path("");
    assert_eq!(user.run(FLOOR).json(), floor);
}

#[test]
fn a_misspelt_data_folder_is_an_error_for_every_command() {
    for command in [
        "play",
        "check",
        "sweep",
        "profile",
        "waves --session 1",
        "replay x --verify",
    ] {
        let ran = User::new().run(&format!("{command} --data dta"));
        ran.refuses_with("dta: there is no such assets folder");
    }
}
