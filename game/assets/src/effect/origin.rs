//! Which asset an effect comes from, and how that asset looks and sounds.

use crate::values::{
    AbilityId, AffixId, AlarmId, AttackId, BoonId, CurseId, EnemyId, HazardId, SoundId,
};
use crate::values::{FittingId, GearId, SpriteId, Tint, ZoneId};
use crate::{choice, Assets};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

/// An asset that has rules.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Boon(BoonId),
    Ability(AbilityId),
    /// A creature's shot.
    Creature(EnemyId),
    Hazard(HazardId),
    Affix(AffixId),
    Curse(CurseId),
    Attack(AttackId),
    /// A creature's own rules and behaviours.
    Mind(EnemyId),
    Zone(ZoneId),
    Alarm(AlarmId),
    Fitting(FittingId),
    Gear(GearId),
}

impl Origin {
    pub fn id(&self) -> &str {
        match self {
            Self::Boon(id) => id.as_str(),
            Self::Ability(id) => id.as_str(),
            Self::Creature(id) | Self::Mind(id) => id.as_str(),
            Self::Zone(id) => id.as_str(),
            Self::Alarm(id) => id.as_str(),
            Self::Fitting(id) => id.as_str(),
            Self::Gear(id) => id.as_str(),
            Self::Hazard(id) => id.as_str(),
            Self::Affix(id) => id.as_str(),
            Self::Curse(id) => id.as_str(),
            Self::Attack(id) => id.as_str(),
        }
    }
}

choice! {
    /// The shape of the animation that plays when an effect fires.
    pub enum Look {
        Ring = "ring",
        Closing = "closing",
        Rays = "rays",
        Bolts = "bolts",
        Swirl = "swirl",
        Motes = "motes",
    }
}

/// How an asset with rules looks and sounds.
#[derive(Clone, Copy)]
pub struct EffectStyle<'a> {
    /// `None` for a boss's attack.
    pub sprite: Option<&'a SpriteId>,
    pub colour: &'a Tint,
    pub look: Look,
    pub sound: &'a SoundId,
}

impl Assets {
    /// `None` for a creature, an alarm level and a missing asset.
    pub fn style(&self, origin: &Origin) -> Option<EffectStyle<'_>> {
        macro_rules! of {
            ($def:expr) => {
                of!($def, |it| Some(&it.sprite))
            };
            ($def:expr, |$it:ident| $sprite:expr) => {
                $def.map(|$it| EffectStyle {
                    sprite: $sprite,
                    colour: &$it.colour,
                    look: $it.look,
                    sound: &$it.sound,
                })
            };
        }
        match origin {
            Origin::Boon(id) => of!(self.boons.get(id)),
            Origin::Ability(id) => of!(self.abilities.get(id)),
            Origin::Hazard(id) => of!(self.hazards.get(id)),
            Origin::Affix(id) => of!(self.affixes.get(id)),
            Origin::Curse(id) => of!(self.curses.get(id)),
            Origin::Attack(id) => of!(self.attacks.get(id), |it| None),
            Origin::Zone(id) => of!(self.zones.get(id)),
            Origin::Fitting(id) => of!(self.fittings.get(id)),
            Origin::Gear(id) => of!(self.gear.get(id)),
            Origin::Creature(_) | Origin::Mind(_) | Origin::Alarm(_) => None,
        }
    }

    /// Every asset that has rules, with its kind and its name.
    pub fn rule_holders(&self) -> Vec<(crate::AssetKind, &str, &[super::Rule])> {
        let mut all = Vec::new();
        macro_rules! list {
            ($($kind:ident: $map:ident),*) => {$(
                all.extend(self.$map.iter().map(|(id, it)| (crate::AssetKind::$kind, id.as_str(), &it.rule[..])));
            )*};
        }
        list!(Boon: boons, Ability: abilities, Hazard: hazards, Affix: affixes, Curse: curses, Attack: attacks);
        list!(Enemy: enemies, Zone: zones, Alarm: alarms, Fitting: fittings, Gear: gear);
        all
    }

    /// Every deed of every rule and behaviour, with the kind and the name of its asset, and its key there.
    pub fn deeds(&self) -> Vec<(crate::AssetKind, &str, String, &super::Deed)> {
        let of_rules = self
            .rule_holders()
            .into_iter()
            .flat_map(|(kind, id, rules)| {
                let rules = rules.iter().enumerate();
                rules.map(move |(index, it)| (kind, id, format!("rule[{index}]"), &it.then[..]))
            });
        let of_behaviours = self.enemies.iter().flat_map(|(id, def)| {
            let entries = def.behaviour.iter().enumerate();
            entries.filter_map(|(index, it)| {
                let key = format!("behaviour[{index}]");
                Some((
                    crate::AssetKind::Enemy,
                    id.as_str(),
                    key,
                    it.reaction()?.then,
                ))
            })
        });
        let all = of_rules
            .chain(of_behaviours)
            .flat_map(|(kind, id, key, deeds)| {
                let deeds = deeds.iter().enumerate();
                deeds.map(move |(index, it)| (kind, id, format!("{key}.then[{index}]"), it))
            });
        all.collect()
    }
}
