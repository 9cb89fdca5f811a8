//! `test`, and a moment of a recording as a scenario.

use super::*;

const MISS: &str =
    "seconds = 0.5\nmap = '...'\n[player]\nat = [20, 20]\n[[expect]]\nevent = 'dashed'\n";

#[test]
fn test_reports_passes_misses_and_unreadable_files_and_writes_them_as_junit() {
    let user = User::new();
    fs::create_dir(user.path("t")).unwrap();
    user.run("test ~/t").refuses_with("holds no scenario");
    user.run("test ~/gone --json")
        .refuses_with("gone: cannot be read");
    fs::write(user.path("t/good.TOML"), format!("{MISS}never = true\n")).unwrap();
    assert_eq!(user.run("test ~/t --json").json()["passed"], 1);

    fs::write(user.path("t/a&b.toml"), MISS).unwrap();
    fs::write(
        user.path("t/odd.toml"),
        MISS.replace("'dashed'", "\"<x>\\u0001\""),
    )
    .unwrap();
    fs::write(user.path("t/cut.replay"), "{").unwrap();
    user.run("test ~/t --junit ~/t/odd.toml")
        .refuses_with("is one of the tests");
    let out = user.run("test ~/t --junit ~/out.xml").ends_with(1).out;
    assert!(
        out.contains("a&b.toml:5: expect[0]: expected a `dashed`, but it never happened"),
        "{out}"
    );
    assert!(out.ends_with("4 tests: 1 passed, 3 failed.\n"), "{out}");
    let xml = fs::read_to_string(user.path("out.xml")).unwrap();
    for part in [
        r#"tests="4" failures="1" errors="2""#,
        "a&amp;b.toml",
        "&lt;x&gt;\u{fffd}",
    ] {
        assert!(xml.contains(part), "{xml}");
    }
}

#[test]
fn a_death_is_located_and_becomes_a_scenario_that_a_change_of_assets_fails() {
    let user = User::new();
    let json = user
        .run("simulate --floor 3-2 --policy rush --skill novice --record ~/raid.replay --json")
        .json();
    let run = &json["runs"][0];
    assert!(
        run["outcome"] == "died" && run["died_at"][1].is_number(),
        "{run}"
    );
    let worst = &json["rooms"][0];
    assert!(
        worst["room"] == run["died_in"] && worst["deaths"] == 1,
        "{worst}"
    );

    let at = worst["example"]["seconds"].as_f64().unwrap() - 2.0;
    user.run(&format!(
        "replay ~/raid.replay --at {at} --to-scenario ~/death.toml"
    ))
    .ends_with(0);
    let text = fs::read_to_string(user.path("death.toml")).unwrap();
    assert!(
        text.contains("event = \"died\"\nwho = \"player\"\ncount = 1"),
        "{text}"
    );
    user.run("test ~/death.toml ~/raid.replay").ends_with(0);
    user.make_mod(&[("game.config", "danger_attack_share = 0.0")]);
    user.run("test ~/death.toml --data ~/mod").ends_with(1);

    for late in ["9999", "500.5"] {
        user.run(&format!("replay ~/raid.replay --at {late}"))
            .refuses_with("has no moment at");
    }
    for bad in ["-1", "nan", "1,5"] {
        user.run(&format!("replay ~/raid.replay --at {bad}"))
            .ends_with(2);
    }
    user.run("replay ~/raid.replay --at 1 --to-scenario ~/raid.replay")
        .refuses_with("end it with .toml");
    fs::remove_file(user.path("death.moment")).unwrap();
    user.run("scenario ~/death.toml")
        .refuses_with("death.moment: cannot be read");
}
