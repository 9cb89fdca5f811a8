//! The limits that no tuning may cross, and what a raid's grade and alarm lead to.
//!
//! The rules of sneaking themselves are the scenarios in `tests/scenarios/stealth`.

use assets::Assets;
use base::chance::Seed;
use shadow_raiders::testing::{floor, repository, shipped, Play, RaidBuilder};
use shadow_raiders::{is, load_assets, Item, Phase, Pickup, RaidReport, StealthGrade};
use test_support::copy_tree;
use warren::Warren;

const SEEDS: u64 = 200;

fn floors_of<'a>(assets: &'a Assets, rung: &'a assets::Rung) -> impl Iterator<Item = Warren> + 'a {
    (0..SEEDS).map(|seed| warren::generate(assets, rung, Seed(seed)).unwrap())
}

#[test]
fn no_cone_is_shorter_or_narrower_than_designed() {
    let designed = [
        ("spider", 150.0, 100.0),
        ("goblin", 150.0, 90.0),
        ("hound", 170.0, 70.0),
        ("emberball", 170.0, 110.0),
        ("skeleton", 140.0, 90.0),
        ("warden", 190.0, 80.0),
        ("rocketeer", 190.0, 80.0),
        ("sentinel", 200.0, 360.0),
        ("bombardier", 180.0, 100.0),
    ];
    for (id, range, angle) in designed {
        let def = &shipped().enemies[&id.into()];
        assert!(def.vis_r >= range && def.vis_a >= angle, "{id}");
    }
}

#[test]
fn few_guards_doze_and_none_for_more_than_half_the_time() {
    for (id, def) in &shipped().enemies {
        let dozes_little = |it: &assets::Doze| it.asleep + it.stirring <= it.awake;
        assert!(def.doze.as_ref().is_none_or(dozes_little), "{id}");
    }
    for rung in shipped().ladder() {
        for warren in floors_of(shipped(), &rung) {
            let defs = warren.enemies.iter().map(|it| &shipped().enemies[&it.def]);
            let guards = Vec::from_iter(defs.filter(|it| it.nest.is_none() && it.boss.is_none()));
            let dozers = guards.iter().filter(|it| it.doze.is_some()).count();
            assert!(
                100 * dozers <= 15 * guards.len(),
                "{} {}",
                rung.number,
                warren.seed
            );
        }
    }
}

#[test]
fn no_floor_has_fewer_creatures_than_before_it_had_shadow() {
    // The release is stored without its art and sound.
    let folder = tempfile::tempdir().unwrap();
    copy_tree(
        &repository().join("tests/released/0.3.0/data"),
        folder.path(),
    );
    for media in ["art", "sound"] {
        copy_tree(
            &repository().join("data").join(media),
            &folder.path().join(media),
        );
    }
    let released = load_assets(folder.path()).unwrap();
    let counts = released.ladder().map(|rung| {
        let count = |assets: &Assets| -> usize {
            floors_of(assets, &assets.rung(rung.number).unwrap())
                .map(|it| it.enemies.len())
                .sum()
        };
        (rung.number.to_string(), count(shipped()), count(&released))
    });
    let counts = Vec::from_iter(counts);
    assert!(
        counts.iter().all(|(_, now, then)| now >= then),
        "{counts:?}"
    );
}

/// A raid on the shipped 1-4 whose raider is hard to kill, and whose hold-out is short.
fn quiet_raid() -> Play {
    let short =
        |it: &mut assets::GameConfig| (it.defense.duration, it.corruption.enabled) = (2.0, false);
    RaidBuilder::on(shipped().clone())
        .tune(short)
        .hardy()
        .without_bow()
        .raid("1-4", |_| {})
}

/// Lurks right before a guard until it has seen the raider.
fn be_seen(play: &mut Play) {
    let guards = &play.raid().warren().enemies;
    let index = guards
        .iter()
        .position(|it| it.brood.is_none() && it.posted)
        .unwrap();
    let guard = play.enemy(index).body;
    play.raider_mut().body.at = guard.at + base::grid::heading(guard.facing) * 30.0;
    play.hold(
        shadow_raiders::Intent {
            lurk: true,
            ..Default::default()
        },
        0.2,
    );
    assert!(play.raider().times_seen() > 0);
}

fn escape(mut play: Play) -> RaidReport {
    play.call_extraction();
    play.until(is!(Phase {
        phase: Phase::Finale
    }));
    play.press(|it| it.spikes = true).until(is!(Ended { .. }));
    play.raid().report().unwrap()
}

#[test]
fn a_raider_who_is_never_seen_is_a_ghost_and_is_paid_for_the_guards_that_were_spared() {
    let result = escape(quiet_raid()).stealth;
    assert_eq!(
        (result.grade, result.is_merciful, result.alarm),
        (Some(StealthGrade::Ghost), true, 0)
    );

    assert!(result.pay.gear.len() >= quiet_raid().raid().nests().count().max(1));
    let mut play = quiet_raid();
    let lying = |play: &Play| -> u32 {
        let amount = |it: &Pickup| {
            if let Item::Blueprints(amount) = it.item {
                amount
            } else {
                0
            }
        };
        play.raid().pickups().map(amount).sum()
    };
    let (before, guards) = (
        lying(&play),
        Vec::from_iter(play.raid().enemies().map(|it| it.body.id)),
    );
    for guard in guards {
        play.strike_down(guard);
    }
    let dropped = lying(play.run(0.1)) - before;
    let own = escape(play).stealth.pay;
    assert!(dropped > 0 && own.blueprints > 0);
    assert_eq!(result.pay.blueprints, own.blueprints + dropped);
}

#[test]
fn a_witness_silenced_in_time_leaves_a_shade_and_one_that_reports_leaves_no_grade() {
    let mut play = quiet_raid();
    be_seen(&mut play);
    let witnesses = Vec::from_iter(play.raid().enemies().map(|it| it.body.id));
    for witness in witnesses {
        play.strike_down(witness);
    }
    let silenced = escape(play).stealth;
    assert_eq!(
        (silenced.grade, silenced.alarm),
        (Some(StealthGrade::Shade), 0)
    );
    assert_eq!(silenced.seen_at.len() as u32, silenced.times_seen);

    let mut play = quiet_raid();
    be_seen(&mut play);
    play.until(is!(Alarm { .. }));
    let reported = escape(play).stealth;
    assert_eq!((reported.grade, reported.alarm), (None, 1));
}

#[test]
fn a_raider_who_dies_has_no_grade_and_no_pay() {
    let mut play = quiet_raid();
    let raider = play.raider().body.id;
    play.strike_down(raider)
        .until_so(|it| it.raid().report().is_some());
    assert_eq!(play.raid().report().unwrap().stealth, Default::default());
}

#[test]
fn an_alarm_enlarges_the_hold_out_and_with_none_the_wave_is_as_planned() {
    let mobs = |is_seen: bool| {
        let mut assets = shipped().clone();
        assets
            .alarms
            .values_mut()
            .for_each(|it| std::sync::Arc::make_mut(it).hold_out = 2.0);
        let mut play = RaidBuilder::on(assets)
            .hardy()
            .without_bow()
            .raid("1-4", |_| {});
        if is_seen {
            be_seen(&mut play);
            play.until(is!(Alarm { .. }));
        }
        play.call_extraction();
        let mut arrived = std::collections::BTreeSet::new();
        play.watch(30.0, |it| {
            arrived.extend(it.raid().wave_mobs().map(|it| it.body.id))
        });
        arrived.len() as u64
    };
    let planned = |budget_mult: f32| -> u64 {
        let mut assets = shipped().clone();
        assets.config.defense.start_threat *= budget_mult;
        let plan =
            shadow_raiders::WavePlan::new(&assets, assets.rung(floor("1-4")).unwrap().waves, 1);
        plan.packets.iter().map(|it| it.heads).sum()
    };
    assert!(planned(2.0) > planned(1.0));
    assert_eq!((mobs(false), mobs(true)), (planned(1.0), planned(2.0)));
}
