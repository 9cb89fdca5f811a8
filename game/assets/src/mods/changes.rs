//! What a mod changes, and where two mods change the same thing.

use super::Mod;
use crate::key_lines::inside;
use crate::read::{get_ignoring_case, is_unset, parse, ADD, REMOVE};
use crate::{kind::AssetKind, load::SPRITE_MANIFEST, resolve::based_on, schema::Kind};
use base::files::{files_under, has_extension, is_sound, name_of, Source};
use base::normalize_name;
use fluent_syntax::{ast::Entry, parser};
use serde::{de::IntoDeserializer, Deserialize};
use std::fmt;
use std::path::Path;
use toml_edit::Item;

const MAX_VALUE_SHOWN: usize = 40;

/// One thing that a mod adds or changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModChange {
    /// An asset, as `goblin.enemy`, or another part of the assets folder, as `sound/hiss` or `locales/es`.
    pub target: String,
    /// A key, sheet or message. Empty if the mod has the whole target.
    pub key: String,
    value: NewValue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum NewValue {
    /// One that is too long to show, or not text.
    Other,
    Short(String),
    /// Entries are added or removed, which keeps the other mods' entries.
    ListEdit(String),
}

impl fmt::Display for ModChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.place())?;
        match &self.value {
            NewValue::Other => Ok(()),
            NewValue::Short(value) => write!(f, " = {value}"),
            NewValue::ListEdit(entries) => write!(f, " {entries}"),
        }
    }
}

impl ModChange {
    /// Such as `goblin.enemy: hp`.
    pub fn place(&self) -> String {
        match self.key.as_str() {
            "" => self.target.clone(),
            key => format!("{}: {key}", self.target),
        }
    }

    /// Whether loading this after `earlier` undoes some of `earlier`.
    fn overrides(&self, earlier: &Self) -> bool {
        let overlaps = self.target == earlier.target
            && (inside(&self.key, &earlier.key).or(inside(&earlier.key, &self.key))).is_some();
        match self.value {
            NewValue::Other => overlaps,
            NewValue::Short(_) => overlaps && self != earlier,
            NewValue::ListEdit(_) => false,
        }
    }
}

/// Two mods change the same thing, and the later one wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collision {
    pub place: String,
    /// Indices into the list of mods.
    pub earlier: usize,
    pub later: usize,
}

/// `mods` are in load order, each with its changes. A mod that needs another overrides it on purpose, which does not count.
pub fn collisions(mods: &[(&Mod, &[ModChange])]) -> Vec<Collision> {
    let mut found = Vec::new();
    for (later, (winner, changes)) in mods.iter().enumerate() {
        for (earlier, (loser, others)) in mods[..later].iter().enumerate() {
            if winner.manifest.needs().all(|it| it != *loser.id()) {
                let clashing = changes
                    .iter()
                    .filter(|it| others.iter().any(|other| it.overrides(other)));
                found.extend(clashing.map(|it| Collision {
                    place: it.place(),
                    earlier,
                    later,
                }));
            }
        }
    }
    found
}

impl Mod {
    /// Files that cannot be read are skipped. Loading the mod reports them.
    pub fn changes(&self) -> Vec<ModChange> {
        let files = files_under(&self.folder).unwrap_or_default();
        let changes = files
            .iter()
            .filter_map(|it| changes_in(it, it.strip_prefix(&self.folder).ok()?));
        let mut changes = Vec::from_iter(changes.flatten());
        // Assets first, since they say most about a mod.
        changes.sort_by_key(|it| it.target.contains('/'));
        changes
    }
}

fn changes_in(file: &Path, relative: &Path) -> Option<Vec<ModChange>> {
    let relative = normalize_name(&relative.to_string_lossy().replace('\\', "/"));
    let (top, _) = relative.split_once('/').unwrap_or_default();
    let whole = || vec![(String::new(), NewValue::Other)];
    let named = |name: &str| (name.to_owned(), NewValue::Other);
    let (target, keys) = if let Some(kind) = AssetKind::of(file) {
        let (source, mut keys) = (Source::read(file).ok()?, Vec::new());
        match based_on(&source).is_some() || kind.stands_alone(&source) {
            true => keys = whole(),
            false => changed_keys(
                parse(&source).ok()?.as_item(),
                &kind.schema(),
                "",
                &mut keys,
            ),
        }
        (format!("{}.{}", name_of(file), kind.extension()), keys)
    } else if relative == SPRITE_MANIFEST {
        let source = Source::read(file).ok()?;
        let sheets = parse(&source)
            .ok()?
            .iter()
            .map(|it| named(&normalize_name(it.0)))
            .collect();
        (relative, sheets)
    } else if top == "locales" && has_extension(file, &["ftl"]) {
        let source = Source::read(file)
            .ok()
            .filter(crate::text::is_within_limits)?;
        let entries = parser::parse(source.text.as_str())
            .unwrap_or_else(|it| it.0)
            .body;
        let ids = entries.iter().filter_map(|it| match it {
            Entry::Message(message) => Some(named(message.id.name)),
            _ => None,
        });
        (
            Vec::from_iter(relative.split('/').take(2)).join("/"),
            ids.collect(),
        )
    } else if is_sound(file) || has_extension(file, &["rgs"]) {
        (format!("{top}/{}", name_of(file)), whole())
    } else {
        has_extension(file, &["png", "ttf", "otf"]).then(|| (relative, whole()))?
    };
    let change = |(key, value)| ModChange {
        target: target.clone(),
        key,
        value,
    };
    Some(keys.into_iter().map(change).collect())
}

impl AssetKind {
    /// Whether the file is a whole asset. Any file of a kind with no required keys may only be a change.
    fn stands_alone(self, source: &Source) -> bool {
        self.schema().has_required_keys() && self.read_values(source).is_ok()
    }
}

fn changed_keys(item: &Item, kind: &Kind, key: &str, found: &mut Vec<(String, NewValue)>) {
    let value = match (kind, item.as_table_like().filter(|_| !is_unset(item))) {
        (Kind::Optional(inner), _) => return changed_keys(item, inner, key, found),
        (Kind::Table(keys), Some(table)) => {
            for known in keys {
                if let Some(item) = get_ignoring_case(table, known.name) {
                    let inner = format!("{key}.{}", known.name);
                    changed_keys(item, &known.kind, inner.trim_start_matches('.'), found);
                }
            }
            return;
        }
        (Kind::List(_), Some(table)) => {
            let shown = |(sign, name)| {
                let list = get_ignoring_case(table, name)?;
                let count = (0usize..).map_while(|it| list.get(it)).count();
                Some(format!(
                    "{sign}{}",
                    short_text(list).unwrap_or(count.to_string())
                ))
            };
            let edits = [('+', ADD), ('-', REMOVE)].into_iter().filter_map(shown);
            NewValue::ListEdit(Vec::from_iter(edits).join(" "))
        }
        _ => short_text(item).map_or(NewValue::Other, NewValue::Short),
    };
    found.push((key.to_owned(), value));
}

fn short_text(item: &Item) -> Option<String> {
    let value = item.as_value()?.clone().into_deserializer();
    let text = toml::Value::deserialize(value).ok()?.to_string();
    (text.len() <= MAX_VALUE_SHOWN && !text.contains(char::is_control)).then_some(text)
}
