//! What is drawn is what the rules use: cones, and walls that touch at a corner.

use crate::testing::*;
use base::grid::{heading, Grid};
use proptest::collection::vec;
use std::cell::Cell;
use test_support::seeded;

/// Whether the triangles that the view draws hold a point; `None` within a pixel of their edge.
fn fan_holds(apex: Vec2, outline: &[Vec2], point: Vec2) -> Option<bool> {
    let holds = |point: Vec2| {
        outline.windows(2).any(|edge| {
            let sides = [(apex, edge[0]), (edge[0], edge[1]), (edge[1], apex)];
            sides
                .iter()
                .all(|&(from, to)| (to - from).perp_dot(point - from) > 0.0)
        })
    };
    let around = [0.3, 1.9, 3.4, 5.0].map(|angle| holds(point + heading(angle)));
    around
        .iter()
        .all(|&it| it == around[0])
        .then_some(around[0])
}

#[test]
fn the_raider_is_seen_exactly_inside_a_drawn_cone() {
    let walls = vec((-4..=4i32, -4..=4i32), 0..16);
    let guards = vec((-170.0..170.0f32, -170.0..170.0f32, -180.0..180.0f32), 30);
    let (seen, unseen) = (Cell::new(0), Cell::new(0));
    let cases = (walls, guards, 60.0..300.0f32, 30.0..400.0f32);
    let result = seeded(60).run(&cases, |(mut walls, mut guards, sight, angle)| {
        walls.retain(|&wall| wall != (0, 0));
        let tile = |pixels: f32| (pixels / 40.0).round() as i32;
        guards.retain(|&(x, y, _)| !walls.contains(&(tile(x), tile(y))));

        let builder = RaidBuilder::new().unarmed();
        let builder = builder.def("goblin", |def| {
            (def.vis_r, def.vis_a) = (sight, angle.min(360.0))
        });
        let builder = walls
            .iter()
            .fold(builder, |builder, &(x, y)| builder.walls(x..=x, y..=y));
        let add = |builder: RaidBuilder, &(x, y, facing)| builder.guard("goblin", [x, y], facing);
        let mut play = guards.iter().fold(builder, add).play();

        let raid = play.raid();
        let cones = raid
            .enemies()
            .map(|enemy| raid.host().drawn_cone(enemy).unwrap());
        let drawn: Vec<_> = cones
            .map(|cone| fan_holds(cone.at, &cone.outline(raid.grid()), play.origin))
            .collect();
        play.run(DT);
        for (index, is_inside) in drawn.into_iter().enumerate() {
            let Some(is_inside) = is_inside else { continue };
            assert_eq!(
                play.saw(is!(Spotted, foe(index))),
                is_inside,
                "{:?}",
                guards[index]
            );
            let tally = if is_inside { &seen } else { &unseen };
            tally.set(tally.get() + 1);
        }
        Ok(())
    });
    result.unwrap();
    assert!(
        seen.get() > 200 && unseen.get() > 200,
        "{seen:?} {unseen:?}"
    );
}

#[test]
fn no_line_passes_between_walls_that_touch_at_a_corner() {
    let corner = Vec2::splat(40.0);
    for (rows, diagonal) in [
        ([".#", "#."], Vec2::ONE),
        (["#.", ".#"], Vec2::new(1.0, -1.0)),
    ] {
        let pinched = Grid::from_rows(&rows).unwrap();
        let open = Grid::from_rows(&["..", ".."]).unwrap();
        let result = seeded(500).run(&(-0.7..0.7f32, 1.0..35.0f32), |(turn, reach)| {
            for along in [
                diagonal.normalize(),
                heading(turn).rotate(diagonal.normalize()),
            ] {
                let (a, b) = (corner - along * reach, corner + along * reach);
                assert!(!pinched.clear_line(a, b) && !pinched.clear_line(b, a));
                assert!(open.clear_line(a, b));
            }
            Ok(())
        });
        result.unwrap();
    }
}

#[test]
fn walls_that_touch_at_a_corner_block_sight_and_shots() {
    let pinched = |builder: RaidBuilder| builder.walls(1..=1, 0..=0).walls(0..=0, 1..=1);
    let watched = || RaidBuilder::new().guard("goblin", [40.0, 40.0], -135.0);
    assert!(watched().after(0.1).saw(is!(Spotted)));
    assert!(!pinched(watched()).after(0.1).saw(is!(Spotted)));

    // One of the three arrows flies straight at the corner.
    let shot_at = || {
        RaidBuilder::new()
            .target_nest()
            .bow(|bow| (bow.pellets, bow.spread) = (3, 135.0))
            .guard("goblin", [80.0, 80.0], 45.0)
    };
    assert!(shot_at().after(0.6).saw(is!(Hit { .. }, foe(1))));
    assert!(!pinched(shot_at()).after(0.6).saw(is!(Hit { .. }, foe(1))));
}
