//! Downed raiders, and how a raid grows with its party.

use super::party::{ally, ally_mut, pair};
use crate::model::{Exit, Outcome, Phase};
use crate::testing::*;
use crate::{scripts::Raider, setup::Seat};
use base::grid::Cell;
use warren::Invariant;

/// The host has just been downed by a keg, with a friend at `at`.
fn downed(at: [f32; 2]) -> Play {
    let mut play = pair(RaidBuilder::new().hazard("powder_keg", [-40.0, 0.0]), at);
    let keg = play.origin - Vec2::X * 40.0;
    (play.raider_mut().body.hp, play.raider_mut().haul.gold) = (1.0, 9);
    play.press(|it| it.tap = Some(keg))
        .until(is!(Downed, RAIDER));
    play
}

fn put_ally(play: &mut Play, at: [f32; 2]) {
    ally_mut(play).body.at = play.origin + Vec2::from(at);
}

#[test]
fn one_who_is_downed_crawls_and_gets_up_after_three_unbroken_seconds_beside_a_friend() {
    let mut play = downed([400.0, 0.0]);
    about(play.steer([1.0, 0.0], 1.0).at().x, 35.0, 0.1);
    put_ally(&mut play, [90.0, 0.0]);
    play.run(2.0);
    put_ally(&mut play, [92.0, 0.0]);
    play.run(0.1);
    put_ally(&mut play, [90.0, 0.0]);
    let back = play.now();
    about(play.until(is!(Revived { .. }, RAIDER)) - back, 3.0, 0.05);
    about(play.raider().body.health(), 0.3, 1e-4);
    assert!(play.raider().haul.gold == 9 && !play.saw(is!(Died)));
}

#[test]
fn all_down_is_a_death() {
    let mut play = downed([400.0, 0.0]);
    ally_mut(&mut play).body.hp = 0.0;
    play.until(is!(Ended { .. }));
    assert!(play.saw(is!(Died, RAIDER)));
    assert_eq!(
        play.raid().report().unwrap().outcome,
        Outcome::Died {
            killer: "Powder keg".into()
        }
    );
}

#[test]
fn one_who_bleeds_out_loses_the_haul_and_cannot_be_revived() {
    let mut play = downed([400.0, 0.0]);
    let fell = play.now();
    about(play.until(is!(BledOut)) - fell, 20.0, 0.05);
    put_ally(&mut play, [20.0, 0.0]);
    assert!(!play.run(5.0).raider().body.is_alive() && play.raider().haul.gold == 0);
}

#[test]
fn one_who_bled_out_returns_in_the_chamber_hurt_and_leaves_with_the_party() {
    let builder =
        RaidBuilder::new().tune(|it| (it.corruption.dps, it.party.bleed_time) = (500.0, 1.0));
    let assets = builder.assets.clone();
    let mut play = builder.raid("1-1", |setup| {
        setup.warren.enemies.clear();
        setup.add_ally(setup.kit_of(Seat::Host), &assets);
    });
    let last_room = play.raid().warren().chamber.unwrap().shaft.centre();
    ally_mut(&mut play).body.at = last_room;
    play.until(is!(BledOut, RAIDER));
    assert!(!play.run(1.0).saw(is!(Returned)));
    put_ally(&mut play, [0.0, 0.0]);
    play.until(is!(Returned, RAIDER));
    assert!(play.at() == Vec2::ZERO && play.raider().body.health() < 0.31);

    let mut play = play.resumed_with(|it| it.set_phase(Phase::Open { boarding: 0.9 }));
    play.until(is!(Ended { .. }));
    assert_eq!(
        play.raid().report().unwrap().outcome,
        Outcome::Extracted(Exit::Portal)
    );
}

#[test]
fn a_downed_raider_resumes_exactly() {
    let mut play = downed([400.0, 0.0]);
    put_ally(&mut play, [40.0, 0.0]);
    let mut resumed = play.run(1.0).resumed();
    assert_eq!(
        resumed.run(3.0).raid().digest(),
        play.run(3.0).raid().digest()
    );
    assert!(resumed.saw(is!(Revived { .. })));
}

#[test]
fn light_and_map_are_shared() {
    let mut play = pair(RaidBuilder::new(), [600.0, 0.0]);
    let far = play.run(0.1).origin + Vec2::X * 700.0;
    assert!(play.raid().host().sees(far) && play.raider().explored.has(Cell::at(far)));
    assert!(ally(&play).explored.has(Cell::at(play.origin)));
}

#[test]
fn guards_and_waves_grow_with_each_ally_and_a_fifth_raider_has_no_seat() {
    let builder = RaidBuilder::new();
    let (assets, mut setup) = (&builder.assets, builder.setup("2-3"));
    let mut counts = vec![setup.warren.enemies.len()];
    while setup.add_ally(setup.kit_of(Seat::Host), assets).is_some() {
        counts.push(setup.warren.enemies.len());
    }
    let first = counts[1] - counts[0];
    assert!(
        counts.len() == 4
            && first > 3
            && counts
                .windows(2)
                .all(|it| (it[1] - it[0]).abs_diff(first) <= 1),
        "{counts:?}"
    );
    assert!([Invariant::ClearOfWalls, Invariant::SafeSpawn]
        .iter()
        .all(|it| it.holds(&setup.warren, assets)));

    let heads = |allies| {
        let mut play = builder.clone().raid("1-1", |setup| {
            *setup = setup.clone().into_sandbox();
            setup.allies = vec![setup.kit_of(Seat::Host); allies];
        });
        let pad = play.origin;
        let party = Vec::from_iter(play.raid().raiders().map(|it| it.body.id));
        party
            .into_iter()
            .for_each(|id| play.rig.script_mut::<Raider>(id).unwrap().body.at = pad);
        play.call_extraction();
        play.raid().finale().queued_mobs() as f32
    };
    about(heads(1) / heads(0), 2.0, 0.1);
}
