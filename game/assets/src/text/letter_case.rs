//! Upper and lower case by a language's own rules: in Turkish, `i` pairs with `İ` and `ı` with `I`.

use super::LanguageCode;
use icu_casemap::CaseMapper;
use icu_locale_core::LanguageIdentifier;

pub(super) fn upper(text: &str, code: &LanguageCode) -> String {
    (CaseMapper::new().uppercase_to_string(text, &language(code))).into_owned()
}

pub(super) fn lower(text: &str, code: &LanguageCode) -> String {
    (CaseMapper::new().lowercase_to_string(text, &language(code))).into_owned()
}

fn language(code: &LanguageCode) -> LanguageIdentifier {
    (code.language.as_str().parse()).unwrap_or(LanguageIdentifier::UNKNOWN)
}
