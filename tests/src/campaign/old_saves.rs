//! The saves in `tests/saves`, which every later release must open. They are never rewritten.

use super::*;
use crate::walker::{begin, walk};
use session::profile::Store;
use shadow_raiders::{lab::Rig, testing::repository, Phase, SlotId};
use std::fs;
use std::sync::Arc;

/// Opens a copy of a save, and checks that saving it in today's format loses nothing.
pub(super) fn open(name: &str) -> Profile {
    let folder = tempfile::tempdir().unwrap();
    let old = repository().join("tests/saves").join(name);
    fs::copy(old, folder.path().join("profile.json")).unwrap();
    let loaded = Store::peek(folder.path(), shipped()).unwrap();
    assert_eq!(loaded.notices, []);
    assert_eq!(
        store::reopen(&store::saved(&[&loaded.profile])).profile,
        loaded.profile
    );
    loaded.profile
}

fn resume(profile: &Profile) -> Rig {
    begin(
        &Arc::new(shipped().clone()),
        profile.suspended().unwrap().clone(),
    )
    .unwrap()
}

#[test]
fn a_new_version_1_save_opens_and_can_raid() {
    let mut profile = open("v1/new.json");
    assert_eq!(
        (profile.floors_cleared(), profile.session(), profile.gold()),
        (0, 1, 0)
    );
    assert_eq!(profile.loadout().0, [item("short_bow", Rarity::Common)]);
    assert_eq!(start(&mut profile, FloorNumber::FIRST).session, 1);
}

#[test]
fn a_version_1_save_from_mid_campaign_keeps_all_that_was_earned() {
    let profile = open("v1/mid-campaign.json");
    assert_eq!((profile.floors_cleared(), profile.session()), (7, 8));
    assert_eq!((profile.gold(), profile.blueprints()), (3096, 29));
    let repeater = GearItem {
        level: 7,
        ..item("repeater", Rarity::Epic)
    };
    assert_eq!(
        (&profile.loadout().0[0], profile.loadout().0.len()),
        (&repeater, 4)
    );
    assert_eq!((profile.stash().len(), profile.trader().len()), (3, 3));
    assert_eq!(
        [0, 1, 6, 13].map(|slot| profile.fort().level(SlotId(slot))),
        [4, 0, 1, 2]
    );
    assert_eq!(
        (profile.figures().kills, profile.history()[0].seed),
        (474, Seed(70006))
    );
}

#[test]
fn a_version_1_raid_resumes_where_it_was_suspended() {
    let mut rig = resume(&open("v1/suspended.json"));
    let (raid, raider) = (rig.raid(), rig.raid().host().viewer());
    assert_eq!(raid.warren().digest().to_string(), "4fb8318e1e497a5b");
    assert_eq!(
        (raid.ticks(), raider.body.at.round().to_array()),
        (3000, [1334.0, 2705.0])
    );
    assert_eq!(
        (raider.timber, raider.haul.gold, raider.haul.blueprints),
        (16, 101, 10)
    );
    assert_eq!(
        raid.containers().filter(|it| it.open_for.is_some()).count(),
        2
    );
    assert_eq!(raid.enemies().count() + raid.nests().count(), 13);
    walk(&mut rig, 2).unwrap();
}

#[test]
fn a_version_1_hold_out_resumes_among_its_mobs() {
    let mut rig = resume(&open("v1/hold-out.json"));
    assert_eq!(
        rig.raid().phase(),
        Phase::HoldOut {
            ticks: 547,
            duration: 30.0
        }
    );
    assert_eq!(rig.raid().wave_mobs().count(), 69);
    assert_eq!(
        rig.raid().host().viewer().haul.gear,
        [item("hide_jerkin", Rarity::Common)]
    );
    walk(&mut rig, 2).unwrap();
}

#[test]
fn the_saves_of_every_release_gain_empty_records_and_no_tutorial() {
    let mut files = base::files::files_under(&repository().join("tests/released")).unwrap();
    files.retain(|it| it.ends_with("profile.json"));
    assert!(files.len() >= 4);
    for file in files {
        let profile = Store::peek(file.parent().unwrap(), shipped())
            .unwrap()
            .profile;
        assert!(shipped()
            .ladder()
            .all(|it| profile.record_on(it.number) == Default::default()));
        assert!(!shipped().enemies.keys().any(|it| profile.has_met(it)));
        assert!(!profile.is_tutorial_due(shipped()), "{file:?}");
    }
}
