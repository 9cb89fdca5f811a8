//! Everything that designers tune: the asset types, their text format and the one validator.

mod ability;
mod affix;
mod attack;
mod biome;
mod boon;
mod boss;
mod camp;
mod config;
mod curse;
#[cfg(test)]
mod design_numbers;
mod difficulty;
mod effect;
mod enemy;
mod gear;
mod habits;
mod hazard;
mod kind;
mod ladder;
mod load;
mod media_stamp;
mod problem;
mod prop;
mod read;
mod references;
mod resource;
mod room;
mod roster;
mod schema;
mod shape;
mod shipped;
mod skill;
mod source;
mod tag;
mod validate;
mod values;
mod waves;
mod write;

pub use ability::{AbilityDef, Purpose};
pub use affix::AffixDef;
pub use attack::{AttackDef, Lunge, Summons};
pub use boss::{BossPhase, BossSettings};
pub use camp::{MilestoneDef, OathDef};
pub use curse::CurseDef;
pub use habits::{Alarm, Burst, Doze, Hearing, Prey, Siege};
pub use hazard::{HazardDef, SetOff};
pub use prop::{Breaking, PropDef};
pub use room::RoomDef;
pub(crate) use room::{Piece, Thing, ROOMS_FOLDER};
pub(crate) mod contents;
pub(crate) use crate::files::files_under;
pub use biome::{BiomeArt, BiomeDef, Critter, FloorDef, Grade, Weather};
pub use boon::BoonDef;
pub use config::*;
pub use difficulty::DifficultyDef;
pub use effect::*;
pub use enemy::*;
pub use gear::{GearDef, GearSlot, WeaponSettings};
pub(crate) use kind::{asset_type, for_each_asset_type};
pub use kind::{AssetKind, AssetType, TypeInfo};
pub use ladder::{FloorNumber, NoSuchFloor, Rung};
pub use load::AssetSources;
pub use media_stamp::MediaStamp;
pub(crate) use problem::suggest;
pub use problem::{Problem, Problems};
pub(crate) use read::KeyLines;
pub use read::{read, Reading};
pub use references::Reference;
pub use resource::register;
pub use roster::{Role, RosterEntry};
pub(crate) use schema::{choice, key, table, tagged};
pub use schema::{to_json, with_defaults, Key, Kind, Schema};
pub use shape::ShapeOverride;
pub use shipped::shipped_files;
pub use skill::SkillDef;
pub use source::Source;
pub use source::{is_sound, name_of, plain_name};
pub use tag::TagDef;
pub(crate) use validate::room_faults;
pub(crate) use validate::MAX_MAP_TILES;
pub use values::*;
pub use waves::{DefenseWaveSet, WaveEntry, WaveStream};

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

macro_rules! declare_assets {
    ($($kind:ident = $extension:literal, $map:ident: $id:ident => $def:ident;)*) => {
        /// One whole, checked set of assets. Maps are ordered, so nothing depends on hash order.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Assets {
            pub config: GameConfig,
            $(pub $map: BTreeMap<$id, Arc<$def>>,)*
            /// The rooms drawn by hand, those with mistakes included.
            pub rooms: BTreeMap<RoomId, Arc<RoomDef>>,
            sprites: BTreeSet<String>,
            sounds: BTreeSet<String>,
            paths: BTreeMap<(AssetKind, String), PathBuf>,
        }
    };
}
for_each_asset_type!(declare_assets);

impl Assets {
    /// The folder that they were read from.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.path_of(AssetKind::Config, "game")?.parent()
    }

    /// The file that an asset was read from.
    pub fn path_of(&self, kind: AssetKind, name: &str) -> Option<&Path> {
        self.paths
            .get(&(kind, name.to_owned()))
            .map(PathBuf::as_path)
    }
}
