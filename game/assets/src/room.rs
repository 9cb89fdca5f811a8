//! `RoomDef`: a hand-drawn room or a hand-made map, as plain data read from its scene.

use crate::contents::{ContainerKind, PickupKind, RoomKind};
use crate::fixture::{Fixture, FixtureKind, Wire};
use crate::values::{BiomeId, EnemyId, FloorId, HazardId, LampId, PropId, Rarity};
use crate::{ladder::Rung, Assets};
use base::files::Problem;
use base::grid::{Cell, Grid, TileRect};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// Relative to the assets folder.
pub const ROOMS_FOLDER: &str = "rooms";
pub const MAPS_FOLDER: &str = "maps";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomDef {
    /// If both `biomes` and `floors` are empty, the room can appear on any floor.
    pub biomes: Vec<BiomeId>,
    pub floors: Vec<FloorId>,
    pub kind: RoomKind,
    pub weight: f32,
    pub may_mirror: bool,
    #[serde(default)]
    pub is_lair: bool,
    /// It is a whole map, which a floor can name. The fields above do not apply to one.
    #[serde(default)]
    pub is_map: bool,
    /// The interior, without the surrounding walls. `None` if the tile map could not be read.
    pub grid: Option<Grid>,
    pub pieces: Vec<RoomNode>,
    /// Node names: `root` is the node with the room's settings, and `ground` is its tile map.
    pub root: String,
    pub ground: String,
    /// Pairs of node name and message. The generator skips a room that has any mistakes.
    pub mistakes: Vec<(String, String)>,
    #[serde(skip)]
    pub path: PathBuf,
}

/// One node of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomNode {
    pub node: String,
    pub cell: Cell,
    pub thing: RoomItem,
}

/// What a node places in the room. If a def is `None`, the floor or its biome chooses one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomItem {
    Creature {
        def: Option<EnemyId>,
        is_heavy: bool,
        facing: f32,
        is_posted: bool,
        route: Vec<Cell>,
        pack: Option<u32>,
        /// The wire of the key that hangs on it.
        key: Option<Wire>,
    },
    Nest {
        def: Option<EnemyId>,
        brood: Option<EnemyId>,
    },
    Container(ContainerKind, Rarity),
    Pickup(PickupKind, u32),
    Prop(Option<PropId>),
    Hazard(Option<HazardId>),
    Lamp(Option<LampId>),
    Fixture(Fixture),
    Shrine,
    /// Where a map's raider begins.
    Start,
    /// A map's way out.
    Exit,
}

impl RoomNode {
    /// The fixture that it is, or the key that hangs on it.
    pub fn fixture(&self) -> Option<Fixture> {
        match &self.thing {
            RoomItem::Fixture(fixture) => Some(fixture.clone()),
            RoomItem::Creature { key, .. } => Some(Fixture {
                kind: FixtureKind::Key { is_carried: true },
                cell: self.cell,
                wire: key.clone()?,
            }),
            _ => None,
        }
    }
}

impl RoomDef {
    pub fn unreadable(why: String) -> Self {
        Self {
            mistakes: vec![(String::new(), why)],
            ..Default::default()
        }
    }

    /// In a lair, the index of the placeholder creature that the boss replaces.
    pub fn boss_slot(&self) -> Option<usize> {
        let is_blank = |it: &RoomNode| matches!(it.thing, RoomItem::Creature { def: None, .. });
        self.pieces
            .iter()
            .position(is_blank)
            .filter(|_| self.is_lair)
    }

    /// The interior, in tiles.
    pub fn bounds(&self) -> TileRect {
        self.grid.as_ref().map(Grid::bounds).unwrap_or_default()
    }

    /// Its mistakes as problems, with the node's name as the key.
    pub fn problems(&self) -> impl Iterator<Item = Problem> + '_ {
        self.mistakes.iter().map(|(node, message)| Problem {
            key: node.clone(),
            ..Problem::in_file(&self.path, message)
        })
    }

    /// Whether the room's `biomes` and `floors` allow it on this floor.
    pub fn is_allowed_on(&self, rung: &Rung) -> bool {
        (self.biomes.is_empty() && self.floors.is_empty())
            || self.biomes.contains(rung.biome_id)
            || self.floors.contains(rung.id)
    }
}

impl Assets {
    /// The mistakes in all rooms. They keep a room from being used, but do not stop the game.
    pub fn room_problems(&self) -> impl Iterator<Item = Problem> + '_ {
        self.rooms.values().flat_map(|it| it.problems())
    }
}
