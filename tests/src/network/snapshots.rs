//! A snapshot from a dishonest host is refused, or can be played and drawn.

use assets::Assets;
use base::chance::Seed;
use serde_json::Value;
use session::bot::{Bot, Policy};
use shadow_raiders::testing::{floor, project, shipped};
use shadow_raiders::{lab::Rig, Intent, RaidSetup, Seat};
use std::collections::BTreeSet;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::Arc;
use test_support::{hostile_variants, pointers};

/// Snapshots from all stages of a party's raid, each with the setup that it belongs to.
fn honest(assets: &Arc<Assets>, on: &str) -> Vec<(RaidSetup, Value)> {
    let mut setup = RaidSetup::practice(assets, floor(on), Some(Seed(3))).unwrap();
    setup.boons = assets.boons.keys().cloned().collect();
    setup.add_ally(setup.kit_of(Seat::Host), assets);
    let mut bots =
        [Seat::Host, Seat::Second].map(|it| Bot::in_seat(it, Policy::Brawl, &setup.warren));
    let mut rig = Rig::new(&project(), assets.clone(), setup).unwrap();
    let mut found = Vec::new();
    while rig.raid().report().is_none() && rig.raid().seconds() < 300.0 {
        let [own, ally] = bots.each_mut().map(|it| it.intent(&rig.raid()));
        rig.set_intent_of(Seat::Second, ally);
        rig.tick_rules(own).unwrap();
        if rig.raid().ticks().is_multiple_of(199) {
            let mut setup = rig.raid().suspend();
            let json = setup.take_snapshot().unwrap();
            setup.clone().adopt_snapshot(&json).unwrap();
            found.push((setup, serde_json::from_slice(&json).unwrap()));
        }
    }
    found
}

/// Every place in these snapshots, once for each kind of actor, as the index of a snapshot and a pointer.
fn places(snapshots: &[(RaidSetup, Value)]) -> Vec<(usize, String)> {
    let (mut seen, mut places) = (BTreeSet::new(), Vec::new());
    for (index, (_, json)) in snapshots.iter().enumerate().rev() {
        let actors = json["state"]["actors"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate();
        let of_actors = actors.flat_map(|(at, actor)| {
            let place = move |it| {
                (
                    format!("{}{it}", actor[0]),
                    format!("/state/actors/{at}/1{it}"),
                )
            };
            pointers(&actor[1]).into_iter().map(place)
        });
        let others = pointers(json)
            .into_iter()
            .filter(|it| !it.contains("/actors/"));
        for (name, pointer) in others.map(|it| (it.clone(), it)).chain(of_actors) {
            let kind = json.pointer(&pointer).unwrap().is_null();
            places.extend(seen.insert((name, kind)).then_some((index, pointer)));
        }
    }
    places
}

/// Returns whether the snapshot was adopted.
fn play(assets: &Arc<Assets>, mut setup: RaidSetup, json: &Value) -> bool {
    if setup.adopt_snapshot(json.to_string().as_bytes()).is_err() {
        return false;
    }
    if let Ok(mut rig) = Rig::new(&project(), assets.clone(), setup) {
        let mut view =
            view::WorldView::attach(Seat::Second, &mut Default::default(), ATLAS.clone());
        for tick in 0..40 {
            let busy = Intent {
                dash: true,
                salve: true,
                pick: Some(0),
                ability: Some(Default::default()),
                ..Default::default()
            };
            rig.set_intent_of(
                Seat::Second,
                if tick == 20 { busy } else { Intent::default() },
            );
            // A script's error ends the raid with a message, which is as good as a refusal.
            let Ok(events) = rig.tick_rules(Intent::default()) else {
                break;
            };
            view.observe(&rig.raid(), &events);
            if tick % 39 == 0 {
                view.draw(rig.scene(), &Default::default());
            }
        }
        rig.raid().suspend();
    }
    true
}

static ATLAS: std::sync::LazyLock<Arc<view::Atlas>> =
    std::sync::LazyLock::new(|| view::Atlas::load(&project().layers()).unwrap().into());

/// Places at which a value once crashed or hung a guest.
const FOUND: [&str; 7] = [
    "next_id",
    "/explored/width",
    "/explored/bits",
    "/eyes/shift",
    "/dash/direction",
    "/births/0/left",
    "/1/placed/nest",
];

/// Those places are tried and one in so many others, or all of them with `FUZZ=1`.
#[test]
fn a_snapshot_with_any_value_replaced_is_refused_or_can_be_played() {
    let stride = std::env::var_os("FUZZ").map_or(23, |_| 1);
    let assets = Arc::new(shipped().clone());
    let snapshots = ["1-5", "2-2"].map(|it| honest(&assets, it)).concat();
    let (mut failures, mut adopted, mut count) = (Vec::new(), 0, 0);
    let is_tried = |(number, (_, pointer)): &(usize, (usize, String))| {
        number % stride == 0
            || FOUND
                .iter()
                .any(|it| pointer.contains(it) || pointer.ends_with("/1/radius"))
    };
    for (_, (index, pointer)) in places(&snapshots).into_iter().enumerate().filter(is_tried) {
        let (setup, json) = &snapshots[index];
        for (label, json) in hostile_variants(json, &pointer) {
            let actor = pointer
                .split('/')
                .nth(3)
                .and_then(|it| json["state"]["actors"].get(it.parse::<usize>().ok()?));
            let label = format!("{} {label}", actor.map_or(&Value::Null, |it| &it[0]));
            match catch_unwind(AssertUnwindSafe(|| play(&assets, setup.clone(), &json))) {
                Ok(is_adopted) => adopted += u32::from(is_adopted),
                Err(_) => failures.push(label),
            }
            count += 1;
        }
    }
    println!("{count} variants, {adopted} adopted");
    assert!(
        failures.is_empty() && adopted > 0,
        "{}",
        failures.join("\n")
    );
}
