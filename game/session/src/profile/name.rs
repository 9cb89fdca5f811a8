//! A player's name, and any other text that comes from another machine.

use assets::text::Phrase;
use serde::{Deserialize, Serialize};

/// A player's name: one short line of plain text, whatever was typed or received. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 12;

    pub fn new(text: &str) -> Self {
        Self(sanitize_text(text.trim(), Self::LONGEST))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `None` if the name is empty.
    pub fn non_empty(&self) -> Option<Phrase> {
        (!self.0.is_empty()).then(|| Phrase::verbatim(&self.0))
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

/// Shortens untrusted text, and strips characters that could control a terminal or change text layout.
pub(crate) fn sanitize_text(text: &str, longest: usize) -> String {
    let is_plain = |it: &char| it.is_alphanumeric() || it.is_ascii_punctuation() || *it == ' ';
    text.chars().filter(is_plain).take(longest).collect()
}
