//! Names as people type them: comparing them, and suggesting the one that was meant.

use unicode_normalization::UnicodeNormalization;

/// Normalizes a name for comparison: trimmed, in lower case, and in Unicode NFC, because macOS
/// decomposes accents in file names.
pub fn normalize_name(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect()
}

/// The allowed name that is most like `word`, and how alike they are, from 0 to 1.
pub fn nearest<'a>(
    word: &str,
    allowed: impl IntoIterator<Item = &'a str>,
) -> Option<(f64, &'a str)> {
    let scored = allowed
        .into_iter()
        .map(|name| (strsim::jaro_winkler(word, name), name));
    let shared_start = |name: &str| {
        name.chars()
            .zip(word.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    scored.max_by(|a, b| {
        a.0.total_cmp(&b.0)
            .then_with(|| shared_start(a.1).cmp(&shared_start(b.1)))
    })
}

/// A hint for an unknown `word`: the closest allowed name if one is similar, else the list of allowed names.
pub fn suggest<'a>(word: &str, allowed: impl IntoIterator<Item = &'a str>) -> String {
    const LIKELY: f64 = 0.8;
    const MAX_LISTED: usize = 40;
    let allowed: Vec<_> = allowed.into_iter().collect();
    match nearest(word, allowed.iter().copied()) {
        None => "there is none to choose from".to_owned(),
        Some((likeness, name)) if likeness >= LIKELY => format!("did you mean `{name}`?"),
        Some(_) if allowed.len() > MAX_LISTED => {
            format!("allowed: {}, ...", allowed[..MAX_LISTED].join(", "))
        }
        Some(_) => format!("allowed: {}", allowed.join(", ")),
    }
}
