//! `waves`, `scenario`, `simulate`, `replay --verify` and `profile`.

use super::*;
use serde_json::json;

const RUSH: &str = "simulate --floor 1-1 --policy rush";

const AMBUSH: &str = "seconds = 1
map = '''
########
#......#
########
'''
player = { at = [60, 60] }
enemy = [{ def = 'goblin', at = [140, 60], facing = 180, posted = true }]
[[expect]]
event = 'spotted'
who = 'enemy0'
";

#[test]
fn waves_lists_one_spawn_for_each_head_in_order() {
    let it = User::new().run("waves --session 2 --json").json();
    let spawns = it["spawns"].as_array().unwrap();
    let heads = ["trash", "mid", "heavy"].map(|stream| it["heads"][stream].as_u64().unwrap());
    assert_eq!(spawns.len() as u64, heads.iter().sum::<u64>());
    assert!(spawns.is_sorted_by_key(|it| it["t"].as_f64().unwrap()));
    assert!(spawns
        .iter()
        .all(|it| it["def"].is_string() && "LRT".contains(it["door"].as_str().unwrap())));
    assert!(it["budget"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_session_too_large_to_list_says_so() {
    let user = User::new();
    let capped = user.run("waves --session 1000 --json").json();
    assert!(capped["spawns"].as_array().unwrap().len() <= 200);
    user.make_mod(&[]);
    let config = user.path("mod/game.config");
    let text = fs::read_to_string(&config).unwrap();
    fs::write(config, text.replace("most_heads = 190", "")).unwrap();
    let it = user.run("waves --session 1000 --data ~/mod --json").json();
    assert_eq!(
        (it["spawns"].as_array().unwrap().len(), &it["truncated"]),
        (100_000, &json!(true))
    );
}

#[test]
fn a_scenario_prints_json_lines_and_a_miss_or_a_fault_is_status_1_with_its_line() {
    let user = User::new();
    let run = |text: &str| {
        fs::write(user.path("ambush.toml"), text).unwrap();
        user.run("scenario ~/ambush.toml")
    };
    let out = run(AMBUSH).ends_with(0).out;
    let lines: Vec<Value> = out
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    assert!(lines
        .iter()
        .all(|it| it["t"].is_number() && it["event"].is_string()));
    assert_eq!(lines.last().unwrap()["event"], "end");

    let from_windows = format!(
        "\u{feff}{}",
        AMBUSH.replace('\n', "\r\n").replace("goblin", "Goblin")
    );
    assert_eq!(run(&from_windows).ends_with(0).out, out);

    let missed = run(&format!("{AMBUSH}never = true")).ends_with(1);
    assert!(
        missed.out == out && missed.err.contains("ambush.toml:9: expect[0]"),
        "{}",
        missed.err
    );
    run(&AMBUSH.replace("goblin", "gobin")).refuses_with("ambush.toml:8: enemy[0].def");
    user.run("scenario ~/none.toml")
        .refuses_with("none.toml: cannot be read");
}

#[test]
fn simulate_gives_each_run_its_own_seed_and_leaves_no_profile() {
    let user = User::new();
    let both = user.run(&format!("{RUSH} --seed 5 --runs 2 --json")).json();
    let second = user.run(&format!("{RUSH} --seed 6 --json")).json();
    assert_eq!(both["runs"][1], second["runs"][0]);
    assert_ne!(both["runs"][0]["digest"], both["runs"][1]["digest"]);
    for key in [
        "floor",
        "seed",
        "outcome",
        "seconds",
        "damage_taken",
        "timber_found",
        "digest",
    ] {
        assert!(!both["runs"][0][key].is_null(), "{key}");
    }
    assert_eq!(fs::read_dir(user.home.path()).unwrap().count(), 0);
    user.run(&format!("{RUSH} --weapon owl_charm"))
        .refuses_with("is not a weapon; allowed:");
}

#[test]
fn a_raid_that_is_suspended_again_and_again_ends_as_one_played_straight_through() {
    let user = User::new();
    let run = |flags: &str| user.run(&format!("{RUSH} --json {flags}")).json()["runs"][0].clone();
    assert_eq!(run("--suspend-every 2.3"), run(""));
}

#[test]
fn a_recording_verifies_after_retuning_and_a_changed_one_names_the_tick() {
    let user = User::new();
    let out = user
        .run(&format!("{RUSH} --record ~/raid.replay"))
        .ends_with(0)
        .out;
    assert!(
        out.contains("of 1 raid:") && out.contains("95% confidence"),
        "{out}"
    );
    user.make_mod(&[("game.config", "base_move = 60")]);
    user.run("replay ~/raid.replay --verify --data ~/mod")
        .ends_with(0);

    let bytes = fs::read(user.path("raid.replay")).unwrap();
    let mut recording: Value = serde_json::from_slice(&bytes).unwrap();
    recording["pulses"][41] = json!(recording["pulses"][41].as_u64().unwrap() ^ 1);
    fs::write(user.path("raid.replay"), recording.to_string()).unwrap();
    assert!(user
        .run("replay ~/raid.replay --verify")
        .ends_with(1)
        .out
        .contains("at tick 42 "));

    fs::write(user.path("raid.replay"), &bytes[..bytes.len() / 2]).unwrap();
    user.run("replay ~/raid.replay --verify")
        .refuses_with("raid.replay: is not a whole recording");
    user.run(&format!("{RUSH} --record ~/no/raid.replay"))
        .refuses_with("there is no folder");
    user.run(&format!("{RUSH} --record ~/mod"))
        .refuses_with("it is a folder");
}

#[test]
fn a_campaign_saves_what_profile_prints() {
    let user = User::new();
    user.make_mod(&[
        ("game.config", "base_hp = 100000"),
        ("game.config", "duration = 3"),
    ]);
    let fresh = user.run("profile --profile ~/saves --json").json();
    assert_eq!(
        (&fresh["floors_cleared"], &fresh["session"]),
        (&json!(0), &json!(1))
    );
    assert!(!user.path("saves").exists());

    let line = "--profile ~/saves simulate --campaign --runs 1 --policy rush --suspend-every 9 --data ~/mod --json";
    let run = &user.run(line).json()["runs"][0];
    let saved = user.run("profile --profile ~/saves --json").json();
    assert_eq!(
        (&run["outcome"], &saved["floors_cleared"]),
        (&json!("extracted"), &json!(1))
    );
    assert_eq!(
        (&saved["gold"], &saved["blueprints"]),
        (&run["gold"], &run["blueprints"])
    );
    assert!(saved["buildings"].is_array() && saved["gear"][0]["worn"] == true);
    assert_eq!(saved.get("suspended"), Some(&Value::Null));
}

#[test]
fn a_profile_that_is_newer_in_use_or_unreadable_is_refused_and_left_alone() {
    let user = User::new();
    let (profile, campaign) = ("profile --profile ~/", "simulate --campaign --profile ~/");
    let newer = "{\"version\": 999}";
    fs::write(user.path("profile.json"), newer).unwrap();
    user.run(profile).refuses_with("newer release");
    user.run(campaign).refuses_with("newer release");
    assert_eq!(
        fs::read_to_string(user.path("profile.json")).unwrap(),
        newer
    );

    fs::write(user.path("profile.json"), "junk").unwrap();
    user.run(profile).refuses_with("is damaged");
    let lock = fs::File::create(user.path("profile.lock")).unwrap();
    lock.lock().unwrap();
    user.run(campaign).refuses_with("another running game");
    assert_eq!(
        fs::read_to_string(user.path("profile.json")).unwrap(),
        "junk"
    );
}

#[test]
fn the_bot_needs_no_corruption_to_move_on() {
    let user = User::new();
    user.make_mod(&[
        ("game.config", "enabled = false"),
        ("game.config", "base_hp = 100000"),
    ]);
    let summary = &user
        .run("simulate --floor 3-1 --runs 4 --data ~/mod --json")
        .json()["summary"];
    assert_eq!(summary["stuck"], 0);
}
