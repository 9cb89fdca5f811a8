//! Invitations, knocks, removal, and the limits on connections that have not been let in.

use super::*;
use crate::invitation::Secret;
use crate::lan::message::{encode, Enter, ToHost};
use crate::lan::transport::{Connection, Endpoint};
use iroh::SecretKey;
use rand::{Rng, SeedableRng};
use shadow_raiders::Seat;
use std::net::UdpSocket;

/// A program that has the host's address and key, and sends what it likes.
struct Stranger {
    connection: Connection,
    endpoint: Endpoint,
}

impl Stranger {
    fn sending(camp: &Camp, messages: &[Vec<u8>]) -> Self {
        let host = camp.host.invitation().host;
        let endpoint = Endpoint::toward(&host, SecretKey::generate()).unwrap();
        let mut connection = endpoint.connect(&host, 1 << 20);
        messages.iter().for_each(|it| connection.send(it.clone()));
        Self {
            connection,
            endpoint,
        }
    }

    /// All that it is sent in so many seconds.
    fn listen(&mut self, camp: &mut Camp, seconds: u32) -> Vec<String> {
        let mut messages = Vec::new();
        for _ in 0..seconds * 20 {
            self.endpoint.poll(STEP);
            camp.wait(0.06);
            messages.extend(self.connection.poll(STEP));
        }
        let messages = messages.into_iter();
        messages.map(|it| String::from_utf8(it).unwrap()).collect()
    }
}

#[test]
fn without_the_present_secret_a_program_is_told_nothing_and_takes_no_seat() {
    let mut camp = Camp::of([starter(), starter()]);
    let revoked = camp.host.invitation().secret;
    let removed = camp.host.guest_list().next().unwrap().0;
    camp.host.remove(removed);
    let (key, name, kit) = (base::chance::Digest::of(&0), Name::default(), starter());
    let hello = encode(&ToHost::Hello { key, name, kit });
    let not_invited = &[r#"{"Refused":"NotInvited"}"#][..];
    for (first, answer) in [
        (encode(&Enter::Invited(Secret::fresh())), not_invited),
        (encode(&Enter::Invited(revoked)), not_invited),
        (encode(&Enter::Known), not_invited),
        (
            encode(&Enter::Knock(Name::default())),
            &[r#"{"Refused":"Declined"}"#],
        ),
        (hello.clone(), &[]),
        (vec![b' '; 5000], &[]),
    ] {
        let mut stranger = Stranger::sending(&camp, &[first, hello.clone()]);
        assert_eq!(stranger.listen(&mut camp, 2), answer);
        assert!(stranger.connection.remote_key().is_some() && stranger.connection.is_closed());
        assert_eq!((camp.host.guests(), camp.host.connections()), (1, 1));
    }
}

#[test]
fn an_invitation_to_another_key_reaches_nobody() {
    let mut camp = Camp::of([]);
    let mut invitation = camp.host.invitation();
    invitation.host.key = SecretKey::generate().public();
    camp.arrive(Ticket::Invitation(invitation), None, starter());
    assert_eq!(camp.wait(12.0), []);
    assert!(camp.refusal(0).starts_with("No host answers"));
}

#[test]
fn a_removed_guest_needs_the_new_invitation_and_the_others_keep_their_passes() {
    let mut camp = Camp::of([starter(), starter()]);
    let (old, passes) = (camp.invitation(), [0, 1].map(|it| camp.pass(it)));
    camp.host.remove(passes[0].key().public());
    camp.wait(0.5);
    assert_eq!(camp.refusal(0), "The host has removed you from the party.");

    let by_pass = Ticket::Pass(old.host().clone());
    for (ticket, pass) in [
        (&old, Some(&passes[0])),
        (&old, None),
        (&by_pass, Some(&passes[0])),
    ] {
        camp.arrive(ticket.clone(), pass, starter());
        let last = camp.guests.len() - 1;
        assert!(camp.refusal(last).starts_with("The invitation is wrong"));
    }
    camp.arrive(by_pass, Some(&passes[1]), starter());
    assert!(camp.refusal(1).contains("from another game"));
    camp.arrive(camp.invitation(), Some(&passes[0]), starter());
    assert_eq!(camp.host.guests(), 2);
}

#[test]
fn a_knock_waits_for_the_hosts_answer_and_sees_nothing_until_then() {
    let mut camp = Camp::of([starter()]);
    camp.host.accept_knocks();
    let knock = Ticket::Knock(camp.host.invitation().host);
    for (guest, is_accepted) in [(1, false), (2, true)] {
        let name = Name::new(&format!("Guest {guest}"));
        assert_eq!(
            camp.arrive(knock.clone(), None, starter()),
            [HostEvent::Knocked(name.clone())]
        );
        camp.wait(30.0);
        assert!(camp.guests[guest].is_knocking() && camp.guests[guest].members().is_empty());
        let waiting = camp.host.knock().unwrap().clone();
        assert_eq!(waiting.name, name);
        camp.host.answer_knock(waiting.key, is_accepted);
        camp.wait(1.0);
    }
    assert_eq!(camp.refusal(1), "The host has not let you in.");
    assert_eq!(camp.guests[2].own_seat(), Some(Seat::Third));

    let mut stranger = Stranger::sending(&camp, &[encode(&Enter::Knock(Name::default()))]);
    assert_eq!(stranger.listen(&mut camp, 62), [r#""Waiting""#]);
    assert_eq!(camp.host.knock(), None);
}

#[test]
fn a_forged_kit_and_a_fifth_raider_are_told_why_they_stay_out() {
    let forged = Kit {
        salves: 99,
        ..starter()
    };
    let mut camp = Camp::of([forged, starter(), starter(), starter(), starter()]);
    assert_eq!(camp.host.guests(), 3);
    assert_eq!(camp.refusal(0), "The host's rules do not allow your gear.");
    assert_eq!(camp.refusal(4), "The party is full.");
}

#[test]
fn a_guest_gets_in_through_loss_and_damage_and_nothing_travels_in_the_clear() {
    let conditions = Conditions {
        loss: 0.1,
        damage: 0.03,
        ..Conditions::BAD
    };
    let mut camp = Camp::of([]);
    for seed in 0..3 {
        let ticket = camp.invitation_by(conditions, seed);
        camp.wires[seed as usize].capture = Some(Vec::new());
        camp.arrive(ticket, None, starter());
    }
    assert!((0..20).any(|_| camp.wait(0.5).is_empty() && camp.host.guests() == 3));
    let captured = String::from_utf8_lossy(camp.wires[0].capture.as_ref().unwrap());
    assert!(
        captured.len() > 10_000 && !captured.contains("Guest 0") && !captured.contains("goblin")
    );
}

#[test]
fn silent_connections_and_junk_are_bounded_and_leave_the_party_alone() {
    let mut camp = Camp::of([starter()]);
    let host = camp.host.invitation().host;
    let silent = Endpoint::toward(&host, SecretKey::generate()).unwrap();
    let connections = Vec::from_iter((0..40).map(|_| silent.connect(&host, 100)));
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut most = 0;
    for _ in 0..200 {
        // From more ports than the host's table of senders holds, and half of it with QUIC's first bytes.
        for _ in 0..4 {
            let mut junk = Vec::from_iter((0..dice.gen_range(6..1500)).map(|_| dice.gen::<u8>()));
            if dice.gen() {
                junk[..6].copy_from_slice(&[0xc0, 0, 0, 0, 1, 8]);
            }
            let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
            socket.send_to(&junk, host.addresses[0]).unwrap();
        }
        silent.poll(STEP);
        assert_eq!(camp.wait(0.06), []);
        most = most.max(camp.host.connections());
    }
    assert_eq!(most, 1 + 4);
    drop(connections);
    silent.flush();
    camp.wait(9.0);
    camp.arrive(camp.invitation(), None, starter());
    assert_eq!(camp.host.guests(), 2);
}
