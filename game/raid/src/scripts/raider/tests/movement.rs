//! Steering and the dash.

use crate::testing::*;
use base::grid::{heading, Footprint};

fn all_round(steps: u32) -> impl Iterator<Item = Vec2> {
    (0..steps).map(move |step| heading(std::f32::consts::TAU * step as f32 / steps as f32))
}

fn speed(builder: RaidBuilder, steer: [f32; 2]) -> f32 {
    builder.play().steer(steer, 1.0).at().length()
}

#[test]
fn speed_follows_the_stick_up_to_full_and_gear_and_bushes_scale_it() {
    about(speed(RaidBuilder::new(), [1.0, 0.0]), 110.0, 0.01);
    about(speed(RaidBuilder::new(), [0.0, 0.5]), 55.0, 0.01);
    about(speed(RaidBuilder::new(), [3.0, 3.0]), 110.0, 0.01);
    about(
        speed(RaidBuilder::new().bushes(0..=5, 0..=0), [1.0, 0.0]),
        110.0 * 0.85,
        0.01,
    );
    let fleet = RaidBuilder::new().gear("short_bow", |gear| gear.speed = 2.0);
    about(speed(fleet, [1.0, 0.0]), 110.0 * 1.15, 0.01);
}

#[test]
fn the_raider_faces_the_stick_at_once_and_slides_along_a_wall() {
    let mut play = RaidBuilder::new().walls(1..=1, -9..=9).play();
    about(
        play.steer([0.6, 0.8], DT).raider().body.facing,
        0.8f32.atan2(0.6),
        1e-5,
    );
    let at = play.steer([0.6, 0.8], 1.0 - DT).at();
    about(at.x, 20.0 - 13.0 * 0.8, 0.02);
    about(at.y, 88.0, 0.01);
}

#[test]
fn a_body_blocks_the_raider() {
    let blocked = || {
        RaidBuilder::new()
            .unarmed()
            .guard("goblin", [60.0, 0.0], AWAY)
    };
    about(speed(blocked(), [1.0, 0.0]), 60.0 - 25.0 - 1.0, 1.0);
    about(
        speed(
            blocked().tune(|config| config.combat.body_block = false),
            [1.0, 0.0],
        ),
        110.0,
        0.01,
    );
}

#[test]
fn a_dash_covers_the_same_distance_at_any_angle_whatever_the_stick_does() {
    let mut play = RaidBuilder::new().bushes(-3..=3, -3..=3).play();
    for direction in all_round(24) {
        play.put(Vec2::ZERO)
            .dash(direction * 0.3)
            .steer(-direction, 0.35 - DT);
        assert!(play.at().distance(direction * 87.5) < 0.01, "{}", play.at());
        assert!(!play.raider().is_dashing());
        play.run(0.6);
    }
}

#[test]
fn a_dash_without_steering_goes_the_way_the_raider_faces() {
    let mut play = RaidBuilder::new().with("facing = 90").play();
    assert!(play.dash(Vec2::ZERO).run(0.5).at().distance(Vec2::Y * 87.5) < 0.01);
}

#[test]
fn a_dash_never_crosses_a_wall_a_corner_or_a_body_at_any_angle() {
    let pen = || {
        RaidBuilder::new()
            .walls(-1..=-1, 0..=0)
            .walls(1..=1, 0..=0)
            .walls(0..=0, -1..=-1)
            .walls(0..=0, 1..=1)
    };
    let add = |builder: RaidBuilder, out: Vec2| {
        builder.guard("goblin", out * 50.0, out.to_angle().to_degrees())
    };
    let ring = || {
        all_round(8).fold(
            RaidBuilder::new()
                .unarmed()
                .def("goblin", |def| def.vis_r = 0.0),
            add,
        )
    };
    for dodge_speed in [500.0, 3000.0] {
        for (builder, bound) in [(pen(), 14.0), (ring(), 32.0)] {
            let mut play = builder
                .tune(|config| {
                    (config.movement.dodge_speed, config.action_input.dash_cd) = (dodge_speed, 0.0)
                })
                .play();
            for direction in all_round(72) {
                play.put(Vec2::ZERO).dash(direction).watch(0.35, |play| {
                    let (raid, at) = (play.raid(), play.raider().body.at);
                    assert!(
                        play.at().length() < bound,
                        "{direction} led to {}",
                        play.at()
                    );
                    assert!(raid.grid().fits(at, Footprint::friend(13.0 * 0.8)));
                    assert!(raid
                        .enemies()
                        .all(|enemy| enemy.body.at.distance(at) >= 25.0));
                });
            }
            assert_eq!(play.count(is!(Dashed)), 72);
        }
    }
}

#[test]
fn the_fastest_dash_does_not_jump_the_smallest_body() {
    for distance in [20.0, 25.0, 30.0, 70.0, 75.0] {
        let mut play = RaidBuilder::new()
            .unarmed()
            .tune(|config| config.movement.dodge_speed = 3000.0)
            .def("goblin", |def| def.radius = 4.0)
            .guard("goblin", [distance, 0.0], AWAY)
            .play();
        assert!(play.dash([1.0, 0.0]).run(0.4).at().x < distance);
    }
}

#[test]
fn the_dash_cooldown_starts_on_the_press() {
    let mut play = RaidBuilder::new().play();
    for _ in 0..60 {
        play.dash([1.0, 0.0]);
    }
    let gaps = play.gaps(is!(Dashed));
    assert_eq!(gaps.len(), 1);
    about(gaps[0], 0.9, 0.001);
}

#[test]
fn nothing_hurts_the_raider_for_a_little_longer_than_the_dash() {
    let builder = RaidBuilder::new()
        .unarmed()
        .hardy()
        .guard("goblin", [30.0, 0.0], TOWARD);
    let mut play = builder
        .tune(|config| (config.movement.dodge_speed, config.combat.mob_melee_cd) = (0.0, 0.001))
        .after(0.5);
    on_time(play.dash([0.0, 1.0]).until(is!(Hit { .. })), 0.9);
}

#[test]
fn a_raider_who_walks_straight_at_a_building_slides_round_it() {
    for slot in [BASE, TOWER] {
        let mut play = RaidBuilder::new().built(slot, 1).sandbox();
        let building = play.building(slot).body;
        let middle = building.at - play.origin;
        for direction in all_round(8) {
            play.put(middle - direction * 50.0);
            for _ in 0..70 {
                let gap = play.steer(direction, DT).at().distance(middle) - building.radius;
                assert!(gap >= 13.0 - 1e-3, "{direction}: {gap}");
            }
            assert!(
                (play.at() - middle).dot(direction) > 20.0,
                "{direction}: {}",
                play.at()
            );
        }
    }
}

#[test]
fn a_weapons_pace_multiplies_the_walk() {
    let mut play = RaidBuilder::new().bow(|bow| bow.pace = 0.5).play();
    about(play.steer([1.0, 0.0], 1.0).at().x, 55.0, 0.1);
}
