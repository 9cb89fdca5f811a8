//! A scenario's pins: values that it sets for itself, so that retuning the game does not break it.

use assets::{AssetKey, AssetSources, Assets, KeyLines};
use base::files::{Problem, Problems};
use toml_edit::Value;

/// Returns `assets` with every pin applied, validated like any asset files.
pub(super) fn apply(
    pins: &[String],
    assets: &Assets,
    lines: &KeyLines,
) -> Result<Assets, Problems> {
    let blame = |index: usize, message: String| lines.problem(&format!("pin[{index}]"), message);
    let mut sources = assets.to_sources();
    let mut keys = Vec::new();
    for (index, pin) in pins.iter().enumerate() {
        keys.push(set(pin, &mut sources).map_err(|message| blame(index, message))?);
    }
    sources.check().map_err(|Problems(problems)| {
        let in_scenario = |problem: Problem| {
            let message = format!(
                "{}: {}: {}",
                problem.file.display(),
                problem.key,
                problem.message
            );
            match keys.iter().position(|key| key.starts_with(&problem.key)) {
                Some(index) => blame(index, message),
                None => lines.problem("pin", message),
            }
        };
        Problems(problems.into_iter().map(in_scenario).collect())
    })
}

/// Writes one pin into its file, and returns the pin's key.
fn set(pin: &str, sources: &mut AssetSources) -> Result<String, String> {
    let malformed = || {
        format!(
            "`{pin}` is not a pin; write \"combat.aim_time = 0.9\" or \"goblin.enemy: hp = 55\""
        )
    };
    let (place, value) = pin.split_once('=').ok_or_else(malformed)?;
    let value: Value = value.trim().parse().map_err(|_| malformed())?;
    let key = AssetKey::find(place, sources)?;
    key.set(sources, value);
    Ok(key.key)
}
