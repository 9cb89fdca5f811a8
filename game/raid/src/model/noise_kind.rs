//! The kinds of noise.

use assets::{choice, Noise};
use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;

choice! {
    /// Looting is not among these: it is always silent.
    pub enum NoiseKind {
        Gunshot = "gunshot",
        MeleeClash = "melee_clash",
        BombLob = "bomb_lob",
        Explosion = "explosion",
        DeathMob = "death_mob",
        DeathRaider = "death_raider",
        Backstab = "backstab",
        ExtractCall = "extract_call",
        PortalOpen = "portal_open",
        HunterStep = "hunter_step",
        PortalIncoming = "portal_incoming",
        Lure = "lure",
        LoudStep = "loud_step",
    }
}

impl NoiseKind {
    /// 0 for a lure, whose radius comes from its rule.
    pub(crate) fn radius(self, rules: &Noise) -> f32 {
        match self {
            Self::Gunshot => rules.gunshot,
            Self::MeleeClash => rules.melee_clash,
            Self::BombLob => rules.bomb_lob,
            Self::Explosion => rules.explosion,
            Self::DeathMob => rules.death_mob,
            Self::DeathRaider => rules.death_raider,
            Self::Backstab => rules.backstab,
            Self::ExtractCall => rules.extract_call,
            Self::PortalOpen => rules.portal_open,
            Self::HunterStep => rules.hunter_step,
            Self::PortalIncoming => rules.portal_incoming,
            Self::LoudStep => rules.loud_step,
            Self::Lure => 0.0,
        }
    }

    /// Whether it attracts creatures.
    pub fn attracts(self) -> bool {
        !matches!(self, Self::HunterStep | Self::PortalIncoming)
    }
}
