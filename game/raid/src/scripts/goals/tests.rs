//! Goals: what counts, when they are decided, and what they pay.

use crate::testing::*;

/// A field with one goal, `own`, which pays 10 gold. `keys` is TOML, and each of `needs` the inside of a table.
fn field_with(keys: &str, needs: &[&str]) -> RaidBuilder {
    let needs = Vec::from_iter(needs.iter().map(|it| format!("{{ {it} }}"))).join(", ");
    let goal = format!("name = 'Own'\ngold = 10\nneed = [{needs}]\n{keys}");
    RaidBuilder::on(rulebook().draft.clone().add("own.goal", &goal).validated()).goals(&["own"])
}

fn is_met(play: &Play) -> bool {
    play.raid().abandon().goals[0].met
}

const TWO_DASHES: &str = "is = 'at_least', count = 2, event = 'dash'";

#[test]
fn a_goal_is_met_when_its_count_is_reached_and_pays_each_raider_once() {
    let mut play = field_with("", &[TWO_DASHES]).ally([0.0, 100.0]).play();
    assert!(!is_met(play.dash([1.0, 0.0]).run(3.0)));
    let mut play = play.resumed();
    assert!(is_met(play.dash([1.0, 0.0]).run(3.0)));
    play.dash([1.0, 0.0]).run(1.0);
    assert_eq!(
        Vec::from_iter(play.raid().raiders().map(|it| it.haul.gold)),
        [10, 10]
    );
}

#[test]
fn a_goal_with_a_clock_is_missed_when_the_time_is_up() {
    let after = |wait: f32| {
        let mut play = field_with("seconds = 4", &[TWO_DASHES]).play();
        play.dash([1.0, 0.0]).run(wait).dash([1.0, 0.0]).run(1.0);
        (is_met(&play), play.count(is!(GoalMissed { .. })))
    };
    assert_eq!((after(3.9), after(4.1)), ((true, 0), (false, 1)));
}

#[test]
fn a_limit_is_missed_at_once_and_met_only_when_the_hold_out_begins() {
    let after = |dashes: u32| {
        let field = field_with(
            "",
            &[
                "is = 'at_most', count = 1, event = 'dash'",
                "is = 'at_least', count = 1, event = 'chamber_reached'",
            ],
        );
        let mut play = field
            .hardy()
            .raid("1-1", |it| it.warren.goals = vec!["own".into()]);
        for _ in 0..dashes {
            play.dash([1.0, 0.0]).run(2.0);
        }
        let was_missed = play.saw(is!(GoalMissed { .. }));
        assert!(!is_met(&play));
        play.call_extraction();
        play.run(0.1).dash([1.0, 0.0]).run(0.1);
        (was_missed, is_met(&play))
    };
    assert_eq!((after(1), after(2)), ((false, true), (true, false)));
}

#[test]
fn only_a_raiders_kill_of_the_named_kind_counts() {
    let is_missed = |victim: &str, is_stabbed: bool| {
        let field = field_with("", &["is = 'never', event = 'kill', enemy = 'goblin'"]);
        let mut play = field
            .guard(victim, [if is_stabbed { 40.0 } else { 400.0 }, 0.0], AWAY)
            .with("hp = 1")
            .after(1.0);
        play.strike_down(foe(0)).run(0.1);
        assert_eq!(play.count(is!(Died)), 1);
        play.saw(is!(GoalMissed { .. }))
    };
    assert!(is_missed("goblin", true));
    assert!(!is_missed("hound", true) && !is_missed("goblin", false));
}

#[test]
fn each_kind_of_event_is_counted() {
    type Setup = fn(RaidBuilder) -> RaidBuilder;
    let cases: [(&str, u32, Setup); 14] = [
        ("chest_opened", 1, |it| {
            it.container("chest", [30.0, 0.0])
                .container("keg", [-30.0, 0.0])
        }),
        ("container_opened", 2, |it| {
            it.container("chest", [30.0, 0.0])
                .container("keg", [-30.0, 0.0])
        }),
        ("gold_taken", 7, |it| {
            it.pickup("coin", [10.0, 0.0]).with("amount = 7")
        }),
        ("timber_taken", 5, |it| {
            it.pickup("timber", [10.0, 0.0]).with("amount = 5")
        }),
        ("backstab", 1, |it| {
            it.guard("goblin", [40.0, 0.0], AWAY).with("hp = 1")
        }),
        ("shot", 1, |it| {
            it.guard("goblin", [100.0, 0.0], AWAY)
                .with("hp = 1")
                .bow(|it| it.fire_cd = 9.0)
        }),
        ("nest_destroyed", 1, |it| it.target_nest().with("hp = 1")),
        ("spotted", 1, |it| {
            it.unarmed().hardy().guard("goblin", [90.0, 0.0], TOWARD)
        }),
        ("hit_taken", 1, |it| {
            it.unarmed()
                .guard("goblin", [40.0, 0.0], TOWARD)
                .def("goblin", |it| it.melee_cd = 60.0)
        }),
        ("theft", 1, |it| {
            it.guard("magpie", [400.0, 0.0], AWAY)
                .pickup("coin", [440.0, 0.0])
        }),
        ("alarm", 1, |it| it.zone("ward", 0..=0, 0..=0)),
        ("zone_entered", 1, |it| it.zone("ward", 0..=0, 0..=0)),
        ("lever_pulled", 1, |it| {
            it.door("a", [200.0, 0.0]).lever("a", [0.0, 0.0])
        }),
        ("door_opened", 1, |it| {
            it.door("a", [40.0, 0.0]).key("a", [0.0, 0.0])
        }),
    ];
    for (event, count, set_up) in cases {
        let meets = |count| {
            is_met(
                &set_up(field_with(
                    "",
                    &[&format!(
                        "is = 'at_least', count = {count}, event = '{event}'"
                    )],
                ))
                .after(5.0),
            )
        };
        assert!(meets(count) && !meets(count + 1), "{event}");
    }
}
