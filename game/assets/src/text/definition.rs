//! What one Fluent message or term needs in order to be shown: variables, other messages and letters.

use super::functions::FUNCTIONS;
use base::files::Problem;
use fluent_syntax::ast::{Attribute, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::BTreeMap;
use std::fmt;

/// The longest number literal allowed, since plural rules use 64-bit integers.
const MAX_DIGITS: usize = 9;

pub(super) struct Definition {
    /// The definition's location, as a `Problem` with an empty message.
    pub place: Problem,
    /// The value under `None`, if it has one, and each attribute under its name.
    pub parts: BTreeMap<Option<String>, Part>,
    /// Errors in the definition itself, regardless of how it is used.
    pub faults: Vec<String>,
}

/// A value or an attribute, with all of its variants.
#[derive(Default)]
pub(super) struct Part {
    pub variables: Vec<String>,
    pub references: Vec<Reference>,
    pub text: String,
    faults: Vec<String>,
}

/// A reference to a message, a term or an attribute. A term's id includes its leading hyphen.
#[derive(Clone, PartialEq)]
pub(super) struct Reference {
    pub id: String,
    pub attribute: Option<String>,
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.id)?;
        self.attribute.iter().try_for_each(|it| write!(f, ".{it}"))
    }
}

impl Definition {
    pub fn new(
        place: Problem,
        value: Option<&Pattern<&str>>,
        attributes: &[Attribute<&str>],
    ) -> Self {
        let (mut parts, mut faults) = (BTreeMap::new(), Vec::new());
        let attributes = (attributes.iter()).map(|it| (Some(it.id.name.to_owned()), &it.value));
        for (name, pattern) in value.map(|it| (None, it)).into_iter().chain(attributes) {
            let mut part = Part::default();
            part.add_pattern(pattern);
            faults.append(&mut part.faults);
            if parts.insert(name.clone(), part).is_some() {
                faults.push(format!("has `.{}` twice", name.unwrap_or_default()));
            }
        }
        Self {
            place,
            parts,
            faults,
        }
    }

    pub fn problem(&self, message: impl ToString) -> Problem {
        Problem {
            message: message.to_string(),
            ..self.place.clone()
        }
    }

    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.parts.values().flat_map(|it| &it.references)
    }

    pub fn letters(&self) -> impl Iterator<Item = char> + '_ {
        let letters = self.parts.values().flat_map(|it| it.text.chars());
        letters.filter(|it| !it.is_control())
    }
}

impl Part {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|it| self.add_pattern(&it.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::NumberLiteral { value } if value.len() > MAX_DIGITS => {
                self.faults.push(format!(
                    "has a number longer than the limit of {MAX_DIGITS} digits"
                ));
            }
            InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => self.variables.push(id.name.to_owned()),
            InlineExpression::MessageReference { id, attribute } => {
                self.references.push(Reference {
                    id: id.name.to_owned(),
                    attribute: attribute.as_ref().map(|it| it.name.to_owned()),
                })
            }
            // A term's attribute only selects a variant, and the default variant is used if it is absent.
            InlineExpression::TermReference { id, arguments, .. } => {
                self.references.push(Reference {
                    id: format!("-{}", id.name),
                    attribute: None,
                });
                let named = arguments.iter().flat_map(|it| &it.named);
                named.for_each(|it| self.add_inline(&it.value));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let name = id.name;
                if !FUNCTIONS.iter().any(|it| it.0 == name) {
                    let allowed = FUNCTIONS.map(|it| it.0).join(", ");
                    (self.faults).push(format!("`{name}` is not a function; allowed: {allowed}"));
                } else if arguments.positional.len() != 1 {
                    self.faults.push(format!("`{name}` takes one value"));
                }
                (arguments.positional.iter()).for_each(|it| self.add_inline(it));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
        }
    }
}
