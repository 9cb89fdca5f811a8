//! Doors, levers, keys and zones. The door stands in a wall two tiles to the raider's right.

use crate::testing::*;

const DOOR: [f32; 2] = [80.0, 0.0];
const AT_THE_DOOR: [f32; 2] = [40.0, 0.0];

fn wall_with_a_door(wire: &str) -> RaidBuilder {
    let field = RaidBuilder::new().unarmed().hardy();
    field
        .walls(2..=2, -15..=-1)
        .walls(2..=2, 1..=15)
        .door(wire, DOOR)
}

fn is_open(play: &Play) -> bool {
    play.raid().doors().next().unwrap().is_open
}

#[test]
fn a_shut_door_stops_feet_and_sight_and_an_open_one_does_not() {
    for starts_open in [false, true] {
        let field = wall_with_a_door("a").with(&format!("starts_open = {starts_open}"));
        let mut play = field
            .guard("goblin", [140.0, 0.0], TOWARD)
            .rooted("goblin")
            .after(0.2);
        assert_eq!(play.saw(is!(Spotted)), starts_open);
        assert_eq!(play.steer([1.0, 0.0], 1.0).at().x > 60.0, starts_open);
    }
}

#[test]
fn a_raider_who_walks_at_the_edge_of_an_open_door_slides_through_it() {
    let passes = |y: f32| {
        let mut play = wall_with_a_door("a").with("starts_open = true").play();
        play.put([0.0, y]).steer([1.0, 0.0], 1.5).at().x > 100.0
    };
    assert!(passes(19.0) && passes(-19.0));
    assert!(!passes(21.0));
}

#[test]
fn a_key_opens_the_doors_of_its_own_wire_for_the_whole_party() {
    let field = |wire| {
        wall_with_a_door("a")
            .door("b", [-400.0, 400.0])
            .key(wire, [-200.0, 0.0])
    };
    let mut play = field("a").play();
    play.put(AT_THE_DOOR).run(5.0);
    assert!(!is_open(&play));
    assert_eq!(play.count(is!(DoorLocked { needs_a_key: true })), 1);

    let with_ally =
        |wire, x: f32| is_open(field(wire).ally([x, 0.0]).play().put(AT_THE_DOOR).run(0.2));
    assert!(with_ally("A", -169.0));
    assert!(!with_ally("a", -167.0) && !with_ally("b", -169.0));
}

#[test]
fn a_key_is_lifted_from_behind_a_calm_guard_or_taken_from_its_body() {
    let guard = |x: f32, facing| {
        wall_with_a_door("a")
            .guard("goblin", [x, 0.0], facing)
            .with("key = 'a'")
            .rooted("goblin")
    };
    let lifted_at = |x, facing, lurk| {
        guard(x, facing)
            .play()
            .hold(
                crate::Intent {
                    lurk,
                    ..Default::default()
                },
                2.0,
            )
            .times(is!(KeyTaken { lifted: true }))
    };
    on_time(lifted_at(-71.0, 180.0, true)[0], 0.6);
    for (x, facing, lurk) in [
        (-73.0, 180.0, true),
        (-71.0, 0.0, true),
        (-71.0, 180.0, false),
    ] {
        assert!(lifted_at(x, facing, lurk).is_empty());
    }

    let mut play = guard(-300.0, 180.0)
        .with("route = [[320, 620]]")
        .def("goblin", |it| it.speed = 100.0)
        .play();
    let fell_at = play.run(3.0).strike_down(foe(0)).enemy_at(0);
    play.put(fell_at).until(is!(KeyTaken { lifted: false }));
    assert!(fell_at.x < -320.0 && is_open(play.resumed().put(AT_THE_DOOR).run(0.2)));
}

#[test]
fn a_lever_is_pulled_once_by_standing_at_it_and_toggles_each_door() {
    let field = wall_with_a_door("a")
        .door("a", [-400.0, 400.0])
        .with("starts_open = true")
        .lever("a", [-40.0, 0.0]);
    let mut play = field.after(1.0);
    assert!(!play.saw(is!(LeverPulled)));
    let start = play.put([-10.0, 0.0]).now();
    about(play.until(is!(LeverPulled)) - start, 0.5, 2.0 * DT);
    play.run(3.0);
    assert_eq!(
        Vec::from_iter(play.raid().doors().map(|it| it.is_open)),
        [true, false]
    );
    assert_eq!(play.count(is!(LeverPulled)), 1);
}

#[test]
fn a_guard_walks_through_its_door_which_shuts_behind_it() {
    let field = wall_with_a_door("")
        .with("opens_for_guards = true")
        .def("goblin", |it| it.vis_r = 0.0);
    let mut play = field
        .enemy("goblin", [240.0, 120.0])
        .with("route = [[620, 820]]")
        .play();
    play.put([-400.0, -400.0])
        .until(is!(DoorOpened { for_a_guard: true }));
    play.until(is!(DoorShut));
    assert!(play.enemy_at(0).x < 30.0);
}

#[test]
fn a_door_does_not_shut_on_a_raider_and_pushes_a_pickup_out() {
    let field = wall_with_a_door("a")
        .with("starts_open = true")
        .lever("a", [-200.0, 0.0])
        .ally([-200.0, 10.0]);
    let mut play = field
        .pickup("salve", DOOR)
        .tune(|it| it.player.potions_max = 0)
        .play();
    assert!(is_open(play.put(DOOR).run(2.0)));
    assert!(!is_open(play.put([200.0, 0.0]).run(0.2)));
    let salve = play.raid().pickups().next().unwrap().at - play.origin;
    about((salve.x - DOOR[0]).abs(), 40.0, 0.1);
}

fn ambush() -> RaidBuilder {
    let field = wall_with_a_door("a")
        .with("starts_open = true")
        .zone("ambush", 4..=8, -2..=2)
        .with("wire = 'a'");
    field.guard("goblin", [240.0, 0.0], AWAY).rooted("goblin")
}

#[test]
fn an_ambush_shuts_its_doors_until_its_creatures_are_dead() {
    let mut play = ambush().guard("goblin", [600.0, 0.0], AWAY).play();
    assert!(is_open(play.put([139.0, 0.0]).run(0.2)));
    assert!(!is_open(play.put([141.0, 0.0]).run(0.2)));
    assert!(play.enemy(0).alert() > 0.0);
    let mut play = play.resumed();
    assert!(is_open(play.strike_down(foe(0)).run(0.2)));
    assert_eq!(play.count(is!(ZoneCleared)), 1);
}

#[test]
fn a_door_that_has_been_open_can_be_forced_but_not_under_a_guards_eyes() {
    let mut play = ambush().play();
    play.put([141.0, 0.0]).run(0.2).put([120.0, 0.0]).run(6.0);
    assert!(!is_open(&play) && play.enemy(0).has_eyes());
    let start = play.put(AT_THE_DOOR).until_so(|it| !it.enemy(0).has_eyes());
    about(play.until(is!(DoorOpened { .. })) - start, 3.0, 3.0 * DT);
    assert!(play.run(0.1).saw(is!(Noise {
        kind: NoiseKind::Lure,
        ..
    })));
}

#[test]
fn a_zone_fires_the_first_time_or_every_time() {
    for (repeats, times) in [(false, 1), (true, 2)] {
        let mut field = RaidBuilder::new().zone("ward", 2..=2, 0..=0);
        std::sync::Arc::make_mut(field.assets.zones.get_mut(&"ward".into()).unwrap()).repeats =
            repeats;
        let mut play = field.play();
        for _ in 0..2 {
            play.put(DOOR).run(0.1).put(Vec2::ZERO).run(0.1);
        }
        assert_eq!(
            [play.count(is!(Alarmed)), play.count(is!(ZoneLeft))],
            [times; 2]
        );
    }
}

#[test]
fn a_creature_can_notice_an_opened_door_and_shut_it() {
    let mind = "[[behaviour]]\nact = 'react'\nnotices = 'open_door'\nwithin = 400\ngo = 'toward'\nreach = 60\nthen = [{ do = 'switch', to = 'shut' }]";
    let mut field =
        wall_with_a_door("a")
            .lever("a", [-400.0, 0.0])
            .guard("porter", [320.0, 0.0], AWAY);
    field.assets = rulebook()
        .draft
        .clone()
        .with_creature("porter", mind)
        .validated();
    let mut play = field.play();
    play.put([-400.0, 0.0]).until(is!(DoorShut));
    assert!(play.enemy_at(0).x < 145.0 && play.raid().doors().all(|it| it.can_be_forced()));
}

#[test]
fn no_dash_ends_inside_a_door_that_is_shutting() {
    for (dash_speed, ticks_before) in [500.0, 2000.0]
        .into_iter()
        .flat_map(|it| (26..34).map(move |ticks| (it, ticks)))
    {
        let field = wall_with_a_door("a")
            .with("starts_open = true")
            .lever("a", [-200.0, 0.0])
            .ally([-200.0, 10.0]);
        let mut play = field.tune(|it| it.movement.dodge_speed = dash_speed).play();
        play.put([36.0, 0.0])
            .run(ticks_before as f32 * DT)
            .dash([1.0, 0.0])
            .run(1.0);
        let feet = base::grid::Footprint::friend(10.0);
        assert!(
            play.raid().grid().fits(play.raider().body.at, feet) && !is_open(&play),
            "{dash_speed}, {ticks_before}"
        );
    }
}
