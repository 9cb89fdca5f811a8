//! What wave mobs go for, and how they move as a crowd.

use crate::model::{Body, Phase};
use crate::testing::*;
use assets::Pursuit;
use base::grid::Footprint;

fn bystander() -> RaidBuilder {
    RaidBuilder::new().unarmed().hardy()
}

/// Whether the first mob is heading for a point.
fn is_after(play: &mut Play, at: Vec2) -> bool {
    let mob = play.run(DT).raid().wave_mobs().next().unwrap();
    mob.heading.dot((at - mob.body.at).normalize()) > 0.999
}

#[test]
fn a_mob_goes_for_a_raider_close_by_else_the_nearest_building() {
    for (distance, wants_raider) in [(129.0, true), (131.0, false)] {
        let builder = bystander().built(BASE, 1).built(BARRACKS, 1);
        let mut play = builder.battle(&[("brute", [distance, 0.0])]);
        let goal = if wants_raider {
            play.origin
        } else {
            play.building(BASE).body.at
        };
        assert!(is_after(&mut play, goal), "{distance}");
    }
}

#[test]
fn a_mob_goes_for_a_soldier_close_by_unless_the_raider_is_close_too() {
    for (mob, gap, wants_soldier) in [
        (200.0, 69.0, true),
        (200.0, 71.0, false),
        (120.0, 40.0, false),
    ] {
        let battle = bystander().battle(&[("brute", [mob, 0.0])]);
        let at = battle.origin + Vec2::new(mob, gap);
        let mut play = battle.resumed_with(|raid| raid.add_soldier(BARRACKS, at));
        assert!(is_after(
            &mut play,
            if wants_soldier { at } else { battle.origin }
        ));
    }
}

#[test]
fn a_mob_walks_in_through_its_door_before_it_turns_to_the_fort() {
    let mut play = bystander()
        .built(2, 1)
        .battle(&[("brute", [-560.0, -90.0])]);
    let tower = play.building(2).body.at;
    let mob_x = |play: &Play| play.raid().wave_mobs().next().unwrap().body.at.x - play.origin.x;
    play.put([300.0, 0.0]).until_so(|play| mob_x(play) > -345.0);
    assert!(!is_after(&mut play, tower));
    play.until_so(|play| mob_x(play) > -339.0);
    assert!(is_after(&mut play, tower));
}

#[test]
fn losing_the_base_is_no_defeat_and_the_mobs_then_come_for_the_raider() {
    let builder = bystander()
        .built(BASE, 1)
        .def("grunt", |def| def.atk = 250.0);
    let mut play = builder.battle(&[("grunt", [0.0, -250.0])]);
    let fell = play.until(is!(BuildingFell { .. }));
    assert!(play.until(is!(Hit { .. }, RAIDER)) > fell);
    assert_eq!(
        (play.raid().phase(), play.raid().report()),
        (Phase::Finale, None)
    );
}

#[test]
fn a_mob_has_its_defs_own_stats_whatever_the_floor_and_the_multipliers() {
    let builder = bystander().tune(|config| {
        let scale = &mut config.enemy_scale;
        (scale.mob_hp_mult, scale.mob_dmg_mult, scale.enemy_speed_mul) = (3.0, 3.0, 3.0);
    });
    let mut play = builder.battle(&[("runner", [120.0, 0.0])]);
    let mob = play.run(0.1).raid().wave_mobs().next().unwrap().body;
    about(mob.velocity.length(), 88.0, 0.1);
    assert_eq!((mob.max_hp, play.run(2.0).hits_on(RAIDER)[0]), (26.0, 5.0));
    on_time(play.gaps(is!(Hit { .. }))[0], 0.7);
}

#[test]
fn the_raider_shoots_mobs_on_the_move_within_the_engage_ring() {
    for (distance, shoots) in [(318.0, true), (322.0, false)] {
        let builder = RaidBuilder::new()
            .rooted("brute")
            .bow(|bow| bow.range = 600.0);
        let mut play = builder.battle(&[("brute", [distance, 0.0])]);
        assert!(play.steer([0.0, 1.0], 0.1).raider().is_hunted);
        assert_eq!(play.saw(is!(Shot { .. })), shoots);
    }
}

#[test]
fn mobs_take_no_part_in_stealth_noise_or_loot() {
    let builder = RaidBuilder::new()
        .tune(|config| config.loot.t1_material_chance = 1.0)
        .built(TOWER, 1);
    let mut play = builder.battle(&[("grunt", [30.0, 0.0]), ("grunt", [-200.0, 0.0])]);
    play.until_so(|play| play.count(is!(Died)) == 2);
    assert!(play.saw(is!(Shot { .. }, RAIDER)) && play.saw(is!(Swung { .. }, RAIDER)));
    assert!(!play.saw(is!(Noise { .. })) && !play.saw(is!(Hit { crit: true, .. })));
    assert_eq!(play.raid().pickups().count(), 0);
}

#[test]
fn brutes_in_a_crowd_never_dam_a_door_and_nobody_is_pushed_into_rock() {
    for door in [2, 4] {
        let in_apron = |def, n: usize, rows: usize, x: f32, apart: f32| {
            let across = ((n % rows) as f32 - (rows - 1) as f32 / 2.0) * apart;
            (def, [x - (n / rows) as f32 * apart, across - 30.7])
        };
        let brutes = (0..door).map(|n| in_apron("brute", n, door, -425.0, 38.0));
        let swarm = (0..16 * door).map(|n| in_apron("swarm", n, 2 * door, -460.0, 17.0));
        let builder = bystander().tune(|config| config.defense.door = door as u32);
        let mut play = builder.battle(&brutes.chain(swarm).collect::<Vec<_>>());
        let chamber = play.raid().warren().chamber.unwrap();
        play.watch(8.0, |play| {
            let raid = play.raid();
            let fits = |body: Body| raid.grid().fits(body.at, Footprint::foe(body.radius * 0.8));
            assert!(raid.wave_mobs().all(|mob| fits(mob.body)));
        });
        assert!(play
            .raid()
            .wave_mobs()
            .all(|mob| chamber.rect.contains_inset(mob.body.at, 40.0)));
    }
}

#[test]
fn a_brute_wades_through_a_crowd_that_stands_in_its_way() {
    let crowd = (0..45).map(|n| {
        (
            "swarm",
            [
                200.0 + (n / 15) as f32 * 17.0,
                (n % 15) as f32 * 17.0 - 115.0,
            ],
        )
    });
    let mobs: Vec<_> = [("brute", [270.0, 0.0])].into_iter().chain(crowd).collect();
    let mut play = bystander().rooted("swarm").battle(&mobs);
    let brute_x = |play: &Play| play.raid().wave_mobs().next().unwrap().body.at.x - play.origin.x;
    let (seconds, unhindered) = (play.until_so(|play| brute_x(play) < 170.0), 100.0 / 34.0);
    assert!(seconds < 2.0 * unhindered, "{seconds}");
}

#[test]
fn a_crowd_around_the_raider_does_not_merge() {
    let grid = (0..60).map(|n| {
        (
            "swarm",
            [100.0 + (n % 8) as f32 * 17.0, (n / 8) as f32 * 17.0],
        )
    });
    let mut play = bystander().battle(&grid.collect::<Vec<_>>());
    let places: Vec<_> = play
        .run(6.0)
        .raid()
        .wave_mobs()
        .map(|mob| mob.body.at)
        .collect();
    for (index, at) in places.iter().enumerate() {
        assert!(places[..index]
            .iter()
            .all(|other| other.distance(*at) > 16.0 * 0.6));
    }
}

#[test]
fn a_mob_uses_its_defs_own_attack() {
    use crate::model::Cause::*;
    for (def, cause) in [("bombardier", Blast), ("rocketeer", Shot), ("grunt", Melee)] {
        let mut play = bystander().battle(&[(def, [250.0, 0.0])]);
        play.run(8.0);
        let hits: Vec<_> = play
            .events
            .iter()
            .filter(|it| is!(Hit { .. }, RAIDER)(it))
            .collect();
        assert!(
            !hits.is_empty() && hits.iter().all(|it| it.cause == Some(cause)),
            "{def}: {hits:?}"
        );
        assert_eq!(
            play.hits_on(RAIDER)[0],
            play.raid().assets().enemies[&def.into()].atk
        );
        assert!(!play.saw(is!(Noise { .. })));
    }
}

#[test]
fn a_mob_that_only_shoots_or_lobs_brings_down_a_gate_and_a_tower() {
    for def in ["bombardier", "rocketeer"] {
        let builder = bystander()
            .def(def, |def| def.atk = 300.0)
            .built(LEFT_GATE, 1)
            .built(1, 1);
        let mut play = builder
            .tune(|config| config.defense.tower.dmg = vec![0.0; 3])
            .battle(&[(def, [-520.0, -30.0])]);
        play.until_so(|play| play.building(LEFT_GATE).has_fallen());
        play.until_so(|play| play.building(1).has_fallen());
    }
}

fn pursuing(pursuit: Pursuit) -> RaidBuilder {
    RaidBuilder::new()
        .unarmed()
        .hardy()
        .tune(|config| config.defense.pursuit = pursuit)
}

#[test]
fn each_mob_in_reach_drags_at_a_walking_raider_down_to_a_limit() {
    let walked = |mobs: &[(&str, [f32; 2])]| {
        let builder = pursuing(Pursuit {
            drag: 0.25,
            least_speed: 0.4,
            ..Default::default()
        });
        builder
            .battle(mobs)
            .steer([0.0, 1.0], DT)
            .raider()
            .body
            .velocity
            .y
            / 110.0
    };
    let clinging = [
        ("swarm", [20.0, 0.0]),
        ("swarm", [-20.0, 0.0]),
        ("swarm", [0.0, -20.0]),
    ];
    for (count, share) in [(1, 0.75), (2, 0.5), (3, 0.4)] {
        about(walked(&clinging[..count]), share, 0.01);
    }
    about(walked(&[("swarm", [100.0, 0.0])]), 1.0, 0.01);
}

#[test]
fn some_of_a_crowd_cut_a_running_raider_off_and_some_follow() {
    let mut play = pursuing(Pursuit {
        cut_off: 1.5,
        least_speed: 1.0,
        ..Default::default()
    })
    .battle(&[0.0, 30.0, 60.0, 90.0].map(|it| ("swarm", [120.0 + it, 0.0])));
    let slants = Vec::from_iter(
        play.steer([0.0, 1.0], 3.0 * DT)
            .raid()
            .wave_mobs()
            .map(|it| it.heading.y),
    );
    assert!(
        slants.iter().any(|&it| it > 0.5) && slants.iter().any(|&it| it < 0.1),
        "{slants:?}"
    );
}

#[test]
fn a_heavy_that_may_shove_wades_through_the_swarm_and_strikes_sooner() {
    let first_blow = |shoving| {
        let ring = (0..60).map(|it| {
            (
                "swarm",
                [
                    -24.0 - 15.0 * (it / 10) as f32,
                    15.0 * (it % 10) as f32 - 68.0,
                ],
            )
        });
        let mobs = Vec::from_iter(ring.chain([("brute", [-150.0, 0.0])]));
        let mut play = pursuing(Pursuit {
            shoving,
            least_speed: 1.0,
            ..Default::default()
        })
        .battle(&mobs);
        let brute = play.raid().wave_mobs().last().unwrap().body.id;
        play.run(8.0)
            .times(is!(Swung { .. }, brute))
            .first()
            .copied()
            .unwrap_or(f32::INFINITY)
    };
    assert!(first_blow(true) < 4.0 && first_blow(true) < first_blow(false));
}
