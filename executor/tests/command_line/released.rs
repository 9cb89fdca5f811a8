//! What each release stored, kept in a folder of `tests/released`. Those files are never rewritten.

use super::*;
use base::files::files_under;

/// Recordings that a rule fix has changed. They must still load, and report the tick where they diverge.
const PARTED: [&str; 1] = ["0.3.0/recordings/1-5-party.replay"];

fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    assert!(!entries.is_empty());
    entries
}

fn releases() -> Vec<PathBuf> {
    entries_of(&repository().join("tests/released"))
}

fn json_in(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// A user whose working directory is a copy of that release, with the current art, sound and fonts.
fn modder(release: &Path) -> User {
    let mut user = User::new();
    user.folder = user.path("mod");
    copy_tree(release, &user.folder);
    for media in ["data/art", "data/sound", "data/fonts"] {
        copy_tree(&repository().join(media), &user.folder.join(media));
    }
    user
}

/// Paths are relative to `folder`, with `/` on every platform.
fn relative(file: &Path, folder: &Path) -> String {
    let path = file.strip_prefix(folder).unwrap();
    path.to_str().unwrap().replace('\\', "/")
}

/// Later releases may print more.
#[track_caller]
fn assert_gives(found: &Value, expected: &Value) {
    match (found, expected) {
        (_, Value::Object(fields)) => fields
            .iter()
            .for_each(|(key, value)| assert_gives(&found[key], value)),
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => found
            .iter()
            .zip(expected)
            .for_each(|(a, b)| assert_gives(a, b)),
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn their_assets_give_the_same_floors() {
    for release in releases() {
        let user = modder(&release);
        for (floor, seeds) in json_in(&release.join("floors.json")).as_object().unwrap() {
            for (seed, digest) in seeds.as_object().unwrap() {
                let warren = user
                    .run(&format!("warren --floor {floor} --seed {seed} --json"))
                    .json();
                assert_eq!(
                    &warren["digest"], digest,
                    "{release:?}: {floor}, seed {seed}"
                );
            }
        }
    }
}

#[test]
fn their_assets_scenes_and_scenarios_pass_and_play() {
    for release in releases() {
        let user = modder(&release);
        user.run("check").ends_with(0);
        for file in files_under(&release.join("scenarios")).unwrap() {
            let name = relative(&file, &release);
            let ran = user.run(&format!("scenario {name}"));
            assert_eq!(ran.status, Some(0), "{file:?}: {}", ran.err);
        }
        let run = user.run("simulate --floor 1-1 --json").json();
        assert_eq!(run["runs"][0]["outcome"], "extracted");
    }
}

#[test]
fn their_recordings_match_on_every_tick_or_name_the_tick_where_a_corrected_rule_parts() {
    for file in releases()
        .iter()
        .flat_map(|it| files_under(&it.join("recordings")).unwrap())
    {
        let name = relative(&file, &repository());
        let ran = User::new().run(&format!("replay {name} --verify"));
        if PARTED.iter().any(|it| name.ends_with(it)) {
            let said = ran.ends_with(1).out;
            assert!(said.contains("at tick "), "{said}");
        } else {
            ran.ends_with(0);
        }
    }
}

#[test]
fn their_saves_give_every_value_and_resume_with_nothing_set_aside_on_their_assets_and_on_todays() {
    for release in releases() {
        for (user, is_retuned) in [(modder(&release), false), (User::new(), true)] {
            for save in entries_of(&release.join("saves")) {
                let name = relative(&save, &release);
                copy_tree(&save, &user.path(&name));
                let mut expected = json_in(&save.join("expected.json"));
                if is_retuned {
                    // The save holds the gear, and the assets say how strong that is.
                    expected.as_object_mut().unwrap().remove("power");
                }
                let ran = user.run(&format!("profile --profile ~/{name} --json"));
                assert_eq!(ran.err, "");
                assert_gives(&ran.json(), &expected);

                let ran = user.run(&format!(
                    "simulate --campaign --runs 1 --profile ~/{name} --json"
                ));
                assert_eq!(ran.err, "");
                let run = &ran.json()["runs"][0];
                assert!(run["seed"] == expected["suspended"]["seed"] && run["outcome"] != "stuck");
                let is_aside = |it: &PathBuf| it.to_string_lossy().contains("damaged");
                assert!(!files_under(&user.path(&name)).unwrap().iter().any(is_aside));
            }
        }
    }
}

#[test]
fn a_save_goes_on_without_the_biome_that_it_stands_in_and_has_it_all_when_that_returns() {
    let user = User::new();
    copy_tree(
        &repository().join("tests/released/0.3.0/saves/late"),
        &user.path("save"),
    );
    user.make_mod(&[
        ("game.config", r#"biomes = ["mosswood", "crypt"]"#),
        ("game.config", "base_hp = 100000"),
        ("game.config", "duration = 3"),
    ]);
    let ran = user
        .run("profile --profile ~/save --data ~/mod")
        .ends_with(0);
    assert!(
        ran.out.contains("10 of 10") && ran.out.contains("cinder_1.floor"),
        "{}",
        ran.out
    );

    let ran = user.run("simulate --campaign --profile ~/save --data ~/mod --json");
    assert!(
        ran.err
            .contains("The floor of your unfinished raid is gone"),
        "{}",
        ran.err
    );
    assert_eq!(ran.json()["runs"][0]["outcome"], "extracted");

    let saved = user.run("profile --profile ~/save --json").json();
    assert_eq!(saved["floors_cleared"], 12);
    assert_eq!(saved["next_floor"], "3-3");
}
