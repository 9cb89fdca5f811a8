//! Everything that designers tune: the asset types, their text format and their validator.

mod asset_key;
mod config;
mod contents;
mod defs;
mod effect;
mod find;
mod fixture;
mod kind;
mod ladder;
mod load;
mod read;
mod references;
mod resource;
mod room;
mod roster;
mod roster_entry;
mod schema;
mod shipped;
pub mod text;
mod validate;
mod values;
mod write;

pub use asset_key::AssetKey;
pub use config::*;
pub use contents::{ContainerKind, Feature, PickupKind, RoomKind};
pub use defs::*;
pub use effect::*;
pub use fixture::{Fixture, FixtureKind, Wire, MAX_FIXTURES};
pub use kind::{AssetKind, AssetType, TypeInfo};
pub use ladder::{NoSuchFloor, Rung};
pub use load::AssetSources;
pub use read::{read, KeyLines};
pub use references::Reference;
pub use resource::register;
pub use room::{RoomDef, RoomItem, RoomNode, MAPS_FOLDER, ROOMS_FOLDER};
pub use roster_entry::{Role, RosterEntry};
pub use schema::{to_json, with_defaults, Key, Kind, Schema};
pub use shipped::shipped_files;
pub use validate::{room_faults, Wiring};
pub use values::*;

use kind::for_each_asset_type;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

macro_rules! declare_assets {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $map:ident;)*) => {
        /// A complete, validated set of assets. The maps are ordered, so nothing depends on hash order.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Assets {
            pub config: GameConfig,
            $(pub $map: BTreeMap<$id, Arc<$def>>,)*
            /// The hand-drawn rooms, including invalid ones.
            pub rooms: BTreeMap<RoomId, Arc<RoomDef>>,
            /// The hand-made maps, including invalid ones.
            pub maps: BTreeMap<MapId, Arc<RoomDef>>,
            sprites: BTreeSet<String>,
            sounds: BTreeSet<String>,
            paths: BTreeMap<(AssetKind, String), PathBuf>,
        }
    };
}
for_each_asset_type!(declare_assets);

impl Assets {
    /// The folder that the assets were read from.
    pub fn folder(&self) -> Option<&Path> {
        self.path_of(AssetKind::Config, "game")?.parent()
    }

    /// The file that an asset was read from.
    pub fn path_of(&self, kind: AssetKind, name: &str) -> Option<&Path> {
        self.paths
            .get(&(kind, name.to_owned()))
            .map(PathBuf::as_path)
    }
}
