//! Elites, cursed chests and the bell.

use crate::model::Item;
use crate::testing::*;
use assets::{Boons, Rarity};

const LOOKS: &str = "name = 'Test'\ndescription = ''\nsprite = 'glow'\ncolour = '#ffffff'\nlook = 'ring'\nsound = 'hit'";

fn field_with(file: &str, does: &str) -> RaidBuilder {
    let assets = rulebook()
        .draft
        .clone()
        .add(file, &format!("{LOOKS}\n{does}"))
        .validated();
    RaidBuilder::on(assets).tune(|it| {
        it.boons = Boons {
            reach: 56.0,
            cards: 3,
            ..Default::default()
        }
    })
}

#[test]
fn an_elite_has_more_health_and_its_affixes_change_its_blows_and_act_on_them() {
    let does = "change = [{ make = 'stat', stat = 'damage', times = 3 }]\nrule = [{ when = 'hit_dealt', then = [{ do = 'status', status = 'slowed', seconds = 9 }] }]";
    for def in ["hound", "skeleton"] {
        let field = field_with("test.affix", does)
            .unarmed()
            .hardy()
            .rooted("skeleton")
            .guard(def, [110.0, 0.0], TOWARD);
        let plain = field.clone().after(5.0);
        let elite = field.with("affixes = ['test']").after(5.0);
        assert_eq!(elite.enemy(0).body.max_hp, 2.0 * plain.enemy(0).body.max_hp);
        assert_eq!(elite.hits_on(RAIDER)[0], 3.0 * plain.hits_on(RAIDER)[0]);
        assert!(
            elite.saw(is!(Afflicted { .. }, RAIDER)) && !plain.saw(is!(Afflicted { .. })),
            "{def}"
        );
    }
}

#[test]
fn what_a_dead_elite_has_thrown_still_lands_and_it_leaves_a_shrine() {
    let does = "[[rule]]\nwhen = 'hit_taken'\nthen = [{ do = 'lob', count = 1, spread = 0, speed = 99, sprite = 'bomb', fuse = 4, mark = 9 }]\n[[rule]]\nwhen = 'landed'\nthen = [{ do = 'explode', power = 1, radius = 200 }]";
    let mut play = field_with("test.affix", does)
        .guard("goblin", [100.0, 0.0], AWAY)
        .with("hp = 1\naffixes = ['test']")
        .play();
    let died = play.until(is!(Died, foe(0)));
    let mut play = play.run(2.0).resumed();
    about(play.until(is!(Hit { .. }, RAIDER)) - died, 4.0, 2.0 * DT);
    assert_eq!(play.raid().shrines().count(), 1);
}

#[test]
fn a_cursed_chest_holds_fine_gear_and_its_curse_lasts_across_a_save() {
    let field = field_with(
        "test.curse",
        "rule = [{ when = 'dash', then = [{ do = 'noise', radius = 99 }] }]",
    );
    let mut play = field
        .container("chest", [30.0, 0.0])
        .with("curse = 'test'")
        .play();
    play.until(is!(Cursed { .. }, RAIDER));
    assert!(play
        .raid()
        .pickups()
        .any(|it| matches!(&it.item, Item::Gear(gear) if gear.rarity == Rarity::Epic)));
    assert!(play.resumed().dash(Vec2::X).saw(is!(Noise { .. }, RAIDER)));
}

/// A raider who has just rung the bell of an otherwise lifeless floor.
fn at_the_bell() -> Play {
    let field = field_with("test.curse", "change = [{ make = 'pull' }]")
        .unarmed()
        .hardy();
    let mut play = field
        .tune(|it| it.rooms.survive_rooms = [1, 1].into())
        .raid("2-1", |it| it.warren.enemies.clear());
    let bell = play.raid().bells().next().unwrap().at;
    play.origin = bell;
    play.run(6.0).put([-30.0, 0.0]).steer(Vec2::X, 0.5);
    assert!(
        play.raid().bells().all(|it| it.is_waiting()),
        "walking past does not ring it"
    );
    let stopped = play.now();
    about(play.until(is!(Rung)) - stopped, 1.0, 3.0 * DT);
    play
}

#[test]
fn the_corruption_waits_while_the_bell_calls_guards_and_lasting_pays_a_shrine_and_a_chest() {
    let mut play = at_the_bell();
    let count = |play: &Play| {
        [
            play.raid().shrines().count(),
            play.raid()
                .containers()
                .filter(|it| it.open_for.is_none())
                .count(),
        ]
    };
    let (rung, front, [shrines, chests]) = (
        play.now(),
        play.raid().corruption().front.unwrap(),
        count(&play),
    );
    assert_eq!(play.run(12.0).raid().enemies().count(), 3);
    let mut play = play.resumed();
    on_time(play.until(is!(Outlasted)) - rung, 15.0);
    about(play.raid().corruption().front.unwrap(), front, 0.1);
    assert_eq!(count(&play), [shrines + 1, chests + 1]);
    assert!(play.raid().enemies().all(|it| !it.body.is_alive()));
    assert!(play.run(1.0).raid().corruption().front.unwrap() < front - 1.0);
}

#[test]
fn leaving_the_bells_room_forfeits_its_prize() {
    let mut play = at_the_bell();
    let spawn = play.raid().warren().spawn;
    play.raider_mut().body.at = spawn;
    assert!(play.run(20.0).saw(is!(Forfeited)) && !play.saw(is!(Outlasted)));
}
