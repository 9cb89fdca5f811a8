//! A boss, made from attacks that exist.

use super::designer::*;
use super::previewing::{games_arguments, stand_in_for_the_game};
use shadow_raiders::load_assets;
use std::path::Path;

#[cfg(unix)]
#[test]
fn a_fourth_boss_is_made_from_lists_given_a_floor_and_fought() {
    Designer::new()
        .then(stand_in_for_the_game)
        .click("mossback.enemy")
        .click("Duplicate")
        .type_in("Bog King")
        .click("boss.phase[0].attacks[1]")
        .click("pick barrage")
        .click("Fight it")
        .until("the game has run", |_| games_arguments().is_some())
        .click("Give it a floor")
        .click("on 1-3")
        .then(|_| {
            assert!(games_arguments()
                .unwrap()
                .starts_with("play --sandbox --enemy bog_king --floor"));
            let assets = load_assets(Path::new("data")).unwrap();
            let boss = assets.floors[&"mosswood_3".into()].boss.as_ref().unwrap();
            let attacks = &assets.enemies[boss].boss.as_ref().unwrap().phase[0].attacks;
            assert_eq!(
                (boss.as_str(), attacks[1].as_str()),
                ("bog_king", "barrage")
            );
        })
        .run();
}
