//! Translation of player-facing text. Code names a message with [`say!`], and the Fluent files under
//! `data/locales` hold its wording. `docs/languages.md` is the guide.

mod audit;
mod bestiary;
mod catalog;
mod definition;
mod effect_words;
mod functions;
mod languages;
mod letter_case;
mod mind_words;
mod names;
mod phrase;
mod reworded;
mod translator;

pub use audit::{audit, LanguageMessage, TextReport};
pub(crate) use catalog::is_within_limits;
pub use languages::{font_files, parse_code, Languages, FOLDERS};
pub use names::{asset_message_id, spoken_line, THE_CORRUPTION};
pub use phrase::{Phrase, Usage};
pub use translator::Translator;

pub use unic_langid::LanguageIdentifier as LanguageCode;
