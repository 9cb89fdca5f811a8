//! Reads the keys of a file that changes the values below it: a mod's file, or one that is based on another asset.

use super::{get_ignoring_case, Limits, Reader, MAX_LIST_LENGTH};
use crate::key_lines::inside;
use crate::schema::{Key, Kind};
use base::{nearest, normalize_name};
use serde_json::Value as Json;
use toml_edit::{Item, TableLike};

/// The key that names the asset whose values a file starts from.
pub(crate) const BASED_ON: &str = "based_on";
/// The keys of a table that is written in the place of a list.
pub(crate) const ADD: &str = "add";
pub(crate) const REMOVE: &str = "remove";
/// `{ unset = true }` gives a key the value that it has when no file sets it.
pub(crate) const UNSET: &str = "unset";

pub(crate) fn is_unset(item: &Item) -> bool {
    let table = item.as_table_like().filter(|it| it.len() == 1);
    table.and_then(|it| get_ignoring_case(it, UNSET)?.as_bool()) == Some(true)
}

/// Whether `entry` has every value that `pattern` has.
fn matches(pattern: &Json, entry: &Json) -> bool {
    match (pattern, entry) {
        (Json::Object(keys), _) => keys.iter().all(|(key, it)| matches(it, &entry[key])),
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| matches(a, b))
        }
        _ => pattern == entry,
    }
}

impl Reader<'_> {
    /// Reads the value of one key of a table. `below` is the value that it has in the files below.
    pub(super) fn member(
        &mut self,
        below: Option<&Json>,
        item: &Item,
        known: &Key,
        key: &str,
    ) -> Option<Json> {
        if below.is_some() && is_unset(item) {
            self.forget_inside(key);
            return (known.when_absent())
                .or_else(|| self.fail(key, "must have a value, so it cannot be unset"));
        }
        self.value_over(below, item, &known.kind, known.limits, key)
    }

    /// A table changes only the keys that it has. Any other value replaces the one below.
    pub(super) fn value_over(
        &mut self,
        below: Option<&Json>,
        item: &Item,
        kind: &Kind,
        limits: Limits,
        key: &str,
    ) -> Option<Json> {
        let Some(below) = below else {
            return self.value(item, kind, limits, key);
        };
        match (kind, item.as_table_like()) {
            (Kind::Optional(inner), _) => self.value_over(Some(below), item, inner, limits, key),
            (Kind::Table(keys), Some(table)) if !below.is_null() => {
                self.table(Some(below), table, keys, key)
            }
            (Kind::List(inner), Some(table)) => self.edit_list(below, table, inner, limits, key),
            (Kind::Flag | Kind::Whole | Kind::Number, _) => self.value(item, kind, limits, key),
            _ => {
                self.forget_inside(key);
                self.value(item, kind, limits, key)
            }
        }
    }

    /// Removes entries from the list below, and then adds entries to its end.
    fn edit_list(
        &mut self,
        below: &Json,
        table: &dyn TableLike,
        kind: &Kind,
        limits: Limits,
        key: &str,
    ) -> Option<Json> {
        let is_known = |name: &str| [ADD, REMOVE].iter().any(|it| name.eq_ignore_ascii_case(it));
        let [add, remove] = [ADD, REMOVE].map(|it| get_ignoring_case(table, it));
        if table.len() > add.iter().chain(&remove).count() {
            let other = table.iter().map(|it| it.0).find(|it| !is_known(it));
            let cause = other.map_or("a key twice".to_owned(), |it| format!("`{it}`"));
            return self.fail(
                key,
                format!(
                    "has {cause}; write a whole list, or {{ {ADD} = [...], {REMOVE} = [...] }}"
                ),
            );
        }
        let list = Kind::List(Box::new(kind.clone()));
        let mut read = |item: Option<&Item>, name: &str| {
            let Some(item) = item else {
                return Some(Vec::new());
            };
            let key = format!("{key}.{name}");
            self.forget_inside(&key);
            self.is_pattern = name == REMOVE;
            let entries = self.value(item, &list, limits, &key);
            self.is_pattern = false;
            entries?.as_array().cloned()
        };
        let (added, removed) = (read(add, ADD), read(remove, REMOVE));
        let (added, removed) = (added?, removed?);

        // Each entry of the new list, with the key under which its lines were recorded.
        let old = below.as_array().into_iter().flatten().enumerate();
        let kept = old.filter(|(_, entry)| !removed.iter().any(|it| matches(it, entry)));
        let mut entries =
            Vec::from_iter(kept.map(|(index, it)| (format!("{key}[{index}]"), it.clone())));
        for (index, entry) in added.into_iter().enumerate() {
            // Two mods, or a mod and an update, may add the same name.
            if !entry.is_string() || entries.iter().all(|it| it.1 != entry) {
                entries.push((format!("{key}.{ADD}[{index}]"), entry));
            }
        }
        if entries.len() > MAX_LIST_LENGTH {
            return self.fail(
                key,
                format!("has more than the limit of {MAX_LIST_LENGTH} entries"),
            );
        }
        let (old_keys, entries): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        self.rekey(|old| {
            let is_entry = inside(&old, key).is_some_and(|rest| {
                rest.starts_with('[') || rest[1.min(rest.len())..].starts_with(ADD)
            });
            let mut moved = old_keys.iter().enumerate();
            match is_entry {
                true => moved
                    .find_map(|(index, it)| Some(format!("{key}[{index}]{}", inside(&old, it)?))),
                false => Some(old),
            }
        });
        Some(entries.into())
    }

    /// Drops the lines and references of a value that is being replaced.
    fn forget_inside(&mut self, key: &str) {
        self.mentions.retain(|it| it.key != key);
        self.rekey(|old| inside(&old, key).is_none_or(str::is_empty).then_some(old));
    }

    fn rekey(&mut self, new_key: impl Fn(String) -> Option<String>) {
        self.lines.rekey(&new_key);
        self.mentions.retain_mut(|it| {
            new_key(std::mem::take(&mut it.key))
                .map(|key| it.key = key)
                .is_some()
        });
    }

    /// Advice for a key that does not exist. An update may have renamed it, or moved it to another table.
    pub(super) fn nearest_key(&self, name: &str, beside: &[Key]) -> String {
        let moved = find_key(self.schema, &normalize_name(name));
        let renamed = || nearest(name, beside.iter().map(|it| it.name)).map(|it| it.1.to_owned());
        let found = moved.or_else(renamed);
        found.map_or("this table has none".to_owned(), |it| {
            format!("the nearest is `{it}`")
        })
    }
}

/// The dotted path of the first key with this name, in any table outside a list.
fn find_key(kind: &Kind, name: &str) -> Option<String> {
    match kind {
        Kind::Optional(inner) => find_key(inner, name),
        Kind::Table(keys) if keys.iter().any(|it| it.name == name) => Some(name.to_owned()),
        Kind::Table(keys) => keys
            .iter()
            .find_map(|it| Some(format!("{}.{}", it.name, find_key(&it.kind, name)?))),
        _ => None,
    }
}
