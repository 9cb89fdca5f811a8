//! The types of asset, one file extension each.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AssetKind {
    Config,
    Enemy,
    Waves,
    Shape,
    Biome,
    Floor,
    Gear,
    Difficulty,
    Skill,
    Boon,
    Ability,
    Status,
    Tag,
    Prop,
    Hazard,
    Affix,
    Curse,
    Attack,
    Milestone,
    Oath,
}

impl AssetKind {
    pub const ALL: &'static [Self] = &[
        Self::Config,
        Self::Enemy,
        Self::Waves,
        Self::Shape,
        Self::Biome,
        Self::Floor,
        Self::Gear,
        Self::Difficulty,
        Self::Skill,
        Self::Boon,
        Self::Ability,
        Self::Status,
        Self::Tag,
        Self::Prop,
        Self::Hazard,
        Self::Affix,
        Self::Curse,
        Self::Attack,
        Self::Milestone,
        Self::Oath,
    ];

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Config => "config",
            Self::Enemy => "enemy",
            Self::Waves => "waves",
            Self::Shape => "shape",
            Self::Biome => "biome",
            Self::Floor => "floor",
            Self::Gear => "gear",
            Self::Difficulty => "difficulty",
            Self::Skill => "skill",
            Self::Boon => "boon",
            Self::Ability => "ability",
            Self::Status => "status",
            Self::Tag => "tag",
            Self::Prop => "prop",
            Self::Hazard => "hazard",
            Self::Affix => "affix",
            Self::Curse => "curse",
            Self::Attack => "attack",
            Self::Milestone => "milestone",
            Self::Oath => "oath",
        }
    }

    /// The kind that a path's extension names, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL
            .iter()
            .copied()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}
