//! The handshake and the validation of a peer's messages. Whole raids are tested with the screens and the command line.

use super::address::{host_address, listening_address, DEFAULT_PORT};
use super::guest::{Guest, GuestEvent};
use super::handshake::{is_valid_kit, Handshake};
use super::host::{Host, HostEvent};
use super::intents::IntentBuffer;
use super::message::{encode, ToHost};
use super::*;
use crate::profile::Name;
use assets::Assets;
use base::{chance::Seed, grid::Vec2};
use shadow_raiders::testing::{floor, shipped, Draft};
use shadow_raiders::{Assists, Cheat, Kit, Loadout, RaidSetup};
use std::sync::Arc;

struct Camp {
    assets: Arc<Assets>,
    host: Host,
    guests: Vec<Guest>,
}

fn starter() -> Kit {
    Kit::new(Loadout::starter(shipped()), 1)
}

impl Camp {
    fn of(kits: impl IntoIterator<Item = Kit>) -> Self {
        let assets = Arc::new(shipped().clone());
        let host = Host::open("127.0.0.1:0".parse().unwrap(), &assets).unwrap();
        let mut camp = Self {
            assets,
            host,
            guests: Vec::new(),
        };
        for kit in kits {
            camp.guests
                .push(Guest::join(camp.host.bound(), &camp.assets, Name::default(), kit).unwrap());
            camp.wait(1.0);
        }
        camp
    }

    fn wait(&mut self, seconds: f32) -> Vec<HostEvent> {
        let step = Duration::from_millis(50);
        let exchange = |_| {
            for guest in &mut self.guests {
                guest.poll(step);
                guest.flush();
            }
            let news = self.host.poll(step);
            self.host.flush();
            news
        };
        (0..(seconds * 20.0) as u32).flat_map(exchange).collect()
    }

    fn start_raid(&mut self) {
        let mut setup = RaidSetup::practice(&self.assets, floor("1-1"), Some(Seed(1))).unwrap();
        let seating = self.host.add_guests(&mut setup);
        self.host.start_raid(&setup, seating);
        self.wait(0.5);
    }

    fn send_ready(&mut self) {
        for guest in &mut self.guests {
            let Some(GuestEvent::Begin(summons)) = guest.take_event() else {
                panic!("no summons")
            };
            guest.send_ready(&summons);
        }
        self.wait(0.5);
    }

    fn orders(&mut self) -> SeatIntents {
        let mut orders = SeatIntents::default();
        self.host.take_intents(&mut orders);
        orders
    }

    fn refusal(&mut self, guest: usize) -> String {
        match self.guests[guest].take_event() {
            Some(GuestEvent::Parted(why)) => why.to_string(),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_door_names_another_release_or_the_assets_that_differ_and_minds_no_comment() {
    let own = Handshake::of(shipped());
    let newer = Handshake {
        release: "9.0.0\u{1b}".into(),
        ..own.clone()
    };
    assert!(own
        .difference(&newer)
        .unwrap()
        .to_string()
        .contains("release 9.0.0, and"));
    let tuned = Handshake::of(&Draft::new().set("goblin.enemy", "hp", "77.0").validated());
    assert_eq!(
        own.difference(&tuned).unwrap().to_string(),
        "The host has other assets than you: goblin.enemy."
    );
    let annotated = Handshake::of(
        &Draft::new()
            .edit("goblin.enemy", |it| format!("# Mine\n{it}"))
            .validated(),
    );
    assert_eq!(own.difference(&annotated), None);
}

#[test]
fn a_kit_that_no_campaign_could_give_is_not_honest() {
    assert!(is_valid_kit(&starter(), shipped()));
    let forgeries: [fn(&mut Kit); 7] = [
        |it| it.salves = 99,
        |it| it.boons.push("pierce".into()),
        |it| it.ability = Some("lure".into()),
        |it| it.loadout.0[0].level = 0,
        |it| it.loadout.0[0].level = 9999,
        |it| it.loadout.0[0].def = "excalibur".into(),
        |it| it.loadout.0.push(it.loadout.0[0].clone()),
    ];
    for forge in forgeries {
        let mut kit = starter();
        forge(&mut kit);
        assert!(!is_valid_kit(&kit, shipped()), "{kit:?}");
    }
}

#[test]
fn a_forged_kit_and_a_fifth_raider_are_told_why_they_stay_out() {
    let mut camp = Camp::of([
        Kit {
            salves: 99,
            ..starter()
        },
        starter(),
        starter(),
        starter(),
        starter(),
    ]);
    assert_eq!(camp.host.guests(), 3);
    assert_eq!(camp.refusal(0), "The host's rules do not allow your gear.");
    assert_eq!(camp.refusal(4), "The party is full.");
}

#[test]
fn a_guest_gets_in_whichever_packets_of_the_greeting_are_lost() {
    let step = Duration::from_millis(50);
    let conditions = test_support::Conditions {
        loss: 0.2,
        ..test_support::Conditions::BAD
    };
    for seed in 0..30 {
        let mut camp = Camp::of([]);
        let mut wire = test_support::Wire::to(camp.host.bound(), conditions, seed);
        camp.guests
            .push(Guest::join(wire.address(), &camp.assets, Name::default(), starter()).unwrap());
        for _ in 0..160 {
            camp.wait(step.as_secs_f32());
            wire.advance(step);
        }
        assert_eq!(camp.guests[0].own_seat(), Some(Seat::Second), "seed {seed}");
    }
}

#[test]
fn only_a_sound_intent_sent_in_time_reaches_the_raid_and_only_its_senders_seat() {
    let mut camp = Camp::of([starter()]);
    let dash = || {
        encode(&ToHost::Intent(Intent {
            dash: true,
            ..Default::default()
        }))
    };
    camp.start_raid();
    camp.guests[0].send_bytes(dash());
    camp.send_ready();
    let oversized = [dash(), vec![b' '; 8000]].concat();
    for junk in [b"\xff\0junk".to_vec(), vec![b'['; 4000], oversized] {
        camp.guests[0].send_bytes(junk);
    }
    let assists = Assists {
        less_damage: 200,
        slower_corruption: 100,
    };
    camp.guests[0].send_intent(Intent {
        cheat: Some(Cheat::KillRoom),
        ability: Some(Vec2::splat(1e30)),
        assists,
        ..Intent::steering(Vec2::X)
    });
    camp.wait(0.5);
    let assists = Assists {
        less_damage: 100,
        slower_corruption: 70,
    };
    assert_eq!(
        camp.orders(),
        [
            None,
            Some(Intent {
                assists,
                ..Intent::steering(Vec2::X)
            }),
            None,
            None
        ]
    );
}

#[test]
fn a_guest_that_is_there_but_never_loads_or_never_plays_holds_nobody_up() {
    let mut camp = Camp::of([starter()]);
    camp.start_raid();
    assert!(!camp.host.is_ready());
    assert_eq!(camp.wait(21.0), [HostEvent::Dropped(Name::default())]);
    assert!(camp.host.is_ready());

    let mut camp = Camp::of([starter()]);
    camp.start_raid();
    camp.send_ready();
    while !camp.host.is_ahead() {
        camp.orders();
    }
    assert_eq!(camp.wait(6.0), [HostEvent::Dropped(Name::default())]);
    assert!(!camp.host.is_ahead() && camp.orders() == SeatIntents::default());
}

#[test]
fn a_bunch_of_intents_is_soon_caught_up_and_loses_no_press() {
    let mut inbox = IntentBuffer::default();
    (0..500).for_each(|it| {
        inbox.push(Intent {
            salve: it == 3,
            ..Default::default()
        })
    });
    let taken = Vec::from_iter((0..120).map(|_| {
        inbox.push(Intent::default());
        inbox.take()
    }));
    assert_eq!(taken.iter().filter(|it| it.0.salve).count(), 1);
    assert!(taken.iter().map(|it| it.1).sum::<usize>() >= 618);
}

#[test]
fn steering_bridges_a_short_gap_and_not_a_long_one() {
    let mut inbox = IntentBuffer::default();
    inbox.push(Intent::steering(Vec2::X));
    let steers = Vec::from_iter((0..30).map(|_| inbox.take().0.steer));
    assert_eq!((steers[10], steers[29]), (Vec2::X, Vec2::ZERO));
}

#[test]
fn a_name_from_the_network_is_one_short_line() {
    let name: Name = serde_json::from_str(r#"" \u001b[2J\nWr\u202een the Unending""#).unwrap();
    assert_eq!(name.as_str(), "[2JWren the ");
}

#[test]
fn an_address_may_leave_out_its_port_and_a_port_its_address() {
    let read = |text| host_address(text).map(|it| it.to_string());
    assert_eq!(read(" 10.0.0.7 "), Ok(format!("10.0.0.7:{DEFAULT_PORT}")));
    assert_eq!(read("10.0.0.7:99"), Ok("10.0.0.7:99".into()));
    assert_eq!(read("::1"), Ok(format!("[::1]:{DEFAULT_PORT}")));
    assert!(read("10.0.0.7:99999").is_err() && read("10.0.0.7:0").is_err());
    assert_eq!(listening_address("99").unwrap().to_string(), "0.0.0.0:99");
    assert!(
        listening_address("127.0.0.1:0").unwrap().ip().is_loopback()
            && listening_address("-1").is_err()
    );
}
