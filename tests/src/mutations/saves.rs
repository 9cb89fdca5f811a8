//! A damaged save opens, or is refused, and what opens can be played.

use super::*;
use crate::walker::{begin, walk};
use assets::{GearSlot, Rarity};
use base::{chance::Seed, FloorNumber};
use base64::prelude::{Engine, BASE64_STANDARD};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::Value;
use session::profile::{Loaded, Notice, Piece, Profile, Store, StoreError};
use shadow_raiders::testing::{repository, shipped};
use shadow_raiders::{Exit, FloorKey, FormatOne, GearItem, Haul, Outcome, RaidSetup, SlotId};
use std::sync::Arc;
use std::{error::Error, fs};
use test_support::seeded;

/// Does everything that the camp offers. Refusals are fine; a panic is not.
fn visit_camp(profile: &mut Profile) -> Result<(), TestCaseError> {
    let assets = shipped();
    profile.abandon(assets);
    let _ = (
        profile.buy(assets, 0),
        profile.buy_salve(assets),
        profile.equip(assets, 0),
    );
    let _ = (
        profile.upgrade(assets, Piece::Worn(GearSlot::Weapon)),
        profile.sell(assets, 0),
    );
    let raid = profile.start_raid(assets, profile.next_floor(assets), Some(Seed(1)))?;
    let mut rig = begin(&Arc::new(assets.clone()), raid)?;
    walk(&mut rig, 1)?;
    let mut won = rig.raid().abandon();
    won.outcome = Outcome::Extracted(Exit::Spikes);
    won.haul = Haul {
        gold: 900,
        blueprints: 9,
        gear: vec![GearItem::new("longbow".into(), Rarity::Rare)],
    };
    won.fort.set(SlotId(0), 1, 5);
    profile.bank(assets, &won);
    Ok(())
}

#[test]
fn a_mistyped_save_opens_and_plays_or_falls_back_or_is_refused_as_newer() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, Loaded { mut profile, .. }) = Store::open(folder.path(), shipped()).unwrap();
    visit_camp(&mut profile).unwrap();
    profile
        .start_raid(shipped(), FloorNumber::FIRST, Some(Seed(2)))
        .unwrap();
    store.save(&profile).unwrap();
    let file = folder.path().join("profile.json");
    let good = fs::read_to_string(&file).unwrap();

    let outcome = seeded(150).run(&typos(), |typos| {
        fs::write(&file, mistype(&good, &typos))?;
        match Store::peek(folder.path(), shipped()) {
            Err(error) => prop_assert!(matches!(error, StoreError::Newer { .. }), "{error}"),
            Ok(it) if it.notices.contains(&Notice::Restored) => {
                prop_assert_eq!(it.profile.gold(), 900)
            }
            Ok(mut loaded) => visit_camp(&mut loaded.profile)?,
        }
        Ok(())
    });
    outcome.unwrap();
}

/// The JSON of a raid that release 0.1.0 suspended.
fn format_one_raid(name: &str) -> Value {
    let save = fs::read(repository().join("tests/saves/v1").join(name)).unwrap();
    let save: Value = serde_json::from_slice(&save).unwrap();
    let packed = BASE64_STANDARD.decode(save["suspended"].as_str().unwrap());
    serde_json::from_slice(&decompress_to_vec_zlib(&packed.unwrap()).unwrap()).unwrap()
}

fn migrate(json: &Value) -> Result<RaidSetup, Box<dyn Error>> {
    let mut raid: RaidSetup = serde_json::from_value(json.clone())?;
    raid.validate()?;
    let old: FormatOne = serde_json::from_value(json.clone())?;
    let old = old.check(&raid)?.ok_or("it has no delta")?;
    old.migrate(&mut raid, shipped());
    Ok(raid)
}

#[test]
fn a_format_one_raid_that_does_not_fit_its_floor_is_refused_with_the_cause() {
    for (cause, key, value) in [
        ("another floor", "/delta/key/seed", json!(0)),
        ("number of creatures", "/delta/enemies", json!([])),
        ("number of containers", "/delta/opened", json!([])),
        ("map has another size", "/delta/raider/explored", json!([])),
        ("inside a wall", "/delta/raider/at", json!([1, 1])),
        ("out of range", "/delta/raider/hp", json!(1e30)),
    ] {
        let mut json = format_one_raid("suspended.json");
        *json.pointer_mut(key).unwrap() = value;
        let error = migrate(&json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_format_one_raid_with_any_number_changed_is_refused_or_can_be_played() {
    let assets = Arc::new(shipped().clone());
    let raids = ["suspended.json", "hold-out.json"].map(format_one_raid);
    let played = std::cell::Cell::new(0);
    let parts = select(vec!["/delta", "/delta/defense", "/warren", ""]);
    let outcome = seeded(200).run(
        &(0..raids.len(), parts, renumbering()),
        |(raid, part, (turns, number))| {
            let mut json = raids[raid].clone();
            renumber(json.pointer_mut(part).unwrap(), &turns, &number);
            // Otherwise the digest alone would catch every change to the floor.
            if let Ok(warren) = serde_json::from_value(json["warren"].clone()) {
                json["delta"]["key"] = json!(FloorKey::of(&warren));
            }
            if let Ok(raid) = migrate(&json) {
                played.set(played.get() + 1);
                walk(&mut begin(&assets, raid)?, 1)?;
            }
            Ok(())
        },
    );
    outcome.unwrap();
    assert!(played.get() >= 30, "only {} were played", played.get());
}
