//! What a raider started or took part in counts while they are down, and their timers run on.

use super::party::{ally, ally_mut};
use crate::model::{Cause, Item};
use crate::testing::*;
use crate::{scripts::Engagement, setup::Seat};
use base::grid::Cell;

const FAR: [f32; 2] = [-700.0, 0.0];

/// A field whose host holds a boon with these rules.
fn holding(rules: &str) -> RaidBuilder {
    let draft = rulebook().draft.clone().with_boon("test", rules);
    RaidBuilder::on(draft.validated())
        .with("boons = ['test']")
        .tune(|it| it.movement.dodge_invuln = 0.0)
}

/// Adds a goblin that never notices anything, never moves and takes long to kill.
fn with_dummy(field: RaidBuilder, at: [f32; 2]) -> RaidBuilder {
    field
        .guard("goblin", at, AWAY)
        .with("hp = 10000")
        .rooted("goblin")
        .def("goblin", |it| it.vis_r = 0.0)
}

/// Moves the ally to the host, and returns the time of the revive.
fn revive(play: &mut Play) -> f32 {
    ally_mut(play).body.at = play.raider().body.at + Vec2::Y * 30.0;
    play.until(is!(Revived { .. }, RAIDER))
}

#[test]
fn a_boss_counts_for_a_raider_who_is_down_or_has_bled_out_and_heals_only_those_who_stand() {
    for (seconds_down, has_bled_out) in [(1.0, false), (21.0, true)] {
        let field = RaidBuilder::new().unarmed().ally(FAR);
        let mut play = field.guard("mossback", [400.0, 0.0], AWAY).play();
        ally_mut(&mut play).body.hp = 1.0;
        play.strike_down(RAIDER)
            .run(seconds_down)
            .strike_down(foe(0));
        assert_eq!(play.saw(is!(BledOut)), has_bled_out);
        assert_eq!(
            [play.raider().tally.bosses, ally(&play).tally.bosses],
            [1, 1]
        );
        assert_eq!(
            [play.raider().body.health(), ally(&play).body.health()],
            [0.0, 1.0]
        );
    }
}

#[test]
fn a_boss_that_falls_just_after_a_lone_raider_is_in_the_report() {
    let mut play = RaidBuilder::new()
        .guard("mossback", [400.0, 0.0], AWAY)
        .play();
    play.strike_down(RAIDER)
        .run(0.1)
        .strike_down(foe(0))
        .until(is!(Ended { .. }));
    assert_eq!(play.raid().report().unwrap().tally.bosses, 1);
}

#[test]
fn bombs_patches_and_familiars_work_on_after_their_raider_goes_down() {
    let cases = [
        ("{ do = 'lob', count = 1, spread = 0, speed = 99, sprite = 'bomb', fuse = 1, mark = 9 }", "landed"),
        ("{ do = 'patch', acts_as = 'plain', radius = 200, seconds = 3, every = 1 }", "inside"),
    ];
    for (deed, trigger) in cases {
        let rules = format!("rule = [{{ when = 'dash', then = [{deed}] }}, {{ when = '{trigger}', then = [{{ do = 'damage', power = 1, radius = 200 }}] }}]");
        let mut play = with_dummy(holding(&rules).unarmed().ally(FAR), [0.0, 100.0]).play();
        play.dash([1.0, 0.0]).strike_down(RAIDER).run(1.5);
        assert!(play.raider().is_downed());
        assert_eq!(play.hits_on(foe(0)), [20.0], "{trigger}");
        assert_eq!(play.raider().tally.dealt["test"], 20.0);
    }

    let summon = "rule = [{ when = 'dash', then = [{ do = 'summon', power = 1, every = 1, seconds = 5, speed = 200, range = 200, sprite = 'wisp' }] }]";
    let mut play = holding(summon).ally(FAR).play();
    let wisps = |play: &Play| play.raid().figures().count();
    play.dash([1.0, 0.0]).strike_down(RAIDER);
    assert_eq!(wisps(play.run(4.5)), 1);
    assert_eq!(wisps(play.run(1.0)), 0);
}

#[test]
fn an_arrow_in_flight_sets_off_the_rules_of_a_raider_who_has_gone_down() {
    let rules =
        "rule = [{ when = 'hit_dealt', then = [{ do = 'damage', power = 1, harm = 'fire' }] }]";
    let mut play = with_dummy(holding(rules).ally(FAR), [150.0, 0.0]).play();
    play.until(is!(Shot { .. }, RAIDER));
    play.strike_down(RAIDER).run(1.0);
    let hits = play.events.iter().filter(|it| is!(Hit { .. }, foe(0))(it));
    assert_eq!(
        Vec::from_iter(hits.filter_map(|it| it.cause)),
        [Cause::Shot, Cause::Fire]
    );
}

#[test]
fn a_chest_that_opens_as_the_raider_goes_down_lays_its_curse_and_keeps_its_loot() {
    let field = RaidBuilder::new().ally(FAR).container("chest", [30.0, 0.0]);
    let curse = field.assets.curses.keys().next().unwrap().clone();
    let field = field.with(&format!("curse = '{curse}'"));
    let opens = field.clone().play().until(is!(Opened { .. }));
    let mut play = field.after(opens - DT);
    play.strike_down(RAIDER).run(2.0);
    assert!(play.saw(is!(Opened { .. })) && play.raider().is_downed());
    assert_eq!(play.raider().tally.curses, [curse]);
    assert!(play
        .raid()
        .pickups()
        .any(|it| matches!(it.item, Item::Gear(_))));
}

#[test]
fn statuses_run_out_while_down() {
    let rules = "rule = [{ when = 'dash', then = [{ do = 'status', status = 'burning', seconds = 2, on = 'holder' }, { do = 'status', status = 'slowed', seconds = 6, on = 'holder' }] }]";
    let mut play = holding(rules).ally(FAR).play();
    let statuses = |play: &Play| play.raider().ailments.statuses().count();
    assert_eq!(statuses(play.dash([1.0, 0.0]).strike_down(RAIDER)), 2);
    revive(&mut play);
    on_time(play.until_so(|it| statuses(it) == 0), 6.0 + DT);
    assert_eq!(
        play.hits_on(RAIDER).len(),
        1,
        "only the blow that downed them"
    );
}

#[test]
fn a_dash_ends_and_cooldowns_run_while_down() {
    let rules = "rule = [{ when = 'dash', only_if = [{ is = 'cooldown', seconds = 2 }], then = [{ do = 'noise', radius = 9 }] }]";
    let mut play = holding(rules).ally(FAR).play();
    let aim = play.origin;
    play.press(|it| it.ability = Some(aim)).dash([1.0, 0.0]);
    let (began, cooldown) = (play.now(), play.raider().ability_cooldown());
    let fell_at = play.strike_down(RAIDER).at();
    let waited = revive(&mut play) - began;
    about(
        play.raider().ability_cooldown(),
        (cooldown - waited).max(0.0),
        0.01,
    );
    assert!(play.raider().can_dash() && play.run(0.5).at() == fell_at);
    play.events.clear();
    assert!(play.dash([1.0, 0.0]).saw(is!(Invoked { .. })));
}

#[test]
fn a_draw_is_lost_and_a_reload_finishes_while_down() {
    let mut play = with_dummy(RaidBuilder::new().ally(FAR), [150.0, 0.0]).after(0.8);
    assert!(matches!(play.raider().engagement, Engagement::Drawing(_)));
    play.raider_mut().ammo = 0;
    play.run(DT).strike_down(RAIDER).run(2.5);
    assert_eq!(play.raider().engagement, Engagement::Peace);
    assert_eq!(play.raider().ammo, play.raider().weapon.mag);
}

#[test]
fn the_map_is_still_shared_with_a_raider_who_is_down() {
    let mut play = RaidBuilder::new().ally(FAR).play();
    let place = play.origin + Vec2::X * 700.0;
    ally_mut(play.strike_down(RAIDER)).body.at = place;
    assert!(play.run(0.1).raider().explored.has(Cell::at(place)));
}

#[test]
fn a_bell_rings_on_for_a_raider_who_is_down_in_its_room() {
    let builder = RaidBuilder::new()
        .unarmed()
        .hardy()
        .tune(|it| it.rooms.survive_rooms = [1, 1].into());
    let assets = builder.assets.clone();
    let mut play = builder.raid("2-1", |setup| {
        setup.warren.enemies.clear();
        setup.add_ally(setup.kit_of(Seat::Host), &assets);
    });
    let bell = play.raid().bells().next().unwrap().at;
    play.origin = bell;
    play.put([-10.0, 0.0]).until(is!(Rung));
    play.strike_down(RAIDER).run(16.0);
    assert!(play.saw(is!(Outlasted)) && !play.saw(is!(Forfeited)));
}
