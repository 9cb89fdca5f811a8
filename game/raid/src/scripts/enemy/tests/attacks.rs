//! The charged shot and the swat.

use crate::scripts::enemy::fight::commit_arc;
use crate::testing::*;
use base::grid::angle_between;

/// A creature that is ready to shoot and cannot walk.
fn aimed_at_by(def: &str, distance: f32, turn: f32) -> RaidBuilder {
    RaidBuilder::new()
        .unarmed()
        .rooted(def)
        .tune(|config| config.combat.first_shot_delay = [0.0, 0.0].into())
        .guard(def, [distance, 0.0], TOWARD + turn)
}

/// Creatures turn only by a charge's own aim.
fn stiff(builder: RaidBuilder) -> RaidBuilder {
    builder.tune(|config| {
        let combat = &mut config.combat;
        (combat.turn_melee, combat.turn_ranged, combat.turn_heavy) = (0.0, 0.0, 0.0);
        combat.turn_close = 0.0;
    })
}

#[test]
fn the_commit_arc_follows_from_the_charge_time() {
    let assets = RaidBuilder::new().assets;
    let mut ranged = assets.enemies[&"emberball".into()].ranged.clone().unwrap();
    for (seconds, degrees) in [(0.4, 9.28), (0.7, 27.85), (0.9, 40.11), (2.0, 40.11)] {
        ranged.charge_dur = seconds;
        about(
            commit_arc(&ranged, &assets.config.combat).to_degrees(),
            degrees,
            0.005,
        );
    }
}

#[test]
fn a_creature_commits_only_to_a_shot_that_it_can_still_aim() {
    let commits = |turn| {
        stiff(aimed_at_by("emberball", 100.0, turn))
            .after(0.5)
            .saw(is!(Charging))
    };
    assert!(commits(9.2) && commits(-9.2));
    assert!(!commits(9.4) && !commits(-9.4));
}

#[test]
fn the_aim_starts_from_the_facing_tracks_at_a_capped_rate_and_then_freezes() {
    let mut play = stiff(aimed_at_by("rocketeer", 100.0, 30.0)).play();
    let committed = play.until(is!(Charging));
    let line = |play: &Play| play.enemy(0).shooter().unwrap().lines().next().unwrap();
    about(angle_between(line(&play), 210f32.to_radians()), 0.0, 1e-4);
    let before = line(&play);
    about(angle_between(line(play.run(0.2)), before), 1.8 * 0.2, 1e-3);

    let frozen = play.until_so(|play| play.enemy(0).charge.unwrap().is_frozen);
    on_time(frozen, committed + 0.9 - 0.25);
    let told = line(&play);
    play.put([0.0, 80.0]).watch(0.2, |play| {
        assert_eq!((line(play), play.enemy(0).body.facing), (told, told));
    });
    on_time(play.until(is!(Shot { .. })), committed + 0.9);
    let shot = play.raid().projectiles().next().unwrap();
    about(angle_between(shot.direction.to_angle(), told), 0.0, 1e-4);
}

#[test]
fn a_missed_shot_flies_the_length_of_its_line() {
    let mut play = aimed_at_by("skeleton", 100.0, 0.0).after(0.5);
    play.put([0.0, 60.0]).until(is!(ShotEnded { .. }));
    let end = play.events.last().unwrap().at - play.origin;
    assert!(end.distance(Vec2::new(-300.0, 0.0)) < 0.1, "{end}");
    assert!(play.hits_on(RAIDER).is_empty());
}

#[test]
fn losing_sight_or_range_aborts_a_charge() {
    for (refuge, shoots) in [
        ([-15.0, 0.0], true),
        ([-25.0, 0.0], false),
        ([100.0, 80.0], false),
    ] {
        let mut play = aimed_at_by("skeleton", 100.0, 0.0)
            .def("skeleton", |def| def.ranged.as_mut().unwrap().range = 120.0)
            .walls(2..=3, 1..=1)
            .after(0.2);
        assert!(play.enemy(0).charge.is_some());
        assert_eq!(
            play.put(refuge).run(1.0).saw(is!(Shot { .. })),
            shoots,
            "{refuge:?}"
        );
    }
}

#[test]
fn a_dash_lets_a_shot_through_but_does_not_break_the_charge() {
    for (dash_at, hits) in [(0.3, 1), (0.5, 0)] {
        let builder = aimed_at_by("skeleton", 100.0, 0.0);
        let mut play = builder
            .tune(|config| config.movement.dodge_speed = 0.0)
            .after(dash_at);
        assert!(play.dash([0.0, 1.0]).run(0.8).saw(is!(Shot { .. })));
        assert_eq!(play.hits_on(RAIDER).len(), hits, "{dash_at}");
    }
}

#[test]
fn the_wait_between_shots_is_scaled() {
    let gaps = aimed_at_by("skeleton", 100.0, 0.0)
        .after(4.0)
        .gaps(is!(Shot { .. }));
    on_time(gaps[0], 1.2 * 1.5 + 0.6);
}

#[test]
fn a_packs_first_shots_fall_apart_however_long_it_has_been_calm() {
    let add = |builder: RaidBuilder, row: i32| {
        builder.guard("skeleton", [400.0, row as f32 * 30.0], TOWARD)
    };
    let mut play = (-2..=2)
        .fold(RaidBuilder::new().unarmed().rooted("skeleton"), add)
        .after(3.0);
    let times = play.put([280.0, 0.0]).run(1.1).times(is!(Charging));
    assert!(times.len() == 5 && times[4] - times[0] > 0.3, "{times:?}");
}

#[test]
fn a_charging_creature_is_braced_but_not_frozen() {
    let mut play = aimed_at_by("skeleton", 100.0, 0.0)
        .def("skeleton", |def| def.speed = 100.0)
        .play();
    about(
        play.run(0.2).enemy(0).body.velocity.length(),
        100.0 * 0.5 * 0.35 * 0.45,
        0.1,
    );
    play.until(is!(Shot { .. }));
    about(
        play.run(0.1).enemy(0).body.velocity.length(),
        100.0 * 0.5,
        0.1,
    );
}

#[test]
fn a_swat_reaches_just_past_both_bodies_at_a_scaled_pace() {
    let play = aimed_at_by("goblin", 32.9, 0.0).after(2.5);
    assert_eq!(play.hits_on(RAIDER), [10.0; 3]);
    play.gaps(is!(Hit { .. }))
        .into_iter()
        .for_each(|gap| on_time(gap, 0.7 * 1.5));
    assert!(aimed_at_by("goblin", 33.1, 0.0)
        .after(2.5)
        .hits_on(RAIDER)
        .is_empty());

    let slow = aimed_at_by("goblin", 30.0, 0.0).def("goblin", |def| def.melee_cd = 1.4);
    on_time(slow.after(2.5).gaps(is!(Hit { .. }))[0], 1.4 * 1.5);
}

#[test]
fn nothing_swats_behind_its_back() {
    let swats = |turn| {
        let builder = aimed_at_by("goblin", 30.0, turn).def("goblin", |def| def.vis_a = 360.0);
        stiff(builder).after(0.5).saw(is!(Swung { .. }))
    };
    assert!(swats(100.0) && swats(-100.0));
    assert!(!swats(101.0) && !swats(-101.0));
}

#[test]
fn nothing_swats_while_it_charges() {
    let mut play = aimed_at_by("skeleton", 100.0, 0.0).after(0.1);
    let shot = play.put([70.0, 0.0]).until(is!(Shot { .. }));
    assert!(!play.saw(is!(Swung { .. })));
    on_time(play.until(is!(Swung { .. })), shot);
}

#[test]
fn a_shot_flies_at_least_as_far_as_it_is_loosed_from() {
    let mut play = aimed_at_by("sentinel", 700.0, 0.0)
        .tune(|config| config.fog.sight_fairness = false)
        .def("sentinel", |def| {
            (def.vis_r, def.ranged.as_mut().unwrap().range) = (900.0, 900.0)
        })
        .play();
    play.until(is!(ShotEnded { .. }));
    assert_eq!(play.hits_on(RAIDER).len(), 1);
}
