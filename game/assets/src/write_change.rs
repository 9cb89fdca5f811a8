//! Edits a file that states only its differences from the values below it. The rest of its text stays as it is.

use crate::kind::AssetKind;
use crate::read::{is_unset, Reading, ADD, REMOVE, UNSET};
use crate::schema::{Key, Kind};
use crate::write::{edit_document, left_alone, new_item, patch, spelling_of};
use base::files::{Problem, Source};
use serde_json::Value as Json;
use toml_edit::{Array, InlineTable, Item, Table, TableLike, Value};

impl AssetKind {
    /// Like [`Self::read_values`], for a file that changes `below`.
    pub fn read_change(self, source: &Source, below: &Json) -> Result<Json, Problem> {
        let start = Reading {
            values: Some(below.clone()),
            ..Default::default()
        };
        let reading = start.then(source, &self.schema());
        let values = reading.values.and_then(|it| self.normalize(it));
        values.ok_or_else(|| left_alone(source, reading.problems))
    }

    /// The text that makes `below` into `values`. A key that gets its value from below again is dropped.
    pub fn write_change(
        self,
        source: &Source,
        below: &Json,
        values: Json,
    ) -> Result<Source, Problem> {
        let unsaved =
            || Problem::in_file(&source.path, "was not saved: a value does not fit its key");
        let (old, new) = (
            self.read_change(source, below)?,
            self.normalize(values).ok_or_else(unsaved)?,
        );
        let schema = self.schema();
        let keys = schema.keys(|_| None).unwrap_or_default();
        // Adding and removing cannot express every edit of a list, such as one of two equal entries.
        for may_edit_lists in [true, false] {
            let states = States {
                below,
                old: &old,
                new: &new,
                may_edit_lists,
            };
            let changed =
                edit_document(source, |it| change_table(it.as_table_mut(), &keys, states))?;
            if self.read_change(&changed, below)? == new {
                return Ok(changed);
            }
        }
        Err(unsaved())
    }

    /// The text without the dotted `key`, so that the key gets its value from below.
    pub fn revert(self, source: &Source, below: &Json, key: &str) -> Result<Source, Problem> {
        let changed = edit_document(source, |it| remove_key(it.as_table_mut(), key))?;
        self.read_change(&changed, below).map(|_| changed)
    }
}

/// One value: in the files below, with this file as it is, and as it should be.
#[derive(Clone, Copy)]
struct States<'a> {
    below: &'a Json,
    old: &'a Json,
    new: &'a Json,
    may_edit_lists: bool,
}

fn change_table(table: &mut dyn TableLike, keys: &[Key], outer: States) {
    for key in keys {
        let [below, old, new] = [outer.below, outer.old, outer.new].map(|it| &it[key.name]);
        if old == new {
            continue;
        }
        let name = spelling_of(table, key.name).unwrap_or(key.name.to_owned());
        let mut item = table
            .get(&name)
            .cloned()
            .filter(|it| !is_unset(it))
            .unwrap_or_default();
        change_item(
            &mut item,
            &key.kind,
            States {
                below,
                old,
                new,
                ..outer
            },
        );
        match table.get_key_value_mut(&name) {
            _ if below == new => drop(table.remove(&name)),
            Some((mut spelling, place)) => {
                if place.is_value() != item.is_value() {
                    spelling.fmt();
                }
                *place = item;
            }
            None => drop(table.insert(&name, item)),
        }
    }
}

/// `item` is empty if the file does not have the key yet.
fn change_item(item: &mut Item, kind: &Kind, states: States) {
    let States {
        below, old, new, ..
    } = states;
    match kind {
        _ if new.is_null() => *item = toml_edit::value(InlineTable::from_iter([(UNSET, true)])),
        Kind::Optional(inner) => change_item(item, inner, states),
        Kind::Table(keys) if !below.is_null() => {
            let mut table = Table::new();
            table.set_implicit(true);
            let old = if item.is_none() { below } else { old };
            if let Some(table) = item.or_insert(Item::Table(table)).as_table_like_mut() {
                change_table(table, keys, States { old, ..states });
            }
        }
        Kind::List(inner) if item.is_none() || item.is_table_like() => {
            let edit = list_edit(inner, below, new).filter(|_| states.may_edit_lists);
            *item = edit.unwrap_or_else(|| new_item(kind, new));
        }
        _ if item.is_none() => *item = new_item(kind, new),
        _ => patch(item, kind, old, new),
    }
}

/// `{ add = [...], remove = [...] }`, if `new` is some of the entries of `below`, in order, and then others.
fn list_edit(kind: &Kind, below: &Json, new: &Json) -> Option<Item> {
    let (below, new) = (below.as_array()?, new.as_array()?);
    let (kept, removed): (Vec<_>, Vec<_>) = below.iter().partition(|it| new.contains(it));
    let (start, added) = new.split_at_checked(kept.len())?;
    // The numbers in a list mean something by their position.
    if !start.iter().eq(kept) || matches!(kind, Kind::Whole | Kind::Number) {
        return None;
    }
    let list = |entries: Vec<&Json>| {
        let values = entries
            .into_iter()
            .filter_map(|it| new_item(kind, it).into_value().ok());
        let mut list = Array::from_iter(values);
        if list.iter().any(Value::is_inline_table) {
            list.iter_mut()
                .for_each(|it| it.decor_mut().set_prefix("\n    "));
            list.set_trailing_comma(true);
            list.set_trailing("\n");
        }
        list
    };
    let lists = [(ADD, list(added.iter().collect())), (REMOVE, list(removed))];
    Some(toml_edit::value(InlineTable::from_iter(
        lists.into_iter().filter(|it| !it.1.is_empty()),
    )))
}

/// Also removes the tables that this leaves empty.
fn remove_key(table: &mut dyn TableLike, key: &str) {
    let (first, rest) = key
        .split_once('.')
        .map_or((key, None), |(a, b)| (a, Some(b)));
    let Some(name) = spelling_of(table, first) else {
        return;
    };
    if let Some((inner, rest)) = table
        .get_mut(&name)
        .and_then(Item::as_table_like_mut)
        .zip(rest)
    {
        remove_key(inner, rest);
        if !inner.is_empty() {
            return;
        }
    }
    table.remove(&name);
}
