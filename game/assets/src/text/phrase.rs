//! Something to say, before a language is chosen. What is on screen can thus change its language at once.

use base::{chance::Seed, FloorNumber};

/// There is no conversion from a string, so English cannot reach the screen by accident.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Verbatim(String),
    Number(f64),
    Message(&'static Usage, Vec<Phrase>),
    /// A text of an asset: the message that would translate it, its attribute, and what the asset says.
    Asset(String, Option<&'static str>, String),
    /// Parts, with the first phrase between each two.
    Joined(Box<Phrase>, Vec<Phrase>),
    Capitals(Box<Phrase>),
}

/// A place in the code that uses a message. `check` compares all of them with the files.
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

/// For types with a `phrase` method, which the command line and logs print too.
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

    /// What has no language, such as a name or a time; or what the system has said.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub fn joined(between: Self, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(between.into(), parts.into_iter().collect())
    }

    /// Such as `+3` or `×1.5`.
    pub fn signed(sign: &str, number: impl Into<Self>) -> Self {
        Self::joined(Self::NOTHING, [Self::verbatim(sign), number.into()])
    }

    /// Such as `2-3 Powder Vaults`.
    pub fn spaced(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Self::verbatim(" "), parts)
    }

    /// Facts on one line.
    pub fn dotted(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Self::verbatim(" · "), parts)
    }

    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(say!("between-items"), parts)
    }

    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(say!("between-sentences"), parts)
    }

    /// The id and attribute of the message that words it, if one does.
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

/// With at most two decimals.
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
