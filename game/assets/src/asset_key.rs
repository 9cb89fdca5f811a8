//! One key of one asset, named as in `goblin.enemy: hp`. Scenarios pin such keys, and tuning sweeps them.

use crate::{schema::Kind, AssetKind, AssetSources, Assets};
use base::{files::Problems, suggest};
use std::fmt;
use toml_edit::{DocumentMut, Item, Value};

const DEFAULT_FILE: &str = "game.config";

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Name(&'static str),
    Index(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct AssetKey {
    file: String,
    /// As a `Problem` reports it: `entries[2].weight`.
    pub key: String,
    pub kind: Kind,
    pub limits: Option<(f64, f64)>,
    parts: Vec<Part>,
}

impl fmt::Display for AssetKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.key)
    }
}

impl AssetKey {
    /// Looks up `[file:] key` in sources from [`Assets::to_sources`]. With no file, it is a key of the config.
    pub fn find(name: &str, sources: &AssetSources) -> Result<Self, String> {
        let name = name.to_lowercase();
        let (file, key) = name.split_once(':').unwrap_or((DEFAULT_FILE, &name));
        let (file, key) = (file.trim(), key.trim());
        let source = sources.files.iter().find(|it| it.path.as_os_str() == file);
        let Some((source, asset_kind)) = source.zip(AssetKind::of(file.as_ref())) else {
            let names = sources.files.iter().filter_map(|it| it.path.to_str());
            return Err(format!(
                "`{file}` is not an asset; {}",
                suggest(file, names)
            ));
        };
        let document: DocumentMut = source.text.parse().map_err(|it| format!("{file}: {it}"))?;
        let mut found = Self {
            file: file.to_owned(),
            key: key.to_owned(),
            kind: asset_kind.schema().clone(),
            limits: None,
            parts: Vec::new(),
        };
        let mut item = Some(document.as_item());
        for word in key.replace(']', "").split(['.', '[']) {
            let inner = item.ok_or("the table or list that holds it is not set".to_owned());
            item = (inner.and_then(|it| found.descend(word, it)))
                .map_err(|why| format!("{file} has no key `{key}`; {why}"))?;
        }
        Ok(found)
    }

    /// Moves on to the member or entry `word` of `item`. Returns `None` for an optional key that is not set.
    fn descend<'a>(&mut self, word: &str, item: &'a Item) -> Result<Option<&'a Item>, String> {
        let entry_kind = match &self.kind {
            Kind::List(inner) => Some((**inner).clone()),
            Kind::WholeRange => Some(Kind::Whole),
            Kind::NumberRange | Kind::Point => Some(Kind::Number),
            _ => None,
        };
        if let Some(kind) = entry_kind {
            let count = (0usize..).take_while(|&it| item.get(it).is_some()).count();
            let index = word.parse().ok().filter(|&it: &usize| it < count);
            let index = index.ok_or(format!("the list has {count} entries, numbered from [0]"))?;
            self.kind = kind;
            self.parts.push(Part::Index(index));
            return Ok(item.get(index));
        }
        let keys = self.kind.keys(|tag| item.get(tag)?.as_str());
        let keys = keys.ok_or(format!("`{word}` follows a key that is not a table"))?;
        let Some(key) = keys.iter().find(|it| it.name == word).cloned() else {
            return Err(suggest(word, keys.iter().map(|it| it.name)));
        };
        self.kind = match key.kind {
            Kind::Optional(inner) => *inner,
            kind => kind,
        };
        self.limits = key.limits;
        self.parts.push(Part::Name(key.name));
        Ok(item.get(key.name))
    }

    /// Writes `value` into the sources that the key was found in. [`AssetSources::check`] validates it.
    pub fn set(&self, sources: &mut AssetSources, value: Value) {
        let write = |text: &str| {
            let mut document: DocumentMut = text.parse().ok()?;
            let item =
                (self.parts.iter()).try_fold(document.as_item_mut(), |item, part| match part {
                    Part::Name(name) => item.get_mut(name),
                    Part::Index(index) => item.get_mut(index),
                });
            *item? = Item::Value(value);
            Some(document.to_string())
        };
        let source =
            (sources.files.iter_mut()).find(|it| it.path.as_os_str() == self.file.as_str());
        if let Some(source) = source {
            source.text = write(&source.text).unwrap_or(std::mem::take(&mut source.text));
        }
    }
}

impl Assets {
    /// A copy in which the number at `key` is `number`, validated like any asset files.
    pub fn with_number(&self, key: &AssetKey, number: f64) -> Result<Self, Problems> {
        let mut sources = self.to_sources();
        let value = match key.kind {
            Kind::Whole => (number as i64).into(),
            _ => number.into(),
        };
        key.set(&mut sources, value);
        Ok(Self {
            rooms: self.rooms.clone(),
            maps: self.maps.clone(),
            paths: self.paths.clone(),
            layers: self.layers.clone(),
            ..sources.check()?
        })
    }
}
