//! `pack` ships only the game, and replaces only what it wrote.

use super::*;

const PACK: &str = "pack ~/out/game --data ~/mod";

impl User {
    fn write(&self, name: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "mine").unwrap();
    }

    fn is_mine(&self, name: &str) -> bool {
        fs::read(self.path(name)).is_ok_and(|it| it == b"mine")
    }
}

#[test]
fn a_packed_game_has_what_it_loads_with_its_licences_and_plays_that_from_anywhere() {
    let mut user = User::new();
    user.make_mod(&[("game.config", "start_threat = 77")]);
    let private = [
        ".env",
        ".git/config",
        "notes.txt",
        "license.key",
        "art/actors/goblin.psd",
        "art/sketch.png",
        "enemies/goblin.enemy.bak",
        "drafts/theme.wav",
        "server.config",
    ];
    let licences = ["sound/CREDITS.md", "art/LICENSE"];
    (private.iter().chain(&licences)).for_each(|it| user.write(&format!("mod/{it}")));
    user.run(PACK).ends_with(0);
    let is_shipped = |name: &str| user.path("out/game/data").join(name).exists();
    assert_eq!(private.map(is_shipped), [false; 9]);
    assert_eq!(licences.map(is_shipped), [true; 2]);
    assert!(is_shipped("fonts/LICENSE.txt"));

    user.program = user.path("out/game/shadow-raiders");
    user.run("check").ends_with(0);
    assert_eq!(user.run("waves --session 1 --json").json()["budget"], 77.0);
}

#[test]
fn packing_again_replaces_only_what_was_packed() {
    let user = User::new();
    user.make_mod(&[]);
    fs::copy(
        user.path("mod/tags/fire.tag"),
        user.path("mod/tags/old.tag"),
    )
    .unwrap();
    user.run(PACK).ends_with(0);
    let added = ["out/game/notes.txt", "out/game/data/art/poster.png"];
    added.iter().for_each(|it| user.write(it));
    fs::rename(user.path("mod/tags/old.tag"), user.path("mod/tags/new.tag")).unwrap();

    user.write("out/game/LICENSE");
    user.run(PACK)
        .refuses_with("LICENSE: is not as `pack` wrote it");
    assert!(user.is_mine("out/game/LICENSE") && user.path("out/game/data/tags/old.tag").exists());

    fs::remove_file(user.path("out/game/LICENSE")).unwrap();
    user.run(PACK).ends_with(0);
    assert!(added.iter().all(|it| user.is_mine(it)));
    let has_tag = |id| user.path(&format!("out/game/data/tags/{id}.tag")).exists();
    assert_eq!(["old", "new"].map(has_tag), [false, true]);
}

#[test]
fn faulty_assets_and_a_folder_of_other_files_are_refused() {
    let user = User::new();
    user.make_mod(&[]);
    user.run("pack ~/mod").refuses_with("holds other files");
    user.run("pack ~/mod/out --data ~/mod")
        .refuses_with("overlaps the assets");
    user.run("pack ~/out --name a/b").ends_with(2);
    fs::remove_file(user.path("mod/sound/crit.wav")).unwrap();
    user.run(PACK).refuses_with("crit.wav");
    assert!(!user.path("out").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_packed_game_keeps_its_name_and_a_profile_folder_of_its_own() {
    let mut user = User::new();
    let campaign = repository().join("tests/released/0.3.0/saves/late");
    copy_tree(&campaign, &user.path("share/shadow-raiders"));
    let cleared = |user: &User| user.run("profile --json").json()["floors_cleared"].clone();
    let stock = cleared(&user);
    assert_ne!(stock, 0);

    user.run("pack ~/out --name Болото").ends_with(0);
    user.run("pack ~/out").ends_with(0);
    user.program = user.path("out/shadow-raiders");
    assert_eq!(cleared(&user), 0);
    copy_tree(&campaign, &user.path("share/shadow-raiders-болото"));
    assert_eq!(cleared(&user), stock);
}
