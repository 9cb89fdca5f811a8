//! A creature's own rules, and the deeds that choose whom they affect.

use super::*;
use crate::model::Item;

const FAR: [f32; 2] = [400.0, 0.0];

fn rule(when: &str, then: &str) -> String {
    format!("[[rule]]\nwhen = '{when}'\nthen = [{then}]\n")
}

fn coins(play: &Play) -> u32 {
    let amount = |item: &Item| {
        if let Item::Coins(count) = item {
            *count
        } else {
            0
        }
    };
    play.raid()
        .pickups()
        .map(|it| amount(&it.item))
        .sum::<u32>()
        + play.raider().haul.gold
}

#[test]
fn a_deed_reaches_friends_the_holder_or_only_a_tag() {
    let healed = |keys: &str| {
        let field = field_with(&rule(
            "timer",
            &format!("{{ do = 'heal', share = 0.1, {keys} }}"),
        ))
        .with("hp = 5");
        let field = field
            .def("own", |it| it.vis_r = 0.0)
            .guard("own", [60.0, 0.0], AWAY)
            .with("hp = 5");
        let field = field
            .guard("goblin", [120.0, 0.0], AWAY)
            .with("hp = 5")
            .guard("sleeper", [120.0, 60.0], AWAY)
            .with("hp = 5");
        let play = field
            .guard("goblin", [300.0, 0.0], AWAY)
            .with("hp = 5")
            .after(0.1);
        [RAIDER, foe(0), foe(1), foe(2), foe(3)]
            .map(|who| u8::from(play.saw(is!(Healed { .. }, who))))
    };
    assert_eq!(healed("on = 'holder'"), [0, 1, 0, 0, 0]);
    assert_eq!(healed("on = 'friends', radius = 100"), [0, 0, 1, 1, 0]);
    assert_eq!(
        healed("on = 'friends', radius = 100, tag = 'undead'"),
        [0, 0, 0, 1, 0]
    );
    assert_eq!(healed("on = 'target', radius = 100"), [1, 0, 0, 0, 0]);
}

#[test]
fn a_rule_runs_on_the_floor_and_in_a_wave_and_its_bomb_outlives_the_creature() {
    let bomb =
        "{ do = 'barrage', count = 1, scatter = 0, fuse = 3, gap = 0, mark = 40, sprite = 'glow' }";
    let rules = rule("death", bomb) + &rule("landed", "{ do = 'explode', power = 1, radius = 40 }");
    let on_the_floor = field_with(&rules).enemy("own", FAR).play();
    for mut play in [
        on_the_floor,
        field_with(&rules).battle(&[("own", [-200.0, 0.0])]),
    ] {
        let bodies = play
            .raid()
            .enemies()
            .map(|it| it.body)
            .chain(play.raid().wave_mobs().map(|it| it.body));
        let victim = Vec::from_iter(bodies)[0].id;
        play.raider_mut().body.at.y += 100.0;
        let director = crate::Director::of_mut(play.rig.scene_mut()).unwrap();
        let blow = crate::model::Blow::fatal(RAIDER, Vec2::ZERO, crate::Cause::Shot);
        director.queue(RAIDER, crate::actor::Order::Hurt(victim, blow));
        about(play.until(is!(Exploded { .. })), 3.0, 0.1);
    }
}

#[test]
fn what_is_stolen_is_dropped_by_a_deed_or_at_death_and_nothing_is_lost_or_doubled() {
    let rules = rule("timer", "{ do = 'steal', radius = 60 }");
    let field = || {
        field_with(&rules)
            .def("own", |it| it.vis_r = 0.0)
            .tune(|it| it.loot.coins = [0, 0].into())
    };
    let two_thieves = field()
        .guard("own", FAR, AWAY)
        .guard("own", [400.0, 40.0], AWAY);
    let play = two_thieves
        .pickup("coin", [430.0, 20.0])
        .with("amount = 7")
        .after(1.0);
    assert_eq!((play.count(is!(Stole { .. })), coins(&play)), (1, 0));
    let mut play = play.resumed();
    play.enemy_mut(0).is_summoned = true;
    assert_eq!(coins(play.strike_down(foe(0))), 7);

    let contested = field()
        .guard("own", [50.0, 0.0], AWAY)
        .pickup("coin", [10.0, 0.0])
        .with("amount = 7")
        .after(1.0);
    assert_eq!((coins(&contested), contested.enemy(0).loot().len()), (7, 0));

    let clumsy = react("only_if = [{ is = 'carrying' }]; then = [{ do = 'drop' }]") + &rules;
    let mut play = field_with(&clumsy)
        .guard("own", FAR, AWAY)
        .pickup("coin", [430.0, 0.0])
        .with("amount = 7")
        .play();
    play.until(is!(Dropped));
    assert_eq!((coins(&play), play.enemy(0).loot().len()), (7, 0));
}

#[test]
fn an_alarm_rouses_the_creatures_in_its_radius_through_walls() {
    let field = field_with(&rule("spotted", "{ do = 'alarm', radius = 300 }"))
        .tune(|it| it.mob.call_radius = 0.0);
    let field = field
        .walls(5..=5, -3..=3)
        .guard("own", [100.0, 0.0], TOWARD)
        .guard("goblin", [395.0, 0.0], AWAY);
    let play = field.guard("goblin", [100.0, 305.0], AWAY).after(0.1);
    assert_eq!(
        [1, 2].map(|it| play.enemy(it).state()),
        [EnemyState::Search, EnemyState::Posted]
    );
}
