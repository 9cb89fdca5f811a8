//! What a calm creature does. These are blind, so that the raider does not disturb them.

use crate::testing::*;
use base::grid::angle_between;

fn patrolling(at: [f32; 2]) -> RaidBuilder {
    RaidBuilder::new()
        .unarmed()
        .def("goblin", |def| def.vis_r = 0.0)
        .enemy("goblin", at)
}

/// Where each leg that starts within some seconds begins and ends.
fn legs(builder: RaidBuilder, seconds: f32) -> Vec<(Vec2, Vec2)> {
    let (mut legs, mut was_walking) = (Vec::new(), false);
    let hurried =
        builder.tune(|config| (config.combat.patrol_hold, config.mob.patrol_speed) = (0.1, 8.0));
    hurried.play().watch(seconds, |play| {
        let goal = play.enemy(0).path().last();
        if let Some(goal) = goal.filter(|_| !was_walking) {
            let from = play.enemy_at(0) - play.enemy(0).body.velocity * DT;
            legs.push((from, goal - play.origin));
        }
        was_walking = goal.is_some();
    });
    legs
}

#[test]
fn a_patrol_walks_at_half_speed_and_dwells_without_turning_after_every_leg() {
    let (mut dwells, mut still, mut facing, mut fastest) = (Vec::new(), 0.0, 0.0, 0.0f32);
    patrolling([200.0, 0.0])
        .leash(3..=7, -2..=2)
        .play()
        .watch(40.0, |play| {
            let body = play.enemy(0).body;
            fastest = fastest.max(body.velocity.length());
            if body.velocity == Vec2::ZERO {
                assert_eq!(body.facing, facing);
                still += DT;
            } else if still > 0.0 {
                dwells.push(std::mem::take(&mut still));
            }
            facing = body.facing;
        });
    about(fastest, 55.0, 0.1);
    let is_in_range = |dwell: &f32| (0.7 * 1.2..1.4 * 1.2 + 3.0 * DT).contains(dwell);
    assert!(
        dwells.len() > 8 && dwells.iter().all(is_in_range),
        "{dwells:?}"
    );
}

#[test]
fn a_patrol_turns_gradually() {
    let mut play = patrolling([200.0, 0.0]).play();
    play.until_so(|play| play.enemy(0).body.velocity != Vec2::ZERO);
    let body = play.enemy(0).body;
    about(
        body.facing / angle_between(0.0, body.velocity.to_angle()),
        3.5 * DT,
        1e-3,
    );
}

#[test]
fn a_leashed_patrol_picks_its_legs_inside_its_room() {
    let legs = legs(patrolling([200.0, 0.0]).leash(3..=7, -2..=2), 10.0);
    let is_inside =
        |(_, goal): &(Vec2, Vec2)| (*goal - Vec2::X * 200.0).abs().max_element() <= 100.0;
    assert!(legs.len() > 20 && legs.iter().all(is_inside), "{legs:?}");
}

#[test]
fn a_patrol_keeps_to_its_room_even_where_the_way_round_leads_outside() {
    let builder = patrolling([120.0, 0.0]).leash(3..=7, -2..=2);
    let hurried =
        builder.tune(|config| (config.combat.patrol_hold, config.mob.patrol_speed) = (0.1, 2.0));
    let mut furthest = 0.0f32;
    hurried.walls(5..=5, -2..=2).play().watch(20.0, |play| {
        furthest = furthest.max(play.enemy_at(0).y.abs());
    });
    assert_eq!(furthest, 100.0);
}

#[test]
fn an_unleashed_patrols_legs_are_of_middling_length() {
    for seed in 0..12 {
        let (from, to) = legs(patrolling([100.0, 100.0]).seed(seed), 0.3)[0];
        assert!((150.0..=380.0).contains(&from.distance(to)), "{from} {to}");
    }
}

#[test]
fn a_third_of_the_legs_drift_to_a_chest_in_the_room() {
    let chest = Vec2::new(320.0, 0.0);
    let share = |builder: RaidBuilder| {
        let legs = legs(builder, 60.0);
        let drifts = legs
            .iter()
            .filter(|(_, goal)| (goal.distance(chest) - 40.0).abs() < 0.01);
        drifts.count() as f32 / legs.len() as f32
    };
    let room = |last: i32| patrolling([200.0, 0.0]).leash(3..=last, -2..=2);
    about(share(room(9).container("chest", chest)), 0.35, 0.1);
    assert_eq!(share(room(7).container("chest", chest)), 0.0);
    assert_eq!(share(room(9).container("keg", chest)), 0.0);
}

#[test]
fn a_patrol_drifts_only_to_a_chest_in_range() {
    for (distance, drifts) in [(339.0, true), (341.0, false)] {
        let chest = Vec2::new(100.0 + distance, 0.0);
        let builder = patrolling([100.0, 0.0]).container("chest", chest);
        let (_, goal) = legs(
            builder.tune(|config| config.mob.chest_drift_chance = 1.0),
            0.3,
        )[0];
        assert_eq!((goal.distance(chest) - 40.0).abs() < 0.01, drifts);
    }
}

#[test]
fn a_chase_ignores_the_leash_and_the_creature_walks_home_afterwards() {
    let builder = RaidBuilder::new()
        .unarmed()
        .guard("goblin", [140.0, 0.0], TOWARD);
    let mut play = builder.leash(3..=7, -2..=2).after(1.5);
    assert!(play.enemy_at(0).x < 40.0);
    play.put([-700.0, 0.0]).until(is!(GaveUp));
    play.watch(6.0, |play| {
        assert!(play.enemy(0).body.velocity.length() < 56.0)
    });
    assert!(play.enemy_at(0).x >= 100.0);
}
