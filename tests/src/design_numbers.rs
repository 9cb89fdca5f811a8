//! Checks the shipped assets against `tests/design-numbers.toml`.

use assets::BuildingKind;
use shadow_raiders::testing::*;
use toml::Value;

const FILE: &str = "design-numbers.toml";
/// The only table in `FILE` that does not name an asset.
const PROMISES: &str = "promises";

/// Adds a line to `differences` for each value of `fixed` that is missing or different in `found`.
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
    let mut assets = values_in(FILE);
    assets.remove(PROMISES);
    for (file, fixed) in assets {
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
        "{differences}\nIf that is on purpose, say so in tests/{FILE}."
    );
}

#[test]
fn a_changed_number_is_named() {
    let found = differences(Draft::new().set("game.config", "combat.aim_time", "7.5"));
    let is_named = |line: &String| line.starts_with("game.config combat aim_time is 7.5, not");
    assert!(found.iter().any(is_named), "{found:?}");
}

#[track_caller]
fn assert_promise(promise: &str, exceptions: &[String]) {
    let is_made = values_in(FILE)[PROMISES][promise].as_bool().unwrap();
    assert!(
        !is_made || exceptions.is_empty(),
        "not so for {exceptions:?}\nIf that is on purpose, turn off {promise} in tests/{FILE}."
    );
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
    let survives = |id: &String| {
        let play = RaidBuilder::on(shipped().clone())
            .tune(|config| config.enemy_scale.mob_hp_mult *= rung.danger)
            .guard(id, [30.0, 0.0], AWAY)
            .after(DT);
        !(play.saw(is!(Backstab { .. })) && play.saw(is!(Died)))
    };
    let survivors: Vec<_> = trash
        .map(|(id, _)| id.to_string())
        .filter(survives)
        .collect();
    assert_promise("backstab_kills_early_trash", &survivors);
}

#[test]
fn the_slots_are_mirrored_and_none_is_in_reach_from_the_pad() {
    let rules = &shipped().config.defense;
    let play = RaidBuilder::on(shipped().clone()).sandbox();
    let slots: Vec<(BuildingKind, Vec2)> = (play.raid().buildings())
        .map(|building| (building.kind, building.body.at - play.origin))
        .collect();
    let those = |are_off: &dyn Fn(BuildingKind, Vec2) -> bool| -> Vec<_> {
        let off = slots.iter().filter(|&&(kind, at)| are_off(kind, at));
        off.map(|(kind, at)| format!("the {kind} at {at}"))
            .collect()
    };
    let in_reach = those(&|_, at| at.length() <= rules.pad_radius + rules.build_reach);
    assert_promise("no_slot_in_reach_from_the_pad", &in_reach);
    let unmatched = those(&|kind, at| {
        let mirrored = Vec2::new(-at.x, at.y);
        !slots
            .iter()
            .any(|&(other, at)| other == kind && at.distance(mirrored) < 1.0)
    });
    assert_promise("slots_are_mirrored", &unmatched);
}
