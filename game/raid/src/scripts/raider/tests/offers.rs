//! Shrines, and what their offers may hold.

use crate::scripts::raider::offers::deal;
use crate::testing::*;
use assets::{Assets, Boons};
use base::chance::{Dice, Seed, Stream};

const ANY_CHANGE: &str = "change = [{ make = 'pierce', count = 1 }]";

/// The rulebook with shrines, and with these boons in place of the shipped ones.
fn pool(boons: &[(&str, &str)]) -> Assets {
    let add = |draft: Draft, &(id, keys): &(&str, &str)| {
        let does = if keys.contains("change") || keys.contains("rule") {
            ""
        } else {
            ANY_CHANGE
        };
        draft.with_boon(id, &format!("{keys}\n{does}"))
    };
    let mut assets = boons.iter().fold(rulebook().draft.clone(), add).validated();
    assets
        .boons
        .retain(|id, _| boons.iter().any(|it| it.0 == id.as_str()));
    assets.config.boons = Boons {
        shrines: 2,
        reach: 56.0,
        cards: 3,
        tag_lean: 1.0,
        ..Default::default()
    };
    assets
}

/// Many offers to a raider who has the lure ability, each as its sorted ids.
fn offers(assets: &Assets, held: &[&str]) -> Vec<String> {
    offers_beside(assets, held, &[])
}

fn offers_beside(assets: &Assets, held: &[&str], of_friends: &[&str]) -> Vec<String> {
    let [held, of_friends] =
        [held, of_friends].map(|ids| Vec::from_iter(ids.iter().map(|&it| it.into())));
    let mut dice = Dice::new(Seed(1), floor("1-1"), Stream::Offers(0));
    let offer = |_| {
        let mut cards = deal(
            assets,
            &held,
            &of_friends,
            Some(&"lure".into()),
            None,
            false,
            &mut dice,
        );
        cards.sort();
        cards.iter().map(|it| it.as_str()).collect()
    };
    (0..300).map(offer).collect()
}

#[test]
fn an_offer_holds_nothing_that_is_held_or_could_do_nothing() {
    let assets = pool(&[
        ("a", ""),
        ("b", ""),
        ("c", "needs_ability = ['smoke']"),
        ("d", "change = [{ make = 'ability', ability = 'lure' }]"),
        ("e", "rule = [{ when = 'kill', only_if = [{ is = 'status', status = 'burning' }], then = [{ do = 'heal', share = 1 }] }]"),
        ("f", "rule = [{ when = 'hit_dealt', then = [{ do = 'status', status = 'burning', seconds = 1 }] }]"),
    ]);
    assert!(offers(&assets, &["a"]).iter().all(|it| it == "bf"));
    assert!(offers(&assets, &["f"]).iter().all(|it| it == "abe"));
}

#[test]
fn a_boon_is_never_offered_beside_or_after_a_plainly_better_one() {
    let assets = pool(&[("a", "better_than = ['b']"), ("b", ""), ("c", "")]);
    let kinds = std::collections::BTreeSet::from_iter(offers(&assets, &[]));
    assert_eq!(Vec::from_iter(kinds), ["ac", "bc"]);
    assert!(offers(&assets, &["a"]).iter().all(|it| it == "c"));
}

#[test]
fn offers_lean_toward_held_tags_and_a_pairing_waits_for_both_of_its_own() {
    let mut assets = pool(&[
        ("a", "tags = ['fire']"),
        ("b", "tags = ['fire']"),
        ("c", "tags = ['trap']"),
        ("d", "needs_tags = ['fire', 'trap']"),
    ]);
    assets.config.boons.cards = 1;
    let count =
        |held: &[&str], id: &str| offers(&assets, held).iter().filter(|it| *it == id).count();
    assert!((175..=225).contains(&count(&["a"], "b")));
    assert!(count(&["a"], "d") == 0 && count(&["a", "c"], "d") > 0);
}

#[test]
fn the_first_shrine_stands_before_the_first_door_and_offers_once_even_across_a_save() {
    let mut play = RaidBuilder::on(pool(&[("a", ""), ("b", ""), ("c", ""), ("d", "")]))
        .raid("1-1", |it| it.warren.centrepieces.clear());
    let shrines = Vec::from_iter(play.run(DT).raid().shrines().map(|it| it.at));
    assert!(
        shrines.len() == 3 && play.raid().warren().spawn_room.clamp(shrines[0], 0.0) == shrines[0]
    );
    let origin = play.origin;
    let cards = play
        .put(shrines[0] - origin)
        .run(0.1)
        .raider()
        .offer()
        .to_vec();
    let mut play = play.resumed();
    assert!(cards.len() == 3 && play.press(|it| it.pick = Some(3)).raider().offer() == cards);
    play.press(|it| it.pick = Some(1)).run(0.5);
    assert!(play.raider().boons() == &cards[1..2] && play.raider().offer().is_empty());
}

#[test]
fn a_destroyed_nest_leaves_a_shrine() {
    let mut play = RaidBuilder::on(pool(&[("a", "")]))
        .target_nest()
        .with("hp = 1")
        .play();
    play.until(is!(NestDestroyed));
    assert_eq!(play.run(DT).raid().shrines().count(), 1);
}

#[test]
fn an_elites_offer_deals_the_rare_boons_first_and_then_fills_up() {
    let mut assets = pool(&[
        ("a", ""),
        ("b", ""),
        ("c", ""),
        ("d", "rare = true"),
        ("e", "rare = true"),
    ]);
    assets.config.boons.cards = 3;
    let mut dice = Dice::default();
    for _ in 0..50 {
        let cards = deal(&assets, &[], &[], None, None, true, &mut dice);
        assert!(
            cards.len() == 3 && cards[..2].iter().all(|it| assets.boons[it].rare),
            "{cards:?}"
        );
    }
}

#[test]
fn a_duo_boon_needs_one_tag_from_each_of_two_raiders() {
    let assets = pool(&[
        ("a", "tags = ['fire']"),
        ("b", "tags = ['trap']"),
        ("d", "duo = ['fire', 'trap']"),
    ]);
    let is_offered = |held, of_friends| offers_beside(&assets, held, of_friends)[0].contains('d');
    assert!(is_offered(&["a"], &["b"]) && is_offered(&["b"], &["a"]));
    assert!(
        !is_offered(&["a", "b"], &[])
            && !is_offered(&[], &["a", "b"])
            && !is_offered(&["a"], &["a"])
    );
}
