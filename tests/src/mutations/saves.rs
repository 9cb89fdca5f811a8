//! A damaged save opens, or is refused, and what opens can be played.

use super::*;
use crate::fixtures::{floor, seeded, shipped};
use crate::walker::{begin, sturdy, walk};
use shadow_raiders::assets::{FloorNumber, GearSlot, Rarity};
use shadow_raiders::chance::Seed;
use shadow_raiders::profile::*;
use std::fs;
use std::sync::Arc;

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

    let outcome = seeded(150).run(&slips(), |slips| {
        fs::write(&file, mistype(&good, &slips))?;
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

#[test]
fn a_suspended_raid_with_any_number_changed_is_dropped_or_can_be_played() {
    let assets = Arc::new(
        sturdy()
            .set("game.config", "defense.duration", "5")
            .accepted(),
    );
    let mut climb = RaidSetup::practice(&assets, floor("1-3"), Some(Seed(1))).unwrap();
    (0..17).for_each(|slot| climb.fort.set(SlotId(slot), 1, 0));
    let raids = [(climb.clone(), 8), (climb.into_sandbox(), 7)].map(|(setup, seconds)| {
        let mut rig = begin(&assets, setup).unwrap();
        walk(&mut rig, seconds).unwrap();
        json!(rig.raid().suspend())
    });
    let played = std::cell::Cell::new(0);
    let parts = select(vec!["/delta", "/delta/defense", "/warren", ""]);
    let outcome = seeded(200).run(
        &(0..raids.len(), parts, renumbering()),
        |(raid, part, (turns, number))| {
            let mut json = raids[raid].clone();
            renumber(json.pointer_mut(part).unwrap(), &turns, &number);
            let Ok(mut raid) = serde_json::from_value::<RaidSetup>(json) else {
                return Ok(());
            };
            // Otherwise the digest alone would catch every change to the floor.
            raid.delta.as_mut().unwrap().key = FloorKey::of(&raid.warren);
            if raid.vet().is_ok() {
                played.set(played.get() + 1);
                walk(&mut begin(&assets, raid)?, 1)?;
            }
            Ok(())
        },
    );
    outcome.unwrap();
    assert!(played.get() >= 30, "only {} were played", played.get());
}
