//! The contact sheet: a dozen seeds of the previewed floor, side by side.

use super::warren::{self, MapTransform};
use super::{framed, Panel};
use crate::state::{EditorState, NO_ASSETS};
use crate::widgets::{palette::*, *};
use base::{chance::Seed, grid::Vec2};

const SEEDS: u64 = 12;

pub fn view(state: &EditorState) -> Node {
    let turn = |label, by: i64| button(label).on_click(move |state| state.preview.step_seed(by));
    let tools = vec![
        warren::subject_picker(state),
        turn("Previous dozen", -(SEEDS as i64)),
        turn("Next dozen", SEEDS as i64),
        button("Random dozen").on_click(|state| state.preview.seed = Seed::fresh()),
        faint("Click a floor to open it on the map."),
    ];
    framed(state, tools, sketch_view(sketch))
}

fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let Some(assets) = state.assets() else {
        return Sketch::with_message(NO_ASSETS, size);
    };
    let mut sketch = Sketch::default();
    let columns = if size.x > size.y { 6 } else { 4 };
    for (index, (seed, floor)) in state.preview.seed_batch(assets, SEEDS).iter().enumerate() {
        let cell = Area::sized(size)
            .inset(4.0)
            .cell(index, columns, SEEDS as usize / columns);
        let room = sketch.card(cell, seed);
        match floor {
            Ok(floor) => {
                let map = Area::new(room.min, room.max - Vec2::Y * 18.0);
                warren::draw_thumbnail(&mut sketch, floor, MapTransform::fitting(floor, map));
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
        sketch.link(cell.inset(4.0), format!("Open seed {seed}"), move |state| {
            state.preview.seed = seed;
            state.show(Panel::Warren);
        });
    }
    sketch
}
