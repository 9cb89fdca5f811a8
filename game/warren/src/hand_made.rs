//! Builds a floor from a hand-made map. The chamber is added above the map's way out.

use crate::floor::{Room, Warren};
use crate::plan::{margin_of, ROWS_BELOW_CHAMBER, ROWS_BELOW_SPAWN};
use crate::{chamber::Chamber, filler::Filler, timber};
use assets::{Assets, MapId, RoomItem, Rung};
use base::chance::{Dice, Seed, Stream};
use base::grid::{Cell, Grid, Tile, TileRect, MAX_MAP_TILES};

/// The error says why the floor cannot use the map.
pub(crate) fn build(
    id: &MapId,
    assets: &Assets,
    rung: &Rung,
    seed: Seed,
) -> Result<Warren, String> {
    if rung.floor.boss.is_some() {
        return Err("a boss needs a generated lair; remove `boss` or `map`".into());
    }
    let map = &assets.maps[&assets.find_map(id.as_str())?];
    let cell_of = |item: RoomItem| Some(map.pieces.iter().find(|it| it.thing == item)?.cell);
    let (Some(tiles), Some(start), Some(exit)) =
        (&map.grid, cell_of(RoomItem::Start), cell_of(RoomItem::Exit))
    else {
        return Err(format!("`{id}` needs a tile map, a raider and a way out"));
    };

    let defense = &assets.config.defense;
    let (margin, chamber_w, shaft_w) = (
        margin_of(defense),
        defense.chamber_w as i32,
        defense.shaft as i32,
    );
    let chamber_bottom = margin + defense.chamber_h as i32;
    let column = (1 + exit.x).max(margin + chamber_w / 2);
    let area = TileRect {
        x: column - exit.x,
        y: chamber_bottom + ROWS_BELOW_CHAMBER,
        ..tiles.bounds()
    };
    let shaft = TileRect::new(
        column - shaft_w / 2,
        chamber_bottom,
        shaft_w,
        ROWS_BELOW_CHAMBER,
    );
    let chamber = Chamber::new(Cell::new(column - chamber_w / 2, margin), shaft, defense);
    let width = (area.right() + 1).max(chamber.rect.right() + margin);
    let height = area.bottom() + ROWS_BELOW_SPAWN;
    if width.max(height) > MAX_MAP_TILES as i32 {
        return Err(format!(
            "with the chamber, `{id}` is {width} by {height} tiles; allowed: up to {MAX_MAP_TILES} each way"
        ));
    }
    let mut grid = Grid::solid(width, height);
    chamber.floor().for_each(|it| grid.fill(it, Tile::Floor));

    let spawn = start.offset(area.x, area.y);
    let mut warren = Warren {
        spawn_room: spawn.around(0),
        rooms: vec![Room {
            rect: area,
            kind: Default::default(),
            rarity: Default::default(),
            feature: None,
        }],
        doors: vec![spawn.around(0)],
        chamber: Some(chamber),
        map: Some(id.clone()),
        shape: rung.shape.clone(),
        ..Warren::bare(rung.number, seed, grid, spawn.centre())
    };
    let (roster, dice) = (
        assets.roster(rung),
        Dice::new(seed, rung.number, Stream::Contents(0)),
    );
    let mut filler = Filler::new(&mut warren, &roster, assets, rung, dice);
    filler.stamp_map(map, tiles);
    timber::distribute(&mut filler.scatter, &assets.config, 0.0);
    // As when the map is played alone, its creatures wander near where they stand.
    warren.enemies.iter_mut().for_each(|it| it.leash = None);
    warren.is_dark = !warren.lamps.is_empty();
    Ok(warren)
}
