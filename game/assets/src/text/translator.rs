//! Turns a phrase into a string in one language.

use super::catalog::{Catalog, DecimalMark};
use super::{letter_case, phrase::Phrase, LanguageCode};
use crate::{say, text::Usage};
use base::files::Source;
use fluent_bundle::{FluentArgs, FluentValue};
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, LazyLock};

/// Plural rules cannot handle larger numbers.
const MAX_NUMBER: f64 = 1e15;
/// The pseudo-locale's length for every ten letters of English.
const PSEUDO_LETTERS: usize = 14;

/// The English that is compiled in, so that an assets folder needs no texts of its own.
pub(super) static ENGLISH: LazyLock<Arc<Catalog>> = LazyLock::new(|| {
    macro_rules! files {
        ($($name:literal),*) => {
            [$(Source::new($name, include_str!(concat!("../../../../data/locales/en/", $name)))),*]
        };
    }
    let files = files!(
        "camp.ftl",
        "daily.ftl",
        "effects.ftl",
        "language.ftl",
        "menus.ftl",
        "mods.ftl",
        "notices.ftl",
        "party.ftl",
        "raid.ftl",
        "web.ftl"
    );
    let code = LanguageCode::from_bytes(b"en").expect("that is English's code");
    Catalog::new(code, &[files.to_vec()], &mut Vec::new()).into()
});

/// The default translator produces English.
#[derive(Clone)]
pub struct Translator {
    /// The chosen language, followed by its fallbacks for missing messages.
    chain: Vec<Fallback>,
    mark: DecimalMark,
    is_pseudo: bool,
}

#[derive(Clone)]
struct Fallback {
    catalog: Arc<Catalog>,
    /// The ids of the messages with a letter that no font has.
    undrawable: BTreeSet<String>,
}

#[derive(Clone, Copy, Default)]
struct Style {
    is_pseudo: bool,
    is_capitals: bool,
}

impl Default for Translator {
    fn default() -> Self {
        Self::new([ENGLISH.clone()], false)
    }
}

impl Translator {
    pub(super) fn new(chain: impl IntoIterator<Item = Arc<Catalog>>, is_pseudo: bool) -> Self {
        let link = |catalog| Fallback {
            catalog,
            undrawable: BTreeSet::new(),
        };
        let mut translator = Self {
            chain: chain.into_iter().map(link).collect(),
            mark: DecimalMark::Point,
            is_pseudo,
        };
        if translator.format_styled(&say!("decimal-mark"), Style::default()) == "," {
            translator.mark = DecimalMark::Comma;
        }
        translator
    }

    /// Makes a message fall back to the next language if `can_draw` rejects any of its letters.
    pub fn skip_undrawable(&mut self, can_draw: impl Fn(char) -> bool) {
        for Fallback {
            catalog,
            undrawable,
        } in &mut self.chain
        {
            let is_undrawable = |id: &&String| {
                let mut letters = catalog
                    .dependencies(id)
                    .flatten()
                    .flat_map(|it| it.letters());
                letters.any(|it| !it.is_ascii() && !can_draw(it))
            };
            *undrawable = catalog
                .entries
                .keys()
                .filter(is_undrawable)
                .cloned()
                .collect();
        }
    }

    pub fn spell(&self, phrase: &Phrase) -> String {
        let style = Style {
            is_pseudo: self.is_pseudo,
            is_capitals: false,
        };
        self.format_styled(phrase, style)
    }

    fn format_styled(&self, phrase: &Phrase, style: Style) -> String {
        // Letter case follows the language that the words came from.
        let cased = |words: String, code| match style.is_capitals {
            true => letter_case::upper(&words, code),
            false => words,
        };
        let (words, code) = match phrase {
            Phrase::Verbatim(text) => return cased(text.clone(), &self.chain[0].catalog.code),
            Phrase::Number(number) if self.mark == DecimalMark::Comma => {
                return number.to_string().replace('.', ",")
            }
            Phrase::Number(number) => return number.to_string(),
            Phrase::Capitals(inner) => {
                let style = Style {
                    is_capitals: true,
                    ..style
                };
                return self.format_styled(inner, style);
            }
            Phrase::Filled(text, fillings) => {
                let fill = |text: String, (marker, filling): &(&str, Phrase)| {
                    text.replace(marker, &self.format_styled(filling, style))
                };
                return fillings.iter().fold(self.format_styled(text, style), fill);
            }
            Phrase::Joined(between, parts) => {
                let parts = Vec::from_iter(parts.iter().map(|it| self.format_styled(it, style)));
                let style = Style {
                    is_pseudo: false,
                    ..style
                };
                return parts.join(&self.format_styled(between, style));
            }
            Phrase::Asset(id, attribute, written) => self
                .look_up(id, *attribute, None)
                .unwrap_or_else(|| (written.clone(), &ENGLISH.code)),
            Phrase::Message(usage, values) => {
                let values = values.iter().map(|it| self.value(it));
                let variables = FluentArgs::from_iter(usage.variables.iter().copied().zip(values));
                self.look_up(usage.id, None, Some(&variables))
                    .unwrap_or_else(|| (usage.id.to_owned(), &ENGLISH.code))
            }
        };
        match style.is_pseudo {
            true => cased(pseudo_localize(&words), code),
            false => cased(words, code),
        }
    }

    /// The message in the first language of the chain that can show it.
    fn look_up(
        &self,
        id: &str,
        attribute: Option<&str>,
        variables: Option<&FluentArgs>,
    ) -> Option<(String, &LanguageCode)> {
        let mut drawable = self.chain.iter().filter(|it| !it.undrawable.contains(id));
        drawable.find_map(|Fallback { catalog, .. }| {
            Some((
                catalog.say(id, attribute, variables, self.mark)?,
                &catalog.code,
            ))
        })
    }

    fn value(&self, phrase: &Phrase) -> FluentValue<'static> {
        match *phrase {
            Phrase::Number(number) if number.abs() < MAX_NUMBER => number.into(),
            _ => self.format_styled(phrase, Style::default()).into(),
        }
    }
}

/// English with accents on its vowels, and with letters doubled until it is 40% longer.
fn pseudo_localize(english: &str) -> String {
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

/// Displays the phrase in English.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Translator::default().spell(self))
    }
}

impl Usage {
    /// Whether the English that is compiled in has this message.
    pub fn is_built_in(&self) -> bool {
        ENGLISH.entries.contains_key(self.id)
    }
}
