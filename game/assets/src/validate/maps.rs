//! Finds what keeps a hand-made map from being a floor of the ladder.

use super::Wiring;
use crate::room::{RoomDef, RoomItem, RoomNode};
use crate::Assets;
use base::grid::{Cell, Grid, Tile};

/// The map's own mistakes or, if it has none, why a floor could not use it, as (node name, message) pairs.
pub(crate) fn map_faults(map: &RoomDef, assets: &Assets) -> Vec<(String, String)> {
    match map.grid.as_ref().filter(|_| map.mistakes.is_empty()) {
        Some(grid) => check(map, grid, assets).unwrap_or_else(|fault| vec![fault]),
        None => map.mistakes.clone(),
    }
}

type Fault = (String, String);

fn check(map: &RoomDef, grid: &Grid, assets: &Assets) -> Result<Vec<Fault>, Fault> {
    let first = |item: RoomItem, lack: &str| {
        let found = map.pieces.iter().find(|it| it.thing == item);
        found.ok_or_else(|| (map.ground.clone(), lack.to_owned()))
    };
    let start = first(
        RoomItem::Start,
        "has no raider on it; drag in data/prefabs/raider.rgs",
    )?;
    let exit = first(
        RoomItem::Exit,
        "has no way out, where the chamber would be joined; drag in data/prefabs/way_out.rgs",
    )?;
    let mut covered = grid.clone();
    for prop in map
        .pieces
        .iter()
        .filter(|it| matches!(it.thing, RoomItem::Prop(_)))
    {
        covered.set(prop.cell, Tile::Cover);
    }
    let reached = covered.reachable(start.cell.centre());
    let fault_of = |piece: &RoomNode| {
        let def_of = |id| assets.enemies.get(id);
        Some(match &piece.thing {
            _ if grid.is_wall(piece.cell) => {
                "stands in a wall, or where no floor is painted; move it onto floor"
            }
            RoomItem::Prop(_) => return None,
            _ if !reached.has(piece.cell) => "is walled off from the raider; open a way to it",
            RoomItem::Creature { def: Some(id), .. }
                if def_of(id).is_none_or(|it| it.nest.is_some()) =>
            {
                "needs a creature for its Def"
            }
            RoomItem::Nest { def: Some(id), .. }
                if def_of(id).is_none_or(|it| it.nest.is_none()) =>
            {
                "needs a nest for its Def"
            }
            RoomItem::Creature { route, .. } if route.iter().any(|&it| !reached.has(it)) => {
                "cannot walk to every stop of its Route"
            }
            _ => return None,
        })
    };
    if let Some((piece, why)) = map.pieces.iter().find_map(|it| Some((it, fault_of(it)?))) {
        return Err((piece.node.clone(), why.into()));
    }
    if let Some(cell) = grid
        .bounds()
        .cells()
        .find(|&it| !covered.is_wall(it) && !reached.has(it))
    {
        let message = format!(
            "walls off the floor in column {}, row {}; open a way to it, or paint it as wall",
            cell.x + 1,
            cell.y + 1
        );
        return Err((map.ground.clone(), message));
    }
    if (0..exit.cell.y).any(|y| covered.is_wall(Cell::new(exit.cell.x, y))) {
        let message = "needs free floor from it up to the map's top row, where the chamber is joined; move it";
        return Err((exit.node.clone(), message.into()));
    }
    Ok(Wiring::faults_of(&map.pieces, grid, start.cell, assets))
}
