//! Everything that designers tune: the asset types, their text format and their validator.

mod asset_key;
mod config;
mod contents;
mod defs;
mod effect;
mod find;
mod fixture;
mod floor_sheets;
mod json_schema;
mod key_lines;
mod kind;
mod ladder;
mod load;
pub mod mods;
mod read;
mod references;
mod resolve;
mod resource;
mod room;
mod roster;
mod roster_entry;
mod schema;
mod shipped;
mod stand_ins;
pub mod text;
mod validate;
mod values;
mod write;
mod write_change;

pub use asset_key::AssetKey;
pub use config::*;
pub use contents::{ContainerKind, Feature, PickupKind, RoomKind};
pub use defs::*;
pub use effect::*;
pub use fixture::{Fixture, FixtureKind, Wire, MAX_FIXTURES};
pub use json_schema::json_schemas;
pub use key_lines::KeyLines;
pub use kind::{AssetKind, AssetType, TypeInfo};
pub use ladder::{NoSuchFloor, Rung};
pub use load::{AssetSources, SPRITE_MANIFEST};
pub use read::read;
pub use references::Reference;
pub use resolve::{AssetName, Resolution, Resolved};
pub use resource::register;
pub use room::{RoomDef, RoomItem, RoomNode, MAPS_FOLDER, ROOMS_FOLDER};
pub use roster_entry::{Role, RosterEntry};
pub use schema::{to_json, with_defaults, Key, Kind, Schema};
pub use shipped::shipped_files;
pub use validate::{room_faults, Wiring};
pub use values::*;

use base::files::Layers;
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
            /// The mods that were applied, in order.
            pub mods: Vec<mods::ModLabel>,
            sprites: BTreeSet<String>,
            sounds: BTreeSet<String>,
            paths: BTreeMap<AssetName, PathBuf>,
            /// The lines of the assets that come from more than one file.
            layered: BTreeMap<AssetName, KeyLines>,
            layers: Option<Layers>,
        }
    };
}
for_each_asset_type!(declare_assets);

impl Assets {
    /// The folders that the assets were read from. `None` for those of a recording.
    pub fn layers(&self) -> Option<&Layers> {
        self.layers.as_ref()
    }

    /// The last file that changes an asset. `None` if one file holds all of it.
    pub fn last_change_to(&self, kind: AssetKind, name: &str) -> Option<&Path> {
        self.layered.get(&(kind, name.to_owned()))?.last_path()
    }

    /// The file that first defines an asset. Mods may change it in files of their own.
    pub fn path_of(&self, kind: AssetKind, name: &str) -> Option<&Path> {
        self.paths
            .get(&(kind, name.to_owned()))
            .map(PathBuf::as_path)
    }
}
