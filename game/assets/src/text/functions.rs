//! The functions that a Fluent message can call.

use super::LanguageCode;
use crate::text::letter_case::lower;

type Function = fn(&str, &LanguageCode) -> String;

pub(super) const FUNCTIONS: [(&str, Function); 2] = [("LOWER", lower), ("ARTICLE", with_article)];

/// Adds the English article: "a goblin" or "an owl". A name that starts with "the" is unchanged.
fn with_article(name: &str, _: &LanguageCode) -> String {
    let article = match name.chars().next() {
        _ if name.starts_with("the ") => "",
        Some('a' | 'e' | 'i' | 'o' | 'u') => "an ",
        _ => "a ",
    };
    format!("{article}{name}")
}
