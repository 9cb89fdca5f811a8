//! `RoomDef`: a room drawn by hand, as the plain data that is read from its scene.

use crate::contents::{ContainerKind, PickupKind, RoomKind};
use crate::values::{BiomeId, EnemyId, FloorId, HazardId, PropId, Rarity, RoomId};
use crate::{ladder::Rung, Assets};
use base::grid::{Cell, Grid, TileRect};
use base::{files::Problem, suggest};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Under the assets folder.
pub const ROOMS_FOLDER: &str = "rooms";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomDef {
    /// With neither these nor floors, it may appear anywhere.
    pub biomes: Vec<BiomeId>,
    pub floors: Vec<FloorId>,
    pub kind: RoomKind,
    pub weight: f32,
    pub may_mirror: bool,
    #[serde(default)]
    pub is_lair: bool,
    /// The inside, without the walls round it. `None` where it could not be read.
    pub grid: Option<Grid>,
    pub pieces: Vec<Piece>,
    /// The names of the node that says where it appears, and of its tile map.
    pub root: String,
    pub ground: String,
    /// Each with its node's name. A room that has any takes no part in a floor.
    pub mistakes: Vec<(String, String)>,
    #[serde(skip)]
    pub path: PathBuf,
}

/// One node of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub node: String,
    pub cell: Cell,
    pub thing: Thing,
}

/// A def that is `None` is left to the floor or its biome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Thing {
    Creature {
        def: Option<EnemyId>,
        is_heavy: bool,
        facing: f32,
        is_posted: bool,
        route: Vec<Cell>,
        pack: Option<u32>,
    },
    Nest {
        def: Option<EnemyId>,
        brood: Option<EnemyId>,
    },
    Container(ContainerKind, Rarity),
    Pickup(PickupKind, u32),
    Prop(Option<PropId>),
    Hazard(Option<HazardId>),
}

impl RoomDef {
    pub fn unreadable(why: String) -> Self {
        Self {
            mistakes: vec![(String::new(), why)],
            ..Default::default()
        }
    }

    /// Its scene.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn kind(&self) -> RoomKind {
        self.kind
    }

    /// Whether it is for a floor's boss, and no other room.
    pub fn is_lair(&self) -> bool {
        self.is_lair
    }

    /// In a lair, the piece that the boss takes the place of.
    pub fn throne(&self) -> Option<usize> {
        let is_blank = |it: &Piece| matches!(it.thing, Thing::Creature { def: None, .. });
        self.pieces
            .iter()
            .position(is_blank)
            .filter(|_| self.is_lair)
    }

    /// Its inside, in tiles.
    pub fn bounds(&self) -> TileRect {
        self.grid.as_ref().map(Grid::bounds).unwrap_or_default()
    }

    /// Each has its node's name for a key.
    pub fn problems(&self) -> impl Iterator<Item = Problem> + '_ {
        self.mistakes.iter().map(|(node, message)| Problem {
            key: node.clone(),
            ..Problem::in_file(&self.path, message)
        })
    }

    /// Whether its root lets it appear on a floor.
    pub fn is_meant_for(&self, rung: &Rung, assets: &Assets) -> bool {
        let biome = assets
            .config
            .campaign
            .biomes
            .get(rung.number.biome as usize - 1);
        let floor = rung.biome.floors.get(rung.number.floor as usize - 1);
        (self.biomes.is_empty() && self.floors.is_empty())
            || biome.is_some_and(|it| self.biomes.contains(it))
            || floor.is_some_and(|it| self.floors.contains(it))
    }
}

impl Assets {
    /// A room that is fit to appear.
    pub fn find_room(&self, name: &str) -> Result<RoomId, String> {
        let id = RoomId::from(name);
        let advice = || suggest(id.as_str(), self.rooms.keys().map(RoomId::as_str));
        let room = self
            .rooms
            .get(&id)
            .ok_or_else(|| format!("`{name}` is not a room; {}", advice()))?;
        room.problems()
            .next()
            .map_or(Ok(id), |it| Err(it.to_string()))
    }

    /// Why some rooms take no part. These do not stop the game.
    pub fn room_problems(&self) -> impl Iterator<Item = Problem> + '_ {
        self.rooms.values().flat_map(|it| it.problems())
    }
}
