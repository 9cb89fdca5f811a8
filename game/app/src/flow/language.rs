//! Chooses the language. In order of priority: the command line, the settings, the system, English.

use assets::text::{parse_code, LanguageCode, Languages, Translator};
use base::suggest;

pub(super) struct LanguageChoice {
    pub languages: Languages,
    /// In order of preference.
    pub system: Vec<LanguageCode>,
    /// From the command line. It is never saved.
    pub forced: Option<LanguageCode>,
    /// Set when the text on screen must be rebuilt.
    pub has_changed: bool,
    /// Set when the fonts must be read again.
    pub has_new_fonts: bool,
}

impl LanguageChoice {
    pub fn new(languages: Languages) -> Self {
        Self {
            languages,
            system: Vec::new(),
            forced: None,
            has_changed: true,
            has_new_fonts: false,
        }
    }

    pub fn replace(&mut self, languages: Languages) {
        (self.languages, self.has_changed, self.has_new_fonts) = (languages, true, true);
    }

    /// The forced or saved language, if available. A saved language that the assets lack stays in the settings.
    pub fn chosen(&self, saved: &Option<LanguageCode>) -> Option<LanguageCode> {
        let asked = self.forced.as_ref().or(saved.as_ref());
        self.languages.nearest(std::slice::from_ref(asked?))
    }

    pub fn translator(&self, saved: &Option<LanguageCode>) -> Translator {
        let code = (self.chosen(saved)).or_else(|| self.languages.nearest(&self.system));
        self.languages.translator(code.as_ref())
    }

    pub fn force(&mut self, code: &str) -> Result<(), String> {
        let Some(found) = self.languages.nearest(parse_code(code.trim()).as_slice()) else {
            let codes = Vec::from_iter(self.languages.listings().map(|it| it.code.to_string()));
            let advice = suggest(code, codes.iter().map(String::as_str));
            return Err(format!(
                "`{code}` is not a language of these assets; {advice}"
            ));
        };
        (self.forced, self.has_changed) = (Some(found), true);
        Ok(())
    }
}
