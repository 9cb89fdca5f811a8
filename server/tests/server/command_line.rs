//! The program itself.

use super::*;
use server::testing::ServerProcess;
use shadow_raiders::testing::repository;
use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_shadow-raiders-server");

#[test]
fn an_entry_survives_a_kill_and_the_operator_backs_it_up_and_removes_it_while_the_server_runs() {
    let folder = TempDir::new().unwrap();
    let [store, copy] = ["store.sqlite", "copy.sqlite"].map(|it| folder.path().join(it));
    let start = |store| ServerProcess::start(PROGRAM.as_ref(), &repository(), store).unwrap();
    let (day, server) = (Daily::today(), start(&store));
    let (who, raid) = (player(1, &server.url), cleared_on(day).next().unwrap().0);
    let receipt = Client(server.url.clone())
        .post(&who, &Name::new("First"), day, raid.to_file())
        .wait()
        .unwrap();
    drop(server);

    let server = start(&store);
    let entries = |it: &ServerProcess| {
        Client(it.url.clone())
            .board(day, Default::default())
            .wait()
            .unwrap()
            .entries
    };
    let run = |arguments: &[&str]| {
        let output = Command::new(PROGRAM)
            .arg("--store")
            .arg(&store)
            .args(arguments)
            .output()
            .unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    assert_eq!(entries(&server), std::slice::from_ref(&receipt.entry));
    assert!(run(&["backup", copy.to_str().unwrap()]).0);
    assert!(run(&["backup", copy.to_str().unwrap()])
        .1
        .contains("already exists"));
    assert_eq!(
        run(&["remove", "--player", &who.key().to_string()]),
        (true, "Entries removed: 1\n".into())
    );
    assert!(run(&["remove", "--entry", "1"])
        .1
        .contains("has no such entry"));
    assert_eq!(
        (entries(&server), entries(&start(&copy))),
        (vec![], vec![receipt.entry])
    );
}

#[test]
fn a_file_that_is_no_store_is_named_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "my notes").unwrap();
    let mut command = Command::new(PROGRAM);
    let output = command
        .args(["--listen", "127.0.0.1:0", "--store"])
        .arg(&notes)
        .current_dir(repository())
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stderr)
        .unwrap()
        .contains("notes.txt: file is not a database"));
    assert_eq!(std::fs::read_to_string(notes).unwrap(), "my notes");
}
