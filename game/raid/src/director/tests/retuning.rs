//! Assets that change under a running raid.

use crate::model::Phase;
use crate::testing::*;
use base::grid::Footprint;

/// Retunes, and runs the tick at the end of which the new assets apply.
fn retune(play: &mut Play, change: impl FnOnce(RaidBuilder) -> RaidBuilder) -> &mut Play {
    let assets = change(RaidBuilder::on((**play.raid().assets()).clone())).assets;
    play.rig.retune(assets.into());
    play.run(DT)
}

#[test]
fn a_config_key_takes_hold_at_once() {
    let mut play = RaidBuilder::new().play();
    retune(&mut play, |builder| {
        builder.tune(|config| config.movement.base_move = 200.0)
    });
    about(play.steer([1.0, 0.0], 1.0).at().x, 200.0, 0.01);
}

#[test]
fn a_def_takes_hold_on_the_living_who_keep_their_share_of_health() {
    let builder = RaidBuilder::new().unarmed().with("hp = 95");
    let mut play = builder
        .guard("goblin", [180.0, 0.0], TOWARD)
        .with("hp = 11")
        .after(0.5);
    assert!(!play.saw(is!(Spotted)));
    retune(&mut play, |builder| {
        let builder = builder.def("goblin", |def| (def.hp, def.vis_r) = (500.0, 190.0));
        builder.tune(|config| config.player.base_hp = 300.0)
    });
    assert!(play.run(DT).saw(is!(Spotted)));
    about(play.enemy(0).body.hp, 100.0, 0.01);
    about(play.raider().body.hp, 150.0, 0.01);
}

#[test]
fn a_creature_that_grows_is_moved_out_of_the_wall_beside_it() {
    let mut play = RaidBuilder::new()
        .walls(6..=6, 0..=0)
        .guard("goblin", [210.0, 0.0], AWAY)
        .play();
    retune(&mut play, |builder| {
        builder.def("goblin", |def| def.radius = 24.0)
    });
    assert!(play
        .raid()
        .grid()
        .fits(play.enemy(0).body.at, Footprint::foe(24.0 * 0.8)));
}

#[test]
fn a_new_pace_moves_the_corruption_on_from_where_it_stands() {
    let mut play = RaidBuilder::new().raid("1-1", |_| {});
    let front = |play: &Play| play.raid().corruption().front.unwrap();
    let (earlier, before) = (front(play.run(7.0)), front(play.run(1.0)));
    let after = front(retune(&mut play, |builder| {
        builder.tune(|config| config.corruption.travel_frac = 0.1)
    }));
    about(after, before, 1.0);
    about(after - front(play.run(1.0)), 5.0 * (earlier - before), 1.0);
}

#[test]
fn a_hold_out_keeps_the_duration_and_waves_that_it_was_called_with() {
    let mut play = RaidBuilder::new()
        .unarmed()
        .tune(|config| config.defense.duration = 2.0)
        .sandbox();
    let called = play.call_extraction();
    retune(&mut play, |builder| {
        builder.tune(|config| (config.defense.duration, config.defense.start_threat) = (60.0, 0.0))
    });
    about(
        play.until(is!(Phase {
            phase: Phase::Finale
        })),
        called + 2.0,
        0.001,
    );
    assert_eq!(play.raid().wave_mobs().count(), 63);
}

#[test]
fn a_standing_building_takes_its_new_stats() {
    let mut play = RaidBuilder::new().built(TOWER, 3).sandbox();
    retune(&mut play, |builder| {
        builder.tune(|config| config.defense.tower.hp = vec![50.0, 70.0])
    });
    assert_eq!(play.building(TOWER).body.hp, 70.0);
}

#[test]
fn the_same_assets_again_change_nothing() {
    let digest = |retunes: bool| {
        let mut play = RaidBuilder::new().raid("2-1", |_| {});
        play.run(6.0);
        if retunes {
            play.rig.retune(play.raid().assets().clone());
        }
        play.run(1.0).raid().digest()
    };
    assert_eq!(digest(true), digest(false));
}
