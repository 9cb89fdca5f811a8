//! What towers, gates and barracks do in a fight. The left gate's outer face is 400 px from the pad.

use crate::model::Phase;
use crate::testing::*;
use base::grid::Tile;

/// Brutes neither move nor die, and the raider stays out of it.
fn target_practice() -> RaidBuilder {
    RaidBuilder::new()
        .unarmed()
        .hardy()
        .def("brute", |def| (def.speed, def.hp) = (0.0, 100_000.0))
}

fn first_mob(play: &Play) -> ActorId {
    play.raid().wave_mobs().next().unwrap().body.id
}

fn gated(level: u32) -> RaidBuilder {
    RaidBuilder::new().hardy().built(LEFT_GATE, level)
}

/// A point so many pixels to the right of the tower.
fn from_tower(distance: f32) -> [f32; 2] {
    let play = RaidBuilder::new().sandbox();
    (play.building(TOWER).body.at - play.origin + Vec2::X * distance).into()
}

#[test]
fn a_tower_has_its_levels_damage_rate_and_range() {
    for (level, damage, rate, range) in [
        (1, 14.0, 0.8, 280.0),
        (2, 22.0, 0.65, 320.0),
        (3, 34.0, 0.5, 360.0),
    ] {
        let builder = || target_practice().built(TOWER, level);
        let mut play = builder().battle(&[("brute", from_tower(range - 1.0))]);
        play.run(1.5);
        assert_eq!(play.hits_on(first_mob(&play))[..2], [damage; 2]);
        on_time(play.gaps(is!(Shot { .. }))[0], rate);
        on_time(
            play.times(is!(Hit { .. }))[0],
            DT + (range - 1.0 - 18.0 - 4.0) / 640.0,
        );
        assert!(!builder()
            .battle(&[("brute", from_tower(range + 1.0))])
            .run(1.0)
            .saw(is!(Shot { .. })));
    }
}

#[test]
fn a_tower_shoots_the_nearest_mob_even_with_the_base_down_but_not_once_fallen() {
    let mobs = [("brute", from_tower(200.0)), ("brute", from_tower(-150.0))];
    let battle = target_practice()
        .built(BASE, 1)
        .built(TOWER, 1)
        .battle(&mobs);
    for (fallen, hits) in [(BASE, 1), (TOWER, 0)] {
        let mut play = battle.resumed_with(|raid| raid.destroy_building(fallen));
        assert_eq!(play.run(0.5).count(is!(Hit { .. })), hits);
        assert!(play.hits_on(first_mob(&play)).is_empty());
    }
}

#[test]
fn a_gate_holds_mobs_who_chew_through_its_armour_until_it_falls() {
    for (level, armor, hp) in [(1, 1.0, 420.0), (2, 0.85, 780.0), (3, 0.7, 1250.0f32)] {
        let builder = gated(level).unarmed().def("grunt", |def| def.atk = 200.0);
        let mut play = builder.battle(&[("grunt", [-460.0, -30.0])]);
        let mob_x = |play: &Play| play.raid().wave_mobs().next().unwrap().body.at.x - play.origin.x;
        play.until(is!(BuildingFell { .. }));
        assert!(mob_x(&play) < -400.0);
        let bites = play.hits_on(play.building(LEFT_GATE).body.id);
        assert_eq!(
            bites,
            vec![200.0 * armor; (hp / (200.0 * armor)).ceil() as usize]
        );
        on_time(play.gaps(is!(Hit { .. }))[0], 1.0);
        assert!(mob_x(play.run(3.0)) < -200.0 && mob_x(&play) > -300.0);
    }
}

#[test]
fn a_gate_is_a_tile_inside_its_door_and_a_tile_longer_at_each_end() {
    let mut play = gated(1).sandbox();
    let raid = play.run(DT).raid();
    let door = raid.warren().chamber.unwrap().doorways[0].door;
    let cells = raid
        .grid()
        .bounds()
        .cells()
        .filter(|&cell| raid.grid().tile(cell) == Tile::Fence);
    let fence: Vec<_> = cells
        .map(|cell| (cell.x - door.x, cell.y - door.y))
        .collect();
    assert_eq!(fence, (-1..=4).map(|y| (1, y)).collect::<Vec<_>>());
}

#[test]
fn a_gate_stops_neither_sight_nor_shots_nor_the_raider() {
    let mut play = gated(1).battle(&[("brute", [-460.0, -30.0])]);
    play.put([-300.0, -30.0]).until(is!(Shot { .. }));
    assert!(play
        .raid()
        .host()
        .sees(play.origin + Vec2::new(-460.0, -30.0)));
    play.run(0.4);
    assert_eq!(play.hits_on(first_mob(&play)), [20.0]);
    assert!(play.steer([-1.0, 0.0], 1.0).at().x < -385.0);
}

#[test]
fn a_gate_that_shelters_the_raider_is_chewed_from_inside() {
    let mut play = gated(1).unarmed().battle(&[("grunt", [-280.0, -30.0])]);
    play.put([-389.0, -30.0]).run(4.0);
    assert!(play.building(LEFT_GATE).body.health() < 1.0);
}

#[test]
fn a_gate_restored_on_top_of_a_mob_puts_it_back_outside() {
    let builder = gated(1).built(BASE, 4).unarmed().rooted("grunt");
    let battle = builder.battle(&[("grunt", [-380.0, 20.0])]);
    let mut play = battle.resumed_with(|raid| raid.destroy_building(LEFT_GATE));
    play.buy(LEFT_GATE);
    let mob = play.run(0.1).raid().wave_mobs().next().unwrap().body.at;
    assert!(mob.x - play.origin.x < -400.0 && play.saw(is!(Hit { .. })));
}

#[test]
fn barracks_muster_their_levels_infantry_at_their_levels_pace() {
    let levels = [
        (1, 5.0, 2, 80.0, 10.0),
        (2, 4.2, 3, 120.0, 16.0),
        (3, 3.4, 4, 175.0, 23.0),
    ];
    for (level, interval, cap, hp, damage) in levels {
        let builder = target_practice()
            .def("brute", |def| def.atk = 0.0)
            .built(BARRACKS, level);
        let mut play = builder.battle(&[("brute", [-180.0, 0.0])]);
        let soldier = play.run(0.5).raid().infantry().next().unwrap().body;
        assert_eq!(soldier.hp, hp);
        about(soldier.velocity.length(), 74.0, 0.1);
        play.run(15.0);
        assert_eq!(
            (play.count(is!(Mustered)), play.hits_on(first_mob(&play))[0]),
            (cap, damage)
        );
        on_time(play.gaps(is!(Mustered))[0], interval);
        on_time(play.gaps(is!(Swung { .. }, soldier.id))[0], 0.75);
    }
}

#[test]
fn barracks_muster_only_while_the_fight_is_on() {
    let sandbox = RaidBuilder::new().built(BARRACKS, 1).sandbox();
    let fight = Phase::HoldOut {
        ticks: 0,
        duration: 30.0,
    };
    for (phase, musters) in [
        (Phase::default(), false),
        (fight, true),
        (Phase::Open { boarding: 0.0 }, false),
    ] {
        let mut play = sandbox.resumed_with(|raid| raid.set_phase(phase));
        assert_eq!(play.run(1.0).saw(is!(Mustered)), musters, "{phase:?}");
    }
}

#[test]
fn infantry_seek_only_so_far() {
    for (x, seeks) in [(340.0, true), (370.0, false)] {
        let mut play = target_practice()
            .built(BARRACKS, 1)
            .battle(&[("brute", [x, 170.0])]);
        let soldier = play.run(1.0).raid().infantry().next().unwrap().body;
        assert_eq!(soldier.velocity.length() > 1.0, seeks, "{x}");
    }
}

#[test]
fn infantry_pass_a_gate() {
    let builder = target_practice().built(LEFT_GATE, 3).built(BARRACKS, 1);
    let mut play = builder.battle(&[("brute", [-470.0, -60.0])]);
    play.until(is!(Swung { .. }));
    let soldier = play.raid().infantry().next().unwrap().body;
    assert!(soldier.at.x - play.origin.x < -410.0 && play.building(LEFT_GATE).is_standing());
}

#[test]
fn a_building_is_solid_to_the_raider_and_a_wave_mob_is_not() {
    let mut play = target_practice()
        .built(BASE, 1)
        .battle(&[("brute", [100.0, 0.0])]);
    let base = play.building(BASE).body.at - play.origin;
    let gaps = (0..120).map(|_| play.steer([0.0, -1.0], DT).at().distance(base));
    about(gaps.fold(f32::INFINITY, f32::min), 26.0 + 13.0 + 1.0, 1.0);
    about(
        play.put([0.0, 0.0]).steer([1.0, 0.0], 2.0).at().x,
        220.0,
        0.1,
    );
}
