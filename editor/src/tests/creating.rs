//! New assets and copies.

use super::designer::*;
use assets::{AssetKind, Assets, EnemyDef, WaveStream};
use fyrox::core::futures::executor::block_on;
use fyrox::gui::message::KeyCode;
use shadow_raiders::load_assets;
use std::path::Path;
use strum::VariantArray;

fn assets() -> Assets {
    load_assets(Path::new("data")).unwrap()
}

#[test]
fn a_new_enemy_can_be_tuned_and_put_in_a_wave() {
    Designer::new()
        .click("New asset")
        .click("New enemy")
        .type_in("Bog Troll")
        .enter("hp", "300")
        .click("sprite")
        .type_in("brute")
        .click("tick ranged")
        .click("standard.waves")
        .click("add entries")
        .click("entries[4].enemy")
        .type_in("bog troll")
        .click("entries[4].stream")
        .click("pick mid")
        .then(|editor| {
            let assets = assets();
            let troll = &assets.enemies[&"bog_troll".into()];
            assert_eq!(
                (troll.name.as_str(), troll.hp, troll.sprite.as_str()),
                ("Bog Troll", 300.0, "brute")
            );
            assert!(troll.ranged.is_some());
            let entry = &assets.waves[&"standard".into()].entries[4];
            assert_eq!(
                (entry.enemy.as_str(), entry.stream),
                ("bog_troll", WaveStream::Mid)
            );
            assert!(file("waves/standard.waves").starts_with(&shipped("waves/standard.waves")));

            let resource = block_on(
                editor
                    .engine
                    .resource_manager
                    .request::<EnemyDef>("data/enemies/bog_troll.enemy"),
            );
            assert_eq!(
                *resource.unwrap().data_ref(),
                **troll,
                "the engine knows it too"
            );
            assert!(Path::new("data/enemies/bog_troll.enemy.meta").exists());
        })
        .run();
}

#[test]
fn every_template_and_a_duplicate_are_valid_and_a_taken_name_is_refused() {
    let mut designer = Designer::new();
    for noun in [
        "enemy",
        "wave set",
        "shape",
        "floor",
        "biome",
        "gear",
        "difficulty",
        "skill",
        "boon",
        "ability",
        "status",
        "tag",
    ] {
        designer = designer
            .click("New asset")
            .click(&format!("New {noun}"))
            .type_in("fresh");
    }
    designer
        .click("spider.enemy")
        .click("Duplicate")
        .type_in("Goblin")
        .then(|editor| {
            assert!(state(editor)
                .notice
                .text
                .contains("another enemy has the name `goblin`"));
            assert_eq!(
                file("enemies/goblin.enemy"),
                shipped("enemies/goblin.enemy")
            );
        })
        .shortcut(KeyCode::KeyA)
        .type_in("widow")
        .then(|editor| {
            assert_eq!(file("enemies/widow.enemy"), shipped("enemies/spider.enemy"));
            // What the Asset Browser's own "add" button does.
            let add = |path: &str| {
                let asset = editor
                    .engine
                    .resource_manager
                    .state()
                    .constructors_container
                    .try_create(&AssetKind::Gear.info().uuid);
                asset.unwrap().save(Path::new(path))
            };
            assert!(add("data/gear/cap.gear").is_ok());
            assert!(add("data/gear/longbow.gear").is_err());

            let assets = assets();
            let made = AssetKind::VARIANTS
                .iter()
                .filter(|&&kind| assets.path_of(kind, "fresh").is_some());
            assert_eq!(made.count(), 12);
            assert_eq!(assets.gear[&"cap".into()].name, "Cap");
        })
        .run();
}
