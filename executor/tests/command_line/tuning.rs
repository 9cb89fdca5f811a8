//! `tune`, and the gear that the bot brings.

use super::*;

#[test]
fn tune_finds_a_value_between_certain_defeat_and_certain_victory_and_checks_it() {
    let line = "tune --floor 1-4 --policy rush --skill novice --key player.base_hp --from 1 --to 8001 --steps 2 --runs 4 --target 50% --json";
    let json = User::new().run(line).json();
    let points = json["points"].as_array().unwrap();
    let (first, last, best) = (&points[0], points.last().unwrap(), &json["best"]);
    assert!(
        first["value"] == 1.0 && last["value"] == 8001.0 && points.len() > 2,
        "{json}"
    );
    assert!(
        first["wins"].as_f64() < Some(0.5) && last["wins"] == 1.0 && last["interval"][1] == 1.0,
        "{json}"
    );
    let miss = |point: &Value| (point["wins"].as_f64().unwrap() - 0.5).abs();
    assert!(points.iter().all(|it| miss(it) >= miss(best)), "{json}");
    assert_eq!(best["fresh"]["value"], best["value"]);
}

#[test]
fn tune_says_when_a_key_makes_no_difference() {
    let line = "tune --floor 1-1 --policy rush --key Mossback.enemy:HP --from 100 --to 900 --steps 2 --runs 1 --target 0.5";
    assert!(User::new()
        .run(line)
        .ends_with(0)
        .out
        .contains("makes no difference here"));
}

#[test]
fn tune_refuses_a_bad_key_or_range_with_its_cause() {
    let cases = [
        ("goblin.enemy:hpp --from 1 --to 2", "`hp`"),
        ("gobln.enemy:hp --from 1 --to 2", "`goblin.enemy`"),
        ("goblin.enemy:melee --from 0 --to 1", "is not one number"),
        ("goblin.enemy:ranged.range --from 1 --to 2", "is not set"),
        (
            "standard.waves:entries[99].weight --from 1 --to 2",
            "numbered from [0]",
        ),
        (
            "goblin.enemy:hp --from -5 --to 2",
            "cannot be -5; allowed: a number from 1",
        ),
        ("goblin.enemy:hp --from 1 --to nan", "cannot be NaN"),
        ("goblin.enemy:tier --from 1 --to 2.5", "cannot be 2.5"),
        ("goblin.enemy:hp --from 9 --to 2", "must run upward"),
        (
            "rooms.total[0] --from 1 --to 29",
            "the assets have problems",
        ),
    ];
    for (flags, words) in cases {
        User::new()
            .run(&format!("tune --floor 1-1 --json --key {flags}"))
            .refuses_with(words);
    }
    User::new()
        .run("tune --floor 1-1 --key player.base_hp --from 1 --to 2 --target 50")
        .ends_with(2);
}

#[test]
fn campaign_gear_brings_its_power_and_its_session() {
    let run = |flags| {
        User::new()
            .run(&format!(
                "simulate --floor 1-3 --policy rush --json {flags}"
            ))
            .json()["runs"][0]
            .clone()
    };
    let (starter, campaign) = (run(""), run("--gear campaign"));
    assert_eq!(run("--gear starter"), starter);
    assert!(campaign["power"].as_u64() > starter["power"].as_u64() && campaign["session"] == 3);
    assert_eq!(run("--gear campaign --session 1")["session"], 1);
}
