//! No set of rules loops, panics or floods a tick.

use super::*;
use crate::model::Intent;
use crate::testing::{foe, shipped, TOWARD};
use assets::{with_defaults, Trigger};
use base::grid::heading;
use proptest::{collection::vec, prelude::*, sample::select};
use test_support::seeded;

const PRICK: &str = "{ do = 'damage', power = 0.01, radius = 100 }";

#[test]
fn a_rule_never_fires_from_its_own_effect() {
    let boon = rule("dash", "", PRICK) + &rule("hit_dealt", "", PRICK);
    let mut play = holding(&[&boon]).unarmed().dummy([0.0, 60.0]).play();
    assert_eq!(play.dash([1.0, 0.0]).run(0.5).hits_on(foe(0)).len(), 2);
}

#[test]
fn a_chain_of_rules_goes_as_deep_as_the_config_allows_and_no_deeper() {
    let blast = "{ do = 'explode', power = 1, radius = 30 }";
    let links = rule("dash", "", "{ do = 'damage', power = 1, radius = 50 }")
        + &rule("kill", "", blast).repeat(31);
    for depth in [3, 24] {
        let field = holding(&[&links]).unarmed().tune(|config| {
            let limits = &mut config.effects;
            (limits.most_depth, limits.most_in_a_tick) = (depth, 2000);
        });
        let field = field.def("goblin", |it| (it.vis_r, it.hp) = (0.0, 1.0));
        // Up, and then along: each blast reaches the next goblin only.
        let place = |index: i32| {
            [
                32.0 * (index - 13).max(0) as f32,
                -50.0 - 32.0 * index.min(13) as f32,
            ]
        };
        let mut play = (0..30)
            .fold(field, |it, index| it.guard("goblin", place(index), 0.0))
            .play();
        assert_eq!(play.dash([0.0, -1.0]).count(is!(Died)), depth as usize);
    }
}

const CONDITIONS: &[&str] = &[
    "",
    "",
    "",
    "{ is = 'seen' }",
    "{ is = 'crit' }",
    "{ is = 'staggered' }",
    "{ is = 'chance', chance = 0.5 }",
    "{ is = 'status', status = 'burning' }",
    "{ is = 'cooldown', seconds = 0.02 }",
];

const DEEDS: &[&str] = &[
    "{ do = 'damage', power = 0.1, radius = 600, impact = 1000 }",
    "{ do = 'damage', power = 100 }",
    "{ do = 'explode', power = 0.5, radius = 200 }",
    "{ do = 'status', status = 'burning', seconds = 600, radius = 600 }",
    "{ do = 'status', status = 'stunned', seconds = 5, on = 'holder' }",
    "{ do = 'web', seconds = 1 }",
    "{ do = 'push', distance = -400, radius = 600, arc = 200 }",
    "{ do = 'patch', acts_as = 'plain', radius = 400, seconds = 60, every = 0.05 }",
    "{ do = 'patch', acts_as = 'trap', radius = 400, seconds = 60 }",
    "{ do = 'launch', power = 0.1, count = 24, spread = 15, speed = 5000, sprite = 'bomb', range = 200, size = 40 }",
    "{ do = 'lob', count = 24, spread = 15, speed = 5000, sprite = 'bomb', fuse = 0, mark = 9 }",
    "{ do = 'noise', radius = 2000 }",
    "{ do = 'muffle', radius = 2000, seconds = 60 }",
    "{ do = 'heal', share = 1 }",
    "{ do = 'summon', power = 0.1, every = 0.1, seconds = 120, speed = 2000, range = 1000, sprite = 'wisp' }",
    "{ do = 'refund', what = 'dash' }",
    "{ do = 'refund', what = 'ability' }",
    "{ do = 'refund', what = 'arrows' }",
];

/// The rules go in unchecked, so that those which could never fire are tried too.
#[test]
fn random_rules_never_loop_panic_or_flood_a_tick() {
    const CROWD: usize = 8;
    let one = (
        select(Trigger::ALL),
        select(CONDITIONS),
        vec(select(DEEDS), 1..4),
    );
    let rules = vec(
        one.prop_map(|(when, only_if, then)| rule(&when.to_string(), only_if, &then.join(", "))),
        4..32,
    );
    let field = holding(&[&rule("dash", "", PRICK), "change = [{ make = 'fork', count = 8, spread = 45, power = 1 }, { make = 'chain', count = 8, range = 600, power = 1 }]"])
        .hardy()
        .tune(|it| it.poise.clone_from(&shipped().config.poise));
    let field = (0..CROWD).fold(field, |it, index| {
        let at = heading(index as f32) * 70.0;
        it.guard("skeleton", at, TOWARD)
            .with(&format!("hp = {}", 20 << index))
    });
    let limits = field.assets.config.effects.clone();
    let most_events = std::cell::Cell::new(0);
    let run = seeded(48).run(&rules, |rules| {
        let mut field = field.clone();
        let file: toml::Table = rules.concat().parse().unwrap();
        std::sync::Arc::make_mut(field.assets.boons.get_mut(&"boon0".into()).unwrap()).rule =
            with_defaults(file["rule"].clone()).unwrap();
        let mut play = field.play();
        for tick in 0..150 {
            let intent = Intent {
                dash: tick % 75 == 60,
                ability: Some(play.origin),
                ..Default::default()
            };
            let events = play.rig.tick(intent).unwrap().len();
            most_events.set(most_events.get().max(events));
            let alive = play.raid().ground_effects().count() + play.raid().projectiles().count();
            prop_assert!(
                events <= CROWD * limits.most_in_a_tick as usize,
                "{events} events"
            );
            prop_assert!(alive <= 3 * limits.most_alive as usize, "{alive} alive");
            prop_assert!(play
                .raid()
                .enemies()
                .all(|it| it.body.at.is_finite() && it.body.hp.is_finite()));
        }
        Ok(())
    });
    run.unwrap();
    assert!(
        most_events.get() > limits.most_in_a_tick as usize,
        "no case came near the limits"
    );
}
