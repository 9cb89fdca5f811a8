//! `check`, `warren` and `sweep`.

use super::*;
use serde_json::json;

#[test]
fn check_passes_the_shipped_assets() {
    assert_eq!(
        User::new().run("check").ends_with(0).out,
        "No problems in data.\n"
    );
}

#[test]
fn check_lists_faults_in_assets_art_and_sound_and_other_commands_refuse_them() {
    let user = User::new();
    user.make_mod(&[("enemies/goblin.enemy", "hp = -3")]);
    fs::write(user.path("mod/art/actors/hound.png"), "not a picture").unwrap();
    fs::write(user.path("mod/sound/coin.wav"), "not a sound").unwrap();
    let out = user.run("check --data ~/mod").ends_with(1).out;
    assert!(
        out.contains("goblin.enemy:4: hp: found -3; allowed: a number from 1"),
        "{out}"
    );
    assert!(
        out.contains("hound.png") && out.contains("coin.wav") && out.contains("3 problems"),
        "{out}"
    );
    user.run("--data ~/mod warren --floor 1-1 --json")
        .refuses_with("goblin.enemy:4: hp");
}

#[test]
fn a_floor_that_cannot_be_built_fails_check_and_sweep() {
    let user = User::new();
    user.make_mod(&[
        ("game.config", "spawn_safe = 2000"),
        ("game.config", "creature_safe_share = 1"),
    ]);
    assert!(user
        .run("check --data ~/mod")
        .ends_with(1)
        .out
        .contains("map.spawn_safe"));
    let out = user
        .run("sweep --floor 2-1 --seeds 2 --data ~/mod")
        .ends_with(1)
        .out;
    assert!(out.contains("2 floors tried; 2 failed"), "{out}");
}

#[test]
fn warren_json_describes_the_floor_in_the_documented_keys() {
    let it = User::new().run("warren --floor 2-3 --seed 7 --json").json();
    let list = |key: &str| it[key].as_array().unwrap();
    let tile_at = |point: &Value| {
        let [x, y] = [0, 1].map(|axis| point[axis].as_f64().unwrap() as usize / 40);
        it["tiles"][y].as_str().unwrap().as_bytes()[x]
    };
    let things = ["containers", "pickups", "enemies"]
        .into_iter()
        .flat_map(list);
    assert!(things
        .map(|it| &it["at"])
        .chain([&it["spawn"], &it["pad"]])
        .all(|at| tile_at(at) != b'#'));
    assert!(list("enemies").iter().all(|it| it["def"].is_string()));
    assert!(list("rooms")
        .iter()
        .all(|it| it["kind"].is_string() && it["w"].is_u64()));
    assert_eq!(
        it["shape"]["total"],
        json!([list("rooms").len(), list("rooms").len()])
    );
    assert!(it["chamber"]["h"].is_u64() && it["digest"].is_string());
    assert!(
        it["shape"]["side_chance"].to_string().len() < 6,
        "{}",
        it["shape"]
    );
}

#[test]
fn a_seed_gives_the_same_floor_as_a_number_a_code_or_in_another_case() {
    let user = User::new();
    let floor = |seed: &str| {
        user.run(&format!("warren --floor 1-1 --json --seed {seed}"))
            .json()
    };
    let named = floor("Mañana");
    assert_eq!(floor("MAÑANA"), named);
    assert_eq!(floor(&named["seed"].to_string()), named);
    assert_eq!(
        floor(&named["seed_code"].as_str().unwrap().to_lowercase()),
        named
    );
    assert_ne!(floor("-5")["digest"], named["digest"]);
}

#[test]
fn warren_draws_text_or_a_picture() {
    let user = User::new();
    let text = user.run("warren --floor 1-1 --seed 1").ends_with(0).out;
    let map: String = text.lines().filter(|line| line.starts_with('#')).collect();
    assert_eq!((map.matches('@').count(), map.matches('P').count()), (1, 1));
    user.run("warren --floor 1-1 --seed 1 --png ~/plan.png")
        .ends_with(0);
    assert!(fs::read(user.path("plan.png"))
        .unwrap()
        .starts_with(b"\x89PNG"));
    user.run("warren --floor 1-1 --png ~/nowhere/plan.png")
        .refuses_with("cannot be written");
}

#[test]
fn a_sweeps_rows_and_distributions_describe_the_floors_that_warren_prints() {
    let user = User::new();
    let csv = user
        .run("sweep --floor 2-1 --seeds 3 --csv")
        .ends_with(0)
        .out;
    let rows: Vec<Vec<_>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0][..5], ["floor", "seed", "route", "rooms", "enemies"]);
    let enemies = rows[1..].iter().map(|row| {
        let floor = user
            .run(&format!("warren --floor 2-1 --seed {} --json", row[1]))
            .json();
        let enemies = floor["enemies"].as_array().unwrap().len();
        assert_eq!((row.len(), row[4]), (rows[0].len(), &*enemies.to_string()));
        enemies as f64
    });
    let most = enemies.fold(0.0, f64::max);
    let report = user.run("sweep --floor 2-1 --seeds 3 --json").json();
    assert_eq!((rows.len(), &report["failures"]), (4, &json!(0)));
    assert_eq!(report["floors"][0]["distributions"]["enemies"]["max"], most);
}

#[test]
fn check_refuses_a_chamber_that_cannot_be_built_in() {
    let slips = [
        (
            "radius = 26.0",
            "radius = 33",
            "defense.base.radius: keeps the raider 46 pixels",
        ),
        (
            "fy = 0.27",
            "fy = 0",
            "defense.slots[0]: this base cannot be bought",
        ),
        (
            "fy = 0.27",
            "fy = 0.548",
            "defense.slots[0]: this base cannot be bought",
        ),
        (
            "deactivate = 1.4",
            "deactivate = 0",
            "defense.deactivate: found 0",
        ),
    ];
    let user = User::new();
    user.make_mod(&[]);
    let file = user.path("mod/game.config");
    let config = base::files::Source::read(&file).unwrap().text;
    for (old, new, words) in slips {
        fs::write(&file, config.replacen(old, new, 1)).unwrap();
        let out = user.run("check --data ~/mod").ends_with(1).out;
        assert!(out.contains(words), "{new}: {out}");
    }
}

#[test]
fn check_misses_no_picture_sheet_or_sound_that_the_game_uses() {
    let user = User::new();
    user.make_mod(&[]);
    let manifest = user.path("mod/art/sprites.toml");
    fs::write(
        &manifest,
        fs::read_to_string(&manifest)
            .unwrap()
            .replace("[icon_dash", "[icon_dish"),
    )
    .unwrap();
    assert!(user
        .run("check --data ~/mod")
        .ends_with(1)
        .out
        .contains("lacks the sheet `icon_dash`"));
    for file in ["art/ui/title.png", "sound/crit.wav"] {
        fs::remove_file(user.path("mod").join(file)).unwrap();
        assert!(user
            .run("check --data ~/mod")
            .ends_with(1)
            .out
            .contains(file));
    }
}
