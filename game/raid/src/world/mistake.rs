//! Errors in the nodes of a hand-made scene. Each message is printed after the node's name.

use assets::EnemyId;
use base::grid::MAX_MAP_TILES;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SceneError {
    #[error("stands in a wall, or where no floor is painted; move it onto floor")]
    InWall,
    #[error("cannot walk to stop {0} of its Route, counted from 0; move that stop onto floor that it can reach")]
    StopOutOfReach(usize),
    #[error("has no Def; pick a file for it in the Inspector")]
    NoDef,
    #[error("has a def whose file is gone; pick another in the Inspector")]
    DefIsGone,
    #[error("comes from a prefab whose file is gone; bring the file back, or delete the node")]
    PrefabIsGone,
    #[error("needs a creature, and `{0}` is a nest; pick another def, or use the nest prefab")]
    NotACreature(EnemyId),
    #[error("needs a nest for its Def, and `{0}` has no [nest] table")]
    NotANest(EnemyId),
    #[error("has a Facing that is not a number")]
    FacingIsNoNumber,
    #[error("has {found} for its {field}; allowed: {} to {}", allowed.start(), allowed.end())]
    OutOfRange {
        field: &'static str,
        found: u32,
        allowed: RangeInclusive<u32>,
    },
    #[error("has a {0} script, which only the rules can put into a raid; delete the node")]
    NotPlaceable(&'static str),
    #[error("has a {0} script, which a drawn room cannot hold; delete the node")]
    NotForARoom(&'static str),
    #[error("{0}")]
    Wiring(String),
    #[error("stands on the same tile as a prop; move one of them")]
    InCover,
    #[error("is a room, but its file is outside data/rooms, so no floor can have it; move the file there")]
    StrayRoom,
    #[error("is in data/rooms but has no RoomTemplate script; start from Shadow Raiders > New room, or move the file")]
    NotARoom,
    #[error("carries more than one actor's script; keep one")]
    SeveralScripts,
    #[error("is a fifth raider; a party has at most four")]
    TooManyRaiders,
    #[error("has no raider on it; drag in data/prefabs/raider.rgs")]
    NoRaider,
    #[error("has no tile map to stand on, and takes no part in a generated floor; delete it, or place it in a map (Shadow Raiders > New map)")]
    NoTileMap,
    #[error("is a second tile map; paint all on one")]
    SecondTileMap,
    #[error("is rotated or scaled; a tile map may only be moved")]
    Skewed,
    #[error("has no tiles; paint floor with the tile set data/maps/warren.tileset")]
    Unpainted,
    #[error("has a tile at ({0}, {1}) that is not floor, wall or bush; paint with the tile set data/maps/warren.tileset")]
    UnknownTile(i32, i32),
    #[error("is {0} by {1} tiles, outer walls included; allowed: up to {MAX_MAP_TILES} each way")]
    TooLarge(i64, i64),
}

impl SceneError {
    pub fn check_range(
        field: &'static str,
        found: u32,
        allowed: RangeInclusive<u32>,
    ) -> Result<(), Self> {
        match allowed.contains(&found) {
            true => Ok(()),
            false => Err(Self::OutOfRange {
                field,
                found,
                allowed,
            }),
        }
    }
}
