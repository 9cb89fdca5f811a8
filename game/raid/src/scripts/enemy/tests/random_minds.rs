//! No list of behaviours and rules can loop or flood a tick, and a raid with any of them resumes exactly.

use super::*;
use crate::model::{MAX_OVERLOOKED, MAX_STOLEN};
use assets::{Behaviour, Go, Notice, Rule};
use base::chance::{Dice, Seed, Stream};
use serde_json::{json, Value};

const CREATURES: usize = 6;
/// The most events that one outcome of a rule causes, such as a hit, a stagger, a death and its noise.
const EVENTS_AN_OUTCOME: usize = 8;

fn some(dice: &mut Dice, most: i32, mut one: impl FnMut(&mut Dice) -> Value) -> Value {
    (0..dice.integer(0, most)).map(|_| one(dice)).collect()
}

fn one_of(dice: &mut Dice, all: Value) -> Value {
    dice.pick(all.as_array().unwrap()).unwrap().clone()
}

fn deed(dice: &mut Dice) -> Value {
    let on = one_of(dice, json!(["target", "holder", "friends"]));
    let all = json!([
        { "do": "damage", "power": 0.1, "radius": 600, "impact": 100, "harm": "blow", "on": on },
        { "do": "heal", "share": 1, "radius": 600, "on": on },
        { "do": "push", "distance": -400, "radius": 600, "on": on },
        { "do": "status", "status": "burning", "seconds": 1, "radius": 600, "on": on },
        { "do": "explode", "power": 0.1, "radius": 600, "impact": 0 },
        { "do": "launch", "power": 0.1, "count": 24, "spread": 15, "speed": 900, "sprite": "glow", "range": 200, "size": 9 },
        { "do": "patch", "acts_as": "plain", "radius": 400, "seconds": 1, "every": 0.05 },
        { "do": "noise", "radius": 2000 },
        { "do": "alarm", "radius": 2000 },
        { "do": "steal", "radius": 600 },
        { "do": "drop" },
        { "do": "switch", "to": "toggle", "wire": "gate" },
        { "do": "say", "text": "Hm" },
    ]);
    one_of(dice, all)
}

fn behaviour(dice: &mut Dice) -> Value {
    let situations = json!([{ "is": "calm" }, { "is": "roused" }, { "is": "fighting" }, { "is": "carrying" }, { "is": "health", "share": [0, 0.9] }]);
    let acts = json!([
        "react",
        "react",
        "react",
        "react",
        "react",
        "react",
        "chase",
        "search",
        "investigate",
        "patrol",
        "doze",
        "sweep",
        "run_for_help"
    ]);
    json!({
        "act": one_of(dice, acts),
        "only_if": some(dice, 1, |it| one_of(it, situations.clone())),
        "notices": dice.chance(0.8).then(|| *dice.pick(Notice::ALL).unwrap()),
        "within": dice.chance(0.7).then_some(1500),
        "go": dice.pick(Go::ALL),
        "pace": 3, "reach": one_of(dice, json!([10, 100, 1000])),
        "wind_up": 0.1, "rest": 0.1, "overlook": one_of(dice, json!([0, 600])),
        "then": some(dice, 16, deed),
        "tell": "tell_act",
    })
}

fn rule(dice: &mut Dice) -> Value {
    let triggers = json!([
        "timer",
        "spotted",
        "lost",
        "hit_dealt",
        "hit_taken",
        "kill",
        "death",
        "landed",
        "inside"
    ]);
    json!({ "when": one_of(dice, triggers), "at": "event", "only_if": [], "then": some(dice, 4, deed) })
}

/// The lists skip the validator, so they also hold what it would refuse.
fn field(seed: u64) -> RaidBuilder {
    let mut dice = Dice::new(Seed(seed), floor("1-1"), Stream::Bot);
    let mut field = RaidBuilder::new()
        .seed(seed)
        .hardy()
        .tune(|it| (it.mob.body_time, it.effects.most_alive) = (9.0, 60));
    for id in ["scout", "owl", "troll"] {
        let behaviours: Vec<Behaviour> =
            serde_json::from_value(some(&mut dice, 16, behaviour)).unwrap();
        let rules: Vec<Rule> = serde_json::from_value(some(&mut dice, 6, rule)).unwrap();
        field = field.def(id, |it| (it.behaviour, it.rule) = (behaviours, rules));
        for _ in 0..CREATURES / 3 {
            let mut at = || [dice.between(-220.0, 100.0), dice.between(-220.0, 220.0)];
            field = field.enemy(id, at()).pickup("coin", at());
        }
    }
    field
        .bushes(-3..=-2, 2..=3)
        .walls(4..=4, -3..=3)
        .walls(4..=4, 0..=0)
        .door("gate", [160.0, 160.0])
}

#[test]
fn no_list_loops_or_floods_a_tick_and_each_resumes_exactly() {
    let mut reactions = 0;
    for seed in 0..60 {
        let mut play = field(seed).play();
        let outcomes = play.raid().assets().config.effects.most_in_a_tick as usize;
        let mut counted = 0;
        play.watch(4.0, |it| {
            let new = &it.events[std::mem::replace(&mut counted, it.events.len())..];
            assert!(
                new.len() <= CREATURES * outcomes * EVENTS_AN_OUTCOME,
                "seed {seed}: {} events",
                new.len()
            );
            assert!(
                new.iter().filter(|it| is!(Acted { .. })(it)).count() <= CREATURES,
                "seed {seed}"
            );
            for enemy in it.raid().enemies() {
                assert!(
                    enemy.loot().len() <= MAX_STOLEN && enemy.mind.size() <= MAX_OVERLOOKED + 16,
                    "seed {seed}"
                );
                assert!(
                    !enemy.body.is_alive()
                        || !it
                            .raid()
                            .grid()
                            .tile_at(enemy.body.at)
                            .eq(&base::grid::Tile::Cover),
                    "seed {seed}"
                );
            }
        });
        reactions += play.count(is!(Acted { .. }));
        let mut resumed = play.resumed();
        assert_eq!(
            resumed.run(1.0).raid().digest(),
            play.run(1.0).raid().digest(),
            "seed {seed}"
        );
    }
    assert!(reactions > 1000, "only {reactions} reactions were tried");
}
