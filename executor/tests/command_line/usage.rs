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
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""), "{line}");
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
