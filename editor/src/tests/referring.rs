//! Renaming, moving, deleting and copying an asset, and the effect on references to it.

use super::designer::*;
use assets::{AssetKind, Assets};
use shadow_raiders::{lab::Scenario, load_assets};
use std::path::Path;

fn assets() -> Assets {
    load_assets(Path::new("data")).unwrap()
}

#[test]
fn a_rename_rewrites_assets_and_scenarios_as_one_step_and_maps_keep_their_def() {
    Designer::new()
        .click("goblin.enemy")
        .then(|editor| {
            let users = words(editor, "used by");
            assert!(
                ["nest.enemy", "guard.rgs", "plant-and-draw.toml"]
                    .iter()
                    .all(|it| users.contains(it)),
                "{users}"
            );
        })
        .click("Rename")
        .type_in("Hob")
        .until("all is checked", |editor| {
            !state(editor).library.is_checking()
        })
        .then(|editor| {
            assert_eq!(state(editor).library.problems().count(), 0);
            assert_eq!(state(editor).document().unwrap().name, "hob");
            let scenario = Path::new("tests/scenarios/on-a-hand-made-map.toml");
            assert!(Scenario::load(scenario, assets().into()).is_ok());
        })
        .undo()
        .then(|_| assert_eq!(differences(), [""; 0]))
        .run();
}

#[test]
fn deleting_says_first_who_uses_it_and_moving_keeps_its_id() {
    Designer::new()
        .click("swarm.enemy")
        .click("Move")
        .click("data/waves")
        .then(|_| {
            assert_eq!(
                file("waves/swarm.enemy.meta"),
                shipped("enemies/swarm.enemy.meta")
            )
        })
        .click("Delete")
        .then(|editor| {
            assert!(words(editor, "question")
                .contains("It is used by drill.waves, mosswood.waves, standard.waves"));
            assert!(assets().enemies.contains_key(&"swarm".into()));
        })
        .click("Delete it")
        .then(|editor| assert!(words(editor, "problem in standard.waves").contains("`swarm`")))
        .undo()
        .undo()
        .then(|_| assert_eq!(differences(), [""; 0]))
        .run();
}

#[test]
fn a_folder_copied_outside_becomes_its_own_and_leaves_the_original_alone() {
    Designer::new()
        .then(|_| copy_tree("data/biomes/cinder".as_ref(), "data/biomes/a".as_ref()))
        .until("it is set apart", |_| {
            Path::new("data/biomes/a/cinder_copy.biome").exists()
        })
        .then(|_| {
            let assets = assets();
            assert_eq!(
                assets.biomes[&"cinder_copy".into()].floors[4].as_str(),
                "cinder_5_copy"
            );
            assert_eq!(
                assets.floors[&"cinder_5_copy".into()].shape,
                Some("cinder_5_copy".into())
            );
            assert_ne!(
                file("biomes/a/cinder_copy.biome.meta"),
                shipped("biomes/cinder/cinder.biome.meta")
            );
            assert!(differences()
                .iter()
                .all(|it| it.starts_with("data/biomes/a/")
                    || it.starts_with("data/locales/")
                    || it.ends_with("registry")));
            assert!(file("locales/es/assets.ftl").contains("asset-biome-cinder_copy = "));
            assert!(file("resources.registry").contains("data/biomes/cinder/cinder.biome"));
        })
        .run();
}

#[test]
fn a_new_biome_is_whole_and_its_own_previews_at_once_and_joins_by_one_button() {
    Designer::new()
        .click("New asset")
        .click("New biome")
        .type_in("Frost")
        .then(|editor| {
            assert_eq!(
                state(editor).preview.warren().unwrap().floor.to_string(),
                "4-1"
            );
            assert!(differences()
                .iter()
                .all(|it| it.starts_with("data/biomes/frost/") || it.ends_with("registry")));
        })
        .click("tick shape")
        .click("add floors")
        .click("Add to the campaign")
        .then(|_| {
            let assets = assets();
            let [before, first, second] =
                ["3-5", "4-1", "4-2"].map(|it| assets.rung(it.parse().unwrap()).unwrap());
            assert!((first.danger - before.danger - before.biome.danger_step).abs() < 0.01);
            for shape in [&first.biome.shape, &first.floor.shape, &second.floor.shape] {
                let file = assets.path_of(AssetKind::Shape, shape.as_ref().unwrap().as_str());
                assert!(file.unwrap().starts_with("data/biomes/frost"));
            }
        })
        .undo()
        .undo()
        .undo()
        .undo()
        .then(|_| assert_eq!(differences(), [""; 0]))
        .run();
}

#[test]
fn a_creature_gets_a_picture_of_its_own_and_a_place_on_one_floor_only() {
    Designer::new()
        .click("New asset")
        .click("New enemy")
        .type_in("Cave Troll")
        .click("sprite")
        .then(|editor| {
            let is_offered = |name| find(ui(editor), &format!("pick {name}")).is_some();
            assert_eq!(
                ["brute", "boots", "crypt_wall_top"].map(is_offered),
                [true, false, false]
            );
        })
        .click("Copy this sheet to repaint")
        .then(|editor| {
            assert_eq!(words(editor, "sprite"), "cave_troll");
            let size = |editor: &_| state(editor).art.sprite("cave_troll").unwrap().size;
            let before = size(editor);
            let slot = crate::inspector::Slot::root(state(editor).document().unwrap());
            let slot = crate::inspector::Slot {
                pointer: "/sprite".into(),
                ..slot
            };
            let state = &mut editor.plugins.get_mut::<crate::plugin::Workbench>().state;
            slot.import(
                state,
                &assets::Kind::Sprite,
                "data/art/ui/logo.png".as_ref(),
            );
            let still = state.art.sprite("cave_troll_2").unwrap().size;
            assert!(
                still.x == before.x && (still.x / still.y - 3.0).abs() < 0.1,
                "{still}"
            );
        })
        .click("Put on a floor")
        .type_in("1-3")
        .then(|editor| {
            let assets = assets();
            let has_it = |rung: &_| {
                assets
                    .roster(rung)
                    .iter()
                    .any(|it| it.enemy.as_str() == "cave_troll")
            };
            assert_eq!(
                Vec::from_iter(
                    assets
                        .ladder()
                        .filter(has_it)
                        .map(|it| it.number.to_string())
                ),
                ["1-3"]
            );
            let warren = state(editor).preview.warren().unwrap();
            let nests = warren
                .enemies
                .iter()
                .filter(|it| it.brood.is_some())
                .count();
            assert!(is_drawn(editor, &format!("{nests} nest")));
        })
        .undo()
        .undo()
        .undo()
        .undo()
        .then(|_| assert_eq!(differences(), [""; 0]))
        .run();
}

#[cfg(unix)]
#[test]
fn export_packs_the_game_with_the_projects_assets() {
    use super::previewing::{games_arguments, stand_in_for_the_game};
    Designer::new()
        .then(stand_in_for_the_game)
        .then(|_| {
            std::fs::create_dir_all("dist/shadow-raiders").unwrap();
            std::fs::write("dist/shadow-raiders/notes.txt", "mine").unwrap();
        })
        .click("File")
        .click("Export Project...")
        .until("the game has run", |_| games_arguments().is_some())
        .then(|_| {
            assert!(Path::new("dist/shadow-raiders/notes.txt").exists());
            assert_eq!(
                games_arguments().unwrap(),
                "pack dist/shadow-raiders --data data\n"
            )
        })
        .run();
}
