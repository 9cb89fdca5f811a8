//! A party: each raider has an intent, a kit and a haul of its own.

use crate::model::{Cause, Intent, Outcome, Phase, RaidEvent};
use crate::scripts::Raider;
use crate::setup::{GearItem, Kit, Loadout, Seat};
use crate::testing::*;
use assets::Rarity;

/// The builder's raid with a second raider, who has a longbow and no salves, at `at`.
pub(super) fn pair(builder: RaidBuilder, at: [f32; 2]) -> Play {
    let alone = builder.play();
    let (assets, mut setup) = (alone.raid().assets().clone(), alone.raid().setup().clone());
    let longbow = GearItem::new("longbow".into(), Rarity::Common);
    setup.allies.push(Kit::new(
        Loadout::starter(&assets).with(&longbow, &assets),
        0,
    ));
    let mut play = Play::begin(assets, setup);
    play.origin = alone.origin;
    ally_mut(&mut play).body.at = alone.origin + Vec2::from(at);
    play
}

pub(super) fn ally(play: &Play) -> &Raider {
    play.raid().seen_by(Seat::Second).unwrap().viewer()
}

pub(super) fn ally_mut(play: &mut Play) -> &mut Raider {
    let id = ally(play).body.id;
    play.rig.script_mut(id).unwrap()
}

#[test]
fn each_raider_has_its_own_intent_kit_and_haul() {
    let mut play = pair(
        RaidBuilder::new()
            .pickup("coin", [400.0, 0.0])
            .with("amount = 7"),
        [300.0, 0.0],
    );
    play.rig
        .set_intent_of(Seat::Second, Intent::steering(Vec2::X));
    play.steer(-Vec2::X, 1.0);
    assert!(play.at().x < -100.0 && ally(&play).body.at.x > play.origin.x + 400.0);
    assert!(ally(&play).weapon.range > play.raider().weapon.range);
    assert!(ally(&play).salves == 0 && play.raider().salves > 0);
    let gold = |seat| play.raid().seen_by(seat).unwrap().abandon().haul.gold;
    assert_eq!((gold(Seat::Host), gold(Seat::Second)), (0, 7));
    assert!(play.raid().seen_by(Seat::Third).is_none());
}

#[test]
fn a_creature_hunts_the_raider_that_it_saw_and_the_other_stays_at_peace() {
    let mut play = pair(
        RaidBuilder::new()
            .unarmed()
            .guard("goblin", [500.0, 0.0], TOWARD),
        [400.0, 0.0],
    );
    let second = ally(&play).body.id;
    play.until(is!(Hit { .. }, second));
    assert!(ally(&play).is_hunted && !play.raider().is_hunted);
    assert!(play.hits_on(RAIDER).is_empty());
}

#[test]
fn with_no_bleed_time_the_raid_is_lost_only_with_its_last_raider() {
    let builder = RaidBuilder::new()
        .tune(|it| it.party.bleed_time = 0.0)
        .unarmed()
        .with("hp = 1")
        .guard("goblin", [100.0, 0.0], TOWARD);
    let mut play = pair(builder, [-700.0, 0.0]);
    play.raider_mut().body.hp = 1.0;
    play.until(is!(Died, RAIDER));
    assert_eq!(play.run(3.0).raid().report(), None);

    let beside_the_guard = play.enemy(0).body.at + Vec2::X * 40.0;
    let second = ally_mut(&mut play);
    (second.body.at, second.body.hp, second.weapon.range) = (beside_the_guard, 1.0, 0.0);
    play.until(is!(Ended { .. }));
    let report = play.raid().seen_by(Seat::Second).unwrap().report().unwrap();
    assert!(matches!(report.outcome, Outcome::Died { .. }));
}

#[test]
fn the_pad_waits_for_the_whole_party() {
    let mut play = RaidBuilder::new().raid("1-1", |setup| {
        *setup = setup.clone().into_sandbox();
        setup.allies.push(Kit::new(setup.loadout.clone(), 0));
    });
    let pad = play.origin;
    ally_mut(&mut play).body.at = pad + Vec2::X * 200.0;
    let is_holding_out = |play: &Play| matches!(play.raid().phase(), Phase::HoldOut { .. });
    assert!(!is_holding_out(play.put(Vec2::ZERO).run(10.0)));
    ally_mut(&mut play).body.at = pad;
    assert!(is_holding_out(play.run(10.0)));
}

#[test]
fn a_party_resumes_exactly() {
    let mut play = pair(
        RaidBuilder::new().guard("goblin", [500.0, 0.0], TOWARD),
        [400.0, 0.0],
    );
    let mut resumed = play.run(1.0).resumed();
    assert_eq!(
        resumed.run(3.0).raid().digest(),
        play.run(3.0).raid().digest()
    );
    let second = ally(&play).body.id;
    let is_the_allys_arrow = |it: &RaidEvent| {
        matches!(it.what, EventKind::Hit { by, .. } if by == second)
            && it.cause == Some(Cause::Shot)
    };
    assert!(play.saw(is_the_allys_arrow));
}
