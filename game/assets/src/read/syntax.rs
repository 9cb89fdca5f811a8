//! Parses TOML, and explains the mistakes that people commonly make in it.

use base::files::{Problem, Source};
use toml_edit::ImDocument;

const MAX_QUOTED_KEY: usize = 80;

pub(crate) fn parse(source: &Source) -> Result<ImDocument<&str>, Problem> {
    ImDocument::parse(source.text.as_str()).map_err(|error| {
        let line = source.line_at(error.span().map_or(0, |span| span.start));
        let text = source.text.lines().nth(line - 1).unwrap_or_default();
        let (key, _) = text.split_once('=').unwrap_or_default();
        Problem {
            file: source.path.clone(),
            line: Some(line),
            key: key.trim().chars().take(MAX_QUOTED_KEY).collect(),
            message: explain_typo(text).unwrap_or_else(|| {
                format!("not valid TOML: {}", error.message().replace('\n', "; "))
            }),
        }
    })
}

/// Explains a parse error that comes from a decimal comma, curly quotes, a Markdown fence or an invisible space.
fn explain_typo(line: &str) -> Option<String> {
    let code = line.split('#').next()?;
    let (_, value) = code.split_once('=').unwrap_or_default();
    let is_decimal_comma =
        |w: &[u8]| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit();
    let is_unseen =
        |it: &char| !it.is_ascii() && it.is_whitespace() || "\u{200b}\u{feff}".contains(*it);
    let message = if !value.contains(['[', '"'])
        && value.as_bytes().windows(3).any(is_decimal_comma)
    {
        "a number has a comma in it; write a decimal point and no thousands separator, as in 0.35 or 1200"
    } else if value.contains(['“', '”', '‘', '’']) {
        "text is in curly quotes; write straight ones, as in \"goblin\""
    } else if code.trim_start().starts_with("```") {
        "this line is a Markdown fence; delete it and the closing one"
    } else {
        let unseen = u32::from(code.chars().find(is_unseen)?);
        return Some(format!(
            "the line holds a no-break or invisible space (U+{unseen:04X}); type a plain one"
        ));
    };
    Some(message.to_owned())
}
