//! The list of asset types. Each has a file extension, an id type and a map in `Assets`.

use fyrox::core::Uuid;
use std::path::Path;
use strum::VariantArray;

/// Passes the list to the macro `$then`. The editor lists the types in this order.
macro_rules! for_each_asset_type {
    ($then:ident) => {
        $then! {
            Biome = "biome", biomes: BiomeId => BiomeDef;
            Floor = "floor", floors: FloorId => FloorDef;
            Shape = "shape", shapes: ShapeId => ShapeOverride;
            Waves = "waves", waves: WaveSetId => DefenseWaveSet;
            Enemy = "enemy", enemies: EnemyId => EnemyDef;
            Attack = "attack", attacks: AttackId => AttackDef;
            Gear = "gear", gear: GearId => GearDef;
            Boon = "boon", boons: BoonId => BoonDef;
            Ability = "ability", abilities: AbilityId => AbilityDef;
            Prop = "prop", props: PropId => PropDef;
            Hazard = "hazard", hazards: HazardId => HazardDef;
            Affix = "affix", affixes: AffixId => AffixDef;
            Curse = "curse", curses: CurseId => CurseDef;
            Status = "status", statuses: StatusId => StatusDef;
            Tag = "tag", tags: TagId => TagDef;
            Milestone = "milestone", milestones: MilestoneId => MilestoneDef;
            Oath = "oath", oaths: OathId => OathDef;
            Difficulty = "difficulty", difficulties: DifficultyId => DifficultyDef;
            Skill = "skill", skills: SkillId => SkillDef;
        }
    };
}
pub(crate) use for_each_asset_type;

macro_rules! declare_kinds {
    ($($kind:ident = $extension:literal, $map:ident: $id:ident => $def:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum_macros::VariantArray)]
        pub enum AssetKind {
            Config,
            $($kind,)*
        }

        impl AssetKind {
            pub const fn extension(self) -> &'static str {
                match self {
                    Self::Config => "config",
                    $(Self::$kind => $extension,)*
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

/// What the engine and the editor need to know of an asset type.
pub struct TypeInfo {
    pub uuid: Uuid,
    /// Over its assets in the editor's list.
    pub heading: &'static str,
    /// The name of a picture in `art/editor`.
    pub icon: &'static str,
    /// The text of a new asset. `{name}` becomes its name, and `"?"` what a similar asset has there.
    pub template: &'static str,
}

/// Implemented by [`asset_type!`].
pub trait AssetType {
    const INFO: TypeInfo;

    /// The texts that players read, and languages translate: its name, then its description.
    fn texts(&self) -> Vec<&str>;
}

/// Declares what [`TypeInfo`] holds for a table, and which of its fields players read.
macro_rules! asset_type {
    (
        $def:ident, uuid: $uuid:literal,
        heading: $heading:literal, icon: $icon:literal, texts: [$($text:ident),*],
        template: $template:literal
    ) => {
        impl $crate::assets::AssetType for $def {
            const INFO: $crate::assets::TypeInfo = $crate::assets::TypeInfo {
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
