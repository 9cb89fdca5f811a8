//! One language's Fluent files, parsed.

use super::definition::{Definition, Reference};
use super::reworded::TextId;
use super::{functions::FUNCTIONS, phrase::Phrase, LanguageCode};
use base::files::{Problem, Source};
use fluent_bundle::{concurrent::FluentBundle, FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The parser recurses at each bracket, so this limit prevents a stack overflow.
const MAX_BRACKETS: usize = 100;
type Bundle = FluentBundle<Arc<FluentResource>>;

pub(super) struct Catalog {
    pub code: LanguageCode,
    /// Keyed by id. A term's id includes its leading hyphen.
    pub entries: BTreeMap<String, Definition>,
    /// Translations of texts that a later mod has changed. They count as missing.
    pub outdated: Vec<TextId>,
    /// One bundle for each decimal mark, since a fallback message must use the mark of the player's language.
    with_point: Bundle,
    with_comma: Bundle,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum DecimalMark {
    #[default]
    Point,
    Comma,
}

fn new_bundle(code: &LanguageCode) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
    // The fonts have no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    for (name, change) in FUNCTIONS {
        let code = code.clone();
        let added = bundle.add_function(name, move |values, _| match values {
            [FluentValue::String(text)] => change(text, &code).into(),
            [FluentValue::Number(number)] => number.clone().into(),
            _ => FluentValue::Error,
        });
        added.expect("the functions have names of their own");
    }
    bundle
}

impl Catalog {
    /// A faulty message is skipped without affecting the others. A message of a later layer replaces an earlier one.
    pub fn new(code: LanguageCode, layers: &[Vec<Source>], problems: &mut Vec<Problem>) -> Self {
        let mut catalog = Self {
            with_point: new_bundle(&code),
            with_comma: new_bundle(&code),
            code,
            entries: BTreeMap::new(),
            outdated: Vec::new(),
        };
        catalog
            .with_comma
            .set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        // The first definition wins, so the last layer is added first.
        let mut later = BTreeMap::new();
        for files in layers.iter().rev() {
            for source in files {
                match line_over_bracket_limit(&source.text) {
                    Some(line) => {
                        let message = format!(
                            "has more than the limit of {MAX_BRACKETS} brackets in one message"
                        );
                        problems.push(Problem {
                            line: Some(line),
                            ..Problem::in_file(&source.path, message)
                        });
                    }
                    None => catalog.add(source, problems),
                }
            }
            catalog.entries.append(&mut later);
            later = std::mem::take(&mut catalog.entries);
        }
        catalog.entries = later;
        catalog
    }

    fn add(&mut self, source: &Source, problems: &mut Vec<Problem>) {
        let place = |offset: usize, key: &str, message: String| Problem {
            line: Some(source.line_at(offset)),
            key: key.to_owned(),
            ..Problem::in_file(&source.path, message)
        };
        let resource =
            FluentResource::try_new(source.text.clone()).unwrap_or_else(|(partial, errors)| {
                problems.extend(errors.iter().map(|it| {
                    // The parser notices an unclosed bracket only at the next message, so use the slice's start.
                    let start = it.slice.as_ref().unwrap_or(&it.pos).start;
                    place(start, "", format!("is not valid Fluent: {}", it.kind))
                }));
                partial
            });
        for entry in resource.entries() {
            let (prefix, id, value, attributes) = match entry {
                Entry::Message(it) => ("", it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => ("-", it.id.name, Some(&it.value), &it.attributes),
                _ => continue,
            };
            // The parser's strings are slices of the file, so their addresses give their offsets.
            let offset = id.as_ptr() as usize - resource.source().as_ptr() as usize;
            let id = format!("{prefix}{id}");
            let definition = Definition::new(place(offset, &id, String::new()), value, attributes);
            problems.extend(definition.faults.iter().map(|it| definition.problem(it)));
            match self.entries.get(&id) {
                Some(first) => {
                    let file = first.place.file.display();
                    let line = first.place.line.unwrap_or_default();
                    problems
                        .push(definition.problem(format!("is already defined at {file}:{line}")));
                }
                None => drop(self.entries.insert(id, definition)),
            }
        }
        // `add_resource` fails only on a duplicate, which was reported above or is replaced by a later layer.
        let resource = Arc::new(resource);
        let _ = self.with_point.add_resource(resource.clone());
        let _ = self.with_comma.add_resource(resource);
    }

    /// Formats a message. `None` if the message is missing, faulty or outdated.
    pub fn say(
        &self,
        id: &str,
        attribute: Option<&str>,
        variables: Option<&FluentArgs>,
        mark: DecimalMark,
    ) -> Option<String> {
        match self
            .outdated
            .iter()
            .any(|it| it.0 == id && it.1 == attribute)
        {
            true => None,
            false => self.format(id, attribute, variables, mark),
        }
    }

    /// Like [`Self::say`], also for an outdated message.
    pub fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        variables: Option<&FluentArgs>,
        mark: DecimalMark,
    ) -> Option<String> {
        if self
            .dependencies(id)
            .any(|it| it.is_none_or(|it| !it.faults.is_empty()))
        {
            return None;
        }
        let bundle = match mark {
            DecimalMark::Point => &self.with_point,
            DecimalMark::Comma => &self.with_comma,
        };
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, variables, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// Formats a message that has no variables.
    pub fn format_plain(&self, phrase: &Phrase) -> Option<String> {
        let (id, attribute) = phrase.message()?;
        self.say(id, attribute, None, DecimalMark::Point)
    }

    /// A message and everything that it references, transitively. `None` marks an undefined reference.
    pub fn dependencies(&self, id: &str) -> impl Iterator<Item = Option<&Definition>> {
        let (mut ids, mut found) = (vec![id], Vec::new());
        while let Some(&next) = ids.get(found.len()) {
            let definition = self.entries.get(next);
            for Reference { id, .. } in definition.iter().flat_map(|it| it.references()) {
                if !ids.contains(&id.as_str()) {
                    ids.push(id);
                }
            }
            found.push(definition);
        }
        found.into_iter()
    }
}

/// Whether the file is safe to parse.
pub(crate) fn is_within_limits(source: &Source) -> bool {
    line_over_bracket_limit(&source.text).is_none()
}

/// The line, counted from 1, at which a message exceeds `MAX_BRACKETS`.
fn line_over_bracket_limit(text: &str) -> Option<usize> {
    let mut brackets = 0;
    let position = text.lines().position(|line| {
        let is_id = |id: &str| {
            id.trim_end()
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
        };
        if line
            .split_once('=')
            .is_some_and(|(id, _)| is_id(id) && !id.trim().is_empty())
        {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        brackets > MAX_BRACKETS
    });
    position.map(|it| it + 1)
}
