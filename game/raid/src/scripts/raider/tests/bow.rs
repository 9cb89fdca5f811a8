//! Standing still to draw, crits, magazines, and arrows in flight.

use crate::testing::*;
use crate::{model::Intent, scripts::raider::bow::Engagement};

fn stalking(distance: f32) -> RaidBuilder {
    RaidBuilder::new().guard("goblin", [distance, 0.0], AWAY)
}

#[test]
fn at_peace_the_raider_plants_then_draws_then_shoots() {
    let mut play = stalking(100.0).play();
    assert_eq!(play.run(0.25).raider().engagement, Engagement::Peace);
    let Engagement::Drawing(share) = play.run(0.45).raider().engagement else {
        panic!("the raider is not drawing");
    };
    about(share, 0.5, 0.001);
    about(play.until(is!(Shot { .. })), 1.15, 0.001);
    assert_eq!(play.raider().engagement, Engagement::War);
}

#[test]
fn at_peace_the_bow_is_down_while_moving_or_with_a_finger_on_the_stick() {
    let in_dead_zone = Intent {
        stick_held: true,
        ..Intent::default()
    };
    for intent in [Intent::steering(Vec2::Y * 0.2), in_dead_zone] {
        let mut play = stalking(100.0).play();
        assert!(!play.hold(intent, 2.0).saw(is!(Drawing)));
        on_time(play.until(is!(Shot { .. })), 3.15);
    }
}

#[test]
fn one_step_restarts_the_plant_and_the_draw() {
    let mut play = stalking(100.0).after(1.1);
    let stepped = play.steer([0.0, 1.0], DT).now();
    on_time(play.until(is!(Shot { .. })), stepped + 1.15);
}

#[test]
fn a_new_target_restarts_the_draw_but_not_the_plant() {
    let mut play = stalking(150.0)
        .guard("goblin", [-170.0, 0.0], 180.0)
        .after(1.0);
    play.put([-80.0, 0.0]);
    on_time(play.until(is!(Shot { .. })), 1.9);
    assert_eq!(play.target(), Some(foe(1)));
}

#[test]
fn an_opener_needs_its_target_within_engage_range_and_in_plain_sight() {
    let shoots = |builder: RaidBuilder| builder.after(1.5).saw(is!(Shot { .. }));
    assert!(shoots(stalking(159.0)));
    assert!(!shoots(stalking(161.0)));
    assert!(!shoots(stalking(120.0).walls(1..=1, 0..=0)));
    assert!(!shoots(stalking(120.0).bushes(3..=3, 0..=0)));
}

#[test]
fn cracking_a_container_puts_off_the_draw() {
    let mut play = stalking(100.0).container("keg", [0.0, 30.0]).play();
    let opened = play.until(is!(Opened { .. }));
    assert!(!play.saw(is!(Drawing)));
    on_time(play.until(is!(Shot { .. })), opened + 0.9);
}

#[test]
fn an_arrow_crits_from_outside_the_cone() {
    let first_hit = |builder: RaidBuilder, turn: f32| {
        let blind = builder.def("goblin", |def| def.vis_r = 10.0);
        blind
            .guard("goblin", [100.0, 0.0], TOWARD + turn)
            .after(1.5)
            .hits_on(foe(0))[0]
    };
    assert_eq!(first_hit(RaidBuilder::new(), 44.0), 20.0);
    assert_eq!(first_hit(RaidBuilder::new(), 46.0), 30.0);
    let keen = RaidBuilder::new().gear("short_bow", |bow| bow.crit = 50.0);
    assert_eq!(first_hit(keen, 46.0), 40.0);

    let by_arc = || RaidBuilder::new().tune(|config| config.combat.backstab_from_fov = false);
    assert_eq!(first_hit(by_arc(), 180.0 - 32.0), 20.0);
    assert_eq!(first_hit(by_arc(), 180.0 - 31.0), 30.0);
}

#[test]
fn a_crit_is_judged_when_the_arrow_lands() {
    for (at_the_shot, on_landing, damage) in [(AWAY, TOWARD, 20.0), (TOWARD, AWAY, 30.0)] {
        let mut play = RaidBuilder::new()
            .guard("goblin", [155.0, 0.0], at_the_shot)
            .play();
        play.until(is!(Shot { .. }));
        play.enemy_mut(0).body.facing = on_landing.to_radians();
        play.until(is!(Hit { .. }));
        assert_eq!(play.hits_on(foe(0)), [damage]);
    }
}

#[test]
fn a_magazine_empties_at_the_bows_pace_and_is_reloaded() {
    let play = RaidBuilder::new().target_nest().after(5.2);
    let gaps = play.gaps(is!(Shot { .. }));
    assert_eq!(gaps.len(), 9);
    for (index, gap) in gaps.into_iter().enumerate() {
        about(gap, if index == 7 { 1.2 } else { 0.45 }, 0.001);
    }
}

#[test]
fn a_part_spent_magazine_is_topped_up_when_nothing_is_left_to_shoot() {
    let mut play = stalking(100.0).with("hp = 1").play();
    let died = play.until(is!(Died));
    assert_eq!(play.raider().ammo, 7);
    on_time(play.until_so(|play| play.raider().ammo == 8), died + 1.2);
}

#[test]
fn the_fastest_arrow_neither_skips_a_body_nor_passes_a_wall() {
    let fast =
        |distance: f32| stalking(distance).bow(|bow| (bow.shot_speed, bow.pierce) = (5000.0, 5));
    for distance in [60.0, 85.0, 110.0, 125.0, 150.0] {
        assert_eq!(
            fast(distance).after(1.3).hits_on(foe(0)).len(),
            1,
            "{distance}"
        );
    }
    let second = || fast(60.0).guard("goblin", [160.0, 0.0], AWAY);
    assert!(second().after(1.3).saw(is!(Hit { .. }, foe(1))));
    assert!(!second()
        .walls(3..=3, 0..=0)
        .after(1.3)
        .saw(is!(Hit { .. }, foe(1))));
}

#[test]
fn an_arrow_passes_through_as_many_bodies_as_it_pierces() {
    for pierce in 0..3 {
        let play = stalking(60.0)
            .guard("goblin", [120.0, 0.0], AWAY)
            .guard("goblin", [180.0, 0.0], AWAY)
            .bow(|bow| (bow.pierce, bow.shot_speed) = (pierce, 5000.0))
            .after(1.25);
        assert_eq!(play.count(is!(Hit { .. })), pierce as usize + 1);
    }
}
