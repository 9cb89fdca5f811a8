//! Sound: waves that travel and draw creatures, and rings that the raider hears.
//!
//! The sound in most of these is the raider's shot at a nest, which is enemy 0.

use crate::testing::*;

fn shooting() -> RaidBuilder {
    RaidBuilder::new().target_nest()
}

fn listener(builder: RaidBuilder, distance: f32) -> RaidBuilder {
    builder.guard("goblin", [distance, 0.0], AWAY)
}

fn is_drawn(builder: RaidBuilder) -> bool {
    builder.after(1.0).saw(is!(Investigating))
}

#[test]
fn a_sound_draws_creatures_within_its_radius() {
    assert!(is_drawn(listener(shooting(), 299.0)));
    assert!(!is_drawn(listener(shooting(), 301.0)));
}

#[test]
fn a_sound_travels_and_its_ring_is_the_front_that_touches() {
    let mut play = listener(shooting(), 275.0).play();
    let shot = play.until(is!(Noise {
        kind: NoiseKind::Gunshot,
        ..
    }));
    on_time(play.until(is!(Investigating)) - shot, 275.0 / 560.0);
    let front = play.raid().noise_rings()[0].front;
    assert!((275.0..275.0 + 560.0 * DT).contains(&front), "{front}");
    assert!(play.run(0.1).raid().noise_rings().is_empty());
}

#[test]
fn a_wall_keeps_a_sound_from_creatures() {
    let walled = || listener(shooting(), 200.0).walls(2..=2, 0..=0);
    assert!(!is_drawn(walled()));
    assert!(is_drawn(
        walled().tune(|config| config.noise.walls_block = false)
    ));
}

#[test]
fn a_sound_draws_only_the_nearest_two() {
    let play = shooting()
        .guard("goblin", [204.0, 0.0], 0.0)
        .guard("goblin", [0.0, 203.0], 90.0)
        .guard("goblin", [0.0, -202.0], -90.0)
        .after(1.0);
    let drawn = [1, 2, 3].map(|index| play.count(is!(Investigating, foe(index))));
    assert_eq!(drawn, [0, 1, 1]);
}

#[test]
fn a_guard_keeps_its_post_for_a_sound_outside_its_room() {
    assert!(!is_drawn(listener(shooting(), 200.0).leash(1..=8, -3..=3)));
    assert!(is_drawn(listener(shooting(), 200.0).leash(0..=8, -3..=3)));
}

#[test]
fn the_stationary_and_the_engaged_ignore_sounds_and_use_up_no_place() {
    let play = shooting()
        .guard("sentinel", [0.0, 210.0], 0.0)
        .guard("hound", [0.0, -165.0], 90.0)
        .rooted("hound")
        .tune(|config| (config.noise.recruit_cap, config.mob.wide_call_radius) = (1, 0.0))
        .guard("goblin", [280.0, 0.0], AWAY)
        .after(0.7);
    let drawn = [1, 2, 3].map(|index| play.saw(is!(Investigating, foe(index))));
    assert_eq!(drawn, [false, false, true]);
}

#[test]
fn a_creature_changes_its_errand_only_for_a_closer_sound() {
    for (second_shot_from, errands) in [(-20.0, 1), (20.0, 2)] {
        let mut play = listener(shooting(), 270.0)
            .tune(|config| (config.mob.investigate_speed, config.noise.fuzz) = (0.01, 0.0))
            .tune(|config| config.mob.stall_time = 60.0)
            .after(1.0);
        play.put([second_shot_from, 0.0]).run(2.5);
        assert_eq!(
            play.count(is!(Noise {
                kind: NoiseKind::Gunshot,
                ..
            })),
            2
        );
        assert_eq!(play.count(is!(Investigating)), errands);
    }
}

#[test]
fn a_searcher_leaves_even_its_room_for_a_sound_until_its_alert_has_faded() {
    for (chase_floor, is_redirected) in [(0.55, true), (0.45, false)] {
        let mut play = RaidBuilder::new()
            .bow(|bow| bow.range = 95.0)
            .enemy("nest", [-240.0, 0.0])
            .guard("goblin", [100.0, 0.0], TOWARD)
            .leash(1..=5, -2..=2)
            .rooted("goblin")
            .tune(|config| {
                (config.stealth.chase_floor, config.stealth.mob_alert_decay) = (chase_floor, 5.0)
            })
            .tune(|config| config.noise.gun_cd = 0.0)
            .after(0.1);
        play.put([-150.0, 0.0]).run(1.5);
        assert_eq!(play.saw(is!(Investigating)), is_redirected, "{chase_floor}");
        assert_eq!(play.enemy(1).state(), EnemyState::Search);
    }
}

#[test]
fn a_creature_misplaces_a_sound_a_little() {
    let errors = (0..12).map(|seed| {
        let mut play = listener(shooting(), 280.0).seed(seed).play();
        play.until(is!(Investigating));
        let goal = play.run(DT).enemy(1).path().last().unwrap();
        (goal - play.origin).abs().max_element()
    });
    let worst = errors.fold(0.0, f32::max);
    assert!((15.0..=24.0).contains(&worst), "{worst}");
}

#[test]
fn a_creature_looks_into_a_sound_until_it_is_near_or_out_of_time() {
    let errand = |speed: f32| {
        let builder = listener(shooting(), 280.0).def("goblin", |def| def.speed = speed);
        let mut play = builder.tune(|config| config.noise.fuzz = 0.0).play();
        let heard = play.until(is!(Investigating));
        play.put([-700.0, 500.0]);
        let over = play.until_so(|play| play.enemy(1).state() == EnemyState::Patrol);
        (over - heard, play.enemy_at(1).x)
    };
    about(errand(110.0).1, 44.0, 1.5);
    on_time(errand(20.0).0, 9.0);
}

#[test]
fn a_shooter_makes_a_noise_only_every_two_seconds() {
    let play = shooting().after(3.0);
    assert_eq!(play.count(is!(Shot { .. })), 7);
    let gaps = play.gaps(is!(Noise {
        kind: NoiseKind::Gunshot,
        ..
    }));
    assert_eq!(gaps.len(), 1);
    on_time(gaps[0], 5.0 * 0.45);
}

/// A goblin that has seen the raider, and now walks in the dark about `distance` off.
fn stalked_from(distance: f32) -> Play {
    let mut play = RaidBuilder::new()
        .unarmed()
        .walls(-5..=8, 2..=2)
        .guard("goblin", [140.0, 0.0], TOWARD)
        .def("goblin", |def| def.speed = 10.0)
        .after(0.1);
    assert!(
        !play.saw(is!(Noise { .. })),
        "a hunter in the light is silent"
    );
    play.put([135.0, distance]).run(1.2);
    play
}

#[test]
fn an_unseen_hunters_steps_are_heard_through_walls_to_half_again_their_radius() {
    let near = stalked_from(190.0);
    let gaps = near.gaps(is!(Noise {
        kind: NoiseKind::HunterStep,
        heard: true,
        ..
    }));
    assert_eq!(gaps.len(), 2);
    on_time(gaps[0], 0.5);
    let far = stalked_from(200.0);
    assert!(far.saw(is!(Noise { .. })) && !far.saw(is!(Noise { heard: true, .. })));
}

#[test]
fn steps_draw_nobody_and_a_calm_creature_makes_none() {
    let mut play = RaidBuilder::new()
        .unarmed()
        .tune(|config| config.mob.call_radius = 0.0)
        .guard("goblin", [140.0, 0.0], TOWARD)
        .guard("goblin", [140.0, 70.0], AWAY)
        .enemy("goblin", [600.0, 400.0])
        .after(0.1);
    play.put([-600.0, 0.0]).run(3.0);
    assert_eq!(
        play.count(is!(Noise { .. })),
        play.count(is!(Noise { .. }, foe(0)))
    );
    assert!(play.saw(is!(Noise { .. })) && !play.saw(is!(Investigating)));
}

#[test]
fn rings_that_start_close_together_show_as_one() {
    for (second, rings) in [([0.0, 30.0], 1), ([-100.0, 0.0], 2)] {
        let facing = Vec2::from(second).to_angle().to_degrees() + 180.0;
        let mut play = RaidBuilder::new()
            .unarmed()
            .tune(|config| config.combat.mob_melee_gap = 100.0)
            .guard("goblin", [30.0, 0.0], TOWARD)
            .guard("goblin", second, facing)
            .after(DT);
        assert_eq!(play.count(is!(Noise { .. })), 2);
        assert_eq!(play.run(0.1).raid().noise_rings().len(), rings);
    }
}

#[test]
fn looting_is_silent() {
    let builder = RaidBuilder::new()
        .container("chest", [30.0, 0.0])
        .container("keg", [-30.0, 0.0]);
    let play = builder.pickup("coin", [0.0, 10.0]).after(6.0);
    assert_eq!(play.count(is!(Opened { .. })), 2);
    assert!(play.saw(is!(Took { .. })) && !play.saw(is!(Noise { .. })));
}
