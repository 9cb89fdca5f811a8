//! What each setting of an `EnemyDef` does, and a creature that is made of assets alone.

use crate::scripts::shots::GroundEffectKind;
use crate::testing::*;
use assets::EnemyDef;

/// The moment of a creature's first shot, from 120 px off.
fn shot_by(def: &str, builder: RaidBuilder) -> Play {
    let mut play = builder
        .unarmed()
        .rooted(def)
        .guard(def, [120.0, 0.0], TOWARD)
        .play();
    play.until(is!(Shot { .. }));
    play
}

#[test]
fn every_creature_hurts_a_raider_who_stands_in_its_sight() {
    let assets = RaidBuilder::new().assets;
    let roster: Vec<_> = assets
        .enemies
        .iter()
        .filter(|(_, def)| def.rank_and_file)
        .collect();
    assert!(roster.len() >= 9);
    for (id, def) in roster {
        let mut play = RaidBuilder::new()
            .unarmed()
            .guard(id.as_str(), [120.0, 0.0], TOWARD)
            .play();
        assert!(play.until(is!(Hit { .. }, RAIDER)) < 4.0, "{id}");
        assert_eq!(play.hits_on(RAIDER)[0], def.atk, "{id}");
    }
}

#[test]
fn a_web_halves_the_raiders_speed_for_a_while() {
    let mut play = shot_by("spider", RaidBuilder::new());
    play.until(is!(Webbed));
    about(play.steer([-1.0, 0.0], 1.5).at().x, -1.5 * 55.0, 1.0);
    about(
        play.steer([-1.0, 0.0], 1.0).at().x,
        -1.5 * 55.0 - 110.0,
        1.0,
    );
}

#[test]
fn a_fire_bolt_leaves_a_patch_that_burns_inside_its_circle_until_it_goes_out() {
    for (off_centre, burns) in [(29.0, 5), (31.0, 0)] {
        let once = |def: &mut EnemyDef| def.ranged.as_mut().unwrap().fire_cd = 60.0;
        let mut play = shot_by("emberball", RaidBuilder::new().def("emberball", once));
        play.until(is!(ShotEnded { .. }));
        let patch = play.raid().ground_effects().next().unwrap().at - play.origin;
        play.put(patch + Vec2::Y * off_centre).run(4.0);
        assert_eq!(play.hits_on(RAIDER)[1..], vec![9.0 * 0.3; burns]);
        assert_eq!(play.raid().ground_effects().count(), 0);
    }
}

#[test]
fn a_fan_looses_a_shot_along_each_of_its_lines() {
    let play = shot_by("warden", RaidBuilder::new());
    let turns = play
        .raid()
        .projectiles()
        .map(|shot| Vec2::NEG_X.angle_to(shot.direction).to_degrees().round());
    assert_eq!(turns.collect::<Vec<_>>(), [-18.0, 0.0, 18.0]);
}

#[test]
fn a_rocket_that_misses_still_hurts_inside_its_splash_and_one_that_hits_hurts_once() {
    for (refuge, hits) in [([0.0, 0.0], 1), ([-19.0, 54.0], 1), ([-19.0, 56.0], 0)] {
        let mut play = shot_by("rocketeer", RaidBuilder::new().walls(-1..=-1, 0..=0));
        play.put(refuge).until(is!(Exploded { .. }));
        assert_eq!(play.hits_on(RAIDER).len(), hits, "{refuge:?}");
        assert!(play.saw(is!(Noise {
            kind: NoiseKind::Explosion,
            ..
        })));
    }
}

#[test]
fn a_bomb_shows_its_circle_at_the_raiders_feet_and_hurts_inside_it_after_the_fuse() {
    for (run_to, hits) in [(59.0, 1), (61.0, 0)] {
        let mut play = shot_by("bombardier", RaidBuilder::new());
        let (thrown, bomb) = (play.now(), play.raid().ground_effects().next().unwrap());
        assert!(matches!(bomb.kind, GroundEffectKind::Bomb { .. }));
        assert!(bomb.at.distance(play.origin) < 0.01 && bomb.radius == 60.0);
        assert!(play.saw(is!(Noise {
            kind: NoiseKind::BombLob,
            ..
        })));
        let exploded = play.put([0.0, run_to]).until(is!(Exploded { .. }));
        on_time(exploded, thrown + 120.0 / 320.0 + 0.7);
        assert_eq!(play.hits_on(RAIDER).len(), hits);
    }
}

#[test]
fn a_stationary_creature_never_leaves_its_place() {
    let builder = RaidBuilder::new()
        .unarmed()
        .def("sentinel", |def| def.speed = 100.0);
    let mut play = builder.enemy("sentinel", [190.0, 0.0]).after(2.0);
    play.put([-400.0, 0.0]).until(is!(GaveUp));
    assert_eq!(play.run(4.0).enemy_at(0), Vec2::new(190.0, 0.0));
}

#[test]
fn danger_and_the_global_multipliers_scale_health_and_attack() {
    let builder = RaidBuilder::new().unarmed();
    let builder = builder.tune(|config| {
        config.enemy_scale.mob_hp_mult = 2.0;
        config.enemy_scale.mob_dmg_mult = 0.5;
    });
    let danger = builder.assets.rung(floor("3-2")).unwrap().danger;
    let mut play = builder.raid("3-2", |setup| {
        let warren = &mut setup.warren;
        let mut goblin = warren::PlacedEnemy::default();
        (goblin.def, goblin.at) = ("goblin".into(), warren.spawn - Vec2::X * 30.0);
        warren.enemies = vec![goblin];
    });
    assert!(danger > 1.0);
    about(play.enemy(0).body.hp, 55.0 * danger * 2.0, 0.01);
    about(play.run(0.1).hits_on(RAIDER)[0], 10.0 * danger * 0.5, 0.01);
}

#[test]
fn a_nest_takes_only_its_share_of_the_floors_danger() {
    let builder =
        RaidBuilder::new().def("nest", |def| def.nest.as_mut().unwrap().danger_share = 0.25);
    let danger = builder.assets.rung(floor("3-2")).unwrap().danger;
    let play = builder.raid("3-2", |setup| {
        let warren = &mut setup.warren;
        let mut nest = warren::PlacedEnemy::default();
        (nest.def, nest.brood, nest.at) = ("nest".into(), Some("goblin".into()), warren.spawn);
        warren.enemies = vec![nest];
    });
    let hp = play.raid().nests().next().unwrap().body.hp;
    about(hp, 900.0 * (0.75 + 0.25 * danger), 0.01);
}

const WEAVER: &str = r#"
name = "Weaver"
sprite = "spider"
hp = 70
atk = 5
speed = 0
radius = 12
melee_cd = 0
vis_r = 160
vis_a = 120
tier = 1
melee = false
stationary = true
pack = false
rank_and_file = true
intro_step = 1
ranged = { charge_dur = 0.5, fire_cd = 2, range = 160, shot_speed = 300, shot_radius = 5, sprite = "web_shot", sound = "web_shot" }
fan = { count = 5, spread = 25 }
web = { slow_time = 2 }
rocket = { splash = 20 }
"#;

#[test]
fn a_tenth_creature_needs_only_a_file() {
    let assets = rulebook()
        .draft
        .clone()
        .add("enemies/weaver.enemy", WEAVER)
        .validated();
    let mut play = shot_by("weaver", RaidBuilder::on(assets.clone()));
    assert_eq!(play.raid().projectiles().count(), 5);
    assert!(play.run(2.0).saw(is!(Webbed)));
    assert_eq!(play.count(is!(Exploded { .. })), 5);

    let is_posted_on = |number: &str| {
        let floors = (0..6).map(|seed| {
            RaidBuilder::on(assets.clone())
                .seed(seed)
                .setup(number)
                .warren
        });
        floors
            .flat_map(|warren| warren.enemies)
            .any(|enemy| enemy.def.as_str() == "weaver")
    };
    assert!(!is_posted_on("1-1") && is_posted_on("1-2"));
}
