//! Holds the shipped assets against `tests/design-numbers.toml`.

use crate::fixtures::{shipped, Draft};
use crate::stage::tuning::values_in;
use crate::stage::*;
use shadow_raiders::assets::BuildingKind;
use toml::Value;

/// Notes each value of `fixed` that `found` lacks or has otherwise.
fn compare(key: String, fixed: &Value, found: Option<&Value>, differences: &mut Vec<String>) {
    let number = |value: &Value| value.as_float().or(value.as_integer().map(|it| it as f64));
    match (fixed, found) {
        (Value::Table(fixed), Some(found)) => fixed.iter().for_each(|(name, value)| {
            compare(format!("{key} {name}"), value, found.get(name), differences);
        }),
        (Value::Array(fixed), Some(Value::Array(found))) if fixed.len() == found.len() => {
            for (index, (fixed, found)) in fixed.iter().zip(found).enumerate() {
                compare(format!("{key}[{index}]"), fixed, Some(found), differences);
            }
        }
        (_, Some(found)) if found == fixed => {}
        (_, Some(found)) if number(found).is_some() && number(found) == number(fixed) => {}
        (_, Some(found)) => differences.push(format!("{key} is {found}, not {fixed}")),
        (_, None) => differences.push(format!("{key} is missing")),
    }
}

fn differences(mut draft: Draft) -> Vec<String> {
    let mut differences = Vec::new();
    for (file, fixed) in values_in("design-numbers.toml") {
        let found = Value::Table(draft.text(&file).parse().unwrap());
        compare(file, &fixed, Some(&found), &mut differences);
    }
    differences
}

#[test]
fn the_shipped_assets_have_the_designs_numbers() {
    let differences = differences(Draft::new()).join("\n");
    assert!(
        differences.is_empty(),
        "{differences}\nIf that is on purpose, say so in tests/design-numbers.toml."
    );
}

#[test]
fn a_changed_number_is_named() {
    let found = differences(Draft::new().set("game.config", "combat.aim_time", "7.5"));
    let is_named = |line: &String| line.starts_with("game.config combat aim_time is 7.5, not");
    assert!(found.iter().any(is_named), "{found:?}");
}

#[test]
fn a_backstab_with_starter_gear_kills_any_trash_of_the_first_biome() {
    let rung = shipped()
        .ladder()
        .filter(|rung| rung.number.biome == 1)
        .last()
        .unwrap();
    let trash = (shipped().enemies.iter())
        .filter(|(_, def)| def.rank_and_file && def.tier == 1 && def.intro_step <= rung.step);
    for (id, _) in trash {
        let play = Stage::on(shipped().clone())
            .tune(|config| config.enemy_scale.mob_hp_mult *= rung.danger)
            .guard(id.as_str(), [30.0, 0.0], AWAY)
            .after(DT);
        assert!(
            play.saw(is!(Backstab { .. })) && play.saw(is!(Died)),
            "{id}"
        );
    }
}

#[test]
fn the_slots_are_mirrored_and_none_is_in_reach_from_the_pad() {
    let rules = &shipped().config.defense;
    let play = Stage::on(shipped().clone()).sandbox();
    let slots: Vec<(BuildingKind, Vec2)> = (play.raid().buildings())
        .map(|building| (building.kind, building.body.at - play.origin))
        .collect();
    for &(kind, at) in &slots {
        assert!(
            at.length() > rules.pad_radius + rules.build_reach,
            "{kind} at {at}"
        );
        let mirrored = Vec2::new(-at.x, at.y);
        let is_twin = |&(other, at): &(_, Vec2)| other == kind && at.distance(mirrored) < 1.0;
        assert!(slots.iter().any(is_twin), "{kind} at {at}");
    }
}
