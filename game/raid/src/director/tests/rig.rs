//! The rig itself: a script's error is a test's error.

use crate::director::{Director, RaidError};
use crate::lab::{Rig, RigError};
use crate::model::{Cheat, Intent};
use crate::setup::{RaidMode, RaidSetup};
use crate::testing::*;
use crate::{project::Project, scripts::Container};
use fyrox::graph::SceneGraph;

#[test]
fn a_scripts_error_fails_the_tick_and_stops_the_raid() {
    let mut play = RaidBuilder::new().container("keg", [200.0, 0.0]).after(0.1);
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
fn an_actor_script_that_turns_up_in_a_running_raid_stops_it_by_its_nodes_name() {
    for is_under_director in [true, false] {
        let mut play = RaidBuilder::new().after(0.1);
        let (scene, mut stray) = (
            play.rig.scene_mut(),
            fyrox::scene::pivot::PivotBuilder::new(fyrox::scene::base::BaseBuilder::new())
                .build_node(),
        );
        stray.set_name("Lost");
        stray.add_script(Container::default());
        let stray = scene.graph.add_node(stray);
        let director = Director::node_in(scene).unwrap();
        if is_under_director {
            scene.graph.link_nodes(stray, director);
        }
        let error = RaidError::StrayActor {
            script: "Container",
            node: "Lost".into(),
        };
        assert_eq!(play.rig.run(0.1, Intent::default()), Err(error.into()));
    }
}

#[test]
fn a_scene_without_a_prefab_says_which() {
    let builder = RaidBuilder::new();
    let setup = builder.setup("1-1");
    let result = Rig::with_scene(&project(), builder.assets.into(), setup, |scene| {
        Director::of_mut(scene).unwrap().prefabs.enemy = None;
    });
    assert_eq!(result.err(), Some(RaidError::BadPrefab("Enemy").into()));
}

#[test]
fn a_stick_that_is_not_a_number_steers_nowhere() {
    assert_eq!(
        RaidBuilder::new().play().steer(Vec2::NAN, 0.1).at(),
        Vec2::ZERO
    );
}

#[test]
fn cheats_work_in_practice_and_never_in_the_campaign() {
    for (mode, timber) in [(RaidMode::Practice, 60), (RaidMode::Campaign, 0)] {
        let mut play = RaidBuilder::new().raid("1-1", |setup| setup.mode = mode);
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
