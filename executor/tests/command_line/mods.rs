//! `--mod`, `export-mod` and `schema`.

use super::*;
use serde_json::json;

const EXAMPLES: &str = "--mod examples/mods/sharp-eyes --mod examples/mods/rime-vaults";

impl User {
    fn write_mod(&self, name: &str, goblin: &str) {
        fs::create_dir_all(self.path(name)).unwrap();
        fs::write(
            self.path(name).join("mod.toml"),
            format!("name = \"{name}\"\nversion = \"1\""),
        )
        .unwrap();
        fs::write(self.path(name).join("goblin.enemy"), goblin).unwrap();
    }
}

#[test]
fn check_lists_what_mods_change_and_where_they_collide() {
    let user = User::new();
    user.write_mod("blind", "vis_r = 20");
    let report = user
        .run(&format!("check {EXAMPLES} --mod ~/blind --json"))
        .json();
    assert_eq!(
        report["mods"][2]["changes"],
        json!([{ "target": "goblin.enemy", "key": "vis_r" }])
    );
    assert_eq!(
        report["collisions"],
        json!([{ "place": "goblin.enemy: vis_r", "winner": "blind", "loser": "Sharp Eyes" }])
    );
}

#[test]
fn a_command_refuses_a_broken_mod_and_prints_none_of_its_control_characters() {
    let user = User::new();
    user.write_mod("bad", "\"\\u001b[2J\" = 1");
    let ran = user.run("warren --floor 1-1 --mod ~/bad").ends_with(1);
    assert!(
        ran.err.contains("goblin.enemy:1") && !ran.err.contains('\u{1b}'),
        "{}",
        ran.err
    );
    user.run("warren --floor 1-1 --mod ~/none.zip --json")
        .refuses_with("there is no such mod");
    user.run("--mod ~/bad warren --floor 1-1 --mod ~/bad")
        .ends_with(2);
}

#[test]
fn an_exported_mod_plays_and_a_broken_one_is_not_exported() {
    let user = User::new();
    user.write_mod("bad", "hp = 0");
    user.run("export-mod ~/bad --to ~/out")
        .refuses_with("goblin.enemy:1: hp");
    assert!(!user.path("out").exists());
    user.run("export-mod examples/mods/rime-vaults --to ~/out")
        .ends_with(0);
    user.run("warren --floor 4-1").ends_with(1);
    user.run("warren --floor 4-1 --mod ~/out/rime-vaults-1.0.0.zip")
        .ends_with(0);

    fs::write(user.path("out/sharp-eyes-1.0.0.zip"), "mine").unwrap();
    user.run("export-mod examples/mods/sharp-eyes --to ~/out")
        .refuses_with("is not an earlier zip");
}

#[test]
fn a_packed_game_has_its_mods_and_the_profile_names_them_where_they_are_missing() {
    let mut user = User::new();
    user.run(&format!("pack ~/game {EXAMPLES}")).ends_with(0);
    let stock = std::mem::replace(
        &mut user.program,
        user.home.path().join("game/shadow-raiders"),
    );
    user.run("warren --floor 4-1").ends_with(0);
    user.run("simulate --campaign --runs 1 --profile ~/saves")
        .ends_with(0);
    user.program = stock;
    let missing =
        |user: &User| user.run("profile --profile ~/saves --json").json()["missing_mods"].clone();
    assert_eq!(
        missing(&user)[1],
        json!({ "name": "Rime Vaults", "version": "1.0.0" })
    );
    copy_tree(&user.path("game/mods"), &user.path("saves/mods"));
    assert_eq!(missing(&user), json!([]));
}

#[test]
fn schema_describes_each_type_and_replaces_only_its_own_files() {
    let user = User::new();
    user.run("schema ~/schemas").ends_with(0);
    let read = |name: &str| {
        serde_json::from_slice::<Value>(&fs::read(user.path("schemas").join(name)).unwrap())
            .unwrap()
    };
    let hp = &read("enemy.json")["properties"]["hp"];
    assert_eq!(
        (&hp["type"], &hp["minimum"]),
        (&json!("number"), &json!(1.0))
    );
    assert_eq!(read("mod.json")["required"], json!(["name", "version"]));
    user.run("schema ~/schemas").ends_with(0);
    fs::write(user.path("schemas/config.json"), "{}").unwrap();
    user.run("schema ~/schemas")
        .refuses_with("config.json: is not a schema of this game");
}
