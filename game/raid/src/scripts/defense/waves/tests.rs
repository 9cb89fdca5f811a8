//! The hold-out's schedule.

use super::{WavePlan, WaveSpawn};
use crate::testing::*;
use assets::{Assets, WaveStream};
use base::{chance::Seed, FloorNumber};
use warren::Side;

fn plan_on(assets: &Assets, session: u32) -> WavePlan {
    WavePlan::new(
        assets,
        assets.rung(FloorNumber::FIRST).unwrap().waves,
        session,
    )
}

fn plan(session: u32) -> WavePlan {
    plan_on(&rulebook().assets, session)
}

fn spawns(plan: &WavePlan, seed: u64) -> Vec<WaveSpawn> {
    plan.spawns(Seed(seed), FloorNumber::FIRST).collect()
}

fn heads(plan: &WavePlan) -> Vec<u64> {
    WaveStream::ALL
        .iter()
        .map(|&stream| plan.heads(stream))
        .collect()
}

fn line_up(entries: &str) -> Draft {
    rulebook()
        .draft
        .clone()
        .edit("standard.waves", |_| format!("entries = [{entries}]"))
}

#[test]
fn the_first_five_sessions_have_these_budgets_and_heads() {
    let table = [
        (260.00, [44, 18, 1]),
        (301.60, [51, 21, 2]),
        (349.86, [59, 24, 2]),
        (405.83, [68, 28, 2]),
        (470.77, [80, 32, 3]),
    ];
    for (session, (budget, expected)) in (1..).zip(table) {
        about(plan(session).budget as f32, budget, 0.005);
        assert_eq!(heads(&plan(session)), expected);
    }
}

#[test]
fn a_mob_costs_its_health_times_its_damage_a_second_against_the_trash() {
    let costs = plan(1).costs;
    assert_eq!(costs.len(), 4);
    for ((_, cost), expected) in costs.into_iter().zip([1.0, 8.177778, 4.126984, 50.666668]) {
        about(cost as f32, expected, 1e-5);
    }
}

#[test]
fn no_mob_spawns_outside_its_streams_window() {
    for session in [1, 2, 3, 4, 5, 20] {
        for spawn in spawns(&plan(session), 1) {
            let window = match spawn.stream {
                WaveStream::Trash => 0.0..=13.5,
                WaveStream::Mid => 9.0..=28.5,
                WaveStream::Heavy => 14.1..=28.5,
            };
            assert!(window.contains(&spawn.t), "{spawn:?}");
        }
    }
}

#[test]
fn trash_comes_evenly_and_the_mid_stream_ramps_up() {
    let spawns = spawns(&plan(1), 1);
    let by = |stream, t: f32| {
        spawns
            .iter()
            .filter(|it| it.stream == stream && it.t <= t + DT)
            .count()
    };
    for u in [0.2f32, 0.4, 0.6, 0.8, 1.0] {
        assert_eq!(by(WaveStream::Trash, 13.5 * u), (44.0 * u) as usize);
        let share = (u + 0.7 * u * u) / 1.7;
        assert_eq!(
            by(WaveStream::Mid, 9.0 + 19.5 * u),
            (18.0 * share + 1e-3) as usize
        );
    }
}

#[test]
fn packets_grow_with_the_head_count() {
    for (session, size) in [(1, 1), (2, 2), (5, 3), (20, 24)] {
        assert_eq!(
            plan(session).packets.iter().map(|it| it.heads).max(),
            Some(size)
        );
    }
}

#[test]
fn one_door_is_used_at_first_then_two_then_all_three() {
    let spawns = spawns(&plan(1), 1);
    let doors = |from: f32, to: f32| {
        let is_used = |side| {
            spawns
                .iter()
                .any(|it| it.door == side && (from..to).contains(&it.t))
        };
        Side::ALL.map(is_used)
    };
    assert_eq!(doors(0.0, 7.5), [true, false, false]);
    assert_eq!(doors(7.5, 8.2), [true, true, false]);
    assert_eq!(doors(7.5, 17.4), [true, true, false]);
    assert_eq!(doors(17.4, 20.5), [true, true, true]);
}

#[test]
fn runners_are_rolled_a_mob_at_a_time_and_counts_do_not_depend_on_the_seed() {
    let plan = plan(30);
    let (one, other) = (spawns(&plan, 1), spawns(&plan, 2));
    assert!(one != other && one.len() == other.len());
    let runners = one.iter().filter(|it| it.def.as_str() == "runner").count();
    about(
        runners as f32 / plan.heads(WaveStream::Mid) as f32,
        0.29,
        0.04,
    );
}

#[test]
fn a_hold_out_sends_exactly_its_schedule_from_the_outer_half_of_each_apron() {
    let mut play = RaidBuilder::new().unarmed().hardy().session(2).sandbox();
    let called = play.call_extraction();
    let chamber = play.raid().warren().chamber.unwrap();
    let (mut seen, mut newest) = (Vec::new(), RAIDER);
    play.watch(30.0, |play| {
        let known = newest;
        for mob in play.raid().wave_mobs().filter(|mob| mob.body.id > known) {
            let apron = chamber.doorway(mob.door).apron;
            assert!(apron.contains(mob.body.at));
            assert!((mob.body.at - apron.centre()).dot(mob.door.inward()) <= 0.0);
            seen.push((
                ((play.now() - called) / DT).round(),
                mob.kind.clone(),
                mob.door,
            ));
            newest = mob.body.id;
        }
    });
    let planned = spawns(&plan(2), 1)
        .into_iter()
        .map(|it| ((it.t / DT).round(), it.def, it.door));
    assert_eq!(seen, planned.collect::<Vec<_>>());
}

#[test]
fn a_floors_line_up_wins_over_its_biomes_and_that_over_the_configs() {
    let only =
        |mob: &str| format!("entries = [{{ enemy = '{mob}', stream = 'trash', weight = 1 }}]");
    let assets = (rulebook().draft.clone())
        .add("waves/runners.waves", &only("runner"))
        .add("waves/grunts.waves", &only("grunt"))
        .set("crypt.biome", "defense_waves", "'runners'")
        .set("crypt_2.floor", "defense_waves", "'grunts'")
        .validated();
    for (number, first) in [("1-1", "swarm"), ("2-1", "runner"), ("2-2", "grunt")] {
        let mut play = RaidBuilder::on(assets.clone())
            .raid(number, |setup| *setup = setup.clone().into_sandbox());
        assert_eq!(play.raid().warren().floor, floor(number));
        play.call_extraction();
        assert_eq!(
            play.run(1.0)
                .raid()
                .wave_mobs()
                .next()
                .unwrap()
                .kind
                .as_str(),
            first
        );
    }
}

#[test]
fn a_fifth_mob_needs_only_a_file() {
    let mut draft = line_up(
        "{ enemy = 'swarm', stream = 'trash', weight = 1 }, { enemy = 'ogre', stream = 'heavy', weight = 1 }",
    );
    let brute = draft.text("brute.enemy").clone();
    let assets = draft
        .add("enemies/ogre.enemy", &brute)
        .set("ogre.enemy", "hp", "95")
        .validated();
    assert_eq!(heads(&plan_on(&assets, 1)), [44, 0, 3]);
}

#[test]
fn an_empty_line_up_is_an_asset_error() {
    let problems = line_up("").problems();
    assert!(problems[0].file.ends_with("standard.waves") && problems[0].message.contains("empty"));
}

#[test]
fn a_line_up_of_one_ends_in_a_finished_raid() {
    for stream in ["trash", "mid", "heavy"] {
        let draft = line_up(&format!(
            "{{ enemy = 'swarm', stream = '{stream}', weight = 1 }}"
        ));
        let builder =
            RaidBuilder::on(draft.validated()).tune(|config| config.defense.duration = 2.0);
        let mut play = builder.hardy().sandbox();
        play.call_extraction();
        assert!(play.run(2.0).raid().wave_mobs().count() > 40);
        play.press(|intent| intent.spikes = true)
            .until(is!(Ended { .. }));
    }
}
