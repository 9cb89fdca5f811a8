//! Gear items, loadouts and their stats.

use assets::{Assets, GearDef, GearId, GearSlot, Rarity, WeaponSettings};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GearItem {
    pub def: GearId,
    pub rarity: Rarity,
    /// From 1.
    pub level: u32,
}

/// The five stats, and a score. A loadout's power is the sum of its scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub damage: f32,
    pub health: f32,
    pub crit: f32,
    pub speed: f32,
    pub stealth: f32,
    pub score: f32,
}

impl GearItem {
    pub fn new(def: GearId, rarity: Rarity) -> Self {
        Self {
            def,
            rarity,
            level: 1,
        }
    }

    /// `None` once its def has been removed; the piece is kept, but does nothing.
    pub fn def<'a>(&self, assets: &'a Assets) -> Option<&'a GearDef> {
        assets.gear.get(&self.def).map(|def| &**def)
    }

    fn upgraded(&self, assets: &Assets) -> f32 {
        1.0 + assets.config.campaign.upgrade_gain * self.level.saturating_sub(1) as f32
    }

    /// The multiplier on its def's stats.
    pub fn worth(&self, assets: &Assets) -> f32 {
        assets.config.campaign.stat_mult.of(self.rarity) * self.upgraded(assets)
    }

    pub fn stats(&self, assets: &Assets) -> Stats {
        let Some(def) = self.def(assets) else {
            return Stats::default();
        };
        let campaign = &assets.config.campaign;
        let (worth, upgraded) = (self.worth(assets), self.upgraded(assets));
        Stats {
            damage: def.damage * worth,
            health: def.health * worth,
            crit: def.crit * worth,
            speed: def.speed * worth,
            stealth: def.stealth * worth,
            score: def.score * campaign.rar_mult.of(self.rarity) * upgraded,
        }
    }

    /// `None` once its def has been removed.
    pub fn slot(&self, assets: &Assets) -> Option<GearSlot> {
        self.def(assets).map(|def| def.slot)
    }

    /// Blueprints for the next level; `None` at the highest.
    pub fn upgrade_cost(&self, assets: &Assets) -> Option<u32> {
        let campaign = &assets.config.campaign;
        (self.level < campaign.max_gear_level).then(|| self.level * campaign.upgrade_cost)
    }

    /// Gold that the trader asks for it.
    pub fn price(&self, assets: &Assets) -> u32 {
        let common = self.def(assets).map_or(0, |def| def.price);
        let campaign = &assets.config.campaign;
        let a_level = campaign.trader_pace.level_price;
        let upgraded = 1.0 + a_level * self.level.saturating_sub(1) as f32;
        (common as f32 * campaign.rar_mult.of(self.rarity) * upgraded).round() as u32
    }

    /// Gold that the trader pays for it.
    pub fn resale(&self, assets: &Assets) -> u32 {
        (self.price(assets) as f32 * assets.config.campaign.sell_share).round() as u32
    }
}

/// What a raider wears: at most one piece a slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loadout(pub Vec<GearItem>);

impl Loadout {
    pub fn starter(assets: &Assets) -> Self {
        let ids = assets.config.campaign.starter_gear.iter().cloned();
        Self(ids.map(|id| GearItem::new(id, Rarity::Common)).collect())
    }

    pub fn worn(&self, slot: GearSlot, assets: &Assets) -> Option<&GearItem> {
        self.0
            .iter()
            .find(|item| item.def(assets).is_some_and(|def| def.slot == slot))
    }

    /// This loadout, with the starter weapon if it has none that still exists.
    fn armed(&self, assets: &Assets) -> Self {
        let mut armed = self.clone();
        if self.worn(GearSlot::Weapon, assets).is_none() {
            armed.0.extend(
                Self::starter(assets)
                    .worn(GearSlot::Weapon, assets)
                    .cloned(),
            );
        }
        armed
    }

    pub fn weapon(&self, assets: &Assets) -> WeaponSettings {
        let settings = |item: &GearItem| item.def(assets)?.weapon.clone();
        self.armed(assets)
            .worn(GearSlot::Weapon, assets)
            .and_then(settings)
            .unwrap_or_default()
    }

    pub fn stats(&self, assets: &Assets) -> Stats {
        let pieces = self
            .armed(assets)
            .0
            .into_iter()
            .map(|item| item.stats(assets));
        pieces.fold(Stats::default(), |sum, piece| Stats {
            damage: sum.damage + piece.damage,
            health: sum.health + piece.health,
            crit: sum.crit + piece.crit,
            speed: sum.speed + piece.speed,
            stealth: sum.stealth + piece.stealth,
            score: sum.score + piece.score,
        })
    }

    pub fn power(&self, assets: &Assets) -> u32 {
        self.stats(assets).score.round() as u32
    }

    /// This loadout with `item` in its slot, to compare stats by.
    pub fn with(&self, item: &GearItem, assets: &Assets) -> Self {
        let mut changed = self.clone();
        changed.put_on(item.clone(), assets);
        changed
    }

    /// Returns the item that was in the slot.
    pub fn put_on(&mut self, item: GearItem, assets: &Assets) -> Option<GearItem> {
        let replaced = self.take_off(item.slot(assets)?, assets);
        self.0.push(item);
        replaced
    }

    pub fn take_off(&mut self, slot: GearSlot, assets: &Assets) -> Option<GearItem> {
        self.place_of(slot, assets).map(|at| self.0.remove(at))
    }

    pub fn place_of(&self, slot: GearSlot, assets: &Assets) -> Option<usize> {
        self.0.iter().position(|it| it.slot(assets) == Some(slot))
    }
}
