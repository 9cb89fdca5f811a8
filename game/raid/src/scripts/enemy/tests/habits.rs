//! Creatures with special senses or behaviours, which each need a different stealth tactic.

use crate::testing::*;

fn field() -> RaidBuilder {
    RaidBuilder::new().unarmed().hardy()
}

fn is_spotted(play: &Play) -> bool {
    play.saw(is!(Spotted))
}

#[test]
fn ears_catch_a_step_behind_it_but_not_stillness_a_bush_a_dash_or_a_step_too_far_off() {
    let near = || field().guard("listener", [100.0, 0.0], AWAY);
    assert!(is_spotted(near().play().steer([0.0, 1.0], 0.1)));
    assert!(!is_spotted(near().play().run(2.0)));
    assert!(!is_spotted(
        near().bushes(0..=0, 0..=1).play().steer([0.0, 1.0], 0.3)
    ));
    assert!(!is_spotted(near().play().dash([0.0, 1.0]).run(1.0)));
    assert!(!is_spotted(
        near().walls(1..=1, -3..=3).play().steer([0.0, 1.0], 0.3)
    ));
    assert!(!is_spotted(
        field()
            .guard("listener", [125.0, 0.0], TOWARD)
            .play()
            .steer([0.0, 1.0], 0.3)
    ));
}

#[test]
fn once_roused_ears_find_a_raider_who_stands_still_close_by() {
    let mut play = field().guard("listener", [100.0, 0.0], AWAY).play();
    assert!(play
        .steer([0.0, 1.0], 0.1)
        .run(4.0)
        .saw(is!(Hit { .. }, RAIDER)));
}

#[test]
fn a_lantern_sees_into_a_bush() {
    let hidden_from = |def| {
        field()
            .bushes(0..=0, 0..=0)
            .guard(def, [120.0, 0.0], TOWARD)
            .after(0.5)
    };
    assert!(is_spotted(&hidden_from("lamplighter")) && !is_spotted(&hidden_from("emberball")));
}

#[test]
fn eyes_for_movement_look_through_a_raider_who_freezes() {
    let mut play = field().guard("salamander", [100.0, 0.0], TOWARD).after(2.0);
    assert!(!is_spotted(&play));
    assert!(is_spotted(play.steer([0.0, 1.0], 0.1)));
}

#[test]
fn a_sweeping_gaze_comes_round_at_its_rate() {
    let mut play = field().guard("owl", [120.0, 0.0], AWAY).play();
    about(play.until(is!(Spotted)), (180.0 - 25.0) / 50.0, 0.05);
}

#[test]
fn a_dozer_is_blind_for_its_nap_and_a_noise_ends_that() {
    let mut play = field().guard("sleeper", [400.0, 0.0], TOWARD).play();
    play.until_so(|it| it.enemy(0).wakefulness() == 1.0);
    let nodded_off = play.until_so(|it| it.enemy(0).wakefulness() == 0.0);
    assert!(!is_spotted(play.put([300.0, 0.0]).run(5.9)));
    assert!((6.0..7.5).contains(&(play.until(is!(Spotted)) - nodded_off)));

    let mut play = field()
        .with("ability = 'lure'")
        .guard("sleeper", [260.0, 0.0], AWAY)
        .play();
    play.until_so(|it| it.enemy(0).wakefulness() == 1.0);
    play.until_so(|it| it.enemy(0).wakefulness() == 0.0);
    let lure = play.origin + Vec2::new(200.0, 0.0);
    assert_eq!(
        play.press(|it| it.ability = Some(lure))
            .run(1.5)
            .enemy(0)
            .wakefulness(),
        1.0
    );
}

#[test]
fn a_scout_calls_nobody_until_it_has_run_to_them() {
    let field = field()
        .guard("scout", [100.0, 0.0], TOWARD)
        .guard("goblin", [100.0, 200.0], 90.0)
        .guard("goblin", [600.0, 0.0], AWAY);
    let mut play = field.clone().after(1.0);
    assert!(is_spotted(&play) && play.enemy(1).alert() == 0.0 && play.enemy_at(0).x > 180.0);
    play.until(is!(Alarmed));
    assert!(play.enemy_at(0).x > 500.0 && play.run(0.1).enemy(2).alert() > 0.9);

    let mut play = field.after(1.0);
    play.enemy_mut(0).body.hp = 0.0;
    assert_eq!(play.run(5.0).enemy(2).alert(), 0.0);
}
