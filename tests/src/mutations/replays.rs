//! A damaged recording is refused by name, diverges, or still matches.

use super::*;
use crate::walker::begin;
use base::{chance::Seed, grid::Vec2, FloorNumber};
use session::replay::{Playback, Recording};
use shadow_raiders::testing::{repository, shipped};
use shadow_raiders::{Intent, Project, RaidSetup};
use std::sync::Arc;
use test_support::seeded;

#[test]
fn a_damaged_recording_is_refused_by_name_or_plays_to_a_verdict() {
    let (assets, project) = (Arc::new(shipped().clone()), Project::at(repository()));
    let setup = RaidSetup::practice(&assets, FloorNumber::FIRST, Some(Seed(1))).unwrap();
    let mut recording = Recording::start(&assets, &setup);
    let mut rig = begin(&assets, setup).unwrap();
    for tick in 0..40u8 {
        let mut intent = Intent::steering(Vec2::new(f32::from(tick / 10) * 0.2, -0.5));
        (intent.dash, intent.tap) = (tick == 15, (tick == 5).then_some(Vec2::splat(300.0)));
        recording.record_intent(shadow_raiders::Seat::Host, intent);
        rig.tick(intent).unwrap();
        recording.record_result(&rig.raid());
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("raid.replay");

    let numbers = (select(vec!["", "/setup", "/intents"]), renumbering()).prop_map(
        |(part, (turns, number))| {
            let mut json = json!(recording);
            renumber(json.pointer_mut(part).unwrap(), &turns, &number);
            json.to_string()
        },
    );
    let text = typos().prop_map(|typos| mistype(&format!("{:#}", json!(recording)), &typos));
    let verdicts = std::cell::Cell::new(0);
    let outcome = seeded(120).run(&prop_oneof![numbers, text].no_shrink(), |damaged| {
        std::fs::write(&file, damaged)?;
        match Recording::load(&file).map(|it| Playback::new(it, &assets)) {
            Err(problem) => prop_assert_eq!(&problem.file, &file),
            Ok(Err(in_tuning)) => prop_assert!(!in_tuning.0.is_empty()),
            Ok(Ok(playback)) => {
                verdicts.set(verdicts.get() + 1);
                prop_assert!(playback.verify(&project)?.is_none_or(|it| it.tick <= 40));
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(verdicts.get() >= 20, "only {} were played", verdicts.get());
}
