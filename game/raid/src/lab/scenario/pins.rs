//! A scenario's pins: values that it sets for itself, so that retuning the game does not break it.

use assets::{AssetSources, Assets, KeyLines};
use base::files::{Problem, Problems};
use base::suggest;
use toml_edit::{DocumentMut, Item, Value};

const DEFAULT_FILE: &str = "game.config";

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
    let place = place.to_lowercase();
    let (file, key) = place.split_once(':').unwrap_or((DEFAULT_FILE, &place));
    let (file, key) = (file.trim(), key.trim());

    let names: Vec<_> = (sources.files.iter())
        .map(|source| source.path.display().to_string())
        .collect();
    let Some(index) = names.iter().position(|name| name == file) else {
        let hint = suggest(file, names.iter().map(String::as_str));
        return Err(format!("`{file}` is not an asset; {hint}"));
    };
    let text = &mut sources.files[index].text;
    let mut document: DocumentMut = text.parse().map_err(|_| malformed())?;
    let mut item = document.as_item_mut();
    for part in key.split('.') {
        let table =
            (item.as_table_like_mut()).ok_or_else(|| format!("{file} has no key `{key}`"))?;
        if !table.contains_key(part) {
            let hint = suggest(part, table.iter().map(|(name, _)| name));
            return Err(format!("{file} has no key `{key}`; {hint}"));
        }
        item = table.get_mut(part).ok_or_else(malformed)?;
    }
    *item = Item::Value(value);
    *text = document.to_string();
    Ok(key.to_owned())
}
