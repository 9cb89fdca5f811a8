//! Creates a hand-made map or a drawn room that is already valid and ready for tile painting.

use super::{disk::file_stem, Change, Library};
use base::{files::Problem, grid::Cell};
use fyrox::asset::{manager::ResourceManager, Resource, TypedResourceData};
use fyrox::core::{algebra::Vector2, futures::executor::block_on, visitor::Visitor};
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::tilemap::{tileset::TileSet, TileDefinitionHandle, TileMapBuilder, Tiles};
use fyrox::scene::{base::BaseBuilder, Scene};
use shadow_raiders::{scene_position, RoomTemplate};
use std::path::{Path, PathBuf};

const FLOOR: TileDefinitionHandle = TileDefinitionHandle::new(0, 0, 0, -1);
const WALL: TileDefinitionHandle = TileDefinitionHandle::new(0, 0, 1, -1);

#[derive(Clone, Copy)]
pub enum MapKind {
    /// A whole raid, with a raider in it.
    Map,
    /// A room for generated floors.
    Room,
}

impl MapKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Room => "room",
        }
    }
}

/// Writes the new scene into the open mod or else the assets folder, and returns its path.
pub fn create_map(
    change: &mut Change,
    library: &Library,
    drawing: MapKind,
    name: &str,
    resources: &ResourceManager,
) -> Result<PathBuf, Problem> {
    let (data, own) = (&library.folder, library.own_folder());
    // The size includes the outer walls.
    let (folder, size) = match drawing {
        MapKind::Map => (own.join("maps"), Cell::new(7, 7)),
        MapKind::Room => (own.join("rooms"), Cell::new(10, 8)),
    };
    let path = folder.join(format!("{}.rgs", file_stem(name, &folder)?));
    if path.exists() {
        return Err(Problem::in_file(
            &path,
            format!("another {} has this name", drawing.noun()),
        ));
    }
    let tile_set = load::<TileSet>(&data.join("maps/warren.tileset"), resources)?;

    let mut tiles = Tiles::default();
    for (x, y) in (0..size.x).flat_map(|x| (0..size.y).map(move |y| (x, y))) {
        let is_inside = (1..size.x - 1).contains(&x) && (1..size.y - 1).contains(&y);
        tiles.insert(
            Vector2::new(x, -1 - y),
            if is_inside { FLOOR } else { WALL },
        );
    }
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.ambient_lighting_color = fyrox::core::color::Color::WHITE;
    let map = TileMapBuilder::new(BaseBuilder::new().with_name("Ground"));
    map.with_tile_set(tile_set)
        .with_tiles(&tiles)
        .build(&mut scene.graph);
    match drawing {
        MapKind::Map => {
            let raider =
                load::<Model>(&data.join("prefabs/raider.rgs"), resources)?.instantiate(&mut scene);
            scene.graph[raider]
                .local_transform_mut()
                .set_position(scene_position(Cell::new(size.x / 2, size.y / 2).centre()));
        }
        MapKind::Room => {
            let root = scene.graph.get_root();
            scene.graph[root].set_name("Room");
            scene.graph[root].add_script(RoomTemplate::default());
        }
    }

    let mut visitor = Visitor::new();
    scene
        .save("Scene", &mut visitor)
        .map_err(|error| Problem::in_file(&path, format!("was not saved: {error}")))?;
    change
        .add(&path, visitor.save_ascii_to_string().as_bytes())
        .map(|()| path)
}

fn load<T: TypedResourceData>(
    path: &Path,
    resources: &ResourceManager,
) -> Result<Resource<T>, Problem> {
    let loaded = resources.try_request(path).and_then(|it| block_on(it).ok());
    loaded.ok_or_else(|| Problem::in_file(path, "cannot be loaded, and the new scene needs it"))
}
