//! The chase, the search, and the call to the pack.

use crate::testing::*;
use base::grid::angle_between;

fn spotted_by(def: &str) -> RaidBuilder {
    RaidBuilder::new()
        .unarmed()
        .hardy()
        .guard(def, [130.0, 0.0], TOWARD)
}

#[test]
fn a_chaser_turns_at_its_kinds_rate_and_faster_up_close() {
    let cases = [
        ("goblin", 100.0, 6.0),
        ("skeleton", 100.0, 5.0),
        ("warden", 71.0, 3.0),
        ("warden", 69.0, 4.5),
        ("goblin", 69.0, 6.0),
    ];
    for (def, distance, rate) in cases {
        let play = RaidBuilder::new()
            .guard(def, [distance, 0.0], TOWARD + 30.0)
            .after(DT);
        let turned = angle_between(play.enemy(0).body.facing, 210f32.to_radians());
        about(turned / 30f32.to_radians() / DT, rate, 0.01);
    }
}

#[test]
fn a_melee_chaser_holds_at_its_reach_and_a_ranged_one_stands_off() {
    // The skeleton keeps 0.55 of its sight of 140, less 28 or plus 44.
    for (def, from, held) in [
        ("goblin", 130.0, 25.0..33.0),
        ("skeleton", 135.0, 110.0..123.0),
        ("skeleton", 30.0, 47.0..60.0),
    ] {
        let builder = RaidBuilder::new()
            .unarmed()
            .hardy()
            .guard(def, [from, 0.0], TOWARD);
        builder.after(2.0).watch(3.0, |play| {
            let distance = play.enemy_at(0).length();
            assert!(held.contains(&distance), "{def} at {distance}");
        });
    }
}

#[test]
fn a_chaser_weaves_from_side_to_side() {
    let (mut flips, mut side) = (Vec::new(), 0.0);
    spotted_by("goblin").after(2.0).watch(10.0, |play| {
        let now = play
            .enemy_at(0)
            .perp_dot(play.enemy(0).body.velocity)
            .signum();
        if std::mem::replace(&mut side, now) == -now {
            flips.push(play.now());
        }
    });
    let is_in_range = |pair: &[f32]| (0.44..1.12).contains(&(pair[1] - pair[0]));
    assert!(
        flips.len() > 8 && flips.windows(2).all(is_in_range),
        "{flips:?}"
    );
}

#[test]
fn a_chaser_wedged_on_a_corner_takes_a_path() {
    // It sees past the wall's edge, but its body does not fit past.
    let builder = RaidBuilder::new()
        .unarmed()
        .tune(|config| config.mob.weave = 0.0);
    let mut play = builder
        .walls(2..=2, 1..=4)
        .guard("goblin", [130.0, 18.0], TOWARD)
        .play();
    assert!(play.put([0.0, 18.0]).until(is!(Hit { .. })) < 2.5);
}

#[test]
fn a_searcher_goes_to_where_it_last_saw_scans_and_gives_up() {
    let mut play = spotted_by("goblin").after(0.1);
    play.put([-700.0, 0.0]).until(is!(Searching));
    let arrived = play.until_so(|play| play.enemy(0).body.velocity == Vec2::ZERO);
    about(play.enemy_at(0).length(), 39.0, 1.0);

    let facing = play.enemy(0).body.facing;
    about(
        angle_between(facing, play.run(1.0).enemy(0).body.facing).abs(),
        0.9,
        0.01,
    );
    on_time(play.until(is!(GaveUp)), arrived + 4.0);
    assert_eq!(
        (play.enemy(0).state(), play.enemy(0).alert()),
        (EnemyState::Patrol, 0.0)
    );
}

/// Enemy 1 is called to the raider's place from behind these walls, and the raider leaves.
fn called_past(walls: impl FnOnce(RaidBuilder) -> RaidBuilder) -> Play {
    let builder = RaidBuilder::new()
        .unarmed()
        .rooted("hound")
        .guard("hound", [-100.0, 0.0], 0.0);
    let builder = builder.tune(|config| config.mob.search_reach = 90.0);
    let mut play = walls(builder.guard("goblin", [80.0, 0.0], TOWARD)).after(DT);
    play.put([-700.0, 0.0]);
    play
}

#[test]
fn a_searcher_arrives_by_its_route_and_not_as_the_crow_flies() {
    let mut play = called_past(|builder| builder.walls(1..=1, -4..=4));
    play.until(is!(GaveUp, foe(1)));
    assert!(play.enemy_at(1).x < 20.0, "{}", play.enemy_at(1));
}

#[test]
fn a_searcher_with_no_way_there_scans_in_place() {
    let mut play = called_past(|builder| builder.walls(1..=1, -15..=15));
    about(play.until(is!(GaveUp, foe(1))), 4.0, 0.05);
    assert_eq!(play.enemy_at(1), Vec2::new(80.0, 0.0));
}

fn answers(spotter: RaidBuilder, distance: f32, pack: &str) -> bool {
    let builder = spotter.guard("goblin", [130.0, distance], AWAY).with(pack);
    builder.after(DT).saw(is!(Searching, foe(1)))
}

#[test]
fn a_pack_rallies_only_its_own() {
    let spotter = || spotted_by("goblin").with("pack = 1");
    assert!(answers(spotter(), 519.0, "pack = 1"));
    assert!(!answers(spotter(), 521.0, "pack = 1"));
    assert!(!answers(spotter(), 60.0, "pack = 2") && !answers(spotter(), 60.0, ""));
}

#[test]
fn a_loner_rallies_whoever_is_near_and_a_pack_animal_calls_wider() {
    for (def, reach) in [("goblin", 250.0), ("hound", 380.0)] {
        assert!(answers(spotted_by(def), reach - 1.0, ""));
        assert!(!answers(spotted_by(def), reach + 1.0, ""));
    }
}

#[test]
fn only_a_creature_that_sees_calls_and_only_every_so_often() {
    let mut play = spotted_by("goblin")
        .rooted("goblin")
        .guard("goblin", [130.0, 240.0], AWAY)
        .guard("goblin", [130.0, 480.0], AWAY)
        .play();
    let mut calls = Vec::new();
    play.watch(3.0, |play| {
        calls.extend((play.enemy(1).alert() == 1.0).then(|| play.now()))
    });
    assert_eq!(calls.len(), 3);
    on_time(calls[1] - calls[0], 1.2);
    assert_eq!(play.enemy(2).alert(), 0.0);
}

#[test]
fn a_creature_that_is_shot_hunts_the_shooter() {
    let mut play = RaidBuilder::new()
        .guard("goblin", [158.0, 0.0], AWAY)
        .with("hp = 500")
        .play();
    let hit = play.until(is!(Hit { .. }));
    assert_eq!(play.enemy(0).state(), EnemyState::Search);
    assert!(play.until(is!(Spotted)) < hit + 0.5);
}
