//! Wave mobs with a `[siege]` table, which each need a different defense.

use crate::model::{Cause, RaidEvent};
use crate::testing::*;

fn chamber() -> RaidBuilder {
    RaidBuilder::new().unarmed().hardy()
}

fn hits_on_slot(play: &Play, slot: u32) -> usize {
    play.hits_on(play.building(slot).body.id).len()
}

#[test]
fn one_that_goes_for_the_raider_passes_the_fort_and_one_for_the_fort_passes_the_raider() {
    let siege = |def: &str, at| {
        let mut play = chamber()
            .def(def, |it| it.hp = 9000.0)
            .built(BASE, 1)
            .battle(&[(def, at)]);
        play.run(8.0);
        (
            hits_on_slot(&play, BASE) > 0,
            play.saw(is!(Hit { .. }, RAIDER)),
        )
    };
    let (by_the_base, by_the_raider) = ([-70.0, -190.0], [-50.0, 0.0]);
    assert_eq!(
        [siege("grunt", by_the_base), siege("wolf", by_the_base)],
        [(true, false), (false, true)]
    );
    assert_eq!(
        [
            siege("grunt", by_the_raider),
            siege("bone_ram", by_the_raider)
        ],
        [(false, true), (true, false)]
    );
}

#[test]
fn a_slinger_pelts_a_tower_that_cannot_answer() {
    let mut play = chamber()
        .built(TOWER, 3)
        .battle(&[("slinger", [-520.0, -30.0])]);
    play.run(10.0);
    assert!(hits_on_slot(&play, TOWER) > 1);
    assert_eq!(play.raid().wave_mobs().next().unwrap().body.health(), 1.0);
}

#[test]
fn a_wraith_drifts_through_a_gate_that_holds_a_grunt() {
    for (def, passes) in [("wraith", true), ("grunt", false)] {
        let mut play = chamber()
            .built(LEFT_GATE, 1)
            .battle(&[(def, [-470.0, -30.0])]);
        play.run(10.0);
        assert_eq!(
            (
                play.saw(is!(Hit { .. }, RAIDER)),
                hits_on_slot(&play, LEFT_GATE) == 0
            ),
            (passes, passes)
        );
    }
}

#[test]
fn plates_turn_a_towers_arrows_and_not_the_raiders() {
    let first_hit = |field: RaidBuilder, def| {
        let mut play = field.battle(&[(def, [-200.0, 0.0])]);
        let mob = play.raid().wave_mobs().next().unwrap().body.id;
        play.run(3.0).hits_on(mob)[0]
    };
    let tower = || chamber().built(TOWER, 1);
    about(
        first_hit(tower(), "slag_golem"),
        0.3 * first_hit(tower(), "brute"),
        1e-3,
    );
    assert_eq!(
        first_hit(RaidBuilder::new(), "slag_golem"),
        first_hit(RaidBuilder::new(), "brute")
    );
}

#[test]
fn one_that_bursts_dies_and_leaves_a_bomb_that_can_be_walked_from() {
    let is_blast = |it: &RaidEvent| it.who == RAIDER && it.cause == Some(Cause::Blast);
    for steer in [0.0, 1.0] {
        let mut play = chamber().battle(&[("cinderling", [-60.0, 0.0])]);
        play.until(is!(Swallowed));
        play.run(0.3).steer([steer, 0.0], 0.6);
        assert!(play.saw(is!(Exploded { .. })));
        assert_eq!(
            (play.saw(is_blast), play.hits_on(RAIDER).is_empty()),
            (steer == 0.0, steer != 0.0)
        );
    }
}
