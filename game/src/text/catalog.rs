//! One language's Fluent files, parsed.

use super::LanguageCode;
use crate::assets::{Problem, Source};
use fluent_bundle::{concurrent::FluentBundle, FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The parser recurses at each bracket.
const MOST_BRACKETS: usize = 100;
/// Plural rules count in 64 bits.
const MOST_DIGITS: usize = 9;
type Function = fn(&str) -> String;
const FUNCTIONS: [(&str, Function); 2] = [("LOWER", str::to_lowercase), ("ARTICLE", with_article)];

pub(super) struct Catalog {
    pub code: LanguageCode,
    /// By id. A term's has its leading hyphen.
    pub entries: BTreeMap<String, Definition>,
    pub has_decimal_comma: bool,
    bundle: FluentBundle<Arc<FluentResource>>,
}

/// A message or a term.
pub(super) struct Definition {
    /// Where it stands, as a problem that lacks only its message.
    place: Problem,
    pub variables: Vec<String>,
    /// The ids of the messages and terms that it quotes.
    pub quoted: Vec<String>,
    pub text: String,
    faults: Vec<String>,
}

impl Definition {
    pub fn problem(&self, message: impl ToString) -> Problem {
        Problem {
            message: message.to_string(),
            ..self.place.clone()
        }
    }

    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.note_expression(expression),
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                variants.iter().for_each(|it| self.note(&it.value));
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::NumberLiteral { value } if value.len() > MOST_DIGITS => {
                self.faults.push(format!(
                    "has a number longer than the limit of {MOST_DIGITS} digits"
                ));
            }
            InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => self.variables.push(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => self.quoted.push(id.name.to_owned()),
            InlineExpression::TermReference { id, arguments, .. } => {
                self.quoted.push(format!("-{}", id.name));
                arguments
                    .iter()
                    .flat_map(|it| &it.named)
                    .for_each(|it| self.note_inline(&it.value));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                if !FUNCTIONS.iter().any(|it| it.0 == id.name) {
                    let allowed = FUNCTIONS.map(|it| it.0).join(", ");
                    self.faults.push(format!(
                        "`{}` is not a function; allowed: {allowed}",
                        id.name
                    ));
                }
                arguments
                    .positional
                    .iter()
                    .for_each(|it| self.note_inline(it));
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
        }
    }
}

impl Catalog {
    /// A faulty message is left out, and costs no other.
    pub fn new(code: LanguageCode, files: &[Source], problems: &mut Vec<Problem>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
        // The fonts have no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for (name, change) in FUNCTIONS {
            let added = bundle.add_function(name, move |values, _| match values {
                [FluentValue::String(text)] => change(text).into(),
                _ => FluentValue::Error,
            });
            added.expect("the functions have names of their own");
        }
        let mut catalog = Self {
            code,
            entries: BTreeMap::new(),
            has_decimal_comma: false,
            bundle,
        };
        for source in files {
            match crowded_line(&source.text) {
                Some(line) => {
                    let message = format!(
                        "has more than the limit of {MOST_BRACKETS} brackets in one message"
                    );
                    problems.push(Problem {
                        line: Some(line),
                        ..Problem::in_file(&source.path, message)
                    });
                }
                None => catalog.add(source, problems),
            }
        }
        if catalog
            .say_plainly(&super::say!("decimal-mark"))
            .is_some_and(|it| it == ",")
        {
            catalog.has_decimal_comma = true;
            catalog.bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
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
                    // An open bracket is noticed only where the next message begins.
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
            // The parser's strings are slices of the file.
            let offset = id.as_ptr() as usize - resource.source().as_ptr() as usize;
            let id = format!("{prefix}{id}");
            let mut definition = Definition {
                place: place(offset, &id, String::new()),
                variables: Vec::new(),
                quoted: Vec::new(),
                text: String::new(),
                faults: Vec::new(),
            };
            (value
                .into_iter()
                .chain(attributes.iter().map(|it| &it.value)))
            .for_each(|it| definition.note(it));
            problems.extend(definition.faults.iter().map(|it| definition.problem(it)));
            match self.entries.get(&id) {
                Some(first) => {
                    let (file, line) = (
                        first.place.file.display(),
                        first.place.line.unwrap_or_default(),
                    );
                    problems
                        .push(definition.problem(format!("is already defined at {file}:{line}")));
                }
                None => drop(self.entries.insert(id, definition)),
            }
        }
        // Its only complaint is of a second definition, which has been reported. The first stands.
        let _ = self.bundle.add_resource(resource.into());
    }

    /// `None` where it lacks the message, or has it wrong.
    pub fn say(
        &self,
        id: &str,
        attribute: Option<&str>,
        variables: Option<&FluentArgs>,
    ) -> Option<String> {
        if !self.is_sound(id) {
            return None;
        }
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, variables, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The same for a message without variables, in this language alone.
    pub fn say_plainly(&self, phrase: &super::Phrase) -> Option<String> {
        match phrase {
            super::Phrase::Message(usage, _) => self.say(usage.id, None, None),
            super::Phrase::Asset(id, attribute, _) => self.say(id, *attribute, None),
            _ => None,
        }
    }

    /// Whether neither it nor anything that it quotes has a fault.
    fn is_sound(&self, id: &str) -> bool {
        let (mut reached, mut next) = (vec![id], 0);
        while let Some(definition) = reached.get(next).map(|&it| self.entries.get(it)) {
            let Some(definition) = definition.filter(|it| it.faults.is_empty()) else {
                return false;
            };
            for quoted in &definition.quoted {
                if !reached.contains(&quoted.as_str()) {
                    reached.push(quoted);
                }
            }
            next += 1;
        }
        true
    }
}

/// The line, from 1, on which one message has opened too many brackets.
fn crowded_line(text: &str) -> Option<usize> {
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
        brackets > MOST_BRACKETS
    });
    position.map(|it| it + 1)
}

/// English's "a goblin" or "an owl". A name that has its own article keeps it.
fn with_article(name: &str) -> String {
    let article = match name.chars().next() {
        _ if name.starts_with("the ") => "",
        Some('a' | 'e' | 'i' | 'o' | 'u') => "an ",
        _ => "a ",
    };
    format!("{article}{name}")
}
