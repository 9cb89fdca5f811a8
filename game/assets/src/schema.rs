//! What a text file may hold: keys, types and limits, declared once with [`table!`] and shared by
//! the reader, the Inspector and the key reference.

use crate::kind::AssetKind;
use base::{normalize_name, NumberRange, WholeRange};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;
use std::borrow::Cow;

/// The type of a value in a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Flag,
    Whole,
    Number,
    Text,
    /// A colour, `"#rrggbb"`.
    Tint,
    WholeRange,
    NumberRange,
    /// `[x, y]`.
    Point,
    Choice(&'static [&'static str]),
    /// The name of another asset.
    Reference(AssetKind),
    /// The name of a sheet in `art/sprites.toml`.
    Sprite,
    /// The name of a WAV or Ogg file in `sound/`.
    Sound,
    /// The name of a scene in `maps/`.
    Map,
    /// A name of the designer's own choosing. Letter case and surrounding spaces do not matter.
    Name,
    Optional(Box<Kind>),
    List(Box<Kind>),
    Table(Vec<Key>),
    /// A tagged union. The value of `tag` selects a case; each case is a [`Kind::Table`] named after that value.
    Union {
        tag: Box<Key>,
        cases: Vec<Key>,
    },
}

impl Kind {
    fn fill_defaults(&self, json: &mut Json) {
        let keys = self.keys(|tag| json[tag].as_str()).unwrap_or_default();
        match (self, json) {
            (Self::Optional(inner), json) => inner.fill_defaults(json),
            (Self::List(inner), Json::Array(entries)) => {
                entries.iter_mut().for_each(|it| inner.fill_defaults(it))
            }
            (_, Json::Object(fields)) => {
                for key in keys.iter() {
                    match fields.entry(key.name).or_insert(Json::Null) {
                        absent @ Json::Null => *absent = key.default.clone().unwrap_or_default(),
                        value => key.kind.fill_defaults(value),
                    }
                }
            }
            _ => {}
        }
    }

    /// The keys of a table. For a union: the tag and the selected case's keys; `tag_value` gives the tag's value.
    pub fn keys<'a>(
        &self,
        tag_value: impl FnOnce(&str) -> Option<&'a str>,
    ) -> Option<Cow<'_, [Key]>> {
        match self {
            Self::Table(keys) => Some(keys.into()),
            Self::Union { tag, cases } => {
                let word = normalize_name(tag_value(tag.name)?);
                let Self::Table(own) = &cases.iter().find(|it| it.name == word)?.kind else {
                    return None;
                };
                Some([&**tag].into_iter().chain(own).cloned().collect())
            }
            _ => None,
        }
    }
}

/// One key of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub name: &'static str,
    /// Meaning and unit.
    pub doc: &'static str,
    /// When a change reaches a running game.
    pub takes_effect: &'static str,
    /// The minimum and maximum of a number, or of each number inside the value.
    pub limits: Option<(f64, f64)>,
    /// The value that is used if a file omits the key.
    pub default: Option<Json>,
    pub kind: Kind,
}

impl Key {
    /// The value that is used if a file omits the key: its default, or null if optional. `None` if it is required.
    pub fn when_absent(&self) -> Option<Json> {
        let is_optional = matches!(self.kind, Kind::Optional(_));
        self.default.clone().or(is_optional.then_some(Json::Null))
    }
}

/// Converts an asset to JSON. Going through text keeps each `f32` short: 0.1 rather than 0.10000000149.
pub fn to_json<T: Serialize>(asset: &T) -> Json {
    let text = serde_json::to_string(asset).expect("assets have only text keys");
    serde_json::from_str(&text).expect("JSON reads back")
}

/// For `#[serde(deserialize_with)]`: fills in the defaults of keys that a stored copy of a table lacks.
pub fn with_defaults<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Schema + DeserializeOwned,
{
    let mut json = Json::deserialize(from)?;
    T::kind().fill_defaults(&mut json);
    serde_json::from_value(json).map_err(D::Error::custom)
}

/// A type that can be read from a text file.
pub trait Schema {
    fn kind() -> Kind;
}

macro_rules! plain_kinds {
    ($($type:ty => $kind:ident),*) => {
        $(impl Schema for $type {
            fn kind() -> Kind {
                Kind::$kind
            }
        })*
    };
}
plain_kinds!(bool => Flag, u32 => Whole, f32 => Number, String => Text, [f32; 2] => Point);
plain_kinds!(WholeRange => WholeRange, NumberRange => NumberRange);

impl<T: Schema> Schema for Option<T> {
    fn kind() -> Kind {
        Kind::Optional(Box::new(T::kind()))
    }
}

impl<T: Schema> Schema for Vec<T> {
    fn kind() -> Kind {
        Kind::List(Box::new(T::kind()))
    }
}

/// Declares a TOML table. Fields are grouped by when a change takes effect, and a field's
/// `[min, max]` applies to both the Inspector and the validator. A file may omit a field that ends in
/// `= default`. Give each new key a default that keeps older assets playing the same.
#[macro_export]
macro_rules! table {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $($takes_effect:literal => {
                $($(#[doc = $doc:literal])+ $field:ident: $type:ty $([$min:literal, $max:literal])? $(= $default:expr)?,)*
            })*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, Reflect)]
        $vis struct $name {
            $($(
                $(#[doc = $doc])+
                #[doc = ""]
                #[doc = $takes_effect]
                $(#[reflect(min_value = $min, max_value = $max)])?
                pub $field: $type,
            )*)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($($field: None$(.or(Some($default)))?.unwrap_or_default(),)*)* }
            }
        }

        impl $crate::Schema for $name {
            fn kind() -> $crate::Kind {
                $crate::Kind::Table(vec![$($(
                    $crate::key!($takes_effect, $($doc)+, $field: $type $([$min, $max])? $(= $default)?),
                )*)*])
            }
        }
    };
}

#[macro_export]
macro_rules! key {
    ($takes_effect:literal, $($doc:literal)+, $field:ident: $type:ty $([$min:literal, $max:literal])? $(= $default:expr)?) => {
        $crate::Key {
            name: stringify!($field),
            doc: concat!($($doc),+).trim(),
            takes_effect: $takes_effect,
            limits: None$(.or(Some(($min, $max))))?,
            default: None$(.or(Some($crate::to_json::<$type>(&$default))))?,
            kind: <$type as $crate::Schema>::kind(),
        }
    };
}

/// Declares a tagged union: a table whose keys depend on the value of one key. Changes take effect at once.
macro_rules! tagged {
    (
        #[doc = $tag_doc:literal]
        pub enum $name:ident by $tag:literal {
            $($(#[doc = $case_doc:literal])+ $case:ident = $word:literal {
                $($(#[doc = $doc:literal])+ $field:ident: $type:ty $([$min:literal, $max:literal])? $(= $default:expr)?,)*
            })*
        }
    ) => {
        #[doc = $tag_doc]
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, Reflect)]
        #[serde(tag = $tag)]
        #[reflect(hide_all)]
        pub enum $name {
            $(
                $(#[doc = $case_doc])+
                #[serde(rename = $word)]
                $case { $($(#[doc = $doc])+ $field: $type,)* },
            )*
        }

        impl $crate::Schema for $name {
            fn kind() -> $crate::Kind {
                use $crate::{key, Key, Kind};
                let named = |name, doc: &'static str, kind| {
                    Key { name, doc: doc.trim(), takes_effect: "At once.", limits: None, default: None, kind }
                };
                Kind::Union {
                    tag: Box::new(named($tag, $tag_doc, Kind::Choice(&[$($word),*]))),
                    cases: vec![$(named($word, concat!($($case_doc),+), Kind::Table(vec![$(
                        key!("At once.", $($doc)+, $field: $type $([$min, $max])? $(= $default)?),
                    )*])),)*],
                }
            }
        }
    };
}
pub(crate) use tagged;

/// Declares an enum that files write as one of a few words. The first case is the default.
#[macro_export]
macro_rules! choice {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident { $first:ident = $first_word:literal, $($variant:ident = $word:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize, Reflect, Visit,
        )]
        $vis enum $name {
            #[default]
            #[serde(rename = $first_word)]
            $first,
            $(#[serde(rename = $word)] $variant,)*
        }

        impl $name {
            pub const ALL: &'static [Self] = &[Self::$first, $(Self::$variant),*];
            const WORDS: &'static [&'static str] = &[$first_word, $($word),*];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(Self::WORDS[*self as usize])
            }
        }

        impl $crate::Schema for $name {
            fn kind() -> $crate::Kind {
                $crate::Kind::Choice(Self::WORDS)
            }
        }
    };
}
