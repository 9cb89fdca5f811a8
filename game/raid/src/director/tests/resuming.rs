//! Save & Exit in mid-action: nothing is revived, refilled or duplicated.

use crate::director::RaidError;
use crate::lab::{Rig, RigError};
use crate::model::{Exit, Item, Outcome, Phase};
use crate::testing::*;

fn ten_times(play: &Play) -> Play {
    (1..10).fold(play.resumed(), |play, _| play.resumed())
}

fn ground(play: &Play) -> Vec<Item> {
    play.raid().pickups().map(|it| it.item.clone()).collect()
}

#[test]
fn resuming_ten_times_revives_refills_and_doubles_nothing() {
    let mut play = RaidBuilder::new()
        .with("hp = 100")
        .guard("goblin", [40.0, 0.0], AWAY)
        .enemy("nest", [-150.0, 0.0])
        .with("brood = 'goblin'")
        .def("goblin", |def| def.vis_r = 0.0)
        .container("keg", [0.0, 30.0])
        .container("chest", [0.0, 300.0])
        .pickup("timber", [0.0, -10.0])
        .pickup("coin", [0.0, -300.0])
        .play();
    play.until(is!(Born));
    let resumed = ten_times(&play);
    let opened = resumed.raid().containers().map(|it| it.open_for.is_some());
    assert_eq!(Vec::from_iter(opened), [true, false]);
    assert!(resumed.raider().ammo < 8 && resumed.raider().timber == 1);

    assert_eq!(resumed.raid().digest(), play.raid().digest());
    let living = resumed.raid().enemies().filter(|it| it.body.is_alive());
    assert_eq!(living.count(), 1);
    assert!(resumed.nest().is_woken && resumed.nest().body.hp < 900.0);
    assert_eq!(
        (resumed.raider().body.hp, ground(&resumed)),
        (100.0, ground(&play))
    );
    assert_eq!(resumed.raider().explored, play.raider().explored);
}

#[test]
fn shots_fires_draws_chases_and_dice_carry_on_exactly_from_any_tick() {
    let fight = || {
        let builder = RaidBuilder::new()
            .hardy()
            .enemy("nest", [-200.0, 100.0])
            .with("brood = 'goblin'");
        let foes = ["bombardier", "emberball", "rocketeer", "spider", "hound"];
        let place = |builder: RaidBuilder, (row, def)| {
            builder.guard(def, [120.0, row as f32 * 35.0 - 70.0], TOWARD)
        };
        foes.into_iter().enumerate().fold(builder, place).play()
    };
    let (mut straight, mut stopped) = (fight(), fight());
    let (mut shots, mut hazards) = (0, 0);
    for _ in 0..40 {
        stopped = stopped.resumed();
        shots += stopped.raid().projectiles().count();
        hazards += stopped.raid().ground_effects().count();
        straight.events.clear();
        assert_eq!(
            stopped.run(11.0 * DT).events,
            straight.run(11.0 * DT).events
        );
        assert_eq!(stopped.raid().digest(), straight.raid().digest());
    }
    assert!(shots > 0 && hazards > 0);
}

#[test]
fn the_corruption_carries_on_from_where_it_stood() {
    let mut play = RaidBuilder::new().raid("1-1", |_| {});
    let mut resumed = ten_times(play.run(7.0));
    let front = |play: &mut Play| play.run(1.0).raid().corruption().front.unwrap();
    assert_eq!(
        (front(&mut resumed), resumed.now()),
        (front(&mut play), 8.0)
    );
}

#[test]
fn resuming_rolls_no_chest_again_and_keeps_loot_that_was_in_the_air() {
    let mut play = RaidBuilder::new()
        .container("chest", [30.0, 0.0])
        .with("rarity = 'epic'")
        .after(1.0);
    let mut resumed = play.resumed();
    play.until(is!(Opened { .. }));
    resumed.until(is!(Opened { .. }));
    assert_eq!(ground(&resumed), ground(&play));
    assert_eq!(ground(&play.resumed()), ground(&play));
}

#[test]
fn a_half_cracked_chest_takes_only_the_rest_of_its_time() {
    let play = RaidBuilder::new()
        .container("chest", [30.0, 0.0])
        .after(2.0);
    let mut resumed = play.resumed();
    assert!(!resumed.run(0.95).saw(is!(Opened { .. })));
    assert!(resumed.run(0.1).saw(is!(Opened { .. })));
}

#[test]
fn leaving_the_game_shakes_off_no_chase_and_undoes_no_death() {
    let builder = || {
        RaidBuilder::new()
            .unarmed()
            .with("hp = 5")
            .guard("goblin", [140.0, 0.0], TOWARD)
    };
    let mut chased = builder().after(0.1);
    chased.put([-300.0, 0.0]).run(0.1);
    assert_eq!(
        chased.resumed().run(0.1).enemy(0).state(),
        EnemyState::Search
    );

    let mut dying = builder().play();
    dying.until(is!(Died, RAIDER));
    let mut resumed = dying.resumed();
    resumed.until(is!(Ended { .. }));
    let killer = dying.enemy(0).def.name.clone();
    assert_eq!(
        resumed.raid().report().unwrap().outcome,
        Outcome::Died { killer }
    );
}

#[test]
fn a_hold_out_carries_on_with_its_clock_mobs_damage_and_the_rest_of_its_schedule() {
    let builder = RaidBuilder::new()
        .unarmed()
        .hardy()
        .built(BASE, 4)
        .built(LEFT_GATE, 3)
        .built(BARRACKS, 1);
    let mut play = builder
        .tune(|config| config.defense.barracks.unit_dmg = vec![0.0; 3])
        .sandbox();
    let called = play.call_extraction();
    let before = play.run(10.0).raid();
    assert!(before.buildings().any(|it| it.body.hp < it.body.max_hp));
    assert!(before.wave_mobs().count() > 0 && before.infantry().count() > 0);

    let mut resumed = ten_times(&play);
    assert_eq!(resumed.raid().digest(), play.raid().digest());
    about(
        resumed.until(is!(Phase {
            phase: Phase::Finale
        })),
        called + 30.0,
        0.001,
    );
    assert_eq!(resumed.raid().wave_mobs().count(), 44 + 18 + 1);
}

#[test]
fn resuming_hurries_no_muster() {
    let builder = RaidBuilder::new()
        .unarmed()
        .built(BARRACKS, 1)
        .def("brute", |def| def.hp = 5000.0);
    let mut play = builder.battle(&[("brute", [300.0, -200.0])]);
    let first = play.until(is!(Mustered));
    on_time(play.run(1.0).resumed().until(is!(Mustered)), first + 5.0);
}

#[test]
fn a_sweep_carries_on_and_ends_when_it_would_have() {
    let mut play = RaidBuilder::new()
        .unarmed()
        .battle(&[("brute", [-560.0, -30.0])]);
    let mut resumed = ten_times(play.press(|intent| intent.spikes = true).run(0.2));
    assert_eq!(
        resumed.until(is!(Ended { .. })),
        play.until(is!(Ended { .. }))
    );
    assert_eq!(resumed.raid().report(), play.raid().report());
    assert_eq!(
        resumed.raid().report().unwrap().outcome,
        Outcome::Extracted(Exit::Spikes)
    );
}

#[test]
fn what_was_built_and_spent_stays_so() {
    let mut play = RaidBuilder::new().sandbox();
    play.buy(BASE);
    let resumed = ten_times(&play);
    assert_eq!(
        (resumed.building(BASE).level, resumed.raider().timber),
        (1, 30)
    );
}

#[test]
fn a_snapshot_from_another_floor_is_refused() {
    let builder = RaidBuilder::new();
    let elsewhere = RaidBuilder::new().seed(2).raid("1-1", |_| {});
    let mut setup = elsewhere.raid().suspend();
    setup.warren = builder.setup("1-1").warren;
    let result = Rig::new(&project(), builder.assets.into(), setup);
    assert!(matches!(
        result,
        Err(RigError::Script(RaidError::InvalidSetup(_)))
    ));
}

#[test]
fn a_raid_resumes_without_a_creature_whose_def_has_been_removed() {
    let play = RaidBuilder::new()
        .guard("hound", [300.0, 0.0], AWAY)
        .guard("goblin", [-300.0, 0.0], 180.0)
        .play();
    let mut assets = RaidBuilder::new().assets;
    assets.enemies.remove(&"hound".into());
    let mut resumed = Play::begin(assets.into(), play.raid().suspend());
    assert_eq!(resumed.run(0.1).raid().enemies().count(), 1);
    assert_eq!(resumed.enemy(1).kind.as_str(), "goblin");
}
