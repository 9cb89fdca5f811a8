//! A boss fights back or else calms, and nothing of it outlasts its fight.

use super::bosses::{draft, facing, BARRAGE, LUNGE, SLAM, SUMMON};
use crate::model::{Intent, RaidEvent};
use crate::setup::Seat;
use crate::testing::*;

/// Two positions: in the lair of [`in_its_lair`], and outside it with a clear shot.
const INSIDE: [f32; 2] = [0.0, 0.0];
const OUTSIDE: [f32; 2] = [-100.0, 0.0];

fn in_its_lair(draft: Draft) -> RaidBuilder {
    RaidBuilder::on(draft.validated())
        .hardy()
        .guard("ogre", [140.0, 0.0], TOWARD)
        .leash(0..=8, -4..=4)
}

fn is_hit_by_the_boss(event: &RaidEvent) -> bool {
    matches!(event.what, EventKind::Hit { by, .. } if by == foe(0))
}

#[test]
fn every_shipped_boss_attacks_the_raider_in_its_lair_and_not_a_nearer_one_outside() {
    let bosses = shipped().enemies.iter().filter(|it| it.1.boss.is_some());
    for (id, _) in bosses {
        // The host is in a corridor. The ally paces in the far corner, so that a blind boss hears it.
        let field = RaidBuilder::on(shipped().clone())
            .unarmed()
            .hardy()
            .walls(-3..=3, -9..=-1)
            .walls(-3..=3, 1..=9);
        let field = field
            .ally([520.0, 160.0])
            .guard(id.as_str(), [170.0, 0.0], AWAY)
            .leash(4..=14, -5..=5);
        let mut play = field.play();
        let (host, ally) = (play.origin, play.raid().raiders().last().unwrap().body.id);
        play.enemy_mut(0).hunt(RAIDER, host, 1.0);
        for step in 0..900 {
            let pace = if step / 10 % 2 == 0 {
                Vec2::X
            } else {
                -Vec2::X
            };
            play.rig.set_intent_of(Seat::Second, Intent::steering(pace));
            play.run(DT);
        }
        assert!(
            play.saw(|it| it.who == ally && is_hit_by_the_boss(it)),
            "{id}"
        );
    }
}

#[test]
fn a_boss_cannot_be_finished_from_outside_its_lair() {
    let frail = draft(SLAM, SLAM).set("ogre.enemy", "hp", "20").set(
        "ogre.enemy",
        "boss.most_from_a_hit",
        "0.5",
    );
    let mut play = in_its_lair(frail).play();
    play.until(is!(BossWoke));
    play.put(OUTSIDE).until(is!(BossCalmed));
    assert!(play.hits_on(foe(0)).len() > 2 && !play.saw(is!(BossFell)));
    play.put(INSIDE).until(is!(BossFell));
}

#[test]
fn stepping_into_the_lair_for_a_moment_does_not_keep_a_boss_from_calming() {
    let mut play = in_its_lair(draft(SLAM, SLAM)).unarmed().play();
    play.until(is!(BossWoke));
    for _ in 0..3 {
        play.put(OUTSIDE).run(3.0).put(INSIDE).run(0.1);
    }
    assert!(play.saw(is!(BossCalmed)));
}

#[test]
fn a_boss_that_is_shot_from_where_none_of_its_attacks_reach_calms_and_heals() {
    let short = draft(SLAM, SLAM).set("first.attack", "range", "[0, 60]");
    let mut play = in_its_lair(short).play();
    play.until(is!(BossCalmed));
    assert!(!play.hits_on(foe(0)).is_empty() && !play.saw(is!(Telling)));
    assert_eq!(play.enemy(0).body.health(), 1.0);
}

#[test]
fn hazards_rouse_a_boss_once_they_take_more_than_one_hit_could() {
    let field = RaidBuilder::on(draft(SLAM, SLAM).validated())
        .unarmed()
        .def("ogre", |it| it.vis_a = 0.0);
    let mut play = field
        .guard("ogre", [400.0, 0.0], AWAY)
        .hazard("geyser", [400.0, 0.0])
        .play();
    play.until(is!(Hit { .. }, foe(0)));
    assert!(!play.run(0.1).saw(is!(BossWoke)));
    play.until(is!(Hit { .. }, foe(0)));
    assert!(play.run(0.1).saw(is!(BossWoke)));
}

#[test]
fn stuns_cannot_cancel_every_attack() {
    let stun = "rule = [{ when = 'timer', then = [{ do = 'status', status = 'stunned', seconds = 0.5, radius = 300 }] }]";
    let field = RaidBuilder::on(draft(SLAM, SLAM).with_boon("stun", stun).validated());
    let field = field.unarmed().hardy().with("boons = ['stun']");
    let play = field
        .guard("ogre", [140.0, 0.0], TOWARD)
        .with("attack = 'first'")
        .after(10.0);
    assert!(play.count(is!(Afflicted { .. })) > 2 && play.saw(is_hit_by_the_boss));
}

#[test]
fn a_blind_boss_goes_for_the_raider_behind_a_familiar_or_a_blast() {
    let deeds = [
        "{ do = 'summon', power = 1, every = 0.2, seconds = 9, speed = 900, range = 900, sprite = 'wisp' }",
        "{ do = 'explode', power = 1, radius = 60 }",
    ];
    for deed in deeds {
        let blind = draft(LUNGE, SLAM)
            .with_boon(
                "test",
                &format!("rule = [{{ when = 'use', then = [{deed}] }}]"),
            )
            .set("ogre.enemy", "vis_r", "0")
            .set(
                "ogre.enemy",
                "hearing",
                "{ radius = 200, roused = 600, close = 100 }",
            );
        let field = RaidBuilder::on(blind.validated())
            .unarmed()
            .with("boons = ['test']");
        let mut play = field.guard("ogre", [140.0, 0.0], AWAY).play();
        play.steer([-1.0, 0.0], 0.1)
            .put([140.0, 160.0])
            .run(2.0 * DT);
        let beside = play.origin + Vec2::new(180.0, 0.0);
        // The weapon's own ability would make a noise of its own.
        let mut assets = (**play.raid().assets()).clone();
        assets
            .abilities
            .values_mut()
            .for_each(|it| std::sync::Arc::make_mut(it).rule.clear());
        play.rig.retune(assets.into());
        play.run(DT).press(|it| it.ability = Some(beside)).run(3.0);
        assert!(play.saw(is!(Hit { .. }, foe(0))), "{deed}");
        assert!(play.saw(is_hit_by_the_boss), "{deed}");
    }
}

const VOLLEY: &str = "rule = [{ when = 'use', at = 'holder', then = [{ do = 'launch', power = 1, count = 1, spread = 0, speed = 20, sprite = 'bomb', range = 900, size = 7 }] }]";
const FIRE: &str = "rule = [
    { when = 'use', then = [{ do = 'patch', acts_as = 'fire', radius = 400, seconds = 60, every = 0.5 }] },
    { when = 'inside', then = [{ do = 'damage', power = 1 }] },
]";
const CURSE: &str = "rule = [{ when = 'use', then = [{ do = 'status', status = 'burning', seconds = 60, radius = 400 }] }]";

/// The shots, shells, patches and living creatures other than the boss, and the raider's statuses.
fn leftovers(play: &Play) -> usize {
    let raid = play.raid();
    let summons = raid.enemies().skip(1).filter(|it| it.body.is_alive());
    raid.projectiles().count()
        + raid.ground_effects().count()
        + summons.count()
        + play.raider().ailments.statuses().count()
}

#[test]
fn nothing_of_a_boss_outlasts_its_fall() {
    for attack in [BARRAGE, VOLLEY, FIRE, CURSE, SUMMON] {
        let mut play = facing(attack).play();
        play.until_so(|it| leftovers(it) > 0);
        assert_eq!(leftovers(play.strike_down(foe(0))), 0, "{attack}");
        play.events.clear();
        assert!(!play.run(8.0).saw(is!(Hit { .. })), "{attack}");
    }
}

#[test]
fn nothing_of_a_boss_outlasts_its_calming() {
    let slow_barrage = BARRAGE.replace("fuse = 0.5", "fuse = 20");
    for attack in [&slow_barrage, VOLLEY, FIRE, CURSE, SUMMON] {
        let mut play = in_its_lair(draft(attack, SLAM)).unarmed().play();
        play.until_so(|it| leftovers(it) > 0);
        play.put([-200.0, 100.0]).until(is!(BossCalmed));
        assert_eq!(leftovers(&play), 0, "{attack}");
    }
}

#[test]
fn what_an_attack_makes_on_the_tick_that_its_boss_falls_goes_too() {
    for attack in [BARRAGE, SUMMON] {
        let lands = facing(attack).play().until_so(|it| leftovers(it) > 0);
        // The blow arrives after the boss's turn.
        let mut play = facing(attack).after(lands - DT);
        assert_eq!(leftovers(play.strike_down(foe(0))), 0, "{attack}");
        assert_eq!(play.saw(is!(Born)), attack == SUMMON);
    }
}

#[test]
fn the_fire_of_a_summon_that_is_long_dead_goes_with_its_boss_and_a_guards_stays() {
    let field = facing("summon = { enemy = 'emberball', count = 1, most = 1 }")
        .def("emberball", |it| it.fire.as_mut().unwrap().duration = 60.0);
    let mut play = field.clone().play();
    play.until_so(|it| it.raid().ground_effects().count() > 0);
    let summon = play.raid().enemies().last().unwrap().body.id;
    play.strike_down(summon)
        .until_so(|it| it.raid().enemies().all(|it| it.body.id != summon));
    assert_eq!(leftovers(play.resumed().strike_down(foe(0))), 0);

    let mut play = field.guard("emberball", [-100.0, 0.0], AWAY).play();
    play.until_so(|it| it.raid().ground_effects().count() > 0);
    assert!(play.strike_down(foe(0)).raid().ground_effects().count() > 0);
    assert!(play.enemy(1).body.is_alive());
}
