//! Values that are each in range cannot add up to an infinite total or an endless tick.

use super::*;
use crate::model::{MAX_DAMAGE, MAX_EFFECT_ACTORS, MAX_HEALTH, MAX_NOISES, MAX_RANGE, MAX_SPEED};
use crate::testing::{about, foe, rulebook, Play, RaidBuilder, AWAY, RAIDER, TOWARD};
use crate::DT;
use assets::{OathId, Stat};
use base::grid::heading;

/// A boon's or an affix's list of changes, each so many times over.
fn repeated(changes: &[&str], times: usize) -> String {
    format!(
        "change = [{}]\n",
        vec![changes.join(", "); times].join(", ")
    )
}

fn tenfold(stat: impl std::fmt::Display) -> String {
    format!("{{ make = 'stat', stat = '{stat}', times = 10 }}")
}

/// A number that is not finite is saved as `null`, and would not load.
#[track_caller]
fn assert_resumes(play: &Play) {
    assert_eq!(play.resumed().raid().digest(), play.raid().digest());
}

#[test]
fn seven_tenfold_speed_changes_walk_at_the_top_speed() {
    let mut play = holding(&[&repeated(&[&tenfold("speed")], 7)]).play();
    about(play.steer([1.0, 0.0], DT).at().x, MAX_SPEED * DT, 0.1);
}

#[test]
fn gear_cannot_pass_the_top_speed_either() {
    let field = RaidBuilder::new()
        .gear("short_bow", |it| it.speed = 10.0)
        .tune(|it| {
            (it.movement.speed_gain, it.campaign.stat_mult.common) = (1.0, 100.0);
        });
    about(
        field.play().steer([1.0, 0.0], DT).at().x,
        MAX_SPEED * DT,
        0.1,
    );
}

#[test]
fn every_stat_stops_at_a_thousand_times_and_the_raid_can_be_saved() {
    for &stat in Stat::ALL {
        let field = holding(&[&repeated(&[&tenfold(stat)], 50)]).hardy();
        let mut play = field.dummy([120.0, 0.0]).play();
        assert_eq!(play.raider().scale(stat), 1000.0, "{stat}");
        let aim = play.origin;
        play.run(1.5)
            .press(|it| it.ability = Some(aim))
            .dash([0.0, 1.0]);
        assert_resumes(&play);
        assert!(play
            .raid()
            .noise_rings()
            .iter()
            .all(|it| it.radius <= MAX_RANGE));
    }
}

#[test]
fn an_elites_affixes_are_limited_too() {
    let looks = "name = 'A'\ndescription = ''\nsprite = 'glow'\ncolour = '#ffffff'\nlook = 'ring'\nsound = 'hit'";
    let changes = repeated(&[&tenfold("speed"), &tenfold("damage")], 50);
    let draft = rulebook()
        .draft
        .clone()
        .add("test.affix", &format!("{looks}\n{changes}"));
    let field =
        RaidBuilder::on(draft.validated())
            .unarmed()
            .hardy()
            .guard("goblin", [30.0, 0.0], TOWARD);
    let plain = field.clone().after(0.5).hits_on(RAIDER)[0];
    let mut play = field.with("affixes = ['test']").play();
    play.watch(0.5, |it| {
        assert!(it.enemy(0).body.velocity.length() < 1.1 * MAX_SPEED)
    });
    assert_eq!(play.hits_on(RAIDER)[0], 1000.0 * plain);
}

#[test]
fn statuses_together_multiply_by_a_thousand_at_most() {
    let status = "name = 'A'\nsprite = 'glow'\ncolour = '#ffffff'\ndamage_taken = 10";
    let apply =
        |index| format!("{{ do = 'status', status = 'weak{index}', seconds = 9, radius = 100 }}, ");
    let deeds = String::from_iter((0..8).map(apply)) + "{ do = 'damage', power = 1, radius = 100 }";
    let draft = (0..8).fold(rulebook().draft.clone(), |draft, index| {
        draft.add(&format!("weak{index}.status"), status)
    });
    let field = RaidBuilder::on(
        draft
            .with_boon("test", &rule("dash", "", &deeds))
            .validated(),
    );
    let mut play = field
        .with("boons = ['test']")
        .unarmed()
        .dummy([0.0, 60.0])
        .play();
    assert_eq!(play.dash([1.0, 0.0]).hits_on(foe(0)), [20_000.0]);
}

#[test]
fn any_number_of_oaths_leaves_creatures_a_full_health_above_0_and_finite() {
    for factor in [0.05, 20.0] {
        let oath = format!("name = 'A'\ndescription = ''\nsprite = 'glow'\nreward = 20\ncreature_health = {factor}\ncorruption_speed = {factor}");
        let ids = Vec::from_iter((0..50).map(|index| OathId::from(&*format!("oath{index}"))));
        let draft = ids.iter().fold(rulebook().draft.clone(), |draft, id| {
            draft.add(&format!("{id}.oath"), &oath)
        });
        let field =
            RaidBuilder::on(draft.validated()).tune(|it| it.enemy_scale.mob_hp_mult = 100.0);
        let mut play = field
            .def("goblin", |it| it.hp = 1e6)
            .raid("1-1", |setup| setup.oaths = ids);
        let health = Vec::from_iter(play.run(0.1).raid().enemies().map(|it| it.body.max_hp));
        assert!(
            !health.is_empty() && health.iter().all(|&it| it > 0.0 && it <= MAX_HEALTH),
            "{health:?}"
        );
        assert_resumes(&play);
    }
}

#[test]
fn arrows_that_fork_and_pierce_many_times_stay_limited_in_number_and_damage() {
    let changes = [
        "{ make = 'fork', count = 8, spread = 1, power = 10 }",
        "{ make = 'pierce', count = 1 }",
    ];
    let field = holding(&[&repeated(&changes, 100)]).tune(|it| it.effects.most_alive = 1000);
    let field = (0..30).fold(field, |it, index| {
        it.guard("goblin", [60.0 + 4.0 * index as f32, 0.0], AWAY)
    });
    let mut play = field
        .def("goblin", |it| (it.hp, it.vis_r, it.speed) = (1e6, 0.0, 0.0))
        .play();
    play.until(is!(Shot { .. }));
    let mut most = 0;
    play.watch(0.25, |it| most = most.max(it.raid().projectiles().count()));
    assert!((1000..=MAX_EFFECT_ACTORS).contains(&most), "{most}");
    assert!((0..30)
        .flat_map(|index| play.hits_on(foe(index)))
        .all(|it| it <= MAX_DAMAGE));
}

#[test]
fn one_blow_deals_no_more_than_the_limit() {
    let boon = repeated(&[&tenfold("damage")], 3)
        + &rule("dash", "", "{ do = 'damage', power = 100, radius = 100 }");
    let field = holding(&[&boon]).gear("short_bow", |it| it.damage = 100_000.0);
    let mut play = field.unarmed().dummy([0.0, 60.0]).play();
    assert_eq!(play.dash([1.0, 0.0]).hits_on(foe(0)), [MAX_DAMAGE]);
}

#[test]
fn creatures_shots_stop_at_the_limit_of_effects() {
    let field = RaidBuilder::new()
        .unarmed()
        .hardy()
        .rooted("warden")
        .def("warden", |it| {
            let ranged = it.ranged.as_mut().unwrap();
            (ranged.fire_cd, ranged.charge_dur, ranged.shot_speed) = (0.05, 0.3, 20.0);
            it.fan.as_mut().unwrap().count = 24;
        });
    let field = field.tune(|it| it.combat.first_shot_delay = [0.0, 0.0].into());
    let field = (0..60).fold(field, |it, index| {
        let angle = index as f32 * 6.0;
        it.guard("warden", heading(angle.to_radians()) * -150.0, angle)
    });
    let mut most = 0;
    field
        .play()
        .watch(1.8, |it| most = most.max(it.raid().projectiles().count()));
    assert_eq!(most, MAX_EFFECT_ACTORS);
}

#[test]
fn slow_noises_do_not_pile_up() {
    let noises = vec!["{ do = 'noise', radius = 2000 }"; 16].join(", ");
    let field = holding(&[&rule("timer", "", &noises).repeat(6)]);
    let play = field
        .tune(|it| (it.noise.wave_speed, it.noise.stack_dist) = (10.0, 0.0))
        .after(2.0);
    assert_eq!(play.raid().noise_rings().len(), MAX_NOISES);
}
