//! The camp's trader, who sells salves and a few pieces of gear, and buys gear.

use super::campaign::{Profile, Sale};
use super::{refusal::Refusal, stash::Piece};
use assets::{Assets, Rarity};
use base::chance::{Dice, Seed, Stream};
use base::FloorNumber;
use shadow_raiders::GearItem;

impl Profile {
    /// The gear that the trader offers. It is restocked after each win.
    pub fn trader(&self) -> &[GearItem] {
        &self.trader
    }

    /// Salves that the next raid starts with.
    pub fn salves(&self, assets: &Assets) -> u32 {
        let config = &assets.config;
        (self.salves.max(config.campaign.min_salves)).min(config.player.potions_max)
    }

    pub fn buy_salve(&mut self, assets: &Assets) -> Result<(), Refusal> {
        // The suspended raid holds the salves, and banking it would overwrite the count.
        if self.suspended.is_some() {
            return Err(Refusal::RaidSuspended);
        }
        let carried = self.salves(assets);
        if carried >= assets.config.player.potions_max {
            return Err(Refusal::SalvesFull);
        }
        self.pay(assets.config.campaign.salve_price)?;
        self.salves = carried + 1;
        Ok(())
    }

    /// Buys the piece at index `offered` of [`Self::trader`]. It is worn if its slot is empty.
    pub fn buy(&mut self, assets: &Assets, offered: usize) -> Result<(), Refusal> {
        let item = self.trader.get(offered).ok_or(Refusal::NoSuchPiece)?;
        item.def(assets).ok_or(Refusal::Retired)?;
        self.pay(item.price(assets))?;
        let item = self.trader.remove(offered);
        self.add_gear(assets, vec![item]);
        Ok(())
    }

    /// Sells a stashed piece, and returns the gold that it brought.
    pub fn sell(&mut self, assets: &Assets, stashed: usize) -> Result<u32, Refusal> {
        let gold = self.usable(assets, Piece::Stashed(stashed))?.resale(assets);
        let item = self.stash.remove(stashed);
        self.sold.insert(0, Sale { item, gold });
        self.gold = self.gold.saturating_add(gold);
        Ok(gold)
    }

    /// What can be bought back until the next campaign raid starts, newest first.
    pub fn sold(&self) -> &[Sale] {
        &self.sold
    }

    /// Undoes the sale at that place in [`Self::sold`].
    pub fn buy_back(&mut self, sold: usize) -> Result<(), Refusal> {
        self.pay(self.sold.get(sold).ok_or(Refusal::NoSuchPiece)?.gold)?;
        self.stash.push(self.sold.remove(sold).item);
        Ok(())
    }

    pub(super) fn restock(&mut self, assets: &Assets, seed: Seed) {
        let campaign = &assets.config.campaign;
        let tiers = [
            (0, Rarity::Common),
            (campaign.trader_rare_from, Rarity::Rare),
            (campaign.trader_epic_from, Rarity::Epic),
        ];
        let unlocked = tiers.iter().filter(|tier| tier.0 <= self.floors_cleared);
        let rarities: Vec<_> = unlocked.map(|tier| tier.1).collect();
        let mut dice = Dice::new(seed, FloorNumber::FIRST, Stream::Trader(self.figures.wins));
        let mut defs = Vec::from_iter(
            assets
                .gear
                .iter()
                .filter(|it| rarities.last() >= Some(&it.1.least_rarity)),
        );
        dice.shuffle(&mut defs);
        defs.truncate(campaign.trader_stock as usize);
        let offer = |(id, def): (&assets::GearId, &std::sync::Arc<assets::GearDef>)| {
            GearItem::new(
                id.clone(),
                dice.pick(&rarities)
                    .copied()
                    .unwrap_or_default()
                    .max(def.least_rarity),
            )
        };
        self.trader = defs
            .into_iter()
            .map(offer)
            .map(|it| self.scale_offer(it, assets))
            .collect();
    }

    /// Raises an offer's rarity and level until it beats all owned gear for its slot.
    fn scale_offer(&self, offer: GearItem, assets: &Assets) -> GearItem {
        let campaign = &assets.config.campaign;
        let rivals = self
            .worn
            .0
            .iter()
            .chain(&self.stash)
            .filter(|it| it.slot(assets) == offer.slot(assets));
        let best = rivals.max_by(|a, b| a.worth(assets).total_cmp(&b.worth(assets)));
        let pace = &campaign.trader_pace;
        let Some(best) = best.filter(|_| pace.keeps_up) else {
            return offer;
        };
        let at = |level| GearItem {
            rarity: offer.rarity.max(best.rarity),
            level,
            ..offer.clone()
        };
        let highest = campaign.max_gear_level;
        let level = (1..=highest).find(|&level| at(level).worth(assets) >= best.worth(assets));
        at(level.map_or(highest, |it| (it + pace.lead).min(highest)))
    }

    fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        if price > self.gold {
            return Err(Refusal::ShortOfGold(price - self.gold));
        }
        self.gold -= price;
        Ok(())
    }
}
