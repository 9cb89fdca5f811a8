//! What players read, in their language. Code names a message with [`say!`]; the Fluent files under
//! `data/locales` word it. `docs/languages.md` is the guide.

mod audit;
mod catalog;
mod definition;
mod languages;
mod letter_case;
mod names;
mod phrase;
#[cfg(test)]
mod tests;
mod translator;

pub use audit::{audit, Gap, TextReport};
pub use languages::font_files;
pub(crate) use languages::{parse_code, Languages, FOLDERS};
pub use names::asset_message_id;
pub(crate) use names::THE_CORRUPTION;
pub(crate) use phrase::{display_in_english, say, Phrase, Usage};
pub(crate) use translator::Translator;
pub(crate) use unic_langid::LanguageIdentifier as LanguageCode;
