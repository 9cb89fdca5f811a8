//! The translations of an asset's name and description. They are renamed, copied and deleted together with the asset.

use super::{Change, Library};
use assets::{text::asset_message_id, AssetKind};
use base::files::{files_under, has_extension, Problem, Source};
use fluent_syntax::{ast::Entry, parser};
use std::ops::Range;

impl Library {
    pub(super) fn rename_translations(
        &self,
        change: &mut Change,
        kind: AssetKind,
        [old, new]: [&str; 2],
    ) -> Result<(), Problem> {
        let [old, new] = [old, new].map(|name| asset_message_id(kind.extension(), name));
        for language in self.languages()? {
            let defining = |id| language.iter().find(|it| find(&it.text, id).is_some());
            if let (Some(_), Some(file)) = (defining(&old), defining(&new)) {
                let message = format!("already has `{new}`; remove it, or choose another name");
                return Err(Problem::in_file(&file.path, message));
            }
            for file in language {
                let text = replace_id(&file.text, &old, &new);
                if text != file.text {
                    change.save(&Source { text, ..file })?;
                }
            }
        }
        Ok(())
    }

    /// A language that already has a text for `copy` keeps it.
    pub(super) fn copy_translations(
        &self,
        change: &mut Change,
        kind: AssetKind,
        [original, copy]: [&str; 2],
    ) -> Result<(), Problem> {
        let [old, new] = [original, copy].map(|name| asset_message_id(kind.extension(), name));
        let lacks_it = |files: &Vec<Source>| files.iter().all(|it| find(&it.text, &new).is_none());
        for mut file in self.languages()?.into_iter().filter(lacks_it).flatten() {
            if let Some(span) = find(&file.text, &old) {
                let entry = replace_id(file.text[span.clone()].trim_end(), &old, &new);
                let end = span.start + file.text[span].trim_end().len();
                file.text.insert_str(end, &format!("\n{entry}"));
                change.save(&file)?;
            }
        }
        Ok(())
    }

    pub(super) fn remove_translations(
        &self,
        change: &mut Change,
        kind: AssetKind,
        name: &str,
    ) -> Result<(), Problem> {
        let id = asset_message_id(kind.extension(), name);
        for mut file in self.languages()?.into_iter().flatten() {
            if let Some(span) = find(&file.text, &id) {
                file.text.replace_range(span, "");
                change.save(&file)?;
            }
        }
        Ok(())
    }

    /// The Fluent files of each language, as they are on disk now.
    fn languages(&self) -> Result<Vec<Vec<Source>>, Problem> {
        let locales = self.own_folder().join("locales");
        if !locales.exists() {
            return Ok(Vec::new());
        }
        let mut files = files_under(&locales)?;
        files.retain(|it| has_extension(it, &["ftl"]));
        let depth = locales.iter().count();
        files
            .chunk_by(|a, b| a.iter().nth(depth) == b.iter().nth(depth))
            .map(|language| language.iter().map(|it| Source::read(it)).collect())
            .collect()
    }
}

/// The lines of the message `id`, with its attributes and its own comment.
fn find(text: &str, id: &str) -> Option<Range<usize>> {
    if !text.contains(id) {
        return None;
    }
    let entries = parser::parse(text)
        .unwrap_or_else(|(partial, _)| partial)
        .body;
    // The parser gives no positions, but its strings are slices of `text`.
    let line_start = |part: &str| {
        let offset = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
        Some(text.get(..offset)?.rfind('\n').map_or(0, |it| it + 1))
    };
    let start = |entry: &Entry<&str>| {
        let (comment, first) = match entry {
            Entry::Message(it) => (it.comment.as_ref(), it.id.name),
            Entry::Term(it) => (it.comment.as_ref(), it.id.name),
            Entry::Comment(it) | Entry::GroupComment(it) | Entry::ResourceComment(it) => {
                (Some(it), "")
            }
            Entry::Junk { content } => (None, *content),
        };
        line_start(comment.and_then(|it| it.content.first()).unwrap_or(&first))
    };
    let is_it = |entry: &Entry<&str>| matches!(entry, Entry::Message(it) if it.id.name == id);
    let index = entries.iter().position(is_it)?;
    let from = start(&entries[index])?;
    let next = entries.get(index + 1).map_or(Some(text.len()), start)?;
    // The range excludes the blank lines after the message.
    let end = from + text[from..next].trim_end().len();
    Some(from..text[end..].find('\n').map_or(text.len(), |it| end + it + 1))
}

/// Replaces `old` wherever it is a whole id: in its definition and in references to it.
fn replace_id(text: &str, old: &str, new: &str) -> String {
    let is_in_id = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let mut replaced = text.to_owned();
    for (start, _) in text.rmatch_indices(old) {
        let end = start + old.len();
        if !text[..start].ends_with(is_in_id) && !text[end..].starts_with(is_in_id) {
            replaced.replace_range(start..end, new);
        }
    }
    replaced
}
