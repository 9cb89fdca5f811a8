//! Drinking a salve. The raider has 190 health in all.

use crate::testing::*;

fn hurt(hp: u32) -> RaidBuilder {
    RaidBuilder::new()
        .unarmed()
        .with(&format!("hp = {hp}\nsalves = 2"))
}

fn swig(builder: RaidBuilder) -> Play {
    let mut play = builder.play();
    play.press(|intent| intent.salve = true);
    play
}

#[test]
fn a_salve_heals_its_share_at_the_end_of_the_swig_and_never_past_full() {
    for (before, after) in [(50, 126.0), (180, 190.0)] {
        let mut play = swig(hurt(before));
        on_time(play.until(is!(Healed { .. })), 0.35);
        assert_eq!((play.raider().body.hp, play.raider().salves), (after, 1));
    }
}

#[test]
fn a_swig_does_not_root_the_raider() {
    let mut play = swig(hurt(50));
    about(play.steer([1.0, 0.0], 1.0).at().x, 110.0, 0.1);
    assert!(play.saw(is!(Healed { .. })));
}

#[test]
fn a_hit_interrupts_the_swig_and_keeps_the_salve() {
    let mut play = swig(hurt(50).guard("goblin", [30.0, 0.0], TOWARD));
    assert!(play.run(1.0).saw(is!(Swigging)) && !play.saw(is!(Healed { .. })));
    assert_eq!(play.raider().salves, 2);
}

#[test]
fn no_swig_starts_at_full_health_or_without_a_salve() {
    assert!(!swig(hurt(190)).saw(is!(Swigging)));
    assert!(!swig(RaidBuilder::new().with("hp = 50\nsalves = 0")).saw(is!(Swigging)));
}

#[test]
fn health_never_comes_back_by_itself() {
    assert_eq!(hurt(50).after(10.0).raider().body.hp, 50.0);
}
