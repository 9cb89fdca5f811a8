//! What players read, in their language. Code names a message with [`say!`]; the Fluent files under
//! `data/locales` word it. `docs/languages.md` is the guide.

mod audit;
mod catalog;
mod languages;
mod names;
mod phrase;
#[cfg(test)]
mod tests;
mod translator;

pub(crate) use audit::audit;
pub use audit::{Gap, TextReport};
pub(crate) use languages::{font_files, parse_code, Languages, FOLDERS};
pub(crate) use names::THE_CORRUPTION;
pub(crate) use phrase::{display_in_english, say, Phrase, Usage};
pub(crate) use translator::Translator;
pub(crate) use unic_langid::LanguageIdentifier as LanguageCode;
