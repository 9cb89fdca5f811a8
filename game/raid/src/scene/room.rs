//! Drawn rooms: the script that says where a room may appear, and the conversion of its scene to plain data.

use super::nodes::{label, pixels};
use crate::actor::{actor_nodes, actors_on, Actor};
use crate::world::{read_tile_map, tile_maps, Catalog, RoomContext, SceneError};
use assets::{BiomeDef, FloorDef, RoomDef, RoomKind, RoomNode};
use base::grid::{bearing, Cell, Grid, TileRect, Vec2};
use fyrox::asset::{Resource, TypedResourceData};
use fyrox::core::algebra::Vector3;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::scene::{node::Node, Scene};
use fyrox::script::ScriptTrait;

/// Makes a scene in data/rooms a room that floors can be furnished from.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5f0c7a52-6c1d-4b0e-9a37-1d2e8c4b7a15")]
#[visit(optional)]
pub struct RoomTemplate {
    /// It may appear on every floor of these. With no biomes and no floors, it may appear anywhere.
    pub biomes: Vec<Option<Resource<BiomeDef>>>,
    /// It may appear on these floors too.
    pub floors: Vec<Option<Resource<FloorDef>>>,
    /// Which rooms it can furnish. A loot room needs a chest, and a nest room a nest.
    pub kind: RoomKind,
    /// How often it is picked, against the others that fit.
    #[reflect(min_value = 0.001, max_value = 1000.0, step = 0.1)]
    pub weight: f32,
    /// Whether it may be flipped left to right, top to bottom, or both.
    pub may_mirror: bool,
    /// Whether it is a lair, for floors that name a boss. The boss stands in for its first creature with no Def.
    pub is_lair: bool,
}

impl Default for RoomTemplate {
    fn default() -> Self {
        Self {
            biomes: Vec::new(),
            floors: Vec::new(),
            kind: RoomKind::Plain,
            weight: 1.0,
            may_mirror: true,
            is_lair: false,
        }
    }
}

impl ScriptTrait for RoomTemplate {}

/// `None` if the scene has no `RoomTemplate` script.
pub(crate) fn read_room(scene: &Scene, catalog: &Catalog) -> Option<RoomDef> {
    let (root, script) = scene
        .graph
        .linear_iter()
        .find_map(|it| Some((it, it.try_get_script::<RoomTemplate>()?)))?;
    let mut room = RoomDef::default();
    (room.root, room.kind, room.may_mirror) = (root.name_owned(), script.kind, script.may_mirror);
    room.is_lair = script.is_lair;
    // JSON cannot store NaN or infinity.
    room.weight = if script.weight.is_finite() {
        script.weight
    } else {
        0.0
    };
    let mut mistakes = Vec::new();
    match names(&script.biomes, catalog)
        .and_then(|biomes| Ok((biomes, names(&script.floors, catalog)?)))
    {
        Ok(places) => (room.biomes, room.floors) = places,
        Err(mistake) => mistakes.push((root.name_owned(), mistake)),
    }
    Some(with_contents(room, mistakes, scene, catalog))
}

/// Reads a whole map, for a floor that names it.
pub(crate) fn read_map(scene: &Scene, catalog: &Catalog) -> RoomDef {
    let map = RoomDef {
        is_map: true,
        ..Default::default()
    };
    with_contents(map, Vec::new(), scene, catalog)
}

/// Adds the scene's tiles and nodes to `room`, and their mistakes to `mistakes`.
fn with_contents(
    mut room: RoomDef,
    mut mistakes: Vec<(String, SceneError)>,
    scene: &Scene,
    catalog: &Catalog,
) -> RoomDef {
    let mut maps = tile_maps(&scene.graph).map(|(_, map)| map);
    let map = maps.next();
    room.ground = map.map_or(room.root.clone(), |it| it.name_owned());
    mistakes.extend(maps.map(|it| (it.name_owned(), SceneError::SecondTileMap)));
    match map
        .ok_or(SceneError::Unpainted)
        .and_then(read_tile_map)
        .and_then(|(grid, corner)| Ok((inside(&grid)?, corner)))
    {
        Ok(((grid, offset), corner)) => {
            room.grid = Some(grid);
            let nodes = actor_nodes(&scene.graph)
                .into_iter()
                .map(|it| &scene.graph[it]);
            for node in nodes.filter(|it| {
                it.is_globally_enabled() && !actors_on(it).all(Actor::is_in_every_raid)
            }) {
                match piece(node, (corner, offset), catalog) {
                    Ok(piece) => room.pieces.push(piece),
                    Err(mistake) => mistakes.push((label(node), mistake)),
                }
            }
        }
        Err(mistake) => mistakes.push((room.ground.clone(), mistake)),
    }
    room.mistakes = mistakes
        .into_iter()
        .map(|(node, it)| (node, it.to_string()))
        .collect();
    room
}

fn names<T: TypedResourceData, Id: for<'a> From<&'a str>>(
    picked: &[Option<Resource<T>>],
    catalog: &Catalog,
) -> Result<Vec<Id>, SceneError> {
    picked
        .iter()
        .filter_map(|it| catalog.name(it).transpose())
        .collect()
}

/// Crops a map to its open tiles. Also returns the offset of the cropped part, in pixels.
fn inside(map: &Grid) -> Result<(Grid, Vec2), SceneError> {
    let open = Vec::from_iter(map.bounds().cells().filter(|&it| !map.is_wall(it)));
    let span =
        |axis: fn(&Cell) -> i32| open.iter().map(axis).min().zip(open.iter().map(axis).max());
    let ((left, right), (top, bottom)) = span(|it| it.x)
        .zip(span(|it| it.y))
        .ok_or(SceneError::Unpainted)?;
    let area = TileRect::new(left, top, right - left + 1, bottom - top + 1);
    let mut grid = Grid::solid(area.w, area.h);
    area.cells()
        .for_each(|it| grid.set(it.offset(-left, -top), map.tile(it)));
    Ok((grid, area.min()))
}

fn piece(
    node: &Node,
    (corner, offset): (Vector3<f32>, Vec2),
    catalog: &Catalog,
) -> Result<RoomNode, SceneError> {
    let spot = RoomContext {
        at: pixels(node.global_position() - corner) - offset,
        turn: bearing(pixels(-node.side_vector())),
        catalog,
    };
    match Vec::from_iter(actors_on(node))[..] {
        _ if node.resource().is_some_and(|it| it.is_failed_to_load()) => {
            Err(SceneError::PrefabIsGone)
        }
        // Rejects NaN, and positions so far out that tile arithmetic would overflow.
        _ if !spot.at.abs().cmplt(Vec2::splat(1e6)).all() => Err(SceneError::InWall),
        [actor] => Ok(RoomNode {
            node: label(node),
            cell: Cell::at(spot.at),
            thing: actor.to_room_item(&spot)?,
        }),
        _ => Err(SceneError::SeveralScripts),
    }
}
