//! How creatures find the raider, keep track and forget, and what the raider sees of them.

use crate::testing::*;
use crate::viewpoint::Presence;
use base::grid::Cell;

fn is_spotted(builder: RaidBuilder) -> bool {
    builder.unarmed().after(0.1).saw(is!(Spotted))
}

fn watched_from(distance: f32) -> RaidBuilder {
    RaidBuilder::new().guard("goblin", [distance, 0.0], TOWARD)
}

/// A creature that cannot walk or scan has seen the raider, who has just gone far off.
fn lost_by(def: &str, builder: RaidBuilder) -> Play {
    let mut play = builder
        .unarmed()
        .rooted(def)
        .tune(|config| (config.mob.search_spin, config.combat.mob_search_pause) = (0.0, 60.0))
        .guard(def, [100.0, 0.0], TOWARD)
        .after(0.1);
    play.put([-400.0, 0.0]).until(is!(Searching));
    play
}

#[test]
fn a_creature_sees_as_far_as_its_sight() {
    assert!(is_spotted(watched_from(149.0)));
    assert!(!is_spotted(watched_from(151.0)));
}

#[test]
fn a_creature_sees_half_its_cone_to_each_side() {
    for (turn, sees) in [(44.0, true), (-44.0, true), (46.0, false), (-46.0, false)] {
        let builder = RaidBuilder::new().guard("goblin", [100.0, 0.0], TOWARD + turn);
        assert_eq!(is_spotted(builder), sees, "{turn}");
    }
    assert!(is_spotted(RaidBuilder::new().guard(
        "sentinel",
        [100.0, 0.0],
        AWAY
    )));
}

#[test]
fn acquisition_is_all_or_nothing() {
    assert_eq!(watched_from(149.0).after(DT).enemy(0).alert(), 1.0);
    assert_eq!(
        watched_from(151.0).unarmed().after(3.0).enemy(0).alert(),
        0.0
    );
}

#[test]
fn a_wall_blocks_sight_and_a_bush_in_between_does_not() {
    assert!(!is_spotted(watched_from(120.0).walls(1..=1, 0..=0)));
    assert!(is_spotted(watched_from(120.0).bushes(1..=2, 0..=0)));
}

#[test]
fn a_bush_shrinks_a_calm_creatures_sight() {
    assert!(is_spotted(watched_from(44.0).bushes(0..=0, 0..=0)));
    assert!(!is_spotted(watched_from(46.0).bushes(0..=0, 0..=0)));
}

#[test]
fn a_shared_thicket_hides_nobody() {
    assert!(is_spotted(watched_from(120.0).bushes(0..=3, 0..=0)));
    let touching_at_corners = watched_from(120.0)
        .bushes(0..=0, 0..=0)
        .bushes(1..=2, 1..=1);
    assert!(!is_spotted(touching_at_corners.bushes(3..=3, 0..=0)));
}

#[test]
fn a_bush_does_not_hide_from_a_searcher() {
    let mut play = lost_by("goblin", RaidBuilder::new().bushes(0..=0, 1..=1));
    play.run(4.0).put([0.0, 40.0]).run(0.1);
    assert_eq!(play.enemy(0).state(), EnemyState::Chase);
}

#[test]
fn stealth_gear_shrinks_sight_and_the_drawn_cone_with_it() {
    let cloaked = |distance: f32| {
        RaidBuilder::new()
            .with("gear = ['shade_cloak']")
            .gear("shade_cloak", |cloak| cloak.stealth = 12.5)
            .guard("goblin", [distance, 0.0], TOWARD)
    };
    assert!(is_spotted(cloaked(99.0)));
    assert!(!is_spotted(cloaked(101.0)));
    let play = cloaked(101.0).play();
    about(
        play.raid().host().drawn_cone(play.enemy(0)).unwrap().range,
        100.0,
        0.01,
    );
}

#[test]
fn nothing_acquires_the_raider_from_beyond_the_raiders_own_sight() {
    let keen = |distance| watched_from(distance).def("goblin", |def| def.vis_r = 300.0);
    assert!(is_spotted(keen(199.0)));
    assert!(!is_spotted(keen(201.0)));
    assert!(is_spotted(
        keen(299.0).tune(|config| config.fog.sight_fairness = false)
    ));

    let mut locked = keen(199.0).rooted("goblin").unarmed().after(0.1);
    locked.put([-90.0, 0.0]).run(0.5);
    assert_eq!(locked.enemy(0).state(), EnemyState::Chase);
}

#[test]
fn eyes_track_all_round_for_three_seconds_and_then_only_the_cone_reacquires() {
    let reacquires = |builder: RaidBuilder, seconds: f32, at: [f32; 2]| {
        let mut play = lost_by("goblin", builder);
        play.run(seconds).put(at).run(2.0 * DT);
        play.enemy(0).state() == EnemyState::Chase
    };
    let (behind, ahead) = ([200.0, 0.0], [0.0, 0.0]);
    assert!(reacquires(RaidBuilder::new(), 2.9, behind));
    assert!(!reacquires(RaidBuilder::new(), 3.1, behind));
    assert!(reacquires(RaidBuilder::new(), 3.1, ahead));
    let ungated = RaidBuilder::new().tune(|config| config.stealth.reacquire_cone = false);
    assert!(reacquires(ungated, 3.1, behind));
}

#[test]
fn a_cone_is_hidden_exactly_while_facing_tells_nothing() {
    let cone = |play: &Play| play.raid().host().drawn_cone(play.enemy(0));
    let mut play = lost_by("goblin", RaidBuilder::new());
    assert_eq!(cone(play.run(2.9)), None);
    about(
        cone(play.run(0.2)).unwrap().half_angle.to_degrees(),
        45.0,
        0.01,
    );

    let shown = RaidBuilder::new().tune(|config| config.stealth.hide_locked_cones = false);
    about(
        cone(&lost_by("goblin", shown))
            .unwrap()
            .half_angle
            .to_degrees(),
        180.0,
        0.01,
    );
}

#[test]
fn alert_fades_to_a_floor_in_the_open_and_more_slowly_for_a_heavy() {
    let mut light = lost_by("goblin", RaidBuilder::new());
    about(light.run(2.0).enemy(0).alert(), 0.7, 0.005);
    assert_eq!(light.run(5.0).enemy(0).alert(), 0.55);
    about(
        lost_by("warden", RaidBuilder::new())
            .run(2.0)
            .enemy(0)
            .alert(),
        0.895,
        0.005,
    );
}

#[test]
fn breaking_contact_in_a_bush_ends_the_hunt_quickly() {
    let mut play = lost_by("goblin", RaidBuilder::new().bushes(-10..=-10, 0..=0));
    let lost = play.now();
    on_time(play.until(is!(GaveUp)) - lost, 1.0 / 0.9);
    assert!(play.enemy(0).alert() == 0.0 && !play.enemy(0).has_eyes());
}

#[test]
fn a_dash_hides_the_raider_only_for_its_first_moment() {
    let mut play = watched_from(100.0).play();
    let spotted = play.dash([0.0, 1.0]).until(is!(Spotted));
    assert!((0.06..0.07).contains(&spotted), "{spotted}");
}

#[test]
fn a_dash_never_shakes_off_a_locked_creature() {
    let mut play = watched_from(100.0).unarmed().after(0.1);
    play.dash([0.0, 1.0]).run(0.5);
    assert!(play.saw(is!(Dashed)) && !play.saw(is!(Searching)));
}

#[test]
fn a_creature_is_seen_then_an_echo_then_unknown() {
    let presence = |builder: RaidBuilder, distance: f32| {
        let play = builder.guard("goblin", [distance, 0.0], AWAY).play();
        play.raid().host().presence(play.enemy(0))
    };
    assert_eq!(presence(RaidBuilder::new(), 199.0), Presence::Seen);
    assert_eq!(presence(RaidBuilder::new(), 201.0), Presence::Echo);
    assert_eq!(presence(RaidBuilder::new(), 299.0), Presence::Echo);
    assert_eq!(presence(RaidBuilder::new(), 301.0), Presence::Unknown);
    assert_eq!(
        presence(RaidBuilder::new().walls(1..=1, 0..=0), 100.0),
        Presence::Echo
    );

    let in_bushes = || RaidBuilder::new().bushes(1..=3, 0..=0);
    assert_eq!(presence(in_bushes(), 59.0), Presence::Seen);
    assert_eq!(presence(in_bushes(), 61.0), Presence::Concealed);
    assert_eq!(
        presence(in_bushes().bushes(0..=0, 0..=0), 120.0),
        Presence::Seen
    );
}

#[test]
fn the_map_remembers_what_was_in_sight_and_nothing_else() {
    let mut play = RaidBuilder::new().walls(2..=2, -9..=9).play();
    let place = |play: &Play, x: f32| play.origin + Vec2::X * x;
    let knows = |play: &Play, x: f32| play.raider().explored.has(Cell::at(place(play, x)));
    assert!(knows(&play, 40.0) && knows(&play, 80.0) && !knows(&play, 120.0));
    assert!(knows(&play, -200.0) && !knows(&play, -240.0));

    play.steer([-1.0, 0.0], 3.0);
    assert!(knows(&play, -480.0) && !knows(&play, 120.0));
    assert!(knows(&play, 40.0) && !play.raid().host().sees(place(&play, 40.0)));
}
