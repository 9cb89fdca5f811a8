//! Hazards hurt both sides, after a tell. Calm creatures keep off them, and chasers do not.

use crate::testing::*;
use assets::Origin;

#[test]
fn a_geyser_hurts_a_raider_in_its_reach_a_tell_after_each_warning_and_takes_the_credit() {
    let play = RaidBuilder::new()
        .hardy()
        .hazard("geyser", [40.0, 0.0])
        .after(8.0);
    let (warned, hit) = (play.times(is!(Primed)), play.times(is!(Hit { .. }, RAIDER)));
    on_time(hit[0] - warned[0], 1.0);
    about(hit[1] - hit[0], 3.5, 3.0 * DT);
    let event = play.events.iter().find(|it| is!(Hit { .. })(it)).unwrap();
    assert_eq!(event.source, Some(Origin::Hazard("geyser".into())));
    about(
        play.raider().tally.damage["Geyser"],
        22.0 * hit.len() as f32,
        0.1,
    );
    assert!(!RaidBuilder::new()
        .hazard("geyser", [50.0, 0.0])
        .after(8.0)
        .saw(is!(Hit { .. })));
}

#[test]
fn a_plate_goes_off_under_a_walker_but_not_under_a_dash() {
    let field = RaidBuilder::new().hazard("spike_plate", [40.0, 0.0]);
    assert_eq!(
        field.clone().play().steer(Vec2::X, 1.0).hits_on(RAIDER),
        [24.0]
    );
    assert!(!field
        .play()
        .dash(Vec2::X)
        .steer(Vec2::X, 1.0)
        .saw(is!(Primed)));
}

#[test]
fn a_calm_creature_walks_round_hazards_and_a_chaser_is_baited_onto_one() {
    let field = RaidBuilder::new().unarmed().hardy();
    let penned = field
        .clone()
        .enemy("goblin", [400.0, 0.0])
        .leash(8..=14, -3..=3);
    let calm = penned
        .hazard("spike_plate", [360.0, 40.0])
        .hazard("geyser", [480.0, 0.0])
        .after(90.0);
    assert!(!calm.saw(is!(Hit { .. })) && calm.enemy_at(0) != Vec2::X * 400.0);

    let corridor = field.walls(-1..=4, -1..=-1).walls(-1..=4, 1..=1);
    let baited = corridor
        .guard("goblin", [140.0, 0.0], TOWARD)
        .with("hp = 500")
        .hazard("spike_plate", [80.0, 0.0])
        .after(1.5);
    about(baited.hits_on(foe(0))[0], 50.0, 0.01);
    assert!(baited.enemy(0).has_eyes_on(RAIDER));
}

#[test]
fn a_tapped_keg_is_shot_and_sets_off_its_neighbours_one_tell_apart_without_giving_the_raider_away()
{
    let field = RaidBuilder::new()
        .tune(|it| it.noise.gunshot = 1.0)
        .guard("goblin", [330.0, 0.0], AWAY)
        .with("hp = 500");
    let mut play = [120.0, 200.0, 280.0]
        .into_iter()
        .fold(field, |it, x| it.hazard("powder_keg", [x, 0.0]))
        .after(1.0);
    assert!(!play.saw(is!(Shot { .. })));
    let keg = play.origin + Vec2::X * 120.0;
    play.press(|it| it.tap = Some(keg))
        .until(is!(Hit { .. }, foe(0)));
    let gaps = play.gaps(is!(Exploded { .. }));
    assert_eq!((gaps.len(), play.enemy(0).alert()), (2, 0.0));
    gaps.into_iter().for_each(|it| on_time(it, 0.5));
}

#[test]
fn the_bow_takes_a_keg_by_itself_only_if_that_catches_an_attacker_and_no_raider() {
    let blows_up = |facing: f32, kegs: &[[f32; 2]]| {
        let field = RaidBuilder::new()
            .rooted("goblin")
            .guard("goblin", [140.0, 0.0], facing)
            .with("hp = 5000");
        let field = kegs
            .iter()
            .fold(field, |it, &at| it.hazard("powder_keg", at));
        field
            .tune(|it| it.combat.engage_range = 1.0)
            .after(2.0)
            .saw(is!(Exploded { .. }))
    };
    assert!(blows_up(TOWARD, &[[140.0, 60.0]]));
    assert!(!blows_up(AWAY, &[[140.0, 60.0]]), "no attacker");
    assert!(!blows_up(TOWARD, &[[0.0, 150.0]]), "too far from it");
    assert!(
        !blows_up(TOWARD, &[[80.0, 0.0]]),
        "too near the raider, though in the line of fire"
    );
    assert!(
        !blows_up(TOWARD, &[[140.0, 60.0], [60.0, 60.0]]),
        "its neighbour is"
    );
}

#[test]
fn a_creatures_shot_sets_off_a_keg_in_its_way() {
    let play = RaidBuilder::new()
        .unarmed()
        .hardy()
        .rooted("skeleton")
        .guard("skeleton", [130.0, 0.0], TOWARD)
        .hazard("powder_keg", [100.0, 0.0])
        .after(6.0);
    assert!(play.saw(is!(Died, foe(0))) && !play.saw(is!(Hit { .. }, RAIDER)));
}

#[test]
fn words_that_mean_nothing_to_a_hazard_or_an_elite_are_problems() {
    let cases = [
        (
            "geyser.hazard",
            "rule",
            "[{ when = 'dash', then = [{ do = 'noise', radius = 9 }] }]",
            "rule[0].when",
        ),
        (
            "geyser.hazard",
            "rule",
            "[{ when = 'use', then = [{ do = 'refund', what = 'dash' }] }]",
            "rule[0].then[0]",
        ),
        ("powder_keg.hazard", "set_off_by", "'timer'", "set_off_by"),
        (
            "swift.affix",
            "change",
            "[{ make = 'pierce', count = 1 }]",
            "change[0]",
        ),
        ("corpse_light.curse", "change", "[]", "rule"),
        ("crypt_1.shape", "elite_rooms", "[9, 9]", "elite_rooms"),
    ];
    for (file, key, value, at_fault) in cases {
        let problems = Draft::new().set(file, key, value).problems();
        assert!(
            problems
                .iter()
                .any(|it| it.file.ends_with(file) && it.key == at_fault),
            "{value}: {problems:?}"
        );
    }
}
