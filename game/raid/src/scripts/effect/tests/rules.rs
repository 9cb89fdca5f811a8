//! When rules fire, and what their deeds reach.

use super::*;
use crate::model::NoiseKind;
use crate::testing::{about, foe, on_time, shipped, RaidBuilder, AWAY, TOWARD};
use base::grid::Vec2;

const NOVA: &str = "{ do = 'damage', power = 2, radius = 100 }";

fn once(then: &str) -> RaidBuilder {
    holding(&[&rule("timer", "{ is = 'cooldown', seconds = 600 }", then)]).unarmed()
}

#[test]
fn an_area_reaches_a_bodys_edge_unless_a_wall_is_between_and_is_credited_to_its_boon() {
    let field = once(NOVA).walls(0..=0, 1..=1);
    let play = field
        .dummy([111.0, 0.0])
        .dummy([-113.0, 0.0])
        .dummy([0.0, 80.0])
        .after(0.1);
    assert_eq!(
        [0, 1, 2].map(|it| play.hits_on(foe(it))),
        [vec![40.0], vec![], vec![]]
    );
    let hit = play.events.iter().find(|it| is!(Hit { .. })(it)).unwrap();
    assert_eq!(hit.source.as_ref().unwrap().id(), "boon0");
    assert_eq!(play.raider().tally.dealt["boon0"], 40.0);
}

#[test]
fn a_cooldown_spaces_firings_and_a_chance_thins_them() {
    let hits = |only_if| {
        holding(&[&rule("timer", only_if, NOVA)])
            .unarmed()
            .dummy([80.0, 0.0])
            .after(20.0)
            .hits_on(foe(0))
            .len()
    };
    assert_eq!(
        (hits(""), hits("{ is = 'cooldown', seconds = 2 }")),
        (80, 10)
    );
    assert!((10..=30).contains(&hits("{ is = 'chance', chance = 0.25 }")));
}

#[test]
fn each_condition_on_a_hit_holds_for_one_and_not_for_another() {
    let fires = |only_if: &str, def: &str, hp: u32| {
        let field = holding(&[&rule(
            "hit_dealt",
            only_if,
            "{ do = 'status', status = 'marked', seconds = 1 }",
        )]);
        let field = field
            .guard(def, [100.0, 0.0], AWAY)
            .with(&format!("hp = {hp}"));
        field.after(1.35).saw(is!(Afflicted { .. }))
    };
    let undead = "{ is = 'tag', tag = 'undead' }";
    let wounded = "{ is = 'health', of = 'target', share = [0, 0.5] }";
    assert!(fires(undead, "skeleton", 500) && !fires(undead, "goblin", 500));
    assert!(fires(wounded, "goblin", 40) && !fires(wounded, "goblin", 500));
    assert!(fires(
        "{ is = 'dealt_by', harm = 'shot' }, { is = 'crit' }, { is = 'unseen' }",
        "goblin",
        500
    ));
    for never in [
        "{ is = 'dealt_by', harm = 'fire' }",
        "{ is = 'seen' }",
        "{ is = 'status', status = 'slowed' }",
    ] {
        assert!(!fires(never, "goblin", 500), "{never}");
    }
}

#[test]
fn a_burn_keeps_its_beat_until_it_ends_and_a_mark_deepens_it() {
    let dose =
        |status| format!("{{ do = 'status', status = '{status}', seconds = 2.2, radius = 100 }}");
    let burns = |then: String| once(&then).dummy([80.0, 0.0]).after(4.0).hits_on(foe(0));
    assert_eq!(burns(dose("burning")), [8.0; 4]);
    assert_eq!(
        burns(format!("{}, {}", dose("marked"), dose("burning"))),
        [12.0; 4]
    );
}

#[test]
fn a_blinded_creature_sees_again_when_its_time_is_up() {
    let field = once("{ do = 'status', status = 'blinded', seconds = 2, radius = 300 }");
    let mut play = field.guard("goblin", [200.0, 0.0], TOWARD).after(0.1);
    about(play.put([100.0, 0.0]).until(is!(Spotted)), 2.0, 0.06);
}

#[test]
fn a_push_moves_a_body_its_distance_and_a_pull_stops_at_the_place() {
    let moved_to = |distance: i32| {
        let field = once(&format!(
            "{{ do = 'push', distance = {distance}, radius = 200 }}"
        ));
        field.dummy([120.0, 0.0]).after(1.0).enemy_at(0).x
    };
    about(moved_to(50), 170.0, 0.5);
    about(moved_to(-50), 70.0, 0.5);
    assert!((0.0..30.0).contains(&moved_to(-400)));
}

#[test]
fn a_launched_shot_hits_and_then_fires_its_own_files_landed_rule() {
    let launch = "{ do = 'launch', power = 1, count = 1, spread = 0, speed = 400, sprite = 'bomb', range = 300, size = 4 }";
    let boon = rule("dash", "", launch) + &rule("landed", "", "{ do = 'noise', radius = 50 }");
    let mut play = holding(&[&boon]).unarmed().dummy([220.0, 0.0]).play();
    play.dash([1.0, 0.0]).run(1.0);
    assert_eq!(play.hits_on(foe(0)), [20.0]);
    assert_eq!(
        play.count(is!(Noise {
            kind: NoiseKind::Lure,
            ..
        })),
        1
    );
}

#[test]
fn an_arrow_that_pierces_forks_and_chains_does_all_three() {
    let changes = [
        "change = [{ make = 'pierce', count = 1 }]",
        "change = [{ make = 'fork', count = 2, spread = 90, power = 0.5 }]",
        "change = [{ make = 'chain', count = 1, range = 80, power = 0.1 }]",
    ];
    let places = [[100.0, 0.0], [220.0, 0.0], [188.0, 100.0], [70.0, -62.0]];
    let mut play = places
        .into_iter()
        .fold(holding(&changes), RaidBuilder::dummy)
        .def("goblin", |it| it.radius = 12.0)
        .play();
    play.enemy_mut(3).body.at.x += 20.0;
    play.until(is!(Shot { .. }));
    play.steer([-1.0, 0.0], 1.0);
    assert_eq!(
        [0, 1, 2, 3].map(|it| play.hits_on(foe(it))),
        [[30.0], [30.0], [15.0], [3.0]]
    );
}

#[test]
fn the_ability_waits_for_its_cooldown_and_lands_within_its_range() {
    let mut play = RaidBuilder::new().play();
    let far = play.origin + Vec2::new(700.0, 0.0);
    for _ in 0..400 {
        play.press(|it| it.ability = Some(far));
    }
    on_time(play.gaps(is!(Used { .. }))[0], 6.0);
    let noise = play.events.iter().find(|it| is!(Noise { .. })(it)).unwrap();
    about((noise.at - play.origin).x, 260.0, 0.5);
}

#[test]
fn a_raid_full_of_effects_resumes_exactly() {
    let every = Vec::from_iter(shipped().boons.keys().map(|it| it.as_str()));
    let field = RaidBuilder::on(shipped().clone())
        .with(&format!("boons = {every:?}"))
        .hardy();
    let mut play = (0..6)
        .fold(field, |it, row| {
            it.guard("skeleton", [110.0, 30.0 * row as f32 - 75.0], TOWARD)
                .with("hp = 300")
        })
        .after(1.0);
    let target = play.origin + Vec2::X * 100.0;
    play.dash([-1.0, 0.0])
        .press(|it| it.ability = Some(target))
        .run(1.0);
    assert!(play.saw(is!(Afflicted { .. })) && play.raid().ground_effects().count() > 0);
    let mut resumed = play.resumed();
    assert_eq!(
        resumed.run(3.0).raid().digest(),
        play.run(3.0).raid().digest()
    );
}
