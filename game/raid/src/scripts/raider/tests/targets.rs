//! Peace and war, and how the bow picks its target.

use crate::testing::*;

/// A goblin that sees the raider from afar, and neither comes closer, calls, nor dies.
fn hunted_from(at: [f32; 2], facing: f32) -> RaidBuilder {
    RaidBuilder::new()
        .rooted("goblin")
        .def("goblin", |def| (def.vis_r, def.hp) = (500.0, 10_000.0))
        .tune(|config| (config.fog.sight_fairness, config.mob.call_radius) = (false, 0.0))
        .tune(|config| config.noise.recruit_cap = 0)
        .guard("goblin", at, facing)
}

#[test]
fn a_hunted_raider_shoots_at_once_on_the_move_as_far_as_the_bow_reaches() {
    let shoots = |distance: f32| {
        let mut play = hunted_from([distance, 0.0], TOWARD).play();
        assert!(play.steer([0.0, 1.0], 2.0 * DT).raider().is_hunted);
        play.saw(is!(Shot { .. }))
    };
    assert!(shoots(319.0));
    assert!(!shoots(321.0));
}

#[test]
fn a_hunted_raider_holds_fire_on_the_blind() {
    let with_bystander = || hunted_from([400.0, 0.0], TOWARD).guard("hound", [0.0, 100.0], 90.0);
    assert!(!with_bystander().after(2.0).saw(is!(Shot { .. })));
    let free = with_bystander().tune(|config| config.combat.war_return_fire = false);
    assert_eq!(free.after(0.1).target(), Some(foe(1)));
}

#[test]
fn an_attacker_outranks_a_nearer_blind_creature() {
    let builder = hunted_from([300.0, 0.0], TOWARD)
        .guard("hound", [0.0, 70.0], 90.0)
        .tune(|config| config.combat.war_return_fire = false);
    assert_eq!(builder.after(0.1).target(), Some(foe(0)));
}

#[test]
fn the_lock_holds_until_another_is_three_tenths_closer() {
    let builder = hunted_from([150.0, 0.0], TOWARD).guard("goblin", [-190.0, 0.0], 0.0);
    let mut play = builder.after(0.1);
    assert_eq!(play.target(), Some(foe(0)));
    // They are 340 apart, so the second is at 0.7 of the first's distance from 200 and 140.
    assert_eq!(play.put([-49.0, 0.0]).run(0.1).target(), Some(foe(0)));
    assert_eq!(play.put([-51.0, 0.0]).run(0.1).target(), Some(foe(1)));
}

#[test]
fn the_raider_is_hunted_for_as_long_as_a_creature_has_eyes() {
    let mut play = hunted_from([400.0, 0.0], TOWARD).after(0.1);
    let lost = play.put([-400.0, 0.0]).until(is!(Searching));
    on_time(play.until_so(|play| !play.raider().is_hunted), lost + 3.0);
}

#[test]
fn the_raider_is_hunted_for_two_seconds_after_a_hit() {
    let builder = RaidBuilder::new()
        .unarmed()
        .tune(|config| config.stealth.eyes_memory = 0.1);
    let mut play = builder.guard("goblin", [30.0, 0.0], TOWARD).play();
    let hit = play.until(is!(Hit { .. }, RAIDER));
    play.put([-600.0, 0.0]);
    on_time(play.until_so(|play| !play.raider().is_hunted), hit + 2.0);
}
