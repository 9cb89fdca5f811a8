//! Creatures keep apart, get through doors, and stop counting once they die.

use crate::testing::*;
use base::grid::Footprint;

fn pack(builder: RaidBuilder, size: usize, place: impl Fn(f32) -> [f32; 2]) -> RaidBuilder {
    (0..size).fold(builder.unarmed().hardy(), |builder, index| {
        builder
            .guard("goblin", place(index as f32), TOWARD)
            .with("pack = 1")
    })
}

/// The least distance between two creatures' centres. None may stand in a wall.
fn tightest(play: &Play) -> f32 {
    let places: Vec<_> = play.raid().enemies().map(|enemy| enemy.body.at).collect();
    let mut least = f32::INFINITY;
    for (index, &at) in places.iter().enumerate() {
        assert!(
            play.raid().grid().fits(at, Footprint::foe(12.0 * 0.8)),
            "{at} is in a wall"
        );
        least = places[..index]
            .iter()
            .fold(least, |least, other| least.min(other.distance(at)));
    }
    least
}

#[test]
fn a_pack_that_corners_the_raider_neither_merges_nor_is_pushed_into_rock() {
    let cornered = RaidBuilder::new()
        .walls(-1..=-1, -6..=6)
        .walls(-1..=6, -1..=-1);
    let mut play = pack(cornered, 12, |n| [120.0 + 30.0 * (n % 3.0), 10.0 * n]).play();
    play.watch(8.0, |play| {
        assert!(tightest(play) > 24.0 * 0.7, "{}", tightest(play))
    });
    assert!(play
        .raid()
        .enemies()
        .all(|enemy| enemy.body.at.distance(play.origin) < 130.0));
}

#[test]
fn creatures_on_one_spot_come_apart() {
    let play = pack(RaidBuilder::new(), 6, |_| [140.0, 0.0]).after(2.0);
    assert!(tightest(&play) > 24.0 * 0.7, "{}", tightest(&play));
}

#[test]
fn a_pack_gets_through_a_two_tile_door() {
    for seed in 0..3 {
        let walled = RaidBuilder::new()
            .seed(seed)
            .walls(3..=3, -15..=1)
            .walls(3..=3, 4..=15);
        let builder = pack(walled, 8, |n| [180.0 + 30.0 * (n % 2.0), -15.0 * n]);
        let builder = builder
            .rooted("hound")
            .guard("hound", [-100.0, 0.0], 0.0)
            .with("pack = 1");
        let mut play = builder.play();
        play.watch(6.0, |play| {
            assert!(tightest(play) > 24.0 * 0.7, "{}", tightest(play))
        });
        assert!(
            (0..8).all(|index| play.enemy_at(index).x < 100.0),
            "seed {seed}"
        );
    }
}

#[test]
fn a_dying_creature_plays_out_its_death_but_no_longer_blocks() {
    let mut play = RaidBuilder::new()
        .guard("goblin", [30.0, 0.0], AWAY)
        .after(0.15);
    assert_eq!(play.enemy(0).state(), EnemyState::Dead);
    assert_eq!(play.raid().host().drawn_cone(play.enemy(0)), None);
    about(play.steer([1.0, 0.0], 0.5).at().x, 55.0, 0.1);
    about(
        play.until_so(|play| play.raid().enemies().count() == 0),
        0.15 + 1.2,
        0.04,
    );
}

#[test]
fn a_creature_that_dies_while_charging_never_shoots_and_no_longer_hunts() {
    let builder =
        RaidBuilder::new().tune(|config| config.combat.first_shot_delay = [0.0, 0.0].into());
    let mut play = builder
        .guard("rocketeer", [100.0, 0.0], TOWARD)
        .with("hp = 1")
        .play();
    play.until(is!(Died));
    assert!(play.saw(is!(Charging)) && play.enemy(0).charge.is_none());
    assert!(!play.run(DT).raider().is_hunted && play.target().is_none());
    assert!(!play.run(2.0).saw(is!(Shot { .. }, foe(0))));
}

#[test]
fn a_corpse_absorbs_no_shot() {
    let builder = RaidBuilder::new()
        .guard("goblin", [40.0, 0.0], AWAY)
        .enemy("nest", [120.0, 0.0]);
    let mut play = builder.play();
    play.until(is!(Hit { .. }, foe(1)));
    assert_eq!(
        (play.enemy(0).state(), play.hits_on(foe(0)).len()),
        (EnemyState::Dead, 1)
    );
    assert_eq!(play.count(is!(Shot { .. })), 1);
}
