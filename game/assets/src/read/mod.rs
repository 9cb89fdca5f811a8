//! Reads a TOML file against its [`Schema`], and reports every fault rather than the first.

mod changes;
mod syntax;

pub(crate) use changes::{is_unset, ADD, BASED_ON, REMOVE, UNSET};
pub(crate) use syntax::parse;

use crate::key_lines::KeyLines;
use crate::schema::{Key, Kind, Schema};
use crate::values::Tint;
use base::files::{Problem, Source};
use base::{normalize_name, suggest};
use serde::de::DeserializeOwned;
use serde_json::{json, Value as Json};
use std::collections::BTreeMap;
use toml_edit::{Item, TableLike};

pub(crate) const MAX_LIST_LENGTH: usize = 1000;

/// The result of reading one file.
pub struct ReadResult<T> {
    /// Present when every key is known and has the right type, even if a number is out of range,
    /// so that the editor can open the file to fix it.
    pub value: Option<T>,
    pub problems: Vec<Problem>,
    pub lines: KeyLines,
}

/// What one file, or several files over each other, say.
#[derive(Clone, Default)]
pub(crate) struct Reading {
    /// Present under the same condition as [`ReadResult::value`]. It has every key, with defaults filled in.
    pub values: Option<Json>,
    /// Those of the last file only.
    pub problems: Vec<Problem>,
    pub lines: KeyLines,
    pub mentions: Vec<Mention>,
}

/// A reference to another asset, a sprite or a sound, which is checked once all files are read.
#[derive(Clone)]
pub(crate) struct Mention {
    pub kind: Kind,
    pub name: String,
    pub key: String,
}

pub fn read<T: Schema + DeserializeOwned>(source: &Source) -> ReadResult<T> {
    let mut reading = Reading::default().then(source, &T::kind());
    ReadResult {
        value: reading.take_value(),
        problems: reading.problems,
        lines: reading.lines,
    }
}

impl Reading {
    /// Reads `source` over the values so far. If there are any, it needs only the keys that it changes.
    pub fn then(mut self, source: &Source, schema: &Kind) -> Self {
        self.lines.begin_file(&source.path);
        let below = self.values.as_ref();
        let mut reader = Reader {
            source,
            schema,
            is_change: below.is_some(),
            is_pattern: false,
            lines: self.lines,
            problems: Vec::new(),
            mentions: self.mentions,
        };
        let values = match parse(source) {
            Ok(document)
                if document.is_empty() && below.is_none() && schema.has_required_keys() =>
            {
                reader.fail("", "the file is empty")
            }
            Ok(document) => reader.value_over(below, document.as_item(), schema, None, ""),
            Err(problem) => {
                reader.problems.push(problem);
                None
            }
        };
        Self {
            values,
            problems: reader.problems,
            lines: reader.lines,
            mentions: reader.mentions,
        }
    }

    pub fn take_value<T: DeserializeOwned>(&mut self) -> Option<T> {
        let value = serde_json::from_value(self.values.take()?);
        value
            .map_err(|error| self.problems.push(self.lines.problem("", error)))
            .ok()
    }
}

/// Looks up `name` in a table, ignoring letter case.
pub(crate) fn get_ignoring_case<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    table
        .iter()
        .find(|(written, _)| written.eq_ignore_ascii_case(name))
        .map(|(_, item)| item)
}

type Limits = Option<(f64, f64)>;

struct Reader<'a> {
    source: &'a Source,
    schema: &'a Kind,
    /// The file changes values that come from another.
    is_change: bool,
    /// The table being read picks list entries to remove, so it needs only some of its keys.
    is_pattern: bool,
    lines: KeyLines,
    problems: Vec<Problem>,
    mentions: Vec<Mention>,
}

impl Reader<'_> {
    fn report(&mut self, key: &str, message: impl ToString) {
        self.problems.push(self.lines.problem(key, message));
    }

    fn fail<T>(&mut self, key: &str, message: impl ToString) -> Option<T> {
        self.report(key, message);
        None
    }

    fn report_bad_value<T>(
        &mut self,
        item: &Item,
        kind: &Kind,
        limits: Limits,
        key: &str,
    ) -> Option<T> {
        const MAX_QUOTED: usize = 40;
        let written = item
            .as_value()
            .and_then(|value| self.source.text.get(value.span()?));
        let found = written
            .filter(|text| text.len() <= MAX_QUOTED)
            .unwrap_or(item.type_name());
        let is_bare = matches!(kind, Kind::Flag | Kind::Whole | Kind::Number);
        let hint = if is_bare && item.is_str() {
            ", without quotes"
        } else {
            ""
        };
        let allowed = kind.describe(limits);
        self.fail(key, format!("found {found}; allowed: {allowed}{hint}"))
    }

    fn value(&mut self, item: &Item, kind: &Kind, limits: Limits, key: &str) -> Option<Json> {
        let json = match kind {
            Kind::Optional(inner) => return self.value(item, inner, limits, key),
            Kind::Table(keys) => match item.as_table_like() {
                Some(table) => return self.table(None, table, keys, key),
                None => None,
            },
            Kind::Union { tag, .. } => match item.as_table_like() {
                Some(table) => return self.case(table, kind, tag, key),
                None => None,
            },
            Kind::List(inner) => match self.elements(item, key) {
                Some(items) => return self.list(&items, inner, limits, key),
                None => None,
            },
            Kind::WholeRange | Kind::NumberRange | Kind::Point => match self.elements(item, key) {
                Some(items) if items.len() == 2 => return self.pair(&items, kind, limits, key),
                _ => None,
            },
            Kind::Whole | Kind::Number => return self.number(item, kind, limits, key),
            Kind::Flag => item.as_bool().map(Json::from),
            // A seed is a text field, but is often written as a bare number.
            Kind::Text => item
                .as_str()
                .map(Json::from)
                .or_else(|| Some(item.as_integer()?.to_string().into())),
            // A recording holds no maps, so a map's name is checked when its floor is built.
            Kind::Map | Kind::Name => item.as_str().map(|it| normalize_name(it).into()),
            Kind::Tint => item
                .as_str()
                .map(Tint::from)
                .filter(|tint| tint.rgb().is_some())
                .map(|tint| json!(tint)),
            Kind::Choice(_) | Kind::Reference(_) | Kind::Sprite | Kind::Sound => {
                match item.as_str() {
                    Some(word) => return self.name(word, kind, key),
                    None => None,
                }
            }
        };
        json.or_else(|| self.report_bad_value(item, kind, limits, key))
    }

    fn number(&mut self, item: &Item, kind: &Kind, limits: Limits, key: &str) -> Option<Json> {
        let number = item
            .as_float()
            .or(item.as_integer().map(|whole| whole as f64));
        let whole = *kind == Kind::Whole;
        let fits = |n: &f64| (*n as f32).is_finite() && (!whole || f64::from(*n as u32) == *n);
        let Some(number) = number.filter(fits) else {
            return self.report_bad_value(item, kind, limits, key);
        };
        if limits.is_some_and(|(min, max)| !(min as f32..=max as f32).contains(&(number as f32))) {
            self.report_bad_value::<()>(item, kind, limits, key);
        }
        Some(if whole {
            json!(number as u32)
        } else {
            json!(number)
        })
    }

    fn pair(&mut self, items: &[Item], kind: &Kind, limits: Limits, key: &str) -> Option<Json> {
        let end = if *kind == Kind::WholeRange {
            Kind::Whole
        } else {
            Kind::Number
        };
        let first = self.number(&items[0], &end, limits, key);
        let second = self.number(&items[1], &end, limits, key);
        let (first, second) = (first?, second?);
        if *kind != Kind::Point && first.as_f64() > second.as_f64() {
            self.report(
                key,
                format!("found [{first}, {second}]; a range is [min, max], the smaller first"),
            );
        }
        Some(json!([first, second]))
    }

    fn name(&mut self, word: &str, kind: &Kind, key: &str) -> Option<Json> {
        let name = normalize_name(word);
        match kind {
            Kind::Choice(words) if !words.contains(&name.as_str()) => {
                let hint = suggest(&name, words.iter().copied());
                return self.fail(key, format!("`{word}` is not known; {hint}"));
            }
            Kind::Choice(_) => {}
            _ => self.mentions.push(Mention {
                kind: kind.clone(),
                name: name.clone(),
                key: key.to_owned(),
            }),
        }
        Some(name.into())
    }

    /// Returns the elements of an array or an array of tables, and records the line of each.
    fn elements(&mut self, item: &Item, key: &str) -> Option<Vec<Item>> {
        let items: Vec<_> = (0..=MAX_LIST_LENGTH)
            .map_while(|index| item.get(index).cloned())
            .collect();
        for (index, element) in items.iter().enumerate() {
            self.record_line(format!("{key}[{index}]"), element.span());
        }
        (item.is_array() || item.is_array_of_tables()).then_some(items)
    }

    fn list(&mut self, items: &[Item], kind: &Kind, limits: Limits, key: &str) -> Option<Json> {
        if items.len() > MAX_LIST_LENGTH {
            return self.fail(
                key,
                format!("has more than the limit of {MAX_LIST_LENGTH} entries"),
            );
        }
        let read = |(index, item)| self.value(item, kind, limits, &format!("{key}[{index}]"));
        // Collected first, so that a bad entry does not hide the faults of those after it.
        let values: Vec<_> = items.iter().enumerate().map(read).collect();
        values
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .map(Json::from)
    }

    /// A key that the table lacks keeps its value in `below`, if that is given.
    fn table(
        &mut self,
        below: Option<&Json>,
        table: &dyn TableLike,
        keys: &[Key],
        path: &str,
    ) -> Option<Json> {
        const MAX_FAULTS: usize = 200;
        let inside = |name: &str| {
            if path.is_empty() {
                name.to_owned()
            } else {
                format!("{path}.{name}")
            }
        };
        let mut found = BTreeMap::new();
        let mut has_bad_keys = false;
        for (written, item) in table.iter() {
            if self.problems.len() >= MAX_FAULTS {
                return None;
            }
            let name = written.to_lowercase();
            let key = inside(&name);
            self.record_line(key.clone(), table.key(written).and_then(|key| key.span()));
            match keys.iter().find(|known| known.name == name) {
                Some(known) if found.contains_key(known.name) => {
                    has_bad_keys = true;
                    self.report(&key, "duplicate key, in another letter case; keep one");
                }
                Some(known) => {
                    let below = below.map(|it| &it[known.name]);
                    found.insert(known.name, self.member(below, item, known, &key));
                }
                None if self.is_change && key == BASED_ON => {}
                None => {
                    has_bad_keys = true;
                    let hint = match self.is_change {
                        true => self.nearest_key(&name, keys),
                        false => suggest(&name, keys.iter().map(|known| known.name)),
                    };
                    self.report(&key, format!("unknown key; {hint}"));
                }
            }
        }
        let is_pattern = self.is_pattern;
        for key in keys.iter().filter(|_| !is_pattern) {
            found.entry(key.name).or_insert_with(|| {
                let missing = || format!("is missing; allowed: {}", key.kind.describe(key.limits));
                let kept = below
                    .map(|it| it[key.name].clone())
                    .or_else(|| key.when_absent());
                kept.or_else(|| self.fail(&inside(key.name), missing()))
            });
        }
        let fields = found
            .into_iter()
            .map(|(name, value)| Some((name.to_owned(), value?)));
        fields
            .collect::<Option<_>>()
            .filter(|_| !has_bad_keys)
            .map(Json::Object)
    }

    /// Reads a tagged union. If the tag is missing or unknown, the other keys cannot be checked.
    fn case(&mut self, table: &dyn TableLike, union: &Kind, tag: &Key, path: &str) -> Option<Json> {
        if let Some(keys) = union.keys(|name| get_ignoring_case(table, name)?.as_str()) {
            return self.table(None, table, &keys, path);
        }
        let key = format!("{path}.{}", tag.name);
        match get_ignoring_case(table, tag.name) {
            Some(item) => {
                self.record_line(key.clone(), item.span());
                self.value(item, &tag.kind, None, &key).and(None)
            }
            None => self.fail(
                &key,
                format!("is missing; allowed: {}", tag.kind.describe(None)),
            ),
        }
    }

    fn record_line(&mut self, key: String, span: Option<std::ops::Range<usize>>) {
        if let Some(span) = span {
            self.lines.record(key, self.source.line_at(span.start));
        }
    }
}

impl Kind {
    pub(crate) fn has_required_keys(&self) -> bool {
        let is_required = |key: &Key| key.when_absent().is_none();
        matches!(self, Kind::Table(keys) if keys.iter().any(is_required))
    }

    /// Describes the allowed values, for messages and documentation.
    pub fn describe(&self, limits: Option<(f64, f64)>) -> String {
        let bounds = limits
            .map(|(min, max)| format!(" from {min} to {max}"))
            .unwrap_or_default();
        match self {
            Kind::Flag => "true or false".into(),
            Kind::Whole => format!("a whole number{bounds}"),
            Kind::Number => format!("a number{bounds}"),
            Kind::Text => "text in quotes".into(),
            Kind::Tint => "a colour, \"#rrggbb\"".into(),
            Kind::WholeRange => format!("[min, max], two whole numbers{bounds}"),
            Kind::NumberRange => {
                format!("[min, max], two numbers{bounds} with decimal points, not commas")
            }
            Kind::Point => format!("[x, y], two numbers{bounds}"),
            Kind::Choice(words) => format!("one of {}", words.join(", ")),
            Kind::Reference(kind) => format!("the name of a .{} file", kind.extension()),
            Kind::Sprite => "the name of a sheet in art/sprites.toml".into(),
            Kind::Sound => "the name of a .wav or .ogg file in sound/".into(),
            Kind::Map => "the name of a scene in maps/".into(),
            Kind::Name => "a name, in quotes".into(),
            Kind::Optional(inner) => inner.describe(limits),
            Kind::List(inner) => format!("a list, each entry {}", inner.describe(limits)),
            Kind::Table(_) | Kind::Union { .. } => "a table".into(),
        }
    }
}
