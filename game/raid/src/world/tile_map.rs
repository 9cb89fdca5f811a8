//! Converts a tile map painted in the editor to a grid.

use super::mistake::SceneError;
use base::grid::{Cell, Grid, Tile, MAX_MAP_TILES};
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node, tilemap::TileMap};

/// A tile's column in the tile set decides its kind, so extra rows can hold other art for the same kinds.
const COLUMNS: [Tile; 3] = [Tile::Floor, Tile::Wall, Tile::Bush];

pub(crate) fn tile_maps(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &TileMap)> {
    let enabled = graph
        .pair_iter()
        .filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node.cast()?)))
}

/// The grid, and where its top-left corner lies in the scene. What is not painted is wall.
pub(crate) fn read_tile_map(map: &TileMap) -> Result<(Grid, Vector3<f32>), SceneError> {
    let basis = map.global_transform().fixed_view::<3, 3>(0, 0).into_owned();
    if !basis.is_identity(1e-4) {
        return Err(SceneError::Skewed);
    }
    let painted = painted(map)?;
    // Open tiles get a margin of one tile, so that the view always has a wall to draw around them.
    let extent = |axis: usize| {
        let ends = painted.iter().flat_map(|(at, tile)| {
            let margin = i64::from(*tile != Tile::Wall);
            [-margin, margin].map(|step| i64::from(at[axis]) + step)
        });
        ends.clone()
            .min()
            .zip(ends.max())
            .ok_or(SceneError::Unpainted)
    };
    let ((left, right), (bottom, top)) = (extent(0)?, extent(1)?);
    let (width, height) = (right - left + 1, top - bottom + 1);
    if width.max(height) > MAX_MAP_TILES.into() {
        return Err(SceneError::TooLarge(width, height));
    }
    let mut grid = Grid::solid(width as i32, height as i32);
    for (at, tile) in painted {
        let (x, y) = (i64::from(at.x) - left, top - i64::from(at.y));
        grid.set(Cell::new(x as i32, y as i32), tile);
    }
    Ok((
        grid,
        map.grid_to_world(Vector2::new(left as i32, (top + 1) as i32)),
    ))
}

fn painted(map: &TileMap) -> Result<Vec<(Vector2<i32>, Tile)>, SceneError> {
    let data = map
        .tiles()
        .filter(|it| it.is_ok())
        .ok_or(SceneError::Unpainted)?
        .data_ref();
    let mut handles: Vec<_> = data.iter().collect();
    // Tiles come in hash order. Sorting makes the reported error the same on every run.
    handles.sort_by_key(|(at, _)| (at.y, at.x));
    let tiles = handles.into_iter().map(|(at, handle)| {
        let tile = usize::try_from(handle.tile().x)
            .ok()
            .and_then(|column| COLUMNS.get(column));
        Ok((at, *tile.ok_or(SceneError::UnknownTile(at.x, at.y))?))
    });
    tiles.collect()
}
