//! The rig itself: a script's error is a test's error.

use crate::fixtures::{floor, repository, shipped};
use crate::stage::*;
use shadow_raiders::input::{Cheat, Intent};
use shadow_raiders::lab::{Rig, RigError};
use shadow_raiders::profile::{RaidMode, RaidSetup};
use shadow_raiders::project::Project;
use shadow_raiders::raid::{Container, Director, RaidError};

#[test]
fn a_scripts_error_fails_the_tick_and_stops_the_raid() {
    let mut play = Stage::new().container("keg", [200.0, 0.0]).after(0.1);
    let id = play.raid().containers().next().unwrap().id;
    play.rig.script_mut::<Container>(id).unwrap().at = Vec2::NAN;
    let error = RigError::Script(RaidError::LostActor {
        script: "Container",
        id,
    });
    assert_eq!(play.rig.tick(Intent::default()), Err(error.clone()));
    assert_eq!(play.rig.run(1.0, Intent::default()), Err(error));
    assert_eq!(play.now(), 0.1);
}

#[test]
fn a_scene_without_a_prefab_says_which() {
    let stage = Stage::new();
    let setup = stage.setup("1-1");
    let result = Rig::with_scene(&project(), stage.assets.into(), setup, |scene| {
        Director::of_mut(scene).unwrap().prefabs.enemy = None;
    });
    assert_eq!(result.err(), Some(RaidError::BadPrefab("Enemy").into()));
}

#[test]
fn a_stick_that_is_not_a_number_steers_nowhere() {
    assert_eq!(Stage::new().play().steer(Vec2::NAN, 0.1).at(), Vec2::ZERO);
}

#[test]
fn cheats_work_in_practice_and_never_in_the_campaign() {
    for (mode, timber) in [(RaidMode::Practice, 60), (RaidMode::Campaign, 0)] {
        let mut play = Stage::new().raid("1-1", |setup| setup.mode = mode);
        play.press(|intent| intent.cheat = Some(Cheat::GrantTimber));
        assert_eq!(play.raider().timber, timber);
    }
}

#[test]
fn a_dropped_rig_frees_its_prefabs() {
    let mut prefab = None;
    let setup = RaidSetup::practice(shipped(), floor("1-1"), Some(Default::default()));
    let rig = Rig::with_scene(
        &Project::at(repository()),
        shipped().clone().into(),
        setup.unwrap(),
        |scene| prefab = Director::of(scene).unwrap().prefabs.raider.clone(),
    );
    let prefab = prefab.unwrap();
    assert!(prefab.use_count() > 1);
    drop(rig);
    assert_eq!(prefab.use_count(), 1);
}
