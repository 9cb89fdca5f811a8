//! Spells a phrase out in one language.

use super::{catalog::Catalog, LanguageCode, Phrase};
use crate::assets::Source;
use fluent_bundle::{FluentArgs, FluentValue};
use std::sync::{Arc, LazyLock};

/// Plural rules cannot count beyond this.
const LARGEST_NUMBER: f64 = 1e15;
/// How many letters the pseudo-language has for ten of English.
const PSEUDO_LETTERS: usize = 14;

/// The English that is compiled in, so that an assets folder needs no texts of its own.
pub(super) static ENGLISH: LazyLock<Arc<Catalog>> = LazyLock::new(|| {
    macro_rules! files {
        ($($name:literal),*) => {
            [$(Source::new($name, include_str!(concat!("../../../data/locales/en/", $name)))),*]
        };
    }
    let files = files!(
        "camp.ftl",
        "effects.ftl",
        "language.ftl",
        "menus.ftl",
        "notices.ftl",
        "party.ftl",
        "raid.ftl"
    );
    let code = LanguageCode::from_bytes(b"en").expect("that is English's code");
    Catalog::new(code, &files, &mut Vec::new()).into()
});

/// The default speaks English.
#[derive(Clone)]
pub(crate) struct Translator {
    /// The language itself, and then those that stand in for a message that it lacks.
    pub(super) chain: Vec<Arc<Catalog>>,
    pub(super) is_pseudo: bool,
}

impl Default for Translator {
    fn default() -> Self {
        Self {
            chain: vec![ENGLISH.clone()],
            is_pseudo: false,
        }
    }
}

impl Translator {
    pub fn spell(&self, phrase: &Phrase) -> String {
        self.spell_as(phrase, self.is_pseudo)
    }

    fn spell_as(&self, phrase: &Phrase, is_pseudo: bool) -> String {
        let words = match phrase {
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Number(number) if self.chain[0].has_decimal_comma => {
                return number.to_string().replace('.', ",")
            }
            Phrase::Number(number) => return number.to_string(),
            Phrase::Capitals(inner) => return self.spell_as(inner, is_pseudo).to_uppercase(),
            Phrase::Joined(between, parts) => {
                let parts = Vec::from_iter(parts.iter().map(|it| self.spell_as(it, is_pseudo)));
                return parts.join(&self.spell_as(between, false));
            }
            Phrase::Asset(.., written) => self.chain[0]
                .say_plainly(phrase)
                .unwrap_or_else(|| written.clone()),
            Phrase::Message(usage, values) => {
                let variables = FluentArgs::from_iter(
                    usage
                        .variables
                        .iter()
                        .copied()
                        .zip(values.iter().map(|it| self.value(it))),
                );
                let said = self
                    .chain
                    .iter()
                    .find_map(|it| it.say(usage.id, None, Some(&variables)));
                said.unwrap_or_else(|| usage.id.to_owned())
            }
        };
        if is_pseudo {
            lengthened(&words)
        } else {
            words
        }
    }

    fn value(&self, phrase: &Phrase) -> FluentValue<'static> {
        match *phrase {
            Phrase::Number(number) if number.abs() < LARGEST_NUMBER => number.into(),
            _ => self.spell_as(phrase, false).into(),
        }
    }
}

/// English with accents on its vowels, and with letters doubled until it is 40% longer.
fn lengthened(english: &str) -> String {
    let accents = || "aeiouyAEIOUY".chars().zip("áéîöüýÁÉÎÖÜÝ".chars());
    let mut letters = Vec::new();
    let wanted = |length: usize| (length * PSEUDO_LETTERS).div_ceil(10);
    for (length, letter) in (1..).zip(english.chars()) {
        let letter = accents()
            .find(|it| it.0 == letter)
            .map_or(letter, |it| it.1);
        letters.push(letter);
        if letter.is_alphabetic() && letters.len() < wanted(length) {
            letters.push(letter);
        }
    }
    letters.resize(wanted(english.chars().count()), 'ø');
    letters.into_iter().collect()
}
