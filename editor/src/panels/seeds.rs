//! The contact sheet: a dozen seeds of the previewed floor, side by side.

use super::warren::{self, Lens};
use super::{framed, Panel};
use crate::bench::{Bench, NO_ASSETS};
use crate::kit::{palette::*, *};
use shadow_raiders::{chance::Seed, grid::Vec2};

const SEEDS: u64 = 12;

pub fn view(bench: &Bench) -> Node {
    let turn = |label, by: i64| button(label).on_click(move |bench| bench.preview.step_seed(by));
    let tools = vec![
        warren::subject_picker(bench),
        turn("Previous dozen", -(SEEDS as i64)),
        turn("Next dozen", SEEDS as i64),
        button("Random dozen").on_click(|bench| bench.preview.seed = Seed::fresh()),
        faint("Click a floor to open it on the map."),
    ];
    framed(bench, tools, easel(sketch))
}

fn sketch(bench: &Bench, size: Vec2) -> Sketch {
    let Some(assets) = bench.assets() else {
        return Sketch::saying(NO_ASSETS, size);
    };
    let mut sketch = Sketch::default();
    let columns = if size.x > size.y { 6 } else { 4 };
    for (index, (seed, floor)) in bench.preview.dozen(assets, SEEDS).iter().enumerate() {
        let cell = Area::sized(size)
            .inset(4.0)
            .cell(index, columns, SEEDS as usize / columns);
        let room = sketch.card(cell, seed);
        match floor {
            Ok(floor) => {
                let map = Area::new(room.min, room.max - Vec2::Y * 18.0);
                warren::draw_thumbnail(&mut sketch, floor, Lens::fitting(floor, map));
                let counts = format!(
                    "{} rooms, {} enemies",
                    floor.rooms.len(),
                    floor.enemies.len()
                );
                sketch.caption(
                    Vec2::new(room.min.x, room.max.y - 5.0),
                    Anchor::Left,
                    counts,
                );
            }
            Err(_) => sketch.words(room.centre(), Anchor::Centre, "cannot be built", 13.0, RED),
        }
        let seed = *seed;
        sketch.link(cell.inset(4.0), format!("Open seed {seed}"), move |bench| {
            bench.preview.seed = seed;
            bench.show(Panel::Warren);
        });
    }
    sketch
}
