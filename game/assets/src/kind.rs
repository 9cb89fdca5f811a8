//! The list of asset types.

use fyrox::core::Uuid;
use std::path::Path;
use strum::VariantArray;

/// Passes the list to the macro `$then`. Each line gives an [`AssetKind`], a module of `defs` with its struct, an id
/// type, and a map in `Assets`. The module's name is also the file extension. The editor lists types in this order.
macro_rules! for_each_asset_type {
    ($then:ident) => {
        $then! {
            Biome: biome::BiomeDef, BiomeId, biomes;
            Floor: floor::FloorDef, FloorId, floors;
            Shape: shape::ShapeOverride, ShapeId, shapes;
            Waves: waves::DefenseWaveSet, WaveSetId, waves;
            Fitting: fitting::FittingDef, FittingId, fittings;
            Enemy: enemy::EnemyDef, EnemyId, enemies;
            Attack: attack::AttackDef, AttackId, attacks;
            Gear: gear::GearDef, GearId, gear;
            Boon: boon::BoonDef, BoonId, boons;
            Ability: ability::AbilityDef, AbilityId, abilities;
            Prop: prop::PropDef, PropId, props;
            Hazard: hazard::HazardDef, HazardId, hazards;
            Lamp: lamp::LampDef, LampId, lamps;
            Alarm: alarm::AlarmDef, AlarmId, alarms;
            Zone: zone::ZoneDef, ZoneId, zones;
            Goal: goal::GoalDef, GoalId, goals;
            Affix: affix::AffixDef, AffixId, affixes;
            Curse: curse::CurseDef, CurseId, curses;
            Status: status::StatusDef, StatusId, statuses;
            Tag: tag::TagDef, TagId, tags;
            Milestone: milestone::MilestoneDef, MilestoneId, milestones;
            Story: story::StoryDef, StoryId, stories;
            Oath: oath::OathDef, OathId, oaths;
            Difficulty: difficulty::DifficultyDef, DifficultyId, difficulties;
            Skill: skill::SkillDef, SkillId, skills;
        }
    };
}
pub(crate) use for_each_asset_type;

macro_rules! declare_kinds {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $map:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum_macros::VariantArray)]
        pub enum AssetKind {
            Config,
            $($kind,)*
        }

        impl AssetKind {
            pub const fn extension(self) -> &'static str {
                match self {
                    Self::Config => "config",
                    $(Self::$kind => stringify!($file),)*
                }
            }
        }
    };
}
for_each_asset_type!(declare_kinds);

impl AssetKind {
    /// The kind that a path's extension names, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        let (extension, mut all) = (path.extension()?, Self::VARIANTS.iter().copied());
        all.find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}

/// What the engine and the editor need to know about an asset type.
pub struct TypeInfo {
    pub uuid: Uuid,
    /// The heading above these assets in the editor's list.
    pub heading: &'static str,
    /// The name of a picture in `art/editor`.
    pub icon: &'static str,
    /// The text of a new asset. `{name}` is replaced by its name, and `"?"` by a value from a similar asset.
    pub template: &'static str,
}

/// Implemented by [`asset_type!`].
pub trait AssetType {
    const INFO: TypeInfo;

    /// The player-facing, translatable texts: the name, then the description.
    fn texts(&self) -> Vec<&str>;
}

/// Implements [`AssetType`] for a table: its [`TypeInfo`], and which of its fields players read.
macro_rules! asset_type {
    (
        $def:ident, uuid: $uuid:literal,
        heading: $heading:literal, icon: $icon:literal, texts: [$($text:ident),*],
        template: $template:literal
    ) => {
        impl $crate::AssetType for $def {
            const INFO: $crate::TypeInfo = $crate::TypeInfo {
                uuid: fyrox::core::uuid!($uuid),
                heading: $heading,
                icon: $icon,
                template: $template.trim_ascii_start(),
            };

            fn texts(&self) -> Vec<&str> {
                vec![$(&self.$text),*]
            }
        }
    };
}
pub(crate) use asset_type;
