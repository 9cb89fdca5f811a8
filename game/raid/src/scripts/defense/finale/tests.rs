//! The pad's phases, the chamber's blockers, and the two ways out.

use crate::model::{Cheat, Exit, Outcome, Phase};
use crate::setup::RaidMode;
use crate::testing::*;
use assets::WaveStream;

/// A hold-out of two seconds and a few mobs.
fn brief() -> RaidBuilder {
    RaidBuilder::new()
        .tune(|config| (config.defense.duration, config.defense.start_threat) = (2.0, 30.0))
}

fn fill(play: &Play) -> f32 {
    match play.raid().phase() {
        Phase::Idle { fill } | Phase::Open { boarding: fill } => fill,
        phase => panic!("{phase:?}"),
    }
}

fn outcome(play: &Play) -> Outcome {
    play.raid().report().unwrap().outcome
}

fn kill_all(play: &mut Play) -> &mut Play {
    play.press(|intent| intent.cheat = Some(Cheat::KillRoom))
}

#[test]
fn the_sandbox_starts_in_the_chamber_with_a_floors_timber_and_no_corruption() {
    let mut play = RaidBuilder::new().session(7).sandbox();
    let raid = play.run(6.0).raid();
    assert!(raid
        .warren()
        .chamber
        .unwrap()
        .rect
        .contains(raid.host().viewer().body.at));
    assert_eq!(
        (raid.host().viewer().timber, raid.corruption().front),
        (60, None)
    );
    assert_eq!((raid.phase(), raid.setup().session), (Phase::default(), 7));
    assert_eq!(
        (raid.enemies().count(), raid.abandon().mode),
        (0, RaidMode::Sandbox)
    );
}

#[test]
fn the_pad_fills_under_the_raider_and_drains_without() {
    let mut play = RaidBuilder::new().sandbox();
    assert_eq!(fill(play.put([61.0, 0.0]).run(1.0)), 0.0);
    about(fill(play.put([59.0, 0.0]).run(2.0 + DT)), 0.8, 0.001);
    about(
        fill(play.put([61.0, 0.0]).run(0.5 + DT)),
        0.8 - 0.7 + DT / 2.5,
        0.001,
    );
    assert_eq!(fill(play.run(1.0)), 0.0);
}

#[test]
fn a_full_pad_calls_extraction_loudly_and_time_is_up_after_the_duration() {
    let mut play = brief().sandbox();
    let called = play.call_extraction();
    on_time(called, 2.5);
    assert!(play.saw(is!(Noise {
        kind: NoiseKind::ExtractCall,
        ..
    })));
    play.put([0.0, 150.0]);
    about(
        play.until(is!(Phase {
            phase: Phase::Finale
        })),
        called + 2.0,
        0.001,
    );
}

#[test]
fn at_times_up_the_mobs_fight_on_until_the_field_is_cleared_by_hand() {
    let mut play = brief().unarmed().hardy().sandbox();
    play.call_extraction();
    assert!(play.run(12.0).saw(is!(Hit { .. }, RAIDER)));
    assert_eq!(play.raid().phase(), Phase::Finale);
    assert!(matches!(
        kill_all(&mut play).run(DT).raid().phase(),
        Phase::Open { .. }
    ));
    assert!(play.saw(is!(Noise {
        kind: NoiseKind::PortalOpen,
        ..
    })));
}

#[test]
fn a_clean_field_at_times_up_opens_the_portal_at_once_and_no_sooner() {
    let mut play = brief().sandbox();
    let called = play.call_extraction();
    kill_all(play.run(1.9 + DT));
    about(
        play.until(is!(Phase {
            phase: Phase::Open { .. }
        })),
        called + 2.0,
        0.001,
    );
    assert!(!play.saw(is!(Phase {
        phase: Phase::Finale
    })));
}

#[test]
fn boarding_takes_three_seconds_on_a_pad_that_never_closes_even_under_attack() {
    let builder = RaidBuilder::new()
        .unarmed()
        .battle(&[("grunt", [0.0, 200.0])]);
    let mut play = builder.resumed_with(|raid| raid.set_phase(Phase::Open { boarding: 0.0 }));
    assert_eq!(fill(play.put([0.0, 100.0]).run(15.0)), 0.0);
    play.events.clear();
    let boarded = play.put([0.0, 55.0]).now();
    on_time(play.until(is!(Ended { .. })), boarded + 3.0);
    assert!(play.saw(is!(Hit { .. }, RAIDER)));
    assert_eq!(outcome(&play), Outcome::Extracted(Exit::Portal));
}

#[test]
fn the_spikes_answer_only_at_times_up() {
    let mut play = brief().sandbox();
    play.press(|intent| intent.spikes = true).call_extraction();
    play.press(|intent| intent.spikes = true).run(3.0);
    assert_eq!(play.raid().phase(), Phase::Finale);
    assert_eq!(
        play.press(|intent| intent.spikes = true).raid().phase(),
        Phase::Spikes { ticks: 0 }
    );
}

#[test]
fn each_spike_fires_once_as_the_sweep_reaches_it_and_the_last_to_sink_ends_the_raid() {
    let mut play = RaidBuilder::new().battle(&[("brute", [-300.0, 0.0])]);
    let pressed = play.press(|intent| intent.spikes = true).now();
    let ended = play.until(is!(Ended { .. }));
    let fired: Vec<_> = play
        .events
        .iter()
        .filter(|event| is!(SpikeFired)(event))
        .collect();
    assert_eq!(fired.len(), play.raid().finale().spikes.len());
    for spike in &fired {
        on_time(
            spike.seconds() - pressed,
            spike.at.distance(play.origin) / 900.0,
        );
    }
    on_time(ended, fired.last().unwrap().seconds() + 0.16 + 0.9 + 0.3);
    assert_eq!(outcome(&play), Outcome::Extracted(Exit::Spikes));
}

#[test]
fn the_sweep_kills_outward_from_the_pad_to_the_raiders_credit() {
    let distances = [100.0, 300.0, 570.0];
    let builder = RaidBuilder::new().unarmed().rooted("brute");
    let mut play = builder.battle(&distances.map(|distance| ("brute", [-distance, 0.0])));
    play.press(|intent| intent.spikes = true)
        .until(is!(Ended { .. }));
    let deaths = play.times(is!(Died));
    assert_eq!((deaths.len(), play.raider().tally.kills), (3, 3));
    for (died, distance) in deaths.into_iter().zip(distances) {
        about(died, distance / 900.0, 58.0 / 900.0 + 2.0 * DT);
    }
}

#[test]
fn a_mob_that_no_spike_reaches_dies_as_the_sweep_ends() {
    let builder = RaidBuilder::new()
        .unarmed()
        .tune(|config| config.defense.spike_radius = 0.0);
    let mut play = builder.battle(&[("brute", [-300.0, 0.0])]);
    let ended = play
        .press(|intent| intent.spikes = true)
        .until(is!(Ended { .. }));
    assert_eq!(play.times(is!(Died)), [ended]);
}

#[test]
fn nothing_hurts_the_raider_from_the_tick_of_the_press() {
    for (presses, is_hit) in [(false, true), (true, false)] {
        let builder = RaidBuilder::new()
            .unarmed()
            .tune(|config| config.defense.spike_radius = 0.0);
        let mut play = builder.battle(&[("grunt", [28.0, 0.0])]);
        play.press(|intent| intent.spikes = presses).run(1.5);
        assert!(play.saw(is!(Swung { .. })));
        assert_eq!(play.saw(is!(Hit { .. }, RAIDER)), is_hit);
    }
}

#[test]
fn the_raider_never_passes_a_mob_door_and_passes_the_shaft_unless_it_is_sealed() {
    let gets_out = |play: &mut Play, exit: Vec2, outward: Vec2| {
        play.raider_mut().body.at = exit - outward * 50.0;
        play.dash(outward).steer(outward, 1.0);
        !play
            .raid()
            .warren()
            .chamber
            .unwrap()
            .rect
            .contains(play.raider().body.at)
    };
    let calm = || {
        RaidBuilder::new()
            .unarmed()
            .rooted("brute")
            .battle(&[("brute", [300.0, 200.0])])
    };
    let chamber = calm().raid().warren().chamber.unwrap();
    let shaft = Vec2::new(chamber.shaft.centre().x, chamber.rect.max().y);
    let phases = [
        (Phase::default(), true),
        (
            Phase::HoldOut {
                ticks: 0,
                duration: 30.0,
            },
            false,
        ),
        (Phase::Finale, false),
        (Phase::Spikes { ticks: 0 }, false),
        (Phase::Open { boarding: 0.0 }, true),
    ];
    for (phase, is_open) in phases {
        let start = || calm().resumed_with(|raid| raid.set_phase(phase));
        assert_eq!(gets_out(&mut start(), shaft, Vec2::Y), is_open, "{phase:?}");
        for doorway in chamber.doorways {
            assert!(!gets_out(
                &mut start(),
                doorway.door.centre(),
                -doorway.side.inward()
            ));
        }
    }
}

#[test]
fn a_raider_in_a_doorway_when_it_seals_is_put_inside_and_can_walk_to_the_pad() {
    let sealed = || {
        RaidBuilder::new()
            .unarmed()
            .rooted("brute")
            .battle(&[("brute", [300.0, 200.0])])
    };
    let chamber = sealed().raid().warren().chamber.unwrap();
    for door in chamber
        .doorways
        .map(|it| it.door)
        .into_iter()
        .chain([chamber.shaft])
    {
        let mut play = sealed().resumed_with(|raid| raid.raider().body.at = door.centre());
        assert!(chamber.rect.contains(play.run(DT).raider().body.at));
        let toward_pad = -play.at().normalize();
        assert!(play.at().length() - play.steer(toward_pad, 1.0).at().length() > 109.0);
    }
}

#[test]
fn sight_widens_inside_the_chamber_and_narrows_outside() {
    let mut play = RaidBuilder::new().raid("1-1", |_| {});
    let spawn = play.at();
    assert_eq!(play.raider().sight, 200.0);
    about(play.put([0.0, 100.0]).run(0.4).raider().sight, 350.0, 0.1);
    assert_eq!(play.run(0.5).raider().sight, 500.0);
    assert_eq!(play.put(spawn).run(0.9).raider().sight, 200.0);
}

#[test]
fn mobs_over_the_limit_queue_and_count_as_alive() {
    let mut play = brief()
        .unarmed()
        .tune(|config| config.defense.max_live = 2)
        .sandbox();
    play.call_extraction();
    assert_eq!(play.run(2.1).raid().wave_mobs().count(), 2);
    let waiting = play.raid().finale().queued_mobs();
    assert_eq!(kill_all(&mut play).run(0.1).raid().phase(), Phase::Finale);
    assert_eq!(play.raid().finale().queued_mobs(), waiting - 2);
}

#[test]
fn the_thousandth_session_and_the_last_end_in_a_finished_raid() {
    for session in [1000, u32::MAX] {
        let builder = RaidBuilder::new().tune(|config| config.defense.duration = 1.0);
        let mut play = builder.session(session).sandbox();
        play.call_extraction();
        assert_eq!(play.run(1.0).raid().wave_mobs().count(), 1000);
        assert!(play.raid().finale().queued_mobs() > 1_000_000);
        play.press(|intent| intent.spikes = true)
            .until(is!(Ended { .. }));
        assert_eq!(outcome(&play), Outcome::Extracted(Exit::Spikes));
    }
}

#[test]
fn each_stream_gets_its_share_of_the_limit_however_many_wait() {
    let builder = RaidBuilder::new()
        .unarmed()
        .hardy()
        .tune(|config| (config.defense.max_live, config.defense.duration) = (100, 2.0));
    let mut play = builder.session(30).sandbox();
    play.call_extraction();
    play.run(2.0);
    let heads = |&stream| {
        play.raid()
            .wave_mobs()
            .filter(|it| it.stream == stream)
            .count()
    };
    let heads = Vec::from_iter(WaveStream::ALL.iter().map(heads));
    assert!(
        heads.iter().sum::<usize>() == 100 && heads[1] >= 48 && heads[2] >= 34,
        "{heads:?}"
    );
}
