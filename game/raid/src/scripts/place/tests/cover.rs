//! Cover blocks movement, sight and shots, and stops blocking all three on the tick that it breaks.

use crate::testing::*;
use base::grid::Cell;

const PROP: [f32; 2] = [40.0, 0.0];

#[test]
fn cover_stops_feet_and_sight() {
    let field = RaidBuilder::new()
        .unarmed()
        .guard("goblin", [120.0, 0.0], TOWARD);
    assert!(field.clone().after(0.1).saw(is!(Spotted)));
    let mut play = field.prop("pillar", PROP).play();
    assert!(!play.steer(Vec2::X, 1.0).saw(is!(Spotted)));
    assert!((9.0..10.0).contains(&play.at().x), "{}", play.at());
}

#[test]
fn only_frail_cover_can_be_shot_down_and_that_is_no_kill() {
    for (def, falls) in [("barricade", true), ("pillar", false)] {
        let mut play = RaidBuilder::new().prop(def, [80.0, 0.0]).play();
        let at = play.origin + Vec2::X * 80.0;
        play.press(|it| it.tap = Some(at)).run(3.0);
        assert_eq!(
            (
                play.saw(is!(Broke)),
                play.raid().grid().is_wall(Cell::at(at))
            ),
            (falls, !falls)
        );
        assert_eq!((play.raider().tally.kills, play.target()), (0, None));
    }
}

#[test]
fn sight_cones_and_the_map_follow_on_the_tick_that_cover_breaks_and_stay_so_across_a_save() {
    let mut play = RaidBuilder::new()
        .guard("goblin", [140.0, 0.0], TOWARD)
        .prop("barricade", PROP)
        .play();
    let prop = play.origin + Vec2::from(PROP);
    let beyond = Cell::at(play.origin + Vec2::X * 80.0);
    let is_open = |play: &Play| {
        let (raid, at) = (play.raid().host(), play.raider().body.at);
        [
            raid.sees(beyond.centre()),
            raid.viewer().explored.has(beyond),
            raid.cone_of(play.enemy(0)).covers(raid.grid(), at),
        ]
    };
    assert_eq!(is_open(play.press(|it| it.tap = Some(prop))), [false; 3]);
    play.until(is!(Broke));
    assert_eq!(is_open(&play), [true; 3]);
    assert_eq!(
        play.resumed().run(1.0).raid().digest(),
        play.run(1.0).raid().digest()
    );
}

#[test]
fn a_heavy_that_hunts_walks_through_frail_cover_and_a_goblin_goes_round() {
    for (def, smashes) in [("warden", true), ("goblin", false)] {
        let field = RaidBuilder::new()
            .unarmed()
            .hardy()
            .guard(def, [160.0, 0.0], TOWARD);
        let mut play = [-40.0, 0.0, 40.0]
            .into_iter()
            .fold(field, |it, y| it.prop("barricade", [80.0, y]))
            .play();
        let at = play.origin;
        play.enemy_mut(0).hunt(RAIDER, at, 1.0);
        play.until(is!(Spotted));
        assert_eq!(play.saw(is!(Broke)), smashes, "{def}");
    }
}

#[test]
fn a_blast_breaks_cover_unless_a_wall_is_between() {
    let field = RaidBuilder::new()
        .walls(4..=4, 1..=1)
        .prop("barricade", [160.0, -80.0])
        .prop("barricade", [160.0, 80.0]);
    let mut play = field.hazard("powder_keg", [160.0, 0.0]).play();
    let keg = play.origin + Vec2::X * 160.0;
    play.press(|it| it.tap = Some(keg))
        .until(is!(Exploded { .. }));
    assert_eq!(
        Vec::from_iter(play.raid().props().map(|it| it.is_broken)),
        [true, false]
    );
}
