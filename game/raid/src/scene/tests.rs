//! Hand-made scenes and prefabs: what a designer sets reaches the raid, and a mistake is named.

mod rooms;

use super::layout::Layout;
use super::load::{check_scenes, load_scene};
use crate::lab::{Headless, Rig, RigError};
use crate::model::{Exit, Outcome};
use crate::scripts::{Container, Enemy, EnemyState, Pickup, Projectile};
use crate::testing::*;
use crate::{actor::scene_position, director::Director, setup::RaidSetup, world::Catalog};
use assets::{Assets, ContainerKind, EnemyDef, Rarity};
use base::grid::{Cell, Tile};
use base::{chance::Seed, FloorNumber};
use fyrox::asset::{untyped::ResourceKind, Resource};
use fyrox::core::algebra::{UnitQuaternion, Vector2, Vector3};
use fyrox::core::{visitor::Visitor, Uuid};
use fyrox::graph::{NodeMapping, SceneGraph};
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::{base::BaseBuilder, node::Node, pivot::PivotBuilder, Scene};
use fyrox::script::ScriptTrait;
use std::f32::consts::PI;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A shipped map or room, changed as a designer would and saved under another name.
struct Map {
    _folder: tempfile::TempDir,
    file: PathBuf,
}

fn assets() -> Arc<Assets> {
    RaidBuilder::new().unarmed().assets.into()
}

fn open(file: &Path) -> Headless {
    let load = |engine: &fyrox::engine::Engine| {
        load_scene(
            &project(),
            file,
            &engine.resource_manager,
            &engine.serialization_context,
        )
        .map_err(RigError::Scene)
    };
    Headless::new(load).unwrap()
}

fn node<'a>(scene: &'a mut Scene, name: &str) -> &'a mut Node {
    let (handle, _) = scene.graph.find_by_name_from_root(name).unwrap();
    &mut scene.graph[handle]
}

fn script<'a, S: ScriptTrait>(scene: &'a mut Scene, name: &str) -> &'a mut S {
    node(scene, name).try_get_script_mut().unwrap()
}

fn put(scene: &mut Scene, name: &str, x: i32, y: i32) {
    let at = scene_position(Cell::new(x, y).centre());
    node(scene, name).local_transform_mut().set_position(at);
}

impl Map {
    fn new(change: impl FnOnce(&mut Scene)) -> Self {
        Self::from("maps/first_steps.rgs", change)
    }

    fn from(original: &str, change: impl FnOnce(&mut Scene)) -> Self {
        let mut editor = open(&project().data.join(original));
        change(editor.scene_mut());
        let folder = tempfile::tempdir().unwrap();
        let (file, mut visitor) = (folder.path().join(original), Visitor::new());
        std::fs::create_dir(file.parent().unwrap()).unwrap();
        editor.scene_mut().save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_file(&file).unwrap();
        Self {
            _folder: folder,
            file,
        }
    }

    fn layout(&self) -> Layout {
        let catalog = Catalog::read(&project().layers()).unwrap();
        Layout::of(
            open(&self.file).scene(),
            FloorNumber::FIRST,
            &assets(),
            &catalog,
        )
    }

    fn setup(&self) -> RaidSetup {
        self.layout()
            .into_setup(&self.file, &assets(), Seed(1))
            .unwrap()
    }

    fn play(&self) -> Play {
        Play::of(
            Rig::in_scene(&project(), &self.file, assets(), self.setup()).unwrap(),
            Vec2::ZERO,
        )
    }
}

#[test]
fn painted_tiles_and_placed_prefabs_become_the_floor() {
    let warren = Map::new(|_| {}).setup().warren;
    let tiles = [(0, 0), (1, 1), (4, 3)].map(|(x, y)| warren.grid.tile(Cell::new(x, y)));
    assert_eq!(tiles, [Tile::Wall, Tile::Floor, Tile::Bush]);
    assert_eq!(warren.spawn, Cell::new(2, 10).centre());
    let containers: Vec<_> = warren
        .containers
        .iter()
        .map(|it| (it.kind, it.rarity))
        .collect();
    assert_eq!(
        containers,
        [
            (ContainerKind::Chest, Rarity::Rare),
            (ContainerKind::Keg, Rarity::Common)
        ]
    );
}

#[test]
fn an_instance_inherits_from_its_prefab_and_that_ones_parent_unless_it_says_otherwise() {
    let mut play = Map::new(|_| {}).play();
    let guard = play.run(2.0).enemy(0);
    assert_eq!(
        (guard.kind.as_str(), guard.state()),
        ("goblin", EnemyState::Posted)
    );
    about(guard.body.facing.abs(), PI, 1e-4);

    let restless = Map::new(|scene| {
        script::<Enemy>(scene, "Guard")
            .design
            .post
            .set_value_and_mark_modified(false);
    });
    assert_eq!(
        restless.play().run(0.1).enemy(0).state(),
        EnemyState::Patrol
    );
}

#[test]
fn a_guard_that_is_turned_round_by_its_field_or_its_node_no_longer_sees_the_raider() {
    let is_spotted = |turn: fn(&mut Scene)| {
        let map = Map::new(|scene| {
            put(scene, "Raider", 16, 10);
            turn(scene);
        });
        map.play().run(0.5).saw(is!(Spotted))
    };
    assert!(is_spotted(|_| {}));
    assert!(!is_spotted(|scene| {
        script::<Enemy>(scene, "Guard")
            .design
            .facing
            .set_value_and_mark_modified(0.0);
    }));
    assert!(!is_spotted(|scene| {
        let half_turn = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), PI);
        node(scene, "Guard")
            .local_transform_mut()
            .set_rotation(half_turn);
    }));
}

#[test]
fn a_patrol_walks_its_stops_in_order_and_comes_home() {
    let mut play = Map::new(|_| {}).play();
    for (x, y) in [(15, 3), (15, 4), (9, 4), (9, 3)] {
        play.until_so(|play| Cell::at(play.enemy_at(1)) == Cell::new(x, y));
    }
    assert_eq!(play.enemy(1).state(), EnemyState::Patrol);
}

#[test]
fn the_way_out_wins_the_raid_and_is_still_there_after_resuming() {
    let mut play = Map::new(|scene| put(scene, "Raider", 19, 2)).play();
    let mut resumed = play.run(0.2).resumed();
    assert_eq!(
        resumed.until(is!(Ended { .. })),
        play.until(is!(Ended { .. }))
    );
    assert_eq!(
        play.raid().report().unwrap().outcome,
        Outcome::Extracted(Exit::Portal)
    );
    assert!(!Map::new(|_| {}).play().run(10.0).saw(is!(Ended { .. })));
}

#[test]
fn a_node_that_is_turned_off_takes_no_part() {
    let map = Map::new(|scene| {
        node(scene, "Guard").set_enabled(false);
    });
    assert_eq!(map.play().run(0.1).raid().enemies().count(), 1);
}

#[test]
fn each_mistake_is_reported_by_its_nodes_name() {
    type Slip = fn(&mut Scene);
    let cases: [(Slip, &str, &str); 7] = [
        (|scene| put(scene, "Chest", 0, 0), "Chest", "in a wall"),
        (|scene| put(scene, "Raider", -40, 3), "Raider", "in a wall"),
        (
            |scene| {
                node(scene, "Raider").set_enabled(false);
            },
            "Ground",
            "no raider",
        ),
        (
            |scene| node(scene, "Keg").add_script(Pickup::default()),
            "Keg",
            "more than one",
        ),
        (
            |scene| {
                script::<Enemy>(scene, "Guard")
                    .design
                    .def
                    .set_value_and_mark_modified(None);
            },
            "Guard",
            "no Def",
        ),
        (
            |scene| {
                let gone = Resource::new_ok(
                    Uuid::from_u128(7),
                    ResourceKind::External,
                    EnemyDef::default(),
                );
                script::<Enemy>(scene, "Guard")
                    .design
                    .def
                    .set_value_and_mark_modified(Some(gone));
            },
            "Guard",
            "file is gone",
        ),
        (
            |scene| {
                script::<Enemy>(scene, "Patrol")
                    .design
                    .route
                    .push(Vector2::new(0.0, -2.0))
            },
            "Patrol",
            "stop 3",
        ),
    ];
    for (slip, name, words) in cases {
        let map = Map::new(slip);
        let refusal = map
            .layout()
            .into_setup(&map.file, &assets(), Seed(1))
            .unwrap_err();
        let [problem] = &refusal.0[..] else {
            panic!("{refusal}")
        };
        assert!(
            problem.file == map.file
                && problem.key.starts_with(name)
                && problem.message.contains(words),
            "{problem}"
        );
    }
}

#[test]
fn the_shipped_scenes_maps_and_prefabs_have_no_mistakes() {
    assert_eq!(check_scenes(&project(), shipped()), []);
}

#[test]
fn what_the_directors_prefab_sets_holds_for_all_that_it_spawns() {
    let builder = RaidBuilder::new();
    let setup = builder.setup("1-1");
    let rig = Rig::with_scene(&project(), builder.assets.into(), setup, |scene| {
        let prefab = Director::of(scene)
            .unwrap()
            .prefabs
            .container
            .clone()
            .unwrap();
        let mut heir = Scene::new();
        prefab.instantiate(&mut heir);
        script::<Container>(&mut heir, "Container")
            .design
            .kind
            .set_value_and_mark_modified(ContainerKind::Keg);
        let director = Director::node_in(scene).unwrap();
        let director: &mut Director = scene.graph[director].try_get_script_mut().unwrap();
        director.prefabs.container = Some(Resource::new_embedded(Model::new(
            NodeMapping::UseHandles,
            heir,
        )));
    });
    let rig = rig.unwrap();
    assert!(rig
        .raid()
        .warren()
        .containers
        .iter()
        .any(|it| it.kind != ContainerKind::Keg));
    assert!(rig
        .raid()
        .containers()
        .all(|it| it.kind == ContainerKind::Keg));
}

#[test]
fn a_stray_actor_under_the_director_of_a_generated_floor_changes_nothing() {
    let digest = |has_stray: bool| {
        let builder = RaidBuilder::new();
        let setup = builder.setup("1-1");
        let rig = Rig::with_scene(&project(), builder.assets.into(), setup, |scene| {
            if has_stray {
                let mut stray = PivotBuilder::new(BaseBuilder::new()).build_node();
                stray.add_script(Projectile::default());
                let stray = scene.graph.add_node(stray);
                let director = Director::node_in(scene).unwrap();
                scene.graph.link_nodes(stray, director);
            }
        });
        Play::of(rig.unwrap(), Vec2::ZERO)
            .steer(Vec2::X, 0.5)
            .raid()
            .digest()
    };
    assert_eq!(digest(true), digest(false));
}
