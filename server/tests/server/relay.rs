//! A party through the relay.

use super::*;
use lab::{BotGuest, BotHost, Simulation, Step};
use session::{bot::Policy, invitation::Invitation, lan::Delay};
use std::net::UdpSocket;

const STEP: Duration = Duration::from_millis(1);

/// Has a host and a guest raid together, with the invitation that `change` makes. Returns the guest's delay.
fn raid_together(change: impl FnOnce(Invitation) -> Invitation) -> Delay {
    let site = Site::new();
    let simulation = Simulation {
        allies: 1,
        relay: Some(site.server.url()),
        ..Simulation::new(project(), ASSETS.clone(), Policy::Rush)
    };
    let (at, replays) = (([127, 0, 0, 1], 0).into(), site.folder.path());
    let mut host = BotHost::open(&simulation, Default::default(), at, replays).unwrap();
    let link = change(host.host.invitation()).to_string();
    assert!(
        link.starts_with(&format!("{}#join=", site.server.url())),
        "{link}"
    );
    let mut guest = BotGuest::join(&simulation, link.parse().unwrap(), None, replays).unwrap();
    let mut delay = None;
    loop {
        let steps = [
            host.step(STEP, 16, drop).unwrap(),
            guest.step(STEP, drop).unwrap(),
        ];
        delay = delay.or(host.host.members().get(1).and_then(|it| it.1.delay));
        match steps {
            [_, Step::Finished] => break,
            [Step::Waiting(_), Step::Waiting(_)] => std::thread::sleep(STEP),
            _ => {}
        }
    }
    assert_eq!(host.runs[0].digest, guest.runs[0].digest);
    delay.unwrap()
}

#[test]
fn a_guest_with_no_direct_path_raids_through_the_relay() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    assert!(raid_together(|it| it.through(silent.local_addr().unwrap())).is_relayed);
}

#[test]
fn a_direct_path_is_used_where_there_is_one() {
    assert!(!raid_together(|it| it).is_relayed);
}

#[test]
fn the_relay_has_so_many_seats_for_each_client_and_in_all() {
    let site = Site::with(|it| {
        (
            it.limits.relay_connections,
            it.limits.relay_connections_a_client,
        ) = (3, 2);
        it.is_behind_proxy = true;
    });
    let connect = |from: u8| {
        let (mut stream, mut status) =
            (TcpStream::connect(site.server.address()).unwrap(), [0; 12]);
        let upgrade = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2V5";
        write!(stream, "GET /relay HTTP/1.1\r\nHost: test\r\n{upgrade}\r\nX-Forwarded-For: 192.0.2.{from}\r\n\r\n").unwrap();
        stream.read_exact(&mut status).unwrap();
        (String::from_utf8_lossy(&status[9..]).into_owned(), stream)
    };
    let connections = [1, 1, 1, 2, 3].map(connect);
    assert_eq!(
        connections.each_ref().map(|it| &it.0),
        ["101", "101", "429", "101", "503"]
    );
}
