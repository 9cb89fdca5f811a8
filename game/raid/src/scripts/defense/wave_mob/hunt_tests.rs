//! Hunters, impatient mobs and stronger mobs: what keeps a raider from waiting out a hold-out.

use crate::testing::*;
use crate::WavePlan;
use std::collections::BTreeMap;

const GATES: [u32; 3] = [6, 7, 8];

/// A hold-out behind gates that cannot be broken.
fn walled_in(share: f32) -> Play {
    let tuned = RaidBuilder::new().unarmed().hardy().tune(|it| {
        it.defense.hunt.share = share;
        it.defense.gate.hp.fill(1e6);
    });
    let mut play = GATES
        .into_iter()
        .fold(tuned, |it, gate| it.built(gate, 1))
        .sandbox();
    play.call_extraction();
    play
}

#[test]
fn a_share_of_the_wave_hunts_and_only_hunters_climb_gates() {
    assert!(walled_in(0.0).run(30.0).hits_on(RAIDER).is_empty());
    let mut play = walled_in(0.25);
    assert!(!play.run(30.0).hits_on(RAIDER).is_empty());
    let (raid, chamber) = (play.raid(), play.raid().warren().chamber.unwrap().rect);
    let hunters = raid.wave_mobs().filter(|it| it.is_hunter).count();
    assert_eq!(hunters, raid.wave_mobs().count() / 4);
    assert!(raid
        .wave_mobs()
        .all(|it| it.is_hunter || !chamber.contains(it.body.at)));
}

#[test]
fn a_gate_slows_a_hunter() {
    let first_hit = |climb_speed| {
        let field = RaidBuilder::new()
            .unarmed()
            .hardy()
            .tune(|it| (it.defense.hunt.share, it.defense.hunt.climb_speed) = (1.0, climb_speed));
        let mut play = field.built(LEFT_GATE, 1).sandbox();
        play.call_extraction();
        play.until(is!(Hit { .. }, RAIDER))
    };
    // A swarm needs 40 / 72 s for the gate's tile at full speed.
    about(first_hit(0.25) - first_hit(1.0), 3.0 * 40.0 / 72.0, 0.3);
}

#[test]
fn a_mob_that_is_crowded_away_from_a_building_turns_on_the_raider() {
    let is_hurt = |patience| {
        let crowd = Vec::from_iter((0..40u8).map(|it| {
            (
                "grunt",
                [
                    -100.0 - 30.0 * f32::from(it % 8),
                    -260.0 + 28.0 * f32::from(it / 8),
                ],
            )
        }));
        let field = RaidBuilder::new().unarmed().hardy().tune(|it| {
            it.defense.hunt.patience = patience;
            it.defense.base.hp.fill(1e6);
        });
        let mut play = field.built(BASE, 1).battle(&crowd);
        !play
            .put([330.0, 220.0])
            .run(30.0)
            .hits_on(RAIDER)
            .is_empty()
    };
    assert!(is_hurt(Some(2.0)) && !is_hurt(None));
}

#[test]
fn a_hurler_hits_a_raider_who_stands_or_keeps_a_course_and_misses_one_who_turns() {
    let is_hit = |before: f32, after: f32| {
        let mut play = RaidBuilder::new()
            .unarmed()
            .hardy()
            .battle(&[("hurler", [-330.0, 0.0])]);
        play.put([0.0, -before * 110.0]);
        while !play.saw(is!(Shot { .. })) {
            play.steer([0.0, before], crate::DT);
        }
        !play.steer([0.0, after], 1.3).hits_on(RAIDER).is_empty()
    };
    assert_eq!(
        [
            is_hit(0.0, 0.0),
            is_hit(1.0, 1.0),
            is_hit(1.0, -1.0),
            is_hit(0.0, 1.0)
        ],
        [true, true, false, false]
    );
}

#[test]
fn past_the_most_heads_a_budget_buys_stronger_mobs_for_the_same_total() {
    let field = |most| {
        RaidBuilder::new()
            .unarmed()
            .hardy()
            .tune(|it| it.defense.veterans.most_heads = most)
    };
    let plan = |most, session| {
        let assets = field(most).assets;
        WavePlan::new(
            &assets,
            &assets.waves[&assets.config.defense.waves],
            session,
        )
    };
    let heads = |plan: &WavePlan| plan.packets.iter().map(|it| it.heads).sum::<u64>();
    assert_eq!(plan(Some(100), 1), plan(None, 1));
    let (few, many) = (plan(Some(100), 15), plan(None, 15));
    assert!((97..=100).contains(&heads(&few)) && few.budget == many.budget);
    about(
        few.strength.health * few.strength.attack,
        heads(&many) as f32 / 100.0,
        0.05,
    );

    let mut play = field(Some(100)).session(15).sandbox();
    play.call_extraction();
    play.until(is!(Hit { .. }, RAIDER));
    let healths = BTreeMap::from_iter(
        play.raid()
            .wave_mobs()
            .map(|it| (it.kind.to_string(), it.body.max_hp)),
    );
    about(healths["swarm"], 12.0 * few.strength.health, 1e-3);
    about(play.hits_on(RAIDER)[0], 3.0 * few.strength.attack, 1e-3);
}

#[test]
fn killing_the_whole_wave_pays_the_bounty_and_the_spikes_do_not() {
    let gold = |by_spikes| {
        let mut play = RaidBuilder::new()
            .hardy()
            .tune(|it| it.defense.bounty.gold = 10.0)
            .battle(&[("swarm", [-300.0, 0.0])]);
        play.press(|it| it.spikes = by_spikes)
            .until(is!(Ended { .. }));
        (play.raider().haul.gold, play.raid().host().bounty()[0])
    };
    let (paid, promised) = gold(false);
    assert!(paid == promised && paid > 0 && gold(true).0 == 0);
}
