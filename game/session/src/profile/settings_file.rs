//! Reads and writes `settings.toml`. A faulty line loses only that setting, and a copy of the faulty file is kept.

use super::settings::{Level, Settings, Switch};
use super::{name::Name, set_aside::set_aside};
use crate::{input::Action, server_url::ServerUrl};
use assets::say;
use assets::text::{parse_code, Phrase};
use base::files::{self, disk, Problem, Source};
use base::suggest;
use serde::de::{value, DeserializeOwned, Error, IntoDeserializer, Visitor};
use serde::{forward_to_deserialize_any, Deserializer, Serialize};
use std::path::{Path, PathBuf};
use strum::IntoEnumIterator;
use toml_edit::{DocumentMut, ImDocument, Item, TableLike};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const OTHER_KEYS: [&str; 6] = [
    "version",
    "name",
    "language",
    "server",
    "post_scores_to",
    "hints_seen",
];
const BINDING_TABLES: [&str; 3] = ["keys", "mouse", "pad"];
const NO_BUTTON: &str = "none";
const SYSTEM_LANGUAGE: &str = "system";

#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// The file must stay as it is: a newer release wrote it, or it could not be set aside.
    is_read_only: bool,
}

impl SettingsFile {
    pub fn open(folder: &Path) -> (Self, Settings, Vec<Phrase>) {
        let mut file = Self {
            path: folder.join(FILE),
            is_read_only: false,
        };
        if !disk::exists(&file.path) {
            return (file, Settings::default(), Vec::new());
        }
        let mut reader = Reader::default();
        let read = Source::read(&file.path).and_then(|source| reader.read(&source));
        let faults = read.err().into_iter().chain(reader.faults);
        let mut notices: Vec<_> = faults.map(Phrase::verbatim).collect();
        if reader.is_newer {
            file.is_read_only = true;
        } else if !notices.is_empty() {
            let aside = set_aside(&file.path);
            file.is_read_only = aside.is_err();
            notices.extend(
                aside
                    .ok()
                    .map(|it| say!("settings-set-aside", file = it.display())),
            );
            notices.extend(file.save(&reader.settings).err().map(Phrase::verbatim));
        }
        (file, reader.settings, notices)
    }

    /// Keeps the comments in the file.
    pub fn save(&self, settings: &Settings) -> Result<(), Problem> {
        self.write(None, settings)
    }

    /// Writes only what differs from `before`, so that edits made to the file in the meantime are kept.
    pub fn save_changes(&self, before: &Settings, now: &Settings) -> Result<(), Problem> {
        self.write(Some(before), now)
    }

    fn write(&self, before: Option<&Settings>, now: &Settings) -> Result<(), Problem> {
        if self.is_read_only {
            return Ok(());
        }
        let unwritable =
            |cause| Problem::in_file(&self.path, format!("cannot be written: {cause}"));
        let mut document = to_document(now);
        if disk::exists(&self.path) {
            let mut reader = Reader::default();
            let source = Source::read(&self.path).ok();
            let source = source.filter(|it| reader.read(it).is_ok() && reader.faults.is_empty());
            match source.and_then(|it| it.text.parse::<DocumentMut>().ok()) {
                _ if reader.is_newer => return Ok(()),
                Some(mut found) => {
                    let before = to_document(before.unwrap_or(&reader.settings));
                    copy_changes(&before, &document, &mut found);
                    document = found;
                }
                None => drop(set_aside(&self.path).map_err(unwritable)?),
            }
        }
        (self.path.parent().map_or(Ok(()), disk::create_folders))
            .and_then(|()| files::replace(&self.path, document.to_string().as_bytes()))
            .map_err(unwritable)
    }
}

/// A table of bindings is copied whole, because binding one action can move another.
fn copy_changes(before: &DocumentMut, now: &DocumentMut, file: &mut DocumentMut) {
    for (key, item) in now.iter() {
        if before.get(key).map(Item::to_string) != Some(item.to_string()) {
            set_keeping_comments(file.as_table_mut(), key, item);
        }
    }
}

fn set_keeping_comments(table: &mut dyn TableLike, key: &str, new: &Item) {
    let old = (table.iter_mut()).find(|(written, _)| written.get().eq_ignore_ascii_case(key));
    let Some((_, old)) = old else {
        table.insert(key, new.clone());
        return;
    };
    if let Some((old, new)) = old.as_table_like_mut().zip(new.as_table_like()) {
        new.iter()
            .for_each(|(key, item)| set_keeping_comments(old, key, item));
    } else if let Some((old, new)) = old.as_value_mut().zip(new.as_value()) {
        let comments = old.decor().clone();
        *old = new.clone();
        *old.decor_mut() = comments;
    }
}

/// The word that the file uses for a variant.
fn word(variant: impl Serialize) -> String {
    let value = toml::Value::try_from(variant).ok();
    (value.as_ref().and_then(toml::Value::as_str)).map_or_else(String::new, str::to_owned)
}

fn to_document(settings: &Settings) -> DocumentMut {
    use toml_edit::{table, value, Array};
    let mut file = DocumentMut::new();
    file["version"] = value(VERSION);
    file["name"] = value(settings.name.as_str());
    file["language"] = value(
        settings
            .language
            .as_ref()
            .map_or(SYSTEM_LANGUAGE.into(), ToString::to_string),
    );
    for (key, url) in [
        ("server", &settings.server),
        ("post_scores_to", &settings.post_scores_to),
    ] {
        file[key] = value(url.as_ref().map(ServerUrl::to_string).unwrap_or_default());
    }
    for level in Level::iter() {
        file[&word(level)] = value(i64::from(settings.percent(level)));
    }
    for switch in Switch::iter() {
        file[&word(switch)] = value(settings.is_on(switch));
    }
    file["hints_seen"] = value(settings.hints_seen.iter().map(word).collect::<Array>());
    BINDING_TABLES.iter().for_each(|name| file[name] = table());
    for action in Action::all() {
        file["keys"][word(action)] = value(word(settings.bindings.key(action)));
        file["mouse"][word(action)] = value(
            settings
                .bindings
                .mouse(action)
                .map_or(NO_BUTTON.into(), word),
        );
        file["pad"][word(action)] = value(word(settings.bindings.button(action)));
    }
    file
}

#[derive(Default)]
struct Reader {
    settings: Settings,
    faults: Vec<Problem>,
    is_newer: bool,
}

impl Reader {
    fn read(&mut self, source: &Source) -> Result<(), Problem> {
        let fault = |span: Option<std::ops::Range<usize>>, key: &str, message: &str| Problem {
            line: span.map(|span| source.line_at(span.start)),
            key: key.to_owned(),
            ..Problem::in_file(&source.path, message.replace('\n', "; "))
        };
        let file = ImDocument::parse(source.text.as_str())
            .map_err(|error| fault(error.span(), "", error.message()))?;
        let is_newer = |version: &Item| number(version).is_some_and(|it| it > VERSION as f64);
        if file.get("version").is_some_and(is_newer) {
            self.is_newer = true;
            let message = "is from a newer release, so it is left alone and changes are not saved";
            return Err(Problem::in_file(&source.path, message));
        }
        for (key, item) in file.iter() {
            let name = key.to_lowercase();
            let faults = match item.as_table_like() {
                Some(table) if BINDING_TABLES.contains(&name.as_str()) => self.bind(&name, table),
                _ => Vec::from_iter(self.set(&name, item).err().map(|why| (name, item, why))),
            };
            let faults = faults.into_iter();
            (self.faults).extend(faults.map(|(key, item, why)| fault(item.span(), &key, &why)));
        }
        Ok(())
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<(), String> {
        if let Ok(level) = variant::<Level>(key) {
            let (least, most) = level.range().into_inner();
            let allowed = f64::from(least)..=f64::from(most);
            let percent = number(item).filter(|it| allowed.contains(it));
            let percent = percent.ok_or(format!("must be a number from {least} to {most}"))?;
            self.settings.set_percent(level, percent.round() as u32);
        } else if let Ok(switch) = variant(key) {
            let on = item.as_bool().ok_or("must be true or false")?;
            self.settings.set_switch(switch, on);
        } else if key == "hints_seen" {
            let names = item.as_array().ok_or("must be a list of names")?.iter();
            let hints = names.map(|name| variant(name.as_str().unwrap_or_default()));
            self.settings.hints_seen = hints.collect::<Result<_, _>>()?;
        } else if key == "name" {
            self.settings.name = Name::new(item.as_str().ok_or("must be text in quotes")?);
        } else if key == "language" {
            let wrong =
                format!("must be \"{SYSTEM_LANGUAGE}\" or a language's code, such as \"ru\"");
            let code = item.as_str().ok_or(&wrong)?.trim();
            if !code.eq_ignore_ascii_case(SYSTEM_LANGUAGE) {
                self.settings.language = Some(parse_code(code).ok_or(wrong)?);
            }
        } else if key == "server" {
            self.settings.server = server_url(item)?;
        } else if key == "post_scores_to" {
            self.settings.post_scores_to = server_url(item)?;
        } else if key == "version" {
            number(item).ok_or("must be a number")?;
        } else {
            let known = [
                Vec::from_iter(Level::iter().map(word)),
                Switch::iter().map(word).collect(),
            ]
            .concat();
            let known = known
                .iter()
                .map(String::as_str)
                .chain(OTHER_KEYS)
                .chain(BINDING_TABLES);
            return Err(format!("is not a setting; {}", suggest(key, known)));
        }
        Ok(())
    }

    /// Returns each faulty key, its value and what is wrong.
    fn bind<'a>(
        &mut self,
        name: &str,
        table: &'a dyn TableLike,
    ) -> Vec<(String, &'a Item, String)> {
        let bindings = &mut self.settings.bindings;
        let mut bind = |action: &str, item: &Item| -> Result<(), String> {
            let input = item.as_str().ok_or("must be a name in quotes")?;
            match name {
                "keys" => bindings.bind_key(variant(action)?, variant(input)?),
                "mouse" if input.trim().eq_ignore_ascii_case(NO_BUTTON) => {
                    bindings.bind_mouse(variant(action)?, None)
                }
                "mouse" => bindings.bind_mouse(variant(action)?, Some(variant(input)?)),
                _ => bindings.bind_button(variant(action)?, variant(input)?),
            }
            Ok(())
        };
        (table.iter())
            .filter_map(|(key, item)| Some((format!("{name}.{key}"), item, bind(key, item).err()?)))
            .collect()
    }
}

fn server_url(item: &Item) -> Result<Option<ServerUrl>, &'static str> {
    let wrong = "must be \"\" or a server's address, such as \"https://example.org\"";
    match item.as_str().ok_or(wrong)?.trim() {
        "" => Ok(None),
        text => text.parse().map(Some).or(Err(wrong)),
    }
}

fn number(item: &Item) -> Option<f64> {
    item.as_float().or(item.as_integer().map(|it| it as f64))
}

/// The variant of an enum with this name, in any letter case.
fn variant<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(AnyCase(name.trim())).map_err(|error| error.to_string())
}

struct AnyCase<'a>(&'a str);

impl<'de> Deserializer<'de> for AnyCase<'_> {
    type Error = value::Error;

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        let mut names = variants.iter().copied();
        match names.find(|name| name.eq_ignore_ascii_case(self.0)) {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => {
                let advice = suggest(self.0, variants.iter().copied());
                Err(Error::custom(format!("`{}` is unknown; {advice}", self.0)))
            }
        }
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_str(self.0)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}
