//! What holds for every command: help, exit status and pipes.

use super::*;

#[test]
fn help_has_examples_and_version_names_the_release() {
    let user = User::new();
    assert!(user.run("--help").ends_with(0).out.contains("Examples:"));
    let version = concat!("shadow-raiders ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(user.run("--version").ends_with(0).out, version);
}

#[test]
fn wrong_usage_is_status_2() {
    let user = User::new();
    let lines = [
        "chek",
        "check --flor",
        "warren",
        "warren --floor two",
        "warren --floor 0-1",
        "warren --floor 1-1 --json --png ~/x.png",
        "sweep --seeds 0",
        "sweep --seeds 100001",
        "sweep --json --csv",
        "--floor 1-1 sweep",
        "--sandbox --session 0",
        "waves",
        "simulate",
        "simulate --campaign",
        "simulate --floor 1-1 --campaign --profile ~/p",
        "simulate --floor 1-1 --policy lazy",
        "simulate --floor 1-1 --suspend-every nan",
    ];
    for line in lines {
        let ran = user.run(line);
        assert_eq!(ran.status, Some(2), "{line}");
        match line.contains("--json") {
            true => assert!(ran.out.starts_with("{\"error\":"), "{line}"),
            false => assert_eq!(ran.out, "", "{line}"),
        }
    }
}

#[test]
fn a_floor_that_does_not_exist_refuses_with_those_that_do() {
    for command in ["warren", "sweep", "waves --session 1", "simulate", "play"] {
        let ran = User::new().run(&format!("{command} --floor 99-1"));
        ran.refuses_with("there is no floor 99-1; the floors run from 1-1 to");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let user = User::new();
    for line in [
        "warren --floor 1-1",
        "sweep --seeds 2 --csv",
        "waves --session 3",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = user.command(line).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{line}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_in_a_sentence() {
    let ran = User::new().run("play").ends_with(1);
    assert!(
        ran.err.contains("display") && ran.err.lines().count() == 1,
        "{}",
        ran.err
    );
}

#[test]
fn check_lists_missing_and_unused_messages_and_fails_only_on_a_faulty_one() {
    let user = User::new();
    user.make_mod(&[]);
    let enemies = user.path("mod/enemies");
    let extra = user.path("mod/locales/ru/extra.ftl");
    fs::copy(enemies.join("goblin.enemy"), enemies.join("imp.enemy")).unwrap();
    fs::write(&extra, "asset-enemy-ipm = Бес\n").unwrap();
    let out = user.run("check --data ~/mod").ends_with(0).out;
    assert!(
        out.contains("ru: 1 unused message: asset-enemy-ipm") && out.contains("asset-enemy-imp"),
        "{out}"
    );
    let report = user.run("check --data ~/mod --json").json();
    assert!(report["missing_messages"]
        .as_array()
        .unwrap()
        .contains(&serde_json::json!({ "language": "es", "id": "asset-enemy-imp" })));

    fs::write(&extra, "\nasset-enemy-imp Бес\n").unwrap();
    assert!(user
        .run("check --data ~/mod")
        .ends_with(1)
        .out
        .contains("extra.ftl:2: is not valid Fluent"));
}

#[test]
fn an_unknown_language_is_refused_before_a_window_opens() {
    User::new()
        .run("play --language klingon")
        .refuses_with("allowed: en, es, ru, zh-CN");
}

#[test]
fn with_json_a_refusal_and_a_wrong_usage_are_json_too() {
    for line in [
        "check",
        "warren --floor 1-1",
        "sweep",
        "waves --session 1",
        "simulate --floor 1-1",
        "profile",
    ] {
        let ran = User::new().run(&format!("{line} --json --data dta"));
        ran.refuses_with("dta: there is no such assets folder");
    }
    let ran = User::new().run("warren --json --floor one").ends_with(2);
    let refusal: Value = serde_json::from_str(&ran.out).unwrap();
    assert!(
        refusal["error"].as_str().unwrap().contains("'one'"),
        "{refusal}"
    );
}
