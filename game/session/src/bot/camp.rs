//! The bot at camp: it equips its best gear, sells the rest, shops, upgrades and picks a floor.

use crate::profile::{Piece, Profile, Refusal};
use assets::{Assets, GearSlot};
use base::FloorNumber;
use shadow_raiders::{GearItem, Outcome};

/// The bot drops back one floor, to get better gear, for every this many deaths in a row.
const DEATHS_BEFORE_RETREAT: usize = 3;

/// An item's score once it has had its first few upgrades.
fn upgraded_score(item: &GearItem, assets: &Assets) -> f32 {
    const SOON: u32 = 3;
    GearItem {
        level: item.level.max(SOON),
        ..item.clone()
    }
    .stats(assets)
    .score
}

fn is_better(item: &GearItem, profile: &Profile, assets: &Assets) -> bool {
    let worn = |slot| {
        profile
            .loadout()
            .worn(slot, assets)
            .map_or(0.0, |worn| upgraded_score(worn, assets))
    };
    item.slot(assets)
        .is_some_and(|slot| upgraded_score(item, assets) > worn(slot))
}

pub fn prepare_at_camp(profile: &mut Profile, assets: &Assets) -> Result<(), Refusal> {
    wear_the_best(profile, assets)?;
    while profile.buy_salve(assets).is_ok() {}
    let is_bargain = |item: &GearItem, profile: &Profile| {
        item.price(assets) <= profile.gold() && is_better(item, profile, assets)
    };
    while let Some(offered) = profile
        .trader()
        .iter()
        .position(|item| is_bargain(item, profile))
    {
        profile.buy(assets, offered)?;
        wear_the_best(profile, assets)?;
    }
    while let Some(slot) = best_upgrade(profile, assets) {
        profile.upgrade(assets, Piece::Worn(slot))?;
    }
    Ok(())
}

fn wear_the_best(profile: &mut Profile, assets: &Assets) -> Result<(), Refusal> {
    while let Some(stashed) = profile
        .stash()
        .iter()
        .position(|item| is_better(item, profile, assets))
    {
        profile.equip(assets, stashed)?;
    }
    while let Some(stashed) = profile
        .stash()
        .iter()
        .position(|item| item.def(assets).is_some())
    {
        profile.sell(assets, stashed)?;
    }
    Ok(())
}

/// The affordable upgrade that adds the most power for each blueprint.
fn best_upgrade(profile: &Profile, assets: &Assets) -> Option<GearSlot> {
    let value = |&slot: &GearSlot| {
        let item = profile.loadout().worn(slot, assets)?;
        let cost = item
            .upgrade_cost(assets)
            .filter(|&cost| cost <= profile.blueprints())?;
        let gain = GearItem {
            level: item.level + 1,
            ..item.clone()
        }
        .stats(assets)
        .score
            - item.stats(assets).score;
        Some((slot, gain / cost.max(1) as f32))
    };
    GearSlot::ALL
        .iter()
        .filter_map(value)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(slot, _)| slot)
}

pub fn choose_floor(profile: &Profile, assets: &Assets) -> FloorNumber {
    let next = profile.next_floor(assets);
    let deaths = profile
        .history()
        .iter()
        .take_while(|raid| !matches!(raid.outcome, Outcome::Extracted(_)))
        .count();
    let below: Vec<_> = assets
        .ladder()
        .map(|rung| rung.number)
        .take_while(|&floor| floor != next)
        .filter(|&floor| profile.has_reached(assets, floor))
        .collect();
    below[below.len().saturating_sub(deaths / DEATHS_BEFORE_RETREAT)..]
        .first()
        .copied()
        .unwrap_or(next)
}
