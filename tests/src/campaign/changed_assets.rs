//! A campaign survives any change to the assets that it refers to, and loses nothing.

use super::store::{reopen, rewrite, saved};
use super::*;
use crate::walker::{begin, walk};
use assets::AssetKind;
use assets::{Assets, BuildingKind};
use proptest::{collection::vec, prelude::*, sample::subsequence};
use session::profile::{AssetChange, AssetRef, Notice, Store};
use shadow_raiders::testing::{floor, repository, Draft};
use shadow_raiders::SlotId;
use std::fs;
use std::sync::Arc;
use tempfile::TempDir;
use test_support::seeded;

fn with_biomes(biomes: &[&str]) -> Assets {
    let mut assets = shipped().clone();
    assets.config.campaign.biomes = biomes.iter().map(|&it| it.into()).collect();
    assets
}

/// With a fourth biome, `swamp`, that has one floor of its own.
fn with_swamp(biomes: &[&str]) -> Assets {
    let mut assets = with_biomes(biomes);
    let mut swamp = (*assets.biomes[&"crypt".into()]).clone();
    swamp.floors = vec!["swamp_1".into()];
    assets.biomes.insert("swamp".into(), swamp.into());
    let floor = assets.floors[&"crypt_1".into()].clone();
    assets.floors.insert("swamp_1".into(), floor);
    assets
}

/// Renames assets as the editor does: the files, and every reference to them.
fn renamed(old: &str, new: &str) -> Assets {
    let mut draft = Draft::new();
    for file in &mut draft.0.files {
        let name = file.path.file_name().unwrap().to_str().unwrap();
        if name.starts_with(old) {
            file.path = file.path.with_file_name(name.replace(old, new));
        }
        let is_a_story = AssetKind::of(&file.path) == Some(AssetKind::Story);
        let keys = ["biomes", "floors", "shape", "defense_waves"].into_iter();
        for key in keys.chain(is_a_story.then_some("floor")) {
            let lines = file.text.lines().map(|line| match line.starts_with(key) {
                true => line.replace(old, new) + "\n",
                false => line.to_owned() + "\n",
            });
            file.text = lines.collect();
        }
    }
    draft.validated()
}

fn win(profile: &mut Profile, assets: &Assets) {
    let next = profile.next_floor(assets);
    let raid = profile.suspended().cloned();
    let raid = raid.unwrap_or_else(|| profile.start_raid(assets, next, Some(Seed(1))).unwrap());
    profile.bank(assets, &report(&raid, WIN));
}

fn after_clearing(floors: u32) -> Profile {
    let mut profile = Profile::new(shipped());
    (0..floors).for_each(|_| win(&mut profile, shipped()));
    profile
}

/// A profile loaded from a save, one second into a raid on 2-3, with a Base, a tower and a part-paid barracks.
fn raiding() -> Profile {
    let mut profile = after_clearing(6);
    let mut won = report(&start(&mut profile, floor("2-2")), WIN);
    for (slot, level, paid) in [(0, 3, 0), (3, 1, 7), (13, 2, 0)] {
        won.fort.set(SlotId(slot), level, paid);
    }
    won.haul.gear = vec![item("felt_boots", Rarity::Epic)];
    profile.bank(shipped(), &won);
    profile.set_difficulty("gentle".into());
    let mut raid = start(&mut profile, floor("2-3"));
    raid.boons = vec!["pierce".into()];
    let mut rig = begin(&Arc::new(shipped().clone()), raid).unwrap();
    walk(&mut rig, 1).unwrap();
    profile.suspend(rig.raid().suspend()).unwrap();
    reopen(&saved(&[&profile])).profile
}

/// Opens the folder as the game does, which also saves what changed.
fn open(folder: &TempDir, assets: &Assets) -> (Profile, Vec<AssetChange>) {
    let (mut store, loaded) = Store::open(folder.path(), assets).unwrap();
    store.save(&loaded.profile).unwrap();
    let changes = loaded.notices.into_iter().map(|notice| match notice {
        Notice::AssetsChanged(change) => change,
        other => panic!("{other}"),
    });
    (loaded.profile, changes.collect())
}

/// Floors cleared, the next floor, and the suspended raid's.
fn progress(profile: &Profile, assets: &Assets) -> String {
    let raid = profile.suspended().map(|it| it.warren.floor.to_string());
    let (cleared, next) = (profile.floors_cleared(), profile.next_floor(assets));
    format!("{cleared} {next} {}", raid.as_deref().unwrap_or("none"))
}

fn resume(profile: &mut Profile, assets: &Assets) {
    let raid = profile.suspended().unwrap().clone();
    let ticks = raid.saved_ticks();
    let mut rig = begin(&Arc::new(assets.clone()), raid).unwrap();
    walk(&mut rig, 1).unwrap();
    assert!(rig.raid().ticks() > ticks);
    profile.suspend(rig.raid().suspend()).unwrap();
}

#[test]
fn the_campaign_follows_its_floors_is_told_once_and_is_whole_when_they_are_back() {
    let before = raiding();
    for (assets, expected) in [
        (with_biomes(&["mosswood", "cinder"]), "5 2-1 1-5"),
        (with_biomes(&["mosswood"]), "5 1-5 1-5"),
        (with_biomes(&["cinder"]), "0 1-1 1-1"),
        (with_biomes(&["crypt", "cinder"]), "2 1-3 1-3"),
        (with_biomes(&["cinder", "mosswood", "crypt"]), "7 3-3 3-3"),
        (
            with_swamp(&["swamp", "mosswood", "crypt", "cinder"]),
            "7 3-3 3-3",
        ),
        (renamed("crypt", "tomb"), "7 2-3 2-3"),
        (renamed("crypt_2", "hall"), "7 2-3 2-3"),
    ] {
        let folder = saved(&[&before]);
        let (mut profile, changes) = open(&folder, &assets);
        assert_eq!(progress(&profile, &assets), expected);
        assert!(matches!(changes[0], AssetChange::Ladder { .. }));
        assert_eq!(open(&folder, &assets).1, []);
        resume(&mut profile, &assets);

        let (back, changes) = open(&folder, shipped());
        assert!(!changes.is_empty());
        assert_eq!(progress(&back, shipped()), "7 2-3 2-3");
        assert!(back.suspended() == before.suspended(), "{expected}");
        assert_eq!(back.history(), before.history());
    }
}

#[test]
fn a_win_on_a_removed_floor_banks_its_haul_and_counts_when_the_floor_returns() {
    let (mut profile, assets) = (raiding(), with_biomes(&["mosswood", "cinder"]));
    let changes = profile.refit(&assets);
    assert!(changes.contains(&AssetChange::RaidFloorRemoved(floor("1-5"))));
    let mut won = report(profile.suspended().unwrap(), WIN);
    won.haul.gold = 50;
    assert_eq!(profile.bank(&assets, &won).unlocked, None);
    assert_eq!(
        (progress(&profile, &assets), profile.gold()),
        ("5 2-1 none".into(), 50)
    );
    win(&mut profile, &assets);

    profile.refit(shipped());
    assert_eq!(progress(&profile, shipped()), "9 3-2 none");
    let reached = ["2-4", "2-5", "3-2", "3-3"].map(|it| profile.has_reached(shipped(), floor(it)));
    assert_eq!(reached, [true, false, true, false]);
    (0..4).for_each(|_| win(&mut profile, shipped()));
    assert_eq!(progress(&profile, shipped()), "13 2-4 none");
}

#[test]
fn progress_under_a_new_name_is_kept_under_the_old_but_not_given_to_another_biome() {
    let (mut profile, tomb) = (after_clearing(7), renamed("crypt", "tomb"));
    profile.refit(&tomb);
    win(&mut profile, &tomb);
    profile.refit(shipped());
    assert_eq!(progress(&profile, shipped()), "8 2-4 none");
    profile.refit(&with_biomes(&["mosswood", "crypt"]));
    profile.refit(&with_biomes(&["mosswood", "cinder"]));
    assert_eq!(profile.floors_cleared(), 5);
}

#[test]
fn a_longer_ladder_never_counts_past_the_end_of_a_shorter() {
    let longer = with_swamp(&["mosswood", "crypt", "cinder", "swamp"]);
    let mut profile = after_clearing(15);
    profile.refit(&longer);
    assert_eq!(progress(&profile, &longer), "15 4-1 none");
    win(&mut profile, &longer);
    let (today, old) = (saved(&[&profile]), saved(&[&profile]));
    rewrite(&old, |text| {
        let mut save: serde_json::Value = serde_json::from_str(text).unwrap();
        save["version"] = 2.into();
        let fields = save["profile"].as_object_mut().unwrap();
        fields.retain(|key, _| !["progress", "slots"].contains(&key.as_str()));
        save.to_string()
    });
    for folder in [today, old] {
        assert_eq!(open(&folder, shipped()).0.floors_cleared(), 15);
        assert_eq!(open(&folder, &longer).0.floors_cleared(), 16);
    }
}

#[test]
fn a_floor_that_the_ladder_lists_twice_is_cleared_twice() {
    let assets = with_biomes(&["mosswood", "mosswood"]);
    let mut profile = Profile::new(&assets);
    for (count, rung) in (1..).zip(assets.ladder()) {
        assert_eq!(profile.next_floor(&assets), rung.number);
        win(&mut profile, &assets);
        assert_eq!(profile.floors_cleared(), count);
    }
}

#[test]
fn buildings_follow_their_slots_even_those_built_in_the_suspended_raid() {
    let mut assets = shipped().clone();
    let slots = &mut assets.config.defense.slots;
    slots[13].fx += 0.01;
    slots.remove(3);
    slots.reverse();
    let built = |profile: &Profile, slots: [u32; 3]| {
        slots.map(|it| {
            (
                profile.fort().level(SlotId(it)),
                profile.fort().paid(SlotId(it)),
            )
        })
    };
    let mut profile = raiding();
    assert_eq!(profile.refit(&assets), [AssetChange::Fort { stored: 1 }]);
    assert_eq!(built(&profile, [15, 3, 12]), [(3, 0), (2, 0), (0, 0)]);

    resume(&mut profile, &assets);
    let mut won = report(profile.suspended().unwrap(), WIN);
    won.fort.set(SlotId(3), 2, 0);
    won.fort.set(SlotId(13), 3, 0);
    profile.bank(&assets, &won);
    let next = profile.start_raid(&assets, floor("1-1"), None).unwrap();
    let rig = begin(&Arc::new(assets), next).unwrap();
    let standing = rig
        .raid()
        .buildings()
        .filter(|it| it.level > 0)
        .map(|it| (it.kind, it.level));
    assert_eq!(
        Vec::from_iter(standing),
        [(BuildingKind::Tower, 3), (BuildingKind::Base, 3)]
    );

    assert_eq!(profile.refit(shipped()), [AssetChange::Fort { stored: 0 }]);
    assert_eq!(built(&profile, [0, 3, 13]), [(3, 0), (2, 0), (3, 0)]);
    assert_eq!(&profile.suspended().unwrap().fort, profile.fort());
}

#[test]
fn any_other_asset_may_go_and_come_back() {
    let before = raiding();
    let warren = &before.suspended().unwrap().warren;
    let (enemy, prop) = (&warren.enemies[0].def, &warren.props[0].def);
    let mut assets = shipped().clone();
    assets.gear.remove(&"felt_boots".into());
    assets.difficulties.remove(&"gentle".into());
    assets.boons.remove(&"pierce".into());
    assets.enemies.remove(enemy);
    assets.props.remove(prop);
    assets.rooms.clear();
    let gone = vec![
        AssetRef::Gear("felt_boots".into()),
        AssetRef::Difficulty("gentle".into()),
        AssetRef::Boon("pierce".into()),
        AssetRef::Enemy(enemy.clone()),
        AssetRef::Prop(prop.clone()),
    ];
    let folder = saved(&[&before]);
    let (mut profile, changes) = open(&folder, &assets);
    assert_eq!(changes, [AssetChange::Missing(gone.clone())]);
    assert_eq!(open(&folder, &assets).1, []);
    let (back, changes) = open(&folder, shipped());
    assert_eq!(changes, [AssetChange::Returned(gone)]);
    assert!(back == before);

    // A raid that continues while a boon's asset is missing gets the boon back when the asset returns.
    resume(&mut profile, &assets);
    profile.refit(shipped());
    let rig = begin(
        &Arc::new(shipped().clone()),
        profile.suspended().unwrap().clone(),
    )
    .unwrap();
    assert_eq!(rig.raid().host().viewer().boons(), ["pierce".into()]);
}

#[test]
fn a_removed_oath_is_sworn_again_when_it_returns() {
    let (mut profile, mut assets) = (after_clearing(15), shipped().clone());
    profile.toggle_oath(&"haste".into(), shipped());
    assets.oaths.remove(&"haste".into());
    let gone = vec![AssetRef::Oath("haste".into())];
    assert_eq!(profile.refit(&assets), [AssetChange::Missing(gone)]);
    win(&mut profile, &assets);
    profile.refit(shipped());
    assert_eq!(profile.oaths(), ["haste".into()]);
}

#[test]
fn saves_of_versions_1_and_2_are_read_by_the_floors_and_slots_that_they_were_made_on() {
    let mut assets = with_biomes(&["crypt", "cinder"]);
    assets.config.defense.slots.reverse();
    for (file, expected) in [
        ("tests/saves/v1/mid-campaign.json", "2 1-3 none"),
        ("tests/released/0.3.0/saves/late/profile.json", "6 2-2 2-2"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::copy(repository().join(file), folder.path().join("profile.json")).unwrap();
        let before = Store::peek(folder.path(), shipped()).unwrap().profile;
        let (profile, _) = open(&folder, &assets);
        assert_eq!(progress(&profile, &assets), expected);
        assert_eq!(profile.fort().level(SlotId(16)), 4);
        assert_eq!(profile.lore(&assets), before.lore(shipped()));
        let back = reopen(&folder).profile;
        assert_eq!(progress(&back, shipped()), progress(&before, shipped()));
        assert_eq!(
            (back.fort(), back.history()),
            (before.fort(), before.history())
        );
    }
}

#[test]
fn an_old_save_that_was_made_on_other_assets_stays_on_them() {
    let assets = with_swamp(&["swamp", "cinder", "mosswood"]);
    let mut profile = Profile::new(&assets);
    (0..2).for_each(|_| win(&mut profile, &assets));
    let folder = saved(&[&profile]);
    rewrite(&folder, |it| it.replace("\"progress\"", "\"unknown\""));
    let (profile, changes) = open(&folder, &assets);
    assert_eq!(
        (progress(&profile, &assets), changes),
        ("2 2-2 none".into(), vec![])
    );
}

#[test]
fn any_run_of_removals_and_reorderings_leaves_the_campaign_as_it_was() {
    let before = raiding();
    let slots = shipped().config.defense.slots.clone();
    let change = (
        subsequence(vec!["mosswood", "crypt", "cinder"], 1..=3).prop_shuffle(),
        subsequence(slots.clone(), 1..=slots.len()).prop_shuffle(),
    );
    let outcome = seeded(20).run(&vec(change, 1..4), |changes| {
        let mut profile = before.clone();
        for (biomes, slots) in changes {
            let mut assets = with_biomes(&biomes);
            assets.config.defense.slots = slots;
            profile.refit(&assets);
            prop_assert!(profile.floors_cleared() as usize <= assets.ladder().count());
            prop_assert!(profile.has_reached(&assets, profile.next_floor(&assets)));
            prop_assert!(assets
                .rung(profile.suspended().unwrap().warren.floor)
                .is_ok());
        }
        profile.refit(shipped());
        prop_assert!(profile == before);
        Ok(())
    });
    outcome.unwrap();
}
