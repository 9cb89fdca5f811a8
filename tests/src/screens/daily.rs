//! The daily raid and its board, against a real server on loopback.

use super::*;
use server::{Config, Server};
use session::board::{BoardQuery, Client};
use session::profile::{Daily, Level};
use std::net::{SocketAddr, TcpListener};

/// Its daily raid is short, and cannot be lost.
fn machine() -> Machine {
    let machine = Machine::new();
    machine.shorten_hold_out();
    let normal = machine
        .project()
        .data
        .join("difficulties/normal.difficulty");
    let text = fs::read_to_string(&normal).unwrap();
    fs::write(
        normal,
        text.replace("damage_taken = 1.0", "damage_taken = 0.1"),
    )
    .unwrap();
    machine
}

fn serve(machine: &Machine, listen: SocketAddr) -> Server {
    let store = machine.project().data.with_file_name("store.sqlite");
    Server::start(Config {
        listen,
        ..Config::new(store, machine.project())
    })
    .unwrap()
}

fn entries(server: &Server) -> u32 {
    let page = Client(server.url()).board(Daily::today(), BoardQuery::default());
    page.wait().unwrap().total
}

fn open_daily(machine: &Machine) -> Player {
    let mut player = machine.play();
    player.click("Play").wait(0.6).click("Daily raid").wait(0.6);
    player
}

fn type_in(player: &mut Player, button: &str, text: &str) {
    player.click(button).wait(0.6);
    for letter in text.chars() {
        player
            .send(Signal::KeyDown(KeyCode::KeyA, Some(letter)))
            .send(Signal::KeyUp(KeyCode::KeyA));
    }
    player.wait(0.0).click("Done").wait(0.6);
}

#[test]
fn without_a_server_the_daily_is_scored_and_nothing_is_kept_to_send() {
    let machine = machine();
    let mut player = open_daily(&machine);
    player.game.settings_mut().set_percent(Level::GameSpeed, 50);
    player
        .sees("Name a server")
        .click("Play today")
        .press(&[KeyCode::F7])
        .wait(1.0);
    assert_eq!(player.raid().warren().seed, Daily::today().seed());
    assert_eq!(player.raid().ticks(), 60, "assists are off");
    assert!(
        player.at().distance(player.raid().warren().spawn) < 1.0,
        "so are cheats"
    );
    player.play_as_the_bot().sees("SCORE: ");
    assert!(!player.says("Post my scores") && !player.says("Copy link"));
    assert!(!machine.file("outbox").exists() && !machine.file("player.key").exists());
}

#[test]
fn a_score_leaves_only_once_agreed_to_and_can_be_watched_and_removed() {
    let machine = machine();
    let server = serve(&machine, ([127, 0, 0, 1], 0).into());
    let mut player = open_daily(&machine);
    type_in(&mut player, "Server:", &server.address().to_string());
    type_in(&mut player, "Name:", "<b>{ $x }");
    player
        .comes_to_see("Nobody has posted")
        .click("Play today")
        .play_as_the_bot();
    layout::assert_layout(&mut player, "a daily's result");
    player
        .click("Post my scores")
        .wait(0.6)
        .sees(&server.address().to_string());
    layout::assert_layout(&mut player, "the question");
    assert!(entries(&server) == 0 && !machine.file("player.key").exists());

    player.click("Agree").comes_to_see("place 1");
    player.wait(0.6).click("Continue").comes_to_see("Link");
    layout::assert_layout(&mut player, "the board");
    player.wait(0.6).click("Link");
    assert_eq!(
        *player.game.clipboard_mut().unwrap(),
        format!("{}#watch=1", server.url())
    );
    player.wait(0.6).click("<b>{ $x }");
    while player.game.screen() == ScreenId::Daily {
        player.wait(0.01);
    }
    assert_eq!(
        player.wait(1.0).game.screen(),
        ScreenId::Raid,
        "{:?}",
        player.words()
    );
    player
        .press(&[KeyCode::Escape])
        .wait(0.6)
        .click("Leave")
        .comes_to_see("Link");
    player
        .wait(0.6)
        .click("Remove my entries")
        .wait(0.6)
        .click("Remove them")
        .comes_to_see("no entry of yours");
    assert_eq!(
        (entries(&server), &player.game.settings().post_scores_to),
        (0, &None)
    );
}

#[test]
fn a_score_made_offline_waits_through_a_restart_and_counts_once_however_often_it_is_sent() {
    let machine = machine();
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let mut player = open_daily(&machine);
    type_in(&mut player, "Server:", &address.to_string());
    player
        .comes_to_see("cannot be reached")
        .click("Post my scores")
        .wait(0.6)
        .click("Agree");
    player
        .wait(0.6)
        .click("Play today")
        .play_as_the_bot()
        .comes_to_see("will be sent later");
    player.close();

    let waiting = || base::files::files_under(&machine.file("outbox")).unwrap();
    let (file, server) = (waiting().remove(0), serve(&machine, address));
    let recording = fs::read(&file).unwrap();
    for _ in 0..2 {
        // As if the game had been killed before it heard the answer.
        fs::write(&file, &recording).unwrap();
        machine.play().comes_to_see("place 1");
        assert_eq!((entries(&server), waiting().len()), (1, 0));
    }
}

#[test]
fn other_assets_than_the_servers_are_warned_of_and_then_named() {
    let (machine, servers) = (machine(), machine());
    servers.tune("daily.escape", "1");
    let server = serve(&servers, ([127, 0, 0, 1], 0).into());
    let mut player = open_daily(&machine);
    type_in(&mut player, "Server:", &server.address().to_string());
    player
        .comes_to_see("would refuse your score")
        .click("Play today")
        .play_as_the_bot();
    player
        .click("Post my scores")
        .wait(0.6)
        .click("Agree")
        .comes_to_see("game.config");
    assert_eq!(entries(&server), 0);
}

/// `SERVER` is the server's address, and `WATCH` the name of a player who is on its board.
#[test]
#[ignore = "the tests in a browser run it"]
fn clears_the_daily_on_a_running_server_and_watches_another_players_raid() {
    let [server, other] = ["SERVER", "WATCH"].map(|it| std::env::var(it).unwrap());
    let machine = Machine::with_the_tutorial();
    let mut player = machine.play();
    player.click("Camp").wait(0.6).click("Daily raid").wait(0.6);
    type_in(&mut player, "Server:", &server);
    type_in(&mut player, "Name:", "Desktop");
    player.click("Post my scores").wait(0.6).click("Agree");
    player.comes_to_see(&other).wait(0.6).click("Play today");
    for _ in 0..5 {
        if player.play_as_the_bot().says("Extracted") {
            break;
        }
        player.wait(0.6).click("Raid Again");
    }
    player
        .sees("Extracted")
        .comes_to_see("place ")
        .wait(0.6)
        .click("Continue");
    player.comes_to_see(&other).wait(0.6).click(&other);
    player.comes_to_see("Extracted");
}
