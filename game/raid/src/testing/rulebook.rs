//! Reads the files in `tests/` that list asset values, with one table per asset.

use super::fixtures::{repository, Draft};
use assets::Assets;
use std::sync::LazyLock;
use toml::{Table, Value};

pub struct Rulebook {
    /// For a test that changes files as a designer would.
    pub draft: Draft,
    pub assets: Assets,
}

pub fn values_in(file: &str) -> Table {
    let path = repository().join("tests").join(file);
    base::files::Source::read(&path)
        .unwrap()
        .text
        .parse()
        .unwrap()
}

/// The shipped assets, overridden by `tests/rulebook.toml`. The value `"absent"` there removes a key.
pub fn rulebook() -> &'static Rulebook {
    static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
        let mut draft = Draft::new();
        for (file, values) in values_in("rulebook.toml") {
            let text = draft.text(&file);
            let mut asset = Value::Table(text.parse().unwrap());
            merge_toml(&mut asset, values);
            *text = toml::to_string(&asset).unwrap();
        }
        Rulebook {
            assets: draft.validated(),
            draft,
        }
    });
    &RULEBOOK
}

fn merge_toml(under: &mut Value, over: Value) {
    match (under, over) {
        (Value::Table(under), Value::Table(over)) => {
            for (key, value) in over {
                match value.as_str() {
                    Some("absent") => drop(under.remove(&key)),
                    _ => merge_toml(under.entry(key).or_insert(false.into()), value),
                }
            }
        }
        (under, over) => *under = over,
    }
}
