//! The loot tables, as plain functions of the tuning and a random stream.

#[cfg(test)]
mod tests;

use crate::{model::Item, setup::GearItem, world::World};
use assets::{Assets, ContainerKind, Loot, NestSettings, Rarity};
use base::{chance::Dice, WholeRange};
use warren::PlacedContainer;

/// The loot tables, adjusted for one floor.
pub struct LootTables<'a> {
    assets: &'a Assets,
    rules: &'a Loot,
    gear_boost: f32,
    loot_mul: f32,
}

impl<'a> LootTables<'a> {
    /// For the floor at ladder `step`, whose biome multiplies currency by `loot_mul`.
    pub fn new(assets: &'a Assets, step: u32, loot_mul: f32) -> Self {
        let rules = &assets.config.loot;
        Self {
            assets,
            rules,
            gear_boost: if step == 0 {
                rules.first_floor_gear_boost
            } else {
                1.0
            },
            loot_mul,
        }
    }

    pub(crate) fn of(world: &'a World) -> Self {
        Self::new(&world.assets, world.rung.step, world.rung.loot_mul)
    }

    fn amount(&self, range: WholeRange, rarity: Rarity, dice: &mut Dice) -> u32 {
        dice.amount(range, self.rules.cur_mult.of(rarity) * self.loot_mul)
    }

    fn coins(&self, rarity: Rarity, dice: &mut Dice) -> Item {
        Item::Coins(self.amount(self.rules.coins, rarity, dice))
    }

    fn blueprints(&self, rarity: Rarity, dice: &mut Dice) -> Item {
        Item::Blueprints(self.amount(self.rules.blueprints, rarity, dice))
    }

    pub fn gear(&self, rarity: Rarity, dice: &mut Dice) -> Option<Item> {
        let all = self
            .assets
            .gear
            .iter()
            .filter(|it| it.1.least_rarity <= rarity);
        let all = Vec::from_iter(all.map(|it| it.0));
        dice.pick(&all)
            .map(|&id| Item::Gear(GearItem::new(id.clone(), rarity)))
    }

    /// Rolls gear or blueprints, with a random rarity no higher than `best`.
    fn item(&self, best: Rarity, gear_chance: f32, dice: &mut Dice) -> Item {
        let rarity = match dice.unit() {
            roll if roll < self.rules.epic_chance => Rarity::Epic,
            roll if roll < self.rules.epic_chance + self.rules.rare_chance => Rarity::Rare,
            _ => Rarity::Common,
        };
        let rarity = rarity.min(best);
        let gear = dice
            .chance(gear_chance * self.gear_boost)
            .then(|| self.gear(rarity, dice));
        gear.flatten()
            .unwrap_or_else(|| self.blueprints(rarity, dice))
    }

    pub fn container(&self, container: &PlacedContainer, dice: &mut Dice) -> Vec<Item> {
        let mut items = match container.kind {
            ContainerKind::Chest => self.chest(container, dice),
            ContainerKind::Keg if dice.chance(self.rules.keg_coin_chance) => {
                vec![Item::Coins(self.amount(
                    self.rules.keg_coins,
                    Rarity::Common,
                    dice,
                ))]
            }
            ContainerKind::Keg | ContainerKind::Crate => {
                vec![self.blueprints(Rarity::Common, dice)]
            }
        };
        if container.timber > 0 {
            items.push(Item::Timber(container.timber));
        }
        items
    }

    fn chest(&self, chest: &PlacedContainer, dice: &mut Dice) -> Vec<Item> {
        let rules = self.rules;
        let legendary_bonus = if chest.rarity == Rarity::Legendary {
            rules.legendary_bonus
        } else {
            0
        };
        let gear_chance = if chest.is_case {
            rules.case_gear_chance
        } else {
            rules.gear_chance
        };
        // A common chest's items are blueprints only.
        let mut gear_left = if chest.rarity == Rarity::Common {
            0
        } else {
            rules.max_gear_per_chest
        };
        let mut items = Vec::new();
        for _ in 0..rules.chest_items + legendary_bonus + dice.whole(rules.bonus_items) {
            let item = self.item(
                chest.rarity,
                if gear_left > 0 { gear_chance } else { 0.0 },
                dice,
            );
            gear_left -= u32::from(matches!(item, Item::Gear(_)));
            items.push(item);
        }
        items.extend(
            dice.chance(rules.coin_chance)
                .then(|| self.coins(chest.rarity, dice)),
        );
        items.extend(dice.chance(rules.consumable_chance).then_some(Item::Salve));
        items
    }

    /// What a creature of `tier` drops.
    pub fn kill(&self, tier: u32, dice: &mut Dice) -> Vec<Item> {
        if tier < self.rules.rare_drop_tier {
            return dice
                .chance(self.rules.t1_material_chance)
                .then(|| self.blueprints(Rarity::Common, dice))
                .into_iter()
                .collect();
        }
        let best = if tier < self.rules.epic_drop_tier {
            Rarity::Rare
        } else {
            Rarity::Epic
        };
        let mut items = vec![self.item(best, self.rules.gear_chance, dice)];
        items.extend(
            dice.chance(self.rules.coin_chance)
                .then(|| self.coins(Rarity::Common, dice)),
        );
        items
    }

    /// A nest's payout: one piece of gear at its room's rarity, and several drops of currency.
    pub fn nest(&self, nest: &NestSettings, rarity: Rarity, dice: &mut Dice) -> Vec<Item> {
        let is_legendary = rarity == Rarity::Epic && dice.chance(self.rules.nest_legendary_chance);
        let rarity = if is_legendary {
            Rarity::Legendary
        } else {
            rarity
        };
        let mut items: Vec<_> = self.gear(rarity, dice).into_iter().collect();
        for _ in 0..dice.whole(nest.valuables) {
            items.push(if dice.chance(nest.coin_chance) {
                self.coins(rarity, dice)
            } else {
                self.blueprints(rarity, dice)
            });
        }
        for _ in 0..dice.whole(nest.blueprints) {
            items.push(self.blueprints(rarity, dice));
        }
        items
    }
}
