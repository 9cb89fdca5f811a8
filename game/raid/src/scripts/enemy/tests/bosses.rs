//! A boss's phases and attacks, tested on a boss that is defined here.

use crate::scripts::enemy::boss::MarkShape;
use crate::setup::{Kit, Loadout};
use crate::testing::*;

pub(super) const SLAM: &str =
    "rule = [{ when = 'use', at = 'holder', then = [{ do = 'damage', power = 2, radius = 150 }] }]";
pub(super) const LUNGE: &str = "lunge = { distance = 500, beyond = 80, speed = 600, power = 1 }";
pub(super) const BARRAGE: &str = "rule = [
    { when = 'use', then = [{ do = 'barrage', count = 3, scatter = 200, fuse = 0.5, gap = 0.25, mark = 50, sprite = 'bomb' }] },
    { when = 'landed', then = [{ do = 'damage', power = 1, radius = 50 }] },
]";
pub(super) const SUMMON: &str = "summon = { enemy = 'goblin', count = 2, most = 3 }";

/// An ogre that cannot walk. It has the attack `first` and, from half its health, `second`.
pub(super) fn draft(first: &str, second: &str) -> Draft {
    let attack = "name = 'A'\ncolour = '#ffffff'\nlook = 'ring'\nwarning = 'hit'\nsound = 'hit'\nrange = [0, 2000]\nneeds_a_line = false\ntrack = 0.5\ntell = 0.8\nrecover = 1";
    let phase = |from, id| {
        format!("{{ from = {from}, attacks = ['{id}'], pause = 0.5, keep = 0, sight = 300 }}")
    };
    let boss = format!(
        "{{ music = 'hit', roar = 'hit', fall = 'hit', health_per_ally = 0.5, most_from_a_hit = 0.01, stun_share = 0.5, phase = [{}, {}] }}",
        phase(1.0, "first"),
        phase(0.5, "second")
    );
    let mut draft = rulebook().draft.clone();
    let body = draft.text("goblin.enemy").clone();
    let draft = draft
        .add("ogre.enemy", &body)
        .add("first.attack", &format!("{attack}\n{first}"))
        .add("second.attack", &format!("{attack}\n{second}"));
    let keys = [
        ("boss", &*boss),
        ("hp", "1000"),
        ("atk", "10"),
        ("speed", "0"),
        ("radius", "24"),
        ("melee", "false"),
        ("rank_and_file", "false"),
    ];
    keys.into_iter().fold(draft, |draft, (key, value)| {
        draft.set("ogre.enemy", key, value)
    })
}

pub(super) fn facing(attack: &str) -> RaidBuilder {
    RaidBuilder::on(draft(attack, SLAM).validated())
        .unarmed()
        .hardy()
        .guard("ogre", [140.0, 0.0], TOWARD)
}

#[test]
fn a_boss_starts_unaware_and_no_backstab_takes_more_than_its_share() {
    let field = RaidBuilder::on(draft(SLAM, SLAM).validated())
        .without_bow()
        .guard("ogre", [140.0, 0.0], AWAY);
    let mut play = field.after(2.0);
    assert!(play.raid().boss().is_none());
    play.put([95.0, 0.0]).until(is!(BossWoke));
    assert!(play.saw(is!(Backstab { .. })) && play.hits_on(foe(0)) == [10.0]);
    assert_eq!(play.run(5.0).count(is!(Backstab { .. })), 1);
}

#[test]
fn an_attack_lands_after_its_tracking_and_its_tell_and_the_next_after_a_recovery_and_a_pause() {
    let play = facing(SLAM).after(7.0);
    about(
        play.times(is!(Hit { .. }, RAIDER))[0] - play.times(is!(Telling))[0],
        1.3,
        0.04,
    );
    about(play.gaps(is!(Telling))[0], 2.8, 0.05);
    assert_eq!(play.hits_on(RAIDER)[0], 20.0);
}

#[test]
fn a_slam_hurts_just_the_ground_that_is_marked() {
    for (x, is_hit) in [(-9.0, true), (-11.0, false)] {
        let mut play = facing(SLAM).play();
        play.until(is!(Telling));
        let MarkShape::Area(marked) = play.raid().marks().next().unwrap().shape else {
            panic!()
        };
        assert_eq!(
            marked.covers(play.raid().grid(), play.origin + Vec2::X * x),
            is_hit
        );
        assert_eq!(
            play.put([x, 0.0]).run(1.5).saw(is!(Hit { .. }, RAIDER)),
            is_hit
        );
    }
}

#[test]
fn an_aim_follows_the_raider_only_until_the_tell() {
    for (sidestep_after, is_hit) in [(0.3, true), (0.6, false)] {
        let mut play = facing(LUNGE).play();
        play.until(is!(Telling));
        play.run(sidestep_after).put([0.0, 100.0]).run(1.5);
        assert_eq!(play.saw(is!(Hit { .. }, RAIDER)), is_hit);
    }
}

#[test]
fn a_lunge_smashes_frail_cover_and_stops_at_a_pillar() {
    let through = |prop| {
        let mut play = facing(LUNGE).prop(prop, [-80.0, 0.0]).play();
        play.until(is!(Telling));
        play.run(2.0);
        (
            play.saw(is!(Broke)),
            play.enemy_at(0).x < -70.0,
            play.hits_on(RAIDER),
        )
    };
    assert_eq!(through("barricade"), (true, true, vec![10.0]));
    assert_eq!(through("pillar"), (false, false, vec![10.0]));
}

#[test]
fn a_barrage_falls_behind_a_wall_where_it_was_marked() {
    let mut play = facing(BARRAGE).walls(2..=2, 2..=6).play();
    play.until(is!(BossWoke));
    play.put([0.0, 160.0]).until(is!(Telling));
    let middle = |shape| match shape {
        MarkShape::Area(cone) => cone.at,
        _ => panic!(),
    };
    let marked = Vec::from_iter(play.run(1.0).raid().marks().map(|it| middle(it.shape)));
    assert_eq!(
        Vec::from_iter(play.run(0.4).raid().ground_effects().map(|it| it.at)),
        marked
    );
    assert_eq!(play.run(1.0).hits_on(RAIDER), [10.0]);
}

#[test]
fn summons_are_capped_drop_nothing_and_go_when_their_boss_falls() {
    let mut play = facing(SUMMON).after(15.0);
    assert_eq!(play.count(is!(Born)), 3);
    let mut play = {
        play.enemy_mut(0).body.hp = 1.0;
        let mut assets = (**play.raid().assets()).clone();
        assets.config.combat.melee_reach = 25.0;
        Play::begin(assets.into(), play.raid().suspend())
    };
    play.until(is!(Died));
    assert_eq!(play.run(1.0).raid().pickups().count(), 0);
    let boss = play.enemy(0).body.at;
    play.raider_mut().body.at = boss + Vec2::X * 37.5;
    play.until(is!(BossFell));
    assert!(play.run(0.1).raid().enemies().all(|it| !it.body.is_alive()));
    assert_eq!(play.raider().tally.bosses, 1);
}

#[test]
fn a_phase_begins_at_its_share_of_health_with_its_own_attacks() {
    let mut play = facing(SUMMON).after(0.2);
    play.enemy_mut(0).body.hp = 501.0;
    assert!(!play.run(0.1).saw(is!(BossPhase { .. })));
    play.enemy_mut(0).body.hp = 500.0;
    assert!(play.run(3.0).saw(is!(BossPhase { phase: 2 })) && !play.saw(is!(Born)));
    assert_eq!(
        (play.hits_on(RAIDER), play.raider().sight),
        (vec![20.0], 300.0)
    );
}

#[test]
fn nothing_pushes_a_boss() {
    let push = "[[rule]]\nwhen = 'timer'\nthen = [{ do = 'push', distance = 100, radius = 300 }]";
    let field = RaidBuilder::on(draft(SLAM, SLAM).with_boon("gale", push).validated())
        .unarmed()
        .with("boons = ['gale']");
    let play = field
        .guard("ogre", [140.0, 0.0], TOWARD)
        .guard("goblin", [0.0, 140.0], 90.0)
        .after(1.0);
    assert!(play.enemy_at(0) == Vec2::new(140.0, 0.0) && play.enemy_at(1).y > 200.0);
}

#[test]
fn its_health_follows_the_living_party() {
    let alone = facing(SLAM).play();
    let (assets, mut setup) = (alone.raid().assets().clone(), alone.raid().setup().clone());
    setup
        .allies
        .extend([(); 2].map(|()| Kit::new(Loadout::starter(&assets), 0)));
    let mut play = Play::begin(assets, setup);
    assert_eq!(play.run(0.1).enemy(0).body.max_hp, 2000.0);
    play.raider_mut().body.hp = 0.0;
    assert_eq!(play.run(0.1).enemy(0).body.hp, 1500.0);
}

#[test]
fn a_blind_boss_strikes_where_it_last_heard_the_raider() {
    let blind = draft(LUNGE, SLAM).set("ogre.enemy", "vis_r", "0").set(
        "ogre.enemy",
        "hearing",
        "{ radius = 200, roused = 600, close = 0 }",
    );
    for is_heard in [false, true] {
        let mut play = RaidBuilder::on(blind.validated())
            .unarmed()
            .guard("ogre", [140.0, 0.0], AWAY)
            .play();
        play.steer([-1.0, 0.0], 0.1).dash([0.0, 1.0]).run(0.5);
        play.steer([f32::from(is_heard), 0.0], 0.05).run(2.0);
        assert_eq!(play.saw(is!(Hit { .. }, RAIDER)), is_heard);
    }
}

#[test]
fn a_fight_resumes_exactly_from_any_moment() {
    let mut play =
        RaidBuilder::on(draft(&format!("{LUNGE}\n{SUMMON}\n{BARRAGE}"), SLAM).validated())
            .hardy()
            .guard("ogre", [140.0, 0.0], TOWARD)
            .play();
    for _ in 0..20 {
        let mut resumed = play.resumed();
        assert_eq!(
            resumed.run(0.25).raid().digest(),
            play.run(0.25).raid().digest()
        );
    }
}

#[test]
fn a_faulty_boss_or_attack_is_told_with_its_key_and_a_remedy() {
    let cases = [
        ("ogre.enemy", "melee", "true", "have tells"),
        ("ogre.enemy", "boss.phase", "[]", "add a phase"),
        ("first.attack", "tell", "0.4", "0.5"),
        ("first.attack", "rule", "[]", "does nothing"),
        (
            "first.attack",
            "summon",
            "{ enemy = 'ogre', count = 1, most = 1 }",
            "plain creature",
        ),
        ("mosswood_2.floor", "boss", "'goblin'", "not a boss"),
        (
            "mosswood_2.floor",
            "roster",
            "[{ enemy = 'ogre', role = 'guard', weight = 1 }]",
            "is a boss",
        ),
    ];
    for (file, key, value, words) in cases {
        let problems = draft(SLAM, SLAM).set(file, key, value).problems();
        assert!(
            matches!(&problems[..], [it] if it.file.ends_with(file) && it.key.starts_with(key) && it.message.contains(words)),
            "{problems:?}"
        );
    }
    let out_of_order = draft(SLAM, SLAM)
        .edit("ogre.enemy", |it| it.replace("from = 0.5", "from = 1.0"))
        .problems();
    assert_eq!(out_of_order[0].key, "boss.phase[1].from");
}
