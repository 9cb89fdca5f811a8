//! Lore, the camp's milestones, and oaths.

use super::*;
use assets::Assets;
use lab::Simulation;
use session::bot::Policy;
use shadow_raiders::testing::Draft;

fn assets() -> Assets {
    let draft = Draft::new().set(
        "game.config",
        "lore",
        "{ raid = 5, win = 10, floor = 15, boss = 40, backstab = 1 }",
    );
    draft
        .set("pierce.boon", "lore", "8")
        .set("stores.milestone", "lore", "8")
        .validated()
}

fn raid(
    profile: &mut Profile,
    assets: &Assets,
    floor: FloorNumber,
    outcome: Outcome,
    backstabs: u32,
) -> session::profile::Banked {
    let mut report = report(
        &profile.start_raid(assets, floor, Some(Seed(1))).unwrap(),
        outcome,
    );
    report.tally.backstabs = backstabs;
    profile.bank(assets, &report)
}

fn victorious(assets: &Assets) -> Profile {
    let mut profile = Profile::new(assets);
    assets
        .ladder()
        .for_each(|it| drop(raid(&mut profile, assets, it.number, WIN, 0)));
    profile
}

#[test]
fn a_death_banks_lore_and_with_it_boons_and_a_piece_of_the_camp() {
    let (assets, first) = (&assets(), FloorNumber::FIRST);
    let mut profile = Profile::new(assets);
    assert_eq!(
        raid(&mut profile, assets, first, Outcome::Abandoned, 0).lore,
        0
    );
    let banked = raid(&mut profile, assets, first, death(), 3);
    assert!(banked.lore == 8 && banked.boons.contains(&"pierce".into()));
    assert_eq!(banked.milestones, ["stores".into()]);
    let wins = [(); 2].map(|()| raid(&mut profile, assets, first, WIN, 0).lore);
    assert_eq!((wins, profile.lore(assets)), ([30, 15], 53));
    assert_eq!(
        store::reopen(&store::saved(&[&profile]))
            .profile
            .lore(assets),
        53
    );
}

#[test]
fn a_campaign_is_offered_only_the_boons_that_its_lore_has_brought() {
    let assets = assets();
    let bot = Simulation::new(
        shadow_raiders::testing::project(),
        assets.clone().into(),
        Policy::Brawl,
    );
    let is_any_earned = |profile: &Profile| {
        let runs = (0..6).map(|seed| {
            bot.raid(
                profile
                    .practice_raid(&assets, FloorNumber::FIRST, Some(Seed(seed)))
                    .unwrap(),
            )
            .unwrap()
        });
        runs.flat_map(|it| it.offers)
            .flatten()
            .any(|it| assets.boons[&it].lore > 0)
    };
    let mut learned = Profile::new(&assets);
    raid(&mut learned, &assets, FloorNumber::FIRST, death(), 10_000);
    assert!(!is_any_earned(&Profile::new(&assets)) && is_any_earned(&learned));
}

#[test]
fn a_released_campaign_has_the_lore_and_the_camp_that_its_history_has_earned() {
    let (assets, mut profile) = (&assets(), old_saves::open("v1/mid-campaign.json"));
    let total = profile.figures().clone();
    let earned = 5 * total.raids + 10 * total.wins + 15 * 7 + total.backstabs;
    assert_eq!(profile.lore(assets), earned);
    assert!(profile.milestones(assets).any(|it| it.as_str() == "tusks"));
    profile.abandon(assets);
    let before = profile.lore(assets);
    raid(&mut profile, assets, FloorNumber::FIRST, death(), 0);
    assert!(before >= earned && profile.lore(assets) == before + 5);
}

#[test]
fn oaths_wait_for_the_victory_and_then_ask_and_pay() {
    let assets = &assets();
    let (mut new, mut profile) = (Profile::new(assets), victorious(assets));
    new.toggle_oath(&"champions".into(), assets);
    assert_eq!(new.oaths(), []);

    let floor = shadow_raiders::testing::floor("2-3");
    let elites = |profile: &Profile| {
        let warren = profile
            .practice_raid(assets, floor, Some(Seed(1)))
            .unwrap()
            .warren;
        warren
            .enemies
            .iter()
            .filter(|it| !it.affixes.is_empty())
            .count() as u32
    };
    let (plain, oath) = (elites(&profile), &assets.oaths[&"champions".into()]);
    profile.toggle_oath(&"champions".into(), assets);
    assert_eq!(elites(&profile) - plain, oath.elites);
    assert_eq!(
        raid(&mut profile, assets, floor, death(), 95).lore,
        (100.0 * oath.reward).round() as u32
    );
    assert_eq!(profile.history()[0].oaths, profile.oaths());
    profile.toggle_oath(&"champions".into(), assets);
    assert_eq!(elites(&profile), plain);
}

#[test]
fn every_shipped_oath_changes_a_raid_by_what_it_asks() {
    let mut assets = assets();
    assets
        .oaths
        .values_mut()
        .for_each(|it| std::sync::Arc::make_mut(it).reward = 1.0);
    let mut bot = Simulation::new(
        shadow_raiders::testing::project(),
        assets.clone().into(),
        Policy::Brawl,
    );
    bot.skill = assets.skill("novice").unwrap();
    let under = |oaths: &[_]| {
        let mut setup = RaidSetup::practice(
            &assets,
            shadow_raiders::testing::floor("2-3"),
            Some(Seed(1)),
        )
        .unwrap();
        setup.apply_oaths(oaths, &assets);
        let run = bot.raid(setup).unwrap();
        (run.digest, run.damage_taken)
    };
    let plain = under(&[]);
    assert!(assets
        .oaths
        .keys()
        .all(|it| under(std::slice::from_ref(it)) != plain));
}
