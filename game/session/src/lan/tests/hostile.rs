//! Each kind of message with one value replaced, sent to a host and to a guest.

use super::*;
use crate::lan::handshake::OwnFiles;
use crate::lan::message::{encode, Roster, ToGuest, ToHost, Turn};
use crate::lan::start_raid::StartRaid;
use crate::profile::{GuestResult, Profile, RaidId, Store};
use base::grid::Vec2;
use serde_json::{json, Value};
use shadow_raiders::{lab::Rig, Cheat, GearItem, Intent, Outcome, RaidMode, Raider, Seat};
use test_support::{hostile_variants, pointers};

/// How many of the variants are tried: all of them with `FUZZ=1`.
fn stride() -> usize {
    std::env::var_os("FUZZ").map_or(7, |_| 1)
}

fn variants(message: &impl serde::Serialize) -> Vec<Vec<u8>> {
    let json = serde_json::to_value(message).unwrap();
    let places = pointers(&json)
        .into_iter()
        .filter(|it| !it.contains("/files/"));
    let all = places.flat_map(|pointer| hostile_variants(&json, &pointer));
    all.step_by(stride()).map(|it| encode(&it.1)).collect()
}

fn busy_intent() -> Intent {
    Intent {
        tap: Some(Vec2::ONE),
        ability: Some(Vec2::ONE),
        pick: Some(1),
        cheat: Some(Cheat::GrantTimber),
        dash: true,
        ..Intent::steering(Vec2::X)
    }
}

/// The second seat's, of a raid that is lost at once.
fn result(assets: &Arc<Assets>, setup: RaidSetup) -> GuestResult {
    let mut rig = Rig::new(&project(), assets.clone(), setup).unwrap();
    for id in Vec::from_iter(rig.raid().raiders().map(|it| it.body.id)) {
        rig.script_mut::<Raider>(id).unwrap().body.hp = 0.0;
    }
    rig.run(10.0, Intent::default()).unwrap();
    GuestResult::of(RaidId::fresh(), &rig.raid().seen_by(Seat::Second).unwrap()).unwrap()
}

#[test]
fn whatever_a_guest_sends_the_host_plays_on() {
    let mut camp = Camp::of([starter(), starter()]);
    let setup = camp.start_raid();
    let mut rig = Rig::new(&project(), camp.assets.clone(), setup).unwrap();
    camp.load();
    let (key, name, kit, raid) = (
        base::chance::Digest::of(&0),
        Name::new("A"),
        starter(),
        RaidId::fresh(),
    );
    let messages = [
        ToHost::Intent(busy_intent()),
        ToHost::Hello { key, name, kit },
        ToHost::Drifted { raid, tick: 1 },
        ToHost::Banked(raid),
    ];
    for bytes in messages
        .iter()
        .flat_map(variants)
        .filter(|it| it.len() < 4096)
    {
        camp.guests[0].send_bytes(bytes);
        camp.guests[1].send_bytes(encode(&ToHost::Intent(Intent::default())));
        camp.wait(0.06);
        rig.set_intent_of(Seat::Second, camp.intents()[1].unwrap());
        rig.tick_rules(Intent::default()).unwrap();
    }
    // Past the size limit, that guest's connection is closed, and it has to make a new one.
    camp.guests[0].send_bytes(vec![b' '; 4097]);
    assert!(matches!(camp.wait(0.3)[..], [HostEvent::Dropped(_)]));
    assert!(camp.intents()[2].is_some());
}

#[test]
fn a_flood_from_a_guest_is_read_at_a_bounded_rate() {
    let mut camp = Camp::of([starter()]);
    camp.start_raid();
    camp.load();
    (0..3000).for_each(|_| camp.guests[0].send_bytes(b"0".to_vec()));
    camp.guests[0].send_intent(Intent::steering(Vec2::X));
    let polls = (1..100).find(|_| {
        camp.wait(0.06);
        camp.intents()[1].unwrap().steer == Vec2::X
    });
    assert!(polls.unwrap() > 3000 / 256);
}

#[test]
fn whatever_a_host_sends_a_guest_refuses_it_or_can_play_it() {
    let mut camp = Camp::of([starter()]);
    let setup = camp.start_raid();
    let files = OwnFiles::new(&project(), &camp.assets);
    let start = StartRaid::new(
        RaidId::fresh(),
        Seat::Second,
        setup.clone(),
        files.handshake(),
    );
    let (members, own_seat) = (vec![Member::BOT], Some(Seat::Second));
    let turn = Turn {
        intents: vec![busy_intent(); 2],
        used: 1,
        pulse: 1,
        digest: None,
    };
    let messages = [
        ToGuest::Roster(Roster {
            members,
            own_seat,
            can_return: true,
        }),
        ToGuest::StartRaid(start.into()),
        ToGuest::Turn(turn),
    ];
    let mut rig = Rig::new(&project(), camp.assets.clone(), setup).unwrap();
    camp.load();
    let (guest, mut played) = (&mut camp.guests[0], 0);
    for bytes in messages.iter().flat_map(variants) {
        guest.handle_bytes(&bytes);
        if let Some(GuestEvent::Begin(invite)) = guest.take_event() {
            guest.enter_raid(&invite);
            guest.send_ready();
            rig = Rig::new(&project(), camp.assets.clone(), invite.setup).unwrap();
        }
        if !guest.has_begun() {
            let (raid, setup) = (RaidId::fresh(), RaidSetup::default());
            guest.enter_raid(&RaidInvite {
                raid,
                setup,
                seat: Seat::Second,
            });
            guest.send_ready();
        }
        if let Some(intents) = guest.take_turn() {
            rig.set_intent_of(Seat::Second, intents[1].unwrap());
            rig.tick_rules(intents[0].unwrap()).unwrap();
            played += 1;
        }
    }
    assert!(played > 3);
}

#[test]
fn whatever_result_a_host_sends_the_guests_save_stays_small_and_opens_whole() {
    let mut camp = Camp::of([starter()]);
    let (setup, assets) = (camp.start_raid(), camp.assets.clone());
    let mut honest = result(&assets, setup);
    let report = &mut honest.report;
    (report.mode, report.outcome) = (
        RaidMode::Campaign,
        Outcome::Extracted(shadow_raiders::Exit::Portal),
    );
    report
        .haul
        .gear
        .push(GearItem::new("longbow".into(), assets::Rarity::Rare));
    report.tally.boons.push("pierce".into());
    let results = variants(&honest)
        .into_iter()
        .filter_map(|it| serde_json::from_slice(&it).ok());
    for mut result in results {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, _) = Store::open(folder.path(), &assets).unwrap();
        let mut profile = Profile::new(&assets);
        assert!(profile.bank_guest_raid(&assets, &mut result).is_some());
        assert!(profile.bank_guest_raid(&assets, &mut result).is_none());
        profile.refit(&assets);
        store.save(&profile).unwrap();
        let loaded = Store::peek(folder.path(), &assets).unwrap();
        assert!(
            loaded.profile == profile && loaded.notices.is_empty(),
            "{result:?}"
        );
        assert!(encode(&profile).len() < 40_000, "{result:?}");
    }
}

#[test]
fn a_host_cannot_flood_a_guests_history_or_its_memory() {
    let mut camp = Camp::of([starter()]);
    let setup = camp.start_raid();
    camp.load();
    let mut made_up = json!({ "Result": result(&camp.assets, setup) });
    let (guest, mut taken) = (&mut camp.guests[0], 0);
    for id in 0..100 {
        made_up["Result"]["raid"] = Value::from(id);
        guest.handle_bytes(&encode(&made_up));
        taken += usize::from(guest.take_event().is_some());
    }
    assert_eq!(taken, 8);

    let turn = Turn {
        intents: Vec::new(),
        used: 0,
        pulse: 0,
        digest: None,
    };
    let turn = encode(&ToGuest::Turn(turn));
    (0..4000).for_each(|_| guest.handle_bytes(&turn));
    assert_eq!(
        camp.refusal(0),
        "This machine cannot keep up with the host."
    );
}
