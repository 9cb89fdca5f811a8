//! Saves an asset to its file, rewriting only the values that have changed.

use crate::read::read;
use crate::schema::{to_json, Key, Kind, Schema};
use base::files::{disk, Problem, Source};
use serde::{de::DeserializeOwned, Serialize};
use serde_json::Value as Json;
use std::path::Path;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

/// Saves `asset` at `path`. Comments, order and the spelling of unchanged values survive.
/// A file that cannot be read as this type is left alone.
pub(crate) fn write<T: Schema + Serialize + DeserializeOwned>(
    path: &Path,
    asset: &T,
) -> Result<(), Problem> {
    let (source, old) = if disk::exists(path) {
        let source = Source::read(path)?;
        let old = to_json(&read_value::<T>(&source)?);
        (source, old)
    } else {
        (Source::new(path, ""), Json::Null)
    };

    let changed = edit_document(&source, |it| {
        patch(it.as_item_mut(), &T::kind(), &old, &to_json(asset))
    })?;
    read_value::<T>(&changed)?;
    changed.save()
}

/// The text of `source` after `edit`.
pub(crate) fn edit_document(
    source: &Source,
    edit: impl FnOnce(&mut DocumentMut),
) -> Result<Source, Problem> {
    // The parser attaches leading comments to the first key, so removing that key would delete them.
    let (heading, body) = split_heading(&source.text);
    let unwritable = |why| Problem::in_file(&source.path, format!("was not saved: {why}"));
    let mut document: DocumentMut = body.parse().map_err(unwritable)?;
    edit(&mut document);
    let body = document.to_string();
    Ok(Source::new(
        &source.path,
        &[heading, body.trim_start_matches('\n')].concat(),
    ))
}

pub(crate) fn read_value<T: Schema + DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    let reading = read::<T>(source);
    reading
        .value
        .ok_or_else(|| left_alone(source, reading.problems))
}

/// Why a file that has these problems was not changed.
pub(crate) fn left_alone(source: &Source, problems: Vec<Problem>) -> Problem {
    let mut problem = (problems.into_iter().next())
        .unwrap_or_else(|| Problem::in_file(&source.path, "cannot be read"));
    problem.message += "; the file was left as it is";
    problem
}

/// Splits a file into its leading comments and blank lines, and the rest.
fn split_heading(text: &str) -> (&str, &str) {
    let is_comment = |line: &&str| {
        line.ends_with('\n') && line.trim_start().chars().next().is_none_or(|c| c == '#')
    };
    let lines = text.split_inclusive('\n').take_while(is_comment);
    text.split_at(lines.map(str::len).sum())
}

pub(crate) fn patch(item: &mut Item, kind: &Kind, old: &Json, new: &Json) {
    if old == new {
        return;
    }
    match (kind, old, new) {
        (Kind::Optional(inner), ..) => patch(item, inner, old, new),
        (Kind::Table(keys), ..) => {
            if let Some(table) = item.as_table_like_mut() {
                patch_table(table, keys, old, new);
            }
        }
        (Kind::Union { tag, .. }, ..) => {
            let keys = |of: &Json| kind.keys(|tag| of[tag].as_str()).unwrap_or_default();
            let Some(table) = item.as_table_like_mut() else {
                return;
            };
            if old[tag.name] != new[tag.name] {
                table.clear();
            }
            patch_table(table, &keys(new), old, new);
        }
        (_, Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                if let Some(element) = item.get_mut(index) {
                    patch(element, element_kind(kind), old, new);
                }
            }
        }
        (_, Json::Array(old), Json::Array(new)) if !old.is_empty() && !new.is_empty() => {
            splice(item, element_kind(kind), old, new);
        }
        _ => {
            let mut replacement = new_item(kind, new);
            if let (Some(from), Some(to)) = (item.as_value(), replacement.as_value_mut()) {
                *to.decor_mut() = from.decor().clone();
            }
            *item = replacement;
        }
    }
}

/// The key `name` in the letter case that the table has it in.
pub(crate) fn spelling_of(table: &dyn TableLike, name: &str) -> Option<String> {
    let mut written = table.iter().map(|it| it.0);
    written
        .find(|it| it.eq_ignore_ascii_case(name))
        .map(str::to_owned)
}

fn patch_table(table: &mut dyn TableLike, keys: &[Key], old: &Json, new: &Json) {
    for key in keys {
        let (old, new) = (&old[key.name], &new[key.name]);
        match spelling_of(table, key.name) {
            None if new.is_null() || key.default.as_ref() == Some(new) => {}
            None => drop(table.insert(key.name, new_item(&key.kind, new))),
            Some(name) if new.is_null() => drop(table.remove(&name)),
            Some(name) => {
                let Some((mut spelling, item)) = table.get_key_value_mut(&name) else {
                    continue;
                };
                let was_value = item.is_value();
                patch(item, &key.kind, old, new);
                if was_value != item.is_value() {
                    spelling.fmt();
                }
            }
        }
    }
}

/// Adds and removes list entries, keeping the formatting of the unchanged entries at both ends.
fn splice(item: &mut Item, kind: &Kind, old: &[Json], new: &[Json]) {
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = tails.take_while(|(a, b)| a == b).count();
    let gone = head..old.len() - tail;
    let added = new[head..new.len() - tail]
        .iter()
        .map(|it| new_item(kind, it));

    if let Some(tables) = item.as_array_of_tables_mut() {
        let mut all: Vec<_> = tables.iter().cloned().collect();
        all.splice(gone, added.filter_map(|it| it.into_table().ok()));
        *tables = all.into_iter().collect();
    } else if let Some(array) = item.as_array_mut() {
        let indent = array.iter().find_map(|value| {
            let prefix = value.decor().prefix()?.as_str()?;
            Some(prefix[prefix.rfind('\n')?..].to_owned())
        });
        gone.for_each(|_| drop(array.remove(head)));
        for (offset, value) in added.filter_map(|it| it.into_value().ok()).enumerate() {
            let value = value.decorated(indent.as_deref().unwrap_or_default(), "");
            array.insert_formatted(head + offset, value);
        }
        if indent.is_none() {
            array.fmt();
        }
    }
}

fn element_kind(kind: &Kind) -> &Kind {
    match kind {
        Kind::List(inner) => inner,
        Kind::WholeRange => &Kind::Whole,
        _ => &Kind::Number,
    }
}

/// Builds the TOML item for a value that the file does not have yet.
pub(crate) fn new_item(kind: &Kind, json: &Json) -> Item {
    match (kind, json) {
        (Kind::Optional(inner), _) => new_item(inner, json),
        (Kind::Table(_) | Kind::Union { .. }, _) => {
            let mut table = Table::new();
            let keys = kind.keys(|tag| json[tag].as_str()).unwrap_or_default();
            patch_table(&mut table, &keys, &Json::Null, json);
            Item::Table(table)
        }
        (_, Json::Array(entries)) => {
            let kind = element_kind(kind);
            let items = entries.iter().map(|entry| new_item(kind, entry));
            if matches!(kind, Kind::Table(_) | Kind::Union { .. }) && !entries.is_empty() {
                let tables = items.filter_map(|it| it.into_table().ok());
                Item::ArrayOfTables(tables.collect::<ArrayOfTables>())
            } else {
                let values = items.filter_map(|it| it.into_value().ok());
                Item::Value(Value::Array(values.collect::<Array>()))
            }
        }
        (Kind::Whole, _) => toml_edit::value(json.as_i64().unwrap_or_default()),
        (_, Json::Bool(flag)) => toml_edit::value(*flag),
        (_, Json::String(text)) => toml_edit::value(text),
        _ => toml_edit::value(json.as_f64().unwrap_or(f64::NAN)),
    }
}
