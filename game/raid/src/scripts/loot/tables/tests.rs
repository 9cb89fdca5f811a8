//! How often each thing falls out, over many seeded rolls.

use super::LootTables;
use crate::model::Item;
use crate::testing::*;
use assets::{Assets, ContainerKind, Rarity};
use base::chance::{Dice, Seed, Stream};
use base::FloorNumber;
use warren::PlacedContainer;

const ROLLS: usize = 10_000;
/// Three standard errors of a proportion over that many rolls.
const SHARE: f32 = 0.015;

struct Rolls(Vec<Vec<Item>>);

impl Rolls {
    fn of(mut roll: impl FnMut(&mut Dice) -> Vec<Item>) -> Self {
        let mut dice = Dice::new(Seed(1), FloorNumber::FIRST, Stream::Drops(0));
        Self((0..ROLLS).map(|_| roll(&mut dice)).collect())
    }

    /// The mean over all rolls of the sum of a roll's items.
    fn mean(&self, worth: impl Fn(&Item) -> u32) -> f32 {
        self.0.iter().flatten().map(worth).sum::<u32>() as f32 / ROLLS as f32
    }

    fn count(&self, test: impl Fn(&Item) -> bool) -> f32 {
        self.mean(|item| test(item).into())
    }

    fn gear(&self, rarity: Rarity) -> f32 {
        self.count(|item| matches!(item, Item::Gear(gear) if gear.rarity == rarity))
    }

    fn gold(&self) -> f32 {
        self.mean(|item| {
            if let Item::Coins(gold) = item {
                *gold
            } else {
                0
            }
        })
    }
}

fn is_gear(item: &Item) -> bool {
    matches!(item, Item::Gear(_))
}

fn is_coins(item: &Item) -> bool {
    matches!(item, Item::Coins(_))
}

fn is_blueprints(item: &Item) -> bool {
    matches!(item, Item::Blueprints(_))
}

fn assets() -> &'static Assets {
    &rulebook().assets
}

fn ordinary() -> LootTables<'static> {
    LootTables::new(assets(), 1, 1.0)
}

fn opened(tables: LootTables, kind: ContainerKind, rarity: Rarity, is_case: bool) -> Rolls {
    let mut container = PlacedContainer::default();
    (container.kind, container.rarity, container.is_case) = (kind, rarity, is_case);
    Rolls::of(|dice| tables.container(&container, dice))
}

fn chests(rarity: Rarity, is_case: bool) -> Rolls {
    opened(ordinary(), ContainerKind::Chest, rarity, is_case)
}

/// The chance of any gear among three or four items.
fn any_gear(chance: f32) -> f32 {
    1.0 - ((1.0 - chance).powi(3) + (1.0 - chance).powi(4)) / 2.0
}

#[test]
fn a_chest_holds_three_or_four_items_one_more_if_legendary_and_often_coins_and_a_salve() {
    for (rarity, items) in [
        (Rarity::Common, 3.5),
        (Rarity::Epic, 3.5),
        (Rarity::Legendary, 4.5),
    ] {
        let rolls = chests(rarity, false);
        about(
            rolls.count(is_gear) + rolls.count(is_blueprints),
            items,
            SHARE,
        );
        about(rolls.count(is_coins), 0.7, SHARE);
        about(rolls.count(|item| *item == Item::Salve), 0.6, SHARE);
    }
}

#[test]
fn gear_is_rare_but_likely_in_a_case_and_never_twice_or_in_a_common_chest() {
    about(
        chests(Rarity::Rare, false).count(is_gear),
        any_gear(0.06),
        SHARE,
    );
    let cases = chests(Rarity::Rare, true);
    about(cases.count(is_gear), any_gear(0.7), SHARE);
    assert!(cases
        .0
        .iter()
        .all(|items| items.iter().filter(|it| is_gear(it)).count() <= 1));
    assert_eq!(chests(Rarity::Common, true).count(is_gear), 0.0);
}

#[test]
fn gear_is_likelier_on_the_first_floor_only() {
    let first = opened(
        LootTables::new(assets(), 0, 1.0),
        ContainerKind::Chest,
        Rarity::Rare,
        false,
    );
    about(first.count(is_gear), any_gear(0.06 * 2.5), SHARE);
}

#[test]
fn rarity_follows_the_ladder_up_to_the_chests_own() {
    for (rarity, shares) in [
        (Rarity::Epic, [0.62, 0.28, 0.1, 0.0]),
        (Rarity::Rare, [0.62, 0.38, 0.0, 0.0]),
    ] {
        let rolls = chests(rarity, true);
        for (&rarity, share) in Rarity::ALL.iter().zip(shares) {
            about(
                rolls.gear(rarity) / rolls.count(is_gear),
                share,
                if share > 0.0 { SHARE } else { 0.0 },
            );
        }
    }
}

#[test]
fn currency_grows_with_rarity_and_the_biome() {
    let coins = |rolls: Rolls| rolls.gold() / rolls.count(is_coins) / 32.5;
    for (&rarity, mult) in Rarity::ALL.iter().zip([1.0, 1.25, 1.5, 2.0]) {
        about(coins(chests(rarity, false)), mult, 0.02);
    }
    let rich = opened(
        LootTables::new(assets(), 1, 3.0),
        ContainerKind::Chest,
        Rarity::Common,
        false,
    );
    about(coins(rich), 3.0, 0.03);
}

#[test]
fn a_crate_holds_a_blueprint_and_a_keg_coins_or_a_blueprint() {
    let crates = opened(ordinary(), ContainerKind::Crate, Rarity::Common, false);
    assert!(crates.0.iter().all(|items| items == &[Item::Blueprints(1)]));

    let kegs = opened(ordinary(), ContainerKind::Keg, Rarity::Common, false);
    about(kegs.count(is_coins), 0.5, SHARE);
    let is_fair =
        |items: &Vec<Item>| matches!(items[..], [Item::Coins(50..=100) | Item::Blueprints(1)]);
    assert!(kegs.0.iter().all(is_fair));
}

#[test]
fn trash_drops_blueprints_and_a_higher_tier_an_item_as_good_as_its_tier() {
    let kills = |tier| Rolls::of(|dice| ordinary().kill(tier, dice));
    about(kills(1).count(is_blueprints), 0.65, SHARE);
    assert_eq!(kills(1).count(|item| !is_blueprints(item)), 0.0);
    about(kills(2).count(is_gear), 0.06, SHARE);
    about(kills(2).count(is_coins), 0.7, SHARE);
    assert!(kills(2).gear(Rarity::Epic) == 0.0 && kills(3).gear(Rarity::Epic) > 0.0);
}

#[test]
fn a_nest_always_pays_gear_and_an_epic_one_sometimes_legendary() {
    let nest = assets().enemies[&"nest".into()].nest.as_ref().unwrap();
    let payouts = |rarity| Rolls::of(|dice| ordinary().nest(nest, rarity, dice));
    let rare = payouts(Rarity::Rare);
    assert_eq!((rare.count(is_gear), rare.gear(Rarity::Rare)), (1.0, 1.0));
    about(rare.count(is_coins), 6.5 * 0.55, 0.05);
    about(rare.count(is_blueprints), 6.5 * 0.45 + 2.0, 0.05);
    about(payouts(Rarity::Epic).gear(Rarity::Legendary), 0.15, SHARE);
}

#[test]
fn a_designer_can_make_the_top_of_a_floor_legendary() {
    let best = |builder: RaidBuilder| {
        builder
            .setup("2-1")
            .warren
            .rooms
            .iter()
            .map(|room| room.rarity)
            .max()
    };
    let from =
        |share| RaidBuilder::new().tune(move |config| config.dressing.legendary_from = share);
    assert!(best(from(1.0)) < Some(Rarity::Legendary));
    assert_eq!(best(from(0.5)), Some(Rarity::Legendary));
}

#[test]
fn gear_never_drops_below_its_least_rarity() {
    let kinds = |rarity| {
        let mut dice = base::chance::Dice::default();
        let drops = (0..1000).filter_map(|_| ordinary().gear(rarity, &mut dice));
        std::collections::BTreeSet::from_iter(drops.filter_map(|it| {
            if let Item::Gear(it) = it {
                Some(it.def)
            } else {
                None
            }
        }))
    };
    let (common, rare) = (kinds(Rarity::Common), kinds(Rarity::Rare));
    assert!(common
        .iter()
        .all(|it| assets().gear[it].least_rarity == Rarity::Common));
    assert_eq!(rare.len(), assets().gear.len());
    assert!(
        rare.iter()
            .filter(|it| !common.contains(it) && !assets().gear[it].rule.is_empty())
            .count()
            >= 8
    );
}
