//! How a hit's impact pushes and staggers a creature.

use super::*;
use crate::testing::{about, foe, RaidBuilder, RAIDER, TOWARD};
use assets::Poise;

fn struck(only_if: &str, impact: u32) -> RaidBuilder {
    let blow = format!("{{ do = 'damage', power = 0, radius = 600, impact = {impact} }}");
    with_poise(holding(&[&rule("timer", only_if, &blow)]))
        .unarmed()
        .hardy()
}

fn with_poise(field: RaidBuilder) -> RaidBuilder {
    let rules = Poise {
        usual: 20.0,
        nudge: 6.0,
        throw: 44.0,
        stagger: 0.6,
        respite: Some(2.0),
        ..Default::default()
    };
    field
        .tune(|it| it.poise = rules)
        .def("goblin", |it| it.poise = None)
}

const ONCE: &str = "{ is = 'cooldown', seconds = 600 }";

#[test]
fn below_its_poise_a_creature_is_nudged_and_at_it_thrown_and_staggered() {
    for (impact, distance, staggers) in [(10, 3.0, 0), (19, 5.7, 0), (20, 44.0, 1)] {
        let play = struck(ONCE, impact).dummy([100.0, 0.0]).after(0.5);
        about(play.enemy_at(0).x - 100.0, distance, 0.1);
        assert_eq!(play.count(is!(Staggered)), staggers);
    }
}

#[test]
fn a_rain_of_blows_staggers_only_after_each_respite() {
    let gaps = struck("", 100)
        .dummy([100.0, 0.0])
        .after(9.0)
        .gaps(is!(Staggered));
    assert!(
        gaps.len() == 3 && gaps.iter().all(|it| (2.6..2.9).contains(it)),
        "{gaps:?}"
    );
}

#[test]
fn a_stagger_cancels_a_charge() {
    let is_loosed = |impact: u32| {
        let blow = format!("{{ do = 'damage', power = 0, radius = 600, impact = {impact} }}");
        let field = with_poise(holding(&[&rule("dash", "", &blow)]))
            .unarmed()
            .hardy();
        let mut play = field
            .def("skeleton", |it| it.poise = Some(30.0))
            .guard("skeleton", [110.0, 0.0], TOWARD)
            .play();
        play.until(is!(Charging));
        play.dash([0.0, 1.0]).run(1.0).saw(is!(Shot { .. }, foe(0)))
    };
    assert!(is_loosed(29) && !is_loosed(30));
}

#[test]
fn a_stun_that_is_renewed_without_end_still_lets_go() {
    let stun = rule(
        "timer",
        "",
        "{ do = 'status', status = 'stunned', seconds = 1, radius = 300 }",
    );
    let field = with_poise(holding(&[&stun])).unarmed().hardy();
    assert!(field
        .guard("goblin", [28.0, 0.0], TOWARD)
        .after(3.0)
        .times(is!(Hit { .. }, RAIDER))
        .iter()
        .any(|it| *it > 1.0));
}

#[test]
fn with_pull_a_throw_comes_toward_the_raider() {
    let blow = rule(
        "timer",
        ONCE,
        "{ do = 'damage', power = 0, radius = 600, impact = 20 }",
    );
    let field = with_poise(holding(&[&blow, "change = [{ make = 'pull' }]"])).unarmed();
    about(
        field.dummy([100.0, 0.0]).after(0.5).enemy_at(0).x,
        56.0,
        0.1,
    );
}
