//! Whatever the validator accepts can be played.

use super::*;
use crate::walker::{begin, walk};
use assets::{AssetKind, Assets, Key, Kind};
use base::{chance::Seed, files::Problems, FloorNumber};
use session::profile::Profile;
use shadow_raiders::testing::{floor, Draft};
use shadow_raiders::SlotId;
use std::sync::Arc;
use test_support::seeded;

/// Plays among creatures and then in a full fort, and saves both.
fn play(assets: Assets, seed: u64) -> Result<(), TestCaseError> {
    let assets = Arc::new(assets);
    let number = assets
        .rung(floor("3-1"))
        .map_or(FloorNumber::FIRST, |it| it.number);
    // A floor that cannot be built is an error that `check` reports as well.
    let Ok(mut raid) = Profile::new(&assets).practice_raid(&assets, number, Some(Seed(seed)))
    else {
        return Ok(());
    };
    let mut hold_out = raid.clone().into_sandbox();
    (0..17).for_each(|slot| hold_out.fort.set(SlotId(slot), 1, 0));
    if !raid.warren.enemies.is_empty() {
        let creatures = &raid.warren.enemies;
        raid.warren.spawn = creatures[seed as usize % creatures.len()].at;
    }
    for (setup, seconds) in [(raid, 3), (hold_out, 6)] {
        let mut rig = begin(&assets, setup)?;
        walk(&mut rig, seconds)?;
        rig.raid().suspend().validate()?;
    }
    Ok(())
}

/// Every numeric key that `table` has, with each end of its limits as TOML.
fn extremes(kind: &Kind, table: &toml::Value, path: &str) -> Vec<(String, [String; 2])> {
    let Kind::Table(keys) = kind else {
        return Vec::new();
    };
    let of_key = |key: &Key| {
        let kind = if let Kind::Optional(inner) = &key.kind {
            inner
        } else {
            &key.kind
        };
        let path = format!("{path}{}", key.name);
        match (table.get(key.name), key.limits) {
            (Some(toml::Value::Array(list)), Some((min, max))) => {
                vec![(
                    path,
                    [min, max].map(|end| format!("{:?}", vec![end; list.len()])),
                )]
            }
            (Some(_), Some((min, max))) => vec![(path, [min, max].map(|end| format!("{end:?}")))],
            (Some(inner), None) => extremes(kind, inner, &format!("{path}.")),
            (None, _) => Vec::new(),
        }
    };
    keys.iter().flat_map(of_key).collect()
}

fn all_extremes() -> Vec<(String, String, String)> {
    let mut all = Vec::new();
    for source in Draft::new().0.files {
        let kind = match AssetKind::of(&source.path) {
            Some(AssetKind::Floor | AssetKind::Shape | AssetKind::Waves | AssetKind::Skill)
            | None => continue,
            Some(kind) => kind.schema(),
        };
        let file = source.path.file_name().unwrap().to_string_lossy();
        for (key, ends) in extremes(&kind, &source.text.parse().unwrap(), "") {
            all.extend(ends.map(|end| (file.to_string(), key.clone(), end)));
        }
    }
    all
}

#[test]
fn keys_at_the_ends_of_their_limits_can_be_played() {
    let played = std::cell::Cell::new(0);
    let edits = prop::collection::vec(select(all_extremes()), 1..25);
    let outcome = seeded(30).run(&(edits, 0..1000u64), |(edits, seed)| {
        let mut draft = Draft::new();
        for (file, key, value) in edits {
            draft = draft.set(&file, &key, &value);
        }
        draft.0.check().map_or(Ok(()), |assets| {
            played.set(played.get() + 1);
            play(assets, seed)
        })
    });
    outcome.unwrap();
    assert!(played.get() >= 10, "only {} were played", played.get());
}

#[test]
fn a_mistyped_asset_is_refused_with_a_line_or_can_be_played() {
    let outcome = seeded(120).run(&(any::<Index>(), typos()), |(file, typos)| {
        let Draft(mut sources) = Draft::new();
        let source = file.get_mut(&mut sources.files);
        source.text = mistype(&source.text, &typos);
        match sources.check() {
            Ok(assets) => play(assets, 0)?,
            Err(Problems(problems)) => {
                prop_assert!(!problems.is_empty());
                prop_assert!(problems.iter().all(|it| it.line.is_some()), "{problems:?}");
            }
        }
        Ok(())
    });
    outcome.unwrap();
}
