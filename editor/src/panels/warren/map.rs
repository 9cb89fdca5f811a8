//! Draws a floor's map: the ground, the layers, a legend and statistics.

use super::lens::{MapTransform, Symbol};
use super::stealth::{CRAWLWAY, LAMPLIGHT, LOUD};
use super::things::{self, MapPainter};
use crate::state::{EditorState, Layer, NO_ASSETS};
use crate::widgets::{palette::*, *};
use assets::RoomKind;
use base::grid::{Cell, Tile, TileRect, Vec2};
use fyrox::core::color::Color;
use strum::IntoEnumIterator;
use warren::Warren;

const GROUND: Color = Color::opaque(78, 82, 96);
const BUSH: Color = Color::opaque(62, 130, 78);
const CACHE_ROOM: Color = Color::opaque(122, 106, 66);
const NEST_ROOM: Color = Color::opaque(114, 66, 110);
const CHAMBER: Color = Color::opaque(54, 86, 118);
pub const COVER: Color = Color::opaque(150, 154, 170);
pub const BREAKABLE: Color = Color::opaque(150, 124, 104);
const LEGEND_WIDTH: f32 = 128.0;

type LegendEntry<'a> = (&'a str, Color, Symbol);

impl Layer {
    fn legend(self) -> &'static [LegendEntry<'static>] {
        use Symbol::*;
        match self {
            Self::Rooms => &[
                ("Cache room", CACHE_ROOM, Square),
                ("Nest room", NEST_ROOM, Square),
                ("Chamber", CHAMBER, Square),
            ],
            Self::Route => &[("Route", INK, Line)],
            Self::Cones => &[],
            Self::Light => &[("Lamp", LAMPLIGHT, Disc)],
            Self::Crawlways => &[
                ("Crawlway", CRAWLWAY, Square),
                ("Loud ground", LOUD, Square),
            ],
            Self::Watched => &[("Watched", RED, Square)],
            Self::LeastWatched => &[("Least watched", GREEN, Line)],
            Self::Slots => &[("Build slot", TEAL, Square)],
            Self::Cover => &[("Cover", COVER, Square), ("Frail cover", BREAKABLE, Square)],
            Self::Hazards => &[("Hazard", RED, Diamond)],
            Self::Timber => &[("Crate", ORANGE, Square), ("Timber pile", ORANGE, Diamond)],
            Self::Loot => &[
                ("Common chest", INK, Square),
                ("Rare chest", BLUE, Square),
                ("Epic chest", VIOLET, Square),
                ("Keg", GOLD, Disc),
                ("Pickup", GOLD, Diamond),
            ],
            Self::Enemies => &[],
            Self::Corruption => &[("Corruption", VIOLET, Line)],
            Self::Time => &[("Time spent", TEAL, Square)],
            Self::Sightings => &[("Sighting", GOLD, Ring)],
            Self::Deaths => &[("Death", RED, Cross)],
        }
    }
}

pub fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let preview = &state.preview;
    let (assets, warren) = match (state.assets(), &preview.floor) {
        (Some(assets), Some(Ok(warren))) => (assets, warren),
        (_, Some(Err(error))) => return Sketch::with_message(error, size),
        _ => return Sketch::with_message(NO_ASSETS, size),
    };
    let room = Area::new(Vec2::new(LEGEND_WIDTH, 0.0), size).inset(12.0);
    let lens = MapTransform::fitting(warren, room).zoomed(preview.zoom, size / 2.0, preview.pan);
    let heat = state.heat_results();
    let shown = || {
        Layer::iter().filter(|it| !preview.hidden.contains(it) && (heat.is_some() || !it.is_heat()))
    };

    let mut sketch = Sketch::default();
    sketch.on_gesture = Some(|state, gesture| state.preview.move_view(gesture));
    ground(
        &mut sketch,
        warren,
        lens,
        !preview.hidden.contains(&Layer::Rooms),
    );
    let mut pen = MapPainter {
        sketch: &mut sketch,
        state,
        assets,
        warren,
        grid: warren.grid_with_cover(),
        lens,
        heat,
    };
    shown().for_each(|layer| pen.layer(layer));
    pen.landmarks();
    if !preview.hidden.contains(&Layer::Rooms) {
        pen.room_names();
    }
    let always = [
        ("Spawn", GREEN, Symbol::Disc),
        ("Pad", BLUE, Symbol::Disc),
        ("Bush", BUSH, Symbol::Square),
    ];
    let kinds = things::kinds(warren);
    let kinds: Vec<_> = kinds
        .iter()
        .map(|it| (format!("{} {}", it.count, it.def), it.colour))
        .collect();
    let kinds = kinds
        .iter()
        .filter(|_| shown().any(|it| it == Layer::Enemies));
    let entries: Vec<_> = always
        .into_iter()
        .chain(
            shown()
                .flat_map(Layer::legend)
                .map(|&(words, colour, symbol)| (words as &str, colour, symbol)),
        )
        .chain(kinds.map(|(words, colour)| (words.as_str(), *colour, Symbol::Disc)))
        .collect();
    draw_legend(&mut sketch, warren, &entries, size);
    sketch
}

/// Draws a small map with the ground, the route and the enemies, but no tooltips.
pub fn draw_thumbnail(sketch: &mut Sketch, warren: &Warren, lens: MapTransform) {
    ground(sketch, warren, lens, true);
    things::draw_route(sketch, warren, lens, 1.0);
    for prop in &warren.props {
        sketch.fill(lens.tiles(Cell::at(prop.at).around(0)), COVER);
    }
    for enemy in &warren.enemies {
        sketch.fill(Area::around(lens.at(enemy.at), 1.2), RED);
    }
    sketch.disc(lens.at(warren.spawn), 2.5, GREEN);
}

fn ground(sketch: &mut Sketch, warren: &Warren, lens: MapTransform, by_kind: bool) {
    let rooms = warren.rooms.iter().map(|room| match room.kind {
        RoomKind::Plain => (room.rect, GROUND),
        RoomKind::Loot => (room.rect, CACHE_ROOM),
        RoomKind::Nest => (room.rect, NEST_ROOM),
    });
    let tints: Vec<_> = rooms
        .chain(warren.chamber.map(|it| (it.arena(), CHAMBER)))
        .filter(|_| by_kind)
        .collect();
    let colour = |cell| match warren.grid.tile(cell) {
        Tile::Wall => None,
        Tile::Bush => Some(BUSH),
        _ => Some(
            tints
                .iter()
                .find(|(rect, _)| rect.has(cell))
                .map_or(GROUND, |(_, tint)| *tint),
        ),
    };
    let map = warren.grid.bounds();
    for y in 0..map.h {
        let line: Vec<_> = (0..map.w).map(|x| colour(Cell::new(x, y))).collect();
        let mut x = 0;
        for run in line.chunk_by(PartialEq::eq) {
            if let Some(colour) = run[0] {
                sketch.fill(lens.tiles(TileRect::new(x, y, run.len() as i32, 1)), colour);
            }
            x += run.len() as i32;
        }
    }
}

/// Draws the legend, with the floor's statistics below it.
fn draw_legend(sketch: &mut Sketch, warren: &Warren, entries: &[LegendEntry], size: Vec2) {
    /// The lines reserved for the statistics and the digest.
    const FOOT_LINES: usize = 7;
    let line = ((size.y - 12.0) / (entries.len() + FOOT_LINES) as f32).clamp(13.0, 18.0);
    sketch.fill(
        Area::sized(size.with_x(LEGEND_WIDTH)),
        with_alpha(BACKGROUND, 0.92),
    );
    for (index, (name, colour, symbol)) in entries.iter().enumerate() {
        let at = Vec2::new(16.0, 18.0 + index as f32 * line);
        symbol.draw(sketch, at, 4.5, *colour);
        sketch.caption(at + Vec2::X * 13.0, Anchor::Left, name);
    }
    let route = warren.route().unwrap_or_default();
    let length: f32 = route.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let map = warren.grid.bounds();
    let figures = [
        format!("{} rooms", warren.rooms.len()),
        format!("{} enemies", warren.enemies.len()),
        format!("{} timber", warren.timber()),
        format!("{length:.0} px route"),
        format!("{} x {} tiles", map.w, map.h),
    ];
    let bottom = (size.y - 16.0).max((entries.len() + figures.len() + 1) as f32 * line + 8.0);
    for (index, words) in figures.iter().rev().enumerate() {
        sketch.words(
            Vec2::new(11.0, bottom - (index + 1) as f32 * line),
            Anchor::Left,
            words,
            13.0,
            INK,
        );
    }
    sketch.words(
        Vec2::new(11.0, bottom),
        Anchor::Left,
        warren.digest(),
        11.0,
        FAINT,
    );
    let digest = Area::new(
        Vec2::new(0.0, bottom - 9.0),
        Vec2::new(LEGEND_WIDTH, bottom + 9.0),
    );
    sketch.hint(
        digest,
        "The floor's digest. The game's warren command\nprints the same for this floor and seed.",
    );
}
