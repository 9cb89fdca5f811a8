//! The front that climbs the floor, and a raid from its spawn to a death.

use crate::model::Outcome;
use crate::testing::*;
use warren::PlacedEnemy;

/// An empty first floor but for these goblins, posted at their distances below the spawn.
fn floor_with(builder: RaidBuilder, goblins: &[f32]) -> Play {
    builder
        .unarmed()
        .def("goblin", |def| def.vis_r = 0.0)
        .raid("1-1", |setup| {
            let warren = &mut setup.warren;
            let post = |&below: &f32| {
                let mut goblin = PlacedEnemy::default();
                (goblin.def, goblin.posted) = ("goblin".into(), true);
                goblin.at = warren.spawn + Vec2::new(80.0, below);
                goblin
            };
            warren.enemies = goblins.iter().map(post).collect();
            warren.pickups.clear();
        })
}

/// The front sweeps the whole floor in its first second.
fn sudden() -> RaidBuilder {
    RaidBuilder::new().tune(|config| (config.corruption.delay, config.map.round_time) = (0.0, 2.0))
}

fn front(play: &Play) -> Option<f32> {
    play.raid().corruption().front
}

fn bottom_and_chamber(play: &Play) -> (f32, f32) {
    let warren = play.raid().warren();
    (
        warren.grid.bounds().max().y,
        warren.chamber.unwrap().rect.max().y,
    )
}

#[test]
fn after_its_delay_the_front_climbs_the_whole_way_in_half_the_round_time() {
    let mut play = floor_with(RaidBuilder::new(), &[]);
    let (bottom, chamber) = bottom_and_chamber(&play);
    assert_eq!(front(play.run(4.9)), None);
    about(front(play.run(0.1)).unwrap(), bottom, 0.01);
    about(
        front(play.run(3.0)).unwrap(),
        bottom - (bottom - chamber) * 3.0 / 150.0,
        0.01,
    );
}

#[test]
fn it_stops_below_the_chamber_unless_told_otherwise() {
    let mut play = floor_with(sudden(), &[]);
    play.run(2.0);
    assert_eq!(front(&play), Some(bottom_and_chamber(&play).1));
    assert_eq!(
        play.put([0.0, 100.0]).run(3.0).raider().body.hp,
        190.0 - 5.0
    );

    let unstopped = sudden().tune(|config| config.corruption.stop_at_chamber = false);
    assert_eq!(front(floor_with(unstopped, &[]).run(2.0)), Some(0.0));
    let disabled = sudden().tune(|config| config.corruption.enabled = false);
    assert_eq!(front(floor_with(disabled, &[]).run(2.0)), None);
}

#[test]
fn inside_it_the_raider_is_slowed() {
    let mut play = floor_with(sudden(), &[]);
    let before = play.run(1.0).at();
    about(
        play.steer([1.0, 0.0], 1.0).at().distance(before),
        66.0,
        0.01,
    );
}

#[test]
fn it_bites_once_a_second_and_coming_back_in_restarts_the_second() {
    let mut play = floor_with(sudden(), &[]);
    let spawn = play.at();
    let bitten = play.until(is!(Hit { .. }));
    on_time(play.until(is!(Hit { .. })), bitten + 1.0);
    assert_eq!(play.hits_on(RAIDER), [5.0; 2]);
    let back_in = play.run(0.8).put([0.0, 100.0]).run(0.1).put(spawn).now();
    on_time(play.until(is!(Hit { .. })), back_in + 1.0 + DT);
}

#[test]
fn its_bites_start_no_fight_and_interrupt_no_swig() {
    let mut play = floor_with(sudden(), &[]);
    play.until(is!(Hit { .. }));
    assert!(!play.run(0.8).raider().is_hunted);
    play.press(|intent| intent.salve = true).run(0.4);
    assert_eq!(
        (play.count(is!(Hit { .. })), play.count(is!(Healed { .. }))),
        (2, 1)
    );
}

#[test]
fn it_warns_once_when_it_is_both_near_and_soon_to_arrive() {
    let warned = |warn_time| {
        let builder = RaidBuilder::new().tune(|config| {
            (config.map.round_time, config.corruption.warn_time) = (40.0, warn_time)
        });
        let mut play = floor_with(builder, &[]);
        let rooms = &play.raid().warren().rooms;
        let high_up = rooms[rooms.len() / 2].rect.centre() - play.origin;
        play.put(high_up).until(is!(CorruptionNear));
        play
    };
    let mut play = warned(600.0);
    about(front(&play).unwrap() - play.raider().body.at.y, 418.0, 2.0);
    assert_eq!(play.run(3.0).count(is!(CorruptionNear)), 1);

    let mut play = warned(1.0);
    let told = play.now();
    on_time(
        play.until_so(|play| front(play) < Some(play.raider().body.at.y)),
        told + 1.0,
    );
}

#[test]
fn it_never_warns_a_raider_in_the_chamber_which_it_will_not_enter() {
    let mut play = floor_with(
        RaidBuilder::new().tune(|config| config.map.round_time = 4.0),
        &[],
    );
    assert!(!play.put([0.0, 200.0]).run(8.0).saw(is!(CorruptionNear)));
}

#[test]
fn it_swallows_a_creature_a_body_length_behind_without_sound_loot_or_credit() {
    let quick = || {
        RaidBuilder::new()
            .tune(|config| (config.corruption.delay, config.map.round_time) = (0.0, 40.0))
    };
    let mut play = floor_with(
        quick().tune(|config| config.loot.t1_material_chance = 1.0),
        &[40.0],
    );
    play.until(is!(Swallowed));
    about(play.enemy(0).body.at.y - front(&play).unwrap(), 25.0, 1.0);
    assert!(!play.run(1.0).saw(is!(Noise { .. })) && !play.saw(is!(Died)));
    assert_eq!(
        (play.raid().pickups().count(), play.raider().tally.kills),
        (0, 0)
    );

    let spared = sudden().tune(|config| config.corruption.kill_mobs = false);
    assert!(!floor_with(spared, &[40.0]).run(2.0).saw(is!(Swallowed)));
}

#[test]
fn a_raider_who_never_leaves_the_spawn_dies_of_it_and_the_raid_ends_a_second_later() {
    let mut play = RaidBuilder::new()
        .tune(|config| config.corruption.dps = 50.0)
        .raid("1-1", |_| {});
    let died = play.until(is!(Died, RAIDER));
    assert!(
        play.saw(is!(Noise {
            kind: NoiseKind::DeathRaider,
            ..
        })) && play.raid().report().is_none()
    );
    on_time(play.until(is!(Ended { .. })), died + 1.0);
    let killer = "The corruption".to_owned();
    assert_eq!(
        play.raid().report().unwrap().outcome,
        Outcome::Died { killer }
    );

    let digest = play.raid().digest();
    assert_eq!(play.steer([1.0, 0.0], 1.0).raid().digest(), digest);
}

#[test]
fn the_report_of_a_death_names_the_creature_that_dealt_it() {
    let mut play = RaidBuilder::new()
        .unarmed()
        .with("hp = 15")
        .guard("goblin", [100.0, 0.0], TOWARD)
        .play();
    play.until(is!(Ended { .. }));
    let report = play.raid().report().unwrap();
    let killer = play.enemy(0).def.name.clone();
    assert_eq!(report.tally.damage[&killer], 15.0);
    assert_eq!(report.outcome, Outcome::Died { killer });
}
