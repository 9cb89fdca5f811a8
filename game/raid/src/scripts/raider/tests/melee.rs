//! The backstab and the melee stance. The raider's and a goblin's radii add up to 25.

use crate::model::Body;
use crate::testing::*;

fn behind(distance: f32, turn: f32) -> RaidBuilder {
    RaidBuilder::new()
        .without_bow()
        .guard("goblin", [distance, 0.0], AWAY + turn)
}

/// A tough goblin that has eyes on the raider and cannot walk.
fn facing_off(distance: f32) -> RaidBuilder {
    RaidBuilder::new()
        .rooted("goblin")
        .guard("goblin", [distance, 0.0], TOWARD)
        .with("hp = 5000")
}

#[test]
fn a_backstab_needs_reach_and_the_arc_behind() {
    let stabs = |builder: RaidBuilder| builder.after(0.1).saw(is!(Backstab { .. }));
    assert!(stabs(behind(49.0, 0.0)));
    assert!(!stabs(behind(51.0, 0.0)));
    assert!(stabs(behind(40.0, 41.0)) && stabs(behind(40.0, -41.0)));
    assert!(!stabs(behind(40.0, 42.0)) && !stabs(behind(40.0, -42.0)));
}

#[test]
fn a_backstab_is_told_from_further_off() {
    let tells = |builder: RaidBuilder| builder.after(DT).raider().stab_tells.clone();
    assert_eq!(tells(behind(71.0, 0.0)), [foe(0)]);
    assert_eq!(tells(behind(73.0, 0.0)), []);
    assert_eq!(tells(behind(71.0, 90.0)), []);
}

#[test]
fn a_backstab_takes_the_nearest_as_a_doubled_crit() {
    let play = behind(45.0, 0.0)
        .guard("goblin", [-35.0, 0.0], 180.0)
        .after(DT);
    assert!(play.hits_on(foe(0)).is_empty());
    assert_eq!(play.hits_on(foe(1)), [(12.0 + 20.0) * 1.5 * 2.0]);
}

#[test]
fn a_backstab_freezes_the_world_for_a_moment_and_keeps_a_press() {
    let mut play = behind(40.0, 0.0).after(DT);
    play.dash([0.0, 1.0]);
    on_time(play.until(is!(Dashed)) - 2.0 * DT, 0.13);
}

#[test]
fn a_stabbed_creature_dies_quietly_within_the_silence_window() {
    // The stab takes 96, and a swing every 0.9 s takes 32.
    for (hp, noise) in [
        (96, NoiseKind::Backstab),
        (192, NoiseKind::Backstab),
        (193, NoiseKind::DeathMob),
    ] {
        let mut play = behind(40.0, 0.0).with(&format!("hp = {hp}")).play();
        play.until(is!(Died, foe(0)));
        let last = play.events.iter().rev().find_map(|event| match event.what {
            EventKind::Noise { kind, .. } if event.who == foe(0) => Some(kind),
            _ => None,
        });
        assert_eq!(last, Some(noise), "{hp}");
    }
}

#[test]
fn a_backstab_is_an_opener_and_rearms_once_the_creature_has_lost_its_eyes() {
    for (seconds, stabs) in [(2.5, false), (3.5, true)] {
        let builder = facing_off(100.0)
            .without_bow()
            .tune(|config| config.mob.search_spin = 0.0);
        let mut play = builder.after(0.1);
        play.put([-400.0, 0.0])
            .run(seconds)
            .put([140.0, 0.0])
            .run(0.1);
        assert_eq!(play.saw(is!(Backstab { .. })), stabs, "{seconds}");
    }
}

#[test]
fn the_stance_starts_just_beyond_reach_and_ends_further_out() {
    assert!(!facing_off(56.0).after(0.5).raider().is_in_melee());
    let mut play = facing_off(54.0).after(0.5);
    assert!(play.raider().is_in_melee());
    assert!(play.put([-5.0, 0.0]).run(0.5).raider().is_in_melee());
    assert!(!play.put([-7.0, 0.0]).run(0.5).raider().is_in_melee());
}

#[test]
fn a_stance_is_held_for_its_commitment() {
    let mut play = facing_off(50.0).play();
    let entered = play.until_so(|play| play.raider().is_in_melee());
    play.put([-50.0, 0.0]);
    on_time(
        play.until_so(|play| !play.raider().is_in_melee()),
        entered + 0.15,
    );
}

#[test]
fn in_the_stance_the_bow_rests_and_the_blade_clashes_at_its_own_pace() {
    let play = facing_off(50.0).after(2.0);
    assert!(!play.saw(is!(Shot { .. })));
    assert_eq!(play.hits_on(foe(0)), [32.0; 3]);
    play.gaps(is!(Swung { .. }, RAIDER))
        .into_iter()
        .for_each(|gap| on_time(gap, 0.9));
    assert_eq!(
        play.count(is!(
            Noise {
                kind: NoiseKind::MeleeClash,
                ..
            },
            RAIDER
        )),
        3
    );
}

#[test]
fn a_swing_from_the_flank_is_a_silent_crit() {
    let mut play = facing_off(100.0).without_bow().after(0.1);
    play.put([100.0, 45.0]).until(is!(Swung { .. }, RAIDER));
    assert_eq!(play.hits_on(foe(0)), [48.0]);
    assert!(!play.saw(is!(Noise { .. })));
}

#[test]
fn a_blind_creature_at_arms_length_starts_no_stance() {
    let play = behind(40.0, 90.0).after(1.0);
    let Body { hp, max_hp, .. } = play.enemy(0).body;
    assert!(!play.raider().is_in_melee() && hp == max_hp);
}
