//! Spending the haul: wearing, upgrading, buying and selling.

use super::*;
use assets::{Assets, GearSlot};
use session::profile::{Piece, Refusal};
use shadow_raiders::testing::Draft;

const BOW: Piece = Piece::Worn(GearSlot::Weapon);

fn tuned(keys: &[(&str, &str)]) -> Assets {
    let set = |draft: Draft, (key, value): &(&str, &str)| draft.set("game.config", key, value);
    keys.iter().fold(Draft::new(), set).validated()
}

#[test]
fn equipping_swaps_with_the_stash_and_does_what_the_comparison_said() {
    let longbow = item("longbow", Rarity::Epic);
    let mut profile = after_winning(0, 0, std::slice::from_ref(&longbow));
    let starter = profile.piece(shipped(), BOW).unwrap().clone();
    let promised = profile.loadout().with(&longbow, shipped());
    assert!(promised.power(shipped()) > profile.loadout().power(shipped()));

    profile.equip(shipped(), 0).unwrap();
    assert_eq!(
        (profile.loadout(), profile.stash()),
        (&promised, &[starter][..])
    );
    assert_eq!(start(&mut profile, FloorNumber::FIRST).loadout, promised);
    assert_eq!(profile.equip(shipped(), 1), Err(Refusal::NoSuchPiece));
}

#[test]
fn anything_but_the_weapon_can_be_taken_off() {
    let boots = [item("felt_boots", Rarity::Rare)];
    let mut profile = after_winning(0, 0, &boots);
    assert_eq!(
        profile.unequip(shipped(), GearSlot::Weapon),
        Err(Refusal::NeedsWeapon)
    );
    assert_eq!(profile.unequip(shipped(), GearSlot::Boots), Ok(()));
    assert_eq!(
        profile.unequip(shipped(), GearSlot::Boots),
        Err(Refusal::NoSuchPiece)
    );
    assert_eq!(profile.stash(), boots);
}

#[test]
fn an_upgrade_costs_blueprints_by_level_up_to_the_highest() {
    let assets = tuned(&[
        ("campaign.upgrade_cost", "2"),
        ("campaign.max_gear_level", "3"),
    ]);
    let mut poor = after_winning(0, 5, &[]);
    let power = poor.loadout().stats(&assets).score;
    assert_eq!(poor.upgrade(&assets, BOW), Ok(()));
    assert_eq!(
        poor.upgrade(&assets, BOW),
        Err(Refusal::ShortOfBlueprints(1))
    );
    assert_eq!(
        (poor.blueprints(), poor.piece(&assets, BOW).unwrap().level),
        (3, 2)
    );
    assert!(poor.loadout().stats(&assets).score > power);

    let mut rich = after_winning(0, 6, &[item("longbow", Rarity::Common)]);
    let tries = [(); 3].map(|()| rich.upgrade(&assets, Piece::Stashed(0)));
    assert_eq!(tries, [Ok(()), Ok(()), Err(Refusal::HighestLevel)]);
    assert_eq!((rich.blueprints(), rich.stash()[0].level), (0, 3));
}

#[test]
fn a_piece_is_bought_once_and_only_with_enough_gold() {
    let offer = after_winning(0, 0, &[]).trader()[0].clone();
    let price = offer.price(shipped());
    let mut poor = after_winning(price - 1, 0, &[]);
    let untouched = poor.clone();
    assert_eq!(poor.buy(shipped(), 0), Err(Refusal::ShortOfGold(1)));
    assert_eq!(poor, untouched);

    let mut profile = after_winning(price, 0, &[]);
    profile.buy(shipped(), 0).unwrap();
    assert_eq!(
        (profile.gold(), profile.trader()),
        (0, &untouched.trader()[1..])
    );
    assert!(profile.stash().contains(&offer) || profile.loadout().0.contains(&offer));
}

#[test]
fn the_trader_pays_a_share_of_the_price_by_rarity() {
    let assets = Draft::new()
        .set("longbow.gear", "price", "200")
        .set("game.config", "campaign.rar_mult.epic", "3")
        .set("game.config", "campaign.sell_share", "0.25")
        .validated();
    let mut profile = after_winning(1, 0, &[item("longbow", Rarity::Epic)]);
    assert_eq!(profile.sell(&assets, 0), Ok(150));
    assert_eq!(profile.sell(&assets, 0), Err(Refusal::NoSuchPiece));
    assert_eq!(profile.gold(), 151);
}

#[test]
fn the_traders_rarities_open_with_the_ladder() {
    let best_offer = |rare_from, epic_from| {
        let assets = tuned(&[
            ("campaign.trader_stock", "8"),
            ("campaign.trader_rare_from", rare_from),
            ("campaign.trader_epic_from", epic_from),
        ]);
        Profile::new(&assets)
            .trader()
            .iter()
            .map(|it| it.rarity)
            .max()
    };
    assert_eq!(best_offer("1", "1"), Some(Rarity::Common));
    assert_eq!(best_offer("0", "1"), Some(Rarity::Rare));
    assert_eq!(best_offer("0", "0"), Some(Rarity::Epic));
}

#[test]
fn salves_are_bought_on_top_of_the_free_one_up_to_the_cap() {
    let assets = tuned(&[
        ("campaign.min_salves", "1"),
        ("campaign.salve_price", "10"),
        ("player.potions_max", "3"),
    ]);
    let mut profile = after_winning(35, 0, &[]);
    let tries = [(); 3].map(|()| profile.buy_salve(&assets));
    assert_eq!(tries, [Ok(()), Ok(()), Err(Refusal::SalvesFull)]);
    let raid = profile
        .start_raid(&assets, FloorNumber::FIRST, None)
        .unwrap();
    assert_eq!((profile.gold(), raid.salves), (15, 3));
    assert_eq!(profile.buy_salve(&assets), Err(Refusal::RaidSuspended));
}

#[test]
fn every_offer_beats_all_that_is_owned_for_its_slot_and_costs_more_for_its_levels() {
    let owned = ["longbow", "hide_jerkin", "felt_boots", "owl_charm"].map(|def| GearItem {
        level: 8,
        ..item(def, Rarity::Epic)
    });
    let profile = after_winning(0, 0, &owned);
    assert!(!profile.trader().is_empty());
    for offer in profile.trader() {
        assert!(offer.rarity == Rarity::Epic && offer.level > 8, "{offer:?}");
        assert!(
            offer.price(shipped())
                > GearItem {
                    level: 1,
                    ..offer.clone()
                }
                .price(shipped())
        );
    }
}

#[test]
fn readiness_follows_the_gear_the_floor_and_the_difficulty() {
    use session::profile::{Readiness, Verdict};
    use shadow_raiders::Loadout;
    let draft = Draft::new()
        .set("mosswood_1.floor", "roster", "[{ enemy = 'goblin', role = 'guard', weight = 1 }, { enemy = 'goblin', role = 'brood', weight = 1 }]")
        .set("mosswood_1.floor", "ready_power", "50")
        .set("mosswood.biome", "danger_base", "1")
        .set("game.config", "campaign.outmatched_below", "0.7")
        .set("goblin.enemy", "atk", "38")
        .set("harsh.difficulty", "damage_taken", "2");
    let assets = draft.validated();
    let of = |rarity, difficulty: &str| {
        Readiness::of(
            &Loadout(vec![item("short_bow", rarity)]),
            &assets.rung(FloorNumber::FIRST).unwrap(),
            &difficulty.into(),
            &assets,
        )
    };
    let verdicts =
        [Rarity::Common, Rarity::Rare, Rarity::Epic].map(|it| of(it, "normal").verdict.unwrap());
    assert_eq!(
        verdicts,
        [Verdict::Outmatched, Verdict::Stretched, Verdict::Ready]
    );
    let figures = ["normal", "harsh"]
        .map(|it| of(Rarity::Common, it))
        .map(|it| (it.hits_to_die, it.hardest_hit));
    assert_eq!(figures, [(5.0, 0.2), (3.0, 0.4)]);
}
