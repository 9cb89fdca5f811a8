//! Which language the game speaks: the command line's, else the settings', else the system's, else English.

use super::Game;
use crate::assets::{suggest, Assets};
use crate::text::{audit, parse_code, LanguageCode, Languages, TextReport};
use std::path::Path;

pub(super) struct Speech {
    pub languages: Languages,
    /// The most wanted first.
    system: Vec<LanguageCode>,
    /// From the command line. It is never saved.
    forced: Option<LanguageCode>,
}

impl Speech {
    pub fn new(languages: Languages) -> Self {
        Self {
            languages,
            system: Vec::new(),
            forced: None,
        }
    }

    /// The one that has been asked for. One that the assets lack waits in the settings until it is back.
    pub fn chosen(&self, saved: &Option<LanguageCode>) -> Option<LanguageCode> {
        self.languages.nearest(
            self.forced
                .as_ref()
                .map_or(saved.as_slice(), std::slice::from_ref),
        )
    }
}

/// What is wrong, missing or unused among the texts and fonts of the assets folder `data`.
pub fn check_texts(data: &Path, assets: &Assets) -> TextReport {
    audit(data, assets)
}

impl Game {
    /// The system's languages, as codes such as `es-MX`, the most wanted first. Until it is told, the game knows of none.
    pub fn set_system_languages(&mut self, codes: impl IntoIterator<Item = impl AsRef<str>>) {
        self.speech.system = codes
            .into_iter()
            .filter_map(|it| parse_code(it.as_ref()))
            .collect();
        self.follow_language();
    }

    /// Speaks this language until the player chooses another, and leaves the settings alone.
    pub fn set_language(&mut self, code: &str) -> Result<(), String> {
        let languages = &self.speech.languages;
        let found = languages
            .nearest(parse_code(code.trim()).as_slice())
            .ok_or_else(|| {
                let codes = Vec::from_iter(languages.listings().map(|it| it.code.to_string()));
                format!(
                    "`{code}` is not a language of these assets; {}",
                    suggest(code, codes.iter().map(String::as_str))
                )
            })?;
        self.speech.forced = Some(found);
        self.follow_language();
        Ok(())
    }

    /// By its place in the list. `None` is the system's.
    pub(super) fn choose_language(&mut self, place: Option<usize>) {
        let listing = place.and_then(|it| self.speech.languages.listings().nth(it));
        self.saves.settings.language = listing.map(|it| it.code.clone());
        self.speech.forced = None;
        self.follow_language();
    }

    pub(super) fn follow_language(&mut self) {
        let Speech {
            languages, system, ..
        } = &self.speech;
        let code = self
            .speech
            .chosen(&self.saves.settings.language)
            .or_else(|| languages.nearest(system));
        self.interface
            .set_translator(languages.translator(code.as_ref()));
    }
}
