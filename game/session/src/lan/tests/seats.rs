//! A guest's seat in a raid: its intents, and what happens while the guest is away.

use super::*;
use crate::lan::intents::IntentBuffer;
use crate::lan::message::{encode, ToHost};
use base::grid::Vec2;
use shadow_raiders::{lab::Rig, Assists, Cheat, Intent, Seat};

#[test]
fn only_a_sound_intent_sent_in_time_reaches_the_raid_and_only_its_senders_seat() {
    let mut camp = Camp::of([starter()]);
    let dash = Intent {
        dash: true,
        ..Default::default()
    };
    camp.start_raid();
    camp.guests[0].send_bytes(encode(&ToHost::Intent(dash)));
    camp.load();
    for junk in [b"\xff\0junk".to_vec(), vec![b'['; 4000]] {
        camp.guests[0].send_bytes(junk);
    }
    let asked = |less_damage, slower_corruption| Intent {
        assists: Assists {
            less_damage,
            slower_corruption,
        },
        ..Intent::steering(Vec2::X)
    };
    camp.guests[0].send_intent(Intent {
        cheat: Some(Cheat::KillRoom),
        ability: Some(Vec2::splat(1e30)),
        ..asked(200, 100)
    });
    camp.wait(0.5);
    assert_eq!(camp.intents(), [None, Some(asked(100, 70)), None, None]);
}

#[test]
fn a_guest_that_is_there_but_never_loads_or_never_plays_holds_nobody_up() {
    let dropped = [HostEvent::Dropped(Name::new("Guest 0"))];
    let mut camp = Camp::of([starter()]);
    camp.start_raid();
    assert!(!camp.host.is_ready());
    assert_eq!(camp.wait(21.0), dropped);
    assert!(camp.host.is_ready());

    camp.start_raid();
    camp.load();
    while !camp.host.is_ahead() {
        camp.intents();
    }
    assert_eq!(camp.wait(11.0), dropped);
    assert!(!camp.host.is_ahead() && camp.intents() == SeatIntents::default());
}

#[test]
fn an_absent_guests_seat_is_kept_for_its_key_alone() {
    let mut camp = Camp::of([starter()]);
    camp.host.most_guests = 1;
    let pass = camp.pass(0);
    let setup = camp.start_raid();
    let mut rig = Rig::new(&project(), camp.assets.clone(), setup).unwrap();
    camp.guests.clear();
    camp.arrive(camp.invitation(), None, starter());
    assert_eq!(camp.refusal(0), "The party is full.");

    camp.arrive(Ticket::Pass(pass.host.clone()), Some(&pass), starter());
    rig.tick_rules(Intent::default()).unwrap();
    camp.host.send_turn(&[Intent::default(); 2], &rig.raid());
    camp.wait(0.5);
    camp.pass(1);
    let Some(GuestEvent::Begin(invite)) = camp.guests[1].take_event() else {
        panic!("no snapshot came")
    };
    let resumed = Rig::new(&project(), camp.assets.clone(), invite.setup).unwrap();
    assert_eq!(
        (invite.seat, resumed.raid().digest()),
        (Seat::Second, rig.raid().digest())
    );
}

#[test]
fn a_guest_who_keeps_asking_gets_one_snapshot_in_two_seconds() {
    let mut camp = Camp::of([starter()]);
    let setup = camp.start_raid();
    let rig = Rig::new(&project(), camp.assets.clone(), setup).unwrap();
    let mut snapshots = 0;
    for _ in 0..100 {
        while let Some(event) = camp.guests[0].take_event() {
            if let GuestEvent::Begin(invite) = event {
                snapshots += u32::from(invite.setup.is_suspended());
                camp.guests[0].enter_raid(&invite);
                camp.guests[0].send_ready();
                camp.guests[0].step_out();
            }
        }
        camp.guests[0].return_to_raid();
        camp.host.send_turn(&[], &rig.raid());
        camp.wait(0.06);
    }
    assert_eq!(snapshots, 3);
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
