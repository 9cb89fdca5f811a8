//! Difficulties, assists, and the share of danger that goes into attack.

use crate::model::{Assists, Intent};
use crate::testing::*;
use assets::DifficultyDef;

fn on_normal(mut builder: RaidBuilder, change: impl FnOnce(&mut DifficultyDef)) -> RaidBuilder {
    change(std::sync::Arc::make_mut(
        builder
            .assets
            .difficulties
            .get_mut(&"normal".into())
            .unwrap(),
    ));
    builder
}

fn helped(less_damage: u8, slower_corruption: u8) -> Intent {
    Intent {
        assists: Assists {
            less_damage,
            slower_corruption,
        },
        ..Default::default()
    }
}

#[test]
fn a_difficulty_and_an_assist_each_scale_the_damage_taken_and_only_the_first_a_creatures_health() {
    let fight = RaidBuilder::new()
        .unarmed()
        .guard("goblin", [28.0, 0.0], TOWARD);
    let mut plain = fight.clone().play();
    let mut harder = on_normal(fight, |it| {
        (it.damage_taken, it.creature_health) = (3.0, 2.0)
    })
    .play();
    let whole = plain.run(0.5).hits_on(RAIDER)[0];
    assert_eq!(
        harder.hold(helped(50, 0), 0.5).hits_on(RAIDER),
        [1.5 * whole]
    );
    assert_eq!(
        harder.enemy(0).body.max_hp,
        2.0 * plain.enemy(0).body.max_hp
    );
}

#[test]
fn the_corruption_keeps_to_its_difficulty_and_slows_from_the_moment_that_an_assist_is_turned_on() {
    let builder = RaidBuilder::new().hardy();
    let front = |play: &mut Play| play.raid().corruption().front.unwrap();
    let plain = front(builder.clone().raid("1-1", |_| {}).run(9.0));
    let mut quick = on_normal(builder, |it| it.corruption_speed = 2.0).raid("1-1", |_| {});
    about(front(quick.run(3.0).hold(helped(0, 50), 3.0)), plain, 0.1);
}

#[test]
fn a_raid_keeps_the_difficulty_that_it_began_on_and_one_that_is_gone_plays_as_normal() {
    let health_on = |name: &str| {
        let play = RaidBuilder::new().raid("1-1", |setup| setup.difficulty = name.into());
        let health = play.resumed().enemy(0).body.max_hp;
        health
    };
    assert!(health_on("gentle") < health_on("normal") && health_on("normal") < health_on("harsh"));
    assert_eq!(health_on("retired"), health_on("normal"));
}

#[test]
fn attack_takes_only_its_share_of_the_danger() {
    let mut scale = rulebook().assets.config.enemy_scale.clone();
    let goblin = &rulebook().assets.enemies[&"goblin".into()];
    assert_eq!(scale.attack(goblin, 5.0), 5.0 * goblin.atk);
    scale.danger_attack_share = 0.25;
    assert_eq!(
        [1.0, 5.0].map(|danger| scale.attack(goblin, danger)),
        [goblin.atk, 2.0 * goblin.atk]
    );
}
