//! Cracking one container at a time, and what interrupts it.

use crate::model::Item;
use crate::testing::*;

fn progress(play: &Play) -> Vec<f32> {
    play.raid().containers().map(|it| it.progress).collect()
}

/// Which container is being cracked.
fn channel(play: &Play) -> Option<usize> {
    let cracking = play.raider().cracking?;
    play.raid().containers().position(|it| it.id == cracking)
}

fn between_two(builder: RaidBuilder) -> RaidBuilder {
    builder
        .container("chest", [0.0, 20.0])
        .container("chest", [0.0, -25.0])
}

fn tap(play: &mut Play, at: [f32; 2]) {
    let at = play.origin + Vec2::from(at);
    play.press(|intent| intent.tap = Some(at));
}

#[test]
fn a_chest_takes_three_seconds_and_a_crate_or_keg_about_one() {
    for (kind, seconds) in [("chest", 3.0), ("crate", 1.05), ("keg", 1.05)] {
        let mut play = RaidBuilder::new().container(kind, [30.0, 0.0]).play();
        about(play.until(is!(Opened { .. })), seconds, 0.001);
        assert_eq!(play.run(4.0).count(is!(Opened { .. })), 1);
    }
}

#[test]
fn only_reach_matters_moving_or_not() {
    let opens = |distance: f32| {
        RaidBuilder::new()
            .container("keg", [distance, 0.0])
            .after(2.0)
            .saw(is!(Opened { .. }))
    };
    assert!(opens(42.9) && !opens(43.1));
    let mut play = RaidBuilder::new().container("keg", [30.0, 0.0]).play();
    assert!(play.steer([0.5, 0.0], 1.05).saw(is!(Opened { .. })));
}

#[test]
fn the_channel_starts_on_the_nearest_and_sticks_until_it_is_out_of_reach() {
    let mut play = between_two(RaidBuilder::new()).after(0.5);
    assert_eq!((channel(&play), progress(&play)[1]), (Some(0), 0.0));
    assert_eq!(channel(play.put([0.0, -22.0]).run(0.1)), Some(0));
    assert_eq!(channel(play.put([0.0, -24.0]).run(0.1)), Some(1));
    assert_eq!(channel(play.put([0.0, 10.0]).run(0.1)), Some(1));
}

#[test]
fn a_tap_on_a_container_in_reach_takes_the_channel_and_the_other_decays() {
    let mut play = between_two(RaidBuilder::new())
        .container("chest", [100.0, 0.0])
        .after(1.5);
    tap(&mut play, [100.0, 0.0]);
    assert_eq!(channel(&play), Some(0));
    tap(&mut play, [5.0, -30.0]);
    assert_eq!(channel(play.run(0.5)), Some(1));
    about(progress(&play)[0], 0.5 - 0.6 * 0.5, 0.011);
}

#[test]
fn a_hit_suspends_the_crack_for_two_seconds_and_the_channel_is_remembered() {
    let builder = RaidBuilder::new()
        .unarmed()
        .def("goblin", |def| def.melee_cd = 60.0);
    let mut play = between_two(builder.guard("goblin", [100.0, 0.0], TOWARD)).play();
    let hit = play.until(is!(Hit { .. }));
    assert_eq!(channel(play.put([0.0, -15.0]).run(0.1)), None);
    on_time(play.until_so(|play| channel(play).is_some()), hit + 2.0);
    assert_eq!(channel(&play), Some(0));
}

#[test]
fn firing_or_the_melee_stance_suspends_the_crack() {
    for distance in [50.0, 140.0] {
        let builder = RaidBuilder::new()
            .rooted("goblin")
            .guard("goblin", [distance, 0.0], TOWARD);
        let mut play = builder.container("chest", [-30.0, 0.0]).after(0.1);
        assert_eq!(channel(&play), None);
        play.until(is!(Died, foe(0)));
        assert_eq!(channel(play.run(0.2)), Some(0));
    }
}

#[test]
fn a_ready_backstab_outranks_loot_unless_the_loot_is_tapped() {
    let mut play = RaidBuilder::new()
        .guard("goblin", [40.0, 0.0], AWAY)
        .guard("goblin", [-45.0, 0.0], 180.0)
        .tune(|config| config.noise.recruit_cap = 0)
        .container("chest", [0.0, 30.0])
        .after(0.2);
    assert_eq!(
        (play.count(is!(Backstab { .. })), progress(&play)[0]),
        (1, 0.0)
    );
    tap(&mut play, [0.0, 30.0]);
    assert_eq!(channel(&play), Some(0));
}

#[test]
fn a_crate_spills_its_timber() {
    let mut play = RaidBuilder::new()
        .container("crate", [30.0, 0.0])
        .with("timber = 3")
        .play();
    play.until(is!(Opened { .. }));
    let items: Vec<_> = play.raid().pickups().map(|it| it.item.clone()).collect();
    assert_eq!(items, [Item::Blueprints(1), Item::Timber(3)]);
}
