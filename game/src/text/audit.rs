//! Compares the Fluent files with what the game and its assets say.

use super::catalog::Catalog;
use super::languages::LOCALES;
use super::translator::ENGLISH;
use super::{font_files, Languages, Phrase, Usage};
use crate::assets::{suggest, Assets, Problem};
use elements::Fonts;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// How the texts of an assets folder stand. Only `problems` are faults.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TextReport {
    pub problems: Vec<Problem>,
    /// These show in English, or as their asset has them.
    pub missing: Vec<Gap>,
    /// Nothing shows these.
    pub unused: Vec<Gap>,
}

/// A message in one language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Gap {
    pub language: String,
    pub id: String,
}

/// The variables that the game gives each message, wherever it uses it.
type Usages = BTreeMap<&'static str, Vec<&'static str>>;

fn usages() -> Usages {
    let mut all = Usages::new();
    for usage in inventory::iter::<Usage> {
        let variables = all
            .entry(usage.id)
            .or_insert_with(|| usage.variables.to_vec());
        variables.retain(|it| usage.variables.contains(it));
    }
    all
}

pub(crate) fn audit(data: &Path, assets: &Assets) -> TextReport {
    let (languages, problems) = Languages::load(data);
    let (files, usages, phrases) = (font_files(data), usages(), assets.phrases());
    let mut report = TextReport {
        problems,
        ..Default::default()
    };
    let damaged = files
        .iter()
        .filter_map(|it| Some(Problem::in_file(it, Fonts::read(it).err()?)));
    report.problems.extend(damaged);
    let fonts = Fonts::new(&files);
    for catalog in &languages.0 {
        let gap = |id: String| Gap {
            language: catalog.code.to_string(),
            id,
        };
        report
            .missing
            .extend(missing(catalog, &usages, &phrases).into_iter().map(gap));
        report
            .unused
            .extend(unused(catalog, &usages, &phrases).into_iter().map(gap));
        report.problems.extend(faults(catalog, &usages));
        let mut letters = catalog.entries.values().flat_map(|it| it.text.chars());
        if let Some(letter) = letters.find(|&it| !it.is_control() && !fonts.has(it)) {
            let message = format!(
                "uses `{letter}`, which no font has; add one that does to the fonts folder"
            );
            report.problems.push(Problem::in_file(
                &data.join(LOCALES).join(catalog.code.to_string()),
                message,
            ));
        }
    }
    report
}

fn missing(catalog: &Catalog, usages: &Usages, phrases: &[Phrase]) -> Vec<String> {
    let is_english = catalog.code == ENGLISH.code;
    let has = |id: &str| {
        catalog.entries.contains_key(id) || is_english && ENGLISH.entries.contains_key(id)
    };
    let messages = usages.keys().filter(|it| !has(it)).map(|it| it.to_string());
    let untranslated = phrases
        .iter()
        .filter(|it| !is_english && catalog.say_plainly(it).is_none());
    let of_assets = untranslated.filter_map(|it| match it {
        Phrase::Asset(id, Some(attribute), _) => Some(format!("{id}.{attribute}")),
        Phrase::Asset(id, None, _) => Some(id.clone()),
        _ => None,
    });
    messages.chain(of_assets).collect()
}

fn unused(catalog: &Catalog, usages: &Usages, phrases: &[Phrase]) -> Vec<String> {
    let mut used = BTreeSet::from_iter(usages.keys().copied().chain(asset_ids(phrases)));
    used.extend(
        catalog
            .entries
            .values()
            .flat_map(|it| &it.quoted)
            .map(String::as_str),
    );
    catalog
        .entries
        .keys()
        .filter(|it| !used.contains(it.as_str()))
        .cloned()
        .collect()
}

fn asset_ids(phrases: &[Phrase]) -> impl Iterator<Item = &str> {
    phrases.iter().filter_map(|it| match it {
        Phrase::Asset(id, ..) => Some(id.as_str()),
        _ => None,
    })
}

fn faults(catalog: &Catalog, usages: &Usages) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (id, definition) in &catalog.entries {
        let unknown = definition
            .quoted
            .iter()
            .filter(|it| !catalog.entries.contains_key(*it));
        problems.extend(
            unknown
                .map(|it| definition.problem(format!("quotes `{it}`, which this language lacks"))),
        );
        // Any other message has the variables of the one that quotes it.
        let Some(given) = usages.get(id.as_str()) else {
            continue;
        };
        for variable in definition
            .variables
            .iter()
            .filter(|it| !given.contains(&it.as_str()))
        {
            let advice = suggest(variable, given.iter().copied());
            problems.push(definition.problem(format!(
                "`${variable}` is not one of its variables; {advice}"
            )));
        }
    }
    problems.dedup();
    problems
}
