//! Buying, the order of its checks, and what lasts from raid to raid.

use crate::model::{Phase, Refusal};
use crate::setup::SlotId;
use crate::testing::*;
use assets::BuildingKind;

fn holding(timber: u32, builder: RaidBuilder) -> Play {
    let mut play = builder.sandbox();
    play.raider_mut().timber = timber;
    play
}

fn refused(why: Refusal) -> [EventKind; 1] {
    [EventKind::Refused { why }]
}

/// The raid in another phase, with these buildings fallen.
fn in_phase(play: &Play, phase: Phase, fallen: &[u32]) -> Play {
    play.resumed_with(|raid| {
        raid.set_phase(phase);
        fallen.iter().for_each(|&slot| raid.destroy_building(slot));
    })
}

const FIGHT: Phase = Phase::HoldOut {
    ticks: 0,
    duration: 30.0,
};

#[test]
fn each_level_of_each_building_has_its_cost_and_health() {
    let ladders: [(u32, &[(u32, f32)]); 4] = [
        (
            BASE,
            &[
                (30, 500.0),
                (40, 800.0),
                (50, 1150.0),
                (55, 1550.0),
                (60, 2000.0),
            ],
        ),
        (TOWER, &[(25, 180.0), (35, 270.0), (50, 380.0)]),
        (LEFT_GATE, &[(20, 420.0), (30, 780.0), (45, 1250.0)]),
        (BARRACKS, &[(40, 240.0), (55, 360.0), (75, 500.0)]),
    ];
    let mut play = holding(1000, RaidBuilder::new());
    for (slot, levels) in ladders {
        for (level, &(cost, hp)) in (1..).zip(levels) {
            let (before, kind) = (play.raider().timber, play.building(slot).kind);
            assert_eq!(
                play.buy(slot)[0],
                EventKind::Built {
                    slot: SlotId(slot),
                    kind,
                    level
                }
            );
            assert_eq!(
                (before - play.raider().timber, play.building(slot).body.hp),
                (cost, hp)
            );
            assert_eq!(play.raid().fort().level(SlotId(slot)), level);
        }
        assert_eq!(play.buy(slot), refused(Refusal::HighestLevel));
    }
}

#[test]
fn each_level_of_the_base_unlocks_its_slots() {
    let mut play = holding(10_000, RaidBuilder::new());
    let ladder: [&[u32]; 4] = [
        &[13, 14, 15, 16],
        &[3, 9, 10],
        &[1, 2, 4, 5, 11, 12],
        &[6, 7, 8],
    ];
    for (level, slots) in (1..).zip(ladder) {
        for &slot in slots {
            assert_eq!(play.buy(slot), refused(Refusal::Locked(level)));
        }
        let unlocked = slots.iter().copied().map(SlotId).collect();
        assert_eq!(play.buy(BASE)[1], EventKind::Unlocked { slots: unlocked });
        for &slot in slots {
            assert!(matches!(play.buy(slot)[..], [EventKind::Built { .. }]));
        }
    }
    assert_eq!(play.buy(BASE).len(), 1);
}

#[test]
fn the_build_key_reaches_only_a_slot_that_is_near() {
    for (distance, builds) in [(45.0, true), (47.0, false)] {
        let mut play = RaidBuilder::new().sandbox();
        let at = play.building(BASE).body.at - play.origin + Vec2::X * distance;
        play.put(at).press(|intent| intent.build = true);
        assert_eq!(play.saw(is!(Built { .. })), builds);
    }
}

#[test]
fn a_refusal_costs_nothing_and_names_the_phase_then_the_base_then_the_level_then_the_timber() {
    let topped = || holding(0, RaidBuilder::new().built(TOWER, 3));
    assert_eq!(
        in_phase(&topped(), FIGHT, &[]).buy(TOWER),
        refused(Refusal::ExtractionCalled)
    );
    assert_eq!(topped().buy(TOWER), refused(Refusal::Locked(1)));
    let unlocked = || RaidBuilder::new().built(BASE, 1);
    assert_eq!(
        holding(0, unlocked().built(TOWER, 3)).buy(TOWER),
        refused(Refusal::HighestLevel)
    );

    let mut short = holding(24, unlocked());
    assert_eq!(short.buy(TOWER), refused(Refusal::Timber(1)));
    assert_eq!(
        (short.raider().timber, short.building(TOWER).level),
        (24, 0)
    );
    assert!(matches!(
        holding(25, unlocked()).buy(TOWER)[..],
        [EventKind::Built { .. }]
    ));
}

#[test]
fn building_locks_once_the_pad_starts_to_fill() {
    for (fill, builds) in [(0.019, true), (0.021, false)] {
        let mut play = in_phase(&RaidBuilder::new().sandbox(), Phase::Idle { fill }, &[]);
        play.buy(BASE);
        assert_eq!(play.building(BASE).is_standing(), builds);
    }
}

#[test]
fn only_a_level_that_costs_more_than_a_floor_holds_takes_part_payment_which_is_kept() {
    let fort = |level| RaidBuilder::new().built(BASE, 2).built(BARRACKS, level);
    assert_eq!(
        holding(50, fort(1)).buy(BARRACKS),
        refused(Refusal::Timber(5))
    );

    let (mut play, slot) = (holding(60, fort(2)), SlotId(BARRACKS));
    assert_eq!(
        play.buy(BARRACKS),
        [EventKind::PartPaid {
            slot,
            paid: 60,
            cost: 75
        }]
    );
    assert_eq!(play.buy(BARRACKS), refused(Refusal::Timber(15)));

    let kept = play.raid().abandon().fort;
    let mut next = RaidBuilder::new().raid("1-2", |setup| setup.fort = kept);
    next.raider_mut().timber = 20;
    next.buy(BARRACKS);
    let fort = next.raid().fort();
    assert_eq!(
        (fort.level(slot), fort.paid(slot), next.raider().timber),
        (3, 0, 5)
    );
}

#[test]
fn a_fallen_building_is_restored_in_the_fight_at_a_share_of_its_cost_rounded_up() {
    for (slot, level, cost) in [
        (TOWER, 1, 15),
        (TOWER, 2, 21),
        (LEFT_GATE, 3, 27),
        (BASE, 4, 33),
    ] {
        let builder = RaidBuilder::new().built(BASE, 4).built(slot, level);
        let mut play = in_phase(&holding(60, builder), FIGHT, &[slot]);
        let fort = play.raid().fort();
        assert!(matches!(play.buy(slot)[..], [EventKind::Restored { .. }]));
        assert_eq!(
            (play.raider().timber, play.building(slot).body.health()),
            (60 - cost, 1.0)
        );
        assert_eq!(play.raid().fort(), fort);
        assert_eq!(play.buy(slot), refused(Refusal::ExtractionCalled));
    }
    let uneven = RaidBuilder::new()
        .built(BASE, 1)
        .tune(|config| config.defense.restore_cost_mult = 0.61);
    let play = in_phase(&uneven.sandbox(), FIGHT, &[BASE]);
    assert_eq!(play.raid().host().offer(SlotId(BASE)).unwrap().cost, 19);
}

#[test]
fn a_fallen_base_locks_the_ladder_until_it_is_restored() {
    let builder = RaidBuilder::new().built(BASE, 1).built(TOWER, 1);
    let mut play = in_phase(&builder.sandbox(), FIGHT, &[BASE, TOWER]);
    assert_eq!(play.buy(TOWER), refused(Refusal::Locked(1)));
    play.buy(BASE);
    assert!(matches!(play.buy(TOWER)[..], [EventKind::Restored { .. }]));
}

#[test]
fn levels_stand_again_whole_and_free_on_the_next_raid() {
    let builder = RaidBuilder::new().built(BASE, 2).built(TOWER, 3);
    let kept = in_phase(&builder.sandbox(), FIGHT, &[TOWER])
        .raid()
        .abandon()
        .fort;
    let next = RaidBuilder::new().raid("2-1", |setup| setup.fort = kept);
    assert_eq!(
        [next.building(BASE).body.hp, next.building(TOWER).body.hp],
        [800.0, 380.0]
    );
    assert_eq!(next.raider().timber, 0);
}

#[test]
fn a_raider_on_a_slot_when_it_is_built_can_always_move() {
    for slot in 0..17 {
        let others = (1..17).filter(|&other| other != slot);
        let builder = others.fold(RaidBuilder::new(), |builder, other| builder.built(other, 1));
        let mut play = if slot == BASE {
            builder
        } else {
            builder.built(BASE, 4)
        }
        .sandbox();
        let body = play.building(slot).body;
        play.raider_mut().body.at = body.at;
        assert!(
            play.press(|intent| intent.build = true)
                .saw(is!(Built { .. })),
            "{slot}"
        );

        let freed = play.run(DT).at();
        if play.building(slot).kind != BuildingKind::Gate {
            assert!(
                play.raider().body.at.distance(body.at) >= body.radius + 13.0,
                "{slot}"
            );
        }
        assert!(
            play.steer(-freed.normalize(), 0.3).at().distance(freed) > 30.0,
            "{slot}"
        );
    }
}
