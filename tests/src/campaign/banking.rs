//! How a raid's result changes the profile, from the first floor to victory.

use super::*;
use assets::GameConfig;
use session::profile::{Banked, Refusal};
use shadow_raiders::testing::{floor, Play, RaidBuilder};
use shadow_raiders::{is, Fort, RaidMode, SlotId};

#[test]
fn a_win_banks_the_haul_a_death_forfeits_it_and_both_keep_the_fort() {
    let outcomes = [
        (WIN, true, 1),
        (Outcome::Extracted(Exit::Portal), true, 0),
        (death(), false, 0),
        (Outcome::Abandoned, false, 0),
    ];
    for (outcome, banks, sessions) in outcomes {
        let owned = [
            item("longbow", Rarity::Common),
            item("felt_boots", Rarity::Rare),
        ];
        let before = after_winning(100, 10, &owned);
        let mut profile = before.clone();
        let mut ended = report(&start(&mut profile, floor("1-2")), outcome.clone());
        ended.haul = Haul {
            gold: 40,
            blueprints: 3,
            gear: vec![item("repeater", Rarity::Epic)],
        };
        ended.tally.timber_found = 60;
        ended.fort.set(SlotId(0), 1, 0);
        ended.fort.set(SlotId(3), 2, 25);
        profile.bank(shipped(), &ended);

        let won = u32::from(banks);
        let stash = [before.stash(), &ended.haul.gear[..won as usize]].concat();
        assert_eq!(profile.gold(), 100 + 40 * won, "{outcome:?}");
        assert_eq!(profile.blueprints(), 10 + 3 * won, "{outcome:?}");
        assert_eq!(
            (profile.stash(), profile.loadout()),
            (&stash[..], before.loadout())
        );
        assert_eq!(profile.floors_cleared(), 1 + won, "{outcome:?}");
        assert_eq!(
            profile.session(),
            before.session() + sessions,
            "{outcome:?}"
        );
        assert_eq!(profile.trader() != before.trader(), banks, "{outcome:?}");
        assert_eq!(profile.history()[0].outcome, outcome);
        assert_eq!(profile.suspended(), None);

        let next = start(&mut profile, floor("1-1"));
        assert_eq!(next.fort, ended.fort);
        assert!(
            !next.is_suspended(),
            "timber and all else of a floor stay behind"
        );
    }
}

#[test]
fn a_report_banked_twice_counts_once() {
    let mut profile = Profile::new(shipped());
    let mut won = report(&start(&mut profile, floor("1-1")), WIN);
    won.haul.gold = 50;
    profile.bank(shipped(), &won);
    let once = profile.clone();
    assert_eq!(profile.bank(shipped(), &won), Banked::default());
    assert_eq!((profile.gold(), &profile), (50, &once));
}

#[test]
fn the_ladder_climbs_a_floor_a_win_up_to_victory() {
    let mut profile = Profile::new(shipped());
    let floors: Vec<_> = shipped().ladder().map(|rung| rung.number).collect();
    for (step, &number) in floors.iter().enumerate() {
        let above = floors.get(step + 1).copied();
        assert_eq!(profile.next_floor(shipped()), number);
        assert!(!profile.is_victorious(shipped()));
        if let Some(above) = above {
            let early = profile.start_raid(shipped(), above, None);
            assert_eq!(early.err(), Some(Refusal::NotReached(above)));
        }
        let lost = report(&start(&mut profile, number), death());
        let banked = profile.bank(shipped(), &lost);
        assert_eq!((banked.unlocked, banked.victory), (None, false));
        let won = report(&start(&mut profile, number), WIN);
        let banked = profile.bank(shipped(), &won);
        assert_eq!((banked.unlocked, banked.victory), (above, above.is_none()));
    }
    let count = floors.len() as u32;
    let figures = profile.figures();
    assert!(profile.is_victorious(shipped()));
    assert_eq!(
        (figures.wins, figures.deaths, figures.seconds),
        (count, count, 200 * count)
    );

    for number in [floors[0], profile.next_floor(shipped())] {
        let again = report(&start(&mut profile, number), WIN);
        assert!(!profile.bank(shipped(), &again).victory);
        assert_eq!(profile.floors_cleared(), count);
    }
}

#[test]
fn raiding_a_cleared_floor_again_pays_but_never_moves_the_ladder() {
    let mut profile = after_winning(0, 0, &[]);
    let mut won = report(&start(&mut profile, floor("1-1")), WIN);
    won.haul.gold = 7;
    assert_eq!(profile.bank(shipped(), &won).unlocked, None);
    assert_eq!((profile.floors_cleared(), profile.gold()), (1, 7));
}

#[test]
fn a_practice_raid_leaves_a_line_of_history_and_nothing_else() {
    let mut profile = Profile::new(shipped());
    let waiting = start(&mut profile, floor("1-1"));
    let seed = Some(waiting.warren.seed);
    let mut practice = profile
        .practice_raid(shipped(), floor("1-1"), seed)
        .unwrap();
    practice.fort.set(SlotId(0), 3, 0);
    profile.suspend(practice.clone()).unwrap();
    let mut won = report(&practice, WIN);
    won.haul.gold = 500;
    profile.bank(shipped(), &won);

    assert_eq!(
        (profile.gold(), profile.floors_cleared(), profile.session()),
        (0, 0, 1)
    );
    assert_eq!(
        (profile.fort(), profile.figures().raids),
        (&Fort::default(), 0)
    );
    assert_eq!(profile.suspended(), Some(&waiting));
    let line = &profile.history()[0];
    assert_eq!((line.mode, Some(line.seed)), (RaidMode::Practice, seed));
}

#[test]
fn a_suspended_raid_must_be_finished_or_abandoned_and_abandoning_is_a_death() {
    let mut profile = Profile::new(shipped());
    let mut raid = start(&mut profile, floor("1-1"));
    raid.fort.set(SlotId(0), 1, 0);
    profile.suspend(raid).unwrap();
    let second = profile.start_raid(shipped(), floor("1-1"), None);
    assert_eq!(second.err(), Some(Refusal::RaidSuspended));

    assert_eq!(
        profile.abandon(shipped()).unwrap().outcome,
        Outcome::Abandoned
    );
    assert_eq!(
        (profile.figures().deaths, profile.fort().level(SlotId(0))),
        (1, 1)
    );
    assert_eq!(profile.abandon(shipped()), None);
}

#[test]
fn the_best_piece_of_a_haul_fills_each_empty_slot_and_no_other() {
    let haul = [
        item("felt_boots", Rarity::Common),
        item("felt_boots", Rarity::Epic),
        item("longbow", Rarity::Legendary),
    ];
    let profile = after_winning(0, 0, &haul);
    let starter = Profile::new(shipped()).loadout().0.clone();
    assert_eq!(
        profile.loadout().0,
        [starter, vec![haul[1].clone()]].concat()
    );
    assert_eq!(profile.stash(), [haul[2].clone(), haul[0].clone()]);
}

#[test]
fn salves_found_on_a_floor_are_kept_only_by_a_win() {
    let config = &shipped().config;
    let (least, most) = (config.campaign.min_salves, config.player.potions_max);
    for (outcome, left, kept) in [(WIN, most, most), (death(), most, least), (WIN, 0, least)] {
        let mut profile = Profile::new(shipped());
        let mut ended = report(&start(&mut profile, floor("1-1")), outcome);
        ended.salves = left;
        profile.bank(shipped(), &ended);
        assert_eq!(start(&mut profile, floor("1-1")).salves, kept);
    }
}

#[test]
fn the_history_keeps_the_newest_hundred_raids() {
    let mut profile = Profile::new(shipped());
    let mut ended = report(&RaidSetup::default(), death());
    for seed in 0..120 {
        ended.seed = Seed(seed);
        profile.bank(shipped(), &ended);
    }
    let seeds: Vec<_> = profile.history().iter().map(|it| it.seed.0).collect();
    assert_eq!(seeds, Vec::from_iter((20..120).rev()));
}

#[test]
fn only_a_spikes_win_advances_the_session() {
    for (by_spikes, session) in [(true, 2), (false, 1)] {
        let brief =
            |it: &mut GameConfig| (it.defense.duration, it.defense.start_threat) = (2.0, 30.0);
        let assets = RaidBuilder::new().tune(brief).hardy().assets;
        let mut profile = Profile::new(&assets);
        let setup = profile
            .start_raid(&assets, FloorNumber::FIRST, None)
            .unwrap();
        let mut play = Play::begin(assets.clone().into(), setup);
        play.call_extraction();
        play.run(2.1)
            .press(|intent| intent.spikes = by_spikes)
            .until(is!(Ended { .. }));
        profile.bank(&assets, &play.raid().report().unwrap());
        let next = profile.start_raid(&assets, floor("1-2"), None).unwrap();
        assert_eq!(next.session, session);
    }
}

#[test]
fn a_floor_keeps_its_best_grade_and_its_mercy_from_any_of_its_raids() {
    use shadow_raiders::StealthGrade::{Ghost, Shade};
    let mut profile = Profile::new(shipped());
    let raids = [(Some(Shade), true), (Some(Ghost), false), (None, false)];
    let bests = raids.map(|(grade, is_merciful)| {
        let mut won = report(&start(&mut profile, floor("1-1")), WIN);
        (won.stealth.grade, won.stealth.is_merciful) = (grade, is_merciful);
        profile.bank(shipped(), &won);
        let best = profile.record_on(floor("1-1"));
        (best.grade, best.is_merciful)
    });
    assert_eq!(
        bests,
        [
            (Some(Shade), true),
            (Some(Ghost), true),
            (Some(Ghost), true)
        ]
    );
    assert_eq!(profile.record_on(floor("1-2")), Default::default());
}

#[test]
fn a_floor_keeps_its_quickest_win_and_every_goal_met_in_a_win() {
    let mut profile = Profile::new(shipped());
    for (outcome, seconds, goal) in [
        (WIN, 90.0, "ransack"),
        (death(), 5.0, "mercy"),
        (WIN, 120.0, "woodcutter"),
    ] {
        let mut ended = report(&start(&mut profile, floor("1-1")), outcome);
        ended.seconds = seconds;
        ended.goals = vec![shadow_raiders::GoalResult {
            id: goal.into(),
            met: true,
            gold: 0,
            blueprints: 0,
        }];
        profile.bank(shipped(), &ended);
    }
    let record = profile.record_on(floor("1-1"));
    assert_eq!(
        (record.seconds, record.goals),
        (Some(90), ["ransack".into(), "woodcutter".into()].into())
    );
}
