//! Text that is not yet translated. Screens hold phrases, so they can switch language immediately.

use base::{chance::Seed, FloorNumber};

/// There is no conversion from a string, so untranslated English cannot reach the screen by accident.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Verbatim(String),
    Number(f64),
    Message(&'static Usage, Vec<Phrase>),
    /// An asset's text: the id and attribute of the message that translates it, and the untranslated text.
    Asset(String, Option<&'static str>, String),
    /// A separator, and the parts that it separates.
    Joined(Box<Phrase>, Vec<Phrase>),
    Capitals(Box<Phrase>),
    /// A text with markers such as `[dash]`, and what takes the place of each.
    Filled(Box<Phrase>, Vec<(&'static str, Phrase)>),
}

/// A call site of [`say!`]. The `check` command compares all call sites with the Fluent files.
#[derive(Debug, PartialEq)]
pub struct Usage {
    pub id: &'static str,
    pub variables: &'static [&'static str],
}

inventory::collect!(Usage);

/// A message and its variables, as in `say!("camp-stash", count = 3)`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $variable:ident = $value:expr)* $(,)?) => {{
        const USAGE: $crate::text::Usage = $crate::text::Usage { id: $id, variables: &[$(stringify!($variable)),*] };
        inventory::submit!(USAGE);
        $crate::text::Phrase::Message(&USAGE, vec![$($crate::text::Phrase::from($value)),*])
    }};
}

/// Implements `Display` in English for types with a `phrase` method, for the command line and logs.
#[macro_export]
macro_rules! display_in_english {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.phrase(), f)
            }
        }
    )*};
}

impl Phrase {
    pub const NOTHING: Self = Self::Verbatim(String::new());

    /// Text that is not translated, such as a name, a time or an operating system's error message.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub fn joined(between: Self, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(between.into(), parts.into_iter().collect())
    }

    /// A number with a prefix, such as `+3` or `×1.5`.
    pub fn signed(sign: &str, number: impl Into<Self>) -> Self {
        Self::joined(Self::NOTHING, [Self::verbatim(sign), number.into()])
    }

    /// Joins with spaces, as in `2-3 Powder Vaults`.
    pub fn spaced(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Self::verbatim(" "), parts)
    }

    /// Joins with middle dots, to show several facts on one line.
    pub fn dotted(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Self::verbatim(" · "), parts)
    }

    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(say!("between-items"), parts)
    }

    /// Lists the first `most` names as they are written, and counts the rest.
    pub fn short_list(names: &[impl ToString], most: usize) -> Self {
        let more = names.len().saturating_sub(most);
        let named = names
            .iter()
            .take(most)
            .map(|it| Self::verbatim(it.to_string()));
        Self::list(named.chain((more > 0).then(|| Self::signed("+", more))))
    }

    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(say!("between-sentences"), parts)
    }

    /// The id and attribute of the phrase's Fluent message, if it has one.
    pub(super) fn message(&self) -> Option<(&str, Option<&'static str>)> {
        match self {
            Self::Message(usage, _) => Some((usage.id, None)),
            Self::Asset(id, attribute, _) => Some((id, *attribute)),
            _ => None,
        }
    }

    pub fn capitals(self) -> Self {
        Self::Capitals(self.into())
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Self {
        phrase.clone()
    }
}

/// Rounds to two decimals.
impl From<f64> for Phrase {
    fn from(number: f64) -> Self {
        // Adding 0 turns -0 into 0.
        Self::Number((number * 100.0).round() / 100.0 + 0.0)
    }
}

macro_rules! convert {
    ($($($type:ty),* => $phrase:expr;)*) => {$($(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                $phrase(value)
            }
        }
    )*)*};
}
convert! {
    f32 => |it| Phrase::from(f64::from(it));
    u32, u64, usize => |it| Phrase::Number(it as f64);
    char, FloorNumber, Seed, std::net::SocketAddr, std::net::IpAddr, std::path::Display<'_> => Phrase::verbatim;
}
