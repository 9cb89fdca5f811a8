//! Spill, magnet and grab. An item is taken within 21 px of the raider's centre.

use crate::testing::*;
use base::grid::Footprint;

fn places(play: &Play) -> Vec<Vec2> {
    play.raid()
        .pickups()
        .map(|it| it.at - play.origin)
        .collect()
}

/// The moment that a chest under the raider spills twenty items.
fn spilled(builder: RaidBuilder) -> Play {
    let builder = builder.tune(|config| config.loot.chest_items = 20);
    let mut play = builder.container("chest", [0.0, 0.0]).play();
    play.until(is!(Opened { .. }));
    play
}

#[test]
fn loot_spills_in_a_ring_and_cannot_be_taken_in_the_air() {
    let mut play = spilled(RaidBuilder::new());
    assert!(play
        .run(0.2)
        .raid()
        .pickups()
        .all(|it| it.is_in_the_air() && it.height > 0.0));
    assert!(!play.run(0.2).raid().pickups().any(|it| it.is_in_the_air()));
    assert!(places(&play).len() >= 20 && !play.saw(is!(Took { .. })));
    assert!(places(&play)
        .iter()
        .all(|at| (64.0 * 0.6..=64.0 * 1.1).contains(&at.length())));
}

#[test]
fn loot_lands_on_the_floor_on_this_side_of_a_wall() {
    let mut play = spilled(
        RaidBuilder::new()
            .walls(1..=1, -3..=3)
            .tune(|config| config.loot.spill_radius = 120.0),
    );
    for at in places(play.run(0.4)) {
        assert!(
            at.x < 20.0
                && play
                    .raid()
                    .grid()
                    .fits(play.origin + at, Footprint::friend(10.0))
        );
    }
}

#[test]
fn the_magnet_waits_after_a_landing() {
    let mut play = spilled(RaidBuilder::new());
    let landed = places(play.run(0.4));
    on_time(
        play.until_so(|play| places(play) != landed),
        3.0 + 0.4 + 0.6,
    );
}

#[test]
fn the_magnet_pulls_what_is_near_and_in_sight() {
    let lying_at = |distance: f32| RaidBuilder::new().pickup("coin", [distance, 0.0]);
    about(
        places(&lying_at(55.0).after(0.05))[0].x,
        55.0 - 320.0 * 0.05,
        0.01,
    );
    assert!(lying_at(55.0).after(0.5).saw(is!(Took { .. })));
    assert_eq!(places(&lying_at(57.0).after(0.5)), [Vec2::X * 57.0]);

    let strong = || lying_at(80.0).tune(|config| config.loot.magnet_radius = 100.0);
    assert!(strong().after(0.5).saw(is!(Took { .. })));
    assert!(!strong()
        .walls(1..=1, 0..=0)
        .after(0.5)
        .saw(is!(Took { .. })));
}

#[test]
fn each_kind_goes_to_its_own_pocket() {
    let add = |builder: RaidBuilder, (kind, amount)| {
        builder
            .pickup(kind, [10.0, 0.0])
            .with(&format!("amount = {amount}"))
    };
    let kinds = [("timber", 4), ("coin", 30), ("blueprint", 2), ("salve", 1)];
    let play = kinds.into_iter().fold(RaidBuilder::new(), add).after(0.1);
    let raider = play.raider();
    assert_eq!(
        [
            raider.timber,
            raider.haul.gold,
            raider.haul.blueprints,
            raider.salves
        ],
        [4, 30, 2, 2]
    );
    assert_eq!(places(&play), []);
}

#[test]
fn a_salve_over_the_cap_is_never_dragged() {
    let play = RaidBuilder::new()
        .with("salves = 3")
        .pickup("salve", [40.0, 0.0])
        .after(1.0);
    assert_eq!(places(&play), [Vec2::X * 40.0]);
}

#[test]
fn a_salve_over_the_cap_is_refused_once_and_offered_again_after_stepping_off() {
    let builder = RaidBuilder::new().with("hp = 50\nsalves = 2");
    let mut play = builder
        .pickup("salve", [10.0, 0.0])
        .pickup("salve", [10.0, 0.0])
        .after(1.0);
    assert_eq!((play.raider().salves, play.count(is!(SalvesFull))), (3, 1));
    assert_eq!(
        play.press(|intent| intent.salve = true)
            .run(1.0)
            .raider()
            .salves,
        2
    );
    assert_eq!(play.put([-20.0, 0.0]).run(0.5).raider().salves, 3);
}

#[test]
fn a_kill_spills_its_drops() {
    let generous = RaidBuilder::new().tune(|config| config.loot.t1_material_chance = 1.0);
    let play = generous.guard("goblin", [40.0, 0.0], AWAY).after(DT);
    assert_eq!((places(&play).len(), play.raider().tally.kills), (1, 1));
}
