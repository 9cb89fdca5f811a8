//! The shipped bosses in their lairs.

use crate::model::{Cheat, RaidEvent};
use crate::setup::RaidSetup;
use crate::testing::*;
use assets::Assets;
use base::chance::Seed;
use base::grid::{Cell, TileRect};
use strum::IntoEnumIterator;

/// The floor with nothing alive but its boss. Places are pixels from the world's corner.
fn before_the_lair(builder: RaidBuilder, number: &str) -> (Play, TileRect) {
    let mut play = builder.unarmed().hardy().raid(number, |setup| {
        let lair = setup.warren.lair();
        setup.warren.enemies.retain(|it| it.leash == lair);
        setup.warren.hazards.clear();
    });
    play.origin = Vec2::ZERO;
    let lair = play.raid().warren().lair().unwrap();
    (play, lair)
}

fn rouse(play: &mut Play, lair: TileRect) {
    play.put(lair.point_at(0.5, 0.95)).run(2.0 * DT);
    play.enemy_mut(0).hunt(RAIDER, lair.centre(), 1.0);
    play.until(is!(BossWoke));
}

fn has_a_way_out(play: &Play) -> bool {
    let warren = play.raid().warren();
    play.raid()
        .grid()
        .reachable(warren.spawn)
        .has(Cell::at(warren.chamber.unwrap().pad))
}

#[test]
fn bars_shut_the_chamber_until_the_boss_falls_and_its_fall_heals_and_pays() {
    let (mut play, lair) = before_the_lair(RaidBuilder::new(), "1-5");
    rouse(&mut play, lair);
    assert!(!has_a_way_out(&play));
    let chests = play.raid().containers().count();
    play.raider_mut().body.hp = 50.0;
    play.press(|it| it.cheat = Some(Cheat::KillRoom)).run(0.1);
    assert!(has_a_way_out(&play) && play.raider().body.health() == 1.0);
    assert_eq!(play.raid().containers().count(), chests + 1);
}

#[test]
fn the_corruption_waits_during_the_fight_and_never_enters_a_living_bosss_lair() {
    let (mut play, lair) = before_the_lair(
        RaidBuilder::new().tune(|it| it.map.round_time = 30.0),
        "1-5",
    );
    play.run(6.0);
    rouse(&mut play, lair);
    let front = |play: &mut Play, seconds| play.run(seconds).raid().corruption().front.unwrap();
    about(front(&mut play, 0.1), front(&mut play, 3.0), 0.1);
    let spawn = play.raid().warren().spawn;
    play.put(spawn);
    about(front(&mut play, 25.0), lair.grown(1).max().y, 6.0);
}

#[test]
fn a_boss_whose_lair_is_left_calms_and_heals() {
    let (mut play, lair) = before_the_lair(RaidBuilder::new(), "2-5");
    rouse(&mut play, lair);
    play.enemy_mut(0).body.hp /= 2.0;
    let (left, spawn) = (play.now(), play.raid().warren().spawn);
    assert!(play.put(spawn).until(is!(BossCalmed)) - left >= 4.0);
    assert!(play.enemy(0).body.health() == 1.0 && lair.contains(play.enemy_at(0)));
    assert!(
        play.run(0.1)
            .raid()
            .enemies()
            .filter(|it| it.body.is_alive())
            .count()
            == 1
    );
}

#[test]
fn no_tile_of_a_lair_is_safe_in_any_phase() {
    every_tile_is_reached(shipped());
}

#[test]
fn cover_is_no_refuge_from_a_boss_that_keeps_its_distance() {
    let mut assets = shipped().clone();
    for def in assets.enemies.values_mut() {
        let phases = std::sync::Arc::make_mut(def)
            .boss
            .iter_mut()
            .flat_map(|it| &mut it.phase);
        phases.for_each(|it| it.keep = it.keep.max(160.0));
    }
    every_tile_is_reached(&assets);
}

fn every_tile_is_reached(assets: &Assets) {
    for rung in assets.ladder().filter(|it| it.floor.boss.is_some()) {
        let rules = assets.enemies[rung.floor.boss.as_ref().unwrap()]
            .boss
            .as_ref()
            .unwrap();
        for phase in &rules.phase {
            let (mut play, lair) =
                before_the_lair(RaidBuilder::on(assets.clone()), &rung.number.to_string());
            play.enemy_mut(0).body.set_health(phase.from * 0.99);
            rouse(&mut play, lair);
            for cell in Vec::from_iter(lair.cells().filter(|&it| !play.raid().grid().is_wall(it))) {
                play.put(cell.centre()).run(2.0 * DT).events.clear();
                // A blind boss cannot find a raider who stands still, so the test gives it the position.
                let is_hit = (0..60).any(|_| {
                    play.enemy_mut(0).locate_quarry(cell.centre());
                    play.run(0.25).saw(is_hit_by_the_boss)
                });
                assert!(
                    is_hit,
                    "{} from {}: {cell:?} of {lair:?}, with the boss at {}",
                    rung.number,
                    phase.from,
                    play.enemy_at(0)
                );
            }
        }
    }
}

fn is_hit_by_the_boss(event: &RaidEvent) -> bool {
    event.who == RAIDER && matches!(event.what, EventKind::Hit { by, .. } if by == foe(0))
}

#[test]
fn any_floor_can_name_a_boss_with_its_biomes_lair_or_a_bare_one() {
    let mut assets: Assets = Draft::new()
        .set("crypt_2.floor", "boss", "'mossback'")
        .validated();
    for drawn in [Some("bone_chapel"), None] {
        let warren = RaidSetup::practice(&assets, floor("2-2"), Some(Seed(1)))
            .unwrap()
            .warren;
        assert_eq!(
            warren
                .templates
                .get(&(warren.rooms.len() - 1))
                .map(|it| it.as_str()),
            drawn
        );
        assert!(warren
            .enemies
            .iter()
            .any(|it| it.def.as_str() == "mossback" && it.leash == warren.lair()));
        assert!(warren::Invariant::iter().all(|it| it.holds(&warren, &assets)));
        assets.rooms.clear();
    }
}
