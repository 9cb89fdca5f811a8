//! The languages of an assets folder, and which of them a player gets.

use super::reworded::reworded_texts;
use super::translator::{Translator, ENGLISH};
use super::{catalog::Catalog, phrase::Phrase, LanguageCode};
use crate::say;
use base::files::{disk, files_under, has_extension, Layers, Problem, Source};
use fluent_langneg::{negotiate_languages, NegotiationStrategy};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) const LOCALES: &str = "locales";
const FONTS: &str = "fonts";
/// The subfolders of an assets folder that affect text.
pub const FOLDERS: [&str; 2] = [LOCALES, FONTS];
/// The conventional code of the pseudo-locale: lengthened, accented English for testing layouts.
const PSEUDO: &str = "en-XA";

/// English first, then the other languages sorted by code.
pub struct Languages(pub(super) Vec<Arc<Catalog>>);

/// An entry of the language menu, worded in that language.
pub struct LanguageEntry<'a> {
    pub code: &'a LanguageCode,
    pub name: Phrase,
    pub credit: Option<Phrase>,
}

fn files_ending(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problem> {
    let mut files = if disk::exists(folder) {
        files_under(folder)?
    } else {
        Vec::new()
    };
    files.retain(|file| has_extension(file, extensions));
    Ok(files)
}

pub fn font_files(layers: &Layers) -> Vec<PathBuf> {
    // An unreadable folder is ignored here, because loading the assets reports it.
    let folders = layers.each(FONTS).into_iter();
    folders
        .flat_map(|it| files_ending(&it, &["ttf", "otf"]).unwrap_or_default())
        .collect()
}

impl Languages {
    /// Returns the languages that could be read, and the problems found.
    pub fn load(layers: &Layers) -> (Self, Vec<Problem>) {
        let mut problems = Vec::new();
        // For each language, the files of each layer that has any.
        let mut sources = BTreeMap::<LanguageCode, Vec<Vec<Source>>>::new();
        for folder in layers.each(LOCALES) {
            let mut layer = BTreeMap::<_, Vec<_>>::new();
            for file in files_ending(&folder, &["ftl"])
                .map_err(|it| problems.push(it))
                .unwrap_or_default()
            {
                match code_of(&file, &folder).and_then(|code| Ok((code, Source::read(&file)?))) {
                    Ok((code, source)) => layer.entry(code).or_default().push(source),
                    Err(problem) => problems.push(problem),
                }
            }
            layer
                .into_iter()
                .for_each(|(code, files)| sources.entry(code).or_default().push(files));
        }
        let reworded = reworded_texts(layers);
        let mut parse = |(code, files): (LanguageCode, Vec<Vec<Source>>)| {
            let mut catalog = Catalog::new(code, &files, &mut problems);
            for (place, text) in &reworded {
                let is_older =
                    |file: &Path| layers.mods[*place..].iter().all(|it| !file.starts_with(it));
                if catalog
                    .entries
                    .get(&text.0)
                    .is_some_and(|it| is_older(&it.place.file))
                {
                    catalog.outdated.push(text.clone());
                }
            }
            Arc::new(catalog)
        };
        let english = sources
            .remove_entry(&ENGLISH.code)
            .map_or_else(|| ENGLISH.clone(), &mut parse);
        let all = [english]
            .into_iter()
            .chain(sources.into_iter().map(parse))
            .collect();
        (Self(all), problems)
    }

    pub fn listings(&self) -> impl Iterator<Item = LanguageEntry<'_>> {
        self.0.iter().map(|it| LanguageEntry {
            code: &it.code,
            name: Phrase::verbatim(
                it.format_plain(&say!("language-name"))
                    .unwrap_or_else(|| it.code.to_string()),
            ),
            credit: it
                .format_plain(&say!("language-credit"))
                .map(Phrase::verbatim),
        })
    }

    /// The best match for the first of `wanted` that has a match, such as `es` for `es-MX`.
    pub fn nearest(&self, wanted: &[LanguageCode]) -> Option<LanguageCode> {
        let codes = Vec::from_iter(self.0.iter().map(|it| it.code.clone()));
        let pseudo = wanted.first().filter(|it| **it == PSEUDO);
        let found = negotiate_languages(wanted, &codes, None, NegotiationStrategy::Matching);
        pseudo.or(found.first().copied()).cloned()
    }

    /// Falls back to the related languages, and then to English.
    pub fn translator(&self, code: Option<&LanguageCode>) -> Translator {
        let related = code.into_iter().flat_map(|it| self.related(it));
        let chain = related.chain([&self.0[0], &*ENGLISH]).cloned();
        Translator::new(chain, code.is_some_and(|it| *it == PSEUDO))
    }

    /// The language and its regional variants, closest first: `es-MX`, `es`, `es-AR`.
    pub(super) fn related(&self, code: &LanguageCode) -> Vec<&Arc<Catalog>> {
        let codes = Vec::from_iter(self.0.iter().map(|it| it.code.clone()));
        let found = negotiate_languages(&[code], &codes, None, NegotiationStrategy::Filtering);
        let catalog = |code: &LanguageCode| self.0.iter().find(|it| it.code == *code);
        found.into_iter().filter_map(catalog).collect()
    }
}

/// Parses a code such as `ru` or `zh-CN`, in any letter case.
pub fn parse_code(text: &str) -> Option<LanguageCode> {
    // A longer language subtag, such as `russian`, is well formed, but no operating system asks for one.
    text.parse::<LanguageCode>()
        .ok()
        .filter(|it| it.language.as_str().len() <= 3)
}

fn code_of(file: &Path, locales: &Path) -> Result<LanguageCode, Problem> {
    let folder = file
        .parent()
        .and_then(|it| it.strip_prefix(locales).ok()?.iter().next());
    folder.and_then(|it| parse_code(it.to_str()?)).ok_or_else(|| Problem::in_file(file, "must lie in a folder named by a language's code, such as locales/ru or locales/pt-BR"))
}
